"""What the rest of the road is likely to bring one car, worked out backward from its end.

This is the expert's estimate, not the rules: it ignores other cars, cards and debts.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.road import Road

Finances = TypeVar("Finances", bound=Hashable)
"""All about a player that changes what the road pays, such as the salary."""

WINDFALL_KEPT = 0.8
"""The share of a windfall that Collect cards leave, on average."""
CARD = 25_000
"""About what a Share the Wealth card brings, with most of the game to come."""


def card_worth(turns_left: float) -> float:
    """A card is worth less as the table's turns run out."""
    return CARD * turns_left / (turns_left + 20)


class Prospect(NamedTuple):
    """The money to come, and how many of some things there will be, on average."""

    mean: float = 0.0
    variance: float = 0.0
    turns: float = 0.0
    raids: float = 0.0
    """Chances to take a large sum from an opponent. They are not in `mean`."""
    rounds: float = 0.0
    """Spins that the whole table may wager on, apart from side bets."""

    def plus(
        self, gain: float = 0, variance: float = 0, turns: float = 0, raids: float = 0, rounds: float = 0
    ) -> "Prospect":
        return Prospect(
            self.mean + gain,
            self.variance + variance,
            self.turns + turns,
            self.raids + raids,
            self.rounds + rounds,
        )


def blend(prospects: Sequence[Prospect], weights: Sequence[float] = ()) -> Prospect:
    """One of several prospects, by chance. Without `weights` they are equally likely."""
    mean = square = turns = raids = rounds = 0.0
    for each, weight in zip(prospects, weights or [1 / len(prospects)] * len(prospects), strict=True):
        mean += weight * each.mean
        square += weight * (each.variance + each.mean**2)
        turns += weight * each.turns
        raids += weight * each.raids
        rounds += weight * each.rounds
    return Prospect(mean, max(0.0, square - mean**2), turns, raids, rounds)


def wager(*results: int) -> Prospect:
    """A spin with these equally likely results."""
    return blend([Prospect(result) for result in results])


class Forecast(ABC, Generic[Finances]):
    def __init__(self, road: Road[Any]) -> None:
        self.board, self.active, self.stops = road.board, road.active, road.stops
        # Bounded, because a scenario can give a player any salary.
        self.spinning = lru_cache(2**15)(self._spinning)
        self.landing = lru_cache(2**15)(self._landing)

    @abstractmethod
    def passing(self, space: Space, finances: Finances) -> tuple[float, float, Finances]:
        """The gain from one of the `active` spaces, its variance, and the finances afterwards."""

    @abstractmethod
    def _landing(self, space: Space, finances: Finances) -> Prospect:
        """The prospect of a car that comes to rest on a space, before the space acts."""

    def roads(self, fork: Space, finances: Finances) -> list[str]:
        """The first space of each road that is open to the car."""
        return fork.successors

    def resting(self, at: str, finances: Finances) -> Prospect:
        """The prospect of a car between its turns."""
        return self.spinning(at, finances).plus(turns=1)

    def _spinning(self, at: str, finances: Finances) -> Prospect:
        """The prospect of a car that is about to spin and move."""
        return blend(self.leaving(at, finances))

    def leaving(
        self, at: str, finances: Finances, count: int = len(WHEEL), taken: Collection[str] = ()
    ) -> list[Prospect]:
        """The prospect after each spin from 1 to `count`, if it takes the richer road at a fork."""
        space = self.board[at]
        if space.next:
            return self.entering(space.next, finances, count, taken)
        roads = [self.entering(onto, finances, count, taken) for onto in self.roads(space, finances)]
        return [max(prospects) for prospects in zip(*roads, strict=True)]

    def entering(
        self, onto: str, finances: Finances, count: int = len(WHEEL), taken: Collection[str] = ()
    ) -> list[Prospect]:
        """The same, where `onto` is the first space. A car rolls on from a space that is `taken`."""
        space = self.board[onto]
        if onto in self.stops:
            return [self.landing(space, finances)] * count
        if count == 1 and onto not in taken:
            return [self.landing(space, finances)]
        gain, variance, after = self.passing(space, finances) if onto in self.active else (0, 0, finances)
        further = self.leaving(onto, after, max(count - 1, 1), taken)
        if gain or variance:
            further = [prospect.plus(gain, variance) for prospect in further]
        return [further[0] if onto in taken else self.landing(space, finances), *further][:count]
