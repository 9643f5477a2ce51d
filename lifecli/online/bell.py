"""Calls a person back to the game, with their terminal's bell and its window's title."""

from lifecli.session.prompt import Stop
from lifecli.session.viewpoint import Viewpoint
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.device import Device, Echo

_UNTITLED_TERMINALS = ("vt", "ansi", "linux")
"""How the names begin of terminals that have no title."""
_RING = "\a"
_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
_GAME = "The Game of Life"


class Bell:
    """Rings once when the game has been waiting on others and comes to need this seat.

    It goes by who is awaited, which every player can see, so it gives no hand away.
    """

    def __init__(self, device: Device, preferences: Preferences) -> None:
        self._device, self._output = device, device.output
        self._preferences = preferences
        self._titled = not (self._output.plain or self._output.term.startswith(_UNTITLED_TERMINALS))
        self._waited = False
        self._title = ""

    def prompt_shown(self, viewpoint: Viewpoint) -> None:
        keys = self._device.keys
        at_terminal = keys and keys.guarded and self._device.echo is not Echo.WHOLE_LINE
        needed, wanted = _needed(viewpoint), self._preferences.bell and viewpoint.seats and at_terminal
        if needed and self._waited and wanted:
            self._output.write(_RING)
        self._waited = not needed
        title = f"Your turn, {viewpoint.awaited.name}! {_GAME}" if needed else _GAME
        self._set_title(title if wanted else "")

    def own_move(self, viewpoint: Viewpoint) -> None:
        """Nobody needs calling to a prompt that they have just brought up."""
        self._waited = self._waited and not _needed(viewpoint)

    def close(self) -> None:
        self._set_title("")

    def _set_title(self, title: str) -> None:
        if self._titled and title != self._title:
            # A terminal that cannot restore its title is left with an empty one, and then shows its own.
            change = f"\x1b]2;{self._output.fit(title)}\x1b\\"
            save, restore = "" if self._title else _SAVE_TITLE, "" if title else _RESTORE_TITLE
            self._output.write(save + change + restore)
            self._title = title


def _needed(viewpoint: Viewpoint) -> bool:
    stop = viewpoint.awaited.stop
    # Where turns do not end on Continue, somebody has paused the game, and is still there to go on.
    paused = stop is Stop.CONTINUE and not viewpoint.session.pace.pauses
    return not paused and stop not in (Stop.WAITING, Stop.PLAYING, Stop.OVER)
