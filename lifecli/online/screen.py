"""One terminal's screen for a whole evening: the lobby, the game and each rematch."""

import asyncio
from collections.abc import Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.online.attendee import Attendee
from lifecli.online.console import OnlineConsole
from lifecli.online.lobby_console import LobbyConsole
from lifecli.online.lobby_page import LobbyPage
from lifecli.saves.autosave import Autosave
from lifecli.ui.console.context import Context, Exit
from lifecli.ui.console.notices import notice_line
from lifecli.ui.front_end import FrontEnd, holds_table
from lifecli.ui.table.game_page import GamePage
from lifecli.ui.text.styled import Line, line

_TALK_RECAP = 5
"""The lines of talk that line mode repeats at a login."""
_ADVICE = "Tip: `say` talks to the table. Settings, in the menu, changes only your screen."


class OnlineScreen:
    """Gives a device a new console for each game, so that nobody has to log in again."""

    def __init__(self, attendee: Attendee, autosave: Autosave | None = None) -> None:
        """Only the host has an `autosave`."""
        device, roster = attendee.device, attendee.roster
        assert device.keys
        self.attendee, self.roster, self.device, self.autosave = attendee, roster, device, autosave
        self.invites: list[Line] = []
        self._playing: asyncio.Task[Exit | None] | None = None
        self._renewed = False
        device.keys.intercept = self._key_pressed
        roster.renewals.append(self._renew)
        self._open()

    def _open(self) -> None:
        session = self.roster.session
        # Cards are dealt anew with every name, so in the lobby no screen holds a seat or sees a hand.
        seats = () if session.in_lobby else self.attendee.seats
        context = Context(
            session,
            self.device.output,
            self.attendee.role,
            seats,
            self.autosave,
            self.attendee.preferences,
            self.invites,
        )
        console_type, page_type = (LobbyConsole, LobbyPage) if session.in_lobby else (OnlineConsole, GamePage)
        self.console = console_type(context, self.attendee)
        self._front_end = FrontEnd(self.console, self.device, page_type)

    def opening(self, recap: bool) -> list[Line]:
        session, screen = self.roster.session, self._front_end.screen
        lines = screen.opening(recap)
        if self.attendee.users and session.tips and not session.in_lobby and holds_table(self.device.output):
            lines.append(line(("tip", _ADVICE)))
        if recap and not isinstance(screen, GamePage):
            lines += map(notice_line, list(session.talk)[-_TALK_RECAP:])
        for name in self.attendee.seats:
            if self.attendee.users and session.seats[name].away:
                way = "any key" if name in self.roster.patience.minded else "`back`"
                lines.append(line(("notice", f"A computer is minding your seat; {way} takes it again.")))
        return lines

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> Exit | None:
        """Until this screen is left. Raises EOFError for Ctrl-C and the end of input."""
        while True:
            self._renewed, front_end = False, self._front_end
            playing = self._playing = asyncio.create_task(front_end.play(opening, notice))
            try:
                return await playing
            except asyncio.CancelledError:
                own = asyncio.current_task()
                if not self._renewed or (own and own.cancelling()):
                    raise
            front_end.screen.finish()
            opening, notice = self.opening(recap=False), ()

    def _renew(self) -> None:
        """Go over to the roster's game. The new console has its inbox at once, so that it misses nothing."""
        self.console.close()
        self._open()
        self._renewed = True
        if self._playing:
            self._playing.cancel()

    def _key_pressed(self, key: KeyPress) -> bool:
        """Any key shows that somebody is there. One that takes a seat back must not also answer for it."""
        if key.key in (Keys.ControlC, Keys.ControlD):
            return False
        came_back = self.roster.patience.key_pressed(self.attendee.seats)
        return came_back and (isinstance(key.key, Keys) or key.key == " ")

    def close(self) -> None:
        self.roster.renewals.remove(self._renew)
        self.attendee.bell.close()
        self.console.close()

    def finish(self) -> None:
        """Write what is to stay on the terminal."""
        self._front_end.screen.finish()
