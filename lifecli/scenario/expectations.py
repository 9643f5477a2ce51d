"""Reads a position by the keys of `expect`, and compares it with what a turn expects."""

import json
from collections.abc import Iterator
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.state import State


def found(edition: Edition[Any], state: State[Any], who: str, key: str) -> Any:
    """The value of `expect.WHO.KEY` in a position."""
    if who == "game":
        return {
            "over": state.over,
            "winners": list(state.winners),
            "next": "" if state.over else state.players[state.mover].name,
            "deck": list(state.decks["share"]),
            **edition.game_facts(state),
        }[key]
    if key == "worth":
        return edition.worth(state, state.player(who))
    value = state.value_of(state.player(who), key)
    return list(value) if isinstance(value, list | tuple) else value


def unmet(
    edition: Edition[Any], state: State[Any], expect: dict[str, dict[str, Any]]
) -> Iterator[tuple[str, str, str]]:
    """For each expectation that fails: whose it is, its key and a message."""
    for who, keys in expect.items():
        for key, wanted in keys.items():
            value = found(edition, state, who, key)
            any_order = isinstance(value, list) and key != "deck"
            if sorted(value) != sorted(wanted) if any_order else value != wanted:
                yield who, key, f"expect.{who}.{key}: expected {as_toml(wanted)}, found {as_toml(value)}"


def as_toml(value: object) -> str:
    """A value as a person would write it in a scenario."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(as_toml, value))}]"
    return f"{value:_}" if type(value) is int else json.dumps(value, ensure_ascii=False)
