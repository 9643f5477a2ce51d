"""Finds the line of a key or list item in valid TOML. tomli keeps no positions."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lifecli.errors import Where
from lifecli.words import fold

_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\n]*|[\[\]{},=\n]|[^\s\[\]{},="'#]+''',
    re.S,
)
_Tokens = Iterator[tuple[str, int]]


def line_of(text: str, where: Where) -> int | None:
    """The line of a place, or else of the nearest table around it."""
    lines = _index(text)
    place = tuple(fold(part) if isinstance(part, str) else part for part in where)
    while place and place not in lines:
        place = place[:-1]
    return lines.get(place)


def _tokens(text: str) -> _Tokens:
    line = 1
    for token in _TOKEN.findall(text):
        if token[0] != "#":
            yield token, line
        line += token.count("\n")


@lru_cache(maxsize=1)
def _index(text: str) -> dict[Where, int]:
    lines: dict[Where, int] = {}
    lengths: dict[Where, int] = {}
    table: Where = ()
    tokens = _tokens(text)
    for token, line in tokens:
        if token == "[":
            first, _ = next(tokens)
            table = ()
            *outer, last = _key(next(tokens)[0] if first == "[" else first, tokens, "]")
            for part in outer:
                table += (part,)
                lines.setdefault(table, line)
                table += (lengths[table] - 1,) if table in lengths else ()
            table += (last,)
            lines.setdefault(table, line)
            if first == "[":
                lengths[table] = lengths.get(table, 0) + 1
                table += (lengths[table] - 1,)
                lines[table] = line
        elif token not in "]\n":
            _pair(token, line, tokens, table, lines)
            # A date with a time is two tokens.
            next((rest for rest, _ in tokens if rest == "\n"), None)
    return lines


def _key(token: str, tokens: _Tokens, end: str) -> list[str]:
    parts: list[str] = []
    while token != end:
        parts += [token[1:-1]] if token[0] in "\"'" else filter(None, token.split("."))
        token, _ = next(tokens)
    return [fold(part) for part in parts]


def _pair(token: str, line: int, tokens: _Tokens, place: Where, lines: dict[Where, int]) -> None:
    for part in _key(token, tokens, "="):
        place += (part,)
        lines.setdefault(place, line)
    _value(next(tokens)[0], tokens, place, lines)


def _value(token: str, tokens: _Tokens, place: Where, lines: dict[Where, int]) -> None:
    if token not in ("[", "{"):
        return
    count = 0
    fresh = True
    for inner, line in tokens:
        if inner in ("]", "}"):
            return
        if inner == ",":
            fresh = True
        elif inner != "\n" and fresh:
            fresh = False
            if token == "{":
                _pair(inner, line, tokens, place, lines)
            else:
                lines[(*place, count)] = line
                _value(inner, tokens, (*place, count), lines)
                count += 1
