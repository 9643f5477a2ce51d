"""The count of a long task, for somebody who is watching."""

import sys
import time
from typing import Self

import click

from lifecli.ui.terminal.escapes import dumb_terminal

_SECONDS_APART = 0.1


def watched() -> bool:
    """Whether standard error is a terminal on which a line can be written over."""
    return sys.stderr.isatty() and not dumb_terminal()


class Progress:
    """One line on standard error, if that is a terminal. It is wiped at the end, and before output."""

    def __init__(self, wanted: bool = True) -> None:
        self._watched = wanted and watched()
        self._shown = ""
        self._due = 0.0

    def show(self, text: str) -> None:
        if self._watched and time.monotonic() >= self._due:
            self._shown, self._due = text, time.monotonic() + _SECONDS_APART
            click.echo(f"\r{text}", nl=False, err=True)

    def wipe(self) -> None:
        if self._shown:
            # Two more columns, for the ^C that a terminal echoes.
            click.echo(f"\r{' ' * (len(self._shown) + 2)}\r", nl=False, err=True)
            self._shown, self._due = "", 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.wipe()
