"""The editions. Each is loaded when first asked for, and none knows another."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition

NAMES = ("classic", "modern")
DEFAULT = NAMES[0]


def edition_named(name: str) -> "Edition[Any]":
    edition: Edition[Any] = import_module(f"{__name__}.{name}.edition").EDITION
    return edition
