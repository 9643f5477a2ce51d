"""The steady player: it takes every wager that pays on average, and no other."""

from statistics import mean

from lifecli.ai.steady import FAIR_BET, WORTH_A_CARD, Steady
from lifecli.ai.strategy import Advice
from lifecli.editions.modern.careers import ChangeCareer, PickCareer, PickSalary, raised
from lifecli.editions.modern.houses import BuyHouse, resale
from lifecli.editions.modern.law import PlayPatrol, Sue
from lifecli.editions.modern.loans import Loans
from lifecli.editions.modern.pieces import BOX, CAREERS, House, ModernPlayer
from lifecli.editions.modern.retirement import PickTile, Retire
from lifecli.editions.modern.spin_to_win import CARD_FOR, Invest
from lifecli.editions.modern.tiles import Steal
from lifecli.engine.money import NOTE, SETTLEMENT, notes_needed
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.state import View
from lifecli.words import dollars

AVERAGE_TILE: int = round(mean(BOX["life_tile"]))
LOAN_FEE = SETTLEMENT - NOTE
RENT_AHEAD = {"starter_home": 21_000, "better_house": 7_000}
"""About what a tenant has yet to pay, at each of the two stops."""
GOOD_PAY = 80_000
"""A new career is likely to pay this much."""
KEEP_LOANS = Advice(
    PASS,
    f"Do neither: a loan of {dollars(NOTE)} costs {dollars(SETTLEMENT)} to repay, now or later.",
)


def house_gain(player: ModernPlayer, house: House) -> int:
    """The profit at resale and the rent saved, less what the loans cost."""
    loans = notes_needed(player.cash + resale(player), house.price)
    return house.resale - house.price + (0 if player.house else RENT_AHEAD[house.deck]) - loans * LOAN_FEE


class ModernSteady(Steady[ModernPlayer]):
    roads = ("college", "school", "main", "safe")

    def wealth(self, view: View[ModernPlayer], player: ModernPlayer) -> int:
        tiles = view.counts["tiles"][player.name]
        return player.cash + resale(player) + tiles * AVERAGE_TILE - player.notes * SETTLEMENT

    def advise(self, question: Question, view: View[ModernPlayer], luck: int) -> Advice:
        player: ModernPlayer = question.player
        match question:
            case Loans():
                return KEEP_LOANS
            case Invest():
                return self.invest(question, view, luck)
            case PlayPatrol() if question.card in view.hand:
                return Advice(question.options()[0], f"It earns {dollars(question.stake)}, and you keep it.")
            case PickCareer():
                career = max(question.drawn, key=lambda career: CAREERS[career].salary)
                return Advice(Answer("career", career), "It is the career that can pay the most.")
            case PickSalary():
                best = max(question.drawn)
                return Advice(
                    Answer("salary", amounts=(best,)), f"{dollars(best)} is the highest card drawn."
                )
            case ChangeCareer():
                pay = raised(player, question.amount)
                verb = "retrain" if question.may_retrain and pay < GOOD_PAY else "raise"
                return Advice(Answer(verb), f"The raise would bring you to {dollars(pay)}.")
            case BuyHouse():
                return self.buy_house(question)
            case Sue():
                name = self.richest(view, question.opponents).name
                return Advice(Answer("sue", target=name), f"{name} is the richest.")
            case Steal():
                name = self.richest(view, [view.player(name) for name in question.holders]).name
                return Advice(Answer("steal", target=name), f"{name} is the richest with a tile to lose.")
            case Retire():
                home = "estates" if question.tiles_left else "acres"
                return Advice(
                    Answer("retire", home), f"The Estates have {question.tiles_left} of their tiles."
                )
            case PickTile():
                best = max(question.tiles)
                return Advice(Answer("tile", amounts=(best,)), f"{dollars(best)} is the best tile there.")
        return super().advise(question, view, luck)

    def invest(self, question: Invest, view: View[ModernPlayer], luck: int) -> Advice:
        count = max((count for count, card in CARD_FOR.items() if card in view.hand), default=0)
        if not count:
            return FAIR_BET
        if (count - 1) * question.most < WORTH_A_CARD:
            return Advice(PASS, f"Keep the card until you can stake more than {dollars(question.most)}.")
        answer = Answer("invest", amounts=(question.most,), numbers=sample_numbers(count, luck))
        return Advice(answer, f"The card makes it pay {dollars(count * question.most)} on average.")

    def buy_house(self, question: BuyHouse) -> Advice:
        house = max(question.houses, key=lambda house: house_gain(question.player, house), default=None)
        if house is None or (gain := house_gain(question.player, house)) <= 0:
            reason = (
                f"No house here would gain you anything, after resale, rent and {dollars(LOAN_FEE)} a loan."
            )
            return Advice(PASS, reason)
        return Advice(
            Answer("buy", house.id), f"After resale, rent and loans, it gains about {dollars(gain)}."
        )


STRATEGY = ModernSteady()
