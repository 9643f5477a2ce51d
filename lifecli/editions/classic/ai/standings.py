"""Where the expert expects each classic player to finish."""

from collections.abc import Mapping
from math import exp, sqrt

from lifecli.ai.forecast import Prospect, card_worth
from lifecli.ai.race import Outlook, Race, net_raids
from lifecli.editions.classic import bridge, reckoning
from lifecli.editions.classic.ai.forecast import CHILD, prospect
from lifecli.editions.classic.pieces import BOARD, ClassicPlayer
from lifecli.editions.classic.wheel import BET_LIMIT, LUCKY_FEE
from lifecli.engine.chance import WHEEL
from lifecli.engine.state import View

RAID = BOARD["revenge-1"].amount
RAIDS_PAID = 0.9
NOISE = 30_000
"""The deviation that each round adds through cards, gifts and pushing, which the forecast leaves out."""
DARING = 0.5 * (3 * BET_LIMIT) ** 2
"""The variance counted for each side bet to come: half of a full stake's, since a win overshoots."""
FEE = LUCKY_FEE / len(WHEEL)
FIRST_PRIZE = BOARD["millionaire"].amount + 10 * FEE
"""With the lucky number's fees on about ten spins."""


def race(view: View[ClassicPlayer], me: ClassicPlayer, instead: Mapping[str, Prospect] | None = None) -> Race:
    next_to_move = view.players[view.mover + 1 :] + view.players[: view.mover + 1]
    players = [player for player in next_to_move if not player.bankrupt]
    ahead = {player.name: prospect(player) for player in players} | dict(instead or {})
    turns = {name: each.turns for name, each in ahead.items()}
    all_turns = sum(turns.values())
    card, noise = card_worth(all_turns), NOISE**2 * all_turns / len(players)
    prizes = _prizes(view, players, turns)
    means, variances = {}, {}
    for player in players:
        name = player.name
        means[name] = (
            _banked(player) + ahead[name].mean + prizes[name].mean + card * view.counts["cards"][name]
        )
        variances[name] = ahead[name].variance + prizes[name].variance + ahead[name].raids * RAID**2 + noise
    raids = net_raids(means, {name: each.raids for name, each in ahead.items()}, exposure=turns)
    outlooks = {
        name: Outlook(means[name] + RAIDS_PAID * RAID * raids[name], variances[name]) for name in means
    }
    own = outlooks.pop(me.name)
    bets = min(all_turns - turns[me.name], max(0, own.mean) / BET_LIMIT)
    return Race(own, outlooks, DARING * bets)


def _banked(player: ClassicPlayer) -> int:
    """The count as it stands, with the children who are still to be paid for."""
    worth = sum(amount for _, amount in reckoning.count(player))
    return worth if player.at in BOARD.onward("reckoning") else worth + CHILD * player.children


def _prizes(
    view: View[ClassicPlayer], players: list[ClassicPlayer], turns: dict[str, float]
) -> dict[str, Outlook]:
    """What each player stands to gain from tolls, arriving first and the lucky number."""
    gains: dict[str, float] = {player.name: 0 if player.crossed else -bridge.TOLL for player in players}
    tolls, prize = -sum(gains.values()), FIRST_PRIZE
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
            gains[name] -= FEE * left
            gains[first.name] += FEE * left
    return {name: Outlook(gain, 0) for name, gain in gains.items()}


def _arriving_first(turns: dict[str, float]) -> dict[str, float]:
    """Each car's chance, from the turns that each is expected to need. They come in the order of play."""
    times = {name: left + place / len(turns) for place, (name, left) in enumerate(turns.items())}
    least = min(times.values())
    weights = {name: exp((least - time) / (0.1 + 0.4 * sqrt(least))) for name, time in times.items()}
    total = sum(weights.values())
    return {name: weight / total for name, weight in weights.items()}
