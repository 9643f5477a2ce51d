"""Every key of the variant format, with its reader and its description."""

from typing import Any

from lifecli import editions
from lifecli.engine.board_reader import line_of_text, space_id, space_keys
from lifecli.engine.edition import Edition
from lifecli.files import fields
from lifecli.files.fields import Field, accepts, described
from lifecli.words import fold

FORMAT = 1
MAX_EDITS = 1_000

Keys = dict[str, Field[Any]]


@accepts(type=["object", "array"])
def _edits(value: Any) -> Any:
    return value if isinstance(value, list) else fields.table(value)


@accepts(type="string")
def _road(value: Any) -> str:
    return fold(fields.text(value))


CHANGE_KEYS: Keys = {
    "options": described("House rules. `lifecli variants` lists them.", fields.table),
    "spaces": described("A table for each space that is changed, moved, added or removed, by id.", _edits),
    "cards": described("A table for each career or house whose figures are changed, by id.", fields.table),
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
