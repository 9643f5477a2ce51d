"""Puts the JSON Schemas of single values together into those of tables and files."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lifecli.files.fields import Field, Schema, schema_of

_INNER = ("items", "additionalProperties")
"""The keywords that hold one schema."""
_BY_KEY = ("properties", "patternProperties")
"""Those that hold a schema for each key."""
_ANY_TEXT = {"type": "string"}


def table(keys: Mapping[str, Field[Any]], inner: Mapping[str, Schema] | None = None) -> Schema:
    """A table of just these keys. `inner` says more of those whose reader takes any table."""
    properties = {key: {**schema_of(field), **(inner or {}).get(key, {})} for key, field in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def suggesting(words: Iterable[object]) -> Schema:
    """Any text, for which an editor offers these words; or any whole number, if they are all numbers."""
    words = list(words)
    numbers = all(isinstance(word, int) for word in words)
    return {"anyOf": [{"enum": words}, {"type": "integer"} if words and numbers else _ANY_TEXT]}


def with_suggestions(schema: Any, is_open: Callable[[list[Any]], bool]) -> Any:
    """The same schema, with the lists of choices that `is_open` picks turned into suggestions."""
    if isinstance(schema, list):
        return [with_suggestions(each, is_open) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "enum" in schema and is_open(schema["enum"]):
        return {
            **{key: value for key, value in schema.items() if key != "enum"},
            **suggesting(schema["enum"]),
        }
    return {key: with_suggestions(value, is_open) for key, value in schema.items()}


def union(one: Schema, other: Schema) -> Schema:
    """A schema that accepts what either does. Both must have been built in the same way."""
    both = {**other, **one}
    for keyword in (keyword for keyword in one if one[keyword] != other.get(keyword, one[keyword])):
        first, second = one[keyword], other[keyword]
        if keyword in _BY_KEY:
            shared = {key: union(first[key], second[key]) for key in first if key in second}
            both[keyword] = {**first, **second, **shared}
        elif keyword in _INNER:
            both[keyword] = union(first, second)
        elif keyword == "anyOf":
            both[keyword] = [union(*pair) for pair in zip(first, second, strict=True)]
        elif keyword == "enum":
            both[keyword] = list(dict.fromkeys([*first, *second]))
        elif keyword != "description":
            both[keyword] = {"minimum": min, "maximum": max}[keyword](first, second)
    return both


def narrowing(wide: Schema, narrow: Schema) -> Schema:
    """What must be added to `wide` to make it `narrow`. A rule in both would tell its fault twice."""
    more: Schema = {}
    for keyword, value in narrow.items():
        if keyword == "description" or wide.get(keyword) == value:
            continue
        if keyword == "anyOf" and value[-1] == _ANY_TEXT:
            # Other suggestions rule nothing out.
            continue
        if keyword in _BY_KEY:
            more[keyword] = {
                key: inner for key in value if (inner := narrowing(wide[keyword][key], value[key]))
            }
            if narrow.get("additionalProperties") is False:
                more[keyword].update((key, False) for key in wide[keyword] if key not in value)
        else:
            more[keyword] = narrowing(wide[keyword], value) if keyword in _INNER else value
    return {keyword: value for keyword, value in more.items() if value != {}}
