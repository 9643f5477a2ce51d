"""All chance, as a pure function of the seed: the same on every platform and Python version."""

import hashlib
import struct
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

WHEEL = range(1, 11)
MAX_SEED = 2**63 - 1
THINKING = "thinking"
"""A computer's luck is Luck(seed, THINKING)[state.answers], so it never disturbs the wheel."""

_BLOCK = 128
_unpack = struct.Struct(f"<{_BLOCK}Q").unpack


class Luck(dict[int, int]):
    """An endless row of 64-bit numbers. Any one can be read at any time, so nothing is ever re-rolled.

    It keeps the block that was read last, and is a dict because nothing else is looked up as quickly.
    """

    __slots__ = ("_label",)

    def __init__(self, seed: int, purpose: str) -> None:
        self._label = f"{seed}/{purpose}/"

    def __missing__(self, index: int) -> int:
        block = index // _BLOCK
        numbers = _unpack(hashlib.shake_128(f"{self._label}{block}".encode()).digest(8 * _BLOCK))
        self.clear()
        self.update(enumerate(numbers, block * _BLOCK))
        return self[index]

    def first(self, count: int) -> list[int]:
        """The same numbers as by index. A shuffle needs only a few, and a shorter hash is quicker."""
        head = min(count, _BLOCK)
        numbers = struct.unpack(f"<{head}Q", hashlib.shake_128(f"{self._label}0".encode()).digest(8 * head))
        return [*numbers, *map(self.__getitem__, range(head, count))]


class Wheel(Luck):
    """The numbers that a seed spins, in order."""

    __slots__ = ()

    def __init__(self, seed: int) -> None:
        super().__init__(seed, "wheel")

    def number(self, spins_so_far: int) -> int:
        return self[spins_so_far] % 10 + 1


def shuffled(cards: Iterable[T], luck: Luck) -> list[T]:
    deck = list(cards)
    numbers = luck.first(len(deck))
    for last in range(len(deck) - 1, 0, -1):
        other = numbers[last] % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return deck


def fresh_seed() -> int:
    import secrets

    return secrets.randbelow(MAX_SEED)
