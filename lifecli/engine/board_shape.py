"""Checks the shape of a road: it leads from its starts to one end, and the roads of a fork meet again."""

from collections.abc import Generator, Iterator, Mapping
from typing import Any

from lifecli.engine.board import Board, Space
from lifecli.engine.kinds import Category, Kind
from lifecli.errors import Impossible

MAX_FORKS = 6

Kinds = Mapping[str, Kind[Any, Any]]


class BoardFault(Impossible):
    """A board that cannot be played. Its `where` is "spaces", an id and perhaps a key."""

    also = ""
    """Another space that may be to blame."""


def fault(space: str, reason: str, *key: str, also: str = "") -> BoardFault:
    error = BoardFault(f"{space}: {reason}", "spaces", space, *key)
    error.also = also
    return error


def check_on_main_road(board: Board, *spaces: Space) -> None:
    """Raise a fault if some choice of road avoids one of the spaces."""
    for fork in board:
        for road, branch in board.branches(fork.roads).items() if fork.roads else ():
            for space in spaces:
                if space in branch:
                    raise fault(space.id, f"every car must come here, so it cannot stand on the {road} road")


def driving_order(board: Board, kinds: Kinds) -> list[Space]:
    """The spaces in order, a fork's roads one after another, and last those that are off the road."""
    road = [space for space in board if not kinds[space.kind].off_road]
    starts = {space.id: space.id for space in road if kinds[space.kind].category is Category.START}
    for space in board:
        _check_exits(board, kinds, space)
    if len(forks := [space for space in road if space.roads]) > MAX_FORKS:
        raise fault(forks[-1].id, f"a board has at most {MAX_FORKS} forks", "roads")
    _check_loops(board)
    order = {space.id: space for space in _walk(board, starts)}
    for space in road:
        if space.id not in order:
            raise fault(space.id, "no road leads here; to take a space out, give it remove = true")
    return [*order.values(), *(space for space in board if space.id not in order)]


def _exits(space: Space) -> list[str]:
    return [*space.successors, space.to] if space.to else space.successors


def _key(space: Space, other: str) -> str:
    """The key by which one space leads to another."""
    return "to" if other == space.to else "next" if space.next else "roads"


def _check_exits(board: Board, kinds: Kinds, space: Space) -> None:
    kind = kinds[space.kind]
    if (kind.off_road or kind.category is Category.FINISH) != (not space.successors):
        if space.successors:
            raise fault(space.id, f"nothing can come after a {kind.name} space", "next")
        raise fault(space.id, 'the road breaks off here: the space needs "next" or "roads"')
    for other in _exits(space):
        entered = kinds[board[other].kind]
        if entered.off_road or entered.category is Category.START:
            raise fault(space.id, f"the road cannot lead to {other}, nor loop back to it", _key(space, other))


def _check_loops(board: Board) -> None:
    """Raise a fault if the road loops. It goes depth first, without recursion, since a road is long."""
    done: set[str] = set()
    for first in reversed(board.spaces):
        path = {first: iter(_exits(board[first]))}
        while path:
            at = next(reversed(path))
            other = next((each for each in path[at] if each not in done), None)
            if other is None:
                done.add(path.popitem()[0])
            elif other in path:
                raise _loop(board, [*list(path)[list(path).index(other) :], other])
            else:
                path[other] = iter(_exits(board[other]))


def _loop(board: Board, circle: list[str]) -> Impossible:
    """Blames the step that goes furthest back in the board's order."""
    places = {space: place for place, space in enumerate(board.spaces)}
    steps = [(circle[index], circle[index + 1]) for index in range(len(circle) - 1)]
    jumps = [(at, other) for at, other in steps if board[at].to == other]
    at, other = min(jumps or steps, key=lambda step: places[step[1]] - places[step[0]])
    return fault(at, f"the road loops: it leads back to {other}", _key(board[at], other))


def _walk(board: Board, roads: Mapping[str, str]) -> Iterator[Space]:
    fork = next(iter(roads.values()))
    while True:
        at = next(iter(roads.values()))
        if len(roads) > 1:
            at = yield from _side_by_side(board, fork, roads)
        while not (space := board[at]).roads:
            yield space
            if not (at := space.next):
                return
        yield space
        fork, roads = space.id, space.roads


def _side_by_side(board: Board, fork: str, roads: Mapping[str, str]) -> Generator[Space, None, str]:
    """The spaces of some roads up to where they all meet. Returns that space."""
    shared = frozenset.intersection(*map(board.onward, roads.values()))
    seen = set()
    for road, at in roads.items():
        if at in shared:
            raise fault(fork, f"the {road} road has no space of its own", "roads")
        while at not in shared:
            if board[at].roads:
                raise fault(at, f"a fork cannot stand on the {road} road, before that joins the others")
            if at in seen:
                raise fault(fork, f"some of its roads join at {at}, and all must join at once", "roads")
            seen.add(at)
            yield board[at]
            at = board[at].next
    return at
