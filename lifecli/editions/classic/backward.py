"""Being sent back. No space acts on a car that goes backward."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import BUSINESS, START, ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.engine.road import occupant


def send_back(state: ClassicState, player: ClassicPlayer, count: int) -> None:
    board = state.edition.board
    player.at = board.behind(player.at, count)
    while other := occupant(state, player, state.edition.road.shared):
        state.tell(Told.PUSHED_BACK, player, other, player.at)
        player.at = board.behind(player.at)
    state.tell(Told.BACK, player, space=player.at)
    if player.at == START:
        player.road = BUSINESS
    bridge.review_place(state, player)


def send_to_start(state: ClassicState, player: ClassicPlayer) -> None:
    send_back(state, player, len(state.edition.board.spaces))
