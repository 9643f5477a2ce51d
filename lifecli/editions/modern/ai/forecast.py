"""The expert's estimate of what the modern road will bring a car."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import NamedTuple

from lifecli.ai.forecast import CARD, WINDFALL_KEPT, Forecast, Prospect, blend, wager
from lifecli.editions.modern.careers import DRAWN
from lifecli.editions.modern.family import BABY_GIFT
from lifecli.editions.modern.moving import ROAD
from lifecli.editions.modern.pieces import BOARD, BOX, CAREERS, STARTS, ModernPlayer
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.money import NOTE, SETTLEMENT
from lifecli.engine.state import Card

TILE = wager(*BOX["life_tile"])
TYPICAL = (BOX["college_career"][:-1], BOX["salary"][:-1])
"""The careers and salary cards that are left to draw, once somebody else has had the best."""


class Finances(NamedTuple):
    career: str
    salary: int


def finances_of(player: ModernPlayer) -> Finances:
    return Finances(player.career, player.salary)


def with_raise(finances: Finances, amount: int) -> Finances:
    return Finances(
        finances.career,
        CAREERS[finances.career].capped(finances.salary + amount)
        if finances.career
        else finances.salary + amount,
    )


def best_drawn(ranked: Sequence[Card]) -> dict[Card, float]:
    """For cards ranked from the best, the chance that each is the best of those drawn."""
    drawn = min(DRAWN, len(ranked))
    return {
        card: comb(len(ranked) - 1 - rank, drawn - 1) / comb(len(ranked), drawn)
        for rank, card in enumerate(ranked[: len(ranked) - drawn + 1])
    }


class ModernForecast(Forecast[Finances]):
    def passing(self, space: Space, finances: Finances) -> tuple[float, float, Finances]:
        finances = with_raise(finances, space.amount) if space.amount else finances
        return finances.salary, 0, finances

    def _spinning(self, at: str, finances: Finances) -> Prospect:
        if BOARD[at].roads:
            return max(self.taking(BOARD[at], road, finances) for road in BOARD[at].roads)
        return super()._spinning(at, finances)

    def taking(self, fork: Space, road: str, finances: Finances) -> Prospect:
        """Here the road is chosen before the spin."""
        return blend(self.entering(fork.roads[road], finances)).plus(-fork.amount if road == "school" else 0)

    def setting_out(self, road: str) -> Prospect:
        if road == "career":
            return self.laid_off(STARTS[road])
        return self.resting(STARTS[road], Finances("", 0)).plus(
            -BOARD[STARTS[road]].amount // NOTE * SETTLEMENT
        )

    def laid_off(self, at: str) -> Prospect:
        return blend([self.resting(at, Finances(career, CAREERS[career].salary)) for career in BOX["career"]])

    def hired(self, at: str, career: str, salaries: Iterable[int]) -> Prospect:
        """With no salary cards, the career sets the pay."""
        chances = best_drawn(sorted(salaries, reverse=True) or [CAREERS[career].salary])
        outcomes = [Finances(career, CAREERS[career].capped(salary)) for salary in chances]
        return blend([self.spinning(at, finances) for finances in outcomes], list(chances.values()))

    def searching(self, at: str, careers: Iterable[str], salaries: Sequence[int]) -> Prospect:
        chances = best_drawn(sorted(careers, key=lambda career: -CAREERS[career].salary))
        return blend([self.hired(at, career, salaries) for career in chances], list(chances.values()))

    def _landing(self, space: Space, finances: Finances) -> Prospect:
        at = space.id
        if at in self.active:
            gain, _, finances = self.passing(space, finances)
            return self.resting(at, finances).plus(gain)
        match space.kind:
            case "retirement":
                return TILE
            case "jump":
                return self.landing(BOARD[space.to], finances)
            case "lose_job":
                return self.laid_off(at)
            case "job_search":
                return self.searching(at, *TYPICAL)
            case "change_career":
                return max(
                    self.searching(at, *TYPICAL), self.spinning(at, with_raise(finances, space.amount))
                )
        again = at in ROAD.stops or space.kind == "spin_again"
        return (self.spinning if again else self.resting)(at, finances).plus(*_windfall(space, finances))


def _windfall(space: Space, finances: Finances) -> Prospect:
    taxes = CAREERS[finances.career].taxes if finances.career else 0
    match space.kind:
        case "collect":
            return Prospect(WINDFALL_KEPT * space.amount)
        case "pay" | "pay_per_child":
            return Prospect(-space.amount)
        case "life_tile" | "wedding":
            return TILE
        case "children":
            return TILE.plus(3 * BABY_GIFT)
        case "draw_card":
            return Prospect(CARD)
        case "taxes":
            return Prospect(-taxes)
        case "tax_refund":
            return Prospect(taxes)
        case "lawsuit":
            return Prospect(raids=1)
        case "spin_to_win":
            return Prospect(rounds=1)
        case "pension":
            return wager(*(space.amount * number for number in WHEEL))
        case "miss_turn":
            return Prospect(turns=1)
    return Prospect()


FORECAST = ModernForecast(ROAD)


def prospect(player: ModernPlayer) -> Prospect:
    if player.at == "retirement":
        return Prospect()
    return (
        FORECAST.resting(player.at, finances_of(player)) if player.begun else FORECAST.setting_out("college")
    )
