"""The host's own input and output, arranged so that neither can hold up or end the guests' game."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import TextIO, cast

from prompt_toolkit.output.flush_stdout import flush_stdout
from prompt_toolkit.output.vt100 import Vt100_Output

from lifecli.online.keys import FedKeys
from lifecli.ui.local_game import LocalGame
from lifecli.ui.terminal.stdio import input_decoder


class StandardInput:
    """Feeds standard input to `keys` on demand. It reads in a thread, since a file cannot be waited for."""

    def __init__(self, keys: FedKeys) -> None:
        self._keys = keys
        self._loop = asyncio.get_running_loop()
        self._reading = False
        self._decoder = input_decoder()

    def read(self) -> None:
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._wait, daemon=True).start()

    def _wait(self) -> None:
        data = b""
        # Under nohup it cannot be read, and it may be closed. The buffer's lock would hold up the exit.
        with suppress(OSError, ValueError, AttributeError):
            data = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).read(4096) or b""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._arrived, data)

    def _arrived(self, data: bytes) -> None:
        self._reading = False
        self._keys.feed(self._decoder.decode(data, final=not data))
        if not data:
            self._keys.end(finish_line=True)


class _Stream:
    """Enough of a text file for prompt-toolkit to write to."""

    def __init__(self, write: Callable[[str], object]) -> None:
        self.write = write

    def flush(self) -> None:
        """Does nothing: whatever takes the text flushes it."""


@contextmanager
def protected_output(keyboard: LocalGame) -> Iterator[None]:
    """Within this, the host's output never raises, and a pipe or terminal that takes no more never blocks.

    The first failure is reported on standard error at once, and raised at the end.
    """
    failures: list[OSError] = []

    def attempt(action: Callable[..., None], *arguments: str) -> None:
        try:
            action(*arguments)
        except OSError as error:
            failures.append(error)
            del failures[1:]
            if error is failures[0]:
                with suppress(OSError):
                    print(
                        "The host's output cannot be written. The game goes on for the guests.",
                        file=sys.stderr,
                    )

    def later(action: Callable[[str], None]) -> Callable[[str], None]:
        def submit(text: str) -> None:
            writer.submit(attempt, action, text)

        return submit

    output, screen = keyboard.output, keyboard.device.screen if keyboard.device else None
    with ExitStack() as undo, ThreadPoolExecutor(max_workers=1) as writer:
        if screen is None:
            undo.callback(setattr, output, "write", output.write)
            output.write = later(output.write)
        elif isinstance(screen, Vt100_Output):
            undo.callback(setattr, screen, "stdout", screen.stdout)
            screen.stdout = cast(TextIO, _Stream(later(partial(flush_stdout, screen.stdout))))
        else:
            # A Windows console is driven by calls as well as by text, which a thread would put out of order.
            screen.flush = partial(attempt, screen.flush)  # type: ignore[method-assign]
        yield
    if failures:
        raise failures[0]
