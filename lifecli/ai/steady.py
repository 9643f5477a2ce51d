"""What the steady player does in every edition. It plays for money, by rules of thumb."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic

from lifecli.ai import Advice, Strategy
from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition
from lifecli.engine.questions import PASS, Answer, Question
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion, PlayPay
from lifecli.engine.state import P, View
from lifecli.words import dollars

WORTH_A_CARD = 20_000


class Steady(Strategy, Generic[P]):
    """The answers about roads and cards. An edition adds those to its own questions."""

    roads: ClassVar[tuple[str, ...]]
    """At each fork it takes the first of these that is on offer."""

    def __init__(self, edition: Edition[P]) -> None:
        payout = edition.rules.payout
        self.bets_pay = payout > len(WHEEL)
        outcome = "wins money" if self.bets_pay else "wins nothing"
        self.bet_reason = f"One number in ten pays {payout} times the stake, so on average a bet {outcome}."
        self.no_bet = Advice(PASS, self.bet_reason)

    @abstractmethod
    def wealth(self, view: View[P], player: P) -> int:
        """How rich a player looks from across the table."""

    def richest(self, view: View[P], players: list[P]) -> P:
        return max(players, key=lambda player: self.wealth(view, player))

    def advise(self, question: Question, view: View[Any], luck: int) -> Advice:
        if isinstance(question, ChooseRoad):
            road = next(road for road in [*self.roads, *question.roads] if road in question.roads)
            return Advice(Answer("road", road), f"The {road} road pays better on average.")
        assert isinstance(question, CardQuestion), (
            f"{type(self).__name__}.advise needs a case for {type(question).__name__}"
        )
        if question.card not in view.hand:
            stake = dollars(question.stake)
            return Advice(PASS, f"You hold no {question.card.title()} card to play for this {stake}.")
        if question.stake < WORTH_A_CARD:
            return Advice(PASS, f"Keep the card for more than {dollars(question.stake)}.")
        target = (
            self.richest(view, view.opponents(view.player(question.player.name)))
            if isinstance(question, PlayPay)
            else None
        )
        answer = Answer("play", question.card, target.name if target else "")
        return Advice(answer, f"The card is worth {dollars(question.stake)} here.")
