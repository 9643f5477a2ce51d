"""Chooses between the live table and the scrolling game, for a terminal that can edit a line."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from lifecli.session.session import Session
from lifecli.ui.console.console import Console
from lifecli.ui.console.preferences import SMALLEST_TABLE
from lifecli.ui.terminal.device import Device
from lifecli.ui.text.styled import Line


class Screen(Protocol):
    """Shows one console on one terminal."""

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> None:
        """Until the game is over or the player quits. Raises EOFError for Ctrl-C and the end of input.

        `opening` begins the story, and `notice` is shown in full.
        """


def screen_for(console: Console, device: Device, animate: bool, scroll: bool = False) -> Screen:
    """Call this before `console.recap()`, which leaves out what the live table keeps in view."""
    if scroll or not holds_table(device):
        from lifecli.ui.terminal.scrolling import ScrollingScreen

        return ScrollingScreen(console, device, animate)
    from lifecli.ui.table.screen import LiveScreen

    return LiveScreen(console, device, animate)


def watch_replay(session: Session, device: Device | None, animate: bool, paused: bool) -> bool:
    """Play a saved game on a terminal. Returns False if there is none that holds the live table."""
    from lifecli.ui.table.replay import Replay
    from lifecli.ui.terminal.scrolling import run_until_signalled

    if device is None or not holds_table(device):
        return False
    with suppress(EOFError):
        run_until_signalled(Replay(session, device, animate, paused).play())
    return True


def holds_table(device: Device) -> bool:
    """Whether a terminal is large enough for the live table, and has an alternate screen."""
    columns, rows = device.output.size()
    name = str(getattr(device.screen, "term", "") or "")
    old_console = sys.platform == "win32" and type(device.screen).__name__ == "Win32Output"
    capable = not (old_console or name.startswith(("vt", "ansi")))
    return capable and columns >= SMALLEST_TABLE[0] and rows >= SMALLEST_TABLE[1]
