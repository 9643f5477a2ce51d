"""The kinds of space that begin and end the road, or move and hold a car."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lifecli.ai.forecast import Prospect
from lifecli.editions.modern import careers
from lifecli.editions.modern.kinds.base import STOP, Finances, ModernKind
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.retirement import retire
from lifecli.editions.modern.tellings import Told
from lifecli.engine.board import Space
from lifecli.engine.kinds import ONE, Category
from lifecli.engine.money import borrow, notes_needed, transfer
from lifecli.engine.questions import Steps

if TYPE_CHECKING:
    from lifecli.editions.modern.ai.forecast import ModernForecast


class StartCollege(ModernKind):
    """Where a student begins. The tuition is borrowed, whatever cash is in hand."""

    name = "start_college"
    words = "Borrow {amount} and spend it on tuition"
    gist = "borrow {amount}"
    category = Category.START
    topic = "Roads"
    needs = ("amount",)
    colors = ("none",)
    count = ONE

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        borrow(state, player, notes_needed(state.rules, 0, space.amount))
        transfer(state, player, -space.amount, Told.TUITION)


class StartCareer(ModernKind):
    """Where a player who goes straight to work begins."""

    name = "start_career"
    words = "Draw a career"
    gist = "a career"
    category = Category.START
    topic = "Careers"
    colors = ("none",)
    count = ONE
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        careers.draw_career(state, player)


class Fork(ModernKind):
    """A choice of roads. The one named school costs the amount."""

    name = "fork"
    words = "Stop, choose a road{fee}, and spin again"
    gist = "choose a road"
    category = Category.FORK
    topic = "Roads"
    needs = ("roads",)
    takes = ("amount",)
    colors = (STOP,)


class Retirement(ModernKind):
    """The end of the road."""

    name = "retirement"
    words = "Stop, sell your house, collect for children, settle loans, and retire"
    gist = "retire"
    category = Category.FINISH
    topic = "Retirement"
    colors = ("none",)
    count = ONE

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return retire(state, player)

    def onward(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.tile
