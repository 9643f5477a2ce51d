"""The kinds of space for work, family and houses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lifecli.ai.forecast import Prospect
from lifecli.editions.modern import careers, houses
from lifecli.editions.modern.kinds.base import IN_PASSING, ON_LANDING, STOP, Finances, ModernKind
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.tiles import take_tile
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.kinds import ONE, Category
from lifecli.engine.money import collect_gifts
from lifecli.engine.questions import Steps

if TYPE_CHECKING:
    from lifecli.editions.modern.ai.forecast import ModernForecast


class Payday(ModernKind):
    """Pays the salary."""

    name = "payday"
    words = "Collect your salary"
    gist = "your salary"
    category = Category.PAYDAY
    topic = "Paydays"
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        careers.payday(state, player, space.amount)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(self.change(forecast, space, finances).salary)

    def change(self, forecast: ModernForecast, space: Space, finances: Finances) -> Finances:
        return forecast.with_raise(finances, space.amount)


class PaydayWithRaise(Payday):
    """Raises the salary, and then pays it."""

    name = "payday_raise"
    words = "Get a raise of {amount}, then collect your salary"
    gist = "{amount} more"
    category = Category.PAYDAY
    topic = "Paydays"
    needs = ("amount",)
    # Raises that a car could miss would give the expert's forecast too many salaries to work through.
    colors = (IN_PASSING, STOP)
    count = range(13)
    obvious = False


class LoseJob(ModernKind):
    """Replaces the career."""

    name = "lose_job"
    words = "Swap your career for the top non-college one, and lose your raises"
    gist = "lose your job"
    category = Category.SETBACK
    topic = "Careers"
    colors = ON_LANDING
    obvious = True

    def apply(self, state: ModernState, player: ModernPlayer, space: Space) -> None:
        careers.draw_career(state, player)

    def onward(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.laid_off(space.id)


class JobSearch(ModernKind):
    """A graduate's first job."""

    name = "job_search"
    words = "Stop, choose a college career and a salary, and spin again"
    gist = "pick a career"
    category = Category.JOB
    topic = "Careers"
    colors = (STOP,)
    count = ONE
    obvious = True

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return careers.job_search(state, player)

    def onward(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.searching(space.id, *forecast.typical)


class ChangeCareer(ModernKind):
    """The end of school."""

    name = "change_career"
    words = "Stop, retrain or take a raise of {amount}, and spin again"
    gist = "or a raise"
    category = Category.JOB
    topic = "School"
    needs = ("amount",)
    colors = (STOP,)
    count = range(4)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return careers.change_career(state, player, space.amount)

    def onward(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return max(forecast.searching(space.id, *forecast.typical), forecast.raised_at(space, finances))


class Wedding(ModernKind):
    """Marries the player."""

    name = "wedding"
    words = "Stop, marry, take a LIFE tile, spin for gifts, and spin again"
    gist = "marry"
    category = Category.WEDDING
    topic = "Wedding"
    colors = (STOP,)
    count = ONE

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        player.married = True
        state.tell(Told.MARRIED, player)
        yield from take_tile(state, player)
        number = yield from spin_wheel(state, player, "gifts")
        if gift := state.rules.wedding_gift(len(WHEEL) + 1 - number):
            collect_gifts(state, player, gift, Told.WEDDING_GIFT)
        else:
            state.tell(Told.NO_GIFTS, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.tile


class Children(ModernKind):
    """A birth. The amount counts children."""

    name = "children"
    words = "Add {children} and a LIFE tile; each opponent gives you {baby_gift}"
    gist = "gifts, a tile"
    category = Category.CHILD
    topic = "Children"
    needs = ("amount",)
    amounts = range(1, 11)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        """Add the children. Twins bring no more gifts or tiles than one baby."""
        player.children += space.amount
        state.tell(Told.CHILDREN, player, number=space.amount)
        collect_gifts(state, player, state.rules.baby_gift, Told.BABY_GIFT)
        yield from take_tile(state, player)

    def gain(self, forecast: ModernForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.tile.plus(3 * forecast.rules.baby_gift)


class BetterHouse(ModernKind):
    """Offers the houses of the deck that has the kind's name."""

    name = "better_house"
    words = "Stop, trade up to a better house if you like, and spin again"
    gist = "trade up"
    category = Category.HOME
    topic = "Houses"
    colors = (STOP,)

    def play(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        return houses.offer_houses(state, player, self.name)


class StarterHome(BetterHouse):
    """The first offer of a house. From here on, a player without one pays rent."""

    name = "starter_home"
    words = "Stop, buy a starter home if you like, and spin again"
    gist = "buy a home"
    category = Category.HOME
    topic = "Houses"
    count = ONE
