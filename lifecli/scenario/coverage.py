"""Which spaces and rule outcomes some scenarios never reach."""

from collections.abc import Iterable
from typing import NamedTuple

from lifecli import editions
from lifecli.scenario.runner import Run


class Reach(NamedTuple):
    """How many spaces or outcomes there are, and which of them no scenario reached."""

    total: int
    unreached: list[str]


Coverage = dict[str, dict[str, Reach]]
"""For each edition that was played, its "spaces" and its "outcomes"."""


def measure(runs: Iterable[Run]) -> Coverage:
    spaces: dict[str, set[str]] = {}
    outcomes: dict[str, set[str]] = {}
    for run in runs:
        name, events = run.scenario.edition.name, run.events
        spaces.setdefault(name, set()).update(event.space for event in events)
        outcomes.setdefault(name, set()).update(event.kind for event in events)
    return {
        edition.name: {
            "spaces": _reach(list(edition.board.spaces), spaces[edition.name]),
            "outcomes": _reach(list(edition.tellings), outcomes[edition.name]),
        }
        for edition in map(editions.edition_named, sorted(spaces))
    }


def _reach(everything: list[str], reached: set[str]) -> Reach:
    return Reach(len(everything), [each for each in everything if each not in reached])


def gaps(coverage: Coverage) -> int:
    return sum(len(reach.unreached) for reaches in coverage.values() for reach in reaches.values())
