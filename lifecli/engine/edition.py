"""What an edition provides. Code outside `editions/` knows an edition only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic

from lifecli.engine.board import Board, Space
from lifecli.engine.events import Telling
from lifecli.engine.questions import Steps
from lifecli.engine.road import Road
from lifecli.engine.state import Card, P, Standing, State
from lifecli.files.fields import Field


class Edition(ABC, Generic[P]):
    name: ClassVar[str]
    summary: ClassVar[str]
    seats: ClassVar[range]
    options: ClassVar[Mapping[str, bool]] = {}
    """House rules, with their defaults."""
    road: Road[P]

    @property
    def board(self) -> Board:
        return self.road.board

    # The rules

    @abstractmethod
    def take_turn(self, state: State[P], player: P) -> Steps[None]:
        """A turn that is not missed."""

    def catch_up(self, state: State[P], player: P) -> Steps[None]:
        """In a position taken from the middle of a turn, what a car must finish before play can go on."""
        yield from ()

    @abstractmethod
    def public_count(self, player: P) -> list[tuple[str, int]]:
        """The items of the final count that everybody can see now."""

    def count(self, state: State[P], player: P) -> list[tuple[str, int]]:
        """What the final count would give now, item by item."""
        return self.public_count(player)

    def public_worth(self, player: P) -> int:
        """A player's worth without anything that lies face down."""
        return sum(amount for _, amount in self.public_count(player))

    def worth(self, state: State[P], player: P) -> int:
        return sum(amount for _, amount in self.count(state, player))

    # The box, and setting up

    player_type: type[P]
    hand_size: ClassVar[int]
    box: ClassVar[Mapping[str, Sequence[Card]]]
    """Every card of each deck. There is always a "share" deck, though it may be empty."""
    face_down: ClassVar[Mapping[str, str]] = {"cards": "share"}
    """The player keys that are held face down, each with the deck that it comes from."""
    side_decks: ClassVar[Mapping[str, tuple[str, int]]] = {}
    """Piles set aside from the bottom of a deck: that deck, and how many cards."""
    player_keys: ClassVar[Mapping[str, Field[Any]]]
    """The scenario keys of a player that only this edition has."""
    order_keys: ClassVar[tuple[str, ...]] = ()
    """Top-level scenario keys that list players in some order."""

    def source_of(self, deck: str) -> str:
        """The deck of the box that a deck's cards come from."""
        return self.side_decks[deck][0] if deck in self.side_decks else deck

    def card_type(self, deck: str) -> type:
        return type(next(iter(self.box[self.source_of(deck)]), ""))

    @abstractmethod
    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The values that follow from where a scenario places a player."""

    def face_up(self, player: P) -> list[tuple[str, Card]]:
        """The cards that a player holds in the open, each with its deck."""
        return []

    @abstractmethod
    def finish_setup(self, state: State[P], orders: Mapping[str, list[str]]) -> None:
        """Apply the `order_keys` that were given, and raise Impossible for what this edition rules out."""

    def oddities(self, player: P) -> Iterator[tuple[str, str]]:
        """What is accepted in a player's set-up but is probably a slip: the scenario key, and a warning."""
        yield from ()

    def orders(self, standing: Standing[P]) -> dict[str, list[str]]:
        """The value of each of the `order_keys`."""
        return {}

    def game_facts(self, standing: Standing[P]) -> dict[str, str]:
        """The keys of `expect.game` that only this edition has. Each names a player, or is empty."""
        return {}

    # Words

    tellings: ClassVar[Mapping[str, Telling]]
    """Every kind of event that this edition can tell."""
    purposes: ClassVar[Mapping[str, str]]
    """What each kind of spin is for, to follow "spins 7"."""
    note_word: ClassVar[str]
    colors: ClassVar[Mapping[str, str]]
    """When each colour of space acts."""
    cards: ClassVar[Mapping[str, str]]
    """What each Share the Wealth card does."""
    gists: ClassVar[Mapping[str, str]]
    """What the kinds of space on a fork's roads do, in a word or two, where a space's name does not say."""
    verbs: ClassVar[Sequence[str]]
    """The commands that its questions take."""
    vocabulary: ClassVar[Mapping[str, Sequence[str]]]
    """The ids that may follow a verb."""

    @abstractmethod
    def label(self, what: str) -> str:
        """An id as the screen shows it."""

    @abstractmethod
    def effect(self, space: Space) -> str:
        """What a space does, in a sentence."""

    @abstractmethod
    def topic(self, space: Space) -> str:
        """The section of the rules that explains a space."""

    @abstractmethod
    def job(self, player: P) -> str:
        """How a player earns a living."""

    @abstractmethod
    def belongings(self, standing: Standing[P], player: P) -> list[str]:
        """What else the table knows that a player has."""
