"""Every key of the scenario format, with its reader and its description.

Loading and `lifecli schema` both work from these tables. A table that names players takes their
names, or None for any name.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from lifecli import editions
from lifecli.engine.chance import MAX_SEED, WHEEL
from lifecli.engine.edition import Edition
from lifecli.engine.setup import deck_field, player_keys
from lifecli.engine.state import State
from lifecli.errors import Malformed
from lifecli.files import fields
from lifecli.files.fields import Field, Keys, described
from lifecli.files.mistakes import Mistakes
from lifecli.files.section import Section
from lifecli.scenario.event_patterns import pattern_field
from lifecli.variants.reading import CHANGE_KEYS
from lifecli.words import MAX_AMOUNT, fold, quoted, unknown

FORMAT = 1
MAX_TURNS = 20_000
MAX_ITEMS = 1_000
"""In any other list."""

Names = Sequence[str] | None

EDITION_KEY = described("The rules to play by.", fields.one_of("edition", editions.NAMES))
VARIANT_KEY = described("A variant's file, relative to this one, or a built-in variant's name.", fields.text)

_PLAYER_DESCRIPTIONS = {
    "at": "A space's id, from `lifecli board --list`. A player without one has not begun.",
    "cash": "Cash in hand. It may be negative.",
    "notes": "How many notes or loans are owed.",
    "salary": "What a payday pays.",
    "married": "Whether the player is married. A player on or past the wedding is, unless this says not.",
    "children": "How many children the player has.",
    "misses_turn": "Whether the player's next turn is missed.",
    "cards": "The Share the Wealth cards in hand, in the order drawn. A player without this key is dealt.",
    "tiles": "The values of the LIFE tiles held, oldest first.",
}
_NOT_BEGUN = ("start", "begin", "beginning", "not begun", "not-begun")
_ABSENT = object()


def deck_names(edition: Edition[Any]) -> list[str]:
    return [*edition.box, *edition.side_decks]


def player_field(names: Names, *, or_none: bool = False) -> Field[str]:
    return fields.text if names is None else fields.one_of("player", names, or_none=or_none)


def top_keys(edition: Edition[Any], names: Names) -> Keys:
    tables = fields.list_of(fields.table)
    order = fields.list_of(player_field(names))
    return {
        "format": described("The version of the scenario format.", fields.whole(1)),
        "title": described("What the scenario shows.", fields.text),
        "edition": EDITION_KEY,
        "players": described("One table for each seat, in seat order.", tables),
        "turns": described("One table for each turn, even a missed one.", tables),
        "first": described("The player who starts. Nobody spins for it.", player_field(names, or_none=True)),
        "opening": described(
            "Spins for the start: a number for each seat, then more for any tie.",
            fields.list_of(fields.whole(WHEEL[0], WHEEL[-1])),
        ),
        "seed": described("Shuffles whatever the file leaves open.", fields.whole(-MAX_SEED, MAX_SEED)),
        "decks": described("The cards to be drawn next from each deck, in order.", fields.table),
        "exact_decks": described(
            "Decks that hold only the cards that `decks` names, and so may be empty.",
            fields.list_of(fields.one_of("deck", deck_names(edition))),
        ),
        "variant": VARIANT_KEY,
        **CHANGE_KEYS,
        **{
            key: described(f"The players in line for the {key}, its owner first.", order)
            for key in edition.order_keys
        },
    }


def deck_keys(edition: Edition[Any]) -> Keys:
    return {
        deck: described(
            f"Exactly the cards of the {deck} pile, however few."
            if deck in edition.side_decks
            else f"The cards to be drawn next from the {deck} deck, in order.",
            deck_field(edition, deck),
        )
        for deck in deck_names(edition)
    }


def seat_keys(edition: Edition[Any]) -> Keys:
    """The keys of one of the `players`."""
    return _player_keys(edition, "for a player who has not begun, leave `at` out", fields.text)


def turn_keys(names: Names, entry: Field[Any]) -> Keys:
    return {
        "player": described("Checks whose turn it is.", player_field(names, or_none=True)),
        "fix": described(
            'Facts that are set by hand before the turn, in order: "Ann cash +5k", "Bob at wedding".',
            fields.list_of(fields.text),
        ),
        "decks": described("The cards that come next from each deck, from this turn's start.", fields.table),
        "play": described(
            'What happens: "spin 7", "buy stock", "Bob: play collect". A command after "!" must not be '
            'accepted; after "!!", its question must come up and refuse it.',
            fields.list_of(entry),
        ),
        "expect": described("What must be true after the turn, by player's name or of `game`.", fields.table),
    }


def expect_player_keys(edition: Edition[Any], names: Names) -> Keys:
    any_amount = fields.result(fields.amount(-MAX_AMOUNT))
    keys = _player_keys(edition, 'a player who has not begun is at ""', player_field(names, or_none=True))
    return {
        **keys,
        **{key: fields.result(keys[key]) for key in ("cash", "notes", "salary", "children")},
        "worth": described("The player's total if the game ended here.", any_amount),
        "gain": described("The change in the player's cash over the turn; negative for a loss.", any_amount),
    }


def expect_game_keys(edition: Edition[Any], names: Names) -> Keys:
    anyone = player_field(names, or_none=True)
    patterns = fields.list_of(pattern_field(edition, anyone))
    return {
        "over": described("Whether the game has ended.", fields.flag),
        "winners": described("The winners' names, in any order.", fields.list_of(player_field(names))),
        "next": described('Whose turn comes; "" once the game is over.', anyone),
        "deck": described(
            "Every Share the Wealth card left to draw, in order.", deck_field(edition, "share")
        ),
        "events": described("These happened in this turn, in this order, among others.", patterns),
        "no_events": described("None of these happened in this turn.", patterns),
        **{
            fact: described(f'The {fact.replace("_", " ")}: a name, or "" for nobody.', anyone)
            for fact in edition.game_facts(State([], edition))
        },
    }


def _player_keys(edition: Edition[Any], not_begun: str, name: Field[str]) -> Keys:
    """A player's keys. `not_begun` is the advice for at = "start" on a board with no such space."""
    keys = player_keys(edition)
    space = keys["at"]

    @fields.accepts(**fields.schema_of(space))
    def at(value: Any) -> Any:
        try:
            return space(value)
        except Malformed:
            if isinstance(value, str) and fold(value) in _NOT_BEGUN:
                raise Malformed(f"unknown space {quoted(value)}; {not_begun}") from None
            raise

    keys["at"] = at
    return {
        "name": described("The player's name.", name),
        **keys,
        **{key: described(about, keys[key]) for key, about in _PLAYER_DESCRIPTIONS.items() if key in keys},
    }


def read_keys(
    section: Section, edition: Edition[Any], keys: Mapping[str, Field[Any]], mistakes: Mistakes
) -> dict[str, Any]:
    """The clean value of each key that is given and right."""
    values = {}
    for key in known_keys(section, edition, keys, mistakes):
        if (value := mistakes.get(section, key, keys[key], _ABSENT)) is not _ABSENT:
            values[key] = value
    return values


def known_keys(
    section: Section, edition: Edition[Any], keys: Mapping[str, Field[Any]], mistakes: Mistakes
) -> list[str]:
    """The keys given that belong here and are within the limits. Each other one is a mistake."""
    known = []
    for key, value in section.data.items():
        most, items = (MAX_TURNS, "turns") if key == "turns" else (MAX_ITEMS, "items")
        if key not in keys:
            mistakes.add(section.error(_misplaced(section, edition, key) or unknown("key", key, keys), key))
        elif isinstance(value, list) and len(value) > most:
            mistakes.add(section.error(f"{key}: more than the limit of {most:,} {items}", key))
        else:
            known.append(key)
    return known


def _misplaced(section: Section, edition: Edition[Any], key: str) -> str:
    """The message for a key that is right, but for another edition or another place."""
    for other in map(editions.edition_named, editions.NAMES):
        if key in _own_keys(other) - _own_keys(edition):
            return f"{quoted(key)} is a key of the {other.name} edition, and this is a {edition.name} game"
    if section.where and key != "cards" and key in top_keys(edition, None):
        return f"{quoted(key)} belongs at the top of the file, above every [header]"
    if section.where[:1] != ("turns",) and key in ("play", "expect"):
        return f"{quoted(key)} belongs to a turn; put [[turns]] above it"
    if section.where[:1] == ("turns",) and key in ("events", "no_events"):
        return f"{quoted(key)} is expected of the game; write expect.game.{key}"
    return ""


def _own_keys(edition: Edition[Any]) -> set[str]:
    facts = edition.game_facts(State([], edition))
    return {*player_keys(edition), *edition.order_keys, *edition.all_options, *deck_names(edition), *facts}
