"""`lifecli host`."""

import warnings
from contextlib import closing
from importlib import import_module
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.options import FILE, NewGame, TableOptions, new_game_options, table_options
from lifecli.errors import LifeError
from lifecli.words import fold

if TYPE_CHECKING:
    from lifecli.online.hosting import Network
    from lifecli.saves.autosave import Autosave
    from lifecli.session.seats import Seat
    from lifecli.ui.terminal.device import Device


@click.command()
@new_game_options
@click.option("--resume", is_flag=True, help="Continue the game in the file named, or the latest.")
@click.option(
    "--as", "seats", multiple=True, metavar="NAME", help="Play this seat at this terminal. Can be repeated."
)
@click.option(
    "--open",
    "open_seats",
    type=click.IntRange(0, 8),
    default=0,
    metavar="N",
    help="Add seats whose guests type their own names, in a lobby.",
)
@click.option(
    "--patience",
    type=click.IntRange(0, 86_400),
    metavar="SECONDS",
    help="After this wait, the others may let a computer play for somebody; 0 is never.  [default: 60]",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    metavar="N",
    help="Listen on this port; 0 picks a free one.  [default: the game's last, or 1960]",
)
@click.option("--bind", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="Listen here.")
@click.option(
    "--public", default="", metavar="HOST[:PORT]", help="Invite guests to this address, such as a tunnel's."
)
@click.option("--invites", type=FILE, help="Also write the port and the seat codes here, as JSON.")
@table_options
def host(
    new: NewGame,
    table: TableOptions,
    resume: bool,
    seats: tuple[str, ...],
    open_seats: int,
    patience: int | None,
    port: int | None,
    bind: str,
    public: str,
    invites: Path | None,
) -> None:
    """Host a game that friends join with ssh.

    Players are named as for `lifecli play`. Each person gets an ssh command and a seat code.
    Only this machine can connect, unless --bind says otherwise.

    \b
    Examples:
      lifecli host Ann --as Ann --open 3 --bind 0.0.0.0
      lifecli host Ann Bob cpu:Cy --as Ann
      lifecli host --resume evening.toml
    """
    load_extra()
    from lifecli.cli import starting
    from lifecli.online.address import read_public
    from lifecli.online.hosting import Network
    from lifecli.ui.terminal.device import Device

    if public:
        read_public(public)
    device = Device.own(table.plain, alone=False)
    autosave = _reopen(new, open_seats, device) if resume else _new_game(new, open_seats)
    if patience is not None:
        autosave.session.patience = patience
    starting.set_pace(autosave.session, table, piped=False)
    serve(device, table, autosave, seats, Network(bind, port, invites, public), resume)


def serve(
    device: "Device",
    table: TableOptions,
    autosave: "Autosave",
    seats: tuple[str, ...],
    network: "Network",
    resumed: bool = False,
) -> None:
    from lifecli.cli import starting
    from lifecli.online.hosting import Hosting

    if not (resumed or device.output.plain):
        starting.give_standing_orders(autosave.session)
    with closing(autosave):
        rematch = None if device.output.plain else starting.rematch_of
        Hosting(device, starting.preferences_for(table), autosave, seats, resumed, rematch).run(network)


def with_open_seats(seats: "list[Seat]", number: int) -> "list[Seat]":
    from lifecli.session.seats import Seat

    taken = {fold(seat.name) for seat in seats}
    names = (f"Guest {each}" for each in count(1) if f"guest {each}" not in taken)
    return [*seats, *(Seat(name, open=True) for name in islice(names, number))]


def _new_game(new: NewGame, open_seats: int) -> "Autosave":
    from lifecli.cli import starting
    from lifecli.cli.seating import seats_named

    if open_seats and new.scenario:
        raise click.UsageError("a scenario names all of its players, so --from takes no --open")
    if not (new.players or new.scenario or open_seats):
        raise click.UsageError(
            "name the players, as in `lifecli host Ann Bob cpu:Cy`, or give --open or --resume"
        )
    seats = with_open_seats(seats_named(new.players), open_seats) if open_seats else None
    return starting.keep(starting.session_for(new, seats), new.save, new.no_save)


def _reopen(new: NewGame, open_seats: int, device: "Device") -> "Autosave":
    from lifecli.cli import starting
    from lifecli.cli.seating import file_and_players

    files = [word for word in new.players if not word.lower().startswith("cpu:")]
    if len(files) > 1 or new != NewGame(new.players) or open_seats:
        raise click.UsageError("--resume takes one file at most, and no players or options for a new game")
    file, players = file_and_players(new.players)
    return starting.reopen(file or (None if device.output.plain else _cut_short()), players, hosting=True)


def _cut_short() -> Path | None:
    """The latest game, if it was hosted and its host was stopped at the standings."""
    from lifecli.online.address import last_port
    from lifecli.saves.folder import saved_games
    from lifecli.saves.heading import Heading

    for path, heading in saved_games()[:1]:
        if isinstance(heading, Heading) and heading.finished and last_port(heading.game):
            return path
    return None


def load_extra(module: str = "asyncssh") -> None:
    """Raises LifeError, which says how to get it, if the extra `online` is missing."""
    try:
        with warnings.catch_warnings():
            # It mentions old ciphers that are none of a player's concern.
            warnings.simplefilter("ignore")
            import_module("asyncssh")
            import_module(module)
    except ImportError as error:
        raise LifeError(
            f"hosting needs {error.name}, which comes with the extra `online`. "
            "In lifecli's source folder, run: pip install '.[online]'"
        ) from None
