"""A real terminal, here or at the far end of a connection: its keys and its screen."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output as Screen
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from lifecli.ui.tty.output import Output

ENTER = (Keys.ControlM, Keys.ControlJ)


@dataclass
class Device:
    keys: Input
    screen: Screen
    output: Output
    local: bool = False
    """Whether it is this process's own terminal, with its signals and its input queue."""

    @classmethod
    def own(cls) -> "Device":
        screen = create_output()
        if isinstance(screen, Vt100_Output):
            # Nothing here needs the cursor's position, and asking stalls a terminal that does not answer.
            screen.enable_cpr = False

        def write(text: str) -> None:
            screen.write_raw(text)
            screen.flush()

        def size() -> tuple[int, int]:
            return screen.get_size().columns, screen.get_size().rows

        return cls(create_input(), screen, replace(Output.detect(), write=write, size=size), local=True)

    def drop_typed_ahead(self) -> None:
        clear_typeahead(self.keys)
        if sys.platform == "win32":
            self.keys.read_keys()
        elif self.local:
            import termios

            with suppress(termios.error):
                termios.tcflush(self.keys.fileno(), termios.TCIFLUSH)

    @asynccontextmanager
    async def key_presses(self) -> AsyncIterator["asyncio.Queue[KeyPress]"]:
        """Single keys, outside any prompt. The end of input arrives as Ctrl-D."""
        pressed: asyncio.Queue[KeyPress] = asyncio.Queue()

        def read() -> None:
            for key in self.keys.read_keys():
                pressed.put_nowait(key)
            if self.keys.closed:
                pressed.put_nowait(KeyPress(Keys.ControlD))

        with self.keys.raw_mode(), self.keys.attach(read):
            yield pressed


async def next_key(pressed: "asyncio.Queue[KeyPress]", seconds: float) -> KeyPress | None:
    """Raises EOFError for the keys that leave the game."""
    try:
        async with asyncio.timeout(seconds):
            key = await pressed.get()
    except TimeoutError:
        return None
    if key.key in (Keys.ControlC, Keys.ControlD):
        raise EOFError
    return key
