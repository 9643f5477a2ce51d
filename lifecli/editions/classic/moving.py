"""A turn: the spin, the drive, and what each kind of space does."""

from lifecli.editions.classic import assets, backward, family, reckoning, work
from lifecli.editions.classic.lucky_day import lucky_day
from lifecli.editions.classic.pieces import BOARD, SHARED, ClassicPlayer, ClassicState
from lifecli.editions.classic.revenge import take_revenge
from lifecli.editions.classic.wheel import SideBet, side_bets, spin_with_bets
from lifecli.engine.board import Space
from lifecli.engine.money import pay, transfer
from lifecli.engine.questions import MOVE, Steps
from lifecli.engine.road import Road, choose_road
from lifecli.engine.share import collect_shared, draw_card, pay_shared

FIRST_FORK = BOARD["lion"]
PAYDAYS = ("payday", "payday_interest")


class ClassicRoad(Road[ClassicPlayer]):
    board = BOARD
    shared = SHARED
    stops = frozenset({"wedding", "reckoning", "millionaire"})
    active = frozenset(space.id for space in BOARD if space.color in ("red", "white")) - stops

    def must_stop(self, player: ClassicPlayer, space: Space) -> bool:
        return not (space.kind == "wedding" and player.married)

    def leave_fork(
        self, state: ClassicState, player: ClassicPlayer, fork: Space, left: int = 0
    ) -> Steps[str]:
        if fork is FIRST_FORK:
            # Nobody studies twice.
            return fork.roads["business" if player.salary else player.road]
        return fork.roads[(yield from choose_road(state, player, fork.roads, left))]

    def pass_over(self, state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
        """Red and white spaces do the same to a car that lands. No card shares in them."""
        if space.kind in PAYDAYS:
            work.payday(state, player, space)
        elif not condition_met(state, player, space):
            return
        elif space.kind == "base_salary":
            work.start_work(state, player, space)
        elif space.kind == "taxes":
            pay(state, player, player.salary // 2, "taxes")
        elif space.kind == "collect":
            transfer(state, player, space.amount, "collect")
        elif space.kind == "pay":
            pay(state, player, space.amount, "pay")
        elif space.kind == "offer":
            yield from assets.offer(state, player, space.asset, space.amount)
        else:
            assert space.kind == "market", f"no rule for passing a {space.kind} space"
            yield from assets.play_market(state, player)


ROAD = ClassicRoad()


def take_turn(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    if not player.begun:
        player.begun = True
        player.road = yield from choose_road(state, player, FIRST_FORK.roads)
        yield from assets.offer(state, player, "auto", BOARD["start"].amount)
    # Repaying changes nobody else's cash, so bets may come in while the player thinks about it.
    state.window = bets = side_bets(state, player)
    if player.notes:
        yield from work.repay_notes(state, player)
    yield from move(state, player, bets)


def move(state: ClassicState, player: ClassicPlayer, bets: list[SideBet] | None) -> Steps[None]:
    while True:
        number = yield from spin_with_bets(state, player, MOVE, bets)
        space, exact = yield from ROAD.drive(state, player, number)
        if space.kind == "profession":
            work.take_profession(state, player, space)
            space, exact = yield from ROAD.drive(state, player, space.advance)
        elif space.kind == "jump":
            state.tell("jump", player, space=space.to)
            space, exact = yield from ROAD.drive(state, player, 1, onto=space.to)
        if space.id in ROAD.active:
            yield from ROAD.pass_over(state, player, space)
            if space.kind in PAYDAYS and exact:
                draw_card(state, player)
            return
        if not (yield from land(state, player, space, number)):
            return
        state.tell("spin-again", player)
        bets = None


def condition_met(state: ClassicState, player: ClassicPlayer, space: Space, spun: int = 0) -> bool:
    if space.has and space.has not in player.assets:
        state.tell("needs-asset", player, what=space.has)
    elif space.lacks and space.lacks in player.assets:
        state.tell("insured", player, what=space.lacks)
    elif space.spun and space.spun != spun:
        state.tell("needs-spin", player, number=space.spun)
    else:
        return True
    return False


def land(state: ClassicState, player: ClassicPlayer, space: Space, spun: int) -> Steps[bool]:
    """What a space does only to a car that rests on it. Returns whether the player spins again."""
    if not condition_met(state, player, space, spun):
        return False
    match space.kind:
        case "collect":
            yield from collect_shared(state, player, space.amount)
        case "pay":
            yield from pay_shared(state, player, space.amount)
        case "prize_spin":
            number = yield from spin_with_bets(state, player, "prize")
            yield from collect_shared(state, player, space.amount * number, "prize")
        case "sell_stock":
            assets.give_up(player, "stock")
            yield from collect_shared(state, player, space.amount, "stock-sold")
        case "children":
            family.add_children(state, player, space.amount)
        case "lucky_day":
            yield from lucky_day(state, player, space.amount)
        case "revenge":
            yield from take_revenge(state, player, space)
        case "miss_turn":
            player.misses_turn = True
            state.tell("miss-next", player)
        case "lose_asset":
            assets.lose_asset(state, player, space.asset)
        case "back":
            backward.send_back(state, player, space.amount)
        case "back_to_start":
            backward.send_to_start(state, player)
        case "spin_again":
            return True
        case "wedding" if not player.married:
            yield from family.marry(state, player)
            return True
        case "reckoning":
            return (yield from reckoning.reckon(state, player, space))
        case "millionaire":
            yield from reckoning.become_millionaire(state, player, space)
    return False
