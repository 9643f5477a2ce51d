"""Styled lines, measured in terminal columns. Text is never markup, so a name stays a name."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

Span = tuple[str, str]
"""A style's name, and text."""
Line = list[Span]

DOT = " · "
# Everything that the screens draw is one column wide; only a name can need wcwidth's tables.
_NARROW = re.compile("[\0-\u02ff›…•←-↓≈⌂★☺♠♣♥♦\u2500-\u25fc]*")
_AMOUNT = re.compile(r"[-+▲▼]?(?:\$|\b)\d+(?:[-,.]\d+)*[kMBT]?")


def line(*parts: str | Span | Line) -> Line:
    spans: Line = []
    for part in parts:
        spans += [("", part)] if isinstance(part, str) else [part] if isinstance(part, tuple) else part
    return spans


def bold(text: str) -> Span:
    return "bold", text


def dim(text: str) -> Span:
    return "dim", text


def text_of(spans: Line) -> str:
    return "".join([text for _, text in spans])


@lru_cache(maxsize=4096)
def columns_of(text: str) -> int:
    if _NARROW.fullmatch(text):
        return len(text)
    from wcwidth import wcswidth

    return max(int(wcswidth(text)), 0)


def width_of(spans: Line) -> int:
    return columns_of(text_of(spans))


def pad(spans: Line, width: int, right: bool = False) -> Line:
    gap = " " * (width - width_of(spans))
    return line(gap, spans) if right else line(spans, gap)


def clip(spans: Line, width: int) -> Line:
    """A line cut to a width. An amount stays whole or goes whole, since a part reads as a smaller sum."""
    if width_of(spans) <= width:
        return spans
    whole = text_of(spans)
    end = len(_start(whole, width - 1))
    end = next((each.start() for each in _AMOUNT.finditer(whole) if each.start() < end <= each.end()), end)
    kept: Line = []
    for style, text in spans:
        if len(text) > end:
            return [*kept, (style, text[:end] + "…")] if width > 0 else []
        kept.append((style, text))
        end -= len(text)
    return kept


def clip_text(text: str, width: int) -> str:
    return text_of(clip(line(text), width))


def _start(text: str, width: int) -> str:
    """As much of the text as fits."""
    end = 0
    while end < len(text) and columns_of(text[: end + 1]) <= width:
        end += 1
    return text[:end]


def wrap(spans: Line, width: int) -> list[Line]:
    """Break at spaces. Later rows hang under the first word, past any bullet."""
    if width_of(spans) <= width:
        return [spans]
    lead = re.match(r" *(?:- )?", text_of(spans))
    indent = min(len(lead[0]) if lead else 0, width // 3)
    rows: list[Line] = [[]]
    for word in _words(spans):
        if width_of(rows[-1]) + columns_of(text_of(word).rstrip()) > width and text_of(rows[-1]).strip():
            rows.append(line(" " * indent))
        for style, text in word:
            while columns_of(text.rstrip()) > (room := width - width_of(rows[-1])):
                piece = _start(text, room) or text[0]
                rows[-1].append((style, piece))
                rows.append(line(" " * indent))
                text = text[len(piece) :]
            rows[-1].append((style, text))
    return [trimmed(row) for row in rows]


def _words(spans: Line) -> list[Line]:
    """The words, each with the spaces that follow it. A word may change style midway."""
    words: list[Line] = [[]]
    for style, text in spans:
        for piece in re.findall(r"[^ ]+ *| +", text):
            words[-1].append((style, piece))
            if piece.endswith(" "):
                words.append([])
    return words


def trimmed(spans: Line) -> Line:
    spans = list(spans)
    while spans and not spans[-1][1].strip(" "):
        spans.pop()
    return [*spans[:-1], (spans[-1][0], spans[-1][1].rstrip(" "))] if spans else []


def rule(title: str, width: int) -> Line:
    start = line(dim("── "), bold(title), " ")
    return trimmed(line(start, ("rule", "─" * (width - 1 - width_of(start)))))


def grid(rows: Sequence[Sequence[Line]], right: Iterable[int] = (), gap: int = 2) -> list[Line]:
    """Line cells up in columns. `right` names the columns that hold figures."""
    figures = set(right)
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    return [
        trimmed(joined([pad(cell, widths[i], i in figures) for i, cell in enumerate(row)], " " * gap))
        for row in rows
    ]


def side_by_side(blocks: Sequence[Sequence[Line]]) -> list[Line]:
    empty: Line = []
    return grid(list(zip_longest(*blocks, fillvalue=empty)))


def joined(parts: Iterable[Line], between: str) -> Line:
    spans: Line = []
    for index, part in enumerate(parts):
        spans += line(between, part) if index else part
    return spans


def flowed(parts: Iterable[Line], width: int, between: str = "  ") -> list[Line]:
    """As many parts on each row as fit, none of them broken."""
    rows: list[Line] = []
    for part in parts:
        if rows and width_of(line(rows[-1], between, part)) <= width:
            rows[-1] = line(rows[-1], between, part)
        else:
            rows.append(part)
    return rows


def fits(lines: Iterable[Line], width: int) -> bool:
    return all(width_of(each) < width for each in lines)
