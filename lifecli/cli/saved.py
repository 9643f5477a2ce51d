"""`lifecli games`, `lifecli records`, `lifecli replay` and `lifecli export`."""

import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.options import FILE, no_expect_option, plain_option
from lifecli.editions import NAMES
from lifecli.errors import FileError, LifeError
from lifecli.words import fold, listed, narrow_digits, plural, printable

if TYPE_CHECKING:
    from lifecli.saves.folder import SavedGame
    from lifecli.session.session import Session


@click.command()
def games() -> None:
    """List the saved games, latest first, with their winners.

    \b
    Example:
      lifecli games
    """
    from lifecli.saves import folder
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text.styled import bold, dim, line

    found, output = folder.saved_games(), Output.detect()
    if not found:
        click.echo(printable(f"There are no saved games in {folder.home()}."))
    for number, game in enumerate(found, 1):
        title, *details = _summary(game)
        if sys.stdout.isatty():
            label = f"{number:<{len(str(len(found)))}}  "
            indent = " " * len(label)
            output.show([line(bold(label), title), *(line(indent, detail) for detail in details)])
            # Not wrapped, so that it can be copied.
            output.write(output.painted(line(indent, dim(str(game.path)))) + "\n")
        else:
            summary = f"{title}: {'; '.join(details)}" if details else title
            click.echo(f"{printable(summary)}\n  {printable(str(game.path))}")
    if found and sys.stdout.isatty():
        output.show(
            [line(dim("resume, replay, review and export take a game's number, as in: lifecli replay 1"))]
        )


def _summary(game: "SavedGame") -> list[str]:
    """When and what it was, who played, and who won."""
    from lifecli.saves.records import read_outcome
    from lifecli.ui.text.records import who_won

    path, heading = game
    try:
        if isinstance(heading, FileError):
            raise heading
        result = [who_won(read_outcome(path, heading))] if heading.finished else []
    except FileError as error:
        return [f"Unreadable: {error.reason}"]
    progress = f"finished in turn {heading.turn}" if heading.finished else f"turn {heading.turn}"
    players = listed(seat.name for seat in heading.seats)
    return [f"{heading.saved:%Y-%m-%d %H:%M}  {heading.rules}, {progress}", players, *result]


@click.command()
@click.option("--edition", type=click.Choice(NAMES, case_sensitive=False), help="Count only its games.")
@plain_option
def records(edition: str | None, plain: bool) -> None:
    """Give each name's games, wins and best worth. They come from the finished games that are saved.

    \b
    Example:
      lifecli records
    """
    from lifecli.saves import folder
    from lifecli.saves.records import finished_games, records_of
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text.records import records_table

    unreadable: list[FileError] = []
    found = [
        game for game in finished_games(unreadable=unreadable) if edition in (None, game.heading.edition)
    ]
    for error in unreadable:
        click.echo(f"Passing over {printable(str(error))}", err=True)
    if found:
        output = Output.detect(plain)
        output.show(records_table(records_of(found), output.width, plain))
    else:
        click.echo(
            printable(f"There are no finished {edition + ' ' if edition else ''}games in {folder.home()}.")
        )


@click.command()
@click.argument("file", type=FILE, required=False)
@click.option("--step", is_flag=True, help="Wait for Enter after each turn.")
@click.option("--watch", is_flag=True, help="Play it on the live table.")
@click.option("--no-animation", is_flag=True, help="With --watch, show each turn's result at once.")
@plain_option
def replay(file: Path | None, step: bool, watch: bool, no_animation: bool, plain: bool) -> None:
    """Retell the latest saved game, or the one in FILE. Only a finished game shows its secrets.

    FILE may also be a number from `lifecli games`.

    \b
    Example:
      lifecli replay evening.toml --watch
    """
    from lifecli.engine.events import public
    from lifecli.saves.format import RESTARTED, load
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.terminal.stdio import read_line
    from lifecli.ui.text import status
    from lifecli.ui.text.finale import finale
    from lifecli.ui.text.story import Narrator
    from lifecli.ui.text.styled import bold, line

    _, session, restarted = load(_save_meant(file))
    if watch:
        _watch(session, plain, animate=not no_animation, paused=step)
        return
    match = session.match
    output = Output.detect(plain or not sys.stdout.isatty())
    narrator = Narrator(match.edition, output.width, output.plain, session.seats)
    start, over = match.turns[0].before, session.finished
    names = [player.name for player in start.players]
    output.show([line(bold(f"A {match.edition.name} game of {listed(names)}."))])
    for name in names if over else ():
        output.show([line(f"{name} is dealt {status.cards_in(start.view(name))}.")])
    # Ctrl-C is one way to stop stepping.
    with suppress(EOFError, KeyboardInterrupt) if step else nullcontext():
        for number, turn in enumerate(match.turns):
            if step and number > 1 and turn.events:
                typed = read_line(output, "Enter: next turn · q or 0: stop › ")
                if narrow_digits(fold(typed)) in ("q", "quit", "0"):
                    return
            output.show(narrator.story(turn.events if over else public(turn.events)))
        unfinished = [[], line("The game is not finished.")]
        output.show(finale(narrator, match, session.ending) if over else unfinished)
        output.show([line(RESTARTED)] if restarted else [])


def _watch(session: "Session", plain: bool, animate: bool, paused: bool) -> None:
    from lifecli.ui.front_end import holds_table
    from lifecli.ui.table.replay import Replay
    from lifecli.ui.terminal.device import Device

    device = Device.own(plain)
    if not holds_table(device.output):
        raise click.UsageError("--watch needs a terminal of 40 by 16 or more, and no --plain")
    with suppress(EOFError):
        device.run(Replay(session, device, animate, paused).play())


@click.command()
@click.argument("save", type=FILE)
@click.option("-o", "--output", type=FILE, help="Write here, not to standard output.")
@click.option(
    "--turns", metavar="FIRST-LAST", help="Only these turns, set up as they stood before the first."
)
@no_expect_option
def export(save: Path, output: Path | None, turns: str | None, no_expect: bool) -> None:
    """Write a saved game's completed turns as a scenario. SAVE is a file, or a number from `lifecli games`.

    \b
    Example:
      lifecli export evening.toml --turns 40-42 -o that-revenge.toml
    """
    from lifecli.saves.format import load

    export_session(load(_save_meant(save)).session, turns, output, not no_expect)


def _save_meant(file: Path | None) -> Path:
    from lifecli.saves import folder

    if file:
        return folder.locate(file)
    for game in folder.saved_games():
        return game.path
    raise LifeError(f"there are no saved games in {folder.home()}; `lifecli play` starts one")


def export_session(session: "Session", turns: str | None, path: Path | None, expect: bool = True) -> None:
    from lifecli.saves import exporting

    match = session.match
    numbers = exporting.read_turns(turns, match)
    text = exporting.scenario_text(match, numbers, expect)
    if path:
        # First, since the terminal that would hear of it may have been closed.
        exporting.write_scenario(path, text, session)
    if not session.finished:
        click.echo(f"Warning: {exporting.SPOILER}", err=True)
    if not exporting.passes(text):
        click.echo("Warning: these turns were played under other rules, so the scenario will fail.", err=True)
    if path is None:
        click.echo(text.encode(), nl=False)
    else:
        click.echo(printable(f"Wrote {plural(len(numbers), 'turn')} to {path}."), err=True)
