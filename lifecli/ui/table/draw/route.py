"""Distances and paths along a board's road."""

from collections import deque
from functools import lru_cache

from lifecli.engine.board import Board
from lifecli.ui.text.board import Stretch, stretches


class Route:
    """A board as one line of columns, with the roads of each fork in lanes side by side."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.stretches: list[Stretch] = list(stretches(board))
        self.places: dict[str, tuple[int, int]] = {}
        """Each space's column and lane."""
        self.length = 0
        for stretch in self.stretches:
            for lane, spaces in enumerate(stretch.roads.values()):
                for index, space in enumerate(spaces):
                    self.places[space.id] = (self.length + _lane_step(index, len(spaces), stretch), lane)
            self.length += stretch.length
        self.lanes = max(len(stretch.roads) for stretch in self.stretches)
        self.order = list(self.places)
        """Every space, with each road of a fork whole before the next."""
        self._to_go: dict[str, tuple[int, int]] = {}
        for at in reversed(self.order):
            onward = [spaces + 1 for each in board[at].successors for spaces in self._to_go[each]] or [0]
            self._to_go[at] = min(onward), max(onward)

    def column(self, at: str) -> int:
        """A space's column. A car that has not begun is at the start, and one off the road at the end."""
        return self.places[at][0] if at in self.places else self.length - 1 if at else 0

    def path(self, start: str, end: str, road: str = "") -> list[str]:
        """The spaces that a car crosses, forward or back, ending with `end`. At a fork it prefers `road`."""
        if start not in self.places or end not in self.places:
            return [end]
        if forward := self._forward(start, end, road) or self._forward(start, end):
            return forward[1:]
        return self._forward(end, start)[-2::-1] or [end]

    def to_go(self, at: str) -> tuple[int, int]:
        """The fewest spaces to the finish, and the most."""
        return self._to_go.get(at, (0, 0))

    def _forward(self, start: str, end: str, road: str = "") -> list[str]:
        paths, seen = deque([[start]]), {start}
        while paths:
            path = paths.popleft()
            if path[-1] == end:
                return path
            here = self.board[path[-1]]
            for space in [here.roads[road]] if road in here.roads else here.successors:
                if space not in seen:
                    seen.add(space)
                    paths.append([*path, space])
        return []


def _lane_step(index: int, count: int, stretch: Stretch) -> int:
    """How far into a fork a space lies. The spaces of a shorter road are spread along it."""
    return index * (stretch.length - 1) // (count - 1) if index else 0


@lru_cache(maxsize=8)
def route_of(board: Board) -> Route:
    return Route(board)
