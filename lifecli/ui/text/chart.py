"""A chart of one figure for each player, turn by turn. Each line carries its letter, so needs no colour."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from operator import itemgetter

from lifecli.ui.text.styled import Line, Span, bold, clip, dim, flowed, line, trimmed
from lifecli.words import marks_for

LEAST_HEIGHT = 7
FLAG = ("warning", "◆")
_HEAVY = str.maketrans("─│╭╮╰╯", "━┃┏┓┗┛")
_MARK_EVERY = 10
_COLUMNS_A_TURN = 6
"""At most, so that a game of a few turns is not drawn out."""
_NAME_WIDTH = 14

Cells = dict[tuple[int, int], Span]
"""By column and row."""


def chart(
    title: str,
    figures: Mapping[Span, Sequence[float]],
    scale: tuple[int, int],
    label: Callable[[Fraction], str],
    size: tuple[int, int],
    flagged: Sequence[int] = (),
) -> list[Line]:
    """The title and the key, the lines, and the turns under them, in `size` columns and rows.

    `figures` start before the first turn, and stand in seat order under names in their seats' colours.
    `scale` is the lowest and the highest, and `label` writes a figure beside the axis. The `flagged` turns
    are marked under the lines.
    """
    (width, height), (low, high) = size, scale
    styles, names = zip(*figures, strict=True)
    marks = list(zip(styles, marks_for(list(names)), strict=True))
    key = [line(mark, " ", clip(line(name), _NAME_WIDTH)) for mark, name in zip(marks, names, strict=True)]
    heading = flowed([line(bold(title)), *key], width, "   ")
    rows = max(height - len(heading) - 1, 5)
    # With an odd number of rows, the middle one has a round figure.
    labelled = (0, rows // 2, rows - 1) if rows % 2 else (0, rows - 1)
    # A variant's debts can be too large for a float.
    labels = {row: label(high - Fraction(high - low) * row / (rows - 1)) for row in labelled}
    margin = max(map(len, ["turn", *labels.values()])) + 1
    turns = len(next(iter(figures.values()))) - 1
    columns = max(min(width - margin - 1, _COLUMNS_A_TURN * turns + 1), 2)
    shown = [round(column * turns / (columns - 1)) for column in range(columns)]
    levels = [
        [round((high - own[turn]) / (high - low) * (rows - 1)) for turn in shown] for own in figures.values()
    ]
    cells = _lines(levels, marks, [own[-1] for own in figures.values()])
    body = [
        line(
            dim(f"{labels.get(row, ''):>{margin - 1}} {'┤' if row in labels else '│'}"),
            _row(cells, row, columns),
        )
        for row in range(rows)
    ]
    return [*heading, *body, line(dim(f"{'turn':>{margin - 1}} ╰"), _axis(shown, flagged))]


def _lines(levels: list[list[int]], marks: list[Span], finals: list[float]) -> Cells:
    """Whoever ends highest is drawn last, and so on top, in a heavy line."""
    cells: Cells = {}
    seats = sorted(range(len(levels)), key=lambda seat: finals[seat])
    for seat in seats:
        weight = _HEAVY if seat == seats[-1] else {}
        cells |= {cell: (marks[seat][0], piece.translate(weight)) for cell, piece in _pieces(levels[seat])}
    # Where lines run together, the one that shows carries the letters of them all.
    for seat in reversed(seats):
        own, due = levels[seat], 1
        for column, row in enumerate(own[:-3]):
            flat = column >= due and own[column - 1] == row and cells[column, row][1] in "─━"
            if flat and all(cells.get((column + side, row)) not in marks for side in (-1, 1)):
                cells[column, row], due = marks[seat], column + max(_MARK_EVERY, 3 * len(seats))
    return cells | {(len(levels[seat]) - 1, levels[seat][-1]): marks[seat] for seat in seats}


def _pieces(levels: list[int]) -> Iterator[tuple[tuple[int, int], str]]:
    for column, (before, after) in enumerate(pairwise([levels[0], *levels])):
        top, bottom = sorted((before, after))
        corners = "─" if top == bottom else "╭╯" if after < before else "╮╰"
        yield from (((column, row), "│") for row in range(top + 1, bottom))
        yield (column, top), corners[0]
        yield (column, bottom), corners[-1]


def _row(cells: Cells, row: int, columns: int) -> Line:
    return trimmed(_spans([cells.get((column, row), ("", " ")) for column in range(columns)]))


def _axis(shown: list[int], flagged: Sequence[int]) -> Line:
    """Round numbers of turns, where the flags leave room for them."""
    cells = [dim("─")] * len(shown)

    def column_of(turn: int) -> int:
        return next(column for column, each in enumerate(shown) if each >= turn)

    for turn in flagged:
        # Two flags that fall in one column stand side by side.
        free = [column for column, cell in enumerate(cells) if cell == dim("─")]
        cells[min(free, key=lambda column: abs(column - column_of(turn)))] = FLAG
    last = shown[-1]
    every = next(
        n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * len(shown) > 10 * last
    )
    for turn in (last, *range(every, last, every)):
        text = f" {turn} "
        start = column_of(turn) - len(text) // 2 if turn < last else len(cells) - len(text)
        if start >= 0 and cells[start : start + len(text)] == [dim("─")] * len(text):
            cells[start : start + len(text)] = map(dim, text)
    return _spans(cells)


def _spans(cells: list[Span]) -> Line:
    return [(style, "".join(text for _, text in run)) for style, run in groupby(cells, itemgetter(0))]
