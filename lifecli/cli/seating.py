"""The players that a command line names. Nothing else can put a user's own code in a seat."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.ai import DEFAULT_LEVEL
from lifecli.cli.options import TIME_LIMIT
from lifecli.errors import LifeError
from lifecli.session.seats import Seat, read_seats
from lifecli.session.session import Session
from lifecli.words import fold, pick, quoted

if TYPE_CHECKING:
    from lifecli.api.player_process import PlayerProcess


def seats_named(players: Sequence[str]) -> list[Seat]:
    return read_seats(players, _load)


def _load(text: str) -> "PlayerProcess":
    from lifecli.api.player_process import PlayerProcess
    from lifecli.api.user_player import read_user_player

    context = click.get_current_context(silent=True)
    seconds = context.meta.get("time_limit", TIME_LIMIT) if context else TIME_LIMIT
    return PlayerProcess(read_user_player(text), seconds)


def file_and_players(words: Sequence[str]) -> tuple[Path | None, list[str]]:
    """Divides the arguments of a command that resumes a game."""
    players = [word for word in words if fold(word).startswith("cpu:") and not Path(word).is_file()]
    files = [word for word in words if word not in players]
    if len(files) > 1:
        raise LifeError(f"resuming takes one file at most, and {quoted(files[1])} is not cpu:NAME:LEVEL")
    return Path(files[0]) if files else None, players


def seat_again(session: Session, players: Sequence[str]) -> None:
    """Give a saved game's computers their players. A save holds only the label of a user's own."""
    for given in seats_named(players):
        seat = session.seats[pick("player", given.name, session.seats)]
        if not seat.level:
            raise LifeError(f"{seat.name} is a person; in the game, `away` hands a seat to a computer")
        seat.take_computer(given)
    for seat in session.seats.values():
        if seat.program and not seat.user_player and not session.finished:
            raise LifeError(
                f"{seat.name} was played by {seat.program}, and a saved game never runs code."
                f" To go on, add cpu:{seat.name}:FILE.py:FUNCTION to the command,"
                f" or cpu:{seat.name} for a {DEFAULT_LEVEL} computer"
            )
