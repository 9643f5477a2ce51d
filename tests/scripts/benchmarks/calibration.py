"""Whether the chances come true: what `hint` and the review's chart said, against how often it was won.

    python tests/scripts/benchmarks/calibration.py [EDITION...] [--games N] [--seed N]

It prints the figures behind docs/strategy.md, and exits with 1 if a band is surely more than 5 points out.
The fit used the seeds below 1,000, so measure it on others.
"""

import argparse
import sys
from collections import defaultdict
from math import sqrt
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from computer_games import EDITIONS, Table, deals, tables

from lifecli.ai import strategy_for
from lifecli.ai.chances import chances
from lifecli.ai.expert import ranked

AIM = 0.05
FEWEST_GAMES = 50
PHASES = ("early", "halfway", "late")
"""Thirds of the turns that the game took."""


class Said(NamedTuple):
    """One figure that was given."""

    turn: int
    player: str
    chance: float


def hints(table):
    """The chance that `hint` gives for its answer, at about one question in five."""
    expert = strategy_for(table.state.edition, "expert")
    for question in table.questions():
        if table.looks[table.state.answers] % 5:
            continue
        if options := ranked(expert.options(question, expert.for_hint(question, table.view()), 0)):
            yield Said(table.state.turn, table.first, options[0].chance)


def charted(table):
    """Everybody's chance, at about one turn in ten."""
    for _ in table.turns():
        if table.looks[table.state.turn] % 10 == 0:
            yield from (Said(table.state.turn, *each) for each in chances(table.state.view()).items())


def bands(name, level, figures, games, seed):
    """For each kind of game, phase and band of 20 points: each game's figures, with the share of the win."""
    found = defaultdict(lambda: defaultdict(list))
    for plan, number in deals(tables(name, level, seed), games):
        table, size = Table(plan, number), len(plan.names)
        said, end = list(figures(table)), table.end()
        seats = "2" if size == 2 else "3-4" if size <= 4 else "5+"
        for turn, player, chance in said:
            phase = min(2, 3 * turn // table.state.turn)
            for kind in ("all", f"{seats} players", *(["short"] if plan.edition.varied else [])):
                found[kind, phase, min(4, int(5 * chance))][number].append((chance, end.won[player]))
    return found


def summary(games):
    """What was said, what was won, and the 95% margin. The figures of one game count as one trial."""
    count = sum(map(len, games))
    said, won = (sum(row[column] for rows in games for row in rows) / count for column in (0, 1))
    errors = [sum(share - chance - (won - said) for chance, share in rows) for rows in games]
    return said, won, 1.96 * sqrt(sum(error * error for error in errors)) / count


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS)
    parser.add_argument("--games", default=3_000, type=int)
    parser.add_argument("--seed", default=2026, type=int)
    given, missed = parser.parse_args(), False
    print("| edition | figure | table | when | it said | it won | margin | games |")
    print("|---|---|---|---|--:|--:|--:|--:|")
    for name in given.editions:
        for figure, level, figures in [("hint", "expert", hints), ("chart", "steady", charted)]:
            for (kind, phase, _), games in sorted(
                bands(name, level, figures, given.games, given.seed).items()
            ):
                if len(games) >= FEWEST_GAMES:
                    said, won, margin = summary(games.values())
                    missed |= abs(said - won) - margin > AIM
                    cells = f"{said:.1%} | {won:.1%} | {margin:.1%} | {len(games)}"
                    print(f"| {name} | {figure} | {kind} | {PHASES[phase]} | {cells} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
