"""The modern edition, as the rest of the program sees it."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

from lifecli.editions.modern import houses, moving, retirement
from lifecli.editions.modern.cards import (
    CARD_KEYS,
    CAREER_DECKS,
    NO_CAREER,
    Career,
    cards_with,
    check_decks,
    ids_by_name,
    printed_cards,
)
from lifecli.editions.modern.kinds import KINDS
from lifecli.editions.modern.kinds.base import STOP
from lifecli.editions.modern.law import POLICE
from lifecli.editions.modern.pieces import SCHOOL, ModernPlayer, ModernState
from lifecli.editions.modern.rules import ModernRules
from lifecli.editions.modern.tellings import PURPOSES, Told
from lifecli.editions.modern.verbs import VERBS
from lifecli.editions.modern.wheel import spin_wheel
from lifecli.engine.board import Board, Space
from lifecli.engine.board_reader import read_board
from lifecli.engine.board_shape import fault
from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import UNCHANGED, Edition, Variant
from lifecli.engine.events import Lists
from lifecli.engine.questions import Steps
from lifecli.engine.state import Card, Standing, State
from lifecli.engine.tellings import CARDS
from lifecli.errors import Impossible
from lifecli.files import fields
from lifecli.words import as_id, dollars

_COUNTED = ("cash", "house", "loans", "tile")


class Modern(Edition[ModernPlayer]):
    """The game with LIFE tiles, on some board and with some figures."""

    name = "modern"
    summary = "LIFE tiles, careers, houses and Spin to Win"
    seats = range(2, 7)
    rules: ModernRules
    road: moving.ModernRoad
    kinds = KINDS
    card_keys = CARD_KEYS

    player_type = ModernPlayer
    face_down = {"cards": "share", "tiles": "life_tile"}

    told = Told
    purposes = PURPOSES
    colors = {
        "gold": "acts if you land",
        "blue": "a lawsuit, if you land",
        "green": "pays if you land or pass",
        "orange": "stop, then spin again",
    }
    note_word = "loan"
    verbs = VERBS

    def __init__(self, board: Board, rules: ModernRules, variant: Variant = UNCHANGED) -> None:
        super().__init__(board, rules, variant)
        self.road = moving.ModernRoad(self.board)
        cards = cards_with(variant.cards)
        check_decks(cards, {space.kind for space in self.board}, rules.estates_tiles)
        self.careers, self.houses, salaries, tiles = cards
        self.printed_cards = printed_cards()
        self.box = {
            "share": [card for card, count in rules.share_cards.items() for _ in range(count)],
            **{
                deck: [career.id for career in self.careers.values() if career.deck == deck]
                for deck in CAREER_DECKS
            },
            "salary": salaries,
            "life_tile": tiles,
        }
        fewest = min(CAREER_DECKS, key=lambda deck: len(self.box[deck]))
        if (most := len(self.box[fewest])) < self.seats[-1]:
            self.seats = range(self.seats[0], most + 1)
            self.fewer_seats = f"the {fewest} deck has {most} cards, so the game is for 2 to {most} players"
        self.side_decks = {"estates": ("life_tile", rules.estates_tiles)}
        self.player_keys = {
            "career": fields.described("The career card held.", self._card_field("career", self.careers)),
            "salary_card": fields.described(
                "The salary card held. It sets no salary.",
                fields.one_amount_of("salary card", [0, *salaries]),
            ),
            "house": fields.described("The house owned.", self._card_field("house", self.houses)),
            "retired": fields.described(
                "Where a player at the end of the road has retired to.",
                fields.one_of("place to retire", retirement.HOMES, or_none=True),
            ),
        }
        self._names = {card.id: card.name or card.id.replace("-", " ") for card in cards.with_ids}
        fine = f"take {dollars(rules.patrol_fine)} from an opponent who spins {rules.patrol_spin}"
        self.cards = {
            **CARDS,
            "exemption": "block a lawsuit, or a claim to half of your gain or of a bill",
            "spin-2": "cover two numbers at Spin to Win",
            "spin-4": "cover four numbers at Spin to Win",
            "patrol": f"{fine}, while anyone is a {self._names[POLICE]}"
            if POLICE in self.careers
            else "nothing, since this game has no police officer",
        }
        roads = [*self.road.starts, *(road for space in self.board for road in space.roads)]
        self.vocabulary = {
            "road": list(dict.fromkeys(roads)),
            "buy": list(self.houses),
            "career": list(self.careers),
            "play": ["collect", "pay", "exemption", "patrol"],
            "retire": list(retirement.HOMES),
        }
        words = [*self.cards, *self.purposes, *retirement.HOMES, *roads, *_COUNTED]
        self.ids_by_name = ids_by_name(cards, words)

    def _card_field(self, what: str, cards: Iterable[str]) -> fields.Field[str]:
        """Reads a card's id, or its name."""
        by_id = fields.one_of(what, cards, or_none=True)

        @fields.accepts(**fields.schema_of(by_id))
        def read(value: Any) -> str:
            return by_id(self.ids_by_name.get(as_id(value), value) if isinstance(value, str) else value)

        return read

    @classmethod
    def check_board(cls, board: Board) -> None:
        for space in board:
            if space.roads and space.kind != "fork":
                raise fault(
                    space.id, 'only a space of the kind fork has roads; give this one "next"', "roads"
                )
            if space.roads and space.amount and SCHOOL not in space.roads:
                raise fault(space.id, f"a fork's amount is the fee for its road named {SCHOOL}", "amount")

    def career(self, card: str) -> Career:
        """A career card's figures. A player with none has no pay, no taxes and no maximum."""
        return self.careers.get(card, NO_CAREER)

    def resale(self, player: ModernPlayer) -> int:
        return self.houses[player.house].resale if player.house else 0

    def take_turn(self, state: State[ModernPlayer], player: ModernPlayer) -> Steps[None]:
        return moving.take_turn(cast(ModernState, state), player)

    def contest_spin(self, state: State[ModernPlayer], player: ModernPlayer) -> Steps[int]:
        return spin_wheel(cast(ModernState, state), player, "contest", by_hand=False)

    def count(self, state: State[ModernPlayer], player: ModernPlayer) -> list[tuple[str, int]]:
        return self.public_count(player) + [("tile", tile) for tile in state.held["tiles"][player.name]]

    def public_count(self, player: ModernPlayer) -> list[tuple[str, int]]:
        return retirement.count(self, player)

    def defaults(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {
            "married": given.get("at") in self.board.from_kind("wedding"),
            "salary": self.career(given.get("career", "")).salary,
        }

    def goes_with(self, player: ModernPlayer, key: str, value: Any) -> dict[str, Any]:
        career = self.career(value if key == "career" else player.career)
        if key in ("career", "salary_card"):
            card = value if key == "salary_card" else player.salary_card if career.deck != "career" else 0
            return {"salary_card": card, "salary": career.capped(card or career.salary)}
        if key == "retired" and value:
            return {"at": self.board.only("retirement").id}
        return {"retired": ""} if key == "at" else {}

    def face_up(self, player: ModernPlayer) -> list[tuple[str, Card]]:
        cards: list[tuple[str, Card]] = [("salary", player.salary_card)] if player.salary_card else []
        return [*cards, (self.career(player.career).deck, player.career)] if player.career else cards

    def finish_setup(self, state: State[ModernPlayer], orders: Mapping[str, list[str]]) -> None:
        end = self.board.only("retirement").id
        for seat, player in enumerate(state.players):
            if bool(player.retired) != (player.at == end):
                raise Impossible(f'`retired` and at = "{end}" go together', "players", seat, "retired")
            if player.house and any(other.house == player.house for other in state.players[:seat]):
                raise Impossible(f"there is only one {player.house}", "players", seat, "house")
            most = self.career(player.career).capped(player.salary)
            if most < player.salary and not self.rules.raise_past_maximum:
                raise Impossible(f"{player.career} pays at most {dollars(most)}", "players", seat, "salary")

    def oddities(self, player: ModernPlayer) -> Iterator[tuple[str, str]]:
        if not (player.career or player.retired) and player.at in self.board.from_kind("start_career"):
            told = f"{player.name} is at {player.at} with no career, so pays no taxes and earns only `salary`"
            yield "at", f"{told}; add a `career`"

    def event_values(self) -> dict[tuple[str, str], Iterable[object]]:
        drawn = range(self.rules.cards_drawn, 0, -1)
        return {
            **super().event_values(),
            ("set-out", "space"): list(self.road.starts.values()),
            ("land", "space"): [space.id for space in self.board if space.id not in self.road.shared],
            ("career", "what"): list(self.careers),
            ("house-bought", "what"): list(self.houses),
            ("house-sold", "what"): list(self.houses),
            ("tile-stolen", "what"): ["newest", ""],
            ("spin-card", "what"): ["spin-2", "spin-4"],
            ("invest", "what"): Lists(WHEEL, [1, 2, 4]),
            ("careers-drawn", "what"): Lists(self.box["college_career"], drawn),
            ("salaries-drawn", "what"): Lists(list(map(dollars, self.box["salary"])), drawn),
            ("retire", "what"): list(retirement.HOMES),
            ("count", "what"): _COUNTED,
        }

    def label(self, what: str) -> str:
        if what in self.cards:
            return what.capitalize()
        return retirement.HOMES.get(what) or self._names.get(what) or what.replace("-", " ")

    def space_words(self, space: Space) -> dict[str, str]:
        fee = f" ({SCHOOL} costs {dollars(space.amount)})" if space.amount else ""
        return {**super().space_words(space), "fee": fee}

    def proviso(self, space: Space) -> str:
        """The words of a kind that is always a stop say so themselves."""
        says_so = KINDS[space.kind].colors == (STOP,)
        return ". Every car stops here, and then spins again" if space.color == STOP and not says_so else ""

    def job(self, player: ModernPlayer) -> str:
        return "Retired" if player.retired else self.last_job(player)

    def last_job(self, player: ModernPlayer) -> str:
        return self.career(player.career).title or ("Student" if player.begun else "No job yet")

    def belongings(self, standing: Standing[ModernPlayer], player: ModernPlayer) -> list[str]:
        if player.retired:
            return [retirement.HOMES[player.retired]]
        if player.house:
            return [self.label(player.house)]
        return ["renting"] if houses.rents(self.board, player) else []


def as_printed() -> Modern:
    return Modern(read_board(Path(__file__).with_name("board.toml"), Modern), ModernRules())
