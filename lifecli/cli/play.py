"""`lifecli play` and `lifecli resume`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.options import FILE, NewGame, TableOptions, chosen_edition, new_game_options, table_options
from lifecli.errors import LifeError

if TYPE_CHECKING:
    from lifecli.saves.autosave import Autosave
    from lifecli.scenario.runner import Run
    from lifecli.ui.json_lines import JsonGame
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
def play(new: NewGame, table: TableOptions, record: Path | None, as_json: bool, bare: bool = False) -> None:
    """Play a game at this terminal.

    Each player is a name, or cpu, cpu:NAME or cpu:NAME:LEVEL for a computer (random, steady or expert).
    A player of your own is cpu:NAME:FILE.py:FUNCTION. With no players, it asks who is playing.

    \b
    Examples:
      lifecli play Ann Bob cpu:Cy
      lifecli play --edition modern Ann cpu:Bob:expert
    """
    from lifecli.cli import starting

    game, variant, piped = _game(table, as_json), new.variant or "", as_json or _piped()
    if new.players or new.scenario:
        session = starting.session_for(new)
    else:
        from lifecli.cli import setup
        from lifecli.cli.setup_online import Online
        from lifecli.saves.last_table import TableSetup
        from lifecli.ui.local_game import LocalGame

        given = TableSetup(
            edition=new.edition or "",
            variant=variant,
            house_rules=new.house_rules,
            pace=table.pace or "",
            real_wheel=new.real_wheel,
            open_hands=new.open_hands,
        )
        # A mistake in the options is reported before any question.
        chosen_edition(new.edition, new.variant, new.house_rules)
        if not isinstance(game, LocalGame):
            raise LifeError("with --json, name the players, as in `lifecli play --json Ann cpu:Cy`")
        online = Online()
        try:
            chosen = setup.complete(game.device, given, online if bare else None, piped)
        except (EOFError, KeyboardInterrupt):
            return
        if online.network:
            online.host(chosen)
            return
        if not isinstance(chosen, TableSetup):
            starting.set_pace(chosen.session, TableOptions(), piped)
            _play_series(game, chosen, record, resumed=True)
            return
        session = starting.session_of(chosen, new.seed)
        table, variant = table._replace(pace=chosen.pace, fast=table.fast or chosen.fast), chosen.variant
    starting.set_pace(session, table, piped)
    if not piped:
        starting.give_standing_orders(session)
    _play_series(game, starting.keep(session, new.save, new.no_save), record, variant=variant)


@click.command()
@click.argument("file", type=FILE, required=False)
@click.argument("players", nargs=-1, metavar="[cpu:NAME:LEVEL]...")
@_record_option
@_json_option
@table_options
def resume(
    file: Path | None, players: tuple[str, ...], table: TableOptions, record: Path | None, as_json: bool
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

    game = _game(table, as_json)
    autosave = starting.reopen(*file_and_players([] if file is None else [str(file), *players]))
    starting.set_pace(autosave.session, table, as_json or _piped())
    _play_series(game, autosave, record, resumed=True)


def take_over(run: "Run") -> None:
    """Play on from where a scenario's run stands."""
    from lifecli.cli import starting

    session = starting.session_after(run)
    starting.set_pace(session, TableOptions(), _piped())
    _play_series(_game(TableOptions(), as_json=False), starting.keep(session, None, no_save=False), None)


def _game(table: TableOptions, as_json: bool) -> "LocalGame | JsonGame":
    if as_json:
        from lifecli.ui.json_lines import JsonGame

        game = JsonGame(sys.stdout)
        # Whatever else prints must not break the stream.
        click.get_current_context().with_resource(redirect_stdout(sys.stderr))
        return game
    from lifecli.cli.starting import preferences_for
    from lifecli.ui.local_game import LocalGame
    from lifecli.ui.terminal.device import Device

    return LocalGame(Device.own(table.plain), preferences_for(table))


def _piped() -> bool:
    from lifecli.ui.terminal.stdio import is_terminal

    return not is_terminal(sys.stdin)


def _play_series(
    game: "LocalGame | JsonGame",
    autosave: "Autosave",
    record: Path | None,
    resumed: bool = False,
    variant: str = "",
) -> None:
    """Play a game and its rematches, and remember the table for the next bare `lifecli`."""
    from lifecli.cli.recording import playing
    from lifecli.cli.starting import rematch_of

    def remember() -> None:
        if autosave.path and not _piped():
            from lifecli.cli import remembering

            remembering.remember(autosave.session, variant)

    # A signal ends a `playing` block quietly, and then there is no rematch.
    again = False
    with playing(autosave, record):
        remember()
        again = game.play(autosave, resumed)
    while again:
        again = False
        with playing(autosave := rematch_of(autosave)):
            again = game.play(autosave)
    # Again, since the pace may have been changed.
    remember()
