"""A turn: the spin, the drive, and the spaces that act on the way."""

from lifecli.editions.modern.kinds import KINDS
from lifecli.editions.modern.kinds.base import IN_PASSING, STOP
from lifecli.editions.modern.loans import manage_loans
from lifecli.editions.modern.pieces import SCHOOL, ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.board import Board, Space
from lifecli.engine.kinds import SPIN_AGAIN
from lifecli.engine.money import pay
from lifecli.engine.questions import MOVE, Steps
from lifecli.engine.road import Road, choose_road


class ModernRoad(Road[ModernState, ModernPlayer]):
    """Green spaces act on a passing car, and orange ones stop it."""

    def __init__(self, board: Board) -> None:
        stops = [*(space for space in board if space.color == STOP), board.only("retirement")]
        super().__init__(board, stops, [space for space in board if space.color == IN_PASSING])
        self.starts = {road: board.only(f"start_{road}").id for road in ("career", "college")}
        """Where each of the first two roads begins."""

    def leave_fork(self, state: ModernState, player: ModernPlayer, fork: Space, left: int = 0) -> Steps[str]:
        road = yield from choose_road(state, player, fork.roads, left)
        if road == SCHOOL:
            pay(state, player, fork.amount, Told.TUITION)
        return fork.roads[road]

    def pass_over(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[object]:
        return KINDS[space.kind].play(state, player, space)


def take_turn(state: ModernState, player: ModernPlayer) -> Steps[None]:
    road, spaces = state.edition.road, state.edition.board.spaces
    if not player.begun:
        yield from set_out(state, player)
    yield from manage_loans(state, player)
    while True:
        space = spaces[player.at]
        # The player must pick a road without knowing the number.
        onto = (yield from road.leave_fork(state, player, space)) if space.roads else ""
        count = yield from spin_wheel(state, player, MOVE)
        # A fix may have moved the car since its road was picked.
        onto = onto if player.at == space.id else ""
        while count:
            space, _ = yield from road.drive(state, player, count, onto)
            onward = yield from KINDS[space.kind].play(state, player, space)
            count, onto = onward or (0, "")
        if space.color != STOP and onward is not SPIN_AGAIN:
            return
        if not space.roads:
            state.tell(Told.SPIN_AGAIN, player)


def set_out(state: ModernState, player: ModernPlayer) -> Steps[None]:
    starts = state.edition.road.starts
    start = state.edition.board[starts[(yield from choose_road(state, player, starts))]]
    player.begun = True
    player.at = start.id
    state.tell(Told.SET_OUT, player, space=player.at)
    yield from KINDS[start.kind].play(state, player, start)
