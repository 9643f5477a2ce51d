"""A scenario as plain data, which the search and the shrinker change bit by bit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.game import Step
from lifecli.engine.setup import Setup, player_keys
from lifecli.engine.state import Card, Player, State

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")

Keys = dict[str, Any]
"""One player, by the keys of the scenario format."""
Script = tuple[Step, ...]
"""A turn's spins and answers, without the passes."""


@dataclass(frozen=True)
class Example:
    """A set-up and its turns. The first player starts, and nobody is dealt a card.

    It shares its parts with the examples that are made from it, so none is ever changed in place.
    """

    players: tuple[Keys, ...]
    turns: tuple[Script, ...] = ((),)
    """Nearly always one. The goal is met in the last."""
    decks: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    exact_decks: tuple[str, ...] = ()
    orders: Mapping[str, list[str]] = field(default_factory=dict)
    opening: tuple[int, ...] = ()
    """If there are any, these spins choose who starts."""

    @property
    def names(self) -> list[str]:
        return [player["name"] for player in self.players]

    def setup(self) -> Setup:
        players = [{"cards": [], **player} for player in self.players]
        decks = {deck: list(cards) for deck, cards in self.decks.items()}
        return Setup(players, decks=decks, orders=dict(self.orders))

    def with_player(self, seat: int, keys: Keys) -> "Example":
        return replace(self, players=(*self.players[:seat], keys, *self.players[seat + 1 :]))

    def with_keys(self, seat: int, **keys: Any) -> "Example":
        return self.with_player(seat, {**self.players[seat], **keys})

    def without_keys(self, seat: int, keys: Iterable[str]) -> "Example":
        gone = set(keys) - {"name"}
        return self.with_player(seat, {k: v for k, v in self.players[seat].items() if k not in gone})

    def without_player(self, seat: int) -> "Example":
        name = self.names[seat]
        orders = {key: [each for each in order if each != name] for key, order in self.orders.items()}
        return replace(self, players=(*self.players[:seat], *self.players[seat + 1 :]), orders=orders)

    def with_script(self, steps: Iterable[Step]) -> "Example":
        """A copy with other steps in its last turn."""
        return replace(self, turns=(*self.turns[:-1], tuple(steps)))

    def with_deck(self, deck: str, cards: Sequence[Card] | None, exact: bool) -> "Example":
        decks = {name: each for name, each in {**self.decks, deck: cards}.items() if each is not None}
        others = tuple(name for name in self.exact_decks if name != deck)
        return replace(self, decks=decks, exact_decks=(*others, deck) if exact else others)

    def recast(self, new: Mapping[str, str]) -> "Example":
        """A copy with other players giving some players' answers, and being their targets."""

        def step(old: Step) -> Step:
            if isinstance(old, int):
                return old
            name, answer = old
            return new.get(name, name), answer._replace(target=new.get(answer.target, answer.target))

        return replace(self, turns=tuple(tuple(map(step, turn)) for turn in self.turns))

    def renamed(self) -> "Example":
        """A copy with the usual names in seat order."""
        new = dict(zip(self.names, NAMES, strict=False))
        return replace(
            self.recast(new),
            players=tuple({**player, "name": new[player["name"]]} for player in self.players),
            orders={key: [new[name] for name in order] for key, order in self.orders.items()},
        )


class Describer:
    """Turns an edition's positions into the keys that would set them up."""

    def __init__(self, edition: Edition[Any]) -> None:
        self.edition = edition
        self.keys = list(player_keys(edition))

    def player(self, state: State[Any], player: Player) -> Keys:
        """Every key, even those at their defaults."""
        keys = {key: state.value_of(player, key) for key in self.keys if key != "at" or player.begun}
        return {"name": player.name, **keys}

    def example(self, state: State[Any], turns: Iterable[Script]) -> Example:
        """A position as an example, with every card in its place. `state` must not change afterwards."""
        seats = [*state.players[state.mover :], *state.players[: state.mover]]
        players = tuple(self.player(state, player) for player in seats)
        return Example(
            players, tuple(turns), state.decks, tuple(self.edition.box), self.edition.orders(state)
        )
