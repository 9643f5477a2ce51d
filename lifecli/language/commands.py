"""The command language: what players type and scenarios list, read into answers."""

import re
from collections.abc import Sequence
from typing import Any

from lifecli.editions import NAMES, edition_named, verbs_of
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer
from lifecli.engine.verbs import Misshapen, Phrase, Verb
from lifecli.errors import Malformed
from lifecli.language.names import named
from lifecli.words import as_id, fold, narrow_digits, unknown

__all__ = ["MAX_LENGTH", "VERBS", "Misshapen", "check_length", "narrowed", "read_answer", "split_speaker"]

MAX_LENGTH = 500
_FREE_TEXT = re.compile(r"(?:^|:) *(?:say|save) (.*)", re.IGNORECASE)

VERBS = {word: verb for name in NAMES for word, verb in verbs_of(name).items()}
"""Those of every edition. A game understands them all, so that it can refuse another edition's."""


def check_length(line: str) -> None:
    if len(line) > MAX_LENGTH:
        raise Malformed(f"a command is at most {MAX_LENGTH} characters long")


def narrowed(line: str, names: Sequence[str]) -> str:
    """A line with the full-width forms of an East Asian keyboard made plain, each in its place.

    Players' names stay as they are, and so does the free text after `say` or `save`.
    """
    if line.isascii():
        return line
    line = line.replace("\u3000", " ")
    plain = narrow_digits(line)
    kept = [found for name in names for found in re.finditer(re.escape(name), line, re.IGNORECASE)]
    for found in [*kept, *_FREE_TEXT.finditer(plain)]:
        start, end = found.span(found.lastindex or 0)
        plain = plain[:start] + line[start:end] + plain[end:]
    return plain


def split_speaker(line: str, names: Sequence[str]) -> tuple[str, str]:
    """Split "Bob: hand" into the player and the rest. The player is "" if none is named."""
    check_length(line)
    plain = narrowed(line, names)
    colon = line.find(":") if ":" in line else plain.find(":")
    if colon < 0:
        return "", plain.strip()
    try:
        speaker = named(line[:colon].strip(), names)
    except Malformed:
        speaker = named(plain[:colon].strip(), names)
    return speaker, plain[colon + 1 :].strip()


def read_answer(text: str, edition: Edition[Any], names: Sequence[str]) -> Answer:
    """Understand a command. Whether it is legal is for a question to say."""
    word, _, rest = fold(narrowed(text, names)).partition(" ")
    if word not in VERBS:
        raise Malformed(unknown("command", word, [*edition.verbs, "spin"]))
    if (card := edition.ids_by_name.get(as_id(rest), "")) in edition.vocabulary.get(word, ()):
        rest = card

    def other_ids() -> list[str]:
        return [each for name in NAMES for each in edition_named(name).vocabulary.get(word, ())]

    def read(verb: Verb) -> Answer:
        return verb.read(Phrase(word, rest, verb.example, names, edition.vocabulary.get(word, ()), other_ids))

    own = edition.verbs.get(word, VERBS[word])
    try:
        return read(own)
    except Malformed:
        if own is VERBS[word]:
            raise
        # Another edition reads more after the same verb.
        return read(VERBS[word])
