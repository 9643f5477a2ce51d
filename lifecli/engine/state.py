"""A game's position: plain data, cheap to copy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from lifecli.engine.events import Event, Telling

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition
    from lifecli.engine.questions import Question
    from lifecli.engine.rules import Rules

Card = Any
"""A card's id, or the value of a salary card or tile."""


@dataclass(slots=True, eq=False)
class Player:
    """What the whole table knows of a player. Every field is immutable, so a shallow copy is whole."""

    name: str
    at: str = ""
    begun: bool = False
    cash: int = 0
    notes: int = 0
    salary: int = 0
    married: bool = False
    children: int = 0
    misses_turn: bool = False

    @property
    def finished(self) -> bool:
        """Whether the player takes no more turns."""
        raise NotImplementedError

    @property
    def bankrupt(self) -> bool:
        """Whether the player takes no more part at all."""
        return False

    def copy(self) -> Self:
        kind: type = type(self)
        return type(self)(*_fields_of(kind)(self))


@cache
def _fields_of(player_type: type[Player]) -> Callable[[Player], tuple[Any, ...]]:
    """Reads all of a player's fields at once, many times faster than `dataclasses.replace`."""
    return attrgetter(*(each.name for each in fields(player_type)))


P = TypeVar("P", bound=Player)


@dataclass(slots=True, eq=False)
class Standing(Generic[P]):
    """The public part of a position."""

    players: list[P]
    edition: "Edition[P]"
    """The board and the rules that it is played by. Every copy shares it, since it never changes."""
    mover: int = 0
    """The seat whose turn it is, or comes next."""
    turn: int = 0
    """How many turns have begun."""
    over: bool = False
    winners: tuple[str, ...] = ()

    @property
    def rules(self) -> "Rules":
        return self.edition.rules

    def player(self, name: str) -> P:
        for player in self.players:
            if player.name == name:
                return player
        raise KeyError(name)

    def others(self, player: P) -> list[P]:
        """Everyone else, in seat order from the next seat on."""
        players = self.players
        seat = players.index(player)
        return players[seat + 1 :] + players[:seat]

    def opponents(self, player: P) -> list[P]:
        """The `others` who still take part."""
        return [other for other in self.others(player) if not other.bankrupt]


@dataclass(slots=True, eq=False)
class View(Standing[P]):
    """What one player, or an onlooker, may know. Other secrets are not in it at all."""

    viewer: str = ""
    hand: tuple[str, ...] = ()
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    """How many face-down things each player holds: counts["cards"]["Ann"]."""
    deck_sizes: dict[str, int] = field(default_factory=dict)
    events: Sequence[Event] = ()
    """The public events so far, where whoever made the view has added them."""


@dataclass(slots=True, eq=False)
class State(Standing[P]):
    """The whole position. Only the rules, saves and scenarios hold one."""

    held: dict[str, dict[str, list[Card]]] = field(default_factory=dict)
    """Face-down things, oldest first: held["cards"]["Ann"]."""
    decks: dict[str, list[Card]] = field(default_factory=dict)
    """Top card first."""
    spins: int = 0
    answers: int = 0
    """`spins` and `answers` count those so far, and so say which luck comes next."""
    events: list[Event] | None = None
    """Where events are told; None when nobody listens."""
    window: Sequence["Question"] = ()
    """Questions that are open together. Like `events`, no part of the position."""
    unshuffled: frozenset[str] = field(default=frozenset(), repr=False)
    """The decks that have taken a card back, and that a game with a seed shuffles before its next turn."""

    def hand(self, player: P) -> list[str]:
        return self.held["cards"][player.name]

    def value_of(self, player: P, key: str) -> Any:
        """One of a player's scenario keys, be it public or face down."""
        return self.held[key][player.name] if key in self.held else getattr(player, key)

    def tell(
        self,
        told: Telling,
        player: P,
        other: P | None = None,
        space: str = "",
        what: str = "",
        number: int = 0,
        amount: int = 0,
        reader: str | None = None,
    ) -> None:
        if self.events is not None:
            name = other.name if other else ""
            self.events.append(
                Event(told.kind, player.name, name, space, what, number, amount, reader=reader)
            )

    def view(self, viewer: str = "") -> View[P]:
        """The view shares this state's players, so it is good until the game next moves."""
        return View(
            self.players,
            self.edition,
            self.mover,
            self.turn,
            self.over,
            self.winners,
            viewer,
            tuple(self.held["cards"].get(viewer, ())),
            {key: {name: len(pile) for name, pile in piles.items()} for key, piles in self.held.items()},
            {name: len(deck) for name, deck in self.decks.items()},
        )

    def copy(self) -> "State[P]":
        return replace(
            self,
            players=[player.copy() for player in self.players],
            held={key: {name: pile[:] for name, pile in piles.items()} for key, piles in self.held.items()},
            decks={name: deck[:] for name, deck in self.decks.items()},
            events=None,
            window=(),
        )


S = TypeVar("S", bound=State[Any])
