"""Who sits where: people and computers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lifecli.ai import DEFAULT_LEVEL, LEVELS
from lifecli.language.names import read_name
from lifecli.words import MAX_AMOUNT, fold, pick

ALWAYS = MAX_AMOUNT
"""As `passes_below`: every card window."""
_COMPUTER_NAMES = ("Cy", "Dot", "Chip", "Ada", "Rob", "Bea", "Hal", "Max")


@dataclass
class Seat:
    """One player's place at the table, and who answers for it."""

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


class Seating(dict[str, Seat]):
    """Every seat by its player's name, in the order of play."""

    online = False
    """Whether each person has a screen of their own."""

    def __init__(self, seats: Iterable[Seat]) -> None:
        super().__init__((seat.name, seat) for seat in seats)

    @property
    def people(self) -> list[str]:
        """The people who are playing their own seats."""
        return [name for name, seat in self.items() if not seat.computer]


def read_seats(texts: Sequence[str]) -> list[Seat]:
    """Read "Ann", "cpu", "cpu:Cy" and "cpu:Cy:expert". A bare "cpu" gets a name that nobody has."""
    taken = {fold(part) for text in texts for part in text.split(":")}
    free = (name for name in _COMPUTER_NAMES if fold(name) not in taken)
    seats: list[Seat] = []
    for text in texts:
        if fold(text) in ("cpu", "computer"):
            text = f"cpu:{next(free, f'Computer {len(seats) + 1}')}"
        prefix, colon, rest = text.partition(":")
        name, level = text, ""
        if colon and fold(prefix) == "cpu":
            name, colon, level = rest.partition(":")
            level = read_level(level) if colon else DEFAULT_LEVEL
        seats.append(Seat(read_name(name, [seat.name for seat in seats]), level))
    return seats


def read_level(text: str) -> str:
    return pick("level", text, LEVELS)
