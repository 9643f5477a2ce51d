"""Being sent back. No space acts on a car that goes backward."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import BOARD, SHARED, ClassicPlayer, ClassicState
from lifecli.engine.road import occupant


def _shortest_way_back() -> dict[str, str]:
    """The space behind each one. Going breadth first gives a join the shorter of its roads."""
    behind = {"start": "start"}
    queue = ["start"]
    for space in queue:
        for successor in BOARD[space].successors:
            if successor not in behind:
                behind[successor] = space
                queue.append(successor)
    return behind


BEHIND = _shortest_way_back()


def send_back(state: ClassicState, player: ClassicPlayer, count: int) -> None:
    for _ in range(count):
        player.at = BEHIND[player.at]
    while other := occupant(state, player, SHARED):
        state.tell("pushed-back", player, other, player.at)
        player.at = BEHIND[player.at]
    state.tell("back", player, space=player.at)
    if player.at == "start":
        player.road = "business"
    bridge.review_place(state, player)


def send_to_start(state: ClassicState, player: ClassicPlayer) -> None:
    send_back(state, player, len(BEHIND))
