"""The classic edition, as the rest of the program sees it."""

from collections.abc import Mapping
from typing import Any

from lifecli.editions.classic import bridge, moving, reckoning, wording
from lifecli.editions.classic.pieces import ASSETS, BOARD, ClassicPlayer, ClassicState
from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Steps
from lifecli.engine.state import Standing
from lifecli.engine.tellings import CARDS
from lifecli.errors import Impossible, Malformed
from lifecli.files import fields


def _assets(value: Any) -> tuple[str, ...]:
    assets = fields.list_of(fields.one_of("asset", ASSETS))(value)
    if len(set(assets)) < len(assets):
        raise Malformed("a player holds at most one of each")
    return tuple(assets)


class Classic(Edition[ClassicPlayer]):
    name = "classic"
    summary = "the 1982 rules: Revenge, the toll bridge, Day of Reckoning"
    seats = range(2, 9)
    road = moving.ROAD

    player_type = ClassicPlayer
    hand_size = 1
    box = {"share": ["collect"] * 8 + ["pay"] * 8 + ["exemption"] * 8}
    player_keys = {
        "assets": _assets,
        "profession": fields.one_of(
            "profession", [s.id for s in BOARD if s.kind == "profession"], or_none=True
        ),
        "road": fields.one_of("road", moving.FIRST_FORK.roads),
        "lucky_number": fields.whole(0, 10),
    }
    order_keys = ("bridge",)

    tellings = wording.TELLINGS
    purposes = wording.PURPOSES
    colors = wording.COLORS
    cards = CARDS
    note_word = "note"
    gists = wording.GISTS
    verbs = ("road", "buy", "repay", "bet", "play", "market", "gamble", "revenge", "millionaire", "tycoon")
    vocabulary = {
        "road": [road for space in BOARD for road in space.roads],
        "buy": list(ASSETS),
        "play": list(CARDS),
    }

    def take_turn(self, state: ClassicState, player: ClassicPlayer) -> Steps[None]:
        return moving.take_turn(state, player)

    def public_count(self, player: ClassicPlayer) -> list[tuple[str, int]]:
        return reckoning.count(player)

    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        # A bankrupt has driven the whole road.
        at = "millionaire" if given.get("at") == "bankrupt" else given.get("at", "start")
        job = "degree" if at == "degree" else "business" if at in BOARD.onward("business") else ""
        return {"married": at in BOARD.onward("wedding"), "salary": BOARD[job].amount if job else 0}

    def finish_setup(self, state: ClassicState, orders: Mapping[str, list[str]]) -> None:
        across = [player.name for player in state.players if player.at in BOARD.onward(bridge.FAR_SIDE)]
        for place, name in enumerate(orders.get("bridge", across)):
            player = state.player(name)
            if player.crossed or player.at not in BOARD.onward(bridge.NEAR_END):
                fault = "is named twice" if player.crossed else f"is at {player.at}, so has not crossed"
                raise Impossible(f"bridge: {name} {fault}", "bridge", place)
            player.crossed = place + 1
        lucky = [seat for seat, player in enumerate(state.players) if player.lucky_number]
        for seat in lucky:
            if seat != lucky[0] or state.players[seat].at != "millionaire":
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

    def label(self, what: str) -> str:
        return ASSETS.get(what, what)

    def effect(self, space: Space) -> str:
        return wording.effect(space)

    def topic(self, space: Space) -> str:
        return "Stock" if space.asset == "stock" else wording.KINDS[space.kind][1]

    def job(self, player: ClassicPlayer) -> str:
        if player.profession:
            return player.profession.title()
        if player.salary:
            return "Graduate" if player.salary == BOARD["degree"].amount else "Business"
        return "Student" if player.road == "university" else "No job yet"

    def belongings(self, standing: Standing[ClassicPlayer], player: ClassicPlayer) -> list[str]:
        things = [asset for asset in ASSETS if asset in player.assets]
        if bridge.owner(standing) is player:
            things.append("toll bridge")
        if player.lucky_number:
            things.append(f"lucky {player.lucky_number}")
        return things


EDITION = Classic()
