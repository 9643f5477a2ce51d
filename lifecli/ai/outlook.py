"""Where a player is heading, and the arithmetic of such estimates.

A seed must give the same game on every platform. So the computer players use only +, -, *, /, `sqrt` and
`fsum`, whose results are exact to the last bit. Those of `exp` and `**` differ between C libraries, and
those of `sum` between versions of Python.
"""

from collections.abc import Mapping
from math import fsum, sqrt
from typing import NamedTuple

LEAST_VARIANCE = 1e6
"""Even a settled race is taken to be $1,000 in doubt, so that nothing divides by zero."""


class Outlook(NamedTuple):
    """A final worth, taken to be normally distributed."""

    mean: float
    variance: float

    def plus(self, gain: float, variance: float = 0) -> "Outlook":
        return Outlook(self.mean + gain, max(0.0, self.variance + variance))


def growth(x: float) -> float:
    """Close to `exp` near zero, and gentler far from it. It is never zero."""
    root = abs(x) / 8 + sqrt(1 + x * x / 64)
    root *= root
    root *= root
    return root * root if x > 0 else 1 / (root * root)


def below(z: float) -> float:
    """The chance that a standard normal variable is below `z`, to within 0.002."""
    return 1 / (1 + growth(-z * (1.6 + 0.09 * z * z)))


def shares(weights: Mapping[str, float]) -> dict[str, float]:
    total = fsum(weights.values())
    return {name: weight / total for name, weight in weights.items()}


def richer(one: Outlook, other: Outlook) -> Outlook:
    """The greater of two outlooks, by Clark's formulas for the maximum of normal variables."""
    spread = sqrt(one.variance + other.variance + LEAST_VARIANCE)
    lead = one.mean - other.mean
    z = lead / spread
    stays = below(z)
    edge = spread * stays * (1 - stays) * (1.6 + 0.21 * z * z)
    gain = lead * stays + edge
    square = (lead * lead + one.variance) * stays + other.variance * (1 - stays) + lead * edge
    return Outlook(other.mean + gain, max(0.0, square - gain * gain))
