"""Writes 1,000 four-player games with their golden files and checks them, with one job and with two.

Run it with `python tests/scripts/benchmarks/corpus.py`, on two idle cores. It exits 1 if a target is missed.
Memory is that of a command's largest process, for 1,000 games and for 10,000. Those games stop after a turn,
which saves six minutes; `--whole` plays them out.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

GAMES = 1_000
SPEED_TARGET = 1.7
MEMORY_TARGET = 1.4
"""No game is kept, but `run` holds the list of its files."""


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


def cost(*words):
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "lifecli", *map(str, words)], stdout=subprocess.DEVNULL
    ) as command:
        _, status, usage = os.wait4(command.pid, 0)
    assert status == 0, words
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)


def write_and_check(folder, games, jobs, *rules):
    corpus = ["--games", games, "--seed", 1, "--export", "all", "-o", folder, *rules]
    return {
        "Writing": cost("simulate", *["steady"] * 4, *corpus, "--jobs", jobs),
        "Checking": cost("run", folder, "--strict", "-q", "--jobs", jobs),
    }


def speed(scratch):
    one, two = (write_and_check(scratch / str(jobs), GAMES, jobs) for jobs in (1, 2))
    names = os.listdir(scratch / "1")
    assert len(names) == 2 * GAMES
    assert all((scratch / "1" / name).read_bytes() == (scratch / "2" / name).read_bytes() for name in names)
    for task in one:
        ratio = one[task].seconds / two[task].seconds
        times = " and ".join(
            f"{each.seconds:.1f} s ({each.cpu:.1f} of CPU)" for each in (one[task], two[task])
        )
        print(f"{task}, one job and two: {times}, {ratio:.2f} times as fast (target {SPEED_TARGET})")
        yield ratio >= SPEED_TARGET


def memory(scratch):
    rules = [] if "--whole" in sys.argv else ["--option", "turn_limit=1"]
    few, many = (write_and_check(scratch / str(games), games, 2, *rules) for games in (GAMES, 10 * GAMES))
    for task in few:
        ratio = many[task].megabytes / few[task].megabytes
        sizes = f"{few[task].megabytes:.0f} MB and {many[task].megabytes:.0f} MB"
        print(f"{task}, 1,000 and 10,000 games: {sizes}, {ratio:.2f} times as much (target {MEMORY_TARGET})")
        yield ratio <= MEMORY_TARGET


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        met = [*speed(Path(folder)), *memory(Path(folder))]
    sys.exit(0 if all(met) else 1)
