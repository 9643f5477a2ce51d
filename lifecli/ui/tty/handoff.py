"""The handoff: a screen that shows one player's secrets, and leaves no trace of them.

It draws row by row and reads single keys, because a prompt-toolkit application clears with
"erase below", which some terminals answer by copying the screen into their scrollback.
"""

import asyncio
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.render.text import Line, bold, clip, dim, line, rule
from lifecli.ui.repl.console import Console
from lifecli.ui.tty.device import Device, next_key

_LONGEST = 60
_RESIZE_CHECK = 0.2


class _Suspend(Exception):
    """Raised for Ctrl-Z, so that the secret is hidden before the process stops."""


async def hand_off(console: Console, device: Device, name: str, secret: list[Line], asked: bool) -> bool:
    """Show `secret` to `name` alone, and return whether a question was answered there.

    `asked` says that Space has been pressed for it already.
    """
    answered = False
    device.keys.discard()
    try:
        async with device.key_presses() as pressed:
            with _stop_signal_as_key(pressed), _PrivateScreen(device) as screen:
                if asked or await _confirm(screen, pressed, name):
                    answered = await _show_secret(screen, pressed, console, name, secret)
    except _Suspend:
        with device.keys.cooked_mode():
            os.killpg(0, signal.SIGTSTP)
    finally:
        console.hide()
    device.keys.discard()
    return answered


@contextmanager
def _stop_signal_as_key(pressed: "asyncio.Queue[KeyPress]") -> Iterator[None]:
    if not hasattr(signal, "SIGTSTP"):
        yield
        return
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTSTP, pressed.put_nowait, KeyPress(Keys.ControlZ))
    try:
        yield
    finally:
        loop.remove_signal_handler(signal.SIGTSTP)


class _PrivateScreen:
    """The alternate screen, blanked row by row however it is left."""

    def __init__(self, device: Device) -> None:
        self.output = device.output
        self._keys = device.keys
        self._drawn = ""

    def __enter__(self) -> "_PrivateScreen":
        # With no alternate screen, the new lines move the public log into scrollback, where it is kept.
        self.output.write("\x1b[?1049h" + "\n" * self.output.height + "\x1b[?7l")
        return self

    def __exit__(self, *error: object) -> None:
        self.draw([], [])
        self.output.write("\x1b[H\x1b[?7h\x1b[?1049l")

    def draw(self, lines: list[Line], last: Line) -> None:
        """Never more than the window holds, so that nothing scrolls. The cursor ends after `last`."""
        output = self.output
        rows = output.rows(lines)
        if len(rows) >= output.height:
            # A short window keeps the end, where the question and any refusal are.
            rows = [each for each in lines if each]
        rows = [*rows, last][-max(output.height, 1) :]
        blanked = "".join(f"\x1b[{y + 1};1H\x1b[2K" for y in range(output.height))
        shown = "".join(
            f"\x1b[{y + 1};1H{output.painted(clip(row, output.size()[0] - 1))}" for y, row in enumerate(rows)
        )
        if blanked + shown != self._drawn:
            self._drawn = blanked + shown
            output.write(self._drawn)
        self._keys.drawn(None)


async def _key(pressed: "asyncio.Queue[KeyPress]") -> str:
    """The next key; "" now and then, so that a resized window is drawn again."""
    key = await next_key(pressed, _RESIZE_CHECK)
    if key and key.key == Keys.ControlZ and hasattr(signal, "SIGTSTP"):
        raise _Suspend
    return key.key if key else ""


async def _confirm(screen: _PrivateScreen, pressed: "asyncio.Queue[KeyPress]", name: str) -> bool:
    """Ask the others to look away. Only Space goes on, so a held Enter cannot."""
    while True:
        lines = [
            rule(f"For {name} alone", screen.output.width),
            [],
            line("Everyone but ", bold(name), ", look away."),
        ]
        screen.draw([*lines, []], line(dim("Space: show · Enter: go back ")))
        if (key := await _key(pressed)) in (" ", Keys.Enter):
            return key == " "


async def _show_secret(
    screen: _PrivateScreen,
    pressed: "asyncio.Queue[KeyPress]",
    console: Console,
    name: str,
    secret: list[Line],
) -> bool:
    """Show the secret and take private lines. Returns whether one of them answered a question."""
    typed = ""
    refusal: list[Line] = []
    keys = "Enter: hide" + " · or answer here, or ask for a hint" * bool(
        console.viewpoint.private_question(name)
    )
    while True:
        title = rule(f"For {name} alone", screen.output.width)
        screen.draw([title, *secret, [], *refusal, line(dim(keys))], line(bold(name), " › ", typed))
        key = await _key(pressed)
        if key == Keys.Enter and not typed:
            return False
        if key == Keys.Enter:
            reply = console.handle_private(name, typed)
            if not reply.lines:
                return True
            secret, refusal = (secret, reply.lines) if reply.refused else (reply.lines, [])
            typed = ""
        elif key == Keys.ControlH:
            typed = typed[:-1]
        elif key == Keys.ControlU:
            typed = ""
        elif len(key) == 1 and len(typed) < _LONGEST:
            typed = (typed + key).lstrip()
