"""Fixes: setting a player's facts by hand, so that the game agrees with a real table. No rule acts on one."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from lifecli.engine.board import Board
from lifecli.engine.edition import Edition
from lifecli.engine.money import transfer
from lifecli.engine.setup import Setup, lay_out, player_keys
from lifecli.engine.share import draw_card
from lifecli.engine.state import Player, State
from lifecli.engine.tellings import Fixed
from lifecli.errors import Impossible, Malformed, Refused
from lifecli.files.fields import Keys, whole
from lifecli.words import dollars, listed, plural, signed_dollars

IN_DOLLARS = ("cash", "salary", "salary_card")


class Change(NamedTuple):
    """A new value for one of a player's scenario keys. For face-down things, it is how many."""

    key: str
    value: Any
    relative: bool = False
    """Whether the value is added to the present one. For `at`, it then counts spaces."""

    def __str__(self) -> str:
        if self.relative:
            return f"{self.key} {self.value:+}"
        if isinstance(self.value, int):
            return f"{self.key} {'=' if self.value < 0 else ''}{str(self.value).lower()}"
        return f"{self.key} {(self.value if isinstance(self.value, str) else ' '.join(self.value)) or 'none'}"


@dataclass(frozen=True)
class Fix:
    """Some changes to one player, made together. `str` gives the words that follow "fix" in a command."""

    player: str
    changes: tuple[Change, ...]
    receiver: str = ""
    """For a gift: who gets the cash that the player loses."""

    def __str__(self) -> str:
        if self.receiver:
            return f"{self.player} gives {self.receiver} {-self.changes[0].value}"
        return " ".join([self.player, *map(str, self.changes)])


def fix_keys(edition: Edition[Any]) -> Keys:
    """How each value of a fix is read."""
    return player_keys(edition) | dict.fromkeys(edition.face_down, whole())


def present_value(state: State[Any], player: Player, key: str) -> Any:
    value = state.value_of(player, key)
    return len(value) if key in state.held else value


def fact_in_words(edition: Edition[Any], key: str, value: Any) -> str:
    """A fact about a player, such as "2 loans" or "not married"."""
    word = key.replace("_", " ")
    if key == "at":
        return f"on {edition.board[value].name}" if value else "not begun"
    if isinstance(value, bool):
        return {"misses_turn": ("misses no turn", "misses a turn")}.get(key, (f"not {word}", word))[value]
    if key in ("notes", "children", *edition.face_down):
        one = {"notes": edition.note_word, "children": "child"}.get(key, key.removesuffix("s"))
        return plural(value, one, "children" if key == "children" else "")
    if not value and key != "cash":
        return "not retired" if key == "retired" else f"no {word}"
    if isinstance(value, tuple):
        return listed(map(edition.label, value))
    return f"{word} {dollars(value) if key in IN_DOLLARS else edition.label(str(value))}"


def summary(edition: Edition[Any], fix: Fix) -> str:
    """A fix in words, before it is made."""
    if fix.receiver:
        return f"{fix.player} gives {fix.receiver} {dollars(-fix.changes[0].value)}"

    def words(key: str, value: Any, relative: bool) -> str:
        if not relative:
            return fact_in_words(edition, key, value)
        if key == "at":
            return f"{plural(abs(value), 'space')} {'back' if value < 0 else 'on'}"
        return f"{key.replace('_', ' ')} {signed_dollars(value) if key in IN_DOLLARS else format(value, '+')}"

    return f"{fix.player}, {listed(words(*change) for change in fix.changes)}"


def apply_fix(state: State[Any], fix: Fix, mid_turn: bool) -> None:
    """Make a fix and tell it, or raise Refused and change nothing. No refusal depends on a secret."""
    player = state.player(fix.player)
    wanted = {change.key: _new_value(state, player, change) for change in fix.changes}
    wanted = {key: value for key, value in wanted.items() if value != present_value(state, player, key)}
    checked = _checked(state, player, wanted)
    if all(each.finished for each in checked):
        raise Refused("somebody must be left on the road, since only a turn can end the game")
    if mid_turn and checked[state.mover].finished:
        raise Refused(f"{player.name} has begun this turn, and so can be taken off the road only after it")
    face_up = state.edition.face_up(player)
    for key, value in wanted.items():
        _tell(state, player, key, value, fix.receiver)
    # In place, because a turn that has begun holds on to its players.
    for each, new in zip(state.players, checked, strict=True):
        for field in fields(each):
            if field.name != "cash":
                setattr(each, field.name, getattr(new, field.name))
    _exchange_face_up(state, face_up, state.edition.face_up(player))


def _new_value(state: State[Any], player: Player, change: Change) -> Any:
    key, value, relative = change
    if not relative:
        return value
    if key == "at":
        return _spaces_on(state.edition.board, player, value)
    try:
        return fix_keys(state.edition)[key](present_value(state, player, key) + value)
    except Malformed as error:
        raise Refused(f"{player.name}'s {key}: {error}") from None


def _spaces_on(board: Board, player: Player, count: int) -> str:
    at = player.at
    if not at or player.bankrupt:
        raise Refused(f"{player.name} is not on the road, so name the space")
    for _ in range(min(abs(count), len(board.spaces))):
        further = board[at].successors if count > 0 else [each.id for each in board if at in each.successors]
        if len(further) != 1:
            raise Refused(f"the road {'forks' if further else 'ends'} at {at}, so name the space")
        at = further[0]
    return at


def _checked(state: State[Any], player: Player, wanted: Mapping[str, Any]) -> list[Player]:
    """The players as a scenario would set them up after the fix. Nothing that lies face down is named."""
    edition = state.edition
    for key, deck in edition.face_down.items():
        if wanted.get(key, 0) > present_value(state, player, key) + len(state.decks[deck]):
            raise Refused(f"the deck has only {fact_in_words(edition, key, len(state.decks[deck]))} left")
    public = [key for key in player_keys(edition) if key not in edition.face_down]
    players = [
        {"name": each.name, **{key: getattr(each, key) for key in public if key != "at" or each.begun}}
        for each in state.players
    ]
    players[state.players.index(player)] |= {key: wanted[key] for key in public if key in wanted}
    orders = edition.orders(state)
    try:
        # A car that is moved joins or leaves an order, such as the toll bridge's, by where it now stands.
        for key, usual in edition.orders(lay_out(edition, Setup(players))).items() if "at" in wanted else ():
            order = dict.fromkeys([*orders[key], player.name])
            orders[key] = [name for name in order if name != player.name or name in usual]
        return lay_out(edition, Setup(players, orders=orders)).players
    except Impossible as error:
        raise Refused(f"that is impossible: {error}") from None


def _tell(state: State[Any], player: Player, key: str, value: Any, receiver: str) -> None:
    """Tell one change. Money and face-down things move here, since each has events of its own."""
    if key == "cash":
        gain = value - player.cash
        told = Fixed.FIX_GIFT if receiver else Fixed.FIX_GAIN if gain > 0 else Fixed.FIX_LOSS
        transfer(state, player, gain, told, state.player(receiver) if receiver else None)
    elif key == "at":
        state.tell(Fixed.FIX_AT, player, space=value)
    else:
        state.tell(Fixed.FIX, player, what=fact_in_words(state.edition, key, value))
    if key in state.held:
        _deal(state, player, key, value)


def _deal(state: State[Any], player: Player, key: str, count: int) -> None:
    pile, deck = state.held[key][player.name], state.decks[state.edition.face_down[key]]
    while len(pile) < count:
        if key == "cards":
            draw_card(state, player)
        else:
            pile.append(deck.pop(0))
    while len(pile) > count:
        deck.append(pile.pop())
        if key == "cards":
            state.tell(Fixed.FIX_RETURN, player)


def _exchange_face_up(state: State[Any], old: list[tuple[str, Any]], new: list[tuple[str, Any]]) -> None:
    for deck, card in new:
        # A scenario's `exact_decks` may have left the card in the box.
        if (deck, card) not in old and card in state.decks[deck]:
            state.decks[deck].remove(card)
    for deck, card in old:
        if (deck, card) not in new:
            state.decks[deck].append(card)
