"""What the modern kinds of space have in common."""

from typing import TYPE_CHECKING, NamedTuple

from lifecli.ai.forecast import Estimate
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.engine.kinds import Kind

if TYPE_CHECKING:
    from lifecli.editions.modern.ai.forecast import ModernForecast  # noqa: F401

ON_LANDING = ("gold", "blue")
IN_PASSING = "green"
"""Such a space does the same to a car that lands. No card shares in it."""
STOP = "orange"
"""Such a space stops a car, acts, and gives another spin."""


class Finances(NamedTuple):
    """All about a player that changes what a forecast expects of the road."""

    career: str
    salary: int


class ModernKind(Kind[ModernState, ModernPlayer], Estimate["ModernForecast", Finances]):
    """A kind of space, and what the expert's forecast makes of it."""

    colors: tuple[str, ...] = (*ON_LANDING, IN_PASSING, STOP)
