"""A hosted game from start to end, and the host's own screen."""

import sys
from contextlib import suppress
from pathlib import Path

from lifecli.errors import LifeError
from lifecli.online import address
from lifecli.online.console import OnlineConsole
from lifecli.online.host_io import StandardInput, protected_output
from lifecli.online.invites import check_target, invite, write_invites
from lifecli.online.keys import FedKeys
from lifecli.online.plain import PlainScreen, Source
from lifecli.online.roster import Roster
from lifecli.online.server import Server
from lifecli.saves.autosave import Autosave
from lifecli.ui.render.text import Line, line
from lifecli.ui.tty.keyboard import Keyboard
from lifecli.ui.tty.scrolling import ScrollingScreen, run_until_signalled
from lifecli.ui.tty.stdio import is_terminal
from lifecli.words import pick


class Hosting:
    """Runs the server and the host's own screen until the game ends or the host stops it."""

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
        self.keys = FedKeys(guarded=is_terminal(sys.stdin))
        self.console = OnlineConsole(
            keyboard.context(autosave, seat), self.roster.odds, None if keyboard.device else self.keys
        )

    def run(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        if not (self.resumed and self.autosave.table.finished):
            run_until_signalled(self.serve(bind, port, invites_file))
        self.keyboard.output.show(self.console.finale() if self.autosave.table.finished else [])
        self.keyboard.farewell(self.autosave, "lifecli host --resume")

    async def serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        with protected_output(self.keyboard):
            await self._serve(bind, port, invites_file)

    async def _serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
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
            if self.keyboard.device:
                console.keep_time()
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
            await self._run_screen([*opening, [], *console.context.invites, []])
        finally:
            table.close()
            again = " When it is resumed, the same code will let you in." if autosave.path else ""
            await self.roster.close(console.over, f"The host has stopped the game.{again}")
            await server.close()

    async def _run_screen(self, opening: list[Line]) -> None:
        if device := self.keyboard.device:
            with suppress(EOFError):
                await ScrollingScreen(self.console, device, self.keyboard.animate).play(opening)
            return
        screen_loop = PlainScreen(
            self.console,
            self.keys,
            self.keyboard.output,
            Source.LINES if self.keys.guarded else Source.SCRIPT,
        )
        self.keys.want_more = StandardInput(self.keys).read
        try:
            await screen_loop.play(opening)
        except EOFError:
            await screen_loop.watch()
