"""How long `lifecli find` takes for each rule outcome of both editions, and how big its files are.

Run it with `python tests/scripts/benchmarks/finding.py [SEED...]`. It exits 1 if a target is missed.
Each time is the CPU time of a whole command.
"""

import os
import statistics
import subprocess
import sys
from typing import NamedTuple

from lifecli import editions

MEDIAN_TARGET = 1.1
SECONDS_TARGET = 4
LINES_TARGET = 16


class Found(NamedTuple):
    seconds: float
    lines: int
    turns: int
    arguments: str


def cpu_of_children():
    times = os.times()
    return times.children_user + times.children_system


def measure(arguments):
    before = cpu_of_children()
    command = [sys.executable, "-m", "lifecli", "find", *arguments.split()]
    text = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return Found(cpu_of_children() - before, text.count("\n"), text.count("[[turns]]"), arguments)


if __name__ == "__main__":
    found = [
        measure(f"{outcome} --edition {name} --seed {seed}")
        for seed in sys.argv[1:] or [0]
        for name in editions.NAMES
        for outcome in editions.edition_named(name).tellings
    ]
    slowest, longest = max(found), max(found, key=lambda each: each.lines)
    median, long = statistics.median(each.seconds for each in found), sum(each.turns > 1 for each in found)
    print(f"{len(found)} searches: median {median:.1f} s (target {MEDIAN_TARGET})")
    print(f"slowest: {slowest.seconds:.1f} s (target {SECONDS_TARGET}), for {slowest.arguments}")
    print(f"longest: {longest.lines} lines (target {LINES_TARGET}), for {longest.arguments}")
    print(f"with more than one turn: {long} (target 0)")
    quick = median <= MEDIAN_TARGET and slowest.seconds <= SECONDS_TARGET
    sys.exit(0 if quick and longest.lines <= LINES_TARGET and not long else 1)
