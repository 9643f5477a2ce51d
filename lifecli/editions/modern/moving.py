"""A turn: the spin, the drive, and what each kind of space does."""

from lifecli.editions.modern import careers, family, houses, law
from lifecli.editions.modern.loans import manage_loans
from lifecli.editions.modern.pieces import BOARD, STARTS, ModernPlayer, ModernState
from lifecli.editions.modern.retirement import retire
from lifecli.editions.modern.spin_to_win import spin_to_win
from lifecli.editions.modern.tiles import take_tile
from lifecli.engine.board import Space
from lifecli.engine.money import NOTE, borrow, pay, transfer
from lifecli.engine.questions import MOVE, Spin, Steps
from lifecli.engine.road import Road, choose_road
from lifecli.engine.share import collect_shared, draw_card, pay_shared


class ModernRoad(Road[ModernPlayer]):
    board = BOARD
    stops = frozenset(space.id for space in BOARD if space.color == "orange") | {"retirement"}
    shared = stops | frozenset(STARTS.values())
    active = frozenset(space.id for space in BOARD if space.color == "green")

    def leave_fork(self, state: ModernState, player: ModernPlayer, fork: Space, left: int = 0) -> Steps[str]:
        road = yield from choose_road(state, player, fork.roads, left)
        if road == "school":
            pay(state, player, fork.amount, "tuition")
        return fork.roads[road]

    def pass_over(self, state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
        careers.payday(state, player, space.amount)
        yield from ()


ROAD = ModernRoad()


def take_turn(state: ModernState, player: ModernPlayer) -> Steps[None]:
    if not player.begun:
        yield from set_out(state, player)
    yield from manage_loans(state, player)
    yield from move(state, player)


def set_out(state: ModernState, player: ModernPlayer) -> Steps[None]:
    road = yield from choose_road(state, player, STARTS)
    player.begun = True
    player.at = STARTS[road]
    state.tell("set-out", player, space=player.at)
    if road == "career":
        careers.draw_career(state, player)
    else:
        tuition = BOARD[player.at].amount
        borrow(state, player, tuition // NOTE)
        transfer(state, player, -tuition, "tuition")


def move(state: ModernState, player: ModernPlayer) -> Steps[None]:
    while True:
        here = BOARD[player.at]
        # The player must pick a road without knowing the number.
        onto = (yield from ROAD.leave_fork(state, player, here)) if here.roads else ""
        number = yield Spin(player, MOVE)
        houses.pay_rent(state, player, number)
        yield from law.patrol(state, player, number)
        space, _ = yield from ROAD.drive(state, player, number, onto)
        if space.kind == "jump":
            state.tell("jump", player, space=space.to)
            space, _ = yield from ROAD.drive(state, player, 1, onto=space.to)
        yield from land(state, player, space)
        if space.color != "orange" and space.kind != "spin_again":
            return
        if not space.roads:
            state.tell("spin-again", player)


def land(state: ModernState, player: ModernPlayer, space: Space) -> Steps[None]:
    match space.kind:
        case "payday" | "payday_raise":
            careers.payday(state, player, space.amount)
        case "collect":
            yield from collect_shared(state, player, space.amount)
        case "pay":
            yield from pay_shared(state, player, space.amount)
        case "pay_per_child" if player.children:
            yield from pay_shared(state, player, space.amount * player.children)
        case "pay_per_child":
            state.tell("no-children", player)
        case "life_tile":
            yield from take_tile(state, player)
        case "draw_card":
            draw_card(state, player)
        case "children":
            yield from family.add_children(state, player, space.amount)
        case "wedding":
            yield from family.marry(state, player)
        case "taxes":
            pay(state, player, careers.taxes(player), "taxes")
        case "tax_refund":
            transfer(state, player, careers.taxes(player), "tax-refund")
        case "lose_job":
            careers.draw_career(state, player)
        case "job_search":
            yield from careers.job_search(state, player)
        case "change_career":
            yield from careers.change_career(state, player, space.amount)
        case "starter_home" | "better_house":
            yield from houses.offer_houses(state, player, space.kind)
        case "lawsuit":
            yield from law.sue(state, player, space.amount)
        case "spin_to_win":
            yield from spin_to_win(state, player)
        case "pension":
            transfer(state, player, space.amount * (yield Spin(player, "pension")), "pension")
        case "miss_turn":
            player.misses_turn = True
            state.tell("miss-next", player)
        case "retirement":
            yield from retire(state, player)
