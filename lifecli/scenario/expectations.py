"""Reads a position by the keys of `expect`, and compares it with what a turn expects."""

from collections.abc import Iterator, Sequence
from typing import Any

from lifecli.engine.events import Event
from lifecli.engine.state import State
from lifecli.errors import Where
from lifecli.files.values import as_toml
from lifecli.scenario.event_patterns import EventPattern, matches, shortest
from lifecli.words import listed

EVENT_KEYS = ("events", "no_events")
_MOST_SHOWN = 4


def actual(state: State[Any], who: str, key: str) -> Any:
    """The value of `expect.WHO.KEY` in a position."""
    if who == "game":
        return {
            "over": state.over,
            "winners": list(state.winners),
            "next": "" if state.over else state.players[state.mover].name,
            "deck": list(state.decks["share"]),
            **state.edition.game_facts(state),
        }[key]
    if key == "worth":
        return state.edition.worth(state, state.player(who))
    value = state.value_of(state.player(who), key)
    return list(value) if isinstance(value, list | tuple) else value


def wrong_values(
    before: State[Any], after: State[Any], expect: dict[str, dict[str, Any]]
) -> Iterator[tuple[str, str, Any, Any]]:
    """For each expected value that a turn does not give: whose it is, its key, itself, and what was found."""
    for who, keys in expect.items():
        for key, wanted in keys.items():
            if key not in EVENT_KEYS and not _holds(key, wanted, value := _found(before, after, who, key)):
                yield who, key, wanted, value


def unmet(
    before: State[Any],
    after: State[Any],
    events: Sequence[Event],
    expect: dict[str, dict[str, Any]],
) -> Iterator[tuple[Where, str]]:
    """For each expectation of a turn that fails: its place in the turn's table, and a message."""
    for who, keys in expect.items():
        for key, wanted in keys.items():
            if key in EVENT_KEYS:
                for index, fault in (_missing if key == "events" else _unwanted)(wanted, events):
                    yield ("expect", who, key, index), f"expect.{who}.{key}: {fault}"
            elif not _holds(key, wanted, value := _found(before, after, who, key)):
                message = f"expect.{who}.{key}: expected {as_toml(wanted)}, found {as_toml(value)}"
                yield ("expect", who, key), message


def _found(before: State[Any], after: State[Any], who: str, key: str) -> Any:
    return after.player(who).cash - before.player(who).cash if key == "gain" else actual(after, who, key)


def _holds(key: str, wanted: Any, value: Any) -> bool:
    any_order = isinstance(value, list) and key != "deck"
    return bool(sorted(value) == sorted(wanted) if any_order else value == wanted)


def _missing(patterns: Sequence[EventPattern], events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    start, previous = 0, ""
    for index, pattern in enumerate(patterns):
        name = as_toml(shortest(pattern))
        places = [place for place, event in enumerate(events) if matches(pattern, event)]
        if later := [place for place in places if place >= start]:
            start, previous = later[0] + 1, name
        elif places:
            yield index, f"{name} happened, but not {'again' if name == previous else f'after {previous}'}"
        else:
            yield index, f"{name} did not happen; {_nearest(pattern, events)}"


def _nearest(pattern: EventPattern, events: Sequence[Event]) -> str:
    """What happened instead, written so that it can be pasted."""
    alike = [{key: getattr(e, key) for key in pattern} for e in events if e.kind == pattern.get("kind")]
    if alike:
        return f"found {listed(map(as_toml, alike[:_MOST_SHOWN]))}"
    return f"the turn's outcomes were {as_toml(list(dict.fromkeys(event.kind for event in events)))}"


def _unwanted(patterns: Sequence[EventPattern], events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    for index, pattern in enumerate(patterns):
        if event := next((event for event in events if matches(pattern, event)), None):
            to = f" to {event.player}" if event.player and "player" not in pattern else ""
            yield index, f"{as_toml(shortest(pattern))} happened{to}"
