"""One guest's connection: a console and a screen, on an SSH channel."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import asyncssh

from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.attendee import Attendee
from lifecli.online.channel import Channel
from lifecli.online.keys import RemoteKeys
from lifecli.online.roster import Roster
from lifecli.online.screen import OnlineScreen
from lifecli.ui.console.preferences import Preferences, is_on
from lifecli.ui.terminal.device import Device, Echo
from lifecli.ui.terminal.escapes import DUMB_TERMINALS
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import line

_RESIZE_PAUSE = 0.1
_COME_BACK = "The same command and code bring you back."


class GuestSession(asyncssh.SSHServerSession[str]):
    """A player's or a watcher's SSH session. A shell starts it; commands and subsystems are refused."""

    task: "asyncio.Task[None]"

    def __init__(self, roster: Roster, users: tuple[str, ...]) -> None:
        """A watcher has no `users`, until the roster gives it a place."""
        self.roster = roster
        self.users = users
        self.gone = False
        self._quota = roster.quotas[users[0] if users else ""]
        self._keys = RemoteKeys(self._quota.work, lambda: self.channel.round_trip())
        self._terminal: str | None = None
        self._size = self._new_size = (80, 24)
        self._screen: OnlineScreen | None = None
        self._resizing = False
        self._farewell, self._status = "", 0

    # What the client asks and sends

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan
        self.channel = Channel(chan, self._keys.output_sent)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._terminal = term_type.lower()
        self._keys.guarded = True
        self.channel.newline = "\r\n"
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._new_size = (_clamp(width or 80, limits.COLUMNS), _clamp(height or 24, limits.ROWS))
        if not self._screen:
            self._size = self._new_size
        elif not self._resizing:
            self._resize()

    def _resize(self) -> None:
        """Take up the latest size, and then no other for a moment."""
        self._resizing = self._screen is not None and self._size != self._new_size
        if self._screen and self._resizing:
            self._size = self._new_size
            self._quota.work.spend(self._size[0] * self._size[1] * limits.CELL_COST)
            self._screen.console.inbox.wake()
            asyncio.get_running_loop().call_later(_RESIZE_PAUSE + self._quota.work.wait(), self._resize)

    def shell_requested(self) -> bool:
        return not self.roster.closed

    def session_started(self) -> None:
        roster = self.roster
        try:
            self.users = roster.admit(self.users)
        except Refused as refusal:
            self.channel.write(f"Sorry: {refusal}.\n")
            self.channel.close(1)
            return
        self._quota = roster.quotas[self.users[0]]
        self._keys.work = self._quota.work
        roster.seat(self)
        preferences = self._preferences()
        plain = self._terminal in (None, "", *DUMB_TERMINALS)
        color = not (plain or self._channel.get_environment_bytes().get(b"NO_COLOR"))
        self._output = Output(
            self.channel.write, lambda: self._size, color, plain=plain, term=self._terminal or ""
        )
        device = Device(self._output, self._keys, Echo.NONE if self._terminal is None else Echo.KEYS)
        self._screen = OnlineScreen(Attendee(roster, device, preferences, self.users))
        self.task = asyncio.create_task(self._play(self._screen))
        self.task.add_done_callback(self._leave)

    def _preferences(self) -> Preferences:
        """The seat's, as changed by any variables that the client has sent."""
        preferences = self.roster.preferences[self.users[0]]
        for name in ("animation", "scroll", "bell", "mouse", "ascii"):
            if (on := self._switch(name)) is not None:
                setattr(preferences, name, on)
        return preferences

    def _switch(self, name: str) -> bool | None:
        """Whether the client's LIFECLI_ variable of that name is on; None if it sent none."""
        value = self._channel.get_environment_bytes().get(f"LIFECLI_{name.upper()}".encode())
        return is_on(value.decode(errors="replace")) if value else None

    def data_received(self, data: str, datatype: int | None) -> None:
        if taken := self._quota.text.take(len(data)):
            self._keys.feed(data)
        if not taken or self._keys.backlog > limits.UNREAD_KEYS:
            self.dismiss(f"That was more text than the game can take. {_COME_BACK}", status=1)

    def eof_received(self) -> bool:
        self._keys.end(finish_line=self._terminal is None)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone = True
        if self._screen:
            self.task.cancel()

    # The screen

    async def _play(self, screen: OnlineScreen) -> None:
        if delay := self._quota.work.wait():
            await asyncio.sleep(delay)
        self._quota.work.spend(limits.LOGIN_COST)
        # The recap tells whatever has happened since the login.
        screen.console.inbox.news.clear()
        with suppress(EOFError):
            await screen.play(screen.opening(recap=True))

    # Leaving

    def dismiss(self, farewell: str, status: int = 0) -> None:
        if self._screen and not self._farewell:
            self._farewell, self._status = farewell, status
            self.task.cancel()

    def _leave(self, task: "asyncio.Task[None]") -> None:
        screen, self._screen = self._screen, None
        assert screen
        screen.close()
        self._keys.discard()
        if error := not task.cancelled() and task.exception():
            self._farewell, self._status = f"The game hit a fault on your screen. {_COME_BACK}", 1
            task.get_loop().call_exception_handler({"message": "A guest's screen failed", "exception": error})
        screen.finish()
        if not self.roster.session.finished:
            self._output.show([line(self._farewell or f"You have left the table. {_COME_BACK}")])
        self.channel.close(self._status)
        self.roster.unseat(self, "dropped" if self.gone or self._status else "left")


def _clamp(number: int, limit: range) -> int:
    return min(max(number, limit[0]), limit[-1])
