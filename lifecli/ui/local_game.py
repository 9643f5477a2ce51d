"""A game at one keyboard, from the welcome to the count, on whichever kind of terminal this is."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from lifecli.saves.autosave import Autosave
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.console.preferences import is_on
from lifecli.ui.escapes import obeys_escapes
from lifecli.ui.shell import command_line
from lifecli.ui.terminal.output import Output, dumb_terminal
from lifecli.ui.terminal.plain import play_plain, read_line
from lifecli.ui.terminal.stdio import is_terminal
from lifecli.ui.text.styled import Line, line

if TYPE_CHECKING:
    from lifecli.ui.terminal.device import Device


class LocalGame:
    """This process's own input and output. It picks the kind of screen that they allow, and runs it."""

    def __init__(self, plain: bool = False, animate: bool = True, scroll: bool = False) -> None:
        self.animate = animate
        self.scroll = scroll or is_on(os.environ.get("LIFECLI_SCROLL", ""))
        self.wants_rematch = False
        """Whether another game was asked for on the last game's own screen."""
        self.device = None if plain else _own_device()
        self.output = self.device.output if self.device else Output.detect(plain=True)

    def context(self, autosave: Autosave, seat: str = "") -> Context:
        output = self.output
        return Context(
            autosave.session,
            seat,
            autosave,
            output.plain,
            bool(self.device),
            lambda: (output.width, output.height),
            rich=output.rich,
        )

    def ask(self, prompt: str) -> str:
        """A question outside the game. Raises EOFError or KeyboardInterrupt if the person leaves."""
        return read_line(self.output, prompt).strip()

    def play(self, autosave: Autosave, resumed: bool = False) -> bool:
        """Returns whether the game was played to its end here and now, with nobody asking to leave."""
        session = autosave.session
        console = Console(self.context(autosave))
        if resumed and session.finished:
            self.output.show(console.finale())
            return False
        console.offers_rematch = any(not seat.for_rematch().level for seat in session.seats.values())
        run = self._screen(console)
        opening = console.welcome() + (console.recap() if resumed else [])
        played_out = False
        with suppress(EOFError, KeyboardInterrupt):
            session.advance() if resumed else session.open()
            played_out = run(opening) and console.over and not console.declines_rematch
        self.wants_rematch = console.wants_rematch
        session.close()
        self.output.show(console.finale() if session.finished else [])
        self.farewell(autosave)
        return played_out

    def _screen(self, console: Console) -> Callable[[list[Line]], bool]:
        """What plays the game, given its opening lines. It returns False if a signal has ended it."""
        if self.device is None:
            return lambda opening: play_plain(console, self.output, opening)
        from lifecli.ui.screens import screen_for
        from lifecli.ui.terminal.scrolling import run_until_signalled

        screen = screen_for(console, self.device, self.animate, self.scroll)
        return lambda opening: run_until_signalled(screen.play(opening))

    def farewell(self, autosave: Autosave, command: str = "resume") -> None:
        if autosave.session.match.state.over:
            return
        if autosave.path is None or autosave.failing:
            self.output.show([line("The game is not saved" + (" as it stands." if autosave.path else "."))])
            return
        seats = autosave.session.seats.values()
        words = [str(autosave.path), *(f"cpu:{seat.name}:{seat.program}" for seat in seats if seat.program)]
        pasted = command_line(*command.split(), *words)
        # Not wrapped, so that it can be copied.
        self.output.write(self.output.fit("The game is saved. To go on:") + f"\n  {pasted}\n")


def _own_device() -> "Device | None":
    if not (is_terminal(sys.stdin) and obeys_escapes(sys.stdout)) or dumb_terminal():
        return None
    from lifecli.ui.terminal.device import Device

    try:
        return Device.own()
    except Exception:
        # Windows has consoles, such as Git Bash, that prompt-toolkit refuses with errors of its own.
        return None
