"""The CSV file: a row for each seat of each game."""

import csv
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lifecli.errors import FileError
from lifecli.files.writer import open_text
from lifecli.simulate.games import GameResult
from lifecli.simulate.plan import Plan

COLUMNS = (
    *("game", "seed", "seat", "name", "player", "order"),
    *("win", "worth", "turns", "decisions", "choices"),
    *("first", "job", "bankrupt"),
)


def _as_text(name: str) -> str:
    """An apostrophe goes before whatever could start a formula. Some spreadsheets split at semicolons."""
    return re.sub('(^|;)(?=[ "]*[-=+@＝＋－＠])', r"\1'", name)


@contextmanager
def csv_writer(path: Path, plan: Plan) -> Iterator[Callable[[GameResult], None]]:
    """Gives a function that writes one game. Rows go out as they come, so that none pile up."""
    names, levels = list(map(_as_text, plan.names)), list(map(_as_text, plan.levels))
    whole = 0

    def write(result: GameResult) -> None:
        nonlocal whole
        winners = sum(seat.won for seat in result.seats)
        for index, seat in enumerate(result.seats):
            win = int(seat.won) if winners < 2 or not seat.won else round(1 / winners, 6)
            choices = "|".join(f"{question}: {answer}" for question, answer in seat.choices.items())
            who = [index + 1, names[index], levels[index], seat.order]
            how = [win, seat.worth, result.turns, result.decisions, choices]
            fate = [int(seat.first), _as_text(seat.job), int(seat.bankrupt)]
            rows.writerow([result.game, result.seed, *who, *how, *fate])
        file.flush()
        whole = os.fstat(file.fileno()).st_size

    try:
        with open_text(path) as file:
            rows = csv.writer(file, lineterminator="\n")
            rows.writerow(COLUMNS)
            yield write
    except FileError:
        # A full disk must not leave part of a game.
        if whole:
            with suppress(OSError):
                os.truncate(path, whole)
        raise
