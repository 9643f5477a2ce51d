"""Who sits where: people and computers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from lifecli.ai import DEFAULT_LEVEL, LEVELS, names_a_file
from lifecli.engine.rules import MAX_FIGURE
from lifecli.errors import Malformed
from lifecli.files import fields
from lifecli.language.names import read_name
from lifecli.words import MAX_AMOUNT, fold, pick, quoted

if TYPE_CHECKING:
    from lifecli.api.player_process import PlayerProcess

ALWAYS = MAX_AMOUNT
"""As `passes_below`: every card window."""
COLORS = ("blue", "pink", "teal", "orange", "purple", "green", "brown", "lilac")
"""In the order of the palette."""
WATCH_CODE = ":watch"
"""The key of the watchers' code among the seat codes. No player can have this name."""
SMALL_STAKE = 10_000
"""The most that is at stake at a card window which `passes_small` passes."""
HEAD_START = fields.amount(0, MAX_FIGURE)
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
    program: str = ""
    """The FILE.py:FUNCTION of a user's own player. It is only a label, which nothing ever loads."""
    user_player: "PlayerProcess | None" = None
    """That player, once the command line has named it. Without it, `level` answers."""
    passes_small: bool = False
    """The standing order with which a `flow` game begins at a terminal. Any that is typed ends it."""
    color: str = ""
    """One of COLORS, if the player has chosen."""
    open: bool = False
    """Whether the seat waits in a lobby for a guest to name it."""
    user: str = ""
    """The SSH user name of a seat that was open. Any other seat's is made from its name."""
    head_start: int = 0
    """Extra cash for a young player, which a new game gives by a fix."""
    family: dict[str, str] = field(default_factory=dict)
    """The names that the player has given, by "spouse", "child-1" and so on."""

    @property
    def title(self) -> str:
        """Such as "steady computer". A guest reads it, so it leaves out a program's file."""
        return f"{self.program.rpartition(':')[2] or self.level} computer"

    @property
    def text(self) -> str:
        """The seat as `read_seats` reads it, without any player of the user's own."""
        return f"cpu:{self.name}:{self.level}" if self.level else self.name

    def take_computer(self, other: "Seat") -> None:
        """From now on, be played by whatever plays another seat."""
        self.level, self.program, self.user_player = other.level, other.program, other.user_player

    def for_rematch(self) -> "Seat":
        program = self.program if self.user_player else ""
        return replace(self, away="", passes_below=0, program=program, family={})

    @property
    def computer(self) -> str:
        """The level that answers for this seat; empty when its person does."""
        return self.level or self.away


class Seating(dict[str, Seat]):
    """Every seat by its player's name, in the order of play."""

    online = False
    """Whether each person has a screen of their own."""
    open_hands = False
    """Whether every screen shows everybody's cards. Computers are still given only their own."""

    def __init__(self, seats: Iterable[Seat]) -> None:
        super().__init__((seat.name, seat) for seat in seats)

    @property
    def people(self) -> list[str]:
        """The people who are playing their own seats."""
        return [name for name, seat in self.items() if not seat.computer]

    @property
    def colors(self) -> dict[str, int]:
        """Each seat's place in COLORS. Those that have chosen none take the rest, in order."""
        chosen = {name: COLORS.index(seat.color) for name, seat in self.items() if seat.color}
        free = (place for place in range(len(COLORS)) if place not in chosen.values())
        return {name: chosen[name] if name in chosen else next(free) for name in self}


def read_seats(texts: Sequence[str], load: "Callable[[str], PlayerProcess] | None" = None) -> list[Seat]:
    """Read "Ann", "cpu", "cpu:Cy" and "cpu:Cy:expert". A bare "cpu" gets a name that nobody has.

    "cpu:Cy:mine.py:careful" is read only with `load`, which only the command line gives.
    """
    taken = {fold(part) for text in texts for part in text.split(":")}
    free = (name for name in _COMPUTER_NAMES if fold(name) not in taken)
    seats: list[Seat] = []
    for text in texts:
        if fold(text) in ("cpu", "computer"):
            text = f"cpu:{next(free, f'Computer {len(seats) + 1}')}"
        prefix, colon, rest = text.partition(":")
        if not colon or fold(prefix) != "cpu":
            seats.append(Seat(read_name(text, [seat.name for seat in seats])))
            continue
        name, colon, level = rest.partition(":")
        if name.lower().endswith(".py") and colon and fold(level) not in LEVELS:
            raise Malformed(f"{quoted(text)} needs a name before its file, as in cpu:Cy:mine.py:careful")
        seat = Seat(read_name(name, [seat.name for seat in seats]), DEFAULT_LEVEL)
        if load and names_a_file(level):
            seat.user_player = load(level)
            seat.program = str(seat.user_player)
        elif colon:
            seat.level = read_level(level)
        seats.append(seat)
    return seats


def computer_name(seats: Sequence[Seat]) -> str:
    """A name for one more computer, with an initial of its own if there is one, since cars show initials."""
    initials = {fold(seat.name)[:1] for seat in seats}
    free = (name for name in _COMPUTER_NAMES if fold(name)[0] not in initials)
    return next(free, "") or read_seats([*(seat.text for seat in seats), "cpu"])[-1].name


def read_level(text: str) -> str:
    if names_a_file(text):
        raise Malformed("only the command line can name a player of your own, as cpu:NAME:FILE.py:FUNCTION")
    return pick("level", text, LEVELS)
