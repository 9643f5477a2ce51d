"""Compares each `short` variant with its full game: the turns, and the wins by order of play.

    python tests/scripts/benchmarks/short.py [GAMES [PLAYERS]]

`simulate` rotates the seats, and a spin decides who starts, so no seat can be favoured there. What
can be is a place in the order of play, so this counts from the player who went first.
"""

import sys
from math import sqrt

from lifecli.ai import computers
from lifecli.editions import NAMES, edition_named
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.variants import load_variant


def measure(edition, games, players):
    """The mean turns of a game among `steady` players, and each place's share of the wins."""
    names = [f"P{seat}" for seat in range(players)]
    turns, wins = 0, [0.0] * players
    for seed in range(games):
        state = lay_out(edition, Setup([{"name": name} for name in names], seed))
        game, sources = Game(state, seed), computers(edition, dict.fromkeys(names, "steady"), seed)
        game.begin_opening()
        game.run(sources)
        first = state.mover
        game.finish(sources)
        turns += state.turn
        for name in state.winners:
            wins[(names.index(name) - first) % players] += 1 / len(state.winners)
    return turns / games, [each / games for each in wins]


def main(games=20_000, players=4):
    margin = 1.96 * sqrt((1 - 1 / players) / players / games)
    print(f"{games:,} games of {players} steady players; each share is good to {margin:.1%} either way")
    for name in NAMES:
        for title, edition in (("full", edition_named(name)), ("short", load_variant("short", name))):
            turns, wins = measure(edition, games, players)
            print(f"{name:8}{title:6}{turns:6.1f} turns; wins", *(f"{each:.1%}" for each in wins), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
