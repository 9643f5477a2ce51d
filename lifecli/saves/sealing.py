"""Turns and positions as sealed text: not secure, but no hand can be read from it at a glance."""

import json
import zlib
from dataclasses import fields
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.questions import Answer
from lifecli.engine.state import State
from lifecli.table.match import Taken, Turn

_MAX_UNSEALED = 2_000_000
_COUNTERS = ("mover", "turn", "over", "spins", "answers")


def seal(data: Any) -> str:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode()).hex()


def unseal(text: str) -> Any:
    """Raises ValueError if the text is damaged: zlib carries a checksum."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(bytes.fromhex(text), _MAX_UNSEALED)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof or unpacker.unused_data:
        raise ValueError("cut short")
    return json.loads(data)


def turn_data(turn: Turn) -> dict[str, Any]:
    state = turn.before
    return {
        "players": [{field.name: getattr(p, field.name) for field in fields(p)} for p in state.players],
        **{key: getattr(state, key) for key in (*_COUNTERS, "winners", "held", "decks")},
        "steps": [_step_data(taken) for taken in turn.taken],
        "events": [_given(event) for event in turn.events],
    }


def turn_from(data: dict[str, Any], edition: Edition[Any], options: dict[str, bool]) -> Turn:
    players = [edition.player_type(**_frozen(player)) for player in data["players"]]
    counters = {key: data[key] for key in _COUNTERS}
    state = State(players, options, winners=tuple(data["winners"]), held=data["held"], **counters)
    state.decks = data["decks"]
    return Turn(state, list(map(_step_from, data["steps"])), [Event(**event) for event in data["events"]])


def answer_data(answer: Answer) -> dict[str, Any]:
    return _given(answer)


def answer_from(data: dict[str, Any]) -> Answer:
    return Answer(**_frozen(data))


def _step_data(taken: Taken) -> dict[str, Any]:
    data = _given(taken)
    step = data.pop("step")
    return {
        **data,
        **({"spin": step} if isinstance(step, int) else {"player": step[0], "answer": _given(step[1])}),
    }


def _step_from(data: dict[str, Any]) -> Taken:
    step = data.pop("spin") if "spin" in data else (data.pop("player"), answer_from(data.pop("answer")))
    return Taken(step, **data)


def _given(record: Any) -> dict[str, Any]:
    """A named tuple's fields by name, without those at their defaults."""
    defaults = record._field_defaults
    return {key: value for key, value in record._asdict().items() if value != defaults.get(key, ...)}


def _frozen(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}
