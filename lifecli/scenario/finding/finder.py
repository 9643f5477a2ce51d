"""Finds a small example of a goal by searching."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.scenario.finding.goal import Goal, Part
from lifecli.scenario.finding.judging import Judge
from lifecli.scenario.finding.search import Search
from lifecli.scenario.finding.shrinking import Shrinker
from lifecli.scenario.finding.trial import Trial, replay

_TRIES_AFTER_THE_FIRST = 600
_STORIES_SHRUNK = 6


class NotFound(Exception):
    """A search that gave up. `met` is each part of the goal that some turn did meet."""

    def __init__(self, met: set[Part]) -> None:
        self.met = met


def find(edition: Edition[Any], goal: Goal, seed: int, tries: int, report: Callable[[int], None]) -> Trial:
    """A small example of a goal, or NotFound after so many `tries`. `report` is told their count."""
    search, judge = Search(edition, goal, seed), Judge(edition, goal)
    trials = search.trials()
    for tried, first in enumerate(islice(trials, tries), 1):
        if first:
            break
        report(tried)
    else:
        raise NotFound(search.met)
    # Shrinking seldom turns one story into another, so it starts from the shortest few.
    found = [first, *filter(None, islice(trials, _TRIES_AFTER_THE_FIRST))]
    found.sort(key=lambda trial: (judge.size(trial)[:4], len(trial.example.exact_decks), len(trial.events)))
    stories: dict[tuple[str, ...], Trial] = {}
    for trial in found:
        stories.setdefault(tuple(event.kind for event in trial.events), trial)
    shrinkers = [Shrinker(judge, trial).shrink() for trial in islice(stories.values(), _STORIES_SHRUNK)]
    best = min(shrinkers, key=lambda shrinker: shrinker.size).shrink_anywhere()
    renamed = replay(edition, best.example.renamed())
    assert renamed is not None
    return renamed
