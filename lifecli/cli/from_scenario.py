"""`--from SCENARIO`, for every command that takes it."""

from pathlib import Path

import click

from lifecli.errors import FileError
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from lifecli.words import printable


class ScenarioFailed(click.ClickException):
    """The scenario that a command starts from does not hold."""

    exit_code = 1


def played(path: Path, edition: str | None) -> Run:
    """The scenario's turns, which must hold, and be of the `edition` if one is given."""
    run = Run(load_scenario(path))
    if edition not in (None, run.scenario.edition.name):
        raise FileError(path, f"this is a {run.scenario.edition.name} game, not {edition}")
    if failure := run.finish().failure:
        line, message = failure.problems[0]
        raise ScenarioFailed(printable(f"{path}:{line}: turn {failure.turn} fails: {message}"))
    return run
