"""Who sits where: people and computers."""

from collections.abc import Sequence
from dataclasses import dataclass

from lifecli.ai import DEFAULT_LEVEL, LEVELS
from lifecli.language.names import read_name
from lifecli.words import MAX_AMOUNT, fold, pick

ALWAYS = MAX_AMOUNT
"""As `passes_below`: every card window."""


@dataclass
class Seat:
    name: str
    level: str = ""
    """The computer's level; empty for a person."""
    away: str = ""
    """The level of the computer that minds a person's seat for now."""
    passes_below: int = 0
    """A standing order: pass every card window with less than this at stake."""

    @property
    def computer(self) -> str:
        """The level that answers for this seat; empty when its person does."""
        return self.level or self.away


def read_seats(texts: Sequence[str]) -> list[Seat]:
    """Read "Ann", "cpu:Cy" and "cpu:Cy:expert"."""
    seats: list[Seat] = []
    for text in texts:
        prefix, colon, rest = text.partition(":")
        name, level = text, ""
        if colon and fold(prefix) == "cpu":
            name, colon, level = rest.partition(":")
            level = read_level(level) if colon else DEFAULT_LEVEL
        seats.append(Seat(read_name(name, [seat.name for seat in seats]), level))
    return seats


def read_level(text: str) -> str:
    return pick("level", text, LEVELS)
