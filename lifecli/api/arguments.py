"""Reads what a program passes in. Each function raises Malformed for what it cannot read."""

import os
from typing import Any

from lifecli import editions
from lifecli.ai import LEVELS
from lifecli.engine.chance import MAX_SEED
from lifecli.engine.edition import Edition
from lifecli.engine.questions import PASS, Answer
from lifecli.engine.state import Standing
from lifecli.errors import Malformed
from lifecli.files import fields
from lifecli.language.commands import read_answer, split_speaker
from lifecli.variants import load_variant
from lifecli.words import fold, pick


def checked(what: str, read: fields.Field[fields.T], value: object) -> fields.T:
    try:
        return read(value)
    except Malformed as error:
        raise Malformed(f"{what}: {error}") from None


def read_edition(name: str | None, variant: object) -> Edition[Any]:
    """The edition that a name and a variant make. Raises FileError for a variant that cannot be read."""
    if name is not None:
        name = checked("edition", fields.one_of("edition", editions.NAMES), name)
    if variant is None:
        return editions.edition_named(name or editions.DEFAULT)
    if not isinstance(variant, str | os.PathLike):
        raise Malformed("variant: should be a file's path, or a built-in variant's name")
    return load_variant(variant, name)


def read_seed(seed: object) -> int:
    return checked("seed", fields.whole(-MAX_SEED, MAX_SEED), seed)


def read_level(level: object) -> str:
    return pick("level", checked("level", fields.text, level), LEVELS)


def read_command(command: str, standing: Standing[Any]) -> tuple[str, Answer]:
    """The player that a command names, or "", and its answer."""
    names = [player.name for player in standing.players]
    name, words = split_speaker(command, names)
    if fold(words).partition(" ")[0] == "spin":
        raise Malformed("a spin is not an answer; call spin()")
    return name, PASS if fold(words) == "pass" else read_answer(words, standing.edition, names)
