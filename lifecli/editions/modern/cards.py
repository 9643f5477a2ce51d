"""The careers, houses, salary cards and tiles."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lifecli.engine.edition import Edit
from lifecli.engine.rules import MAX_FIGURE
from lifecli.errors import Impossible
from lifecli.files import fields
from lifecli.files.reader import read_own_toml
from lifecli.words import dollars

_FIGURE = fields.amount(0, MAX_FIGURE)
CAREER_KEYS = {
    "salary": fields.described("The pay at the start.", _FIGURE),
    "max_salary": fields.described("The most that raises can bring; 0 for no maximum.", _FIGURE),
    "taxes": fields.described("What a taxes space costs.", _FIGURE),
}
HOUSE_KEYS = {
    "price": fields.described("What the house costs.", _FIGURE),
    "resale": fields.described("What the house sells for.", _FIGURE),
}


class Career(NamedTuple):
    """A career card."""

    deck: str
    id: str
    salary: int
    taxes: int
    max_salary: int = 0
    """0 for none."""

    def capped(self, salary: int) -> int:
        return min(salary, self.max_salary or salary)

    def raised(self, salary: int, amount: int, past_maximum: bool = False) -> int:
        """A salary after a raise, which never lowers one that is past the maximum already."""
        return salary + amount if past_maximum else max(salary, self.capped(salary + amount))


NO_CAREER = Career("", "", 0, 0)


class House(NamedTuple):
    """A house card."""

    deck: str
    id: str
    price: int
    resale: int


class Cards(NamedTuple):
    """All the cards of a box but Share the Wealth, which the options count."""

    careers: Mapping[str, Career]
    houses: Mapping[str, House]
    salaries: list[int]
    tiles: list[int]

    def edited(self, edits: Iterable[Edit]) -> "Cards":
        careers, houses = dict(self.careers), dict(self.houses)
        for card, keys in edits:
            if card in careers:
                careers[card] = careers[card]._replace(**keys)
            else:
                houses[card] = houses[card]._replace(**keys)
        for career in careers.values():
            if career.capped(career.salary) < career.salary:
                figures = f"{dollars(career.salary)} is above its max_salary, {dollars(career.max_salary)}"
                raise Impossible(f"{career.id}: the salary of {figures}", "cards", career.id)
        return self._replace(careers=careers, houses=houses)


@cache
def printed_cards() -> Cards:
    top = read_own_toml(Path(__file__).with_name("cards.toml"))
    careers = [
        Career(deck, **card.data) for deck in ("career", "college_career") for card in top.sections(deck)
    ]
    houses = [
        House(deck, **card.data) for deck in ("starter_home", "better_house") for card in top.sections(deck)
    ]
    return Cards(
        {career.id: career for career in careers},
        {house.id: house for house in houses},
        top.need("salary", fields.list_of(_FIGURE)),
        [tile.data["value"] for tile in top.sections("life_tile") for _ in range(tile.data["count"])],
    )
