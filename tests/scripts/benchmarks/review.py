"""How long `lifecli review` takes over a four-player game.

Run it with `python tests/scripts/benchmarks/review.py`. It exits 1 if the target is missed.
Each figure is the CPU time of a whole command, which other work does not add to.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from lifecli.editions import NAMES

TARGET_SECONDS = 3
SEEDS = range(5)
PLAYERS = ["cpu:Ann:expert", "cpu:Bob:steady", "cpu:Cy:steady", "cpu:Di:random"]


def seconds(*words):
    before = os.times()
    command = [sys.executable, "-m", "lifecli", *map(str, words)]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def measure(edition, folder):
    times = []
    for seed in SEEDS:
        save = folder / f"{edition}-{seed}.toml"
        seconds("play", *PLAYERS, "--edition", edition, "--seed", seed, "--save", save)
        times.append(seconds("review", save))
    print(f"{edition}: median {statistics.median(times):.1f} s, slowest {max(times):.1f} s")
    return max(times) <= TARGET_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LIFECLI_HOME"] = scratch
        met = [measure(name, Path(scratch)) for name in NAMES]
    sys.exit(0 if all(met) else 1)
