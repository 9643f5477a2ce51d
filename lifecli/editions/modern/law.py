"""Lawsuits and the Highway Patrol."""

from collections.abc import Iterable
from typing import Any

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.engine.events import Event
from lifecli.engine.money import pay
from lifecli.engine.questions import Answer, Question, Steps, ask, ask_together
from lifecli.engine.share import CardQuestion, exempted
from lifecli.engine.state import View
from lifecli.engine.tellings import Fixed
from lifecli.words import dollars

POLICE = "police-officer"
"""The Patrol card works only while somebody has this career."""


class Sue(Question):
    """Whom to sue."""

    __slots__ = ("amount", "opponents")
    amount: int
    kind = "sue"
    doing = "sue {label}"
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
    """Whether to fine a speeding opponent."""

    __slots__ = ()
    kind = "patrol"
    card = "patrol"
    does = "Fine {other} {stake}, and keep this card"
    uses_up = False
    topic = "Patrol"

    @property
    def text(self) -> str:
        return f"Fine {self.other.name} {dollars(self.stake)} with the Patrol card?"

    def possible(self, view: View[Any], events: Iterable[Event]) -> bool:
        """The box has one Patrol card, and only a fix can take it from the hand that has played it."""
        holder = ""
        for event in events:
            if event.kind == Told.PATROL.kind:
                holder = event.other
            elif event.kind == Fixed.FIX_RETURN.kind and event.player == holder:
                holder = ""
        return holder in ("", self.player.name) and super().possible(view, events)


def sue(state: ModernState, player: ModernPlayer, amount: int) -> Steps[None]:
    target = state.player((yield from ask(Sue(player, state.opponents(player), amount))).target)
    state.tell(Told.SUE, player, target)
    if not (yield from exempted(state, target, player, amount)):
        pay(state, target, amount, Told.DAMAGES, player)


def patrol(state: ModernState, player: ModernPlayer) -> Steps[None]:
    """The card stays in its holder's hand."""
    if any(other.career == POLICE for other in state.players):
        fine = state.rules.patrol_fine
        questions = [PlayPatrol(other, state.hand(other), fine, player) for other in state.opponents(player)]
        for holder, _ in (yield from ask_together(state, questions)):
            pay(state, player, fine, Told.PATROL, holder)
