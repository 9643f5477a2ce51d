"""Where the expert expects each classic player to finish."""

from collections.abc import Mapping
from math import exp, prod, sqrt

from lifecli.ai.forecast import Prospect, card_worth
from lifecli.ai.race import Outlook, Race, chance_of, hopeless, net_attacks
from lifecli.editions.classic import bridge
from lifecli.editions.classic.ai.forecast import ClassicForecast
from lifecli.editions.classic.pieces import ClassicPlayer
from lifecli.engine.chance import WHEEL
from lifecli.engine.state import View

TYCOON = 1 / len(WHEEL)
DESPERATE = 0.5
"""The share of rivals who try for Tycoon once the race is lost. The rest drive on all the same."""
ATTACKS_PAID = 0.9
"""The share of Revenges to come that take money."""
WAGERS_COUNTED = 1.0
"""The variance counted for each side bet to come, as part of a full stake's."""
NOISE = 30_000
"""The deviation that each round adds through cards, gifts and pushing, which the forecast leaves out."""


def variance_of_a_bet(forecast: ClassicForecast) -> float:
    return WAGERS_COUNTED * (3 * forecast.rules.bet_limit) ** 2 if forecast.rules.side_bets else 0.0


def race(
    forecast: ClassicForecast,
    view: View[ClassicPlayer],
    me: ClassicPlayer,
    instead: Mapping[str, Prospect] | None = None,
) -> Race:
    next_to_move = view.players[view.mover + 1 :] + view.players[: view.mover + 1]
    players = [player for player in next_to_move if not player.bankrupt]
    ahead = {player.name: forecast.prospect(player) for player in players} | dict(instead or {})
    turns = {name: each.turns for name, each in ahead.items()}
    all_turns = sum(turns.values())
    card, noise = card_worth(all_turns), NOISE**2 * all_turns / len(players)
    prizes = _prizes(forecast, view, players, turns)
    means, variances = {}, {}
    for player in players:
        name = player.name
        means[name] = (
            _banked(forecast, player)
            + ahead[name].mean
            + prizes[name].mean
            + card * view.counts["cards"][name]
        )
        variances[name] = (
            ahead[name].variance
            + prizes[name].variance
            + ahead[name].attacks * forecast.attack_amount**2
            + noise
        )
    attacks = net_attacks(means, {name: each.attacks for name, each in ahead.items()}, exposure=turns)
    outlooks = {
        name: Outlook(means[name] + ATTACKS_PAID * forecast.attack_amount * attacks[name], variances[name])
        for name in means
    }
    past = forecast.board.from_kind("reckoning")
    to_reckon = [each.name for each in players if each.at not in past and forecast.rules.tycoon]
    safe = prod(1 - TYCOON * _tries_tycoon(name, outlooks) for name in to_reckon if name != me.name)
    own = outlooks.pop(me.name)
    bets = min(all_turns - turns[me.name], max(0, own.mean) / max(1, forecast.rules.bet_limit))
    tycoon = TYCOON if me.name in to_reckon else 0
    return Race(own, outlooks, variance_of_a_bet(forecast) * bets, tycoon, 1 - safe)


def _tries_tycoon(name: str, outlooks: Mapping[str, Outlook]) -> float:
    """The chance that a player stakes everything on the Day of Reckoning."""
    own, best = outlooks[name], max(outlook for other, outlook in outlooks.items() if other != name)
    return DESPERATE * hopeless(chance_of(own.mean - best.mean, own.variance + best.variance, 0))


def _banked(forecast: ClassicForecast, player: ClassicPlayer) -> int:
    """The count as it stands, with the children who are still to be paid for."""
    worth = forecast.edition.public_worth(player)
    return (
        worth
        if player.at in forecast.board.from_kind("reckoning")
        else worth + forecast.child * player.children
    )


def _prizes(
    forecast: ClassicForecast,
    view: View[ClassicPlayer],
    players: list[ClassicPlayer],
    turns: dict[str, float],
) -> dict[str, Outlook]:
    """What each player stands to gain from tolls, arriving first and the lucky number."""
    gains: dict[str, float] = {
        player.name: 0 if player.crossed else -forecast.rules.toll for player in players
    }
    fee = forecast.rules.lucky_fee / len(WHEEL)
    # The first prize comes with the lucky number's fees on about ten spins.
    tolls, prize = -sum(gains.values()), forecast.board.only("millionaire").amount + 10 * fee
    if owner := bridge.owner(view):
        gains[owner.name] += tolls
    else:
        prize += tolls
    if not any(player.finished for player in players):
        return {
            name: Outlook(gains[name] + chance * prize, 1.5 * chance * (1 - chance) * prize**2)
            for name, chance in _arriving_first(turns).items()
        }
    if first := next((player for player in players if player.lucky_number), None):
        for name, left in turns.items():
            gains[name] -= fee * left
            gains[first.name] += fee * left
    return {name: Outlook(gain, 0) for name, gain in gains.items()}


def _arriving_first(turns: dict[str, float]) -> dict[str, float]:
    """Each car's chance, from the turns that each is expected to need. They come in the order of play."""
    times = {name: left + place / len(turns) for place, (name, left) in enumerate(turns.items())}
    least = min(times.values())
    weights = {name: exp((least - time) / (0.1 + 0.4 * sqrt(least))) for name, time in times.items()}
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}
