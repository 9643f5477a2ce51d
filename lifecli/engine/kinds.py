"""What is known about a kind of space. There is one subclass of `Kind` for each."""

from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from lifecli.engine.board import Space
from lifecli.engine.questions import Steps
from lifecli.engine.rules import MAX_FIGURE
from lifecli.engine.state import P, S

MAX_SPACES = 400
ONE = range(1, 2)


class Category(StrEnum):
    """What a space is at a glance. A drawn board has a glyph for each."""

    START = auto()
    FINISH = auto()
    PAYDAY = auto()
    GAIN = auto()
    LOSS = auto()
    TAX = auto()
    JOB = auto()
    WEDDING = auto()
    CHILD = auto()
    HOME = auto()
    OFFER = auto()
    LUCK = auto()
    ATTACK = auto()
    TILE = auto()
    CARD = auto()
    SETBACK = auto()
    WAIT = auto()
    MOVE = auto()
    BLANK = auto()
    FORK = auto()
    """A stop where the player chooses how to go on."""


class Onward(NamedTuple):
    """How a car goes on from a space within the same turn."""

    spaces: int
    onto: str = ""
    """The first of those spaces, if it is not the next one."""


SPIN_AGAIN = Onward(0)


class Role(NamedTuple):
    """Something that the rules need of one space, beyond its kind."""

    about: str
    required: bool = True
    kinds: tuple[str, ...] = ()
    """The kinds that can have it; none for any kind."""


class Kind(Generic[S, P]):
    """One kind of space: the keys that it needs, its words and what it does."""

    name: ClassVar[str]
    """The `kind` that a board gives."""

    # What a board must say

    needs: ClassVar[tuple[str, ...]] = ()
    takes: tuple[str, ...] = ()
    """`needs` and `takes` are its required and optional keys, beyond those of every space."""
    amounts: ClassVar[range] = range(MAX_FIGURE + 1)
    amount_is_an_option: ClassVar[bool] = False
    """Whether an option stands in where a space gives no amount."""
    colors: tuple[str, ...]
    count: ClassVar[range] = range(MAX_SPACES + 1)
    """How many of them a board may have."""
    off_road: ClassVar[bool] = False

    # Its words

    words: ClassVar[str]
    """What it does. This template and `gist` take the edition's `space_words`."""
    gist: ClassVar[str]
    """The same in a word or two."""
    obvious: ClassVar[bool] = False
    """Whether the names of such spaces say enough, so that a list of them needs no gist."""
    sign: ClassVar[int] = 0
    """1 or -1 for a kind that just pays or charges its amount."""
    category: ClassVar[Category]
    topic: ClassVar[str]
    """The section of the rules that explains it."""

    # What it does. A kind defines `apply` if it acts at once, and `play` if it needs an answer or a spin.

    def apply(self, state: S, player: P, space: Space) -> Onward | None:
        return None

    def play(self, state: S, player: P, space: Space) -> Steps[Onward | None]:
        yield from ()
        return self.apply(state, player, space)


K = TypeVar("K", bound=Kind[Any, Any])


def kinds_in(base: type[K]) -> dict[str, K]:
    """One of each subclass, so that defining a kind is all that it takes to add it."""
    kinds: dict[str, K] = {}
    for each in base.__subclasses__():
        for name, kind in [(each.name, each()), *kinds_in(each).items()]:
            # A subclass inherits its parent's name, and would take its place on every board.
            assert name not in kinds, f'{type(kind).__name__} needs a name of its own: "{name}" is taken'
            kinds[name] = kind
    return kinds
