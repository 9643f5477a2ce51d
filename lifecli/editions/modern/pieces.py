"""The modern board and cards, and what a modern player has."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lifecli.engine.board import read_board
from lifecli.engine.state import Card, Player, State
from lifecli.files import fields
from lifecli.files.reader import read_toml


class Career(NamedTuple):
    deck: str
    id: str
    salary: int
    taxes: int
    max_salary: int = 0
    """0 for none."""

    def capped(self, salary: int) -> int:
        return min(salary, self.max_salary or salary)


class House(NamedTuple):
    deck: str
    id: str
    price: int
    resale: int


BOARD = read_board(Path(__file__).with_name("board.toml"))
STARTS = {"career": "start-career", "college": "start-college"}

_cards = read_toml(Path(__file__).with_name("cards.toml"))
CAREERS = {
    card.data["id"]: Career(deck, **card.data)
    for deck in ("career", "college_career")
    for card in _cards.sections(deck)
}
HOUSES = {
    card.data["id"]: House(deck, **card.data)
    for deck in ("starter_home", "better_house")
    for card in _cards.sections(deck)
}
BOX: dict[str, list[Card]] = {
    "share": [card for card, count in _cards.section("share").data.items() for _ in range(count)],
    "career": [career.id for career in CAREERS.values() if career.deck == "career"],
    "college_career": [career.id for career in CAREERS.values() if career.deck == "college_career"],
    "salary": _cards.need("salary", fields.list_of(fields.amount())),
    "life_tile": [
        tile.data["value"] for tile in _cards.sections("life_tile") for _ in range(tile.data["count"])
    ],
}


@dataclass(slots=True, eq=False)
class ModernPlayer(Player):
    career: str = ""
    salary_card: int = 0
    house: str = ""
    retired: str = ""

    @property
    def finished(self) -> bool:
        return bool(self.retired)


ModernState = State[ModernPlayer]
