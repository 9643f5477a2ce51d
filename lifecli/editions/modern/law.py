"""Lawsuits and the Highway Patrol."""

from collections.abc import Iterable
from typing import Any

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.engine.events import Event
from lifecli.engine.money import pay
from lifecli.engine.questions import Answer, Question, Steps, ask_together
from lifecli.engine.share import CardQuestion, exempted
from lifecli.engine.state import View
from lifecli.words import dollars

FINE = 5_000
SPEEDING = 10


class Sue(Question):
    __slots__ = ("amount", "opponents")
    kind = "sue"
    verbs = ("sue",)
    topic = "Lawsuits"
    required = True

    def __init__(self, player: ModernPlayer, opponents: list[ModernPlayer], amount: int) -> None:
        super().__init__(player)
        self.opponents = opponents
        self.amount = amount

    @property
    def text(self) -> str:
        return f"Whom do you sue for {dollars(self.amount)}?"

    def options(self) -> list[Answer]:
        return [Answer("sue", target=other.name) for other in self.opponents]

    def facts(self, option: Answer) -> list[str]:
        return [f"has {dollars(other.cash)}" for other in self.opponents if other.name == option.target]

    def wording(self, option: Answer) -> str:
        return option.target


class PlayPatrol(CardQuestion):
    __slots__ = ()
    kind = "patrol"
    card = "patrol"
    topic = "Patrol"

    @property
    def text(self) -> str:
        return f"Fine {self.other.name} {dollars(self.stake)} with the Patrol card?"

    def possible(self, view: View[Any], events: Iterable[Event]) -> bool:
        """The box has one Patrol card, and it never leaves the hand that has played it."""
        holder = next((event.other for event in events if event.kind == "patrol"), self.player.name)
        return holder == self.player.name and super().possible(view, events)


def sue(state: ModernState, player: ModernPlayer, amount: int) -> Steps[None]:
    target = state.player((yield Sue(player, state.opponents(player), amount)).target)
    state.tell("sue", player, target)
    if not (yield from exempted(state, target, player, amount)):
        pay(state, target, amount, "damages", player)


def patrol(state: ModernState, player: ModernPlayer, number: int) -> Steps[None]:
    """The card stays in its holder's hand."""
    if number == SPEEDING and any(other.career == "police-officer" for other in state.players):
        questions = [PlayPatrol(other, state.hand(other), FINE, player) for other in state.opponents(player)]
        for holder, _ in (yield from ask_together(state, questions)):
            pay(state, player, FINE, "patrol", holder)
