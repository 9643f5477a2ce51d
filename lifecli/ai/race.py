"""Where one player and each rival are heading, and so how likely that player is to win."""

from collections.abc import Iterable
from functools import reduce
from math import fsum, sqrt
from typing import NamedTuple

from lifecli.ai.forecast import Prospect
from lifecli.ai.outlook import LEAST_VARIANCE, Outlook, growth, richer, shares
from lifecli.ai.standings import Terms
from lifecli.words import dollars

FITTED = ("stretch", "edge", "wagers", "wager_edge")
"""The figures of a curve that have weights."""
NEARLY_SURE = 0.99
DRAWS_ATTACKS = 0.08
"""About the share of a prize that each attack to come takes back, since attackers pick on the rich."""


def roughly(amount: float) -> str:
    return dollars(round(amount / 1000) * 1000)


def percent(chance: float) -> str:
    """An estimate is never sure."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > NEARLY_SURE else f"{chance:.1%}"


class Gambles(NamedTuple):
    """The ways of catching up that a player has left."""

    variance: float = 0.0
    """What fair wagers can still add."""
    last_resort: float = 0.0
    """The chance of a gamble for the whole game, which the player can still take if the race is lost."""


def prize_kept(rivals: Iterable[Prospect]) -> float:
    """The share of a wager's prize that the rivals' attacks will leave."""
    return 1 / (1 + DRAWS_ATTACKS * fsum([rival.attacks for rival in rivals]))


class Curve(NamedTuple):
    """The fitted link from a lead over the richest rival to a chance of winning.

    Its shape is the closed form for a lead that wanders by one variance while it is above zero, and by a
    greater one, through wagers, while it is below.
    """

    stretch: float
    """Multiplies the variance of the lead."""
    edge: float
    """Adds to the lead, in deviations."""
    wagers: float
    """The variance that wagers add."""
    wager_edge: float
    last_resort: float

    @classmethod
    def of(cls, weights: Terms, rivals: int, gambles: Gambles) -> "Curve":
        """Each figure has one weight for any table, and one that is divided among the rivals."""
        stretch, edge, wagers, wager_edge = [
            weights[name] + weights[name + "_per_rival"] / max(1, rivals) for name in FITTED
        ]
        return cls(growth(stretch), edge, growth(wagers) * gambles.variance, wager_edge, gambles.last_resort)

    def chance(self, lead: float, variance: float, left: float = 1) -> float:
        """`left` is the share of the wagers that is still to come."""
        stretch, edge, wagers, wager_edge, last_resort = self
        variance = stretch * variance + LEAST_VARIANCE
        calm, wild = sqrt(variance), sqrt(variance + left * wagers)
        lead += edge * calm + wager_edge * (wild - calm)
        if lead < 0:
            richest = 2 * wild / (wild + calm) / (1 + growth(-lead / wild))
        else:
            richest = 1 - 2 * calm / (wild + calm) / (1 + growth(lead / calm))
        lost = 1 - richest
        return richest + last_resort * lost * lost * lost


class Race(NamedTuple):
    """The standings from one player's side."""

    own: Outlook
    rivals: dict[str, Outlook]
    curve: Curve

    @property
    def standings(self) -> str:
        """The start of a sentence."""
        own = f"You are heading for about {roughly(self.own.mean)}"
        if not self.rivals:
            return f"{own} with no rival left"
        leader = max(self.rivals, key=self.rivals.__getitem__)
        return f"{own} and {leader} for {roughly(self.rivals[leader].mean)}"

    @property
    def lead(self) -> Outlook:
        """Over the richest rival. There must be one."""
        best = reduce(richer, self.rivals.values())
        return Outlook(self.own.mean - best.mean, self.own.variance + best.variance)

    @property
    def chance(self) -> float:
        """Of winning."""
        return self.curve.chance(*self.lead) if self.rivals else 1.0

    def threats(self) -> dict[str, float]:
        """Each rival's chance of being the one to beat."""
        top = max(self.rivals.values())
        doubt = sqrt(LEAST_VARIANCE + top.variance)
        return shares({name: growth((rival.mean - top.mean) / doubt) for name, rival in self.rivals.items()})

    def after(self, gain: float, payer: str = "") -> "Race":
        """The race once `gain` has come from the bank, or from a rival."""
        rivals = {**self.rivals, payer: self.rivals[payer].plus(-gain)} if payer else self.rivals
        return Race(self.own.plus(gain), rivals, self.curve)

    def after_attack(self, attacker: str, victim: str, amount: float) -> "Race":
        """The race once a rival has taken `amount`. A victim who is no rival is the player."""
        if victim not in self.rivals:
            return self.after(-amount, attacker)
        changed = {attacker: self.rivals[attacker].plus(amount), victim: self.rivals[victim].plus(-amount)}
        return self._replace(rivals=self.rivals | changed)
