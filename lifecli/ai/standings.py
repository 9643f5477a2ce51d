"""What is known of each player's final worth, as terms. The fit says how much each term counts."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import fsum, sqrt
from typing import Any

from lifecli.ai.forecast import Prospect
from lifecli.ai.outlook import LEAST_VARIANCE, Outlook, growth
from lifecli.engine.state import View

Terms = dict[str, float]
Fit = dict[str, Terms]
"""The weights of the terms of "gain" and "variance", and of one curve or more."""


@cache
def fitted(edition: str) -> dict[str, Fit]:
    """The weights that tests/scripts/fit.py found, for an "onlooker" and for the "expert"."""
    fits: dict[str, Fit] = json.loads((files(f"lifecli.editions.{edition}.ai") / "fit.json").read_bytes())
    return fits


def weighted(terms: Terms, weights: Terms) -> float:
    return fsum([value * weights[term] for term, value in terms.items()])


@dataclass(slots=True)
class Evidence:
    """One player's terms. Each is in dollars, or dollars squared, so that a fit carries over to variants."""

    banked: float
    ahead: Prospect
    gain: Terms
    variance: Terms

    def outlook(self, fit: Fit) -> Outlook:
        mean = self.banked + weighted(self.gain, fit["gain"])
        return Outlook(mean, weighted(self.variance, fit["variance"]))


def shared_evidence(
    view: View[Any], banked: Terms, ahead: Mapping[str, Prospect], exposure: Terms, attack: float
) -> dict[str, Evidence]:
    """The terms that every edition has: the road, attacks that each take `attack`, and the usual cards."""
    rivals, cards = max(1, len(ahead) - 1), view.counts["cards"]
    all_variance, all_cards = fsum([each.variance for each in ahead.values()]), sum(cards.values())
    suffered = attacks_suffered(
        {name: banked[name] + each.mean for name, each in ahead.items()},
        {name: each.attacks for name, each in ahead.items()},
        exposure,
        doubt=sqrt(LEAST_VARIANCE + all_variance / len(ahead)),
    )
    evidence = {}
    for name, own in ahead.items():
        # A card is played on a windfall or a bill, so it is worth more where the road has big ones.
        rivals_variance = max(0.0, all_variance - own.variance) / rivals
        swing, rivals_swing = sqrt(own.variance), sqrt(rivals_variance)
        gain = {
            "road": own.mean,
            "attacks_made": attack * own.attacks,
            "attacks_suffered": attack * suffered[name],
            "rivals_cards": swing * (all_cards - cards[name]) / rivals,
        }
        if name == view.viewer:
            gain["skill"] = swing
            gain["collect_cards"] = rivals_swing * view.hand.count("collect")
            gain["pay_cards"] = swing * view.hand.count("pay")
            gain["exemption_cards"] = swing * view.hand.count("exemption")
        else:
            gain["cards_on_own_road"] = swing * cards[name]
            gain["cards_on_rivals_roads"] = rivals_swing * cards[name]
        variance = {
            "road": own.variance,
            "rivals_roads": rivals_variance,
            "cards": rivals_variance * cards[name],
            "attacks_made": attack * attack * own.attacks,
            "attacks_suffered": attack * attack * suffered[name],
        }
        evidence[name] = Evidence(banked[name], own, gain, variance)
    return evidence


def attacks_suffered(means: Terms, attacks: Terms, exposure: Terms, doubt: float) -> Terms:
    """How many attacks will fall on each player. Attackers pick on the rich and exposed."""
    top = max(means.values())
    weights = {name: exposure[name] * growth((mean - top) / doubt) for name, mean in means.items()}
    suffered = dict.fromkeys(means, 0.0)
    for attacker, count in attacks.items():
        if count and (total := fsum([weight for name, weight in weights.items() if name != attacker])):
            for name, weight in weights.items():
                if name != attacker:
                    suffered[name] += count * weight / total
    return suffered
