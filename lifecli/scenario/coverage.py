"""Which spaces and rule outcomes some scenarios never reach."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.scenario.runner import Run


class Reach(NamedTuple):
    """How many spaces or outcomes there are, and which of them no scenario reached."""

    total: int
    unreached: list[str]


Coverage = dict[str, dict[str, Reach]]
"""For each edition that was played, its "spaces" and its "outcomes"."""


def measure(runs: Iterable[Run], also: Sequence[Edition[Any]] = ()) -> Coverage:
    """What some runs reach, of the boards that their scenarios name and those of `also`.

    A scenario's own edits are part of its set-up, and no board to be covered.
    """
    spaces: dict[str, set[str]] = {}
    outcomes: dict[str, set[str]] = {}
    games = list(also)
    for run in runs:
        name, events = run.scenario.edition.name, run.events
        games.append(run.scenario.named.edition)
        spaces.setdefault(name, set()).update(event.space for event in events)
        outcomes.setdefault(name, set()).update(event.kind for event in events)
    return {
        edition.name: {
            "spaces": _reach(_spaces_of(edition, games), spaces[edition.name]),
            "outcomes": _reach(list(edition.tellings), outcomes[edition.name]),
        }
        for edition in map(editions.edition_named, sorted(spaces))
    }


def _spaces_of(printed: Edition[Any], games: Sequence[Edition[Any]]) -> list[str]:
    """The spaces of an edition's games. Those of the printed board come first, in its order."""
    played = dict.fromkeys(
        space for game in games if game.name == printed.name for space in game.board.spaces
    )
    return [space for space in dict.fromkeys([*printed.board.spaces, *played]) if space in played]


def _reach(everything: list[str], reached: set[str]) -> Reach:
    return Reach(len(everything), [each for each in everything if each not in reached])


def gaps(coverage: Coverage) -> int:
    return sum(len(reach.unreached) for reaches in coverage.values() for reach in reaches.values())
