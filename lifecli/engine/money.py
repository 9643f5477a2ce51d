"""Every change of cash goes through `transfer`, so that each one is told as an event."""

from lifecli.engine.events import Event
from lifecli.engine.state import P, Player, State
from lifecli.errors import Refused
from lifecli.words import dollars, plural

NOTE = 20_000
SETTLEMENT = 25_000
"""What a note costs at the end of the road."""
STAKE_STEP = 1_000
PAYOUT = 10
"""A winning wager pays this many times its stake."""


def transfer(
    state: State[P], player: P, gain: int, kind: str, other: P | None = None, what: str = "", number: int = 0
) -> None:
    """Move `gain` to `player` from `other` or the bank, or away if negative. Nobody borrows."""
    player.cash += gain
    if other:
        other.cash -= gain
    if state.events is not None and gain:
        name, cash = (other.name, other.cash) if other else ("", 0)
        state.events.append(
            Event(kind, player.name, name, "", what, number, abs(gain), gain, player.cash, cash)
        )


def notes_needed(cash: int, amount: int) -> int:
    """The fewest notes that cover a payment. A negative balance counts as no cash."""
    return max(0, -(-(amount - max(cash, 0)) // NOTE))


def borrow(state: State[P], player: P, notes: int) -> None:
    player.notes += notes
    transfer(state, player, notes * NOTE, "borrow", number=notes)


def pay(
    state: State[P], player: P, amount: int, kind: str, to: P | None = None, what: str = "", number: int = 0
) -> None:
    """Pay the bank or another player, borrowing if need be."""
    if player.cash < amount:
        borrow(state, player, notes_needed(player.cash, amount))
    transfer(state, player, -amount, kind, to, what, number)


def repay(state: State[P], player: P, notes: int, price: int, kind: str = "repay") -> None:
    player.notes -= notes
    transfer(state, player, -notes * price, kind, number=notes)


def settle_notes(state: State[P], player: P) -> None:
    """Clear every note, into a negative balance if need be."""
    repay(state, player, player.notes, SETTLEMENT, "settle")


def collect_gifts(state: State[P], player: P, amount: int, kind: str) -> None:
    for giver in state.opponents(player):
        pay(state, giver, amount, kind, player)


def repayable(player: Player, price: int) -> int:
    """How many notes the cash in hand can repay."""
    return min(player.notes, max(player.cash, 0) // price)


def check_repayment(player: Player, notes: int, price: int, word: str) -> None:
    if notes < 1:
        raise Refused(f"repay at least one {word}")
    if notes > player.notes:
        raise Refused(f"{player.name} owes {plural(player.notes, word)}")
    if notes * price > player.cash:
        raise Refused(f"that costs {dollars(notes * price)}, and {player.name} has {dollars(player.cash)}")


def stakeable(player: Player, limit: int) -> int:
    """The largest stake that `check_stakes` allows."""
    return min(limit, player.cash - player.cash % STAKE_STEP)


def check_stakes(player: Player, stakes: tuple[int, ...], limit: int) -> None:
    if any(stake < STAKE_STEP or stake % STAKE_STEP for stake in stakes):
        raise Refused(f"stakes go in steps of {dollars(STAKE_STEP)}, from {dollars(STAKE_STEP)} up")
    if sum(stakes) > limit:
        raise Refused(f"the most that one player may stake is {dollars(limit)}")
    if sum(stakes) > player.cash:
        raise Refused(f"{player.name} has {dollars(player.cash)}, and a stake cannot be borrowed")


def borrowing_fact(cash: int, price: int) -> str:
    """What a purchase would make its buyer borrow, for a menu."""
    notes = notes_needed(cash, price)
    return f"must borrow {dollars(notes * NOTE)}" if notes else "cash will do"
