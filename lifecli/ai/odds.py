"""Each player's chance of winning, from public facts alone."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from lifecli.ai import DEFAULT_LEVEL, computers
from lifecli.engine.game import Game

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


def odds(deal: Callable[[int], Game], effort: int = EFFORT) -> list[Chance]:
    """Steady players finish the game many times.

    `deal` takes a seed, and gives the game as it stands, with all that is hidden dealt anew.
    """
    view = deal(0).state
    wins = {player.name: 0.0 for player in view.players}
    if view.over or view.winners:
        return [Chance(name, 1 / len(view.winners) if name in view.winners else 0.0, 0.0) for name in wins]
    games = 0
    while effort > 0:
        game = deal(games)
        state = game.state
        state.events = None
        effort -= _DEALING - state.spins - state.answers
        game.finish(computers(game.edition, dict.fromkeys(wins, DEFAULT_LEVEL), games))
        for name in state.winners:
            wins[name] += 1 / len(state.winners)
        games += 1
        effort -= state.spins + state.answers
    chances = []
    for player in view.players:
        share = wins[player.name] / games
        low, high = interval(wins[player.name], games)
        chances.append(Chance(player.name, share, 0.0 if player.bankrupt else max(share - low, high - share)))
    return chances
