"""Calls a person back to the game, with their terminal's bell and its window's title."""

from lifecli.session.awaited import Stop
from lifecli.session.viewpoint import Viewpoint
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.output import Output

UNTITLED_TERMINALS = ("vt", "ansi", "linux")
"""How the names begin of terminals that have no title."""
_RING = "\a"
_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"
_GAME = "The Game of Life"


class Bell:
    """Rings once when the game has been waiting on others and comes to need this seat.

    It goes by who is awaited, which every player can see, so it gives no hand away.
    """

    def __init__(self, output: Output, preferences: Preferences, titled: bool) -> None:
        """`titled` says that the terminal can be given a title."""
        self._output = output
        self._preferences = preferences
        self._titled = titled
        self._waited = False
        self._title = ""

    def prompt_shown(self, screen: Viewpoint) -> None:
        needed, wanted = _needed(screen), self._preferences.bell and bool(screen.seat)
        if needed and self._waited and wanted:
            self._output.write(_RING)
        self._waited = not needed
        self._set_title((f"Your turn, {screen.seat}! {_GAME}" if needed else _GAME) * wanted)

    def own_move(self, screen: Viewpoint) -> None:
        """Nobody needs calling to a prompt that they have just brought up."""
        self._waited = self._waited and not _needed(screen)

    def close(self) -> None:
        self._set_title("")

    def _set_title(self, title: str) -> None:
        if self._titled and title != self._title:
            # A terminal that cannot restore its title is left with an empty one, and then shows its own.
            change = f"\x1b]2;{self._output.fit(title)}\x1b\\"
            self._output.write(_SAVE_TITLE * (not self._title) + change + _RESTORE_TITLE * (not title))
            self._title = title


def _needed(screen: Viewpoint) -> bool:
    stop = screen.awaited.stop
    # Where turns do not end on Continue, somebody has paused the game, and is still there to go on.
    paused = stop is Stop.CONTINUE and not screen.session.pace.pauses
    return not paused and stop not in (Stop.WAITING, Stop.PLAYING, Stop.OVER)
