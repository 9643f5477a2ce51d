"""The progress bar."""

import time
from typing import TextIO

_WIDTH = 24
_EVERY = 0.1


class Progress:
    """It draws only on a terminal, and leaves nothing behind."""

    def __init__(self, total: int, stream: TextIO) -> None:
        self.total = total
        self.stream = stream
        self.visible = stream.isatty()
        self.began = self.due = time.monotonic()
        self.drawn = 0

    def show(self, done: int) -> None:
        if self.visible and (now := time.monotonic()) >= self.due:
            self.due = now + _EVERY
            bar = "#" * (_WIDTH * done // self.total)
            minutes, seconds = divmod(round((now - self.began) * (self.total - done) / done), 60)
            self._draw(f"[{bar:.<{_WIDTH}}] {done:,}/{self.total:,} games, {minutes}:{seconds:02} left")

    def close(self) -> None:
        if self.drawn:
            # Two more columns cover the "^C" that a terminal echoes.
            self._draw(" " * (self.drawn + 2) + "\r")

    def _draw(self, line: str) -> None:
        self.stream.write("\r" + line.ljust(self.drawn))
        self.stream.flush()
        self.drawn = len(line)
