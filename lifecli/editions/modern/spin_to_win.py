"""Spin to Win: everyone may invest, and one spin serves all."""

from collections.abc import Sequence

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.engine.money import PAYOUT, STAKE_STEP, check_stakes, stakeable, transfer
from lifecli.engine.questions import (
    PASS,
    Answer,
    Manner,
    Picks,
    Question,
    Spin,
    Steps,
    ask_together,
    check_numbers,
    sample_numbers,
)
from lifecli.engine.share import check_held, discard
from lifecli.errors import Refused
from lifecli.words import dollars, listed

LIMIT = 50_000
CARD_FOR = {2: "spin-2", 4: "spin-4"}
"""The card that it takes to cover so many numbers."""


class Invest(Question):
    __slots__ = ("hand",)
    kind = "invest"
    declining = "Stay out"
    verbs = ("invest",)
    topic = "Spin to Win"
    manner = Manner.ROUND
    text = f"Spin to Win: invest up to {dollars(LIMIT)} on a number?"
    usage = "invest AMOUNT on N; two or four numbers play a Spin to Win card"

    def __init__(self, player: ModernPlayer, hand: Sequence[str]) -> None:
        super().__init__(player)
        self.hand = hand

    @property
    def most(self) -> int:
        return stakeable(self.player, LIMIT)

    def options(self) -> list[Answer]:
        return [Answer("invest", amounts=(min(5_000, self.most),), numbers=(7,))]

    def check(self, answer: Answer) -> None:
        if len(answer.numbers) not in (1, *CARD_FOR):
            raise Refused("invest on one number, or on two or four with the card for it")
        check_numbers(answer.numbers)
        check_stakes(self.player, answer.amounts, LIMIT)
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
        stake = ((luck >> 1) % (self.most // STAKE_STEP) + 1) * STAKE_STEP
        numbers = sample_numbers(covers[(luck >> 20) % len(covers)], luck >> 32)
        return Answer("invest", amounts=(stake,), numbers=numbers)

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        count = len(option.numbers)
        return f"Invest on {count} numbers, with a card" if count > 1 else "Invest on a number"

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        covers = [count for count, card in CARD_FOR.items() if private and card in self.hand]
        stakes = range(STAKE_STEP, self.most + 1, STAKE_STEP)
        return None if option == PASS else Picks("invest", (1, *covers), stakes)


def spin_to_win(state: ModernState, player: ModernPlayer) -> Steps[None]:
    everyone = [player, *state.opponents(player)]
    questions = [Invest(each, state.hand(each)) for each in everyone if each.cash >= STAKE_STEP]
    investors = yield from ask_together(state, questions)
    if not investors:
        state.tell("no-investors", player)
        return
    for investor, answer in investors:
        if card := CARD_FOR.get(len(answer.numbers)):
            discard(state, investor, card)
            state.tell("spin-card", investor, what=card)
        transfer(state, investor, -answer.amounts[0], "invest", what=listed(answer.numbers))
    number = yield Spin(player, "spin-to-win", by_hand=False)
    for investor, answer in investors:
        if number in answer.numbers:
            transfer(state, investor, PAYOUT * answer.amounts[0], "invest-won")
        else:
            state.tell("invest-lost", investor)
