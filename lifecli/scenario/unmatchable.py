"""Finds the event patterns that no event can match. In `no_events`, such a pattern would always pass."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from string import Formatter
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Telling
from lifecli.engine.tellings import Told
from lifecli.errors import Where
from lifecli.files.values import as_toml
from lifecli.scenario.event_patterns import EventPattern, shortest
from lifecli.scenario.turns import ScenarioTurn
from lifecli.words import listed

_FIELD_BEHIND = {
    "asset": "what",
    "purpose": "what",
    "notes": "number",
    "children": "number",
    "spaces": "number",
}
"""The words of a template that stand for a field."""
_MOST_LISTED = 8


def unmatchable(edition: Edition[Any], turns: Sequence[ScenarioTurn]) -> Iterator[tuple[Where, str]]:
    """For each such pattern, its place in the file and a warning."""
    checker = PatternChecker(edition)
    for number, turn in enumerate(turns, 1):
        for key in ("events", "no_events"):
            for index, pattern in enumerate(turn.expect.get("game", {}).get(key, ())):
                if fault := checker.fault(pattern):
                    where = (*turn.section.where, "expect", "game", key, index)
                    yield where, f"turn {number}: {as_toml(shortest(pattern))} can never match: {fault}"


def fields_of(telling: Telling) -> set[str]:
    """The fields that one kind of event fills in."""
    words = {word for _, word, _, _ in Formatter().parse(telling.record + telling.story) if word}
    fields = {"kind", *telling.unsaid, *(_FIELD_BEHIND.get(word, word) for word in words)}
    if telling.sign:
        fields.add("gain")
    return fields if telling.kind == "no-winner" else fields | {"player"}


class PatternChecker:
    """Knows what the events of one game can hold."""

    def __init__(self, edition: Edition[Any]) -> None:
        self.edition = edition

    @cached_property
    def _values(self) -> dict[tuple[str, str], Iterable[object]]:
        return self.edition.event_values()

    def fault(self, pattern: EventPattern) -> str:
        """Why no event can match, and what to write instead; empty if one can."""
        if pattern.get("player") and pattern["player"] == pattern.get("other"):
            return "`other` is never the same as `player`; name the other player, or leave it out"
        if pattern.get("gain") and pattern.get("amount", size := abs(int(pattern["gain"]))) != size:
            return "`amount` is always `gain` without its sign; give just one of them"
        if "kind" in pattern:
            return self._fault_as(self.edition.tellings[str(pattern["kind"])], pattern)
        if all(self._fault_as(telling, pattern) for telling in self.edition.tellings.values()):
            if len(pattern) == 1:
                return "no event has that value; add the `kind` that you mean, to be told what it can have"
            return "no one event has all of that; add its `kind`, or write a pattern for each key"
        return ""

    def _fault_as(self, telling: Telling, pattern: EventPattern) -> str:
        kind, fields = telling.kind, fields_of(telling)
        for key, value in pattern.items():
            if key not in fields:
                if value:
                    return f'"{kind}" has no `{key}`; {self._instead(key, fields, pattern)}'
            elif (kind, key) in self._values:
                if value not in self._values[kind, key]:
                    return f'"{kind}" never has {key} = {as_toml(value)}; {self._choices(kind, key, pattern)}'
            elif not value and (key != "amount" or telling.sign):
                return f'"{kind}" never has an empty or zero `{key}`; give its value, or leave it out'
            elif key == "gain" and int(value) * telling.sign < 0:
                word = "gain" if telling.sign > 0 else "payment"
                return f'"{kind}" is a {word} for `player`; write gain = {-int(value):_}'
        return ""

    def _instead(self, key: str, fields: set[str], pattern: EventPattern) -> str:
        if key == "space" and (arrival := self._arrival(pattern)):
            return f"leave it out, or test the space with {arrival}"
        if key == "gain" and "amount" in fields:
            return "no money moves in it, so write `amount`"
        if others := sorted(fields - {"kind"}):
            return f"leave it out, or use {listed([f'`{each}`' for each in others], 'or')}"
        return "leave it out"

    def _choices(self, kind: str, key: str, pattern: EventPattern) -> str:
        if key == "space" and (arrival := self._arrival(pattern)):
            return f"write {arrival}"
        if isinstance(values := self._values[kind, key], range):
            return f"write a number from {values[0]} to {values[-1]}"
        choices = list(islice(values, _MOST_LISTED + 1))
        if len(choices) > _MOST_LISTED:
            return f"write one such as {as_toml(choices[0])} or {as_toml(choices[-1])}"
        return f"write {listed(map(as_toml, choices), 'or')}" if choices else "leave it out"

    def _arrival(self, pattern: EventPattern) -> str:
        """The pattern for a car that comes to rest on a pattern's space; empty if none can."""
        for kind in (Told.STOP.kind, Told.LAND.kind):
            if pattern["space"] in self._values[kind, "space"]:
                return as_toml({"kind": kind, "space": pattern["space"]})
        return ""
