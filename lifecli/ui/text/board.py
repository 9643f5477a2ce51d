"""The whole winding road, laid out from the board's data."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from lifecli.engine.board import Board, Space
from lifecli.engine.edition import Edition
from lifecli.engine.state import Standing
from lifecli.ui.text.spaces import mark
from lifecli.ui.text.styled import Line, Span, dim, flowed, line, trimmed

_MIRROR = str.maketrans("╰╯╭╮►◄", "╯╰╮╭◄►")
_MARGIN = 2
_RARE = 12
"""Spaces of a colour with no more than this many are named, where there is room."""
_PRECEDENCE = ("bold", "flavor", "dim")
"""Landmarks claim room for their names first, then roads, then other spaces."""


class Label(NamedTuple):
    """A name to write beside the drawn road, and where it would like to be."""

    span: Span
    y: int
    begins: int
    ends: int
    """In the direction of travel: where it would begin, or failing that, end."""


class Stretch(NamedTuple):
    """One space of the main road, or the roads of a fork side by side."""

    roads: dict[str, list[Space]]

    @property
    def length(self) -> int:
        return max(map(len, self.roads.values()))


def stretches(board: Board) -> Iterator[Stretch]:
    entered = {successor for space in board for successor in space.successors}
    roads = {space.id: space.id for space in board if space.successors and space.id not in entered}
    while roads:
        if len(roads) > 1:
            branches = board.branches(roads)
            yield Stretch(branches)
            roads = {"": next(iter(branches.values()))[-1].next}
        space = board[next(iter(roads.values()))]
        yield Stretch({"": [space]})
        roads = space.roads or ({"": space.next} if space.next else {})


def car_marks(standing: Standing[Any]) -> dict[str, Span]:
    """Initials, or seat numbers if those would not tell the cars apart."""
    marks = [player.name[0].upper() for player in standing.players]
    if len(set(marks)) < len(marks) or not all(m.isascii() and m.isalpha() and len(m) == 1 for m in marks):
        marks = [str(seat + 1) for seat in range(len(marks))]
    return {player.name: ("car", marks[seat]) for seat, player in enumerate(standing.players)}


def draw_board(edition: Edition[Any], view: Standing[Any] | None, width: int, height: int) -> list[Line]:
    """As roomy as the window allows, with two rows left for a prompt."""
    legend = _legend(edition, view, width)
    cars: dict[str, Span] = {}
    for name, car in car_marks(view).items() if view else ():
        assert view
        cars[view.player(name).at] = ("car", "&") if view.player(name).at in cars else car
    longest = max(stretch.length for stretch in stretches(edition.board))
    for pitch in range(9, 1, -1):
        if (width - 1 - 2 * _MARGIN) // pitch > longest or pitch == 2:
            drawing = _Drawing(edition, cars, max(width - 1, 2 * (longest + _MARGIN + 1)), pitch).lines()
            if len(drawing) + len(legend) + 2 <= height:
                break
    return [*drawing, *legend]


def _legend(edition: Edition[Any], view: Standing[Any] | None, width: int) -> list[Line]:
    keys = [
        line(mark(edition, color), dim(f" {color}: {meaning}")) for color, meaning in edition.colors.items()
    ]
    rows = flowed(keys, width - 1)
    if view:
        cars = [line(car, f" {name}", dim(whereabouts(view, name))) for name, car in car_marks(view).items()]
        places = Counter(player.at for player in view.players if player.at)
        crowded = [line(("car", "&"), dim(" several cars"))] if max(places.values(), default=0) > 1 else []
        rows += flowed([*cars, *crowded], width - 1)
    return rows


def whereabouts(view: Standing[Any], name: str) -> str:
    player = view.player(name)
    return " (bankrupt)" if player.bankrupt else "" if player.at else " (not begun)"


class _Drawing:
    """Rows run left and right in turn. Each has its labels above, and any second road below."""

    def __init__(self, edition: Edition[Any], cars: dict[str, Span], width: int, pitch: int) -> None:
        self.edition = edition
        self.board = edition.board
        self.cars = cars
        self.width = width
        self.pitch = pitch
        self.cells: dict[tuple[int, int], Span] = {}
        self.colors = Counter(space.color for space in self.board)
        self.backward = False
        self.y = 1

    def lines(self) -> list[Line]:
        rows: list[list[Stretch]] = [[]]
        per_row = (self.width - 2 * _MARGIN - 1) // self.pitch + 1
        for stretch in stretches(self.board):
            if sum(each.length for each in rows[-1]) + stretch.length > per_row:
                rows.append([])
            rows[-1].append(stretch)
        for index, row in enumerate(rows):
            self._row(row, first=index == 0, last=index == len(rows) - 1)
        height = max(y for y, _ in self.cells) + 1
        return [
            trimmed([self.cells.get((y, x), ("", " ")) for x in range(self.width)]) for y in range(height)
        ]

    def _put(self, y: int, x: int, span: Span) -> None:
        """`x` counts in the direction of travel."""
        style, glyph = span
        self.cells[y, self._column(x)] = (style, glyph.translate(_MIRROR)) if self.backward else span

    def _column(self, x: int) -> int:
        return self.width - 1 - x if self.backward else x

    def _road(self, y: int, start: int, end: int, glyph: str = "─") -> None:
        for x in range(start, end + 1):
            self._put(y, x, dim(glyph))

    def _row(self, row: list[Stretch], first: bool, last: bool) -> None:
        y, x = self.y, _MARGIN
        end = x + (sum(stretch.length for stretch in row) - 1) * self.pitch
        self._road(y, x if first else 0, end if last else self.width - 1)
        if not first:
            self._put(y, 0, dim("╰"))
            self._put(y, 1, dim("►"))
        labels: list[Label] = []
        for stretch in row:
            for lane, (road, spaces) in enumerate(stretch.roads.items()):
                labels += self._lane(y, lane, x, stretch, road, spaces)
            x += stretch.length * self.pitch
        self.y += max(len(stretch.roads) for stretch in row) + 1
        if not last:
            self._put(y, self.width - 1, dim("╮"))
            for between in range(y + 1, self.y):
                self._put(between, self.width - 1, dim("│"))
        for label in sorted(labels, key=lambda label: _PRECEDENCE.index(label.span[0])):
            if not self._label(label) and last and label.span[0] == "bold":
                self._label(label._replace(y=self.y - 1))
        self.backward = not self.backward

    def _lane(
        self, y: int, lane: int, x: int, stretch: Stretch, road: str, spaces: list[Space]
    ) -> list[Label]:
        """Draw one road of a stretch, and return its labels."""
        end = x + (stretch.length - 1) * self.pitch
        from_fork = road != spaces[0].id
        if lane:
            self._road(y + lane, x, end)
            self._put(y, end + 1, dim("┬"))
            self._put(y + lane, end + 1, dim("╯"))
            if from_fork:
                self._put(y, x - 1, dim("┬"))
                self._put(y + lane, x - 1, dim("╰"))
        labels = []
        if road and (from_fork or lane):
            name = ("flavor", road) if from_fork else ("bold", spaces[0].landmark)
            labels.append(Label(name, y + lane, end + 3, x - 3) if lane else Label(name, y - 1, x, end))
        for place, space in enumerate(spaces):
            at = x + place * self.pitch
            self._put(y + lane, at, self.cars.get(space.id) or mark(self.edition, space.color))
            if space.landmark and space.next and self.board[space.next].landmark == space.landmark:
                # A landmark of several spaces, such as a bridge, is drawn as a span.
                self._road(y + lane, at + 1, min(at + self.pitch - 1, self.width - 2), "═")
            if not lane and (landmark := self._name(space)):
                labels.append(Label(("bold" if space.landmark else "dim", landmark), y - 1, at, at))
        return labels

    def _name(self, space: Space) -> str:
        if space.landmark:
            first = next(other for other in self.board if other.landmark == space.landmark)
            return space.landmark if first is space else ""
        return space.name if self.pitch > 3 and self.colors[space.color] <= _RARE else ""

    def _label(self, label: Label) -> bool:
        """Returns False, with nothing written, if there is no room for it."""
        (style, text), y = label.span, label.y
        firsts = [label.begins, label.ends - len(text) + 1]
        # A space's name starts above it, whichever way the row runs.
        firsts = firsts[::-1] if self.backward and label.begins == label.ends else firsts
        if style == "bold":
            firsts += range(label.begins - len(text) + 2, label.begins)
        for first in firsts:
            start = min(self._column(first), self._column(first + len(text) - 1))
            around = range(start - 1, start + len(text) + 1)
            if start >= 0 and around[-1] <= self.width and not any((y, x) in self.cells for x in around):
                self.cells.update({(y, start + i): (style, c) for i, c in enumerate(text)})
                return True
        return False
