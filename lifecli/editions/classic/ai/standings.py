"""What is known of each classic player's final worth."""

from collections.abc import Mapping
from math import fsum, sqrt

from lifecli.ai.forecast import Prospect
from lifecli.ai.outlook import growth, shares
from lifecli.ai.standings import Evidence, shared_evidence
from lifecli.editions.classic import bridge
from lifecli.editions.classic.ai.forecast import ClassicForecast
from lifecli.editions.classic.pieces import ClassicPlayer
from lifecli.engine.chance import WHEEL
from lifecli.engine.state import View


def evidence(
    forecast: ClassicForecast, view: View[ClassicPlayer], instead: Mapping[str, Prospect]
) -> dict[str, Evidence]:
    rules = forecast.rules
    next_to_move = view.players[view.mover :] + view.players[: view.mover]
    players = [player for player in next_to_move if not player.bankrupt]
    ahead = {player.name: instead.get(player.name) or forecast.prospect(player) for player in players}
    turns = {name: each.turns for name, each in ahead.items()}
    banked = {player.name: _banked(forecast, player) for player in players}
    found = shared_evidence(view, banked, ahead, turns, forecast.attack_amount)

    all_turns, fee = fsum(turns.values()), rules.lucky_fee / len(WHEEL)
    tolls, owner = rules.toll * sum([not player.crossed for player in players]), bridge.owner(view)
    prize = forecast.first_prize + (0 if owner else tolls)
    first = {} if any(player.finished for player in players) else _arriving_first(turns)
    lucky = next((player for player in players if player.lucky_number), None)
    for player in players:
        name, chance = player.name, first.get(player.name, 0)
        gain, variance = found[name].gain, found[name].variance
        gain["first_prize"] = chance * prize
        gain["tolls"] = (tolls if player is owner else 0) - (0 if player.crossed else rules.toll)
        if lucky:
            gain["lucky_fees"] = fee * (all_turns if player is lucky else -turns[name])
            variance["lucky_fees"] = rules.lucky_fee * abs(gain["lucky_fees"])
        variance["first_prize"] = chance * (1 - chance) * prize * prize
    return found


def _banked(forecast: ClassicForecast, player: ClassicPlayer) -> float:
    """The count as it stands, with the children who are still to be paid for."""
    worth = forecast.edition.public_worth(player)
    return worth if player.at in forecast.reckoned else worth + forecast.child * player.children


def _arriving_first(turns: dict[str, float]) -> dict[str, float]:
    """Each car's chance, from the turns that each is expected to need. They come in the order of play."""
    times = {name: left + place / len(turns) for place, (name, left) in enumerate(turns.items())}
    least = min(times.values())
    return shares({name: growth((least - time) / (0.1 + 0.4 * sqrt(least))) for name, time in times.items()})
