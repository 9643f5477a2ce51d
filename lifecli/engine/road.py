"""Driving forward: counting spaces, forks, stops and the occupied-space rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Generic

from lifecli.engine.board import Board, Space
from lifecli.engine.questions import Answer, Question, Steps, ask
from lifecli.engine.state import P, Player, S, State
from lifecli.engine.tellings import Told
from lifecli.words import title_of

LANDINGS = ("land", "stop")
"""The events that tell where a car comes to rest."""


class ChooseRoad(Question):
    """Which way to go at a fork, or at the start."""

    __slots__ = ("left", "roads")
    kind = "road"
    doing = "take the {lower} road"
    verbs = ("road",)
    topic = "Roads"
    required = True
    by_space = True
    text = "Which road?"

    def __init__(self, player: Player, roads: Mapping[str, str], left: int = 0) -> None:
        """`roads` gives each road's first space. `left` is the rest of the spin, if it has been spun."""
        super().__init__(player)
        self.roads = roads
        self.left = left

    def options(self) -> list[Answer]:
        return [Answer("road", road) for road in self.roads]

    def wording(self, option: Answer) -> str:
        return title_of(option.word)


def choose_road(state: State[P], player: P, roads: Mapping[str, str], left: int = 0) -> Steps[str]:
    answer = yield from ask(ChooseRoad(player, roads, left))
    state.tell(Told.ROAD, player, what=answer.word)
    return answer.word


def occupant(state: State[P], player: P, shared: frozenset[str]) -> P | None:
    """The other car that keeps `player` from resting where it is."""
    at = player.at
    if at not in shared:
        for other in state.players:
            if other.at == at and other is not player:
                return other
    return None


class Road(ABC, Generic[S, P]):
    """An edition says what its spaces do to a moving car; `drive` does the rest."""

    def __init__(self, board: Board, stops: Iterable[Space], active: Iterable[Space]) -> None:
        self.board = board
        self.stops = frozenset(space.id for space in stops)
        """Spaces that may stop a car."""
        self.active = frozenset(space.id for space in active) - self.stops
        """Spaces that act on a car that only passes."""
        self.shared = self.stops | {space.id for space in board if space.color == "none"}
        """Spaces that hold any number of cars: the stops, and the road's ends."""

    def must_stop(self, player: P, space: Space) -> bool:
        """Whether one of the `stops` holds this car."""
        return True

    @abstractmethod
    def leave_fork(self, state: S, player: P, fork: Space, left: int = 0) -> Steps[str]:
        """The first space of the road that the car takes, with `left` spaces still to drive."""

    @abstractmethod
    def pass_over(self, state: S, player: P, space: Space) -> Steps[object] | tuple[()]:
        """What one of the `active` spaces does to a passing car."""

    def drive(self, state: S, player: P, count: int, onto: str = "") -> Steps[tuple[Space, bool]]:
        """Move a car, first `onto` a given space if there is one.

        Returns where it rests, which has yet to act, and whether it got there unpushed.
        """
        spaces = self.board.spaces
        space = spaces[player.at]
        while True:
            player.at = (
                onto or space.next or (yield from self.leave_fork(state, player, space, max(count, 1)))
            )
            space = spaces[player.at]
            onto = ""
            count -= 1
            if space.id in self.stops and self.must_stop(player, space):
                state.tell(Told.STOP, player, space=space.id)
                return space, count >= 0
            if count <= 0:
                other = occupant(state, player, self.shared)
                if other is None:
                    state.tell(Told.LAND, player, space=space.id)
                    return space, count == 0
                state.tell(Told.PUSHED, player, other, space.id)
            if space.id in self.active:
                state.tell(Told.PASS, player, space=space.id)
                yield from self.pass_over(state, player, space)
