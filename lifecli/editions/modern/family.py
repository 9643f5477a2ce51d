"""The wedding, babies and twins."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.tiles import take_tile
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.chance import WHEEL
from lifecli.engine.money import collect_gifts
from lifecli.engine.questions import Steps


def marry(state: ModernState, player: ModernPlayer) -> Steps[None]:
    player.married = True
    state.tell(Told.MARRIED, player)
    yield from take_tile(state, player)
    number = yield from spin_wheel(state, player, "gifts")
    if gift := state.rules.wedding_gift(len(WHEEL) + 1 - number):
        collect_gifts(state, player, gift, Told.WEDDING_GIFT)
    else:
        state.tell(Told.NO_GIFTS, player)


def add_children(state: ModernState, player: ModernPlayer, count: int) -> Steps[None]:
    """Twins bring no more gifts or tiles than one baby."""
    player.children += count
    state.tell(Told.CHILDREN, player, number=count)
    collect_gifts(state, player, state.rules.baby_gift, Told.BABY_GIFT)
    yield from take_tile(state, player)
