"""What a modern player has."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from lifecli.engine.state import Player, State

if TYPE_CHECKING:
    from lifecli.editions.modern.edition import Modern
    from lifecli.editions.modern.rules import ModernRules

SCHOOL = "school"
"""The road that costs its fork's amount."""


@dataclass(slots=True, eq=False)
class ModernPlayer(Player):
    """What the table knows of a modern player."""

    career: str = ""
    salary_card: int = 0
    house: str = ""
    retired: str = ""

    @property
    def finished(self) -> bool:
        return bool(self.retired)


class ModernState(State[ModernPlayer]):
    """A position, as the type checker sees it in these rules: it knows their options. None is ever made."""

    edition: "Modern"
    rules: "ModernRules"
