"""Fits the chance of winning to simulated games, and rewrites each edition's ai/fit.json.

    python tests/scripts/fit.py [EDITION...] [--games N] [--seed N]

It starts from nothing, so the result follows from the seed and the code. docs/strategy.md has the method.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
from computer_games import EDITIONS, Table, deals, tables

import lifecli.editions
from lifecli.ai import strategy_for
from lifecli.ai.race import FITTED, Curve, Gambles, Race
from lifecli.ai.standings import fitted

WAGERS_FOR_THE_GAME = ("bet", "reckoning")
"""Left to `steady` while worth is fitted: they would only blur it, and a failed Tycoon has none."""
CURVE = [name + part for name in FITTED for part in ("", "_per_rival")]
CAUTION = 8
"""How strongly a curve's weights are held to the first guess, which matters where the games say little."""
HELD = {"classic": {"wagers": 0.0}, "modern": {"wagers": -0.5, "wager_edge": 0.0}}
"""Set by hand in the curve that the expert plays by. With the likeliest figures, it wagers too little."""
LOOKS = 3
"""How many positions are taken from a game in ten rounds. Neighbouring ones say much the same."""
DIGITS = 4


def positions(plans, games, look, steady_at=()):
    """What `look` makes of some of the first player's views between turns, each with how the game ended."""
    for plan, number in deals(plans, games):
        table, seen = Table(plan, number, steady_at), []
        state = table.state
        for _ in table.turns():
            if (
                table.looks[state.turn] % (10 * len(plan.names)) < LOOKS
                and not state.player(table.first).bankrupt
            ):
                seen.append(look(table.view()))
        yield from product(seen, [table.end()])


def rounded(names, weights):
    return {name: round(float(weight), DIGITS) + 0.0 for name, weight in zip(names, weights, strict=True)}


def least_squares(terms, targets, spreads):
    """A slight pull toward zero settles the terms that are nearly alike."""
    terms, targets = terms / spreads[:, None], targets / spreads
    products = terms.T @ terms
    return np.linalg.solve(products + np.diag(1e-3 * np.diag(products) + 1e-9), terms.T @ targets)


def fit_outlooks(rows):
    """The weights that best foretell a final worth and its variance, from rows of (evidence, worth)."""

    def matrix(terms):
        names = sorted({name for each in terms for name in each})
        return names, np.array([[each.get(name, 0) for name in names] for each in terms])

    gain_names, gains = matrix([evidence.gain for evidence, _ in rows])
    variance_names, variances = matrix([evidence.variance for evidence, _ in rows])
    gained = np.array([worth - evidence.banked for evidence, worth in rows])
    variance = np.ones(len(variance_names))
    for _ in range(4):
        # A row counts for less where its outcome is more in doubt.
        doubt = variances @ variance + 50_000**2
        gain = least_squares(gains, gained, np.sqrt(doubt))
        squares, kept = (gained - gains @ gain) ** 2, np.ones(len(variance_names))
        while (variance := least_squares(variances * kept, squares, doubt)).min() < 0:
            kept[variance.argmin()] = 0
    return {"gain": rounded(gain_names, gain), "variance": rounded(variance_names, variance)}


def fit_curve(rows, held):
    """The likeliest weights, by Fisher scoring, from rows of (lead, rivals, gambles, share of the win)."""

    def chances(weights):
        named = dict(zip(CURVE, weights.tolist(), strict=True))
        return np.array([Curve.of(named, rivals, gambles).chance(*lead) for lead, rivals, gambles, _ in rows])

    won, first = np.array([row[-1] for row in rows]), np.array(list(first_curve(held).values()))
    weights, each = first, np.eye(len(CURVE))
    free = [name.removesuffix("_per_rival") not in held for name in CURVE]
    for _ in range(5):
        now = chances(weights)
        slopes = np.array([chances(weights + 1e-4 * step) - now for step in each * free]) / 1e-4
        scores = slopes / (now * (1 - now) + 1e-2)
        pull = scores @ (won - now) + CAUTION * (first - weights)
        weights = weights + np.linalg.solve(scores @ slopes.T + CAUTION * each, pull)
    return rounded(CURVE, weights)


def first_curve(held):
    """About a normal distribution."""
    return dict.fromkeys(CURVE, 0.0) | {"stretch": -1.0, "wagers": -1.0} | held


def curve_row(evidence, fit, name, gambles, won):
    outlooks = {other: each.outlook(fit) for other, each in evidence.items()}
    return Race(outlooks.pop(name), outlooks, None).lead, len(outlooks), gambles, won


def fit_onlooker(edition, games, seed):
    def look(view):
        expert = strategy_for(view.edition, "expert")
        return expert.evidence(expert.as_onlooker(view), {})

    seen = list(positions(tables(edition, "steady", seed), games, look))
    fit = fit_outlooks(
        [(each, end.worths[name]) for evidence, end in seen for name, each in evidence.items()]
    )
    rows = [
        curve_row(evidence, fit, name, Gambles(), end.won[name])
        for evidence, end in seen
        for name in list(evidence)[:2]
    ]
    return fit | {"curve": fit_curve(rows, {})}


def fit_expert_outlooks(edition, games, seed):
    def look(view):
        expert = strategy_for(view.edition, "expert")
        return expert.evidence(expert.informed(view), {})

    seen = positions(tables(edition, "expert", seed), games, look, WAGERS_FOR_THE_GAME)
    return fit_outlooks(
        [(each, end.worths[name]) for evidence, end in seen for name, each in evidence.items()]
    )


def fit_expert_curves(edition, games, seed):
    def look(view):
        expert, player = strategy_for(view.edition, "expert"), view.player(view.viewer)
        rows = []
        for known in (view, replace(view, viewer="", hand=())):
            evidence = expert.evidence(expert.informed(known), {})
            gambles = expert.gambles(player, evidence)
            rows.append(curve_row(evidence, expert.fits["expert"], player.name, gambles, 0)[:-1])
        return rows

    seen = list(positions(tables(edition, "expert", seed), games, look))
    return {
        curve: fit_curve([(*rows[index], end.won[end.first]) for rows, end in seen], held)
        for index, (curve, held) in enumerate([("curve", HELD[edition]), ("curve_without_hand", {})])
    }


def fit(edition, games, seed):
    """Each stage plays by the weights of the one before, since every expert shares the one dictionary."""
    fits = fitted(edition)
    onlooker = fits["onlooker"] = fit_onlooker(edition, games, seed)
    fits["expert"] = {
        "gain": defaultdict(float, onlooker["gain"]),
        "variance": defaultdict(float, onlooker["variance"]),
        "curve": first_curve(HELD[edition]),
    }
    fits["expert"] |= fit_expert_outlooks(edition, games // 2, seed + 1)
    fits["expert"] |= fit_expert_curves(edition, games, seed + 2)
    return fits


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("editions", nargs="*", default=EDITIONS)
    parser.add_argument("--games", default=3_000, type=int)
    parser.add_argument("--seed", default=1, type=int)
    given = parser.parse_args()
    for edition in given.editions:
        path = Path(lifecli.editions.__file__).with_name(edition) / "ai" / "fit.json"
        path.write_text(json.dumps(fit(edition, given.games, given.seed), indent=2) + "\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
