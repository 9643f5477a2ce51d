"""The classic edition, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, cast

from lifecli.editions.classic import assets, bridge, moving, reckoning, wheel
from lifecli.editions.classic.kinds import KINDS
from lifecli.editions.classic.kinds.base import IN_PASSING
from lifecli.editions.classic.pieces import (
    ASSETS,
    BANKRUPT,
    ENDS,
    FIRST_ROADS,
    MILLIONAIRE,
    PAYDAYS,
    START,
    UNIVERSITY,
    ClassicPlayer,
    ClassicState,
)
from lifecli.editions.classic.rules import ClassicRules
from lifecli.editions.classic.tellings import PURPOSES, Told
from lifecli.editions.classic.verbs import VERBS
from lifecli.engine.board import Board, Space
from lifecli.engine.board_reader import read_board
from lifecli.engine.board_shape import check_on_main_road, fault
from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import UNCHANGED, Edition, Variant
from lifecli.engine.events import Lists
from lifecli.engine.kinds import Role
from lifecli.engine.questions import Steps
from lifecli.engine.state import Standing, State
from lifecli.engine.tellings import CARDS
from lifecli.errors import Impossible, Malformed
from lifecli.files import fields
from lifecli.words import dollars, plural

_ASSET = fields.one_of("asset", ASSETS)
_ASSET_OR_NONE = fields.one_of("asset", ASSETS, or_none=True)


@fields.accepts(**fields.schema_of(fields.list_of(_ASSET)))
def _assets(value: Any) -> tuple[str, ...]:
    held = fields.list_of(_ASSET)(value)
    if len(set(held)) < len(held):
        raise Malformed("a player holds at most one of each")
    return tuple(held)


class Classic(Edition[ClassicPlayer]):
    """The 1982 game, on some board and with some figures."""

    name = "classic"
    summary = "the 1982 rules: Revenge, the toll bridge, Day of Reckoning"
    seats = range(2, 9)
    gentle = ("revenge=false", "tycoon=false")
    gentle_summary = "no Revenge, and nobody goes bankrupt"
    rules: ClassicRules
    road: moving.ClassicRoad

    kinds = KINDS
    roles = {
        moving.FIRST_FORK: Role("the fork between business and university"),
        "business": Role("the job of a car that a scenario places past it", False, ("base_salary",)),
        "degree": Role("the job that lifts a lower salary", False, ("base_salary",)),
        bridge.NEAR_END: Role("the first space of the toll bridge"),
        bridge.FAR_SIDE: Role("the payday where the toll is due", True, PAYDAYS),
    }
    space_keys = {
        "has": fields.described("It acts only on a player with this asset.", _ASSET_OR_NONE),
        "lacks": fields.described("It acts only on a player without this asset.", _ASSET_OR_NONE),
        "spun": fields.described("It acts only after a spin of this number.", fields.whole(0, 10)),
        "asset": fields.described("What is offered or lost.", _ASSET),
        "advance": fields.described("How far a profession moves the car on.", fields.whole(1, 10)),
    }

    player_type = ClassicPlayer
    order_keys = ("bridge",)

    told = Told
    purposes = PURPOSES
    colors = {
        "yellow": "acts if you land",
        "gold": "Revenge, if you land",
        "red": "acts if you land or pass",
        "white": "a choice, if you land or pass",
    }
    cards = CARDS
    note_word = "note"
    verbs = VERBS

    def __init__(self, board: Board, rules: ClassicRules, variant: Variant = UNCHANGED) -> None:
        super().__init__(board, rules, variant)
        self.road = moving.ClassicRoad(self.board)
        self.suspense = frozenset([self.board.only("reckoning").id] if rules.tycoon else [])
        self.box = {"share": [card for card, count in rules.share_cards.items() for _ in range(count)]}
        professions = [space.id for space in self.board.of_kind("profession")]
        self.player_keys = {
            "assets": fields.described("The insurance and stock held.", _assets),
            "profession": fields.described(
                "The space of the player's profession. It sets no salary.",
                fields.one_of("profession", professions, or_none=True),
            ),
            "road": fields.described(
                "The road chosen for the first fork.", fields.one_of("road", FIRST_ROADS)
            ),
            "lucky_number": fields.described("It marks the first millionaire.", fields.whole(0, 10)),
        }
        self.vocabulary = {
            "road": list(dict.fromkeys(road for space in self.board for road in space.roads)),
            "buy": list(ASSETS),
            "play": list(CARDS),
        }

    def as_played(self, space: Space) -> Space:
        given = space.given
        if given["kind"] != "revenge":
            return space
        if self.rules.revenge:
            return Space(space.id, **{"amount": self.rules.revenge_amount, **given}, given=given)
        place = {key: given[key] for key in ("next", "roads", "landmark", "role") if key in given}
        return Space(space.id, "A day off", "yellow", "blank", **place, given=given)

    @classmethod
    def check_board(cls, board: Board) -> None:
        for kind in ENDS:
            if (end := board.only(kind)).id != kind:
                raise fault(end.id, f'the {kind} space must have the id "{kind}"', "kind")
        fork, near, far = (
            board.roles[role] for role in (moving.FIRST_FORK, bridge.NEAR_END, bridge.FAR_SIDE)
        )
        if set(fork.roads) != set(FIRST_ROADS):
            raise fault(fork.id, "the first fork has two roads, business and university", "roads")
        check_on_main_road(board, near, far)
        if far.id not in board.onward(near.id):
            raise fault(far.id, f"the bridge ends here, before it starts at {near.id}", also=near.id)
        if far.color not in IN_PASSING:
            raise fault(far.id, "the toll is due from passing cars, so this space is red", "color")
        for space in board:
            if space.spun and space.color in IN_PASSING:
                raise fault(space.id, f'a {space.color} space acts on any spin, so takes no "spun"', "spun")
            if space.kind == "sell_stock" and space.has != "stock":
                raise fault(space.id, 'a sell_stock space needs has = "stock"', "has")

    def take_turn(self, state: State[ClassicPlayer], player: ClassicPlayer) -> Steps[None]:
        return moving.take_turn(cast(ClassicState, state), player)

    def contest_spin(self, state: State[ClassicPlayer], player: ClassicPlayer) -> Steps[int]:
        return wheel.contest_spin(cast(ClassicState, state), player)

    def public_count(self, player: ClassicPlayer) -> list[tuple[str, int]]:
        return reckoning.count(self.rules, player)

    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        board = self.board
        # A bankrupt has driven the whole road.
        at = MILLIONAIRE if given.get("at") == BANKRUPT else given.get("at", START)
        job = (
            "degree"
            if board[at].role == "degree"
            else "business"
            if at in board.from_role("business")
            else ""
        )
        return {"married": at in board.from_kind("wedding"), "salary": board.roles[job].amount if job else 0}

    def goes_with(self, player: ClassicPlayer, key: str, value: Any) -> dict[str, Any]:
        if key == "profession" and value:
            return {"salary": self.board[value].amount}
        return {"lucky_number": 0} if key == "at" else {}

    def finish_setup(self, state: State[ClassicPlayer], orders: Mapping[str, list[str]]) -> None:
        across = [
            player.name for player in state.players if player.at in self.board.from_role(bridge.FAR_SIDE)
        ]
        for place, name in enumerate(orders.get("bridge", across)):
            player = state.player(name)
            if player.crossed or player.at not in self.board.from_role(bridge.NEAR_END):
                reason = "is named twice" if player.crossed else f"is at {player.at}, so has not crossed"
                raise Impossible(f"bridge: {name} {reason}", "bridge", place)
            player.crossed = place + 1
        for seat, player in enumerate(state.players):
            if player.bankrupt and not self.rules.tycoon:
                raise Impossible("nobody goes bankrupt in a game without Tycoons", "players", seat, "at")
        lucky = [seat for seat, player in enumerate(state.players) if player.lucky_number]
        for seat in lucky:
            if seat != lucky[0] or state.players[seat].at != MILLIONAIRE:
                raise Impossible(
                    'only one player has a lucky number, and is at "millionaire"',
                    "players",
                    seat,
                    "lucky_number",
                )

    def orders(self, standing: Standing[ClassicPlayer]) -> dict[str, list[str]]:
        return {"bridge": [player.name for player in bridge.crossing_order(standing)]}

    def game_facts(self, standing: Standing[ClassicPlayer]) -> dict[str, str]:
        owner = bridge.owner(standing)
        return {"bridge_owner": owner.name if owner else ""}

    def event_values(self) -> dict[tuple[str, str], Iterable[object]]:
        one_car = [space.id for space in self.board if space.id not in self.road.shared]
        of_assets = ("needs-asset", "insured", "buy", "offer-declined", "asset-lost", "nothing-to-lose")
        of_spins = ("needs-spin", "bet", "bet-won", "tycoon", "lucky-number", "lucky-fee")
        return {
            **super().event_values(),
            **{(kind, "what"): list(ASSETS) for kind in of_assets},
            **{(kind, "number"): WHEEL for kind in of_spins},
            ("profession", "what"): [space.id for space in self.board.of_kind("profession")],
            ("gamble", "what"): Lists(WHEEL, [2]),
            ("count", "what"): ["cash", *self.rules.final_values, "notes"],
            ("land", "space"): [*one_car, self.board.only("wedding").id],
            ("pushed-back", "space"): one_car,
            ("bankrupt", "space"): [BANKRUPT],
        }

    def label(self, what: str) -> str:
        return ASSETS.get(what, what)

    @cached_property
    def figures(self) -> dict[str, str]:
        return {
            **super().figures,
            "market_terms": ", ".join(assets.market_terms(self.rules)),
            "after_reckoning": "choose Millionaire or Tycoon" if self.rules.tycoon else "spin again",
            "revenge_spaces": plural(self.rules.revenge_back, "space"),
        }

    def space_words(self, space: Space) -> dict[str, str]:
        return {**super().space_words(space), "advance": str(space.advance), "asset": self.label(space.asset)}

    def proviso(self, space: Space) -> str:
        text = f", if you have {ASSETS[space.has]}" if space.has else ""
        if space.lacks:
            text += f", unless you have {ASSETS[space.lacks]}"
        if space.spun:
            text += f", if your spin was {space.spun}"
        if space.role == bridge.FAR_SIDE:
            text += f". First pay the bridge's owner {dollars(self.rules.toll)}, or become its owner"
        return text

    def condition(self, space: Space) -> str:
        if space.spun:
            return f"on spin {space.spun}"
        return f"with {space.has}" if space.has else f"if no {space.lacks}" if space.lacks else ""

    def topic(self, space: Space) -> str:
        return "Stock" if space.asset == "stock" else super().topic(space)

    def job(self, player: ClassicPlayer) -> str:
        if player.profession:
            return player.profession.replace("-", " ").title()
        if player.salary:
            degree = self.board.roles.get("degree")
            return "Graduate" if degree and player.salary == degree.amount else "Business"
        return "Student" if player.road == UNIVERSITY else "No job yet"

    def belongings(self, standing: Standing[ClassicPlayer], player: ClassicPlayer) -> list[str]:
        things = [asset for asset in ASSETS if asset in player.assets]
        if bridge.owner(standing) is player:
            things.append("toll bridge")
        if player.lucky_number:
            things.append(f"lucky {player.lucky_number}")
        return things


def as_printed() -> Classic:
    return Classic(read_board(Path(__file__).with_name("board.toml"), Classic), ClassicRules())
