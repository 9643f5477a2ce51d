"""The kinds of space that begin and end the road, or move and hold a car."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from lifecli.ai.forecast import Prospect
from lifecli.editions.classic import backward, reckoning
from lifecli.editions.classic.kinds.base import ON_LANDING, ClassicKind, Finances
from lifecli.editions.classic.pieces import BANKRUPT, MILLIONAIRE, START, ClassicPlayer, ClassicState
from lifecli.engine.board import Space
from lifecli.engine.kinds import MAX_SPACES, ONE, SPIN_AGAIN, Category, Onward
from lifecli.engine.questions import Steps

if TYPE_CHECKING:
    from lifecli.editions.classic.ai.forecast import ClassicForecast


class Start(ClassicKind):
    """Where every car begins. The amount is the price of auto insurance."""

    name = START
    words = "Choose a road; auto insurance is offered for {amount}"
    gist = "set out"
    category = Category.START
    topic = "Turns"
    needs = ("amount",)
    takes = ()
    colors = ("none",)
    count = ONE


class Back(ClassicKind):
    """Sends the car back. The amount counts spaces."""

    name = "back"
    words = "Go back {spaces}"
    gist = "back {spaces}"
    category = Category.SETBACK
    topic = "Going back"
    needs: ClassVar[tuple[str, ...]] = ("amount",)
    colors = ON_LANDING
    amounts = range(1, MAX_SPACES + 1)

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        backward.send_back(state, player, space.amount)

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        if not finances.setbacks:
            return forecast.resting(space.id, finances)
        at = forecast.board.behind(space.id, space.amount or MAX_SPACES)
        return forecast.resting(at, finances._replace(setbacks=False))


class BackToStart(Back):
    """Sends the car all the way back."""

    name = "back_to_start"
    words = "Go back to Start"
    gist = "back to Start"
    category = Category.SETBACK
    topic = "Going back"
    needs = ()

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        backward.send_to_start(state, player)


class Reckoning(ClassicKind):
    """The Day of Reckoning. The amount is paid for each child."""

    name = "reckoning"
    words = "Stop, collect {amount} a child, settle notes, and {after_reckoning}"
    gist = "the Reckoning"
    category = Category.FORK
    topic = "Reckoning"
    needs = ("amount",)
    takes = ()
    colors = ("red",)
    count = ONE

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[Onward | None]:
        return SPIN_AGAIN if (yield from reckoning.reckon(state, player, space)) else None

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.spinning(space.id, finances)


class Millionaire(ClassicKind):
    """The end of the road. The amount goes to the first car."""

    name = MILLIONAIRE
    words = "Stop; the first here collects {amount} and spins for a lucky number"
    gist = "the finish"
    category = Category.FINISH
    topic = "Millionaire"
    needs = ("amount",)
    takes = ()
    colors = ("none",)
    count = ONE

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        return reckoning.become_millionaire(state, player, space)

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect()


class Bankrupt(ClassicKind):
    """Where a failed Tycoon's car is parked."""

    name = BANKRUPT
    words = "Out of the game, after a failed Tycoon attempt"
    gist = "out"
    category = Category.FINISH
    topic = "Tycoon"
    takes = ()
    colors = ("none",)
    count = ONE
    off_road = True
