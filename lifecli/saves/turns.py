"""A turn as plain data, and back: the position before it, its steps and its events."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition
from lifecli.engine.events import NOBODY, Event
from lifecli.engine.fixes import Fix
from lifecli.engine.game import StepRecord, TurnRecord
from lifecli.engine.questions import PASS, Answer
from lifecli.engine.setup import card_type, deck_field, player_keys
from lifecli.engine.state import Player, State
from lifecli.engine.tellings import Told
from lifecli.errors import Malformed
from lifecli.files.fields import Field
from lifecli.language.commands import read_answer
from lifecli.language.fixes import read_fix
from lifecli.saves.sealing import COUNT, MONEY, WHOLE, has_shape

_COUNTERS = ("mover", "turn", "over", "spins", "answers")


def turn_data(turn: TurnRecord) -> dict[str, Any]:
    return {
        **_position_data(turn.before),
        "steps": [_step_data(taken) for taken in turn.taken],
        "events": [_given(event) for event in turn.events],
    }


def _position_data(state: State[Any]) -> dict[str, Any]:
    return {
        "players": [{field.name: getattr(p, field.name) for field in fields(p)} for p in state.players],
        **{key: getattr(state, key) for key in (*_COUNTERS, "winners", "held", "decks")},
    }


def _step_data(taken: StepRecord) -> dict[str, Any]:
    data = _given(taken)
    step = data.pop("step")
    if isinstance(step, Fix):
        return {
            "fix": str(step),
            **data,
            **({"before": _position_data(taken.before)} if taken.before else {}),
        }
    return {
        **({"spin": step} if isinstance(step, int) else {"player": step[0], "answer": str(step[1])}),
        **data,
    }


def _given(record: Any) -> dict[str, Any]:
    """A named tuple's fields by name, without those at their defaults."""
    defaults = record._field_defaults
    return {key: value for key, value in record._asdict().items() if value != defaults.get(key, ...)}


class TurnReader:
    """Reads one game's turns. What no game could have written raises ValueError or KeyError."""

    def __init__(self, edition: Edition[Any], names: Sequence[str]) -> None:
        self.edition = edition
        self.names = names
        self._blank = edition.player_type("")
        self._decks = [*edition.box, *edition.side_decks]
        self._player_keys = player_keys(edition)
        self._deck_fields = {deck: deck_field(edition, deck) for deck in self._decks}
        self._shape = self._turn_shape()

    def _turn_shape(self) -> dict[str, Any]:
        edition, anyone = self.edition, set(self.names)
        by_type = {int: COUNT, bool: bool, str: str, tuple: [str]}
        player = {
            field.name: by_type[type(getattr(self._blank, field.name))] for field in fields(self._blank)
        }
        piles = {deck: [by_type[card_type(edition, deck)]] for deck in self._decks}
        event = {
            **dict.fromkeys(("kind", "space", "what"), str),
            **dict.fromkeys(("player", "other", "reader"), anyone | {NOBODY}),
            **dict.fromkeys(("amount", "gain", "cash", "other_cash"), MONEY),
            "number": range(MONEY.stop),
        }
        position = {
            "players": [{**player, "cash": MONEY, "notes": range(MONEY.stop)}],
            "mover": range(len(self.names)),
            **dict.fromkeys(("turn", "spins", "answers"), COUNT),
            "over": bool,
            "winners": [anyone],
            "held": {key: dict.fromkeys(anyone, piles[deck]) for key, deck in edition.face_down.items()},
            "decks": piles,
        }
        step = {"spin": WHEEL, "player": anyone, "answer": str, "fix": str, "before": position}
        return {**position, "steps": [{**step, "by": anyone, "binding": bool, "act": str}], "events": [event]}

    def turn(self, data: Any) -> TurnRecord:
        if not has_shape(data, self._shape):
            raise ValueError("not a turn")
        state = self._position(data)
        events = [Event(event.pop("kind"), **event) for event in map(dict, data["events"])]
        if any(event.kind == Told.SPIN.kind and event.number not in WHEEL for event in events):
            raise ValueError("not a number of the wheel")
        taken = list(map(self._step, data["steps"]))
        positions = [state, *(each.before for each in taken if each.before)]
        return TurnRecord(state, taken, events, outdated=max(map(self._lacking, positions)))

    def _position(self, data: dict[str, Any]) -> State[Any]:
        if [player["name"] for player in data["players"]] != self.names:
            raise ValueError("other players")
        # Only a debt that ends the game can grow further.
        sums = (player.get(key, 0) for player in data["players"] for key in ("cash", "notes"))
        if not data["over"] and any(each not in WHOLE for each in sums):
            raise ValueError("past the limit")
        players = [
            self.edition.player_type(**{k: tuple(v) if isinstance(v, list) else v for k, v in player.items()})
            for player in data["players"]
        ]
        return State(
            players,
            self.edition,
            winners=tuple(data["winners"]),
            held={
                key: {name: data["held"][key][name] for name in self.names} for key in self.edition.face_down
            },
            decks={deck: data["decks"][deck] for deck in self._decks},
            **{key: data[key] for key in _COUNTERS},
        )

    def _step(self, data: dict[str, Any]) -> StepRecord:
        notes = data.get("by", ""), data.get("binding", False), data.get("act", "")
        if "fix" in data:
            before = self._position(data["before"]) if "before" in data else None
            return StepRecord(read_fix(data["fix"], self.edition, self.names), *notes, before)
        step = data["spin"] if "spin" in data else (data["player"], self.answer(data["answer"]))
        return StepRecord(step, *notes)

    def answer(self, command: str) -> Answer:
        try:
            return PASS if command == str(PASS) else read_answer(command, self.edition, self.names)
        except Malformed:
            # It may name a road that has gone. It keeps its words, and fits no question.
            return Answer("", command)

    def _lacking(self, state: State[Any]) -> str:
        """Why today's edition cannot play on from a position; empty if it can. Amounts may differ."""
        try:
            for player in state.players:
                self._check_player(state, player)
            for deck, cards in state.decks.items():
                _check_ids(self._deck_fields[deck], cards)
        except Malformed as error:
            return str(error)
        return ""

    def _check_player(self, state: State[Any], player: Player) -> None:
        for key, field in self._player_keys.items():
            _check_ids(field, state.value_of(player, key))
        waiting = not player.begun and player.at == self._blank.at
        if not (waiting or (player.at and (player.finished or self.edition.board[player.at].successors))):
            raise Malformed(f"no road leads on from where {player.name} stands")


def _check_ids(field: Field[Any], value: Any) -> None:
    """A field forgives letter case and spaces, and the rules do not, so it must change nothing."""
    if isinstance(value, str):
        exact = field(value) == value
    elif isinstance(value, list | tuple):
        ids = [item for item in value if isinstance(item, str)]
        exact = list(field(ids)) == ids
    else:
        exact = True
    if not exact:
        raise ValueError("a misspelled id")
