"""The items of `expect.game.events` and `no_events`: an outcome's name, or a table of an event's fields."""

from typing import Any

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.errors import Malformed
from lifecli.files import fields, schemas
from lifecli.files.fields import Field, described
from lifecli.words import MAX_AMOUNT, fold, nearest, quoted, unknown

EventPattern = dict[str, str | int]
"""Some of an event's fields, each with the value that it must have."""


def matches(pattern: EventPattern, event: Event) -> bool:
    return all(
        fold(event.what) == value if key == "what" else getattr(event, key) == value
        for key, value in pattern.items()
    )


def shortest(pattern: EventPattern) -> object:
    """A pattern as a file would give it: the outcome's name alone, if that is all."""
    return pattern["kind"] if list(pattern) == ["kind"] else pattern


def pattern_field(edition: Edition[Any], player: Field[str]) -> Field[EventPattern]:
    outcome = _outcome_field(edition)
    keys: dict[str, Field[Any]] = {
        "kind": described("The rule outcome.", outcome),
        "player": described("The player that it happens to.", player),
        "other": described("The other player, such as the one who is paid.", player),
        "space": described("The space that it names.", fields.one_of("space", edition.board.spaces)),
        "what": described(
            "The card, asset, road, career or house, or what a spin is for.", _what_field(edition)
        ),
        "number": described("The spin, or the count of children or notes.", fields.whole()),
        "amount": described("The sum of money, never negative.", fields.amount()),
        "gain": described("What `player` gains; negative for a payment.", fields.amount(-MAX_AMOUNT)),
    }
    as_table = {**schemas.table(keys), "minProperties": 1}

    @fields.accepts(anyOf=[fields.schema_of(outcome), as_table])
    def read(value: Any) -> EventPattern:
        if isinstance(value, str):
            return {"kind": outcome(value)}
        if not isinstance(value, dict) or not value:
            raise Malformed('an event is written like "salary", or { kind = "salary", player = "Ann" }')
        pattern = {}
        for written, each in value.items():
            if (key := fold(written)) not in keys:
                raise Malformed(unknown("key of an event", written, keys))
            if key in pattern:
                raise Malformed(f"{quoted(key)} is given twice, spelled in two ways")
            try:
                pattern[key] = keys[key](each)
            except Malformed as error:
                raise Malformed(f"{key}: {error}") from None
        return pattern

    return read


def _what_field(edition: Edition[Any]) -> Field[str]:
    """The reader of `what`: any text but a near miss of an id, with which `no_events` would always pass."""

    @fields.accepts(type="string")
    def read(value: Any) -> str:
        word = fold(fields.text(value))
        listings = [edition.purposes, *edition.vocabulary.values(), *edition.box.values()]
        ids = {each for listing in listings for each in listing if isinstance(each, str)}
        meant = nearest(word.removesuffix(" insurance"), ids, cutoff=0.75)
        if meant and meant != word and " and " not in word:
            raise Malformed(f'no event has {quoted(word)}; did you mean "{meant}"?')
        return word

    return read


def _outcome_field(edition: Edition[Any]) -> Field[str]:
    outcome = fields.one_of("outcome", edition.tellings)

    @fields.accepts(**fields.schema_of(outcome))
    def read(value: Any) -> str:
        word = fold(fields.text(value))
        if word not in edition.tellings:
            if word in edition.board.spaces:
                raise Malformed(f'"{word}" is a space, not an outcome; write {{ space = "{word}" }}')
            for other in map(editions.edition_named, editions.NAMES):
                if word in other.tellings:
                    whose = f"the {other.name} edition, and this is a {edition.name} game"
                    raise Malformed(f'"{word}" is an outcome of {whose}')
        return outcome(value)

    return read
