"""What an edition provides. Code outside `editions/` knows an edition only through this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, Self

from lifecli.engine.board import Board, Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Telling
from lifecli.engine.kinds import Category, Kind, Role
from lifecli.engine.questions import Steps
from lifecli.engine.road import Road
from lifecli.engine.rules import Rules, options_of
from lifecli.engine.state import Card, P, Standing, State
from lifecli.engine.tellings import Told, VariantTold, tellings_of
from lifecli.engine.verbs import Verb
from lifecli.files.fields import Field
from lifecli.words import dollars, plural


class Edit(NamedTuple):
    """One change to a space or a card, by the keys of a variant file."""

    id: str
    keys: Mapping[str, Any]


class Variant(NamedTuple):
    """The edits that have been made: those to spaces in their order, and one for each changed card."""

    title: str = ""
    spaces: tuple[Edit, ...] = ()
    cards: tuple[Edit, ...] = ()


UNCHANGED = Variant()


class Edition(ABC, Generic[P]):
    """A game that can be played: a board and the figures of the rules. It never changes once it is made.

    The class holds what all games of an edition share, and an instance what a variant can change.
    """

    name: ClassVar[str]
    summary: ClassVar[str]
    seats: range
    fewer_seats: str = ""
    """Why a variant has room for fewer players than the box, if it has."""
    gentle: ClassVar[tuple[str, ...]] = ()
    """The house rules of a game for young children, if it needs any, each as NAME=VALUE."""
    gentle_summary: ClassVar[str] = ""
    road: Road[Any, P]
    suspense: frozenset[str] = frozenset()
    """The spaces where a player may stake the whole game on one spin."""

    def __init__(self, board: Board, rules: Rules, variant: Variant = UNCHANGED) -> None:
        """Raises Impossible if the board and the rules do not go together."""
        self.rules = rules
        self.variant = variant
        self.board = Board(map(self.as_played, board))
        rules_type: type = type(rules)
        self.all_options = options_of(rules_type)
        self.option_keys = {name: option.read for name, option in self.all_options.items()}
        """How each option is read."""
        self.changed_options = {
            name: getattr(rules, name)
            for name, option in self.all_options.items()
            if getattr(rules, name) != option.default
        }
        stated = [name for name, option in self.all_options.items() if option.always_stated]
        self.options = {**{name: getattr(rules, name) for name in stated}, **self.changed_options}
        """The options that a save or a report states: chiefly those that are not at their defaults."""
        new_options = [name for name in self.changed_options if name not in stated]
        self.varied = bool(new_options or variant.spaces or variant.cards)
        """Whether it differs from every game of release 1.0, and so is held to the limits of a variant."""
        self.tellings: Mapping[str, Telling] = tellings_of(self.told, *([VariantTold] if self.varied else []))
        """Every kind of event that this game can tell."""

    def as_played(self, space: Space) -> Space:
        """A space as the options make it. It may come from a game with others, so only `given` is sure."""
        return space

    def __repr__(self) -> str:
        return f"<{self.name} edition, {self.changed_options}, {self.variant}>"

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self._pickled,)

    @cached_property
    def _pickled(self) -> bytes:
        import pickle

        return pickle.dumps((type(self), list(self.board), self.rules, self.variant))

    def with_options(self, options: Mapping[str, Any]) -> Self:
        """The same game with some options set to values that their readers gave."""
        if all(getattr(self.rules, name) == value for name, value in options.items()):
            return self
        return type(self)(self.board, replace(self.rules, **options), self.variant)

    # What a board may hold

    kinds: ClassVar[Mapping[str, Kind[Any, Any]]]
    roles: ClassVar[Mapping[str, Role]] = {}
    space_keys: ClassVar[Mapping[str, Field[Any]]] = {}
    """The keys of a space that only this edition has."""

    @classmethod
    @abstractmethod
    def check_board(cls, board: Board) -> None:
        """Raise Impossible for what this edition rules out, beyond what its kinds and roles say."""

    card_keys: ClassVar[Mapping[str, Field[Any]]] = {}
    """The keys of a table under a variant's `cards`. An edition with none has no such tables."""
    printed_cards: Mapping[str, Mapping[str, Any]] = {}
    """The box's cards as such tables, by id. Each has every key that it takes."""

    # The rules

    @abstractmethod
    def take_turn(self, state: State[P], player: P) -> Steps[None]:
        """A turn that is not missed."""

    @abstractmethod
    def contest_spin(self, state: State[P], player: P) -> Steps[int]:
        """One claimant's spin for the right to play a Collect card."""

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
    box: Mapping[str, Sequence[Card]]
    """Every card of each deck. There is always a "share" deck, though it may be empty."""
    face_down: ClassVar[Mapping[str, str]] = {"cards": "share"}
    """The player keys that are held face down, each with the deck that it comes from."""
    side_decks: Mapping[str, tuple[str, int]] = {}
    """Piles set aside from the bottom of a deck: that deck, and how many cards."""
    player_keys: Mapping[str, Field[Any]]
    """The scenario keys of a player that only this edition has."""
    order_keys: ClassVar[tuple[str, ...]] = ()
    """Top-level scenario keys that list players in some order."""

    def source_of(self, deck: str) -> str:
        """The deck of the box that a deck's cards come from."""
        return self.side_decks[deck][0] if deck in self.side_decks else deck

    @abstractmethod
    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The values that follow from where a scenario places a player."""

    @abstractmethod
    def goes_with(self, player: P, key: str, value: Any) -> dict[str, Any]:
        """The keys that usually change along with one that is fixed, as a salary does with a career."""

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

    told: ClassVar[type[Told]]
    purposes: ClassVar[Mapping[str, str]]
    """What each kind of spin is for, to follow "spins 7"."""
    note_word: ClassVar[str]
    colors: ClassVar[Mapping[str, str]]
    """When each colour of space acts."""
    cards: Mapping[str, str]
    """What each Share the Wealth card does."""
    verbs: ClassVar[Mapping[str, Verb]]
    """The commands that its questions take."""
    vocabulary: Mapping[str, Sequence[str]]
    """The ids that may follow a verb."""
    ids_by_name: Mapping[str, str] = {}
    """The ids of the cards that a variant has named. The keys are those names, written `as_id`."""

    def event_values(self) -> dict[tuple[str, str], Iterable[object]]:
        """All that a field can hold, by kind of event and field, where the rules limit it."""
        return {
            ("spin", "what"): list(self.purposes),
            ("spin", "number"): WHEEL,
            ("tie", "number"): WHEEL,
            ("road", "what"): self.vocabulary["road"],
            ("card", "what"): list(self.cards),
            ("pass", "space"): sorted(self.road.active),
            ("stop", "space"): sorted(self.road.stops),
            ("pushed", "space"): [space.id for space in self.board if space.id not in self.road.shared],
            ("jump", "space"): [space.to for space in self.board if space.to],
        }

    @abstractmethod
    def label(self, what: str) -> str:
        """An id as the screen shows it."""

    @cached_property
    def figures(self) -> dict[str, str]:
        """Each option in words, for templates. An edition adds what follows from them."""
        return {name: option.show(getattr(self.rules, name)) for name, option in self.all_options.items()}

    def space_words(self, space: Space) -> dict[str, str]:
        """The `figures` and a space's keys in words, for its kind's templates."""
        return {
            **self.figures,
            "amount": dollars(space.amount),
            "children": plural(space.amount, "child", "children"),
            "spaces": plural(space.amount, "space"),
            "to": space.to and self.board[space.to].name,
        }

    def effect(self, space: Space) -> str:
        """What a space does, in a sentence."""
        return self.kinds[space.kind].words.format_map(self.space_words(space)) + self.proviso(space) + "."

    @abstractmethod
    def proviso(self, space: Space) -> str:
        """What `effect` says of a space after its kind's words; often nothing."""

    def gist(self, space: Space) -> str:
        """What a space does, in a word or two, without its `condition`."""
        return self.kinds[space.kind].gist.format_map(self.space_words(space))

    def condition(self, space: Space) -> str:
        """In a word or two, what it takes for a space to act; empty if nothing."""
        return ""

    def category(self, space: Space) -> Category:
        return self.kinds[space.kind].category

    def topic(self, space: Space) -> str:
        """The section of the rules that explains a space."""
        return self.kinds[space.kind].topic

    @abstractmethod
    def job(self, player: P) -> str:
        """How a player earns a living."""

    def last_job(self, player: P) -> str:
        """The same, but for a retired player it is how they used to."""
        return self.job(player)

    @abstractmethod
    def belongings(self, standing: Standing[P], player: P) -> list[str]:
        """What else the table knows that a player has."""


@lru_cache(maxsize=8)
def _unpickled(pickled: bytes) -> Edition[Any]:
    """One copy for each process, so that what the computer players have worked out about it is kept."""
    import pickle

    edition_type, spaces, rules, variant = pickle.loads(pickled)
    edition: Edition[Any] = edition_type(Board(spaces), rules, variant)
    return edition
