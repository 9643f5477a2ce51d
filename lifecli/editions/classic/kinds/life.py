"""The kinds of space for work and family."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lifecli.ai.forecast import CARD, Prospect
from lifecli.editions.classic import work
from lifecli.editions.classic.kinds.base import ON_LANDING, ClassicKind, Finances
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import spin_with_bets
from lifecli.engine.board import Space
from lifecli.engine.kinds import ONE, SPIN_AGAIN, Category, Onward
from lifecli.engine.money import collect_gifts, pay
from lifecli.engine.questions import Steps

if TYPE_CHECKING:
    from lifecli.editions.classic.ai.forecast import ClassicForecast


class BaseSalary(ClassicKind):
    """A job for a player who has none; with the role of degree, also for one who earns less."""

    name = "base_salary"
    words = "Your salary becomes {amount}, unless you have a better one"
    gist = "earn {amount}"
    category = Category.JOB
    topic = "Salary"
    needs = ("amount",)
    count = range(11)

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        work.start_work(state, player, space)

    def change(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Finances:
        return finances._replace(salary=max(finances.salary, space.amount), road="")


class Profession(ClassicKind):
    """A profession, named by the space's id."""

    name = "profession"
    words = "Earn {amount} a payday if you have no profession yet, and advance {advance}"
    gist = "earn {amount}"
    category = Category.JOB
    topic = "Salary"
    needs = ("amount", "advance")
    takes = ()
    colors = ON_LANDING
    count = range(21)

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Onward:
        work.take_profession(state, player, space)
        return Onward(space.advance)

    def change(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Finances:
        return finances._replace(salary=finances.salary or space.amount, road="")

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.leaving(space.id, finances, space.advance)[-1]


class Payday(ClassicKind):
    """Pays the salary."""

    name = "payday"
    words = "Collect your salary; draw a card if you land by exact count"
    gist = "your salary"
    category = Category.PAYDAY
    topic = "Paydays"
    takes = ()
    obvious = True

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        work.payday(state, player, space)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(finances.salary)

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.resting(space.id, finances).plus(CARD)


class PaydayWithInterest(Payday):
    """Pays the salary, and then charges for each note."""

    name = "payday_interest"
    words = "Collect your salary, then pay {amount} a note; draw a card if you land by exact count"
    gist = "salary, interest"
    category = Category.PAYDAY
    topic = "Paydays"
    needs = ("amount",)

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        work.payday(state, player, space)
        pay(state, player, space.amount * player.notes, Told.INTEREST, number=player.notes)


class Wedding(ClassicKind):
    """Stops and marries a single player."""

    name = "wedding"
    words = "Stop, marry, spin for gifts and spin again, unless you are married"
    gist = "marry"
    category = Category.WEDDING
    topic = "Wedding"
    takes = ()
    colors = ("red",)
    count = ONE

    def play(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[Onward | None]:
        if player.married:
            return None
        player.married = True
        state.tell(Told.MARRIED, player)
        number = yield from spin_with_bets(state, player, "gifts")
        if gift := state.rules.wedding_gift(number):
            collect_gifts(state, player, gift, Told.WEDDING_GIFT)
        else:
            state.tell(Told.NO_GIFTS, player)
        return SPIN_AGAIN

    def onward(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return forecast.spinning(space.id, finances)


class Children(ClassicKind):
    """A birth or an adoption. The amount counts children."""

    name = "children"
    words = "Add {children}; each opponent gives you {baby_gift} a child"
    gist = "{children}"
    category = Category.CHILD
    topic = "Children"
    needs = ("amount",)
    amounts = range(1, 11)
    obvious = True

    def apply(self, state: ClassicState, player: ClassicPlayer, space: Space) -> None:
        player.children += space.amount
        state.tell(Told.CHILDREN, player, number=space.amount)
        collect_gifts(state, player, space.amount * state.rules.baby_gift, Told.BABY_GIFT)

    def gain(self, forecast: ClassicForecast, space: Space, finances: Finances) -> Prospect:
        return Prospect(space.amount * forecast.child)
