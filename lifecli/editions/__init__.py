"""The editions. Each is loaded when first asked for, and none knows another."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition
    from lifecli.strategy import Strategy

NAMES = ("classic", "modern")
DEFAULT = NAMES[0]


def edition_named(name: str) -> "Edition[Any]":
    edition: Edition[Any] = import_module(f"{__name__}.{name}.edition").EDITION
    return edition


@cache
def strategy_for(edition: "Edition[Any]", level: str) -> "Strategy":
    """An edition's computer player "steady" or "expert", from the module of that name."""
    strategy: Strategy = import_module(f"{__name__}.{edition.name}.strategy.{level}").STRATEGY
    return strategy
