"""Sealed text: not secure, but no hand can be read from it at a glance, and damage shows."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from lifecli.files.fields import MAX_RESULT
from lifecli.words import is_control

COUNT = range(2**64)
WHOLE = range(-(2**64), 2**64)
MONEY = range(-MAX_RESULT, MAX_RESULT)

_ALWAYS_UNPACKED = 10_000_000
_UNPACKED_PER_DIGIT = 25
"""An ordinary game unpacks to about 2 bytes for each digit of its sealed text."""
_MOST_UNPACKED = 500_000_000


def seal(data: Any) -> str:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode()).hex()


def unseal(text: str) -> Any:
    """The data in a sealed text. Raises ValueError if that is damaged: zlib carries a checksum."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(bytes.fromhex(text), _allowance(len(text)))
        if not unpacker.eof or unpacker.unused_data:
            raise ValueError("cut short")
        return json.loads(data)
    except (zlib.error, RecursionError) as error:
        raise ValueError(error) from None


def too_large(texts: Sequence[str]) -> bool:
    """Whether sealed texts together unpack to more than any game's. It keeps nothing, and so is quick."""
    left = _allowance(sum(map(len, texts)))
    for text in texts:
        # Damage is left for `unseal` to find.
        with suppress(ValueError, zlib.error):
            left -= len(zlib.decompressobj().decompress(bytes.fromhex(text), left + 1))
        if left < 0:
            return True
    return False


def _allowance(digits: int) -> int:
    return min(_ALWAYS_UNPACKED + _UNPACKED_PER_DIGIT * digits, _MOST_UNPACKED)


def has_shape(value: Any, shape: Any) -> bool:
    """Whether a value fits a shape: `bool`, `str`, a range, a set of texts, a list of one shape, or a dict.

    A dict's keys may be left out, so that a later version can add one that has a default.
    """
    if isinstance(shape, range):
        return type(value) is int and value in shape
    if isinstance(shape, set):
        return type(value) is str and value in shape
    if isinstance(shape, list):
        return type(value) is list and all(has_shape(item, shape[0]) for item in value)
    if isinstance(shape, dict):
        return type(value) is dict and all(
            key in shape and has_shape(value[key], shape[key]) for key in value
        )
    if shape is str:
        return type(value) is str and (value.isprintable() or not any(map(is_control, value)))
    return type(value) is shape
