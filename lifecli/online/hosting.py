"""A hosted game from start to end, and the host's own screen."""

import asyncio
import codecs
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

from lifecli.errors import LifeError
from lifecli.online import address
from lifecli.online.console import OnlineConsole
from lifecli.online.invites import check_target, invite, write_invites
from lifecli.online.keys import RemoteKeys
from lifecli.online.plain import PlainScreen, Source
from lifecli.online.roster import Roster
from lifecli.online.server import Server
from lifecli.saves.autosave import Autosave
from lifecli.ui.render.text import Line, line
from lifecli.ui.tty.keyboard import Keyboard
from lifecli.ui.tty.scrolling import ScrollingScreen, run_until_signalled
from lifecli.words import pick


class Hosting:
    def __init__(self, keyboard: Keyboard, autosave: Autosave, seat: str | None, resumed: bool) -> None:
        table = autosave.table
        self.keyboard = keyboard
        self.autosave = autosave
        self.resumed = resumed
        seat = "" if seat is None else pick("player", seat, table.seats)
        if seat and table.seats[seat].level:
            raise LifeError(f"--as takes a person's seat, and {seat} is a computer")
        if all(each.level for each in table.seats.values()):
            raise LifeError("every seat is a computer's, so there is nobody to invite; use `lifecli play`")
        self.invites = invite(table, seat)
        self.roster = Roster(table, [each.name for each in self.invites], keyboard.animate)
        self.keys = RemoteKeys()
        self.console = OnlineConsole(
            keyboard.context(autosave, seat), self.roster, None if keyboard.device else self.keys
        )

    def run(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        if not (self.resumed and self.autosave.table.match.state.over):
            run_until_signalled(_sparing_nohup(self.serve(bind, port, invites_file), _under_nohup()))
        self.keyboard.output.show(self.console.finale() if self.autosave.table.match.state.over else [])
        self.keyboard.farewell(self.autosave, "lifecli host --resume")

    async def serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        autosave, table, console = self.autosave, self.autosave.table, self.console
        key, last_port = address.host_key(), address.last_port(autosave.game)
        if invites_file:
            check_target(invites_file, [autosave.path, address.key_path()])
        listener = address.listen(bind, port, last_port or address.USUAL_PORT)
        host, port = listener.getsockname()[:2]
        server = Server(self.roster, self.invites)
        await server.open(listener, key)
        try:
            opening = console.welcome() + (console.recap() if self.resumed else [])
            # The codes are saved before anybody has one.
            table.advance() if self.resumed else table.open()
            if autosave.path:
                address.remember_port(autosave.game, port)
            if invites_file:
                write_invites(invites_file, port, self.invites)
            console.context.invites = address.directions(host, port, key.get_fingerprint(), self.invites)
            if last_port not in (None, port):
                console.context.invites.insert(
                    0, line(("warning", f"The port is now {port}, not {last_port}."))
                )
            await self._sit([*opening, [], *console.context.invites, []])
        finally:
            again = " When it is resumed, the same code will let you in." if autosave.path else ""
            await self.roster.close(console.over, f"The host has stopped the game.{again}")
            await server.close()

    async def _sit(self, opening: list[Line]) -> None:
        if device := self.keyboard.device:
            with suppress(EOFError):
                await ScrollingScreen(self.console, device, self.keyboard.animate).play(opening)
            return
        typing = sys.stdin and sys.stdin.isatty()
        screen_loop = PlainScreen(
            self.console, self.keys, self.keyboard.output, Source.LINES if typing else Source.SCRIPT
        )
        self.keys.want_more = _StandardInput(self.keys).read
        try:
            await screen_loop.play(opening)
        except EOFError:
            await screen_loop.watch()


class _StandardInput:
    """Reads in a thread, since not every kind of input can be waited for, and only as much as is wanted."""

    def __init__(self, keys: RemoteKeys) -> None:
        self._keys = keys
        self._loop = asyncio.get_running_loop()
        self._reading = False
        encoding = codecs.lookup(getattr(sys.stdin, "encoding", "utf-8")).name
        self._decoder = codecs.getincrementaldecoder("utf-8-sig" if encoding == "utf-8" else encoding)(
            "replace"
        )

    def read(self) -> None:
        if not self._reading:
            self._reading = True
            threading.Thread(target=self._wait, daemon=True).start()

    def _wait(self) -> None:
        data = b""
        # Under nohup it cannot be read, and it may be closed. The buffer's lock would hold up the exit.
        with suppress(OSError, ValueError, AttributeError):
            data = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).read(4096) or b""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._arrived, data)

    def _arrived(self, data: bytes) -> None:
        self._reading = False
        self._keys.prompt_sent()
        if data:
            self._keys.feed(self._decoder.decode(data))
        else:
            self._keys.end(finish_line=True)


def _under_nohup() -> bool:
    return sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN


async def _sparing_nohup(main: Coroutine[Any, Any, None], under_nohup: bool) -> None:
    if sys.platform != "win32" and under_nohup:
        asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, lambda: None)
    await main
