"""The wedding, babies and twins."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tiles import take_tile
from lifecli.engine.money import collect_gifts
from lifecli.engine.questions import Spin, Steps

BABY_GIFT = 5_000


def marry(state: ModernState, player: ModernPlayer) -> Steps[None]:
    player.married = True
    state.tell("married", player)
    yield from take_tile(state, player)
    number = yield Spin(player, "gifts")
    if number >= 5:
        collect_gifts(state, player, 10_000 if number >= 8 else 5_000, "wedding-gift")
    else:
        state.tell("no-gifts", player)


def add_children(state: ModernState, player: ModernPlayer, count: int) -> Steps[None]:
    """Twins bring no more gifts or tiles than one baby."""
    player.children += count
    state.tell("children", player, number=count)
    collect_gifts(state, player, BABY_GIFT, "baby-gift")
    yield from take_tile(state, player)
