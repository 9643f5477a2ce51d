"""Gives a terminal the table if it can hold one and its owner wants it, and otherwise line mode."""

from collections.abc import Callable, Sequence
from typing import Protocol

from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Exit, Reply
from lifecli.ui.console.preferences import SMALLEST_TABLE
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import Line


class Screen(Protocol):
    """The table or line mode, showing one console on one device."""

    def opening(self, recap: bool) -> list[Line]:
        """The first lines. A `recap` is for someone who joins a game in progress."""

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> Reply:
        """Until a reply ends it. `opening` begins the story, and `notice` is shown in full."""

    def finish(self) -> None:
        """Write what is to stay on the terminal afterwards."""


class FrontEnd:
    """One device's screen, which its owner may change for the other kind during the game."""

    def __init__(
        self, console: Console, device: Device, page: Callable[[Console, Device], Screen] | None = None
    ) -> None:
        """`page` is for the table, if not the game's own."""
        self.page = page
        self.console = console
        self.device = device
        device.preferences = console.context.preferences
        self.screen = self._choose()

    def _choose(self) -> Screen:
        if (ascii := self.console.context.preferences.ascii) is not None:
            self.device.output.ascii = ascii
        if self.console.context.preferences.scroll or not holds_table(self.device.output):
            from lifecli.ui.line_mode import LineMode

            return LineMode(self.console, self.device)
        from lifecli.ui.table.game_page import GamePage

        return (self.page or GamePage)(self.console, self.device)

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> Exit | None:
        """Until the game is over or somebody leaves. Raises EOFError for Ctrl-C and the end of input."""
        try:
            while (reply := await self.screen.play(opening, notice)).exit is Exit.SWITCH:
                self.screen = self._choose()
                opening, notice = [*self.screen.opening(recap=True), *reply.lines], ()
        finally:
            self.console.context.show_now = lambda reply, command: None
        return reply.exit


def holds_table(output: Output) -> bool:
    """Whether a terminal is large enough for the table, and has an alternate screen."""
    columns, rows = output.size()
    capable = not (output.plain or output.term.startswith(("vt", "ansi")))
    return capable and columns >= SMALLEST_TABLE[0] and rows >= SMALLEST_TABLE[1]
