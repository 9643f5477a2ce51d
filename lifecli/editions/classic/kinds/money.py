"""The kinds of space that move money, or sell and cancel assets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lifecli.ai.forecast import WINDFALL_KEPT, Prospect, wager
from lifecli.editions.classic import assets
from lifecli.editions.classic.kinds.base import CONDITIONS, ClassicKind, Finances
from lifecli.editions.classic.lucky_day import lucky_day
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.revenge import take_revenge
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import spin_with_bets
from lifecli.editions.kinds import windfall
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.kinds import Category
from lifecli.engine.money import pay
from lifecli.engine.questions import Steps

if TYPE_CHECKING:
    from lifecli.editions.classic.ai.forecast import ClassicForecast


class Taxes(ClassicKind):
    """A bill that depends on the salary."""

    name = "taxes"
    words = "Pay half of your salary"
    gist = "half your salary"
    category = Category.TAX
    topic = "Salary"

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        pay(state, player, player.salary // 2, Told.TAXES)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(-finances.salary / 2)


class PrizeSpin(ClassicKind):
    """A windfall that a second spin decides."""

    name = "prize_spin"
    words = "Spin, and collect {amount} times the number"
    gist = "{amount} x spin"
    category = Category.LUCK
    topic = "Spaces"
    needs = ("amount",)

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        number = yield from spin_with_bets(state, player, "prize")
        yield from windfall(state, player, space, space.amount * number, Told.PRIZE)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return wager(*(space.amount * number for number in WHEEL))


class LuckyDay(ClassicKind):
    """A gift that may be staked."""

    name = "lucky_day"
    words = "Collect {amount}; you may stake it on two numbers for {jackpot}"
    gist = "{amount} or gamble"
    category = Category.LUCK
    topic = "Lucky Day"
    needs = ("amount",)

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        return lucky_day(state, player, space.amount)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return max(wager(*[forecast.rules.jackpot] * 2, *[0] * 8), Prospect(space.amount))


class Revenge(ClassicKind):
    """An attack on one opponent."""

    name = "revenge"
    words = "Take {amount} from an opponent, or send one back {revenge_spaces}"
    gist = "take {amount}"
    category = Category.ATTACK
    topic = "Revenge"
    takes = (*CONDITIONS, "amount")
    amount_is_an_option = True

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        return take_revenge(state, player, space)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(attacks=1)


class Offer(ClassicKind):
    """The chance to buy insurance or stock."""

    name = "offer"
    words = "You may buy {asset} for {amount}"
    gist = "buy for {amount}"
    category = Category.OFFER
    topic = "Insurance"
    needs = ("amount", "asset")

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        return assets.offer(state, player, space.asset, space.amount)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        value = forecast.rules.final_values.get(space.asset, 0)
        return Prospect(0 if space.asset in finances.assets else value - space.amount)

    def change(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Finances:
        return finances._replace(assets=finances.assets | {space.asset})


class Market(ClassicKind):
    """The chance to play the stock market."""

    name = "market"
    words = "You may spin: {market_terms}"
    gist = "with stock"
    category = Category.OFFER
    topic = "Market"

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        return assets.play_market(state, player)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return max(wager(*forecast.rules.market_results), Prospect())


class LoseAsset(ClassicKind):
    """Cancels an asset, with no refund."""

    name = "lose_asset"
    words = "Lose your {asset}"
    gist = "lose {asset}"
    category = Category.SETBACK
    topic = "Insurance"
    needs = ("asset",)

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        assets.lose_asset(state, player, space.asset)

    def change(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Finances:
        return finances._replace(assets=finances.assets - {space.asset})


class SellStock(ClassicKind):
    """A windfall in exchange for the stock."""

    name = "sell_stock"
    words = "Sell your stock for {amount}"
    gist = "sell for {amount}"
    category = Category.GAIN
    topic = "Stock"
    needs = ("amount", "has")

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        assets.give_up(player, "stock")
        yield from windfall(state, player, space, space.amount, Told.STOCK_SOLD)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(WINDFALL_KEPT * space.amount - forecast.rules.stock_value)

    def change(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Finances:
        return finances._replace(assets=finances.assets - {"stock"})
