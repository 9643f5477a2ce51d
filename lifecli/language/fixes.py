"""Reads the words that follow "fix", at a prompt or in a scenario."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.fixes import IN_DOLLARS, Change, Fix, fix_keys
from lifecli.errors import Malformed
from lifecli.language.commands import check_length, narrowed
from lifecli.language.names import named
from lifecli.words import fold, listed, pick, quoted, read_amount

GIVES = "gives"
_OTHER_WORDS = {"loans": "notes", "money": "cash", "space": "at", "give": GIVES, "pays": GIVES}
_FLAGS = {"yes": "true", "no": "false"}


def read_fix(text: str, edition: Edition[Any], names: Sequence[str]) -> Fix:
    """Understand "Ann cash +5k", "Ann career doctor salary 100k" or "Ann gives Bob 5k"."""
    player, key, words = split_fix(text, edition, names)
    if key == GIVES:
        return _gift(player, words, names)
    if not words:
        raise Malformed(f'{quoted(text)} does not say what to set; write it like "{player} cash 52000"')
    changes = [_change(edition, *each) for each in _keys_and_values(edition, key, words)]
    if len({change.key for change in changes}) < len(changes):
        raise Malformed("one fix can set each key only once")
    return Fix(player, tuple(changes))


def split_fix(text: str, edition: Edition[Any], names: Sequence[str]) -> tuple[str, str, list[str]]:
    """The player, the first key and the words after it. The last two are empty in a fix that stops short."""
    check_length(text)
    words, keys = fold(narrowed(text, names)).split(), [*fix_keys(edition), GIVES]
    by_fold = {fold(name): name for name in names}
    # A name may be several words, and may even hold a key.
    ends = [end for end in range(len(words), 0, -1) if " ".join(words[:end]) in by_fold]
    splits = [(by_fold[" ".join(words[:end])], _joined(edition, words[end:])) for end in ends]
    splits.sort(key=lambda split: bool(split[1]) and _key(split[1][0]) not in keys)
    player, rest = splits[0] if splits else (named("".join(words[:1]), names), _joined(edition, words[1:]))
    return player, pick("key", _key(rest[0]), keys) if rest else "", rest[1:]


def _key(word: str) -> str:
    return _OTHER_WORDS.get(word, word.replace("-", "_"))


def _joined(edition: Edition[Any], words: list[str]) -> list[str]:
    """The words, with a key such as "salary card" as one."""
    text = " ".join(words)
    for key in fix_keys(edition):
        text = re.sub(rf"(?<!\S){key.replace('_', ' ')}(?!\S)", key, text)
    return text.split()


def _keys_and_values(edition: Edition[Any], key: str, words: list[str]) -> Iterator[tuple[str, str]]:
    """A value runs up to the next key that has a value of its own."""
    keys, start = fix_keys(edition), 0
    for index, word in enumerate(words[:-1]):
        if index > start and _key(word) in keys:
            yield key, " ".join(words[start:index]).removesuffix(" and").rstrip(",")
            key, start = _key(word), index + 1
    yield key, " ".join(words[start:])


def _gift(giver: str, words: list[str], names: Sequence[str]) -> Fix:
    if len(words) < 2:
        other = next(name for name in names if name != giver)
        raise Malformed(f'write a gift like "{giver} gives {other} 5k"')
    receiver, amount = named(" ".join(words[:-1]), names), read_amount(words[-1])
    if receiver == giver or amount <= 0:
        raise Malformed("a gift is more than $0, and goes to another player")
    return Fix(giver, (Change("cash", -amount, relative=True),), receiver)


def _change(edition: Edition[Any], key: str, text: str) -> Change:
    blank = getattr(edition.player_type(""), key, 0)
    try:
        if key in edition.face_down and not re.fullmatch(r"[-+=]?\d+|none", text):
            raise Malformed("a fix sets only how many, as a number")
        if text[0] in "+-" and (key == "at" or type(blank) is int):
            size = read_amount(text[1:].strip()) if key in IN_DOLLARS else _count(text[1:])
            return Change(key, -size if text[0] == "-" else size, relative=True)
        return Change(key, fix_keys(edition)[key](_as_written(edition, key, text.lstrip("= "), blank)))
    except Malformed as error:
        raise Malformed(f"{key}: {error}") from None


def _count(text: str) -> int:
    if not re.fullmatch(" ?[0-9]{1,13}", text):
        raise Malformed(f"{quoted(text)} is not a whole number")
    return int(text)


def _as_written(edition: Edition[Any], key: str, text: str, blank: object) -> object:
    """A typed value, as a scenario's set-up would give it."""
    if not text:
        raise Malformed("the value is missing")
    if key == "at":
        return _space(edition, text)
    if isinstance(blank, bool):
        return _FLAGS.get(text, text)
    if text == "none":
        return ""
    if isinstance(blank, tuple):
        return [word for word in text.replace(",", " ").split() if word not in ("and", "insurance")]
    return text.replace(" ", "-") if isinstance(blank, str) else text


def _space(edition: Edition[Any], text: str) -> str:
    """A space's id, given that or its name."""
    spaces = [space.id for space in edition.board if fold(space.name) == text]
    if (as_id := text.replace(" ", "-")) in edition.board.spaces or not spaces:
        return pick("space", as_id, edition.board.spaces)
    if len(spaces) > 1:
        raise Malformed(f"several spaces have that name; choose {listed(spaces, 'or')}")
    return spaces[0]
