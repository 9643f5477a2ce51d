"""Lays out a game: a new one, a scenario's, or one imagined from a view."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lifecli.engine.chance import Luck, shuffled
from lifecli.engine.edition import Edition
from lifecli.engine.road import occupant
from lifecli.engine.state import Card, P, Standing, State, View
from lifecli.errors import Impossible, Where
from lifecli.files import fields
from lifecli.words import MAX_AMOUNT


@dataclass
class Setup:
    """Clean values, by the keys of the scenario format. Whatever is left out gets its default."""

    players: list[dict[str, Any]]
    seed: int = 0
    decks: dict[str, list[Card]] = field(default_factory=dict)
    orders: dict[str, list[str]] = field(default_factory=dict)


def player_keys(edition: Edition[Any]) -> dict[str, fields.Field[Any]]:
    """How each key of a player is read, the name aside."""
    return {
        "at": fields.one_of("space", edition.board.spaces, or_none=True),
        "cash": fields.amount(-MAX_AMOUNT),
        "notes": fields.whole(),
        "salary": fields.amount(),
        "married": fields.flag,
        "children": fields.whole(),
        "misses_turn": fields.flag,
        **{key: deck_field(edition, deck) for key, deck in edition.face_down.items()},
        **edition.player_keys,
    }


def card_type(edition: Edition[Any], deck: str) -> type:
    """Whether a deck's cards are ids or amounts: str or int."""
    return type(next(iter(edition.box[edition.source_of(deck)]), ""))


def deck_field(edition: Edition[Any], deck: str) -> fields.Field[list[Card]]:
    cards = edition.box[edition.source_of(deck)]
    if card_type(edition, deck) is int:
        return fields.list_of(fields.one_amount_of(f"{edition.source_of(deck)} card", cards))
    return fields.list_of(fields.one_of(f"{deck} card", dict.fromkeys(cards)))


def place(edition: Edition[P], given: Mapping[str, Any]) -> P:
    """One player, from the keys given and the defaults."""
    public = {key: value for key, value in given.items() if key not in edition.face_down}
    if not public.get("at"):
        public.pop("at", None)
    return edition.player_type(
        begun="at" in public, **{"cash": edition.rules.starting_cash, **edition.defaults(public), **public}
    )


def check_seats(edition: Edition[Any], count: int) -> None:
    if count not in edition.seats:
        least, most = edition.seats[0], edition.seats[-1]
        reason = edition.fewer_seats or f"the {edition.name} edition is for {least} to {most} players"
        raise Impossible(f"{reason}, not {count}", "players")


def lay_out(edition: Edition[P], setup: Setup) -> State[P]:
    """The position before anyone has been chosen to go first."""
    check_seats(edition, len(setup.players))
    state = State([place(edition, given) for given in setup.players], edition)
    for seat, player in enumerate(state.players):
        other = occupant(state, player, edition.road.shared) if player.begun else None
        if other and state.players.index(other) < seat:
            raise Impossible(
                f"{other.name} and {player.name} are both at {player.at}, which holds one car",
                *("players", seat, "at"),
            )
    _deal(setup, state)
    edition.finish_setup(state, setup.orders)
    return state


def _deal(setup: Setup, state: State[P]) -> None:
    edition = state.edition
    box = {deck: Counter(cards) for deck, cards in edition.box.items()}

    def take_out(deck: str, cards: Iterable[Card], where: Where) -> None:
        for card in cards:
            box[deck][card] -= 1
            if box[deck][card] < 0:
                holds = edition.box[deck].count(card)
                raise Impossible(f'the {deck} deck has only {holds} of "{card}", and more are named', *where)

    for seat, (player, given) in enumerate(zip(state.players, setup.players, strict=True)):
        for key, deck in edition.face_down.items():
            take_out(deck, given.get(key, ()), ("players", seat, key))
            state.held.setdefault(key, {})[player.name] = list(given.get(key, ()))
        for deck, card in edition.face_up(player):
            take_out(deck, [card], ("players", seat))
    for deck, cards in setup.decks.items():
        take_out(edition.source_of(deck), cards, ("decks", deck))
    for deck, left in box.items():
        state.decks[deck] = [*setup.decks.get(deck, ()), *shuffled(left.elements(), Luck(setup.seed, deck))]
    for deck, (source, size) in edition.side_decks.items():
        if deck in setup.decks:
            state.decks[deck] = list(setup.decks[deck])
        else:
            state.decks[deck] = state.decks[source][-size:] if size else []
            del state.decks[source][len(state.decks[source]) - size :]
    for player, given in zip(state.players, setup.players, strict=True):
        if "cards" not in given:
            state.hand(player).extend(state.decks["share"][: edition.rules.starting_cards])
            del state.decks["share"][: edition.rules.starting_cards]


def face_down_cards(standing: Standing[P]) -> dict[str, Counter[Card]]:
    """The cards of each deck of the box that no player holds face up."""
    cards = {deck: Counter(cards) for deck, cards in standing.edition.box.items()}
    for player in standing.players:
        for deck, card in standing.edition.face_up(player):
            cards[deck][card] -= 1
    return cards


def imagine(view: View[P], seed: int) -> State[P]:
    """A position that looks the same to the viewer, with all that is unseen dealt anew by `seed`."""
    edition, players = view.edition, [player.copy() for player in view.players]
    state = State(players, edition, view.mover, view.turn, view.over, view.winners)
    unseen = face_down_cards(view)
    unseen["share"].subtract(view.hand)
    piles = {deck: shuffled(left.elements(), Luck(seed, deck)) for deck, left in unseen.items()}

    def deal(deck: str, count: int) -> list[Card]:
        dealt, piles[deck] = piles[deck][:count], piles[deck][count:]
        return dealt

    for key, deck in edition.face_down.items():
        state.held[key] = {
            name: list(view.hand) if (key, name) == ("cards", view.viewer) else deal(deck, count)
            for name, count in view.counts[key].items()
        }
    state.decks = {deck: deal(edition.source_of(deck), size) for deck, size in view.deck_sizes.items()}
    return state
