"""A whole simulation: the games, the tally, the CSV file, the progress bar and Ctrl-C."""

import os
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import click

from lifecli import signals
from lifecli.simulate.csv_file import csv_writer
from lifecli.simulate.plan import Plan
from lifecli.simulate.tally import Tally
from lifecli.simulate.workers import results

_PROGRESS_STEPS = 500


def run(plan: Plan, games: int, jobs: int, csv: Path | None = None) -> dict[str, Any]:
    """Play the games, and return their summary.

    Ctrl-C takes effect between games, so the tally and the file always agree. A second one does not wait for
    the game in hand, in case a user's player never answers.
    """
    tally = Tally(plan)
    interrupted = adding = False

    def interrupt() -> None:
        nonlocal interrupted
        if interrupted and plan.user_players and not adding:
            raise KeyboardInterrupt
        interrupted = True

    with suppress(KeyboardInterrupt), ExitStack() as stack:
        write = stack.enter_context(csv_writer(csv, plan)) if csv else None
        stack.enter_context(signals.handled(interrupt, signals.INTERRUPTS))
        progress = click.progressbar(
            stack.enter_context(closing(results(plan, games, jobs))),
            length=games,
            label="Games",
            show_pos=True,
            width=24,
            file=sys.stderr,
            hidden=not sys.stderr.isatty() or os.environ.get("TERM") == "dumb",
            update_min_steps=min(max(games // _PROGRESS_STEPS, 1), 20),
        )
        for result in stack.enter_context(progress):
            adding = True
            tally.add(result)
            if write:
                write(result)
            adding = False
            if interrupted:
                break
    return tally.summary(interrupted=tally.games < games)
