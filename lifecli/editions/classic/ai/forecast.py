"""The expert's estimate of what the classic road will bring a car."""

from typing import NamedTuple

from lifecli.ai.forecast import CARD, WINDFALL_KEPT, Forecast, Prospect, wager
from lifecli.editions.classic import reckoning
from lifecli.editions.classic.assets import MARKET_GAIN, MARKET_LOSS
from lifecli.editions.classic.backward import BEHIND
from lifecli.editions.classic.lucky_day import JACKPOT
from lifecli.editions.classic.moving import FIRST_FORK, PAYDAYS, ROAD
from lifecli.editions.classic.pieces import BOARD, ClassicPlayer
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL

MARKET = wager(*[-MARKET_LOSS] * 3, *[0] * 3, *[MARKET_GAIN] * 4)
GAMBLE = wager(*[JACKPOT] * 2, *[0] * 8)
CHILD = BOARD["reckoning"].amount


class Finances(NamedTuple):
    salary: int
    assets: frozenset[str]
    road: str = ""
    """For a car with no salary yet, its way at the first fork."""
    setbacks: bool = True
    """The forecast sends a car back at most once, so that it comes to an end."""


def finances_of(player: ClassicPlayer) -> Finances:
    return Finances(player.salary, frozenset(player.assets), "" if player.salary else player.road)


def behind(at: str, count: int) -> str:
    for _ in range(count):
        at = BEHIND[at]
    return at


class ClassicForecast(Forecast[Finances]):
    def roads(self, fork: Space, finances: Finances) -> list[str]:
        return [fork.roads[finances.road or "business"]] if fork is FIRST_FORK else fork.successors

    def passing(self, space: Space, finances: Finances) -> tuple[float, float, Finances]:
        kind = space.kind
        if kind in PAYDAYS:
            return finances.salary, 0, finances
        if not _applies(space, finances):
            return 0, 0, finances
        if kind == "base_salary":
            return 0, 0, finances._replace(salary=max(finances.salary, space.amount), road="")
        if kind == "offer":
            if space.asset in finances.assets:
                return 0, 0, finances
            gain = reckoning.FINAL_VALUES.get(space.asset, 0) - space.amount
            return gain, 0, finances._replace(assets=finances.assets | {space.asset})
        if kind == "market":
            return MARKET.mean, MARKET.variance, finances
        return (
            {"taxes": -finances.salary / 2, "collect": space.amount, "pay": -space.amount}.get(kind, 0),
            0,
            finances,
        )

    def _landing(self, space: Space, finances: Finances) -> Prospect:
        at, amount = space.id, space.amount
        if at in self.active:
            gain, variance, finances = self.passing(space, finances)
            return self.resting(at, finances).plus(gain + (CARD if space.kind in PAYDAYS else 0), variance)
        match space.kind if _applies(space, finances) else "":
            case "millionaire":
                return Prospect()
            case "spin_again" | "wedding" | "reckoning":
                return self.spinning(at, finances)
            case "profession":
                return self.leaving(
                    at, finances._replace(salary=finances.salary or amount, road=""), space.advance
                )[-1]
            case "jump":
                return self.landing(BOARD[space.to], finances)
            case "back" | "back_to_start" if finances.setbacks:
                return self.resting(
                    behind(at, amount) if amount else "start", finances._replace(setbacks=False)
                )
            case "lose_asset":
                return self.resting(at, finances._replace(assets=finances.assets - {space.asset}))
            case "sell_stock":
                gain = WINDFALL_KEPT * amount - reckoning.FINAL_VALUES["stock"]
                return self.resting(at, finances).plus(gain)
        return self.resting(at, finances).plus(*_windfall(space, finances))


def _applies(space: Space, finances: Finances) -> bool:
    return (not space.has or space.has in finances.assets) and space.lacks not in finances.assets


def _windfall(space: Space, finances: Finances) -> Prospect:
    match space.kind if _applies(space, finances) else "":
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
    finances = finances_of(player) if player.begun else Finances(0, frozenset({"auto"}), "university")
    ahead = FORECAST.resting(player.at, finances)
    return ahead.plus(turns=1) if player.misses_turn else ahead
