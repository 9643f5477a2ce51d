"""The wedding and children."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.wheel import spin_with_bets
from lifecli.engine.money import collect_gifts
from lifecli.engine.questions import Steps

BABY_GIFT = 1_000


def marry(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    player.married = True
    state.tell("married", player)
    number = yield from spin_with_bets(state, player, "gifts")
    if number <= 6:
        collect_gifts(state, player, 2_000 if number <= 3 else 1_000, "wedding-gift")
    else:
        state.tell("no-gifts", player)


def add_children(state: ClassicState, player: ClassicPlayer, count: int) -> None:
    player.children += count
    state.tell("children", player, number=count)
    collect_gifts(state, player, count * BABY_GIFT, "baby-gift")
