"""The JSON Schemas (draft 7) of scenarios and variants, made from their readers' tables.

Editors complete from `properties` and do not look inside `if`. So `properties` holds the keys and ids of
every edition, and a condition for each edition then rules out what is not its own.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import Any

from lifecli import editions
from lifecli.engine.board_reader import space_id
from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition
from lifecli.files import fields
from lifecli.files.fields import Schema
from lifecli.files.schemas import narrowing, suggesting, table, union, with_suggestions
from lifecli.scenario import keys
from lifecli.variants.reading import TOP_KEYS, edit_keys

_DRAFT = "http://json-schema.org/draft-07/schema#"


def scenario_schema(names: Sequence[str]) -> Schema:
    """The schema for scenarios of the editions named."""
    own = {name: _scenario(editions.edition_named(name)) for name in names}
    # A variant may add spaces and cards, so only a file without one is held to those of the box.
    wide = reduce(union, (_with_any_ids(own[name], editions.edition_named(name)) for name in names))
    printed = {"not": {"anyOf": [{"required": [key]} for key in ("variant", "spaces", "cards")]}}
    return _file("A scenario for lifecli", wide, own, printed)


def variant_schema(names: Sequence[str]) -> Schema:
    """The schema for variants of the editions named."""
    own = {name: table(TOP_KEYS, _changes(editions.edition_named(name))) for name in names}
    return _file("A variant for lifecli", reduce(union, own.values()), own, {})


def _file(title: str, wide: Schema, own: Mapping[str, Schema], condition: Schema) -> Schema:
    """A whole file's schema. Each of `own` applies to a file of its edition that also meets `condition`."""
    # A chain of `else`, since taplo completes nothing in a schema that has `allOf`.
    cases: Schema = {}
    for name, schema in own.items():
        stated = {} if name == editions.DEFAULT else {"required": ["edition"]}
        if more := narrowing(wide, schema):
            test = {"properties": {"edition": {"const": name}}, **stated, **condition}
            cases = {"if": test, "then": more, **({"else": cases} if cases else {})}
    properties = {**wide["properties"], "edition": {**wide["properties"]["edition"], "enum": list(own)}}
    return {"$schema": _DRAFT, "title": title, **wide, "properties": properties, **cases}


def _scenario(printed: Edition[Any]) -> Schema:
    # Any house rule makes the outcomes that stop an endless game possible.
    edition = printed.with_options({"turn_limit": printed.rules.turn_limit + 1})
    game = {"description": "What must be true of the game.", **table(keys.expect_game_keys(edition, None))}
    player = {
        "description": "What must be true of this player.",
        **table(keys.expect_player_keys(edition, None)),
    }
    entry = fields.accepts(**suggesting(_entries(edition)))(lambda value: value)
    expect = {"properties": {"game": game}, "additionalProperties": player}
    decks = table(keys.deck_keys(edition))
    inner = {
        "players": {"items": {**table(keys.seat_keys(edition)), "required": ["name"]}},
        "turns": {"items": table(keys.turn_keys(None, entry), {"expect": expect, "decks": decks})},
        "decks": decks,
        **_changes(edition),
    }
    return {**table(keys.top_keys(edition, None), inner), "required": ["players"]}


def _entries(edition: Edition[Any]) -> Iterable[str]:
    yield from (f"spin {number}" for number in WHEEL)
    yield from (f"{verb} {word}" for verb, words in edition.vocabulary.items() for word in words)


def _changes(edition: Edition[Any]) -> dict[str, Schema]:
    """The tables that a variant and a scenario share."""
    readers, ids = edit_keys(edition), suggesting(edition.board.spaces)
    names_a_space = [key for key, field in readers.items() if getattr(field, "func", field) is space_id]
    edit = table(readers, dict.fromkeys(names_a_space, ids))
    spaces = {space.id: {"description": f"{space.name}. {edition.effect(space)}"} for space in edition.board}
    cards = {
        card: {"description": f"The box's {card}.", **table({key: edition.card_keys[key] for key in keys})}
        for card, keys in edition.printed_cards.items()
    }
    return {
        "options": table(edition.option_keys),
        "spaces": {
            "properties": spaces,
            "patternProperties": {".": edit},
            "items": {**edit, "required": ["id"]},
        },
        "cards": {"properties": cards, "additionalProperties": table(edition.card_keys)},
    }


def _with_any_ids(schema: Schema, edition: Edition[Any]) -> Schema:
    amounts = [amount for keys in edition.printed_cards.values() for amount in keys.get("values", ())]
    changeable = {*edition.board.spaces, *edition.printed_cards, *amounts}

    def can_change(choices: list[Any]) -> bool:
        return all(choice in changeable for choice in choices if choice)

    parts = {key: schema["properties"][key] for key in ("players", "turns", "decks")}
    return {**schema, "properties": {**schema["properties"], **with_suggestions(parts, can_change)}}
