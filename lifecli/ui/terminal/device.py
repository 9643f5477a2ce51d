"""A real terminal, here or at the far end of a connection: its keys and its screen."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output as Screen
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from lifecli.files.guard import WINDOWS
from lifecli.ui.terminal.key_input import KeyInput, LocalKeys
from lifecli.ui.terminal.output import NARROWEST, Output


@dataclass
class Device:
    """A terminal's input, its screen for prompt-toolkit, and its output for styled lines."""

    keys: KeyInput
    screen: Screen
    output: Output
    local: bool = False
    """Whether it is this process's own terminal."""
    alone: bool = True
    """Whether the process serves no other terminal, whose screen would take the resize signal."""

    @property
    def suspends(self) -> bool:
        """Whether Ctrl-Z may stop the process. That would stop it for every other terminal too."""
        return self.local and self.alone

    @classmethod
    def own(cls) -> "Device":
        """This process's own terminal."""
        screen = create_output()
        if isinstance(screen, Vt100_Output):
            # Nothing here needs the cursor's position, and asking stalls a terminal that does not answer.
            screen.enable_cpr = False

        def write(text: str) -> None:
            if WINDOWS:
                # prompt-toolkit turns wrapping off while it writes there, so a long line overwrites its end.
                screen.flush()
                print(text, end="", flush=True)
            else:
                screen.write_raw(text)
                screen.flush()

        def size() -> tuple[int, int]:
            rows, columns = screen.get_size()
            # On Windows prompt-toolkit leaves out the last column, so 80 would be too few for the live table.
            return max(columns + WINDOWS, NARROWEST), rows

        output = replace(Output.detect(), write=write, size=size)
        return cls(LocalKeys(create_input()), screen, output, local=True)

    @asynccontextmanager
    async def key_presses(self) -> AsyncIterator["asyncio.Queue[KeyPress]"]:
        """Single keys, outside any prompt. The end of input arrives as Ctrl-D."""
        pressed: asyncio.Queue[KeyPress] = asyncio.Queue()

        def read() -> None:
            for key in self.keys.read_keys():
                if key.key != Keys.Ignore:
                    pressed.put_nowait(key)
            if self.keys.closed:
                pressed.put_nowait(KeyPress(Keys.ControlD))

        self.keys.drawn(None)
        with self.keys.raw_mode(), self.keys.attach(read):
            yield pressed


async def next_key(pressed: "asyncio.Queue[KeyPress]", seconds: float) -> KeyPress | None:
    """The next key, or None if none comes in time. Raises EOFError for the keys that leave the game."""
    try:
        async with asyncio.timeout(seconds):
            key = await pressed.get()
    except TimeoutError:
        return None
    if key.key in (Keys.ControlC, Keys.ControlD):
        raise EOFError
    return key
