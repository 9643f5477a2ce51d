"""A whole simulation: the games, the tally, the CSV file, the progress bar and Ctrl-C."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import click

from lifecli import signals, workers
from lifecli.simulate.csv_file import csv_writer
from lifecli.simulate.games import play_game
from lifecli.simulate.plan import Plan
from lifecli.simulate.tally import Tally
from lifecli.words import listed

R = TypeVar("R")

BATCH = 20
_PROGRESS_STEPS = 500


@contextmanager
def results(
    play: Callable[[Plan, int], R],
    plan: Plan,
    numbers: Iterable[int],
    games: int,
    jobs: int,
    batch: int,
    bar: bool,
) -> Iterator[Iterable[R]]:
    """What `play` makes of each of so many `games`, in order, with a progress `bar` if that is wanted."""
    # Ctrl-C waits for the batches under way. An expert, or a user's player, adds about four games' time.
    slow = sum(level == "expert" or level in plan.user_players for level in (*plan.levels, plan.against))
    size = max(1, batch // (1 + 4 * slow))
    jobs = min(jobs, len(range(0, games, size)))
    if plan.user_players and jobs > 1:
        from lifecli.api.neighbours import import_from

        # A worker starts with our import path, which must hold no player's folder.
        import_from(None)
    users_code = listed(plan.user_players, "or") if plan.user_players else ""
    with (
        closing(workers.in_order(partial(play, plan), numbers, jobs, size, users_code)) as played,
        click.progressbar(
            played,
            length=games,
            label="Games",
            show_pos=True,
            width=24,
            file=sys.stderr,
            hidden=not bar,
            update_min_steps=min(max(games // _PROGRESS_STEPS, 1), 20),
        ) as progress,
    ):
        yield progress


def run(plan: Plan, games: int, jobs: int, csv: Path | None = None, bar: bool = False) -> dict[str, Any]:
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
        played = results(play_game, plan, range(1, games + 1), games, jobs, BATCH, bar)
        for result in stack.enter_context(played):
            adding = True
            tally.add(result)
            if write:
                write(result)
            adding = False
            if interrupted:
                break
    return tally.summary(interrupted=tally.games < games)
