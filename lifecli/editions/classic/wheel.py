"""Spinning: side bets before it, and the lucky number after."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.engine.money import PAYOUT, STAKE_STEP, check_stakes, pay, stakeable, transfer
from lifecli.engine.questions import (
    MOVE,
    PASS,
    Answer,
    Manner,
    Picks,
    Question,
    Spin,
    Steps,
    ask_together,
    check_numbers,
)
from lifecli.errors import Refused

BET_LIMIT = 24_000
LUCKY_FEE = 24_000


class SideBet(Question):
    __slots__ = ("purpose", "tycoon")
    kind = "bet"
    declining = "No bet"
    verbs = ("bet",)
    topic = "Bets"
    manner = Manner.ASIDE
    text = "A side bet on this spin?"
    usage = "bet AMOUNT on N, or bet AMOUNT on N and AMOUNT on N"

    def __init__(self, player: ClassicPlayer, purpose: str = MOVE, tycoon: int = 0) -> None:
        """`purpose` is what the spin is for, and `tycoon` the number that would end the game."""
        self.player = player
        self.given = None
        self.purpose = purpose
        self.tycoon = tycoon

    def options(self) -> list[Answer]:
        return [Answer("bet", amounts=(min(5_000, self.most),), numbers=(7,))]

    @property
    def most(self) -> int:
        return stakeable(self.player, BET_LIMIT)

    def check(self, answer: Answer) -> None:
        if len(answer.numbers) > 2:
            raise Refused("a bet is on one number or two")
        check_numbers(answer.numbers)
        check_stakes(self.player, answer.amounts, BET_LIMIT)

    def sample(self, luck: int) -> Answer:
        if luck & 1:
            return PASS
        # Each choice reads its own part of `luck`. This is the commonest question, so it is kept lean.
        total = (luck >> 2) % (self.most // STAKE_STEP) + 1
        first = (luck >> 20) % 10 + 1
        if luck & 2 or total == 1:
            return Answer("bet", "", "", (total * STAKE_STEP,), (first,))
        part = (luck >> 32) % (total - 1) + 1
        second = (first + (luck >> 48) % 9) % 10 + 1
        return Answer("bet", "", "", (part * STAKE_STEP, (total - part) * STAKE_STEP), (first, second))

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        return "Place a side bet"

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        stakes = range(STAKE_STEP, self.most + 1, STAKE_STEP)
        counts = (1, 2) if len(stakes) > 1 else (1,)
        return None if option == PASS else Picks("bet", counts, stakes, stake_each=True)


def side_bets(
    state: ClassicState, spinner: ClassicPlayer, purpose: str = MOVE, tycoon: int = 0
) -> list[SideBet]:
    return [SideBet(other, purpose, tycoon) for other in state.opponents(spinner) if other.cash >= STAKE_STEP]


def spin_with_bets(
    state: ClassicState, player: ClassicPlayer, purpose: str, window: list[SideBet] | None = None
) -> Steps[int]:
    """`window` holds the bets, if they are open already."""
    bets = yield from ask_together(state, side_bets(state, player, purpose) if window is None else window)
    for bettor, bet in bets:
        for stake, on in zip(bet.amounts, bet.numbers, strict=True):
            transfer(state, bettor, -stake, "bet", number=on)
    number: int = yield Spin(player, purpose)
    for bettor, bet in bets:
        if number in bet.numbers:
            transfer(state, bettor, PAYOUT * bet.amounts[bet.numbers.index(number)], "bet-won", number=number)
        else:
            state.tell("bet-lost", bettor)
    pay_lucky_fee(state, player, number)
    return number


def spin_without_bets(state: ClassicState, player: ClassicPlayer, purpose: str) -> Steps[int]:
    number: int = yield Spin(player, purpose, by_hand=False)
    pay_lucky_fee(state, player, number)
    return number


def pay_lucky_fee(state: ClassicState, spinner: ClassicPlayer, number: int) -> None:
    for millionaire in state.players:
        if millionaire.lucky_number == number:
            pay(state, spinner, LUCKY_FEE, "lucky-fee", millionaire, number=number)
