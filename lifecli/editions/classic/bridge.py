"""The toll bridge."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.engine.money import pay
from lifecli.engine.state import Standing

NEAR_END = "bridge_start"
FAR_SIDE = "bridge_end"
"""The roles of two spaces. A car has crossed when it enters the second."""


def crossing_order(standing: Standing[ClassicPlayer]) -> list[ClassicPlayer]:
    return sorted((player for player in standing.players if player.crossed), key=lambda p: p.crossed)


def owner(standing: Standing[ClassicPlayer]) -> ClassicPlayer | None:
    return next(iter(crossing_order(standing)), None)


def cross(state: ClassicState, player: ClassicPlayer) -> None:
    holder = owner(state)
    if holder is None:
        state.tell(Told.BRIDGE_OWNED, player)
    elif holder is not player:
        pay(state, player, state.rules.toll, Told.TOLL, holder)
    if not player.crossed:
        player.crossed = max(other.crossed for other in state.players) + 1


def review_place(state: ClassicState, player: ClassicPlayer) -> None:
    """A car that is bankrupt, or back before the bridge, leaves the order."""
    if player.at in state.edition.board.from_role(NEAR_END):
        return
    owned = owner(state) is player
    player.crossed = 0
    if owned:
        state.tell(Told.BRIDGE_LOST, player)
        if heir := owner(state):
            state.tell(Told.BRIDGE_INHERITED, heir)
