"""What is to be found: rule outcomes and spaces, all in one turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.road import LANDINGS
from lifecli.errors import Malformed
from lifecli.scenario.event_patterns import EventPattern, matches
from lifecli.words import fold, pick, unknown

SPACE_PREFIX = "space:"

Part = tuple[int, ...]
"""Some of a goal, as indexes into what it wants."""


class Goal(NamedTuple):
    """The events that one turn must hold."""

    wanted: tuple[EventPattern, ...]
    """One that is given twice must happen twice."""
    spaces: tuple[str, ...] = ()
    """Where a car should come to rest, if it can, and not merely pass."""
    kept: tuple[EventPattern, ...] = ()
    """These must happen too, but are not what the scenario is about."""

    def places(self, events: Sequence[Event]) -> list[int | None]:
        """For each of `wanted`, the index of the event that meets it."""
        places: list[int | None] = []
        for index, pattern in enumerate(self.wanted):
            found = [place for place, event in enumerate(events) if matches(pattern, event)]
            if "kind" not in pattern:
                found.sort(key=lambda place: events[place].kind not in LANDINGS)
            repeat = self.wanted[:index].count(pattern)
            places.append(found[repeat] if repeat < len(found) else None)
        return places

    def part_met(self, events: Sequence[Event]) -> Part:
        return tuple(index for index, place in enumerate(self.places(events)) if place is not None)

    def is_met(self, events: Sequence[Event]) -> bool:
        kept = all(any(matches(pattern, event) for event in events) for pattern in self.kept)
        return kept and None not in self.places(events)

    def shortfall(self, edition: Edition[Any], events: Sequence[Event]) -> int:
        """0 if a car rests on each of `spaces` and the space acts; more, the less of that is so."""
        return sum(_shortfall(edition, space, events) for space in self.spaces)


def _shortfall(edition: Edition[Any], space: str, events: Sequence[Event]) -> int:
    for place, event in enumerate(events):
        if event.space == space and event.kind in LANDINGS:
            return any(
                edition.tellings[e.kind].record.startswith("no effect") for e in events[place + 1 : place + 2]
            )
    return 2 if any(event.space == space for event in events) else 3


def knows(edition: Edition[Any], word: str) -> bool:
    name = fold(word)
    return name in edition.tellings or name.removeprefix(SPACE_PREFIX) in edition.board.spaces


def read_goal(edition: Edition[Any], words: Sequence[str]) -> Goal:
    """A word that names both an outcome and a space is the outcome, if possible on that space."""
    wanted: list[EventPattern] = []
    spaces = []
    for word in words:
        name = fold(word)
        if name.startswith(SPACE_PREFIX):
            name = pick("space", name.removeprefix(SPACE_PREFIX), edition.board.spaces)
            wanted.append({"space": name})
        elif knows(edition, name):
            wanted.append({"kind" if name in edition.tellings else "space": name})
        else:
            raise Malformed(unknown("outcome or space", word, [*edition.tellings, *edition.board.spaces]))
        if name in edition.board.spaces:
            spaces.append(name)
    return Goal(tuple(wanted), tuple(spaces))
