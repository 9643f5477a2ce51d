"""A turn: the spin, the drive, and the spaces that act on the way."""

from lifecli.editions.classic import assets, work
from lifecli.editions.classic.kinds import KINDS
from lifecli.editions.classic.kinds.base import IN_PASSING
from lifecli.editions.classic.pieces import BUSINESS, MILLIONAIRE, PAYDAYS, START, ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import SideBet, side_bets, spin_with_bets
from lifecli.engine.board import Board, Space
from lifecli.engine.kinds import SPIN_AGAIN, Onward
from lifecli.engine.questions import MOVE, Steps
from lifecli.engine.road import Road, choose_road
from lifecli.engine.share import draw_card

FIRST_FORK = "first_fork"
"""The role of the fork whose road is chosen before setting out."""


class ClassicRoad(Road[ClassicState, ClassicPlayer]):
    """Red and white spaces act on a passing car, and three spaces stop it."""

    def __init__(self, board: Board) -> None:
        stops = board.of_kind("wedding", "reckoning", MILLIONAIRE)
        super().__init__(board, stops, [space for space in board if space.color in IN_PASSING])

    def must_stop(self, player: ClassicPlayer, space: Space) -> bool:
        return not (space.kind == "wedding" and player.married)

    def leave_fork(
        self, state: ClassicState, player: ClassicPlayer, fork: Space, left: int = 0
    ) -> Steps[str]:
        if fork.role == FIRST_FORK:
            # Nobody studies twice.
            return fork.roads[BUSINESS if player.salary else player.road]
        return fork.roads[(yield from choose_road(state, player, fork.roads, left))]

    def pass_over(
        self, state: ClassicState, player: ClassicPlayer, space: Space
    ) -> Steps[object] | tuple[()]:
        return KINDS[space.kind].play(state, player, space) if condition_met(state, player, space) else ()


def take_turn(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    if not player.begun:
        board = state.edition.board
        player.begun = True
        player.road = yield from choose_road(state, player, board.roles[FIRST_FORK].roads)
        yield from assets.offer(state, player, "auto", board.only(START).amount)
    # Repaying changes nobody else's cash, so bets may come in while the player thinks about it.
    bets: list[SideBet] | None
    state.window = bets = side_bets(state, player)
    if player.notes:
        yield from work.repay_notes(state, player)
    while True:
        number = yield from spin_with_bets(state, player, MOVE, bets)
        onward: Onward | None = Onward(number)
        while onward and onward.spaces:
            space, exact = yield from state.edition.road.drive(state, player, *onward)
            if not condition_met(state, player, space, number):
                return
            onward = yield from KINDS[space.kind].play(state, player, space)
            if exact and space.kind in PAYDAYS:
                draw_card(state, player)
        if onward is not SPIN_AGAIN:
            return
        state.tell(Told.SPIN_AGAIN, player)
        bets = None


def condition_met(state: ClassicState, player: ClassicPlayer, space: Space, spun: int = 0) -> bool:
    if space.has and space.has not in player.assets:
        state.tell(Told.NEEDS_ASSET, player, what=space.has)
    elif space.lacks and space.lacks in player.assets:
        state.tell(Told.INSURED, player, what=space.lacks)
    elif space.spun and space.spun != spun:
        state.tell(Told.NEEDS_SPIN, player, number=space.spun)
    else:
        return True
    return False
