"""`lifecli host`."""

import warnings
from contextlib import closing
from pathlib import Path

import click

from lifecli.cli.options import FILE, NewGame, TableOptions, new_game_options, table_options
from lifecli.errors import LifeError


@click.command()
@new_game_options
@click.option("--resume", is_flag=True, help="Continue the game in the file named, or the latest.")
@click.option("--as", "seat", metavar="NAME", help="Play this seat at this terminal.")
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help="Listen on this port; 0 picks a free one.  [default: the game's last, or 1960]",
)
@click.option("--bind", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="Listen here.")
@click.option("--invites", type=FILE, help="Also write the port and the seat codes here, as JSON.")
@table_options
def host(
    new: NewGame,
    table: TableOptions,
    resume: bool,
    seat: str | None,
    port: int | None,
    bind: str,
    invites: Path | None,
) -> None:
    """Host a game that friends join with ssh.

    Players are named as for `lifecli play`. Each person gets an ssh command and a seat code.
    Only this machine can connect, unless --bind says otherwise.

    \b
    Examples:
      lifecli host Ann Bob cpu:Cy --as Ann --bind 0.0.0.0
      lifecli host --resume evening.toml
    """
    _load_asyncssh()
    from lifecli.cli import starting
    from lifecli.cli.seating import file_and_players
    from lifecli.online.hosting import Hosting
    from lifecli.ui.terminal.device import Device

    if resume:
        files = [word for word in new.players if not word.lower().startswith("cpu:")]
        if len(files) > 1 or new != NewGame(new.players):
            raise click.UsageError(
                "--resume takes one file at most, and no players or options for a new game"
            )
        autosave = starting.reopen(*file_and_players(new.players))
    elif new.players or new.scenario:
        autosave = starting.keep(starting.session_for(new), new.save, new.no_save)
    else:
        raise click.UsageError("name the players, as in `lifecli host Ann Bob cpu:Cy`, or give --resume")
    with closing(autosave):
        starting.set_pace(autosave.session, table, piped=False)
        device = Device.own(table.plain, alone=False)
        Hosting(device, starting.preferences_for(table), autosave, seat, resume).run(bind, port, invites)


def _load_asyncssh() -> None:
    try:
        with warnings.catch_warnings():
            # It mentions old ciphers that are none of a player's concern.
            warnings.simplefilter("ignore")
            import asyncssh  # noqa: F401
    except ImportError:
        raise LifeError(
            "hosting needs asyncssh, which comes with the extra `online`. "
            "In lifecli's source folder, run: pip install '.[online]'"
        ) from None
