"""The steady player: it takes every wager that pays on average, and no other."""

from lifecli.ai import Advice
from lifecli.ai.steady import Steady
from lifecli.editions.classic import reckoning
from lifecli.editions.classic.assets import Market, Offer
from lifecli.editions.classic.lucky_day import Gamble
from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer
from lifecli.editions.classic.revenge import Revenge
from lifecli.editions.classic.verbs import revenge_on
from lifecli.editions.classic.wheel import SideBet
from lifecli.editions.classic.work import Repay
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.state import View
from lifecli.words import dollars


class ClassicSteady(Steady[ClassicPlayer]):
    """The steady player's answers to the classic questions."""

    roads = ("university", "valley", "polar")

    def wealth(self, view: View[ClassicPlayer], player: ClassicPlayer) -> int:
        return view.edition.public_worth(player)

    def advise(self, question: Question, view: View[ClassicPlayer], luck: int) -> Advice:
        match question:
            case SideBet():
                if not self.bets_pay:
                    return self.no_bet
                bet = Answer("bet", amounts=(question.most,), numbers=sample_numbers(1, luck))
                return Advice(bet, self.bet_reason)
            case Repay():
                later = dollars(view.rules.loan_settlement)
                reason = f"A note costs {dollars(question.price)} now, and {later} plus interest later."
                return Advice(question.options()[0], reason)
            case Offer():
                reason = f"On average, {ASSETS[question.asset]} returns more than {dollars(question.price)}."
                return Advice(Answer("buy", question.asset), reason)
            case Market():
                average = sum(question.rules.market_results) // 10
                reason = f"The market pays {dollars(average)} on average."
                return Advice(Answer("market") if average > 0 else PASS, reason)
            case Gamble():
                average = 2 * question.jackpot // 10
                reason = f"It pays {dollars(average)} on average, for {dollars(question.stake)}."
                gamble = Answer("gamble", numbers=sample_numbers(2, luck))
                return Advice(gamble if average > question.stake else PASS, reason)
            case Revenge():
                return self.take_revenge(question, view)
            case reckoning.Reckoning():
                return Advice(Answer("millionaire"), "A Tycoon goes bankrupt nine times in ten.")
        return super().advise(question, view, luck)

    def take_revenge(self, question: Revenge, view: View[ClassicPlayer]) -> Advice:
        if able := [target for target in question.targets if target.cash >= question.amount]:
            name = self.richest(view, able).name
            reason = f"{name} is the richest who can pay {dollars(question.amount)}."
            return Advice(revenge_on(name, "collect"), reason)
        name = min(question.targets, key=lambda target: len(view.edition.board.onward(target.at))).name
        return Advice(revenge_on(name, "back"), f"Nobody can pay, and {name} leads the race.")


STRATEGY = ClassicSteady
