"""Makes the starting position of a scenario, and finds all that is impossible or meaningless in it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.setup import Setup, lay_out, place
from lifecli.engine.state import Card, State
from lifecli.errors import Impossible, Where
from lifecli.files.values import as_toml
from lifecli.words import listed

Unread = Collection[tuple[int, str]]
"""The seats and keys whose values could not be read, and so are left out of a set-up."""


def starting_position(edition: Edition[Any], setup: Setup, exact_decks: Collection[str]) -> State[Any]:
    """The position that a set-up describes. Raises Impossible for the first thing that no game could have."""
    state = lay_out(edition, setup)
    for deck in exact_decks:
        named = list(setup.decks.get(deck, ()))
        if deck == "share":
            for player, given in zip(state.players, setup.players, strict=True):
                if "cards" not in given:
                    dealt = state.rules.starting_cards
                    state.hand(player)[:], named = named[:dealt], named[dealt:]
        for side, (source, _) in edition.side_decks.items():
            if source == deck and side not in setup.decks:
                # It is set aside from the cards that are left out, never from those named.
                del state.decks[side][: max(len(named) - len(state.decks[deck]), 0)]
        state.decks[deck] = named
    return state


def stack_decks(state: State[Any], named: Mapping[str, list[Card]]) -> Iterator[tuple[Where, str]]:
    """Brings the cards that a turn names to the top of their decks. Yields each that is not there."""
    for deck, cards in named.items():
        top, rest = [], state.decks[deck][:]
        for index, card in enumerate(cards):
            if card in rest:
                top.append(rest.pop(rest.index(card)))
            else:
                held = f"it holds {as_toml(state.decks[deck])}"
                yield ("decks", deck, index), f"decks.{deck}: no {as_toml(card)} is left to put next; {held}"
        state.decks[deck] = top + rest
        if top:
            state.unshuffled -= {deck}


def bare_position(edition: Edition[Any], setup: Setup) -> State[Any]:
    """The players of an impossible set-up, with no cards: enough to check who goes first."""
    state = lay_out(edition, Setup([{"name": given["name"]} for given in setup.players]))
    state.players = [place(edition, given) for given in setup.players]
    return state


def impossibilities(edition: Edition[Any], setup: Setup, unread: Unread) -> Iterator[Impossible]:
    """All that is impossible. Laying out stops at the first, so each is taken out to find the next."""
    unread, written = set(unread), setup.orders
    while error := _first_fault(edition, setup):
        if not _follows_from_unread(edition, setup, error, unread):
            yield _as_written(error, written, setup.orders)
        for smaller, dropped in _without_the_cause(setup, error.where):
            if not _same(_first_fault(edition, smaller), error) or error.where[0] != "players":
                setup = smaller
                unread.add(dropped)
                break
        else:
            return


def _as_written(error: Impossible, written: dict[str, list[str]], left: dict[str, list[str]]) -> Impossible:
    """An item's place in its list, counting the earlier ones that have been taken out."""
    match error.where:
        case (str(key), int(index)) if key in written:
            return Impossible(str(error), key, index + len(written[key]) - len(left[key]))
    return error


def _first_fault(edition: Edition[Any], setup: Setup) -> Impossible | None:
    try:
        lay_out(edition, setup)
    except Impossible as error:
        return error
    return None


def _same(one: Impossible | None, other: Impossible) -> bool:
    return one is not None and (str(one), one.where) == (str(other), other.where)


def _with_player(setup: Setup, seat: int, given: dict[str, Any]) -> Setup:
    return replace(setup, players=[*setup.players[:seat], given, *setup.players[seat + 1 :]])


def _without_the_cause(setup: Setup, where: Where) -> Iterator[tuple[Setup, tuple[int, str]]]:
    """Set-ups that each lack one thing at `where`, the likeliest cause first, with the key that went."""
    match where:
        case ("players", int(seat), *named):
            given = setup.players[seat]
            for key in sorted(given.keys() - {"name"}, key=lambda key: (key not in named, key)):
                yield _with_player(setup, seat, {k: v for k, v in given.items() if k != key}), (seat, key)
        case ("decks", deck) if deck in setup.decks:
            yield replace(setup, decks={k: v for k, v in setup.decks.items() if k != deck}), (-1, "")
        case (str(key), int(wrong)) if key in setup.orders:
            order = [name for index, name in enumerate(setup.orders[key]) if index != wrong]
            yield replace(setup, orders={**setup.orders, key: order}), (-1, "")


def _follows_from_unread(edition: Edition[Any], setup: Setup, error: Impossible, unread: Unread) -> bool:
    """Whether it is only the echo of a mistake that has been reported, such as a misspelt space."""
    if error.where[1:] in unread:
        return True
    if error.where[-1] == "at":
        return False
    for seat in (seat for seat, key in unread if key == "at"):
        for space in edition.board.spaces:
            other = _first_fault(edition, _with_player(setup, seat, {**setup.players[seat], "at": space}))
            # A new fault of that same player's may only hide this one.
            hidden = other and other.where[:1] == ("players",) and other.where[1] == seat
            if not _same(other, error) and not hidden and not (other and other.where[-1] == "at"):
                return True
    return False


def oddities(edition: Edition[Any], setup: Setup, start: State[Any]) -> Iterator[tuple[Where, str]]:
    """What a set-up says to no effect, or to an effect that its writer can hardly mean."""
    for deck, cards in setup.decks.items():
        if not cards and start.decks[deck]:
            advice = f'for that, add exact_decks = ["{deck}"]'
            yield ("decks", deck), f"decks.{deck} = [] does not empty the deck; {advice}"
    for seat, (player, given) in enumerate(zip(start.players, setup.players, strict=True)):
        for key, message in edition.oddities(player):
            yield ("players", seat, key), message
        owned = [
            key
            for key, value in given.items()
            if value and (key in ("cash", "notes") or isinstance(value, list | tuple))
        ]
        if player.bankrupt and owned:
            keys = listed(f"`{key}`" for key in owned)
            yield ("players", seat, owned[0]), f"{player.name} is bankrupt, and so owns nothing; drop {keys}"
