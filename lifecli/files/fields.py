"""Readers for single TOML values. Each returns the clean value, or raises Malformed.

Each also carries the JSON Schema of what it reads, so that a table of readers is all that
`lifecli schema` needs.
"""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from lifecli.errors import Malformed
from lifecli.words import MAX_AMOUNT, fold, listed, pick, quoted, read_amount

T = TypeVar("T")
Field = Callable[[Any], T]
Keys = dict[str, Field[Any]]
Schema = dict[str, Any]

MAX_RESULT = 10**2_000
"""Beyond any sum in a game. Interest can add four digits to a debt at each of a road's 400 spaces."""

_AMOUNT_PATTERN = r"^\s*(-?\$?-?[0-9][0-9,_]*(\.[0-9]+)? ?[kKmM]?)?\s*$"


class BadItem(Malformed):
    """A fault in one item of a list."""

    def __init__(self, message: str, index: int) -> None:
        super().__init__(message)
        self.index = index


def schema_of(field: Field[Any]) -> Schema:
    """What a reader accepts. One that does not say is taken to accept anything."""
    return getattr(field, "schema", {})


def accepts(**schema: Any) -> Callable[[Field[T]], Field[T]]:
    """A decorator that gives a reader its schema."""

    # In quotes, since working these types out would take longer than all else that a reader costs.
    def attach(field: "Field[T]") -> "Field[T]":
        vars(field)["schema"] = schema
        return field

    return attach


def described(description: str, field: Field[T]) -> Field[T]:
    """The same reader, with the sentence that an editor shows for its key."""
    return accepts(**{**schema_of(field), "description": description})(partial(field))


def _wrong(value: object, wanted: str) -> Malformed:
    kinds = {list: "a list", dict: "a table", bool: str(value is True).lower(), int: "a number"}
    found = quoted(value) if isinstance(value, str) else kinds.get(type(value)) or str(value)
    return Malformed(f"should be {wanted}, not {found}")


def _is_none(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else type(value) is int and value == 0


@accepts(type="string")
def text(value: Any) -> str:
    if not isinstance(value, str):
        raise _wrong(value, "text in quotes")
    return value


@accepts(enum=[True, False, "true", "false"])
def flag(value: Any) -> bool:
    if isinstance(value, str) and fold(value) in ("true", "false"):
        return fold(value) == "true"
    if not isinstance(value, bool):
        raise _wrong(value, "true or false")
    return value


def whole(least: int = 0, most: int = MAX_AMOUNT) -> Field[int]:
    @accepts(type=["integer", "string"], minimum=least, maximum=most, pattern=r"^\s*(-?[0-9]+)?\s*$")
    def read(value: Any) -> int:
        if isinstance(value, str) and re.fullmatch(r"-?[0-9]{0,20}", value.strip()) and value.strip() != "-":
            value = int(value.strip() or 0)
        if isinstance(value, float):
            # Even a whole one: 5.000 may mean five thousand.
            raise Malformed("should be a whole number, with no decimal point or exponent, such as 5_000")
        if type(value) is not int:
            raise _wrong(value, "a whole number")
        if not least <= value <= most:
            raise Malformed(f"should be from {least:,} to {most:,}")
        return value

    return read


def amount(least: int = 0, most: int = MAX_AMOUNT) -> Field[int]:
    in_range = whole(least, most)

    @accepts(**{**schema_of(in_range), "pattern": _AMOUNT_PATTERN})
    def read(value: Any) -> int:
        return in_range(read_amount(value) if isinstance(value, str) and value.strip() else value)

    return read


def result(field: Field[int]) -> Field[int]:
    """The same reader, for a sum that a game has come to. That can lie past the limit on what is set up."""
    schema = {key: value for key, value in schema_of(field).items() if value not in (MAX_AMOUNT, -MAX_AMOUNT)}
    least = schema.get("minimum", -MAX_RESULT)

    @accepts(**schema)
    def read(value: Any) -> int:
        return value if type(value) is int and least <= value <= MAX_RESULT else field(value)

    return read


def one_of(what: str, choices: Iterable[str], *, or_none: bool = False) -> Field[str]:
    choices = list(choices)

    @accepts(enum=[*choices, "", 0] if or_none else choices)
    def read(value: Any) -> str:
        if or_none and _is_none(value):
            return ""
        return pick(what, text(value), choices)

    return read


def one_amount_of(what: str, choices: Iterable[int]) -> Field[int]:
    choices = sorted(set(choices))
    any_amount = amount()

    @accepts(anyOf=[{"enum": choices}, {"type": "string", "pattern": _AMOUNT_PATTERN}])
    def read(value: Any) -> int:
        found = any_amount(value)
        if found not in choices:
            raise Malformed(f"there is no {what} of {found}; choose from {listed(choices, 'or')}")
        return found

    return read


def list_of(item: Field[T]) -> Field[list[T]]:
    # An empty list may also be written as "" or 0.
    @accepts(type=["array", "string", "integer"], items=schema_of(item), maxLength=0, minimum=0, maximum=0)
    def read(value: Any) -> list[T]:
        if _is_none(value):
            return []
        if not isinstance(value, list):
            raise _wrong(value, "a list in [brackets]")
        items = []
        for index, each in enumerate(value):
            try:
                items.append(item(each))
            except Malformed as error:
                raise BadItem(str(error), index) from None
        return items

    return read


@accepts(type="object")
def table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _wrong(value, "a table")
    return value
