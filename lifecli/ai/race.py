"""The standings as the expert sees them: where each player is heading, and so who is likely to win."""

from collections.abc import Iterable, Mapping
from math import erfc, exp, pi, sqrt
from typing import NamedTuple

from lifecli.words import dollars

DIGITS = 10
"""Chances are compared to so many places, because a float's last digits differ between platforms."""
_LEAST_VARIANCE = 1_000.0**2
_PICKED_ON = 300_000
"""Being this much richer makes a player e times as likely to be picked on."""


class Outlook(NamedTuple):
    """A final worth, taken to be normally distributed."""

    mean: float
    variance: float

    def plus(self, gain: float, variance: float = 0) -> "Outlook":
        return Outlook(self.mean + gain, max(0.0, self.variance + variance))


def roughly(amount: float) -> str:
    return dollars(round(amount / 1000) * 1000)


def percent(chance: float) -> str:
    """An estimate is never sure."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.1%}"


def _below(z: float) -> float:
    return 0.5 * erfc(-z * 0.5**0.5)


def richest(outlooks: Iterable[Outlook]) -> Outlook | None:
    """The greatest of some outlooks, by Clark's formulas for the maximum of two normal variables."""
    best = None
    for other in outlooks:
        if best is None:
            best = other
            continue
        spread = sqrt(best.variance + other.variance + _LEAST_VARIANCE)
        lead = best.mean - other.mean
        stays, edge = _below(lead / spread), spread * exp(-((lead / spread) ** 2) / 2) / sqrt(2 * pi)
        gain = lead * stays + edge
        square = (lead**2 + best.variance) * stays + other.variance * (1 - stays) + lead * edge
        best = Outlook(other.mean + gain, max(0.0, square - gain**2))
    return best


def chance_of(lead: float, variance: float, wager_variance: float) -> float:
    """The chance that a lead ends above zero, for one who adds `wager_variance` to its variance while behind.

    This is the closed form for a Brownian motion with one variance below zero and another above.
    """
    calm = sqrt(variance + _LEAST_VARIANCE)
    wild = sqrt(variance + _LEAST_VARIANCE + wager_variance)
    if lead < 0:
        return 2 * wild / (wild + calm) * _below(lead / wild)
    return 1 - 2 * calm / (wild + calm) * _below(-lead / calm)


def hopeless(chance: float) -> float:
    """Roughly how often a race that has this chance now will later look lost."""
    return (1 - chance) ** 3


class Race(NamedTuple):
    """Where one player and each rival are heading."""

    own: Outlook
    rivals: dict[str, Outlook]
    wager_variance: float = 0.0
    """The variance that fair bets can still add."""
    last_resort: float = 0.0
    """The chance of a gamble for the whole game, which the player can still take if the race is lost."""
    upset: float = 0.0
    """The chance that a rival wins by such a gamble."""

    @property
    def standings(self) -> str:
        """The start of a sentence."""
        own = f"You are heading for about {roughly(self.own.mean)}"
        if not self.rivals:
            return f"{own} with no rival left"
        leader = max(self.rivals, key=self.rivals.__getitem__)
        return f"{own} and {leader} for {roughly(self.rivals[leader].mean)}"

    @property
    def chance(self) -> float:
        """Of winning."""
        best = richest(self.rivals.values())
        if best is None:
            return 1.0
        return self.chance_at(self.own.mean - best.mean, self.own.variance + best.variance)

    def chance_at(self, lead: float, variance: float) -> float:
        """Of winning, with a lead over the richest rival."""
        richest = chance_of(lead, variance, self.wager_variance)
        return (1 - self.upset) * (richest + self.last_resort * hopeless(richest))

    def after(self, gain: float, payer: str = "") -> "Race":
        """The race once `gain` has come from the bank, or from a rival."""
        rivals = {**self.rivals, payer: self.rivals[payer].plus(-gain)} if payer else self.rivals
        return Race(self.own.plus(gain), rivals, self.wager_variance, self.last_resort, self.upset)


def net_attacks(
    means: Mapping[str, float], attacks: Mapping[str, float], exposure: Mapping[str, float]
) -> dict[str, float]:
    """How many attacks each player will make, less those suffered. Attackers pick on the rich and exposed."""
    top = max(means.values())
    weights = {
        name: exposure[name] * exp(max(-500, (mean - top) / _PICKED_ON)) for name, mean in means.items()
    }
    net = dict.fromkeys(means, 0.0)
    for attacker, count in attacks.items():
        total = sum(weight for name, weight in weights.items() if name != attacker)
        if count and total:
            net[attacker] += count
            for name, weight in weights.items():
                if name != attacker:
                    net[name] -= count * weight / total
    return net
