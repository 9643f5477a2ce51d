"""Phrases for the text of the rules, which every edition works out in the same way."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from lifecli.engine.chance import WHEEL
from lifecli.words import counted, dollars, in_words, listed, plural

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition


def common_figures(edition: "Edition[Any]", stake: int, drawn_at: Sequence[str]) -> dict[str, str]:
    """Every edition's figures. `stake` is for an example, and `drawn_at` the kinds that give a card."""
    rules = edition.rules
    dealt = rules.starting_cards or any(map(edition.board.of_kind, drawn_at))
    cards = [card for card, count in rules.share_cards.items() if count and dealt]
    won, gain = dollars(rules.payout * stake), dollars((rules.payout - 1) * stake)
    return {
        **{f"{card.replace('-', '_')}_card": card for card in cards},
        "any_card": ", ".join(cards),
        "starting_hand": counted(rules.starting_cards if cards else 0, "Share the Wealth card"),
        "starting_cards_in_words": in_words(rules.starting_cards),
        "payout_in_words": in_words(rules.payout),
        "winning_example": f"a winning {dollars(stake)} pays {won}, a gain of {gain}",
        "forks": "; ".join(_fork(edition, space.roads) for space in edition.board if space.roads),
    }


def _fork(edition: "Edition[Any]", roads: dict[str, str]) -> str:
    branches = edition.board.branches(roads)
    return listed([f"`road {road}` ({plural(len(each), 'space')})" for road, each in branches.items()], "or")


def by_spin(result: Callable[[int], str]) -> list[tuple[str, str]]:
    """The wheel's numbers, as runs such as "1 to 3", each with its result."""
    return [(spins(list(numbers)), text) for text, numbers in groupby(WHEEL, result)]


def spins(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if len(numbers) > 2 else listed(numbers, "or")


def gifts(gift: Callable[[int], int]) -> str:
    """What each number of the wedding's spin brings."""
    results = by_spin(lambda number: dollars(gift(number)) if gift(number) else "only good wishes")
    return "; ".join(f"on {numbers}, {result}" for numbers, result in results)
