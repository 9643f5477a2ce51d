"""How quickly `lifecli run` starts, and how its time grows with the turns.

Run it with `python tests/scripts/benchmarks/scenarios.py`. It exits 1 if a target is missed.
Each figure is the best wall time of a whole process, with bytecode cached as in an installed package.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from lifecli.scenario.discovery import examples_folder

LIFECLI = Path(sysconfig.get_path("scripts")) / "lifecli"
EDGE_CASES = ("classic/revenge-shortfall.toml", "modern/spin-to-win.toml")
START_TARGET = 2.8
GROWTH_TARGET = 9

# Ann drives in circles: the broken bridge sends her back to the yacht, for as long as we like.
TABLE = 'players = [{ name = "Ann", at = "yacht" }, { name = "Bob", at = "millionaire", cash = 1_000 }]\n'
LAP = """
[[turns]]
play = ["! Bob: bet 25k on 9", "spin 9"]
expect.Ann = { at = "false-teeth", salary = 12_000 }

[[turns]]
play = ["spin 6"]
expect.Ann = { at = "yacht" }
expect.game = { over = false, next = "Ann" }
"""


def best_times(commands, rounds, scratch):
    """The commands take turns, so that a busy moment does not fall on one alone."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    times = [[] for _ in commands]
    for _ in range(rounds + 1):
        for command, taken in zip(commands, times, strict=True):
            started = time.perf_counter()
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
            taken.append(time.perf_counter() - started)
    # The first round fills the caches.
    return [min(taken[1:]) for taken in times]


def compare(what, seconds, base, target):
    print(f"{what}: {seconds * 1000:,.0f} ms, {seconds / base:.2f} times that (target {target})")
    return seconds / base <= target


def start_up(scratch):
    runs = [[LIFECLI, "run", examples_folder() / case] for case in EDGE_CASES]
    base, *times = best_times([[sys.executable, "-c", "import click"], *runs], 30, scratch)
    print(f'python -c "import click": {base * 1000:,.0f} ms')
    return [
        compare(case, seconds, base, START_TARGET) for case, seconds in zip(EDGE_CASES, times, strict=True)
    ]


def growth(scratch):
    runs = []
    for turns in (2_000, 20_000):
        path = scratch / f"{turns}.toml"
        path.write_text(TABLE + LAP * (turns // 2), encoding="utf-8")
        subprocess.run([LIFECLI, "run", path, "--update"], stdout=subprocess.DEVNULL, check=True)
        runs.append([LIFECLI, "run", path, "--strict"])
    short, long = best_times(runs, 5, scratch)
    print(f"2,000 turns and their golden file: {short * 1000:,.0f} ms")
    return [compare("20,000 turns", long, short, GROWTH_TARGET)]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        met = [*start_up(Path(folder)), *growth(Path(folder))]
    sys.exit(0 if all(met) else 1)
