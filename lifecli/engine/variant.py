"""How a game's board and cards differ from its edition's. The options that differ are in its rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Edit(NamedTuple):
    """One change to a space or a card, by the keys of a variant file."""

    id: str
    keys: Mapping[str, Any]


class Variant(NamedTuple):
    """The edits that have been made: those to spaces in their order, and one for each changed card."""

    title: str = ""
    spaces: tuple[Edit, ...] = ()
    cards: tuple[Edit, ...] = ()


UNCHANGED = Variant()
