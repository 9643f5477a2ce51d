"""What the classic kinds of space have in common."""

from typing import TYPE_CHECKING, NamedTuple

from lifecli.ai.forecast import Estimate
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.engine.kinds import Kind

if TYPE_CHECKING:
    from lifecli.editions.classic.ai.forecast import ClassicForecast  # noqa: F401

ON_LANDING = ("yellow", "gold")
"""A kind that moves the car can have only these colours."""
IN_PASSING = ("red", "white")
"""Spaces of these colours do the same to a car that lands. No card shares in them."""
CONDITIONS = ("has", "lacks", "spun")


class Finances(NamedTuple):
    """All about a player that changes what a forecast expects of the road."""

    salary: int
    assets: frozenset[str]
    road: str = ""
    """For a car with no salary yet, its way at the first fork."""
    setbacks: bool = True
    """The forecast sends a car back at most once, so that it comes to an end."""


class ClassicKind(Kind[ClassicState, ClassicPlayer], Estimate["ClassicForecast", Finances]):
    """A kind of space, and what the expert's forecast makes of it."""

    colors: tuple[str, ...] = (*ON_LANDING, *IN_PASSING)
    takes: tuple[str, ...] = CONDITIONS
