"""The bare road as a picture: the whole winding board, or a straight stretch of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.ui.table.draw import tiles
from lifecli.ui.table.draw.canvas import Canvas, shares
from lifecli.ui.table.draw.palette import ASPHALT, GRASS, ink
from lifecli.ui.table.draw.route import Route, route_of
from lifecli.ui.table.draw.scenery import Ground
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.board import Stretch

_MARGIN = 3
"""The columns at each side for the bends."""
_SCALES = ((8, 3), (7, 3), (6, 2.5), (5, 2), (4, 1.4), (3, 1), (2, 1))
"""The columns of one space, from the roomiest to the tightest, and the rows of grass that it asks for."""
_KERBED_VERGE = 3
"""With this much grass between its rows, the road is half a row thicker on each side."""
_WIDEST_VERGE = 4
_WIDEST_RIVER = 12


class Spot(NamedTuple):
    """Where a space is drawn."""

    x: int
    y: int
    verge: int
    """The nearest row of grass."""
    backward: bool
    """Whether cars drive from right to left here."""

    @property
    def past_kerb(self) -> int:
        """The nearest whole row of grass, where the road has kerbs."""
        return self.verge + (1 if self.verge > self.y else -1)

    @property
    def pointer(self) -> str:
        """The arrow from the verge to the space."""
        return "▾" if self.verge < self.y else "▴"


@dataclass(frozen=True, eq=False)
class Road:
    """A road with its signs and scenery, drawn once for each size."""

    ground: Ground
    spots: Mapping[str, Spot]
    pitch: int


@lru_cache(maxsize=32)
def straight(edition: Edition[Any], first: int, pitch: int, width: int, rich: bool) -> Road:
    """The road in one row, from column `first` of its route on."""
    route = route_of(edition.board)
    painter = _Painter(edition, width, route.lanes + 2, pitch, rich)
    painter.row(route.stretches, 1 - first * pitch, 1, backward=False)
    return painter.finish(first * pitch)


@lru_cache(maxsize=16)
def winding(edition: Edition[Any], width: int, height: int, rich: bool) -> Road | None:
    """The whole board in at most `height` rows, or None if it cannot be made to fit."""
    route = route_of(edition.board)
    for pitch, verge in _SCALES:
        rows = _rows(route, (width - 2 * _MARGIN) // pitch)
        lanes = sum(map(_lanes, rows))
        if rows and lanes + (len(rows) + 1) * verge <= height:
            break
    else:
        return None
    verges = shares(min(height - lanes, _WIDEST_VERGE * (len(rows) + 1)), len(rows) + 1)
    painter = _Painter(edition, width, lanes + sum(verges), pitch, rich)
    span = max(sum(stretch.length for stretch in row) for row in rows) * pitch
    left, y = (width - span) // 2, verges[0]
    for index, row in enumerate(rows):
        backward = index % 2 == 1
        start, end = (left + span, left) if backward else (left, left + span)
        below = y + _lanes(row) + verges[index + 1]
        if index < len(rows) - 1:
            painter.level(left, left + span, y)
            painter.bend(end, y, below, backward)
        painter.row(row, start, y, backward)
        y = below
    if rich and min(verges) >= _KERBED_VERGE:
        painter.ground.widen_road()
    return painter.finish()


def _rows(route: Route, most: int) -> list[list[Stretch]]:
    """The fewest rows of at most `most` columns, with the fewest lanes. A fork is never split."""
    lengths = [stretch.length for stretch in route.stretches]
    layouts = []
    for limit in range(most, max(most - 3, max(lengths) - 1), -1):
        rows: list[list[Stretch]] = [[]]
        used = 0
        for stretch, length in zip(route.stretches, lengths, strict=True):
            if (used := used + length) > limit:
                rows.append([])
                used = length
            rows[-1].append(stretch)
        layouts.append(rows)
    return min(reversed(layouts), key=lambda rows: (len(rows), sum(map(_lanes, rows))), default=[])


def _lanes(row: Sequence[Stretch]) -> int:
    return max(len(stretch.roads) for stretch in row)


class _Painter:
    """Draws the road, then its signs, then scenery wherever the ground is still free."""

    def __init__(self, edition: Edition[Any], width: int, height: int, pitch: int, rich: bool) -> None:
        self.edition = edition
        self.pitch = pitch
        self.rich = rich
        self.ground = Ground(Canvas(width, height, ink(fill=GRASS) if rich else ""), rich)
        self.spots: dict[str, Spot] = {}
        self._road_names: list[tuple[str, Spot]] = []
        self._asphalt = ink(248, ASPHALT) if rich else "dim"
        self._edge = ink(ASPHALT, GRASS) if rich else "dim"

    def level(self, left: int, right: int, y: int) -> None:
        """Road with no spaces on it."""
        surface = "· " if self.rich else "──"
        self.ground.pave(left, y, "".join(surface[x % 2] for x in range(right - left)), self._asphalt)

    def bend(self, edge: int, top: int, bottom: int, backward: bool) -> None:
        """The turn from the end of one row down to the start of the next."""
        x = edge - _MARGIN if backward else edge
        for y in range(top, bottom + 1):
            if not self.rich:
                corners = (" ╭─", " ╰─") if backward else ("─╮ ", "─╯ ")
                self.ground.pave(x, y, corners[y == bottom] if y in (top, bottom) else " │ ", self._asphalt)
            elif y in (top, bottom):
                self.ground.pave(x, y, "   ", self._asphalt)
                self.ground.pave(x if backward else x + 2, y, "▄" if y == top else "▀", self._edge)
            else:
                text = "▾" if y == (top + bottom) // 2 else " "
                self.ground.pave(x, y, f" {text} ", self._asphalt)

    def row(self, stretches: Sequence[Stretch], start: int, y: int, backward: bool) -> None:
        places = route_of(self.edition.board).places
        first = places[next(iter(stretches[0].roads.values()))[0].id][0]

        def left_of(column: int) -> int:
            offset = (column - first) * self.pitch
            return start - offset - self.pitch if backward else start + offset

        column = first
        for stretch in stretches:
            left, right = sorted([left_of(column), left_of(column + stretch.length - 1)])
            for lane, (road, spaces) in enumerate(stretch.roads.items()):
                verge = y + len(stretch.roads) if lane else y - 1
                if len(spaces) < stretch.length:
                    self.level(left, right + self.pitch, y + lane)
                if lane:
                    self._join(left, right + self.pitch, y + lane, column > 0, backward)
                for index, space in enumerate(spaces):
                    spot = self.spots[space.id] = Spot(
                        left_of(places[space.id][0]), y + lane, verge, backward
                    )
                    darker = (column + index + lane) % 2 == 1
                    face = tiles.face(self.edition, space, self.pitch, self.rich, darker)
                    [(style, text)] = clickable([face], f"space {space.id}")
                    # At the window's edge, a part of a sum would read as a smaller one.
                    self.ground.pave(spot.x, spot.y, text if self._in_view(spot) else " " * len(text), style)
                if road not in ("", spaces[0].id):
                    self._road_names.append((road, self.spots[spaces[0].id]))
            column += stretch.length

    def _join(self, left: int, right: int, y: int, from_fork: bool, backward: bool) -> None:
        """The slip roads at the two ends of a fork's lower lane."""
        for x, at_left in ((left - 1, True), (right, False)):
            if (from_fork or at_left == backward) and (x, y) not in self.ground.paved:
                self.ground.pave(x, y, "▀" if self.rich else "╰" if at_left else "╯", self._edge)

    def finish(self, offset: int = 0) -> Road:
        ground = self.ground
        landmarks: dict[str, list[Space]] = {}
        for space in self.edition.board:
            if space.landmark and space.id in self.spots and self._in_view(self.spots[space.id]):
                landmarks.setdefault(space.landmark, []).append(space)
        signs = {name: self._sign(name, self.spots[spaces[0].id], True) for name, spaces in landmarks.items()}
        for road, spot in self._road_names:
            if self._in_view(spot):
                self._sign(road, spot, False)
        for name, spaces in landmarks.items():
            first, last = self.spots[spaces[0].id], self.spots[spaces[-1].id]
            if len(spaces) == 1:
                ground.build(tiles.building(self.edition, spaces[0]), signs[name], first.verge)
            elif first.y == last.y:
                # A landmark of several spaces is a bridge.
                width = min(abs(last.x - first.x) + self.pitch, _WIDEST_RIVER)
                ground.river((first.x + last.x + self.pitch) // 2, first.verge, width)
        ground.plant(offset)
        return Road(ground, self.spots, self.pitch)

    def _in_view(self, spot: Spot) -> bool:
        return 0 <= spot.x <= self.ground.canvas.width - self.pitch

    def _sign(self, name: str, spot: Spot, landmark: bool) -> range:
        """Put up a sign, and return its columns. A landmark's may go across the road to find room."""
        middle = spot.x + (self.pitch - 1) // 2
        for side in (spot, spot._replace(verge=2 * spot.y - spot.verge)) if landmark else (spot,):
            y = side.past_kerb if self.ground.kerbs else side.verge
            if columns := self.ground.sign(side.pointer, name, middle, y, landmark, side.backward):
                break
        return columns
