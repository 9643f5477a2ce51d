"""Spinning: side bets before it, and the lucky number after."""

from lifecli.editions.classic.pieces import BANKRUPT, ClassicPlayer, ClassicState
from lifecli.editions.classic.rules import ClassicRules
from lifecli.editions.classic.tellings import Told
from lifecli.engine.money import check_stakes, pay, stakes_of, transfer
from lifecli.engine.questions import (
    MOVE,
    PASS,
    Answer,
    Manner,
    Picks,
    QuestionFor,
    Steps,
    ask_together,
    check_numbers,
    spin,
)
from lifecli.errors import Refused


class SideBet(QuestionFor[ClassicPlayer]):
    """Whether to bet on an opponent's spin."""

    __slots__ = ("purpose", "rules", "spinner", "tycoon")
    kind = "bet"
    doing = "bet {wager}"
    not_doing = "make no bet"
    declining = "No bet"
    verbs = ("bet",)
    topic = "Bets"
    manner = Manner.ASIDE
    text = "A side bet on this spin?"
    usage = "bet AMOUNT on N, or bet AMOUNT on N and AMOUNT on N"

    def __init__(
        self, player: ClassicPlayer, spinner: ClassicPlayer, rules: ClassicRules, purpose: str, tycoon: int
    ) -> None:
        """`purpose` is what the spin is for, and `tycoon` the number that would end the game."""
        self.player = player
        self.given = None
        self.spinner = spinner
        self.rules = rules
        self.purpose = purpose
        self.tycoon = tycoon

    @property
    def amount(self) -> int:
        return self.rules.bet_limit

    @property
    def opponent(self) -> str:
        return self.spinner.name

    def options(self) -> list[Answer]:
        return [Answer("bet", amounts=(self.stakes[:5][-1],), numbers=(7,))]

    @property
    def stakes(self) -> range:
        return stakes_of(self.player, self.rules.bet_limit, self.rules.stake_step)

    @property
    def most(self) -> int:
        return self.stakes[-1]

    def check(self, answer: Answer) -> None:
        if len(answer.numbers) > 2:
            raise Refused("a bet is on one number or two")
        check_numbers(answer.numbers)
        check_stakes(self.player, answer.amounts, self.rules.bet_limit, self.rules.stake_step)

    def sample(self, luck: int) -> Answer:
        if luck & 1:
            return PASS
        # Each choice reads its own part of `luck`. This is the commonest question, so it is kept lean.
        step, limit, cash = self.rules.stake_step, self.rules.bet_limit, self.player.cash
        total = (luck >> 2) % ((cash if cash < limit else limit) // step) + 1
        first = (luck >> 20) % 10 + 1
        if luck & 2 or total == 1:
            return Answer("bet", "", "", (total * step,), (first,))
        part = (luck >> 32) % (total - 1) + 1
        second = (first + (luck >> 48) % 9) % 10 + 1
        return Answer("bet", "", "", (part * step, (total - part) * step), (first, second))

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        return "Place a side bet"

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        counts = (1, 2) if len(self.stakes) > 1 else (1,)
        return None if option == PASS else Picks("bet", counts, self.stakes, True, self.rules.payout)


def side_bets(
    state: ClassicState, spinner: ClassicPlayer, purpose: str = MOVE, tycoon: int = 0
) -> list[SideBet]:
    rules = state.edition.rules
    least = rules.stake_step
    if not rules.side_bets or rules.bet_limit < least:
        return []
    return [
        SideBet(other, spinner, rules, purpose, tycoon)
        for other in state.others(spinner)
        if other.cash >= least and other.at != BANKRUPT
    ]


def spin_with_bets(
    state: ClassicState, player: ClassicPlayer, purpose: str, window: list[SideBet] | None = None
) -> Steps[int]:
    """A spin on which opponents may bet. `window` holds the bets, if they are open already."""
    bets = yield from ask_together(state, side_bets(state, player, purpose) if window is None else window)
    for bettor, bet in bets:
        for place, stake in enumerate(bet.amounts):
            transfer(state, bettor, -stake, Told.BET, number=bet.numbers[place])
    number = yield from spin(player, purpose)
    for bettor, bet in bets:
        if number in bet.numbers:
            stake = bet.amounts[bet.numbers.index(number)]
            transfer(state, bettor, state.rules.payout * stake, Told.BET_WON, number=number)
        else:
            state.tell(Told.BET_LOST, bettor)
    pay_lucky_fee(state, player, number)
    return number


def spin_without_bets(state: ClassicState, player: ClassicPlayer, purpose: str) -> Steps[int]:
    number = yield from spin(player, purpose, by_hand=False)
    pay_lucky_fee(state, player, number)
    return number


def contest_spin(state: ClassicState, player: ClassicPlayer) -> Steps[int]:
    if state.rules.fee_on_contests:
        return spin_without_bets(state, player, "contest")
    return spin(player, "contest", by_hand=False)


def pay_lucky_fee(state: ClassicState, spinner: ClassicPlayer, number: int) -> None:
    for millionaire in state.players:
        if millionaire.lucky_number == number and millionaire is not spinner:
            pay(state, spinner, state.rules.lucky_fee, Told.LUCKY_FEE, millionaire, number=number)
