"""Placing text in a rectangle: cell by cell on a `Canvas`, or row by row in blocks."""

from functools import lru_cache
from itertools import groupby

from lifecli.ui.text.styled import Line, Span, clip, columns_of, dim, line, pad, width_of, wrap


class Canvas:
    """A grid to draw on. What falls outside it is left out, and wide text is kept in one piece."""

    def __init__(self, width: int, height: int, style: str = "") -> None:
        self.width = width
        self.height = height
        self._rows: list[list[Span]] = [[(style, " ")] * width for _ in range(height)]
        self._lines: list[Line | None] = [None] * height
        self._shared: set[int] = set()

    def copy(self) -> "Canvas":
        """A copy, cheap enough for every frame: a row is copied only when it is first drawn on."""
        other = Canvas(self.width, 0)
        other.height = self.height
        other._rows, other._lines = list(self._rows), list(self.lines())
        other._shared = set(range(self.height))
        return other

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        width = columns_of(text)
        cells = list(text) if one_column_each(text) else [text, *[""] * (width - 1)]
        if len(cells) != len(text) or "" in cells:
            cells = cells if 0 <= x <= self.width - width and width else []
        start, end = max(x, 0), min(x + len(cells), self.width)
        if not 0 <= y < self.height or start >= end:
            return
        if y in self._shared:
            self._shared.remove(y)
            self._rows[y] = list(self._rows[y])
        row = self._rows[y]
        for edge in (start, end):
            _split_at(row, edge)
        row[start:end] = [(style, cell) for cell in cells[start - x : end - x]]
        self._lines[y] = None

    def cell(self, x: int, y: int) -> Span:
        return self._rows[y][x]

    def put_line(self, x: int, y: int, spans: Line) -> None:
        for style, text in spans:
            self.put(x, y, text, style)
            x += columns_of(text)

    def lines(self) -> list[Line]:
        for y, known in enumerate(self._lines):
            if known is None:
                runs = groupby(self._rows[y], lambda cell: (cell[0], _command_of(cell[0])))
                self._lines[y] = [(style, "".join([text for _, text in run])) for (style, _), run in runs]
        return [each or [] for each in self._lines]


def _command_of(style: str) -> str:
    """The command that `clickable` gave a style. Styles compare equal whatever their commands are."""
    return "" if type(style) is str else getattr(style, "command", "")


@lru_cache(maxsize=4096)
def one_column_each(text: str) -> bool:
    return text.isascii() or all(columns_of(each) == 1 for each in text)


def _split_at(row: list[Span], x: int) -> None:
    """Blank a piece of wide text that is about to be cut in two."""
    if x < len(row) and not row[x][1]:
        while not row[x][1]:
            x -= 1
        row[x] = (row[x][0], " ")
        while (x := x + 1) < len(row) and not row[x][1]:
            row[x] = (row[x][0], " ")


def fitted(spans: Line, width: int) -> Line:
    """A line clipped or padded to exactly `width` columns."""
    gap = width - width_of(spans)
    return spans if gap == 0 else [*spans, ("", " " * gap)] if gap > 0 else pad(clip(spans, width), width)


def centered(spans: Line, width: int) -> Line:
    return fitted(line(" " * ((width - width_of(spans)) // 2), spans), width)


def spread(left: Line, right: Line, width: int, style: str = "") -> Line:
    """`left` and `right` at the two ends of a row. The left one gives way."""
    left = clip(left, max(width - width_of(right) - 1, 0))
    return clip(line(left, (style, " " * (width - width_of(left) - width_of(right))), right), width)


def block(lines: list[Line], width: int, height: int) -> list[Line]:
    """Lines clipped or padded to exactly `width` by `height`."""
    rows = [fitted(each, width) for each in lines[:height]]
    return rows + [[("", " " * width)]] * (height - len(rows))


def middle(lines: list[Line], width: int, height: int) -> list[Line]:
    """A block with the lines halfway down."""
    return block([*[[]] * ((height - len(lines)) // 2), *lines], width, height)


def beside(*blocks: list[Line]) -> list[Line]:
    """Blocks of one height, side by side."""
    return [[span for part in parts for span in part] for parts in zip(*blocks, strict=True)]


def shares(total: int, parts: int) -> list[int]:
    """`total` split as evenly as it can be."""
    return [(total * (part + 1)) // parts - (total * part) // parts for part in range(parts)]


def titled_rule(left: Line, right: Line, width: int) -> Line:
    """A line across, with words at its ends. Those at the right are dropped if both do not fit."""
    start = clip(line(dim("─ "), left, " "), width) if left else []
    end = line(" ", right, dim(" ─")) if right and width_of(start) + width_of(right) + 4 < width else []
    return line(start, dim("─" * (width - width_of(start) - width_of(end))), end)


def indented(lines: list[Line], width: int) -> list[Line]:
    """Lines wrapped, with a column free at each side."""
    return [line(" ", row) for each in lines for row in wrap(each, width - 2)]
