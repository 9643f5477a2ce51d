"""Where the expert expects each modern player to finish."""

from collections.abc import Mapping, Sequence
from math import exp

from lifecli.ai.expert import Informed
from lifecli.ai.forecast import Prospect, card_worth
from lifecli.ai.race import Outlook, Race, net_attacks
from lifecli.editions.modern.ai.forecast import ModernForecast
from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.editions.modern.rules import ModernRules
from lifecli.editions.modern.spin_to_win import CARD_FOR
from lifecli.engine.chance import WHEEL

ATTACKS_PAID = 0.75
"""The share of lawsuits to come that no Exemption blocks."""
NOISE = 15_000
"""The deviation that each round adds through cards, gifts and pushing, which the forecast leaves out."""
WAGERS_COUNTED = 0.7
"""The variance counted for each Spin to Win to come, as part of a full stake's."""
PATIENCE = 1.25
"""A Spin to Win card is worth a little more for being played late, when the standings are clearer."""


def race(
    forecast: ModernForecast,
    view: Informed[ModernPlayer],
    me: ModernPlayer,
    instead: Mapping[str, Prospect] | None = None,
) -> Race:
    ahead = {player.name: forecast.prospect(player) for player in view.players} | dict(instead or {})
    all_turns = sum(each.turns for each in ahead.values())
    rounds = sum(each.rounds for each in ahead.values())
    noise = NOISE**2 * all_turns / len(ahead)
    means, variances = {}, {}
    for player in view.players:
        name = player.name
        if name == view.viewer:
            hand = _known_hand(forecast.rules, view.hand, all_turns, rounds)
        else:
            hand = _unseen_hand(forecast.rules, view, name, all_turns, rounds)
        tiles = view.counts["tiles"][name] * forecast.tile.variance
        wealth = forecast.edition.public_worth(player) + view.counts["tiles"][name] * round(
            forecast.tile.mean
        )
        means[name] = wealth + ahead[name].mean + hand.mean
        variances[name] = (
            ahead[name].variance
            + ahead[name].attacks * forecast.attack_amount**2
            + hand.variance
            + tiles
            + noise
        )
    attacks = net_attacks(
        means, {name: each.attacks for name, each in ahead.items()}, dict.fromkeys(means, 1.0)
    )
    outlooks = {
        name: Outlook(means[name] + ATTACKS_PAID * forecast.attack_amount * attacks[name], variances[name])
        for name in means
    }
    return Race(
        outlooks.pop(me.name), outlooks, WAGERS_COUNTED * (3 * forecast.rules.invest_limit) ** 2 * rounds
    )


def _spin_card(rules: ModernRules, count: int) -> Outlook:
    """What a full stake on so many numbers brings."""
    prize = rules.payout * rules.invest_limit / len(WHEEL)
    return Outlook(max(0, count * prize - rules.invest_limit), count * (len(WHEEL) - count) * prize**2)


def _unseen_hand(
    rules: ModernRules, view: Informed[ModernPlayer], name: str, turns: float, rounds: float
) -> Outlook:
    expected = {count: view.hands.expected(name, card) for count, card in CARD_FOR.items()}
    total = Outlook((view.counts["cards"][name] - sum(expected.values())) * card_worth(turns), 0)
    played = 1 - exp(-rounds / max(1, sum(expected.values())))
    for count, held in expected.items():
        gain, variance = _spin_card(rules, count)
        total = total.plus(
            played * held * gain, played * held * (variance + max(0, 1 - played * held) * gain**2)
        )
    return total


def _known_hand(rules: ModernRules, hand: Sequence[str], turns: float, rounds: float) -> Outlook:
    """Each Spin to Win card needs a round of its own, and the number of rounds is taken to be Poisson."""
    covers = sorted(count for count, card in CARD_FOR.items() for _ in range(hand.count(card)))
    total = Outlook((len(hand) - len(covers)) * card_worth(turns), 0)
    exactly, enough = exp(-rounds), 1.0
    for place, count in enumerate(reversed(covers), 1):
        enough -= exactly
        exactly *= rounds / place
        gain, variance = _spin_card(rules, count)
        total = total.plus(PATIENCE * enough * gain, enough * variance)
    return total
