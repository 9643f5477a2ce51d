"""`run --update-expect`: rewrites the expected values that no longer hold, and nothing else in the file."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array

from lifecli.errors import FileError, as_file_error
from lifecli.files.reader import decode, parse_toml
from lifecli.files.values import as_toml
from lifecli.scenario import checking
from lifecli.scenario.expectations import EVENT_KEYS, wrong_values
from lifecli.scenario.golden import write_in_place
from lifecli.scenario.loading import Scenario
from lifecli.scenario.runner import Run
from lifecli.words import dollars, fold

# UTF-32's mark begins with that of UTF-16.
_MARKED_ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_BOM = "\ufeff"
_TURN_HEADER = re.compile(r"""(?m)^[ \t]*\[\[[ \t"']*turns[ \t"']*\]\]""")


class Change(NamedTuple):
    """One expected value, and what the game gives in its place. `turn` counts from 0."""

    turn: int
    who: str
    key: str
    old: Any
    new: Any


def update_expectations(path: Path, scenario: Scenario, warnings_fail: bool) -> tuple[Run, list[FileError]]:
    """The finished run, and each change that was made, in words. Raises FileError if it cannot be made.

    A scenario that fails for another reason is left alone, and its run holds that failure.
    """
    run, changes = _stale_values(scenario)
    if not changes or run.failure or (warnings_fail and run.warnings):
        return run, []
    _rewrite(path, changes)
    return run, [_described(scenario, change) for change in changes]


def _stale_values(scenario: Scenario) -> tuple[Run, list[Change]]:
    """Plays a scenario without stopping for its expected values, and lists those that do not hold."""

    def events_only(expect: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
        return {who: {key: keys[key] for key in EVENT_KEYS if key in keys} for who, keys in expect.items()}

    run = Run(replace(scenario, turns=[t._replace(expect=events_only(t.expect)) for t in scenario.turns]))
    changes = [
        Change(index, *wrong)
        for index, played in enumerate(run.turns())
        for wrong in wrong_values(played.before, run.state, scenario.turns[index].expect)
    ]
    return run, changes


def _described(scenario: Scenario, change: Change) -> FileError:
    """A change in words, with its file and line."""
    _, who, key, old, new = change
    reason = f"expect.{who}.{key}: {as_toml(old)} -> {as_toml(new)}"
    return scenario.turns[change.turn].section.error(reason, "expect", who, key)


def _rewrite(path: Path, changes: Sequence[Change]) -> None:
    """Puts the new values in the file, which keeps its encoding and line ends. Raises FileError."""
    with as_file_error(path, "cannot be read"):
        data = path.read_bytes()
    encoding = _encoding(path, data)
    try:
        text = data.decode(encoding)
        mark = _BOM if text.startswith(_BOM) else ""
        data = (mark + _edited(text.removeprefix(mark), changes)).encode(encoding)
        holds = not checking.begin(parse_toml(decode(data, path)[0], str(path))).finish().failure
    except (TOMLKitError, LookupError, UnicodeError, FileError):
        holds = False
    if not holds:
        raise FileError(
            path, "is left alone, since its values cannot be rewritten in place; change them by hand"
        )
    write_in_place(path, data)


def _encoding(path: Path, data: bytes) -> str:
    """The encoding in which the file's bytes come back as they are, with any byte order mark."""
    encoding = decode(data, path)[1]
    if encoding == "cp1252" and not data.decode("utf-8", "ignore").isascii():
        raise FileError(path, "is left alone, since it mixes UTF-8 with another encoding; save it as UTF-8")
    return next((each for each in _MARKED_ENCODINGS if data.startswith(_BOM.encode(each))), encoding)


def _edited(text: str, changes: Sequence[Change]) -> str:
    """tomlkit edits a plain copy of the text, of the same length, and each edit is carried over.

    It gets one [[turns]] at a time. That is quicker, and it would gather those that lie apart.
    """
    plain = parse_toml(re.sub("\r(?!\n)", "\n", text), "").source
    starts = [found.start() for found in _TURN_HEADER.finditer(plain)]
    spans = list(pairwise([0, *starts, len(plain)]))
    parts = [text[start:end] for start, end in spans]
    documents: dict[int, tomlkit.TOMLDocument] = {}
    for change in changes:
        part, index = (change.turn + 1, 0) if starts else (0, change.turn)
        if part not in documents:
            documents[part] = tomlkit.parse(plain[slice(*spans[part])])
        old = documents[part].as_string()
        _set(documents[part], ("turns", index, "expect", change.who, change.key), change.new)
        parts[part] = _carried_over(parts[part], old, documents[part].as_string())
    return "".join(parts)


def _carried_over(text: str, old: str, new: str) -> str:
    """`text`, with the one stretch replaced in which `new` differs from `old`."""
    start = _alike(old, new)
    tail = _alike(old[start:][::-1], new[start:][::-1])
    return text[:start] + new[start : len(new) - tail] + text[len(old) - tail :]


def _alike(one: str, other: str) -> int:
    """How many characters two texts begin with in common."""
    return sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))


def _set(table: Any, where: Sequence[str | int], new: Any) -> None:
    """Sets the value at a place, if it is there. A key may be spelled in any letter case."""
    step, *rest = where
    for key in [step] if isinstance(step, int) else [key for key in table if fold(key) == fold(step)]:
        if rest:
            _set(table[key], rest, new)
        elif isinstance(old := table[key], Array):
            _set_items(old, new)
        else:
            table[key] = _like(old, new)


def _set_items(array: Array, items: list[Any]) -> None:
    """Changes a list item by item, so that the comments inside it stay."""
    del array[len(items) :]
    for index, item in enumerate(items):
        if index == len(array):
            array.append(_like(array[-1] if array else None, item))
        elif array[index] != item:
            array[index] = _like(array[index], item)


def _like(old: Any, new: Any) -> Any:
    """A new value. An amount is written as the old one was: 5000, 5_000, "$5,000" or "5k"."""
    if type(new) is int and isinstance(old, str) and old.strip():
        if "k" in old.lower() and new % 1_000 == 0:
            return f"{'$' if '$' in old else ''}{new // 1_000}k"
        return dollars(new) if "$" in old else f"{new:,}" if "," in old else str(new)
    if type(new) is int and re.fullmatch(r"-?[0-9]{4,}", tomlkit.item(old or 0).as_string()):
        return new
    return tomlkit.value(as_toml(new))
