"""The steady player: it takes every wager that pays on average, and no other."""

from lifecli.ai.steady import FAIR_BET, Steady
from lifecli.ai.strategy import Advice
from lifecli.editions.classic import reckoning
from lifecli.editions.classic.assets import MARKET_GAIN, MARKET_LOSS, Market, Offer
from lifecli.editions.classic.lucky_day import JACKPOT, Gamble
from lifecli.editions.classic.pieces import ASSETS, BOARD, ClassicPlayer
from lifecli.editions.classic.revenge import Revenge
from lifecli.editions.classic.wheel import SideBet
from lifecli.editions.classic.work import Repay
from lifecli.engine.money import NOTE, SETTLEMENT
from lifecli.engine.questions import Answer, Question, sample_numbers
from lifecli.engine.state import View
from lifecli.words import dollars

MARKET_AVERAGE = (4 * MARKET_GAIN - 3 * MARKET_LOSS) // 10
GAMBLE_AVERAGE = 2 * JACKPOT // 10


class ClassicSteady(Steady[ClassicPlayer]):
    roads = ("university", "valley", "polar")

    def wealth(self, view: View[ClassicPlayer], player: ClassicPlayer) -> int:
        return sum(amount for _, amount in reckoning.count(player))

    def advise(self, question: Question, view: View[ClassicPlayer], luck: int) -> Advice:
        match question:
            case SideBet():
                return FAIR_BET
            case Repay():
                reason = f"A note costs {dollars(NOTE)} now, and {dollars(SETTLEMENT)} plus interest later."
                return Advice(question.options()[0], reason)
            case Offer():
                reason = f"On average, {ASSETS[question.asset]} returns more than {dollars(question.price)}."
                return Advice(Answer("buy", question.asset), reason)
            case Market():
                return Advice(Answer("market"), f"The market pays {dollars(MARKET_AVERAGE)} on average.")
            case Gamble():
                reason = f"It pays {dollars(GAMBLE_AVERAGE)} on average, for {dollars(question.stake)}."
                return Advice(Answer("gamble", numbers=sample_numbers(2, luck)), reason)
            case Revenge():
                return self.take_revenge(question, view)
            case reckoning.Reckoning():
                return Advice(Answer("millionaire"), "A Tycoon goes bankrupt nine times in ten.")
        return super().advise(question, view, luck)

    def take_revenge(self, question: Revenge, view: View[ClassicPlayer]) -> Advice:
        if able := [target for target in question.targets if target.cash >= question.amount]:
            name = self.richest(view, able).name
            reason = f"{name} is the richest who can pay {dollars(question.amount)}."
            return Advice(Answer("revenge", "collect", name), reason)
        name = min(question.targets, key=lambda target: len(BOARD.onward(target.at))).name
        return Advice(Answer("revenge", "back", name), f"Nobody can pay, and {name} leads the race.")


STRATEGY = ClassicSteady()
