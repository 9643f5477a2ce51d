"""Spin to Win: everyone may invest, and one spin serves all."""

from collections.abc import Sequence

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.rules import ModernRules
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.money import check_stakes, stakes_of, transfer
from lifecli.engine.questions import (
    PASS,
    Answer,
    Manner,
    Picks,
    Question,
    Steps,
    ask_together,
    check_numbers,
    sample_numbers,
)
from lifecli.engine.share import check_held, discard
from lifecli.errors import Refused
from lifecli.words import dollars, listed

CARD_FOR = {2: "spin-2", 4: "spin-4"}
"""The card that it takes to cover so many numbers."""


class Invest(Question):
    """How much to invest at Spin to Win, and on which numbers."""

    __slots__ = ("hand", "rules")
    kind = "invest"
    doing = "invest {wager}"
    not_doing = "stay out of Spin to Win"
    declining = "Stay out"
    verbs = ("invest",)
    topic = "Spin to Win"
    manner = Manner.ROUND
    usage = "invest AMOUNT on N; two or four numbers play a Spin to Win card"

    def __init__(self, player: ModernPlayer, rules: ModernRules, hand: Sequence[str]) -> None:
        super().__init__(player)
        self.rules = rules
        self.hand = hand

    @property
    def text(self) -> str:
        return f"Spin to Win: invest up to {dollars(self.rules.invest_limit)} on a number?"

    @property
    def stakes(self) -> range:
        return stakes_of(self.player, self.rules.invest_limit, self.rules.stake_step)

    @property
    def most(self) -> int:
        return self.stakes[-1]

    @property
    def amount(self) -> int:
        return self.rules.invest_limit

    def options(self) -> list[Answer]:
        return [Answer("invest", amounts=(self.stakes[:5][-1],), numbers=(7,))]

    def check(self, answer: Answer) -> None:
        if len(answer.numbers) not in (1, *CARD_FOR):
            raise Refused("invest on one number, or on two or four with the card for it")
        check_numbers(answer.numbers)
        check_stakes(self.player, answer.amounts, self.rules.invest_limit, self.rules.stake_step)
        # Last, so that no other refusal depends on the hand.
        if len(answer.numbers) in CARD_FOR:
            check_held(self.hand, CARD_FOR[len(answer.numbers)])

    def legal(self) -> list[Answer]:
        covers = [count for count, card in CARD_FOR.items() if card in self.hand]
        with_cards = [
            Answer("invest", amounts=(self.most,), numbers=(3, 7, 1, 9)[:count]) for count in covers
        ]
        return [*with_cards, *self.options()]

    def sample(self, luck: int) -> Answer:
        if luck & 1:
            return PASS
        covers = [1, *(count for count, card in CARD_FOR.items() if card in self.hand)]
        stakes = self.stakes
        stake = stakes[(luck >> 1) % len(stakes)]
        numbers = sample_numbers(covers[(luck >> 20) % len(covers)], luck >> 32)
        return Answer("invest", amounts=(stake,), numbers=numbers)

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        count = len(option.numbers)
        return f"Invest on {count} numbers, with a card" if count > 1 else "Invest on a number"

    def effect(self, card: str) -> str:
        prize = dollars(self.rules.payout * self.most)
        return next((f"{n} chances to win up to {prize}" for n, each in CARD_FOR.items() if each == card), "")

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        covers = [count for count, card in CARD_FOR.items() if private and card in self.hand]
        return None if option == PASS else Picks("invest", (1, *covers), self.stakes, pays=self.rules.payout)


def spin_to_win(state: ModernState, player: ModernPlayer) -> Steps[None]:
    rules = state.rules
    everyone = [player, *state.opponents(player)]
    questions = [
        Invest(each, rules, state.hand(each))
        for each in everyone
        if min(each.cash, rules.invest_limit) >= rules.stake_step
    ]
    investors = yield from ask_together(state, questions)
    if not investors:
        state.tell(Told.NO_INVESTORS, player)
        return
    for investor, answer in investors:
        if card := CARD_FOR.get(len(answer.numbers)):
            discard(state, investor, card)
            state.tell(Told.SPIN_CARD, investor, what=card)
        transfer(state, investor, -answer.amounts[0], Told.INVEST, what=listed(answer.numbers))
    number = yield from spin_wheel(state, player, "spin-to-win", by_hand=False)
    for investor, answer in investors:
        if number in answer.numbers:
            transfer(state, investor, rules.payout * answer.amounts[0], Told.INVEST_WON)
        else:
            state.tell(Told.INVEST_LOST, investor)
