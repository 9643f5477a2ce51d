"""The figures of `manual.md` that follow from the board or from several options. An empty one is left out."""

from typing import TYPE_CHECKING

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import ASSETS, PAYDAYS
from lifecli.engine import rule_phrases
from lifecli.engine.board import Board, Space
from lifecli.words import counted, dollar_range, dollars, in_words, listed

if TYPE_CHECKING:
    from lifecli.editions.classic.edition import Classic


def figures(edition: "Classic") -> dict[str, str]:
    board, rules = edition.board, edition.rules
    professions, offers = board.of_kind("profession"), board.of_kind("offer")
    market = rule_phrases.by_spin(lambda number: _market_result(rules.market_results[number - 1]))
    payouts = [space.amount for space in board.of_kind("collect") if space.has == "life"]
    deck = {card: count for card, count in rules.share_cards.items() if count}
    on_offer = {"auto", *(space.asset for space in offers)}
    life_pays = f"{dollar_range(payouts)}, on {counted(len(payouts), 'space')}"
    to_paydays = all(_advance(board, space).kind == "payday" for space in professions)
    return {
        **rule_phrases.common_figures(edition, 5 * rules.stake_step, PAYDAYS),
        "betting": "yes" if rules.side_bets and rules.bet_limit >= rules.stake_step else "",
        "stock_market": "yes" if board.of_kind("market") and "stock" in on_offer else "",
        "stock_spaces": "yes" if any(space.has == "stock" for space in board) else "",
        "conditions": "yes" if any(space.has or space.lacks for space in board) else "",
        "spin_conditions": "yes" if any(space.spun for space in board) else "",
        **{f"{role}_salary": dollars(space.amount) for role, space in board.roles.items()},
        **{role: board.roles[role].name for role in (bridge.NEAR_END, bridge.FAR_SIDE)},
        **{f"{asset}_price": dollar_range(s.amount for s in offers if s.asset == asset) for asset in ASSETS},
        **{f"{asset}_covers": _bills(board, asset) for asset in on_offer},
        "life_pays": life_pays if payouts else "",
        "professions": ", ".join(f"{edition.label(s.id)} {dollars(s.amount)}" for s in professions),
        "professions_reach_a_payday": "yes" if to_paydays else "",
        "gifts": rule_phrases.gifts(rules.wedding_gift),
        "market_odds": ", ".join(f"{numbers} {result}" for numbers, result in market),
        "share_deck": listed(f"{in_words(count)} {card.title()}" for card, count in deck.items()) + " cards",
    }


def _market_result(gain: int) -> str:
    return f"wins {dollars(gain)}" if gain > 0 else f"loses {dollars(-gain)}" if gain else "does nothing"


def _bills(board: Board, asset: str) -> str:
    bills = [dollars(space.amount) for space in board.of_kind("pay") if space.lacks == asset]
    return f"{counted(len(bills), 'bill')}, of {listed(bills)}" if bills else ""


def _advance(board: Board, profession: Space) -> Space:
    space = profession
    for _ in range(profession.advance):
        space = board[space.next or space.id]
    return space
