"""The toll bridge."""

from lifecli.editions.classic.pieces import BOARD, ClassicPlayer, ClassicState
from lifecli.engine.money import pay
from lifecli.engine.state import Standing

TOLL = 24_000
NEAR_END = "nobel"
FAR_SIDE = "payday-15"
"""A car has crossed when it enters this space."""


def crossing_order(standing: Standing[ClassicPlayer]) -> list[ClassicPlayer]:
    return sorted((player for player in standing.players if player.crossed), key=lambda p: p.crossed)


def owner(standing: Standing[ClassicPlayer]) -> ClassicPlayer | None:
    return next(iter(crossing_order(standing)), None)


def cross(state: ClassicState, player: ClassicPlayer) -> None:
    keeper = owner(state)
    if keeper is None:
        state.tell("bridge-owned", player)
    elif keeper is not player:
        pay(state, player, TOLL, "toll", keeper)
    if not player.crossed:
        player.crossed = max(other.crossed for other in state.players) + 1


def review_place(state: ClassicState, player: ClassicPlayer) -> None:
    """A car that is bankrupt, or back before the bridge, leaves the order."""
    if player.at in BOARD.onward(NEAR_END):
        return
    owned = owner(state) is player
    player.crossed = 0
    if owned:
        state.tell("bridge-lost", player)
        if heir := owner(state):
            state.tell("bridge-inherited", heir)
