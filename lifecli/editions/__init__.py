"""The editions. Each is loaded when first asked for, and none knows another."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from lifecli.errors import Malformed
from lifecli.words import fold, pick

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition
    from lifecli.engine.verbs import Verb

NAMES = ("classic", "modern")
DEFAULT = NAMES[0]


@cache
def edition_named(name: str) -> "Edition[Any]":
    """The edition as it comes in the box."""
    edition: Edition[Any] = import_module(f"{__name__}.{name}.edition").as_printed()
    return edition


def option_named(edition: "Edition[Any]", text: str) -> str:
    """The option that a word names. Hyphens and spaces pass for underscores."""
    name = fold(text).replace("-", "_").replace(" ", "_")
    for other in () if name in edition.all_options else map(edition_named, NAMES):
        if name in other.all_options:
            raise Malformed(
                f'"{name}" is an option of the {other.name} edition, not of the {edition.name} one'
            )
    return pick("option", name, edition.all_options)


def verbs_of(name: str) -> "Mapping[str, Verb]":
    """An edition's verbs, without loading its rules or its board."""
    verbs: Mapping[str, Verb] = import_module(f"{__name__}.{name}.verbs").VERBS
    return verbs
