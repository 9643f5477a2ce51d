"""The kinds of space that move money, or give a tile or a card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lifecli.ai.forecast import CARD, Prospect, wager
from lifecli.editions.kinds import bill
from lifecli.editions.modern import law
from lifecli.editions.modern.kinds.base import Finances, ModernKind
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.spin_to_win import spin_to_win
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.tiles import take_tile
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.kinds import Category
from lifecli.engine.money import pay, transfer
from lifecli.engine.questions import Steps
from lifecli.engine.share import draw_card

if TYPE_CHECKING:
    from lifecli.editions.modern.ai.forecast import ModernForecast


class PayPerChild(ModernKind):
    """A bill that depends on the family."""

    name = "pay_per_child"
    words = "Pay {amount} for each child"
    gist = "{amount} a child"
    category = Category.LOSS
    topic = "Children"
    needs = ("amount",)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        if player.children:
            yield from bill(state, player, space, space.amount * player.children)
        else:
            state.tell(Told.NO_CHILDREN, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(-space.amount)


class Taxes(ModernKind):
    """A bill that depends on the career."""

    name = "taxes"
    words = "Pay the taxes on your career card"
    gist = "your taxes"
    category = Category.TAX
    topic = "Taxes"
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        pay(state, player, state.edition.career(player.career).taxes, Told.TAXES)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(-forecast.edition.career(finances.career).taxes)


class TaxRefund(ModernKind):
    """A payment that depends on the career."""

    name = "tax_refund"
    words = "Collect the taxes on your career card"
    gist = "your taxes back"
    category = Category.GAIN
    topic = "Taxes"
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        transfer(state, player, state.edition.career(player.career).taxes, Told.TAX_REFUND)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(forecast.edition.career(finances.career).taxes)


class Lawsuit(ModernKind):
    """An attack on one opponent."""

    name = "lawsuit"
    words = "Sue an opponent for {amount}"
    gist = "sue for {amount}"
    category = Category.ATTACK
    topic = "Lawsuits"
    needs = ("amount",)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return law.sue(state, player, space.amount)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(attacks=1)


class SpinToWin(ModernKind):
    """A wager for the whole table."""

    name = "spin_to_win"
    words = "Everyone may invest up to {invest_limit} on one spin"
    gist = "all may invest"
    category = Category.LUCK
    topic = "Spin to Win"
    obvious = True

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return spin_to_win(state, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(rounds=1)


class Pension(ModernKind):
    """A payment that a second spin decides."""

    name = "pension"
    words = "Spin, and collect {amount} times the number"
    gist = "{amount} x spin"
    category = Category.LUCK
    topic = "Retirement"
    needs = ("amount",)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        number = yield from spin_wheel(state, player, "pension")
        transfer(state, player, space.amount * number, Told.PENSION)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return wager(*(space.amount * number for number in WHEEL))


class LifeTile(ModernKind):
    """Gives a tile, face down."""

    name = "life_tile"
    words = "Take a LIFE tile"
    gist = "a tile"
    category = Category.TILE
    topic = "Tiles"

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return take_tile(state, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.tile


class DrawCard(ModernKind):
    """Gives a card."""

    name = "draw_card"
    words = "Draw a Share the Wealth card"
    gist = "a card"
    category = Category.CARD
    topic = "Cards"
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        draw_card(state, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(CARD)
