"""The whole road as stretches in driving order, and in words for those who cannot use a drawing."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lifecli.engine.board import Board, Space
from lifecli.engine.edition import Edition
from lifecli.engine.state import Standing
from lifecli.ui.text.styled import Line, line
from lifecli.words import fold, listed, plural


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


def board_in_words(edition: Edition[Any], view: Standing[Any] | None) -> list[Line]:
    """The road for a screen reader: its landmarks, forks and cars, in driving order."""
    lines = [line(f"The {edition.name} road, in driving order:")]
    gap = 0
    for index, stretch in enumerate(stretches(edition.board)):
        told = [_sight(space, view) for space in next(iter(stretch.roads.values()))]
        if len(stretch.roads) == 1 and not told[0]:
            gap += 1
            continue
        if gap:
            lines.append(line(f"{plural(gap, 'space')} of road."))
        gap = 0
        if len(stretch.roads) == 1:
            lines.append(line(f"{told[0]}."))
            continue
        lines.append(line("A choice of roads, which meet again:"))
        for road, spaces in stretch.roads.items():
            sights = [
                f"; at space {i}, {s}" for i, space in enumerate(spaces, 1) if (s := _sight(space, view))
            ]
            # Where a game has several starts, their roads have no names.
            name = road if index else spaces[0].name
            lines.append(line(f"  {name}: {plural(len(spaces), 'space')}{''.join(sights)}."))
    if gap:
        lines.append(line(f"{plural(gap, 'space')} of road."))
    players = view.players if view else []
    off_road = [each.name + where for each in players if (where := whereabouts(each.at, each.bankrupt))]
    return [*lines, line(f"Not on the road: {listed(off_road)}.")] if off_road else lines


def _sight(space: Space, view: Standing[Any] | None) -> str:
    cars = [player.name for player in view.players if player.at == space.id] if view else []
    place = space.name if fold(space.landmark) in fold(space.name) else f"{space.landmark}: {space.name}"
    return f"{place}, with {listed(cars)}" if cars else place if space.landmark else ""


def whereabouts(at: str, bankrupt: bool) -> str:
    """What follows the name of a player whose car is not on the road; empty for any other."""
    return " (bankrupt)" if bankrupt else "" if at else " (not begun)"
