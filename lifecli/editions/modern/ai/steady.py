"""The steady player: it takes every wager that pays on average, and no other."""

from statistics import median_high

from lifecli.ai import Advice
from lifecli.ai.steady import WORTH_A_CARD, Steady
from lifecli.editions.modern.cards import House
from lifecli.editions.modern.careers import ChangeCareer, PickCareer, PickSalary
from lifecli.editions.modern.edition import Modern
from lifecli.editions.modern.houses import BuyHouse
from lifecli.editions.modern.law import PlayPatrol, Sue
from lifecli.editions.modern.loans import Loans
from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.editions.modern.retirement import PickTile, Retire
from lifecli.editions.modern.spin_to_win import CARD_FOR, Invest
from lifecli.editions.modern.tiles import Steal
from lifecli.editions.modern.verbs import steal_newest
from lifecli.engine.money import notes_needed
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.state import View
from lifecli.words import dollars

RENT_SPINS_AHEAD = {"starter_home": 4.2, "better_house": 1.4}
"""About how often a tenant has yet to pay, at each of the two stops."""


class ModernSteady(Steady[ModernPlayer]):
    """The steady player's answers to the modern questions."""

    roads = ("college", "school", "main", "safe")

    def __init__(self, edition: Modern) -> None:
        super().__init__(edition)
        self.edition = edition
        self.rules = rules = edition.rules
        self.average_tile: int = round(sum(edition.box["life_tile"]) / len(edition.box["life_tile"]))
        careers = [edition.career(career).salary for career in edition.box["college_career"]]
        self.good_pay: int = median_high(edition.box["salary"] if rules.salary_cards else careers)
        """A new career is likely to pay this much."""
        self.loan_fee = rules.loan_settlement - rules.loan_amount
        cost = f"a loan of {dollars(rules.loan_amount)} costs {dollars(rules.loan_settlement)} to repay"
        self.keep_loans = Advice(PASS, f"Do neither: {cost}, now or later.")

    def wealth(self, view: View[ModernPlayer], player: ModernPlayer) -> int:
        return self.edition.public_worth(player) + view.counts["tiles"][player.name] * self.average_tile

    def house_gain(self, question: BuyHouse, house: House) -> int:
        """The profit at resale and the rent saved, less what the loans cost."""
        loans = notes_needed(self.rules, question.player.cash + question.resale, house.price)
        rent = 0 if question.player.house else round(RENT_SPINS_AHEAD[house.deck] * self.rules.rent)
        return house.resale - house.price + rent - loans * self.loan_fee

    def advise(self, question: Question, view: View[ModernPlayer], luck: int) -> Advice:
        match question:
            case Loans():
                return self.keep_loans
            case Invest():
                return self.invest(question, view, luck)
            case PlayPatrol() if question.card in view.hand:
                return Advice(question.options()[0], f"It earns {dollars(question.stake)}, and you keep it.")
            case PickCareer():
                career = max(question.drawn, key=lambda career: question.drawn[career].salary)
                return Advice(Answer("career", career), "It is the career that can pay the most.")
            case PickSalary():
                best = max(question.drawn)
                return Advice(
                    Answer("salary", amounts=(best,)), f"{dollars(best)} is the highest card drawn."
                )
            case ChangeCareer():
                pay = question.raised
                verb = "retrain" if question.may_retrain and pay < self.good_pay else "raise"
                return Advice(Answer(verb), f"The raise would bring you to {dollars(pay)}.")
            case BuyHouse():
                return self.buy_house(question)
            case Sue():
                name = self.richest(view, question.opponents).name
                return Advice(Answer("sue", target=name), f"{name} is the richest.")
            case Steal():
                name = self.richest(view, [view.player(name) for name in question.holders]).name
                tile = steal_newest(name) if name in question.at_estates else Answer("steal", target=name)
                return Advice(tile, f"{name} is the richest with a tile to lose.")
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
        count = max((count for count, card in CARD_FOR.items() if card in view.hand), default=1)
        pays = count * question.most * self.rules.payout // 10
        if count > 1 and pays - question.most >= WORTH_A_CARD:
            reason = f"The card makes it pay {dollars(pays)} on average."
        elif self.bets_pay:
            count, reason = 1, self.bet_reason
        elif count > 1:
            return Advice(PASS, f"Keep the card until you can stake more than {dollars(question.most)}.")
        else:
            return self.no_bet
        return Advice(Answer("invest", amounts=(question.most,), numbers=sample_numbers(count, luck)), reason)

    def buy_house(self, question: BuyHouse) -> Advice:
        house = max(question.houses, key=lambda house: self.house_gain(question, house), default=None)
        if house is None or (gain := self.house_gain(question, house)) <= 0:
            fee = dollars(self.loan_fee)
            reason = f"No house here would gain you anything, after resale, rent and {fee} a loan."
            return Advice(PASS, reason)
        return Advice(
            Answer("buy", house.id), f"After resale, rent and loans, it gains about {dollars(gain)}."
        )


STRATEGY = ModernSteady
