"""What is known of each modern player's final worth."""

from collections.abc import Mapping, Sequence
from math import fsum

from lifecli.ai.expert import Informed
from lifecli.ai.forecast import Prospect
from lifecli.ai.outlook import Outlook, growth
from lifecli.ai.standings import Evidence, shared_evidence
from lifecli.editions.modern.ai.forecast import ModernForecast
from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.editions.modern.rules import ModernRules
from lifecli.editions.modern.spin_to_win import CARD_FOR
from lifecli.engine.chance import WHEEL


def evidence(
    forecast: ModernForecast, view: Informed[ModernPlayer], instead: Mapping[str, Prospect]
) -> dict[str, Evidence]:
    rules, tiles, attack = forecast.rules, view.counts["tiles"], forecast.attack_amount
    ahead = {player.name: instead.get(player.name) or forecast.prospect(player) for player in view.players}
    banked = {
        player.name: forecast.edition.public_worth(player) + tiles[player.name] * forecast.tile.mean
        for player in view.players
    }
    found = shared_evidence(view, banked, ahead, dict.fromkeys(ahead, 1.0), attack)
    rounds = fsum([each.rounds for each in ahead.values()])
    all_turns = fsum([each.turns for each in ahead.values()])
    for player in view.players:
        name = player.name
        gain, variance = found[name].gain, found[name].variance
        exposed = min(attack, gain["attacks_suffered"])
        if name == view.viewer:
            # Whether to keep such a card is decided by this figure, so it is worked out and not fitted.
            worth, variance["own_spin_cards"] = _known_spin_cards(rules, view.hand, rounds)
            found[name].banked += worth
            gain["own_exemption"] = exposed if "exemption" in view.hand else 0
        else:
            gain["spin_cards"], variance["spin_cards"] = _unseen_spin_cards(rules, view, name, rounds)
            gain["exemption"] = exposed * view.hands.holds(name, "exemption")
        gain["children"] = 0 if player.retired else rules.child_bonus * player.children
        at_risk = 0 if player.retired == "acres" else tiles[name]
        gain["tiles_at_risk"] = forecast.tile.mean * at_risk * all_turns / (all_turns + len(WHEEL))
        variance["tiles"] = tiles[name] * forecast.tile.variance
    return found


def _spin_card(rules: ModernRules, count: int) -> Outlook:
    """What a full stake on so many numbers brings."""
    prize = rules.payout * rules.invest_limit / len(WHEEL)
    return Outlook(max(0, count * prize - rules.invest_limit), count * (len(WHEEL) - count) * prize * prize)


def _unseen_spin_cards(rules: ModernRules, view: Informed[ModernPlayer], name: str, rounds: float) -> Outlook:
    expected = {count: view.hands.expected(name, card) for count, card in CARD_FOR.items()}
    total = Outlook(0, 0)
    played = 1 - growth(-rounds / max(1, fsum(expected.values())))
    for count, held in expected.items():
        gain, variance = _spin_card(rules, count)
        plays = played * held
        total = total.plus(plays * gain, plays * (variance + max(0, 1 - plays) * gain * gain))
    return total


def _known_spin_cards(rules: ModernRules, hand: Sequence[str], rounds: float) -> Outlook:
    """Each card needs a round of its own, and the number of rounds is taken to be Poisson."""
    covers = sorted(count for count, card in CARD_FOR.items() for _ in range(hand.count(card)))
    total = Outlook(0, 0)
    exactly, enough = growth(-rounds), 1.0
    for place, count in enumerate(reversed(covers), 1):
        enough = max(0.0, enough - exactly)
        exactly *= rounds / place
        gain, variance = _spin_card(rules, count)
        total = total.plus(enough * gain, enough * variance)
    return total
