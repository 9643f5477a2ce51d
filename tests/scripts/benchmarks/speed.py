"""The speed of `lifecli simulate`, side by side with catanatron's random play.

    python -m venv /tmp/catan && /tmp/catan/bin/pip install catanatron==3.2.1
    python tests/scripts/benchmarks/speed.py --catanatron /tmp/catan/bin/python

Both programs play four random players on one core, taking turns for several rounds, and the median
round counts. lifecli is timed as a whole command, start-up and statistics included; catanatron only
while it plays. Run it on a quiet machine: the figures for two jobs need two idle cores.
It exits with 1 if a figure misses its target.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time

CLASSIC_DECISIONS = 570
"""The fixed count for a classic game, so that asking more questions cannot raise the ratio."""
TIMES_CATANATRON = 6.5
MODERN_TIMES_CLASSIC = 1.2
TIMES_ONE_JOB = 1.7
EXPERT_GAMES = 4000
EXPERT_SECONDS = {"classic": 135, "modern": 75}
ODDS_SECONDS = {"classic": 1.5, "modern": 2.3}
RANDOM = ["random"] * 4

CATANATRON = """
import sys, time
from catanatron import Color, Game, RandomPlayer

decisions, began = 0, time.perf_counter()
for seed in range(1, int(sys.argv[1]) + 1):
    game = Game([RandomPlayer(color) for color in Color], seed=seed)
    game.play()
    decisions += len(game.state.actions)
print(decisions / (time.perf_counter() - began))
"""

ODDS = """
import sys, time
from lifecli.ai.odds import odds
from lifecli.editions import edition_named
from lifecli.session.match import Match

edition = edition_named(sys.argv[1])
match = Match.new(edition, "ABCD", 1)
began = time.perf_counter()
odds(match.imagined)
print(time.perf_counter() - began)
"""


def output(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def simulate(levels, edition, games, jobs):
    """The seconds that it took, and the decisions made."""
    flags = ["--edition", edition, "--games", games, "--jobs", jobs, "--seed", 1, "--json"]
    began = time.perf_counter()
    summary = json.loads(output(sys.executable, "-m", "lifecli", "simulate", *levels, *flags))
    return time.perf_counter() - began, summary["decisions"]


def one_round(python, games):
    catanatron = float(output(python, "-c", CATANATRON, max(1, games // 40)))
    classic, classic_decisions = simulate(RANDOM, "classic", games, jobs=1)
    modern, modern_decisions = simulate(RANDOM, "modern", games, jobs=1)
    shared, _ = simulate(RANDOM, "classic", games, jobs=2)
    return {
        "catanatron, decisions a second": catanatron,
        "classic, games a second": games / classic,
        "classic, decisions made a second": classic_decisions / classic,
        "modern, games a second": games / modern,
        "modern, decisions made a second": modern_decisions / modern,
        "times catanatron": CLASSIC_DECISIONS * games / classic / catanatron,
        "modern games, times classic": classic / modern,
        "two jobs, times one": classic / shared,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--catanatron", default=sys.executable, help="a Python that has catanatron")
    parser.add_argument("--games", default=5000, type=int, help="random games in each run")
    parser.add_argument("--rounds", default=3, type=int)
    parser.add_argument("--expert-games", default=EXPERT_GAMES, type=int)
    args = parser.parse_args()
    if subprocess.run([args.catanatron, "-c", "import catanatron"], capture_output=True).returncode:
        parser.error(f"{args.catanatron} has no catanatron; see --help")

    rounds = [one_round(args.catanatron, args.games) for _ in range(args.rounds)]
    figures = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    met = figures["times catanatron"] >= TIMES_CATANATRON and figures["two jobs, times one"] >= TIMES_ONE_JOB
    met &= figures["modern games, times classic"] >= MODERN_TIMES_CLASSIC
    for edition in ("classic", "modern"):
        seconds, _ = simulate(["expert", *["steady"] * 3], edition, args.expert_games, jobs=2)
        figures[f"{edition}, seconds for {args.expert_games:,} games with an expert, two jobs"] = seconds
        odds = float(output(sys.executable, "-c", ODDS, edition))
        figures[f"{edition}, seconds for odds at the start"] = odds
        met &= seconds * EXPERT_GAMES / args.expert_games <= EXPERT_SECONDS[edition]
        met &= odds <= ODDS_SECONDS[edition]
    print("| measure | figure |\n|---|--:|")
    for name, figure in figures.items():
        print(f"| {name} | {figure:,.{0 if figure >= 100 else 2}f} |")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
