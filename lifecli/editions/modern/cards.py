"""The careers, houses, salary cards and tiles, which a variant can change, add and remove."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from lifecli.engine.board_reader import line_of_text
from lifecli.engine.edition import Edit
from lifecli.engine.rules import MAX_FIGURE
from lifecli.errors import Impossible, Malformed
from lifecli.files import fields
from lifecli.files.reader import read_own_toml
from lifecli.files.schemas import table
from lifecli.words import as_id, counted, dollars, listed, nearest, title_of

CAREER_DECKS = ("career", "college_career")
HOUSE_DECKS = ("starter_home", "better_house")
SALARIES, TILES = "salary", "life_tile"
"""These two decks hold only amounts, so each is one table, with `values`."""
MOST_CARDS = 20
MOST_TILES = 100

_FIGURE = fields.amount(0, MAX_FIGURE)
_ALIKE: fields.Keys = {
    "value": fields.described("What each is worth.", fields.amount(1, MAX_FIGURE)),
    "count": fields.described("How many there are.", fields.whole(0, MOST_TILES)),
}


@fields.accepts(anyOf=[fields.schema_of(_ALIKE["value"]), {**table(_ALIKE), "required": list(_ALIKE)}])
def _alike(item: Any) -> list[int]:
    if not isinstance(item, dict):
        return [_ALIKE["value"](item)]
    if item.keys() != _ALIKE.keys():
        raise Malformed("write several alike as { value = 10_000, count = 7 }")
    values: list[int] = [_ALIKE["value"](item["value"])] * _ALIKE["count"](item["count"])
    return values


@fields.accepts(**fields.schema_of(fields.list_of(_alike)))
def _values(value: Any) -> list[int]:
    """Sorted, so that the same cards in another order make the same game."""
    return sorted(each for alike in fields.list_of(_alike)(value) for each in alike)


CARD_KEYS: fields.Keys = {
    "name": fields.described("What screens call the card.", line_of_text(24)),
    "deck": fields.described("The deck that it is in.", fields.one_of("deck", CAREER_DECKS + HOUSE_DECKS)),
    "salary": fields.described("A career's pay at the start.", _FIGURE),
    "max_salary": fields.described("The most that raises can bring; 0 for no maximum.", _FIGURE),
    "taxes": fields.described("What a taxes space costs.", _FIGURE),
    "price": fields.described("What the house costs.", _FIGURE),
    "resale": fields.described("What the house sells for.", _FIGURE),
    "remove": fields.described("Takes the card out of the box.", fields.flag),
    "values": fields.described("Every salary card, or every LIFE tile.", _values),
}


class Career(NamedTuple):
    """A career card."""

    id: str
    deck: str
    salary: int
    taxes: int
    max_salary: int = 0
    """0 for none."""
    name: str = ""
    """Empty if the id serves."""

    @property
    def title(self) -> str:
        return self.name or title_of(self.id)

    def capped(self, salary: int) -> int:
        return min(salary, self.max_salary or salary)

    def raised(self, salary: int, amount: int, past_maximum: bool = False) -> int:
        """A salary after a raise, which never lowers one that is past the maximum already."""
        return salary + amount if past_maximum else max(salary, self.capped(salary + amount))


NO_CAREER = Career("", "", 0, 0)


class House(NamedTuple):
    """A house card."""

    id: str
    deck: str
    price: int
    resale: int
    name: str = ""

    @property
    def title(self) -> str:
        return self.name or title_of(self.id)


class Cards(NamedTuple):
    """All the cards of a box but Share the Wealth, which the options count."""

    careers: Mapping[str, Career]
    houses: Mapping[str, House]
    salaries: list[int]
    tiles: list[int]

    @property
    def with_ids(self) -> list[Career | House]:
        return [*self.careers.values(), *self.houses.values()]


@cache
def printed_cards() -> dict[str, dict[str, Any]]:
    """Every key of each table of the box, with those that cards.toml leaves out at their defaults."""
    top, tables = read_own_toml(Path(__file__).with_name("cards.toml")), {}
    for name in top.data:
        keys = top.section(name).read(CARD_KEYS)
        defaults = {**_type_of(keys)._field_defaults, "remove": False} if "deck" in keys else {}
        tables[name] = keys | {key: value for key, value in defaults.items() if key not in keys}
    return tables


def cards_with(edits: Iterable[Edit]) -> Cards:
    """The box after a variant's edits. Impossible's `where` is "cards", an id and perhaps a key."""
    tables = dict(printed_cards())
    for name, keys in edits:
        _check_edit(name, keys)
        tables[name] = {**tables.get(name, {}), **keys}
    salaries, tiles = (tables.pop(deck)["values"] for deck in (SALARIES, TILES))
    cards = [_card(name, dict(keys)) for name, keys in tables.items() if not keys.get("remove")]
    careers = {card.id: card for card in cards if isinstance(card, Career)}
    return Cards(careers, {card.id: card for card in cards if isinstance(card, House)}, salaries, tiles)


def _fault(card: str, reason: str, *key: str) -> Impossible:
    return Impossible(f"{card}: {reason}", "cards", card, *key)


def _type_of(keys: Mapping[str, Any]) -> type[Career] | type[House]:
    return Career if keys["deck"] in CAREER_DECKS else House


def _check_edit(name: str, keys: Mapping[str, Any]) -> None:
    printed = printed_cards()
    if name not in printed and (keys.get("remove") or "deck" not in keys):
        guess = nearest(name, printed, cutoff=0.75)
        new = f', and a new one needs "deck": {listed(CAREER_DECKS + HOUSE_DECKS, "or")}'
        reason = "there is no such card" + ("" if keys.get("remove") else new)
        raise _fault(name, reason + (f'; did you mean "{guess}"?' if guess else ""))
    for key in keys:
        if name in (SALARIES, TILES) and key != "values":
            raise _fault(name, f'this deck takes only "values", a list of amounts, and no "{key}"', key)
        if keys.get("remove") and key != "remove":
            raise _fault(name, f'a card that is removed takes no "{key}"', key)


def _card(name: str, keys: dict[str, Any]) -> Career | House:
    keys.pop("remove", None)
    kind, deck = _type_of(keys), keys["deck"]
    for key in keys:
        if key not in kind._fields:
            raise _fault(name, f'a {deck} card takes no "{key}"', key)
    if missing := [f'"{key}"' for key in kind._fields[1:] if key not in {**kind._field_defaults, **keys}]:
        raise _fault(name, f"a {deck} card needs {listed(missing)}")
    card = kind(name, **keys)
    if isinstance(card, Career) and card.capped(card.salary) < card.salary:
        figures = f"{dollars(card.salary)} is above its max_salary, {dollars(card.max_salary)}"
        raise _fault(name, f"the salary of {figures}")
    return card


def check_decks(cards: Cards, stops: Collection[str], estates_tiles: int) -> None:
    """Raise Impossible for a deck that could not be played. `stops` are the kinds that the board has."""
    sizes = Counter(card.deck for card in cards.with_ids)
    sizes.update({SALARIES: len(cards.salaries), TILES: len(cards.tiles)})
    needs = {
        **dict.fromkeys(CAREER_DECKS, (2, "one for each player")),
        **{deck: (int(deck in stops), "one for the board's stop to sell") for deck in HOUSE_DECKS},
        SALARIES: (1, "one; to play without them, set the option salary_cards = false"),
        TILES: (max(estates_tiles, 1), f"at least one, and the option estates_tiles is {estates_tiles}"),
    }
    for deck, (least, what) in needs.items():
        most = MOST_TILES if deck == TILES else MOST_CARDS
        if not least <= sizes[deck] <= most:
            fault = f"holds at most {most}" if sizes[deck] > most else f"needs {what}"
            raise Impossible(
                f"the {deck} deck has {counted(sizes[deck], 'card')}, but {fault}", "cards", deck
            )


def ids_by_name(cards: Cards, taken: Collection[str]) -> dict[str, str]:
    """The id of each card that has a name, by that name as an id. `taken` are the game's other words."""
    ids = {card.id: card.id for card in cards.with_ids}
    for card in cards.with_ids:
        if card.id in taken and (card.name or card.id not in printed_cards()):
            raise _fault(card.id, "that word has another meaning in the game; give the card another id")
        if card.name and (other := ids.setdefault(as_id(card.name), card.id)) != card.id:
            raise _fault(
                card.id, f"the card {other} is called that too, and no player could tell them apart", "name"
            )
    return {name: card for name, card in ids.items() if name != card}
