"""The wedding and children."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import spin_with_bets
from lifecli.engine.money import collect_gifts
from lifecli.engine.questions import Steps


def marry(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    player.married = True
    state.tell(Told.MARRIED, player)
    number = yield from spin_with_bets(state, player, "gifts")
    if gift := state.rules.wedding_gift(number):
        collect_gifts(state, player, gift, Told.WEDDING_GIFT)
    else:
        state.tell(Told.NO_GIFTS, player)


def add_children(state: ClassicState, player: ClassicPlayer, count: int) -> None:
    player.children += count
    state.tell(Told.CHILDREN, player, number=count)
    collect_gifts(state, player, count * state.rules.baby_gift, Told.BABY_GIFT)
