"""A whole simulation: the games, the tally, the CSV file, the progress bar and Ctrl-C."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from lifecli.simulate.csv_file import sheet
from lifecli.simulate.plan import Plan
from lifecli.simulate.progress import Progress
from lifecli.simulate.tally import Tally
from lifecli.simulate.workers import on_ctrl_c, results


def run(plan: Plan, games: int, jobs: int, csv: Path | None = None) -> dict[str, Any]:
    """Returns the summary. Ctrl-C takes effect between games, so the tally and the file always agree."""
    tally = Tally(plan)
    interrupts = []
    with ExitStack() as stack:
        write = stack.enter_context(sheet(csv, plan)) if csv else None
        stack.enter_context(on_ctrl_c(lambda number, _: interrupts.append(number)))
        progress = stack.enter_context(closing(Progress(games, sys.stderr)))
        for result in stack.enter_context(closing(results(plan, games, jobs))):
            tally.add(result)
            if write:
                write(result)
            progress.show(tally.games)
            if interrupts:
                break
    return tally.summary(interrupted=tally.games < games)
