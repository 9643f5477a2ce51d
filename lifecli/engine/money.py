"""Every change of cash goes through `transfer`, so that each one is told as an event."""

from lifecli.engine.events import Event, Telling
from lifecli.engine.rules import Rules
from lifecli.engine.state import P, Player, State
from lifecli.engine.tellings import Told
from lifecli.errors import Refused
from lifecli.words import dollars, plural


def transfer(
    state: State[P],
    player: P,
    gain: int,
    told: Telling,
    other: P | None = None,
    what: str = "",
    number: int = 0,
) -> None:
    """Move `gain` to `player` from `other` or the bank, or away if negative. Nobody borrows."""
    player.cash += gain
    if other:
        other.cash -= gain
    if state.events is not None and gain:
        name, cash = (other.name, other.cash) if other else ("", 0)
        state.events.append(
            Event(told.kind, player.name, name, "", what, number, abs(gain), gain, player.cash, cash)
        )


def notes_needed(rules: Rules, cash: int, amount: int) -> int:
    """The fewest notes that cover a payment. A negative balance counts as no cash."""
    return max(0, -(-(amount - max(cash, 0)) // rules.loan_amount))


def borrow(state: State[P], player: P, notes: int) -> None:
    player.notes += notes
    transfer(state, player, notes * state.rules.loan_amount, Told.BORROW, number=notes)


def pay(
    state: State[P],
    player: P,
    amount: int,
    told: Telling,
    to: P | None = None,
    what: str = "",
    number: int = 0,
) -> None:
    """Pay the bank or another player, borrowing if need be."""
    if player.cash < amount:
        borrow(state, player, notes_needed(state.rules, player.cash, amount))
    transfer(state, player, -amount, told, to, what, number)


def repay(state: State[P], player: P, notes: int, price: int, told: Telling = Told.REPAY) -> None:
    player.notes -= notes
    transfer(state, player, -notes * price, told, number=notes)


def settle_notes(state: State[P], player: P) -> None:
    """Clear every note, into a negative balance if need be."""
    repay(state, player, player.notes, state.rules.loan_settlement, Told.SETTLE)


def collect_gifts(state: State[P], player: P, amount: int, told: Telling) -> None:
    for giver in state.opponents(player):
        pay(state, giver, amount, told, player)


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


def stakes_of(player: Player, limit: int, step: int) -> range:
    """Every total that `check_stakes` allows."""
    return range(step, min(limit, player.cash) + 1, step)


def check_stakes(player: Player, stakes: tuple[int, ...], limit: int, step: int) -> None:
    if any(stake < step or stake % step for stake in stakes):
        raise Refused(f"stakes go in steps of {dollars(step)}, from {dollars(step)} up")
    if sum(stakes) > limit:
        raise Refused(f"the most that one player may stake is {dollars(limit)}")
    if sum(stakes) > player.cash:
        raise Refused(f"{player.name} has {dollars(player.cash)}, and a stake cannot be borrowed")


def borrowing_fact(rules: Rules, cash: int, price: int) -> str:
    """What a purchase would make its buyer borrow, for a menu."""
    notes = notes_needed(rules, cash, price)
    return f"borrow {dollars(notes * rules.loan_amount)}" if notes else "no loan needed"
