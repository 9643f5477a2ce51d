"""Checks the review's verdicts against playouts, since the expert's own estimate is their only judge.

    python tests/scripts/benchmarks/verdicts.py [VERDICTS [PLAYOUTS]]

A verdict is the costliest choice that a review names for a player, in a seeded game of two `steady` and two
`random` players. Both answers are played out by `steady` players, with the same spins, and with all that the
player could not see dealt anew each time. That player's later cards are played by the expert.
It exits 1 if fewer than three verdicts in four agree.
"""

import sys
from itertools import count, islice
from math import sqrt
from statistics import mean, stdev

from lifecli.ai import Computer, computers, decide
from lifecli.cli.starting import new_session
from lifecli.editions import NAMES, edition_named
from lifecli.engine.chance import THINKING, Luck, Wheel
from lifecli.engine.questions import PASS, Manner
from lifecli.engine.setup import imagine
from lifecli.session.review import replayed, review_of
from lifecli.session.seats import Seat

LEVELS = {"Ann": "steady", "Bob": "random", "Cy": "steady", "Di": "random"}
LEAST_AGREEING = 0.75


class ExpertAtCards(Computer):
    """A card is worth keeping only to a player who then waits for a better occasion, as `steady` does not."""

    def answer(self, question, state):
        if question.manner is Manner.CARD:
            return decide("expert", question, state, 0)
        return super().answer(question, state)


def verdicts(edition):
    for seed in count():
        session = new_session(edition, [Seat(*seat) for seat in LEVELS.items()], seed)
        session.open()
        turns = session.match.turns
        for report in review_of(turns).players:
            if decision := report.costliest:
                yield turns[decision.turn], decision


def deal_anew(game, name, seed):
    """In place, because an open question holds on to hands. Cards that it shows, or has been given, stay."""
    state = game.state
    guess, shown = imagine(state.view(name), seed), game.asked(name).deck
    played = {asked.player.name for asked in state.window if asked.given not in (None, PASS)}
    for key, piles in state.held.items():
        for owner in piles.keys() - played:
            piles[owner][:] = guess.held[key][owner]
    for deck in state.decks.keys() - {shown}:
        state.decks[deck][:] = guess.decks[deck]


def wins(turn, step, name, answer, seed):
    game, wheel = replayed(turn, turn.steps[:step]), Wheel(seed)
    state, sources = game.state, computers(game.edition, dict.fromkeys(LEVELS, "steady"), seed)
    sources[name] = ExpertAtCards(game.edition, "steady", Luck(seed, THINKING))
    deal_anew(game, name, seed)
    game.take((name, answer))
    while not state.over:
        if game.pending is None:
            game.begin_turn()
        game.run(sources, lambda spin: wheel.number(state.spins))
    return 1 / len(state.winners) if name in state.winners else 0


def played_out(turn, decision, playouts):
    """How much more often the better answer wins, and the standard error of that."""
    name, given = turn.steps[decision.step]
    gains = [
        wins(turn, decision.step, name, decision.best, seed) - wins(turn, decision.step, name, given, seed)
        for seed in range(playouts)
    ]
    return mean(gains), stdev(gains) / sqrt(playouts)


def check(name, wanted, playouts):
    results = []
    for turn, decision in islice(verdicts(edition_named(name)), wanted):
        gain, error = played_out(turn, decision, playouts)
        results.append((decision.cost, gain, error))
        said = f"{decision.topic}: {decision.better}, not {decision.given}"
        print(f"  said {decision.cost:+4.0%}, found {gain:+6.1%} ± {2 * error:.1%}  {said}", flush=True)
    agreeing = sum(gain > 0 for _, gain, _ in results)
    print(
        f"{name}: {agreeing} of {wanted} agree; beyond two standard errors, "
        f"{sum(gain > 2 * error for _, gain, error in results)} are right and "
        f"{sum(gain < -2 * error for _, gain, error in results)} wrong. "
        f"On average the review said {mean(cost for cost, _, _ in results):.1%}, "
        f"and {playouts} playouts found {mean(gain for _, gain, _ in results):.1%}."
    )
    return agreeing >= LEAST_AGREEING * wanted


def main(wanted=25, playouts=300):
    met = [check(name, wanted, playouts) for name in NAMES]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
