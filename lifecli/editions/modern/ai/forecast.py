"""The expert's estimate of what the modern road will bring a car. Each kind of space has its own part."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import comb

from lifecli.ai.forecast import Forecast, Prospect, blend, wager
from lifecli.editions.modern.edition import Modern
from lifecli.editions.modern.kinds.base import STOP, Finances
from lifecli.editions.modern.pieces import SCHOOL, ModernPlayer
from lifecli.engine.board import Space
from lifecli.engine.money import notes_needed
from lifecli.engine.state import Card

_MOST_CARDS = 6
"""A forecast works out the road for each career with each salary, so of a larger deck it takes a sample."""
_SAMPLE = 4


def finances_of(player: ModernPlayer) -> Finances:
    return Finances(player.career, player.salary)


def sampled(ranked: Sequence[Card], weights: Sequence[float]) -> Iterable[tuple[Card, float]]:
    """Each card with its chance; or, of too many, a few equally likely ones from across the ranking."""
    if len(ranked) <= _MOST_CARDS:
        return zip(ranked, weights, strict=True)
    bounds = list(accumulate(weights))
    return [(ranked[bisect(bounds, (place + 0.5) / _SAMPLE)], 1 / _SAMPLE) for place in range(_SAMPLE)]


def best_drawn(ranked: Sequence[Card], most: int) -> dict[Card, float]:
    """For cards ranked from the best, the chance that each is the best of those drawn."""
    drawn = min(most, len(ranked))
    chances: dict[Card, float] = defaultdict(float)
    best = ranked[: len(ranked) - drawn + 1]
    weights = [
        comb(len(ranked) - 1 - rank, drawn - 1) / comb(len(ranked), drawn) for rank in range(len(best))
    ]
    for card, chance in sampled(best, weights):
        chances[card] += chance
    return chances


class ModernForecast(Forecast[Finances]):
    """The prospects on one modern board."""

    def __init__(self, edition: Modern) -> None:
        super().__init__(edition)
        self.edition = edition
        self.rules = edition.rules
        self.tile = wager(*edition.box["life_tile"])
        self.attack_amount = self.mean_amount("lawsuit")
        """What a lawsuit takes."""
        careers = sorted(edition.box["college_career"], key=lambda career: edition.career(career).salary)
        self.typical = (careers[:-1], edition.box["salary"][:-1] if self.rules.salary_cards else [])
        """The careers and salary cards that are left to draw, once somebody else has had the best."""

    def with_raise(self, finances: Finances, amount: int, past_maximum: bool = False) -> Finances:
        salary = self.edition.career(finances.career).raised(finances.salary, amount, past_maximum)
        return Finances(finances.career, salary)

    def raised_at(self, school: Space, finances: Finances) -> Prospect:
        return self.spinning(
            school.id, self.with_raise(finances, school.amount, self.rules.raise_past_maximum)
        )

    def landed(self, space: Space, finances: Finances) -> Prospect:
        return (self.spinning if space.color == STOP else self.resting)(space.id, finances)

    def _spinning(self, at: str, finances: Finances) -> Prospect:
        if (space := self.board[at]).roads:
            return max(self.taking(space, road, finances) for road in space.roads)
        return super()._spinning(at, finances)

    def taking(self, fork: Space, road: str, finances: Finances) -> Prospect:
        """Here the road is chosen before the spin."""
        return blend(self.entering(fork.roads[road], finances)).plus(-fork.amount if road == SCHOOL else 0)

    def setting_out(self, road: str) -> Prospect:
        start = self.board[self.edition.road.starts[road]]
        if road == "career":
            return self.laid_off(start.id)
        fees = notes_needed(self.rules, 0, start.amount) * (
            self.rules.loan_settlement - self.rules.loan_amount
        )
        return self.resting(start.id, Finances("", 0)).plus(-start.amount - fees)

    def laid_off(self, at: str) -> Prospect:
        ranked = sorted(
            map(self.edition.career, self.edition.box["career"]), key=lambda career: career.salary
        )
        careers = best_drawn(ranked, 1)
        return blend(
            [self.resting(at, Finances(each.id, each.salary)) for each in careers], list(careers.values())
        )

    def hired(self, at: str, career: str, salaries: Iterable[int]) -> Prospect:
        """The prospect of a car that takes a career. With no salary cards, the career sets the pay."""
        card = self.edition.career(career)
        chances = best_drawn(sorted(salaries, reverse=True) or [card.salary], self.rules.cards_drawn)
        outcomes = [Finances(career, card.capped(salary)) for salary in chances]
        return blend([self.spinning(at, finances) for finances in outcomes], list(chances.values()))

    def searching(self, at: str, careers: Iterable[str], salaries: Sequence[int]) -> Prospect:
        ranked = sorted(careers, key=lambda career: -self.edition.career(career).salary)
        chances = best_drawn(ranked, self.rules.cards_drawn)
        return blend([self.hired(at, career, salaries) for career in chances], list(chances.values()))

    def prospect(self, player: ModernPlayer) -> Prospect:
        if not player.begun:
            return self.setting_out("college")
        return (
            self.resting(player.at, finances_of(player)) if self.board[player.at].successors else Prospect()
        )
