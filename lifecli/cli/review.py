"""`lifecli review`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.options import FILE, plain_option
from lifecli.cli.progress import Progress
from lifecli.errors import FileError, LifeError, Refused
from lifecli.ui.terminal.escapes import dumb_terminal

if TYPE_CHECKING:
    from lifecli.session.session import Session


@click.command()
@click.argument("file", type=FILE, required=False)
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON, for programs.")
@plain_option
def review(file: Path | None, as_json: bool, plain: bool) -> None:
    """Say who was lucky and who played well.

    It reviews the latest finished game, or FILE: a finished save, a number from `lifecli games`, or a
    scenario of a whole game.

    \b
    Example:
      lifecli review evening.toml
    """
    from lifecli.cli.starting import latest_game
    from lifecli.saves import folder
    from lifecli.session.review import review_of
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text.review import ReviewText
    from lifecli.ui.text.story import Narrator

    if (path := folder.locate(file) if file else latest_game(finished=True)) is None:
        raise LifeError(f"there is no finished game in {folder.home()}; only a finished one can be reviewed")
    session = _session_in(path)
    if not session.finished:
        raise FileError(path, "this game is not finished, and a review would show its secrets")
    match, turns = session.match, len(session.match.past) - 1
    only_appends = plain or dumb_terminal()
    if only_appends and sys.stderr.isatty():
        click.echo("Reviewing the game.", err=True)
    try:
        with Progress(wanted=not only_appends) as progress:
            found = review_of(match.turns, lambda turn: progress.show(f"Reviewing turn {turn} of {turns}"))
    except Refused as refusal:
        raise FileError(path, f"cannot be reviewed: {refusal}") from None
    output = Output.detect(plain or as_json or not sys.stdout.isatty())
    text = ReviewText(found, session.ending, Narrator(match.edition, output.width, output.plain))
    if as_json:
        click.echo(json.dumps(text.as_data(), indent=2))
    else:
        output.show(text.lines(output.height - 1, paged=False))


def _session_in(path: Path) -> "Session":
    from lifecli.cli.from_scenario import played
    from lifecli.cli.starting import session_after
    from lifecli.files.guard import is_readable_save
    from lifecli.saves.format import load

    return load(path).session if is_readable_save(path) else session_after(played(path, None))
