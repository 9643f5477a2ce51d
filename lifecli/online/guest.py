"""One guest's connection: a console and a screen, on an SSH channel."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import asyncssh

from lifecli.online import limits
from lifecli.online.channel import Channel
from lifecli.online.console import OnlineConsole
from lifecli.online.keys import RemoteKeys
from lifecli.online.roster import Roster
from lifecli.session.viewpoint import Role
from lifecli.ui.console.context import Context
from lifecli.ui.console.preferences import Preferences, is_on
from lifecli.ui.front_end import FrontEnd, holds_table
from lifecli.ui.terminal.device import Device, Echo
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import Line, line

_RESIZE_PAUSE = 0.1
_ADVICE = (
    "Tip: `say` talks to the table. `bell off`, `animation off` and `scroll` change only your own screen."
)
_COME_BACK = "The same command and code bring you back."


class GuestSession(asyncssh.SSHServerSession[str]):
    """An SSH session that plays one seat. A shell request starts it; commands and subsystems are refused."""

    task: "asyncio.Task[None]"

    def __init__(self, roster: Roster, name: str) -> None:
        self.roster = roster
        self.name = name
        self.gone = False
        self._quota = roster.quotas[name]
        self._keys = RemoteKeys(self._quota.work, lambda: self.channel.round_trip())
        self._terminal: str | None = None
        self._size = self._new_size = (80, 24)
        self._console: OnlineConsole | None = None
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
        if not self._console:
            self._size = self._new_size
        elif not self._resizing:
            self._resize()

    def _resize(self) -> None:
        """Take up the latest size, and then no other for a moment."""
        self._resizing = self._console is not None and self._size != self._new_size
        if self._console and self._resizing:
            self._size = self._new_size
            self._quota.work.spend(self._size[0] * self._size[1] * limits.CELL_COST)
            self._console.inbox.wake()
            asyncio.get_running_loop().call_later(_RESIZE_PAUSE + self._quota.work.wait(), self._resize)

    def shell_requested(self) -> bool:
        return not self.roster.closed

    def session_started(self) -> None:
        self.roster.seat(self)
        plain = self._terminal in (None, "", "dumb", "unknown")
        color = not (plain or self._channel.get_environment_bytes().get(b"NO_COLOR"))
        wish = self._switch("ascii")
        self._output = Output(
            self.channel.write, lambda: self._size, color, plain=plain, term=self._terminal or "", ascii=wish
        )
        device = Device(self._output, self._keys, Echo.NONE if self._terminal is None else Echo.KEYS)
        context = Context(
            self.roster.session, self._output, Role.GUEST, (self.name,), None, self._preferences()
        )
        self._console = OnlineConsole(context, device, self.roster.odds, self._quota)
        self._front_end = FrontEnd(self._console, device)
        self.task = asyncio.create_task(self._play(self._console))
        self.task.add_done_callback(self._leave)

    def _preferences(self) -> Preferences:
        """The seat's, as changed by any variables that the client has sent."""
        preferences = self.roster.preferences[self.name]
        for name in vars(preferences):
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
        if self._console:
            self.task.cancel()

    # The screen

    async def _play(self, console: OnlineConsole) -> None:
        if delay := self._quota.work.wait():
            await asyncio.sleep(delay)
        self._quota.work.spend(limits.LOGIN_COST)
        with suppress(EOFError):
            await self._front_end.play(self._opening(console))

    def _opening(self, console: OnlineConsole) -> list[Line]:
        # The recap tells whatever has happened since the login.
        console.inbox.news.clear()
        away = self.roster.session.seats[self.name].away
        minded = [line(("notice", "A computer is minding your seat; `back` takes it again."))] if away else []
        advised = self.roster.session.tips and holds_table(self._output)
        advice = [line(("tip", _ADVICE))] if advised else []
        return [*self._front_end.screen.opening(recap=True), *advice, *minded]

    # Leaving

    def dismiss(self, farewell: str, status: int = 0) -> None:
        if not self._farewell:
            self._farewell, self._status = farewell, status
            self.task.cancel()

    def _leave(self, task: "asyncio.Task[None]") -> None:
        console, self._console = self._console, None
        assert console
        console.close()
        self._keys.discard()
        if error := not task.cancelled() and task.exception():
            self._farewell, self._status = f"The game hit a fault on your screen. {_COME_BACK}", 1
            task.get_loop().call_exception_handler({"message": "A guest's screen failed", "exception": error})
        self._front_end.screen.finish()
        if not self.roster.session.finished:
            self._output.show([line(self._farewell or f"You have left the table. {_COME_BACK}")])
        self.channel.close(self._status)
        self.roster.unseat(self, "dropped" if self.gone or self._status else "left")


def _clamp(number: int, limit: range) -> int:
    return min(max(number, limit[0]), limit[-1])
