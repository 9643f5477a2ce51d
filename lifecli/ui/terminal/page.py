"""A page on the alternate screen, with one line to type on: the handoff and set-up are drawn on it.

It draws row by row and reads single keys, because a prompt-toolkit application clears with
"erase below", which some terminals answer by copying the screen into their scrollback.
"""

import asyncio
import os
import signal
from collections.abc import Sequence
from dataclasses import dataclass

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.escapes import blank_rows, enter_full_screen, leave_full_screen, unwrapped
from lifecli.ui.terminal.device import Device, next_key
from lifecli.ui.terminal.enter_guard import ShownPrompt
from lifecli.ui.text.styled import Line, clip, columns_of, line, width_of
from lifecli.words import printable, tidy

_LONGEST = 200
_RESIZE_CHECK = 0.2
_STEPS: dict[str, int] = {
    Keys.Down: 1,
    Keys.Right: 1,
    Keys.Tab: 1,
    Keys.Up: -1,
    Keys.Left: -1,
    Keys.BackTab: -1,
}


class Suspend(Exception):
    """Raised for Ctrl-Z, so that the page is left before the process stops."""


def suspend(device: Device) -> None:
    """Give the terminal back to the shell until `fg`."""
    with device.keys.cooked_mode():
        os.killpg(0, signal.SIGTSTP)


@dataclass
class Entry:
    """An answer that is being given: some typed text, or else a place in a menu."""

    text: str = ""
    place: int | None = None

    def edit(self, key: KeyPress, choices: int) -> None:
        """Apply any key but Enter, under a menu of so many choices."""
        if (step := _STEPS.get(key.key)) and choices:
            place = self.marked(choices)
            self.text, self.place = "", (min(step, 0) if place is None else place + step) % choices
        elif key.key == Keys.Backspace:
            self.text = self.text[:-1]
        elif key.key in (Keys.ControlU, Keys.Escape):
            self.text = ""
        elif key.key == Keys.BracketedPaste:
            self.text = (self.text + printable(tidy(key.data)))[:_LONGEST]
        elif not isinstance(key.key, Keys):
            self.text = (self.text + key.key).lstrip()[:_LONGEST]

    def marked(self, choices: int) -> int | None:
        """The choice that Enter would make now, if it is known by its place or its number."""
        if not self.text:
            return self.place
        numbered = self.text.isdecimal() and 1 <= int(self.text) <= choices
        return int(self.text) - 1 if numbered else None


class Page:
    """The alternate screen, blanked row by row however it is left."""

    def __init__(self, device: Device) -> None:
        self.output = device.output
        self._device = device
        self._drawn = ""

    def __enter__(self) -> "Page":
        self.output.write(enter_full_screen(self.output.height))
        return self

    def __exit__(self, *error: object) -> None:
        self._drawn = ""
        self.output.write(leave_full_screen(self.output.height))
        self._device.keys.drawn(None)

    def draw(
        self, lines: Sequence[Line], label: Line, typed: str = "", prompt: ShownPrompt | None = None
    ) -> None:
        """Never more than the window holds, so that nothing scrolls. The cursor ends after `typed`."""
        output = self.output
        width = output.width - 1
        rows = output.rows(lines)
        if len(rows) >= output.height:
            # A short window keeps the end, where the question and any refusal are.
            rows = [each for each in lines if each]
        while typed and width_of(label) + columns_of(typed) > width:
            typed = typed[1:]
        rows = [*rows, line(label, typed)][-max(output.height, 1) :]
        blanked = blank_rows(output.height)
        shown = "".join(f"\x1b[{y + 1};1H{output.painted(clip(row, width))}" for y, row in enumerate(rows))
        if blanked + shown != self._drawn:
            self._drawn = blanked + shown
            output.write(unwrapped(self._drawn))
        self._device.keys.drawn(prompt, typed=bool(typed) if prompt else None)

    async def key(self, pressed: "asyncio.Queue[KeyPress]") -> KeyPress:
        """The next key; Keys.Ignore now and then, so that a resized window is drawn again."""
        key = await next_key(pressed, _RESIZE_CHECK) or KeyPress(Keys.Ignore, "")
        if key.key == Keys.ControlZ and self._device.suspends and hasattr(signal, "SIGTSTP"):
            raise Suspend
        return key
