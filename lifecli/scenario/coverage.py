"""Which spaces and rule outcomes some scenarios never reach."""

from collections.abc import Iterable
from typing import NamedTuple

from lifecli import editions
from lifecli.scenario.runner import Run


class Tally(NamedTuple):
    total: int
    unreached: list[str]


Coverage = dict[str, dict[str, Tally]]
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
            "spaces": _tally(list(edition.board.spaces), spaces[edition.name]),
            "outcomes": _tally(list(edition.tellings), outcomes[edition.name]),
        }
        for edition in map(editions.edition_named, sorted(spaces))
    }


def _tally(everything: list[str], reached: set[str]) -> Tally:
    return Tally(len(everything), [each for each in everything if each not in reached])


def gaps(coverage: Coverage) -> int:
    return sum(len(tally.unreached) for tallies in coverage.values() for tally in tallies.values())
