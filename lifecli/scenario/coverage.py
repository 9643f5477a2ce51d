"""Which spaces and rule outcomes some scenarios never reach."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.scenario.loading import Ruleset
from lifecli.scenario.runner import Run


class Reach(NamedTuple):
    """How many spaces or outcomes there are, and which of them no scenario reached."""

    total: int
    unreached: list[str]


Coverage = dict[str, dict[str, Reach]]
"""For each edition that was played, its "spaces" and its "outcomes"."""


class Reached(NamedTuple):
    """The spaces and outcomes that some scenarios reach, all of which name one game."""

    named: Ruleset
    spaces: set[str]
    outcomes: set[str]


def reached_by(run: Run) -> Reached:
    """A scenario's own edits are part of its set-up, and no board to be covered."""
    events = run.events
    return Reached(run.scenario.named, {event.space for event in events}, {event.kind for event in events})


def measure(reached: Iterable[Reached], also: Sequence[Edition[Any]] = ()) -> Coverage:
    """What some scenarios reach, of the boards that they name and those of `also`."""
    spaces: dict[str, set[str]] = {}
    outcomes: dict[str, set[str]] = {}
    games = list(also)
    for each in reached:
        games.append(game := each.named.edition)
        spaces.setdefault(game.name, set()).update(each.spaces)
        outcomes.setdefault(game.name, set()).update(each.outcomes)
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
