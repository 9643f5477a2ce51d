"""A terminal or a pipe, here or at the far end of a connection: its output and its keys."""

import os
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, TypeVar, cast

from lifecli import signals
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.escapes import dumb_terminal, obeys_escapes
from lifecli.ui.terminal.output import NARROWEST, Output
from lifecli.ui.terminal.stdio import is_terminal

if TYPE_CHECKING:
    from lifecli.ui.terminal.key_input import KeyInput

T = TypeVar("T")


class Echo(Enum):
    """How much of what is typed we have to show."""

    KEYS = auto()
    """Each key, as for a terminal in raw mode."""
    NONE = auto()
    """Nothing, since the other end has shown each line by the time that it is sent."""
    WHOLE_LINE = auto()
    """Each line of a pipe or file, beside whatever prompt it meets."""


@dataclass
class Device:
    """Where one screen writes and reads."""

    output: Output
    keys: "KeyInput | None" = None
    """None for a pipe that is read a line at a time, with nothing else going on."""
    echo: Echo = Echo.KEYS
    local: bool = False
    """Whether it is this process's own."""
    alone: bool = True
    """Whether the process serves no other terminal."""
    erases: bool = False
    """Whether it is a terminal in plain mode that can still erase what it has shown."""
    preferences: Preferences = field(default_factory=Preferences)
    """Those of the console that it shows."""

    @classmethod
    def own(cls, plain: bool = False, alone: bool = True) -> "Device":
        """This process's standard input and output, with as much as they can do."""
        typed = is_terminal(sys.stdin)
        capable = typed and not dumb_terminal() and obeys_escapes(sys.stdout)
        if capable and not plain:
            from lifecli.ui.terminal.key_input import LocalKeys

            output = replace(Output.detect(), write=_write, size=_size)
            return cls(output, LocalKeys(), local=True, alone=alone)
        echo = Echo.NONE if typed and is_terminal(sys.stdout) else Echo.WHOLE_LINE
        device = cls(Output.detect(plain=True), None, echo, local=True, alone=alone, erases=capable)
        if typed or not alone:
            from lifecli.ui.terminal.key_input import StdinKeys

            device.keys = StdinKeys(guarded=typed)
        return device

    @contextmanager
    def raw_mode(self) -> Iterator[None]:
        """Within this, keys come one by one and are not echoed. Any left unread never reach the shell."""
        if self.keys is None:
            yield
            return
        with self.keys.mode(raw=True):
            yield
            if self.local and self.keys.guarded:
                self.keys.discard()

    @property
    def suspends(self) -> bool:
        """Whether Ctrl-Z may stop the process. That would stop it for every other terminal too."""
        return self.local and self.alone and hasattr(signal, "SIGTSTP")

    def suspend(self) -> None:
        """Give the terminal back to the shell until `fg`."""
        assert self.keys
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        with self.keys.mode(raw=False):
            os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)

    def run(self, main: Coroutine[Any, Any, T]) -> T:
        """Run a screen. A signal to end cancels it, so that a hand is hidden and the terminal restored.

        Raises EOFError after such a signal, as for Ctrl-C.
        """
        if self.keys is None:
            # Nothing is awaited at a pipe, so it needs no event loop, whose import would slow every start.
            try:
                main.send(None)
            except StopIteration as end:
                return cast(T, end.value)
        import asyncio

        async def guarded() -> T:
            task, loop = asyncio.ensure_future(main), asyncio.get_running_loop()
            # Not the loop's own handlers: it resets them as it closes, and the next signal would kill.
            with (
                signals.handled(lambda: loop.call_soon_threadsafe(task.cancel)),
                suppress(asyncio.CancelledError),
            ):
                return await task
            raise EOFError

        return asyncio.run(guarded())


def _write(text: str) -> None:
    print(text, end="", flush=True)


def _size() -> tuple[int, int]:
    """The terminal itself is asked, since COLUMNS and LINES do not follow a resize."""
    columns = rows = 0
    with suppress(OSError):
        columns, rows = os.get_terminal_size(sys.stdout.fileno())
    return max(columns or 80, NARROWEST), rows or 24
