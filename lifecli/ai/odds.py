"""Each player's chance of winning, from public facts alone."""

from math import sqrt
from typing import Any, NamedTuple

from lifecli.ai import DEFAULT_LEVEL, computers
from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.setup import imagine
from lifecli.engine.state import View
from lifecli.engine.turns import hand_turn_to

EFFORT = 200_000
"""How many spins and answers to play through. It is counted, not timed, so all machines agree."""
_DEALING = 60
"""What it costs to set a game up, in the same units."""
_Z = 1.96


class Chance(NamedTuple):
    """One player's chance of winning."""

    name: str
    share: float
    margin: float
    """With 95% confidence, the true chance is within this of `share`."""


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Unlike the textbook one, it holds near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(max(0.0, wins * (games - wins)) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def odds(edition: Edition[Any], view: View[Any], effort: int = EFFORT) -> list[Chance]:
    """Steady players finish the game many times, from `view.mover` on, with unseen cards dealt anew."""
    wins = {player.name: 0.0 for player in view.players}
    if view.over or view.winners:
        return [Chance(name, 1 / len(view.winners) if name in view.winners else 0.0, 0.0) for name in wins]
    games = 0
    while effort > 0:
        state = imagine(edition, view, games)
        game = Game(edition, state, games)
        sources = computers(edition, dict.fromkeys(wins, DEFAULT_LEVEL), games)
        for player in state.players:
            game.begin(edition.catch_up(state, player))
            game.run(sources)
        hand_turn_to(edition, state, state.mover)
        game.finish(sources)
        for name in state.winners:
            wins[name] += 1 / len(state.winners)
        games += 1
        effort -= _DEALING + state.spins + state.answers
    chances = []
    for player in view.players:
        share = wins[player.name] / games
        low, high = interval(wins[player.name], games)
        chances.append(Chance(player.name, share, 0.0 if player.bankrupt else max(share - low, high - share)))
    return chances
