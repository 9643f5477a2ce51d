"""The table's few sounds: soft notes of the C major pentatonic scale, made as they are first needed."""

import logging
import math
import struct
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

RATE = 22_050
_LOUDEST = 0.25 * 32_767
_ATTACK_SECONDS = 0.008


class Tune(NamedTuple):
    """Notes, as semitones above middle C, and the seconds that each lasts."""

    notes: tuple[int, ...]
    seconds: tuple[float, ...]


# The wheel sounds the same whatever it will show.
WHEEL = Tune((7, 9) * 4, (0.04, 0.04, 0.04, 0.05, 0.06, 0.08, 0.11, 0.14))
GAIN = Tune((16, 21), (0.07, 0.25))
LOSS = Tune((4, 0), (0.12, 0.3))
WEDDING = Tune((12, 16, 19, 16, 21, 19), (0.15, 0.15, 0.3, 0.15, 0.15, 0.5))
WIN = Tune((0, 4, 7, 12, 9, 12, 16, 24), (0.12, 0.12, 0.12, 0.3, 0.12, 0.12, 0.2, 0.7))


def samples(tune: Tune) -> list[int]:
    """Each note rises from silence and fades back to it, so that none clicks."""
    made = []
    for note, seconds in zip(tune.notes, tune.seconds, strict=True):
        hertz, count = 440 * 2 ** ((note - 9) / 12), round(seconds * RATE)
        for step in range(count):
            volume = min(step / RATE / _ATTACK_SECONDS, 1) * (1 - step / count) ** 2
            made.append(round(_LOUDEST * volume * math.sin(math.tau * hertz * step / RATE)))
    return made


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="lifecli-", ignore_cleanup_errors=True)


@cache
def file_of(tune: Tune) -> Path:
    import wave

    path, data = Path(_folder().name) / f"{hash(tune)}.wav", samples(tune)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(data), "NONE", ""))
        file.writeframes(struct.pack(f"={len(data)}h", *data))
    return path


def can_play() -> bool:
    # Its warning would be written over the table.
    logging.getLogger("playsound3").setLevel(logging.ERROR)
    import playsound3

    return bool(playsound3.DEFAULT_BACKEND)


def play(tune: Tune) -> None:
    """Returns at once. A sound that fails is only not heard."""

    def in_background() -> None:
        with suppress(Exception):
            if can_play():
                import playsound3

                playsound3.playsound(file_of(tune))

    threading.Thread(target=in_background, daemon=True).start()
