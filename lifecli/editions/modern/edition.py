"""The modern edition, as the rest of the program sees it."""

from collections.abc import Iterator, Mapping
from typing import Any

from lifecli.editions.modern import careers, houses, moving, retirement, wording
from lifecli.editions.modern.pieces import BOARD, BOX, CAREERS, HOUSES, STARTS, ModernPlayer, ModernState
from lifecli.editions.modern.tiles import tiles_of
from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Steps
from lifecli.engine.state import Card, Standing
from lifecli.errors import Impossible
from lifecli.files import fields
from lifecli.words import dollars


class Modern(Edition[ModernPlayer]):
    name = "modern"
    summary = "LIFE tiles, careers, houses and Spin to Win"
    seats = range(2, 7)
    options = {"salary_cards": True}
    road = moving.ROAD

    player_type = ModernPlayer
    hand_size = 3
    box = BOX
    face_down = {"cards": "share", "tiles": "life_tile"}
    side_decks = {"estates": ("life_tile", 3)}
    player_keys = {
        "career": fields.one_of("career", CAREERS, or_none=True),
        "salary_card": fields.one_amount_of("salary card", [0, *BOX["salary"]]),
        "house": fields.one_of("house", HOUSES, or_none=True),
        "retired": fields.one_of("place to retire", retirement.HOMES, or_none=True),
    }

    tellings = wording.TELLINGS
    purposes = wording.PURPOSES
    colors = wording.COLORS
    cards = wording.CARDS
    note_word = "loan"
    gists = wording.GISTS
    verbs = (
        *("road", "buy", "repay", "borrow", "play", "career", "salary"),
        *("retrain", "raise", "invest", "sue", "steal", "retire", "tile"),
    )
    vocabulary = {
        "road": [*STARTS, *dict.fromkeys(road for space in BOARD for road in space.roads)],
        "buy": list(HOUSES),
        "career": list(CAREERS),
        "play": ["collect", "pay", "exemption", "patrol"],
        "retire": list(retirement.HOMES),
    }

    def take_turn(self, state: ModernState, player: ModernPlayer) -> Steps[None]:
        return moving.take_turn(state, player)

    def catch_up(self, state: ModernState, player: ModernPlayer) -> Steps[None]:
        if player.at == "retirement" and not player.retired:
            yield from retirement.choose_home(state, player)
        elif player.at == "job-search" and not player.career:
            yield from careers.job_search(state, player)

    def count(self, state: ModernState, player: ModernPlayer) -> list[tuple[str, int]]:
        return self.public_count(player) + [("tile", tile) for tile in tiles_of(state, player)]

    def public_count(self, player: ModernPlayer) -> list[tuple[str, int]]:
        return retirement.count(player)

    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "married": given.get("at") in BOARD.onward("wedding"),
            "salary": CAREERS[given["career"]].salary if given.get("career") else 0,
        }

    def face_up(self, player: ModernPlayer) -> list[tuple[str, Card]]:
        cards: list[tuple[str, Card]] = [("salary", player.salary_card)] if player.salary_card else []
        return [*cards, (CAREERS[player.career].deck, player.career)] if player.career else cards

    def finish_setup(self, state: ModernState, orders: Mapping[str, list[str]]) -> None:
        for seat, player in enumerate(state.players):
            if bool(player.retired) != (player.at == "retirement"):
                raise Impossible('`retired` and at = "retirement" go together', "players", seat, "retired")
            if player.house and any(other.house == player.house for other in state.players[:seat]):
                raise Impossible(f"there is only one {player.house}", "players", seat, "house")
            if player.career and (most := CAREERS[player.career].capped(player.salary)) < player.salary:
                raise Impossible(f"{player.career} pays at most {dollars(most)}", "players", seat, "salary")

    def oddities(self, player: ModernPlayer) -> Iterator[tuple[str, str]]:
        if not (player.career or player.retired) and player.at in BOARD.onward(STARTS["career"]):
            told = f"{player.name} is at {player.at} with no career, so pays no taxes and earns only `salary`"
            yield "at", f"{told}; add a `career`"

    def label(self, what: str) -> str:
        if what in self.cards:
            return what.capitalize()
        return retirement.HOMES.get(what) or what.replace("-", " ")

    def effect(self, space: Space) -> str:
        return wording.effect(space)

    def topic(self, space: Space) -> str:
        return wording.KINDS[space.kind][1]

    def job(self, player: ModernPlayer) -> str:
        if player.retired:
            return "Retired"
        return self.label(player.career).capitalize() or ("Student" if player.begun else "No job yet")

    def belongings(self, standing: Standing[ModernPlayer], player: ModernPlayer) -> list[str]:
        if player.retired:
            return [retirement.HOMES[player.retired]]
        return [self.label(player.house)] if player.house else ["renting"] if houses.rents(player) else []


EDITION = Modern()
