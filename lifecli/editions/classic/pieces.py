"""What a classic player has."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from lifecli.engine.state import Player, State

if TYPE_CHECKING:
    from lifecli.editions.classic.edition import Classic
    from lifecli.editions.classic.rules import ClassicRules

ASSETS = {"auto": "auto insurance", "life": "life insurance", "fire": "fire insurance", "stock": "stock"}
"""Transcripts use these names, so they are fixed."""
START, MILLIONAIRE, BANKRUPT = ENDS = ("start", "millionaire", "bankrupt")
"""The kinds at the ends of the road. Every board names these spaces for their kinds, as files rely on."""
PAYDAYS = ("payday", "payday_interest")
"""The kinds that pay a salary, and give a card to a car that lands by exact count."""
BUSINESS, UNIVERSITY = FIRST_ROADS = ("business", "university")
"""The roads of the first fork."""


@dataclass(slots=True, eq=False)
class ClassicPlayer(Player):
    """What the table knows of a classic player."""

    at: str = START
    assets: tuple[str, ...] = ()
    profession: str = ""
    road: str = BUSINESS
    lucky_number: int = 0
    crossed: int = 0
    """Of the cars across the toll bridge, the lowest owns it; 0 for a car that is not among them."""

    @property
    def finished(self) -> bool:
        return self.at == MILLIONAIRE or self.at == BANKRUPT

    @property
    def bankrupt(self) -> bool:
        return self.at == BANKRUPT


class ClassicState(State[ClassicPlayer]):
    """A position, as the type checker sees it in these rules: it knows their options. None is ever made."""

    edition: "Classic"
    rules: "ClassicRules"
