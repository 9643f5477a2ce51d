"""What the rest of the road is likely to bring one car, worked out backward from its end.

This is the expert's estimate, not the rules: it ignores other cars, cards and debts.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache, partial
from threading import RLock
from typing import Any, Generic, NamedTuple, TypeVar

from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition

Finances = TypeVar("Finances", bound=Hashable)
"""All about a player that changes what the road pays, such as the salary."""

F = TypeVar("F", bound="Forecast[Any]")

_REMEMBERED = 32_768
"""How many prospects are kept. There is a bound, because a scenario can give a player any salary."""
LOOK_AHEAD = len(WHEEL) + 3
"""How far one move is followed: a spin, and some spaces of rolling on."""

WINDFALL_KEPT = 0.8
"""The share of a windfall that Collect cards leave, on average."""
CARD = 25_000
"""About what a Share the Wealth card brings, with most of the game to come."""


class Prospect(NamedTuple):
    """The money to come, and how many of some things there will be, on average."""

    mean: float = 0.0
    variance: float = 0.0
    turns: float = 0.0
    attacks: float = 0.0
    """Landings that take a large sum from an opponent, by Revenge or a lawsuit. They are not in `mean`."""
    rounds: float = 0.0
    """Spins that the whole table may wager on, apart from side bets."""
    lands: str = ""
    """For the prospect after one number of the wheel, the space where that move ends."""

    def plus(self, gain: float = 0, variance: float = 0, turns: float = 0) -> "Prospect":
        return self.after(Prospect(gain, variance, turns))

    def after(self, gain: "Prospect") -> "Prospect":
        """This prospect, once another has come first."""
        return Prospect(
            self.mean + gain.mean,
            self.variance + gain.variance,
            self.turns + gain.turns,
            self.attacks + gain.attacks,
            self.rounds + gain.rounds,
            self.lands,
        )


def blend(prospects: Sequence[Prospect], weights: Sequence[float] = ()) -> Prospect:
    """One of several prospects, by chance. Without `weights` they are equally likely."""
    mean = square = turns = attacks = rounds = 0.0
    for each, weight in zip(prospects, weights or [1 / len(prospects)] * len(prospects), strict=True):
        mean += weight * each.mean
        square += weight * (each.variance + each.mean * each.mean)
        turns += weight * each.turns
        attacks += weight * each.attacks
        rounds += weight * each.rounds
    return Prospect(mean, max(0.0, square - mean * mean), turns, attacks, rounds)


def wager(*results: int) -> Prospect:
    """A spin with these equally likely results."""
    return blend([Prospect(result) for result in results])


class Estimate(Generic[F, Finances]):
    """What a forecast makes of a kind of space. By default the space changes nothing, and the car rests."""

    def gain(self, forecast: F, space: Space, finances: Finances) -> Prospect:
        """What the space itself brings."""
        return Prospect()

    def change(self, forecast: F, space: Space, finances: Finances) -> Finances:
        """The finances afterwards."""
        return finances

    def onward(self, forecast: F, space: Space, finances: Finances) -> Prospect:
        """The prospect of a car that has landed here, once the space has acted."""
        return forecast.landed(space, finances)


class _Unknown(Exception):
    """Raised with a place and finances whose prospect must be worked out first."""


class Forecast(Generic[Finances]):
    """The prospects on one board. Every kind of space of the edition must also be an `Estimate`."""

    def __init__(self, edition: Edition[Any]) -> None:
        self.board, self.active, self.stops = edition.board, edition.road.active, edition.road.stops
        self.estimates = {name: kind for name, kind in edition.kinds.items() if isinstance(kind, Estimate)}
        self.landing = lru_cache(_REMEMBERED)(self._landing)
        self.passing = lru_cache(_REMEMBERED)(self._passing)
        self.resting = lru_cache(_REMEMBERED)(self._resting)
        self.next_spin = lru_cache(_REMEMBERED // 16)(partial(self.leaving, count=LOOK_AHEAD))
        self.next_landing = lru_cache(_REMEMBERED)(self._next_landing)
        self._known: dict[tuple[str, Finances], Prospect] = {}
        self._lock = RLock()
        self._working = False

    def mean_amount(self, kind: str) -> float:
        amounts = [space.amount for space in self.board.of_kind(kind)]
        return sum(amounts) / len(amounts) if amounts else 0

    def applies(self, space: Space, finances: Finances) -> bool:
        """Whether a space's conditions are met."""
        return True

    def _passing(self, space: Space, finances: Finances) -> tuple[Prospect, Finances]:
        """What a space brings when it acts, and the finances afterwards."""
        if not self.applies(space, finances):
            return Prospect(), finances
        estimate = self.estimates[space.kind]
        return estimate.gain(self, space, finances), estimate.change(self, space, finances)

    def _landing(self, space: Space, finances: Finances) -> Prospect:
        """The prospect of a car that comes to rest on a space, before the space acts."""
        if not self.applies(space, finances):
            return self.resting(space.id, finances)._replace(lands=space.id)
        gain, after = self.passing(space, finances)
        return self.estimates[space.kind].onward(self, space, after).after(gain)._replace(lands=space.id)

    def roads(self, fork: Space, finances: Finances) -> list[str]:
        """The first space of each road that is open to the car."""
        return fork.successors

    def landed(self, space: Space, finances: Finances) -> Prospect:
        """The prospect of a car on a space that has acted, and whose kind does not move it."""
        return self.resting(space.id, finances)

    def _resting(self, at: str, finances: Finances) -> Prospect:
        """The prospect of a car between its turns."""
        return self.spinning(at, finances).plus(turns=1)

    def _next_landing(self, kind: str, at: str, finances: Finances) -> float:
        """The chance that a car's next spin takes it to a kind of space."""
        return [self.board[move.lands].kind for move in self.leaving(at, finances)].count(kind) / len(WHEEL)

    def spinning(self, at: str, finances: Finances) -> Prospect:
        """The prospect of a car that is about to spin and move."""
        if (known := self._known.get((at, finances))) is not None:
            return known
        with self._lock:
            if self._working:
                raise _Unknown(at, finances)
            self._working = True
            try:
                return self._work_out(at, finances)
            finally:
                self._working = False

    def _work_out(self, at: str, finances: Finances) -> Prospect:
        """Each prospect needs those further on. They wait in a list, to spare the stack."""
        if len(self._known) > _REMEMBERED:
            self._known = {}
        waiting = [(at, finances)]
        while waiting:
            try:
                self._known[waiting[-1]] = self._spinning(*waiting[-1])
                waiting.pop()
            except _Unknown as needed:
                waiting.append((needed.args[0], needed.args[1]))
        return self._known[at, finances]

    def _spinning(self, at: str, finances: Finances) -> Prospect:
        return blend(self.leaving(at, finances))

    def leaving(self, at: str, finances: Finances, count: int = len(WHEEL)) -> list[Prospect]:
        """The prospect after each spin from 1 to `count`, if it takes the richer road at a fork."""
        space = self.board[at]
        if space.next:
            return self.entering(space.next, finances, count)
        roads = [self.entering(onto, finances, count) for onto in self.roads(space, finances)]
        return [max(prospects) for prospects in zip(*roads, strict=True)]

    def entering(self, onto: str, finances: Finances, count: int = len(WHEEL)) -> list[Prospect]:
        """The same, where `onto` is the first space."""
        space = self.board[onto]
        if count == 1 or onto in self.stops:
            return [self.landing(space, finances)] * count
        gain, after = self.passing(space, finances) if onto in self.active else (None, finances)
        further = self.leaving(onto, after, count - 1)
        if gain and any(gain):
            further = [prospect.after(gain) for prospect in further]
        return [self.landing(space, finances), *further]


def rolled_on(prospects: Sequence[Prospect], taken: Collection[str]) -> list[Prospect]:
    """The prospects after each spin, if the car rolls on from a space that is `taken`."""
    moved = list(prospects)
    for index in reversed(range(len(moved) - 1)):
        if moved[index].lands in taken:
            moved[index] = moved[index + 1]
    return moved
