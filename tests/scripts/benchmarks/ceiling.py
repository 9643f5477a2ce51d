"""How much better the expert could answer, by playouts from sampled questions of games against `steady`.

    python tests/scripts/benchmarks/ceiling.py [EDITION...] [--games N] [--playouts N] [--seed N]

The expert's answer and its second choice are each played out by `steady`, on the same deals and spins.
"Ahead" is how much more often its own answer won. For "to gain", half of the playouts choose between the
two and the other half judge that choice, so that luck does not pass for a better answer. Side bets are left
out, since their worth lies in the bets that follow, and `steady` makes none.
"""

import argparse
import sys
from collections import Counter, defaultdict
from itertools import chain
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))

from computer_games import EDITIONS

from lifecli.ai import computers, suggest
from lifecli.ai.chances import weigh
from lifecli.api.knowledge import imagine, knowledge_of
from lifecli.editions import edition_named
from lifecli.engine.chance import Wheel
from lifecli.engine.events import public
from lifecli.engine.game import Source
from lifecli.engine.history import History
from lifecli.simulate.plan import Plan


def playout(knowledge, answer, seed):
    """The share of the win. Each car has a wheel of its own, so that a change of road upsets no other."""
    game = imagine(knowledge, seed).game
    names, made = [player.name for player in game.state.players], Counter()
    wheels = {name: Wheel(len(names) * seed + seat) for seat, name in enumerate(names)}

    def spin(due):
        made[due.player.name] += 1
        return wheels[due.player.name].number(made[due.player.name])

    sources = computers(game.edition, dict.fromkeys(names, "steady"), seed)
    game.answer(game.asked(knowledge.viewer), answer)
    game.state.events = None
    game.run(sources, spin)
    while not game.state.over:
        game.begin_turn()
        game.run(sources, spin)
    return (knowledge.viewer in game.state.winners) / len(game.state.winners)


class Examined(Source):
    """The expert, which notes for each question by how much its answer won each playout."""

    def __init__(self, history, playouts, found):
        self.history, self.playouts, self.found = history, playouts, found

    def answer(self, question, state):
        view = state.view(question.player.name)
        view.events = public(self.history.events)
        if question.kind != "bet" and len(answers := list(weigh(question, view))) > 1:
            knowledge, first = knowledge_of(question, self.history), self.history.luck >> 16
            seeds = range(first, first + self.playouts)
            self.found[question.kind].append(
                [
                    playout(knowledge, answers[0], seed) - playout(knowledge, answers[1], seed)
                    for seed in seeds
                ]
            )
        return suggest("expert", question, self.history)


def gained(leads):
    halves = [sum(leads[::2]), sum(leads[1::2])]
    return -sum(judged for chosen, judged in (halves, halves[::-1]) if chosen < 0) / len(leads)


def points(values, times=1):
    margin = 1.96 * stdev(values) / sqrt(len(values))
    return f"{100 * times * fmean(values):.1f} ± {100 * times * margin:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS)
    parser.add_argument("--games", default=20, type=int)
    parser.add_argument("--playouts", default=20, type=int)
    parser.add_argument("--seed", default=2026, type=int)
    given = parser.parse_args()
    print("| edition | question | sampled | ahead, each | to gain, a game |\n|---|---|--:|--:|--:|")
    for name in given.editions:
        plan, found = Plan(edition_named(name), ("steady",) * 4, given.seed), defaultdict(list)
        for number in range(1, given.games + 1):
            history = History(plan.seed_of(number), [], plan.lay_out(number))
            sources = computers(plan.edition, dict.fromkeys(plan.names, "steady"), history.seed)
            sources[plan.names[0]] = Examined(history, given.playouts, found)
            while not history.state.over:
                history.game.run(sources)
                history.carry_on()
        everything = list(chain.from_iterable(found.values()))
        for kind, rows in [*sorted(found.items()), ("all", everything)]:
            if len(rows) > 1:
                ahead, gain = (
                    points(list(map(fmean, rows))),
                    points(list(map(gained, rows)), len(rows) / given.games),
                )
                print(f"| {name} | {kind} | {len(rows)} | {ahead} | {gain} |", flush=True)


if __name__ == "__main__":
    main()
