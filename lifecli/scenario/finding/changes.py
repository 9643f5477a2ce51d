"""Shrinks the variant that an example was played under."""

from collections.abc import Sequence

from lifecli.errors import FileError
from lifecli.files.reader import parse_toml
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.trial import Trial
from lifecli.scenario.finding.writing import scenario_text
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.variants.writing import toml_lines


def changes_that_matter(goal: Goal, trial: Trial) -> list[str]:
    """The lines of its variant without which the scenario would fail, or tell another story."""

    def story(lines: Sequence[str]) -> object:
        try:
            run = Run(read_scenario(parse_toml(scenario_text(goal, trial, lines), "found"))).finish()
        except FileError:
            return None
        # The cash that a payment leaves is no part of the story.
        told = [event._replace(cash=0, other_cash=0) for event in run.events]
        return None if run.failure or run.warnings else told

    lines = list(toml_lines(trial.start.edition))
    wanted, size = lines and story(lines), len(lines)
    # Long stretches go first, since few lines matter and each try builds a board.
    while wanted and size:
        for start in reversed(range(0, len(lines), size)):
            if story(fewer := lines[:start] + lines[start + size :]) == wanted:
                lines = fewer
        size //= 2
    return lines
