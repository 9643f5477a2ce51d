"""A game on this process's own terminal or pipe, from the welcome to the count."""

from collections.abc import Sequence
from contextlib import suppress

from lifecli.saves.autosave import Autosave
from lifecli.session.viewpoint import Role
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context, Exit
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.front_end import FrontEnd
from lifecli.ui.shell import command_line
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import line


class LocalGame:
    """Runs a game that everybody plays at one keyboard."""

    def __init__(self, device: Device, preferences: Preferences) -> None:
        self.device = device
        self.preferences = device.preferences = preferences

    def play(self, autosave: Autosave, resumed: bool = False) -> bool:
        """Returns whether a rematch was asked for."""
        session, output = autosave.session, self.device.output
        console = Console(Context(session, output, Role.KEYBOARD, (), autosave, self.preferences))
        if resumed and session.finished:
            output.show(console.narration.finale())
            return False
        session.offers_rematch = not (output.plain or all(seat.level for seat in session.seats.values()))
        front_end, ended = FrontEnd(console, self.device), None
        opening = front_end.screen.opening(recap=resumed)
        with suppress(EOFError, KeyboardInterrupt):
            if resumed:
                session.advance()
            else:
                session.open()
            ended = self.device.run(front_end.play(opening))
        session.close()
        front_end.screen.finish()
        farewell(output, autosave, "resume")
        return ended is Exit.REMATCH


def farewell(output: Output, autosave: Autosave, *command: str, options: Sequence[str] = ()) -> None:
    """Say how an unfinished game can be resumed."""
    if autosave.session.match.state.over:
        return
    if autosave.path is None or autosave.failing:
        output.show([line("The game is not saved" + (" as it stands." if autosave.path else "."))])
        return
    players = [f"cpu:{seat.name}:{seat.program}" for seat in autosave.session.seats.values() if seat.program]
    # Not wrapped, so that it can be copied.
    resuming = command_line(*command, str(autosave.path), *players, *options)
    output.write(f"The game is saved. To go on:\n  {resuming}\n")
