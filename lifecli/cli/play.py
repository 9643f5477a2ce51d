"""`lifecli play` and `lifecli resume`."""

import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.options import FILE, chosen_edition, new_game_options, table_options

if TYPE_CHECKING:
    from lifecli.saves.autosave import Autosave
    from lifecli.scenario.runner import Run
    from lifecli.ui.local_game import LocalGame

_record_option = click.option("--record", type=FILE, help="On leaving, write the game here as a scenario.")
_json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object a line, for programs."
)


@click.command()
@new_game_options
@_record_option
@_json_option
@table_options
def play(
    players: tuple[str, ...],
    edition: str | None,
    variant: str | None,
    seed: int | None,
    house_rules: tuple[str, ...],
    scenario: Path | None,
    real_wheel: bool,
    save: Path | None,
    no_save: bool,
    record: Path | None,
    as_json: bool,
    pace: str | None,
    fast: bool | None,
    tips: bool | None,
    no_animation: bool,
    scroll: bool,
    plain: bool,
    bare: bool = False,
) -> None:
    """Play a game at this terminal.

    Each player is a name, or cpu, cpu:NAME or cpu:NAME:LEVEL for a computer (random, steady or expert).
    A player of your own is cpu:NAME:FILE.py:FUNCTION. With no players, it asks who is playing.

    \b
    Examples:
      lifecli play Ann Bob cpu:Cy
      lifecli play --edition modern Ann cpu:Bob:expert
    """
    from lifecli.cli import starting
    from lifecli.cli.seating import seats_named
    from lifecli.saves.last_table import TableSetup

    keyboard, piped = _keyboard(as_json, plain, no_animation, scroll), as_json or _piped()
    if scenario:
        changes_rules = variant is not None or bool(house_rules)
        session = starting.scenario_session(scenario, edition, players, seed, changes_rules, real_wheel)
        starting.set_pace(session, pace, fast, tips, piped)
        _sit_down(keyboard, starting.keep(session, save, no_save), record)
        return
    game = chosen_edition(edition, variant, house_rules)
    chosen = TableSetup(
        edition or "",
        seats_named(players),
        variant or "",
        house_rules,
        pace or "",
        False,
        real_wheel,
    )
    if not players:
        from lifecli.cli import setup

        try:
            answer = setup.complete(keyboard, chosen, bare, piped)
        except (EOFError, KeyboardInterrupt):
            return
        if not isinstance(answer, TableSetup):
            starting.set_pace(answer.session, None, None, None, piped)
            _sit_down(keyboard, answer, record, resumed=True)
            return
        chosen, game = answer, setup.game_of(answer)
    session = starting.new_session(game, chosen.seats, seed, chosen.real_wheel)
    starting.set_pace(session, chosen.pace, fast or chosen.fast, tips, piped)
    _sit_down(keyboard, starting.keep(session, save, no_save), record, variant=chosen.variant)


@click.command()
@click.argument("file", type=FILE, required=False)
@click.argument("players", nargs=-1, metavar="[cpu:NAME:LEVEL]...")
@_record_option
@_json_option
@table_options
def resume(
    file: Path | None,
    players: tuple[str, ...],
    record: Path | None,
    as_json: bool,
    pace: str | None,
    fast: bool | None,
    tips: bool | None,
    no_animation: bool,
    scroll: bool,
    plain: bool,
) -> None:
    """Continue the latest unfinished game, or the one in FILE.

    FILE may also be a number from `lifecli games`.
    cpu:NAME:LEVEL changes a computer's level. A player of your own must be named again in this way.

    \b
    Example:
      lifecli resume
    """
    from lifecli.cli import starting
    from lifecli.cli.seating import file_and_players

    keyboard = _keyboard(as_json, plain, no_animation, scroll)
    autosave = starting.reopen(*file_and_players([] if file is None else [str(file), *players]))
    starting.set_pace(autosave.session, pace, fast, tips, as_json or _piped())
    _sit_down(keyboard, autosave, record, resumed=True)


def take_over(run: "Run") -> None:
    """Play on from where a scenario's run stands."""
    from lifecli.cli import starting
    from lifecli.ui.local_game import LocalGame

    session = starting.session_after(run)
    starting.set_pace(session, None, None, None, _piped())
    _sit_down(LocalGame(), starting.keep(session, None, no_save=False), None)


def _keyboard(as_json: bool, plain: bool, no_animation: bool, scroll: bool) -> "LocalGame":
    if not as_json:
        from lifecli.ui.local_game import LocalGame

        return LocalGame(plain, not no_animation, scroll)
    from lifecli.ui.json_lines import JsonGame

    keyboard = JsonGame(sys.stdout)
    # Whatever else prints, such as a user's own player, must not break the stream.
    click.get_current_context().with_resource(redirect_stdout(sys.stderr))
    return keyboard


def _piped() -> bool:
    from lifecli.ui.terminal.stdio import is_terminal

    return not is_terminal(sys.stdin)


def _sit_down(
    keyboard: "LocalGame", autosave: "Autosave", record: Path | None, resumed: bool = False, variant: str = ""
) -> None:
    from lifecli.cli.recording import playing

    def remember() -> None:
        if autosave.path and not _piped():
            from lifecli.cli import setup

            setup.remember(autosave.session, variant)

    finished = False
    with playing(autosave, record):
        remember()
        finished = keyboard.play(autosave, resumed)
    while finished and (rematch := _rematch(keyboard, autosave)):
        finished = False
        with playing(autosave := rematch):
            finished = keyboard.play(autosave)
    # Again, since the pace may have been changed.
    remember()


def _rematch(keyboard: "LocalGame", autosave: "Autosave") -> "Autosave | None":
    from lifecli.engine.chance import fresh_seed
    from lifecli.session.match import Match
    from lifecli.session.pace import Pace
    from lifecli.session.session import Session
    from lifecli.ui.terminal.setup_wizard import ask_rematch

    old = autosave.session
    seats = [seat.for_rematch() for seat in old.seats.values()]
    with suppress(EOFError, KeyboardInterrupt):
        if keyboard.device and not all(seat.level for seat in seats) and ask_rematch(keyboard, autosave):
            match = Match.new(
                old.match.edition,
                list(old.seats),
                fresh_seed(),
                old.match.real_wheel,
            )
            session = Session(
                match, seats, Pace(old.pace.fast, name=old.pace.name, chosen=old.pace.chosen), tips=False
            )
            return autosave.for_rematch(session)
    return None
