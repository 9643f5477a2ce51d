"""The variant format: its keys, and its reader. What is unknown or unplayable is an error with its line."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import Any

from lifecli import editions
from lifecli.engine.board import Board
from lifecli.engine.board_reader import build_board, line_of_text, space_id, space_keys
from lifecli.engine.edition import Edit, Edition, Variant
from lifecli.errors import FileError, Impossible, Malformed
from lifecli.files import fields
from lifecli.files.fields import Field, Keys, accepts, described
from lifecli.files.mistakes import Mistakes
from lifecli.files.section import Section
from lifecli.variants.editing import Draft
from lifecli.words import as_id, fold, quoted, unknown

FORMAT = 1
MAX_EDITS = 1_000

_WRONG = object()


@accepts(type=["object", "array"])
def _edits(value: Any) -> Any:
    return value if isinstance(value, list) else fields.table(value)


@accepts(type="string")
def _road(value: Any) -> str:
    return fold(fields.text(value))


CHANGE_KEYS: Keys = {
    "options": described("House rules. `lifecli variants` lists them.", fields.table),
    "spaces": described("A table for each space that is changed, moved, added or removed, by id.", _edits),
    "cards": described(
        "A table for each career or house, by id, and for `salary` and `life_tile`.", fields.table
    ),
}
"""A scenario may hold these too."""

TOP_KEYS: Keys = {
    "format": described("The version of the variant format.", fields.whole(1)),
    "title": described("What screens call the variant.", line_of_text(200)),
    "edition": described("The edition that it changes.", fields.one_of("edition", editions.NAMES)),
    **CHANGE_KEYS,
}


def edit_keys(edition: Edition[Any]) -> Keys:
    """The keys of one table under `spaces`."""
    return {
        "id": described("The space's id, where the table's name does not give it.", space_id),
        **space_keys(type(edition)),
        "after": described("Moves or adds the space, so that it follows the one with this id.", space_id),
        "road": described("After a fork, the road that it begins; for a removed fork, the one kept.", _road),
        "remove": described("Takes the space out of the road.", fields.flag),
    }


def read_variant(top: Section, wanted: str | None = None, most: int = MAX_EDITS) -> Edition[Any]:
    """The game that a variant describes. Raises one FileError for all its mistakes.

    `wanted` is the edition that was asked for, if any, and `most` the limit on edits of spaces.
    """
    if not top.data:
        raise top.error("is empty; `lifecli new ours.variant.toml` writes a variant to start from")
    top.check_format("variant", FORMAT)
    name = top.get("edition", TOP_KEYS["edition"], wanted or editions.DEFAULT)
    if wanted not in (None, name):
        raise top.error(f"this is a variant of the {name} edition, not of the {wanted} one", "edition")
    edition, mistakes = editions.edition_named(name), Mistakes()
    for key in top.data:
        if key not in TOP_KEYS:
            mistakes.add(top.error(_unknown_top_key(key, edition), key))
    options = mistakes.section(top, "options")
    try:
        edition = edition.with_options(_options(options, edition, mistakes))
    except Impossible as error:
        given = [key for key in options.data if re.sub("[- ]", "_", key) in error.where]
        mistakes.add(options.error(str(error), *given[:1]))
    return edited(edition, top, mistakes, mistakes.get(top, "title", TOP_KEYS["title"], ""), most)


def edited(
    edition: Edition[Any], top: Section, mistakes: Mistakes, title: str = "", most: int = MAX_EDITS
) -> Edition[Any]:
    """The game with a file's `spaces` and `cards` applied.

    Raises one FileError for what is wrong in them, together with the earlier `mistakes`.
    """
    earlier = edition.variant
    spaces, cards = list(_space_edits(top, edition, mistakes, most)), _card_edits(top, edition, mistakes)
    mistakes.raise_any()
    board, made = _edited_board(edition, spaces) if spaces else (edition.board, [])
    try:
        return type(edition)(
            board, edition.rules, Variant(title or earlier.title, (*earlier.spaces, *made), cards)
        )
    except Impossible as error:
        raise top.error(str(error), *error.where) from None


def _unknown_top_key(key: str, edition: Edition[Any]) -> str:
    if key == "variant":
        return "a variant cannot build on another; `lifecli new FILE.variant.toml --variant NAME` copies one"
    if key in ("players", "turns"):
        return f"{quoted(key)} belongs to a scenario, and a variant holds only changes"
    if key in edition.all_options:
        return f"{quoted(key)} is an option; put [options] above it"
    return unknown("key", key, TOP_KEYS)


def _read(section: Section, keys: Mapping[str, Field[Any]], mistakes: Mistakes) -> dict[str, Any]:
    values = {}
    for key in section.data:
        if key not in keys:
            mistakes.add(section.error(_misplaced(key) or unknown("key", key, keys), key))
        elif (value := mistakes.get(section, key, keys[key], _WRONG)) is not _WRONG:
            values[key] = value
    return values


def _misplaced(key: str) -> str:
    return f"{quoted(key)} belongs at the top of the file, above every [header]" if key in TOP_KEYS else ""


def _options(section: Section, edition: Edition[Any], mistakes: Mistakes) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, value in section.data.items():
        try:
            name = editions.option_named(edition, key)
            if name in options:
                raise Malformed(f"{quoted(name)} is given twice, spelled in two ways")
            if isinstance(value, str) and not value.strip():
                raise Malformed(f"{name}: it needs a value")
        except Malformed as error:
            mistakes.add(section.error(_misplaced(key) or str(error), key))
        else:
            options[name] = mistakes.get(
                section, key, edition.option_keys[name], getattr(edition.rules, name)
            )
    return options


def _space_edits(
    top: Section, edition: Edition[Any], mistakes: Mistakes, most: int
) -> Iterator[tuple[Edit, Section]]:
    """The edits of spaces: tables named by id, or a list like a board's, which can edit a space twice."""
    keys = edit_keys(edition)
    given = mistakes.get(top, "spaces", CHANGE_KEYS["spaces"], ())
    if len(given) > most:
        mistakes.add(top.error(f"spaces: more than the limit of {most:,} edits", "spaces"))
        return
    if isinstance(given, list):
        with mistakes.collecting():
            for section in top.sections("spaces"):
                values = _read(section, keys, mistakes)
                if "id" in values:
                    yield Edit(values.pop("id"), values), section
                elif "id" not in section:
                    mistakes.add(section.error('"id" is missing'))
        return
    tables = mistakes.section(top, "spaces") if given else Section({}, top.file)
    for key in tables.data:
        section = mistakes.section(tables, key)
        values = _read(section, keys, mistakes)
        try:
            if values.pop("id", name := space_id(key)) != name:
                raise Malformed(f"{name}: an id cannot be changed; remove the space, and add another")
            yield Edit(name, values), section
        except Malformed as error:
            mistakes.add(section.error(str(error), "id"))


def _card_edits(top: Section, edition: Edition[Any], mistakes: Mistakes) -> tuple[Edit, ...]:
    """An edit for each card that differs from the box's, the game's earlier edits included."""
    tables, printed = mistakes.section(top, "cards"), edition.printed_cards
    edits, seen = dict(edition.variant.cards), set()
    for key, table in tables.data.items():
        try:
            if not edition.card_keys:
                raise Malformed(f"the {edition.name} edition has no cards that a variant can change")
            if (card := _card_id(key, edition)) in seen:
                raise Malformed(f"{quoted(card)} is given twice, spelled in two ways")
            if isinstance(table, list) and "values" in printed.get(card, ()):
                raise Malformed(f"{card}: write the list as `values = [...]`, under [cards.{card}]")
        except Malformed as error:
            mistakes.add(tables.error(str(error), key))
            continue
        seen.add(card)
        given = _read(mistakes.section(tables, key), edition.card_keys, mistakes)
        if given.get("remove") and card in edits and card not in printed:
            del edits[card]
            continue
        given = given if given.get("remove") else {**edits.get(card, {}), **given}
        edits[card] = {key: value for key, value in given.items() if value != printed.get(card, {}).get(key)}
    return tuple(Edit(card, keys) for card, keys in edits.items() if keys or card not in printed)


def _card_id(key: str, edition: Edition[Any]) -> str:
    printed = {as_id(card): card for card in edition.printed_cards}
    return printed.get(as_id(key)) or space_id(as_id(key))


def _edited_board(edition: Edition[Any], edits: list[tuple[Edit, Section]]) -> tuple[Board, list[Edit]]:
    """The new board, and the edits that changed something."""
    draft, made = Draft(edition.board, edition.kinds), []
    for edit, section in edits:
        try:
            if draft.apply(edit):
                made.append(edit)
        except Impossible as error:
            raise section.error(str(error), *error.where[2:]) from None
    try:
        return build_board(draft.spaces, type(edition)), made
    except Impossible as error:
        if cleared := _without_leftover(edition, edits, draft, error):
            return _edited_board(edition, cleared)
        raise _error_at_edit(edition, edits, error) from None


def _without_leftover(
    edition: Edition[Any], edits: list[tuple[Edit, Section]], draft: Draft, error: Impossible
) -> list[tuple[Edit, Section]]:
    """The edits, with one that also clears the key at fault, if that is only left over from before it."""
    space, keys = error.where[1], error.where[2:]
    for index, (edit, section) in reversed(list(enumerate(edits))):
        if edit.id == space:
            for key, empty in draft.optional_keys(edit.id, edition.roles).items():
                if key in keys and key not in edit.keys:
                    cleared = Edit(edit.id, {**edit.keys, key: empty})
                    return [*edits[:index], (cleared, section), *edits[index + 1 :]]
            break
    return []


def _error_at_edit(edition: Edition[Any], edits: list[tuple[Edit, Section]], error: Impossible) -> FileError:
    """A fault of the whole board, at the line of the edit that brought it about."""
    space, key = error.where[1], error.where[2:]
    for edit, section in edits[::-1]:
        if edit.id == space and any(each in edit.keys for each in key):
            return section.error(str(error), *key)

    def fault_after(last: int) -> str:
        draft = Draft(edition.board, edition.kinds)
        draft.apply_all(edit for edit, _ in edits[: last + 1])
        try:
            build_board(draft.spaces, type(edition))
        except Impossible as found:
            return str(found)
        return ""

    first: int = bisect_left(range(len(edits) - 1), True, key=lambda last: fault_after(last) == str(error))
    own = [index for index, (edit, _) in enumerate(edits[: first + 1]) if edit.id == space]
    if own and all(map(fault_after, {own[-1], max(first - 1, own[-1])})):
        # The later edit only mended another fault, which hid this one.
        first = own[-1]
    edit, section = edits[first]
    if edit.id == space:
        return section.error(str(error))
    return section.error(f"with {edit.id} {'removed' if edit.keys.get('remove') else 'changed'}, {error}")
