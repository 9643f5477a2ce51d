"""The expert's estimate of what the classic road will bring a car."""

from typing import NamedTuple

from lifecli.editions.classic import reckoning
from lifecli.editions.classic.assets import MARKET_GAIN, MARKET_LOSS
from lifecli.editions.classic.backward import BEHIND
from lifecli.editions.classic.lucky_day import JACKPOT
from lifecli.editions.classic.moving import FIRST_FORK, PAYDAYS, ROAD
from lifecli.editions.classic.pieces import BOARD, ClassicPlayer
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.strategy.forecast import CARD, WINDFALL_KEPT, Forecast, Prospect, wager

MARKET = wager(*[-MARKET_LOSS] * 3, *[0] * 3, *[MARKET_GAIN] * 4)
GAMBLE = wager(*[JACKPOT] * 2, *[0] * 8)
CHILD = BOARD["reckoning"].amount


class Lot(NamedTuple):
    salary: int
    assets: frozenset[str]
    road: str = ""
    """For a car with no salary yet, its way at the first fork."""
    setbacks: bool = True
    """The forecast sends a car back at most once, so that it comes to an end."""


def lot_of(player: ClassicPlayer) -> Lot:
    return Lot(player.salary, frozenset(player.assets), "" if player.salary else player.road)


def behind(at: str, count: int) -> str:
    for _ in range(count):
        at = BEHIND[at]
    return at


class ClassicForecast(Forecast[Lot]):
    def roads(self, fork: Space, lot: Lot) -> list[str]:
        return [fork.roads[lot.road or "business"]] if fork is FIRST_FORK else fork.successors

    def passing(self, space: Space, lot: Lot) -> tuple[float, float, Lot]:
        kind = space.kind
        if kind in PAYDAYS:
            return lot.salary, 0, lot
        if not _applies(space, lot):
            return 0, 0, lot
        if kind == "base_salary":
            return 0, 0, lot._replace(salary=max(lot.salary, space.amount), road="")
        if kind == "offer":
            if space.asset in lot.assets:
                return 0, 0, lot
            gain = reckoning.FINAL_VALUES.get(space.asset, 0) - space.amount
            return gain, 0, lot._replace(assets=lot.assets | {space.asset})
        if kind == "market":
            return MARKET.mean, MARKET.variance, lot
        return {"taxes": -lot.salary / 2, "collect": space.amount, "pay": -space.amount}.get(kind, 0), 0, lot

    def _landing(self, space: Space, lot: Lot) -> Prospect:
        at, amount = space.id, space.amount
        if at in self.active:
            gain, variance, lot = self.passing(space, lot)
            return self.resting(at, lot).plus(gain + (CARD if space.kind in PAYDAYS else 0), variance)
        match space.kind if _applies(space, lot) else "":
            case "millionaire":
                return Prospect()
            case "spin_again" | "wedding" | "reckoning":
                return self.spinning(at, lot)
            case "profession":
                return self.leaving(at, lot._replace(salary=lot.salary or amount, road=""), space.advance)[-1]
            case "jump":
                return self.landing(BOARD[space.to], lot)
            case "back" | "back_to_start" if lot.setbacks:
                return self.resting(behind(at, amount) if amount else "start", lot._replace(setbacks=False))
            case "lose_asset":
                return self.resting(at, lot._replace(assets=lot.assets - {space.asset}))
            case "sell_stock":
                gain = WINDFALL_KEPT * amount - reckoning.FINAL_VALUES["stock"]
                return self.resting(at, lot).plus(gain)
        return self.resting(at, lot).plus(*_windfall(space, lot))


def _applies(space: Space, lot: Lot) -> bool:
    return (not space.has or space.has in lot.assets) and space.lacks not in lot.assets


def _windfall(space: Space, lot: Lot) -> Prospect:
    match space.kind if _applies(space, lot) else "":
        case "collect":
            return Prospect(WINDFALL_KEPT * space.amount / (len(WHEEL) if space.spun else 1))
        case "pay":
            return Prospect(-space.amount)
        case "prize_spin":
            return wager(*(space.amount * number for number in WHEEL))
        case "children":
            return Prospect(space.amount * CHILD)
        case "lucky_day":
            return GAMBLE
        case "revenge":
            return Prospect(raids=1)
        case "miss_turn":
            return Prospect(turns=1)
    return Prospect()


FORECAST = ClassicForecast(ROAD)


def prospect(player: ClassicPlayer) -> Prospect:
    if player.finished:
        return Prospect()
    lot = lot_of(player) if player.begun else Lot(0, frozenset({"auto"}), "university")
    ahead = FORECAST.resting(player.at, lot)
    return ahead.plus(turns=1) if player.misses_turn else ahead
