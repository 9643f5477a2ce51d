"""A hosted game from start to end, and the host's own screen."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from lifecli.errors import LifeError
from lifecli.online import address, limits
from lifecli.online.bell import UNTITLED_TERMINALS, Bell
from lifecli.online.console import OnlineConsole
from lifecli.online.host_io import StandardInput, protected_output
from lifecli.online.invites import check_target, invite, write_invites
from lifecli.online.keys import FedKeys
from lifecli.online.plain import PlainScreen, Source
from lifecli.online.roster import Roster
from lifecli.online.screens import choose_screen, play_at
from lifecli.online.server import Server
from lifecli.saves.autosave import Autosave
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.local_game import LocalGame
from lifecli.ui.terminal.scrolling import run_until_signalled
from lifecli.ui.terminal.stdio import is_terminal
from lifecli.ui.text.styled import Line, dim, line
from lifecli.words import listed, pick

_MOMENT = 1.0
"""Seconds in which the other kinds of screen end by themselves."""


class Hosting:
    """Runs the server and the host's own screen until the game ends or the host stops it."""

    def __init__(self, keyboard: LocalGame, autosave: Autosave, seat: str | None, resumed: bool) -> None:
        session = autosave.session
        self.keyboard = keyboard
        self.autosave = autosave
        self.resumed = resumed
        seat = "" if seat is None else pick("player", seat, session.seats)
        if seat and session.seats[seat].level:
            raise LifeError(f"--as takes a person's seat, and {seat} is a computer")
        if all(each.level for each in session.seats.values()):
            raise LifeError("every seat is a computer's, so there is nobody to invite; use `lifecli play`")
        self.invites = invite(session, seat)
        preferences = Preferences(keyboard.animate, keyboard.scroll)
        self.roster = Roster(session, [each.name for each in self.invites], preferences)
        self.keys = FedKeys(guarded=is_terminal(sys.stdin))
        context = keyboard.context(autosave, seat)
        context.preferences = preferences
        self.console = OnlineConsole(context, self.roster.odds, None if keyboard.device else self.keys)
        if keyboard.device:
            keyboard.device.alone = False
        if keyboard.device or (self.keys.guarded and is_terminal(sys.stdout)):
            titled = bool(keyboard.device) and not os.environ.get("TERM", "").startswith(UNTITLED_TERMINALS)
            self.console.bell = Bell(keyboard.output, preferences, titled)

    def run(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        if self.resumed and self.autosave.session.finished:
            self.keyboard.output.show(self.console.finale())
        else:
            with suppress(EOFError):
                run_until_signalled(self.serve(bind, port, invites_file))
        self.keyboard.farewell(self.autosave, "host --resume")

    async def serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        with protected_output(self.keyboard):
            await self._serve(bind, port, invites_file)

    async def _serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        autosave, session, console = self.autosave, self.autosave.session, self.console
        key, last_port = address.host_key(), address.last_port(autosave.game)
        if invites_file:
            check_target(invites_file, [autosave.path, address.key_path()])
        listener = address.listen(bind, port, last_port or address.USUAL_PORT)
        host, port = listener.getsockname()[:2]
        server = Server(self.roster, self.invites)
        await server.open(listener, key)
        try:
            if self.keyboard.device:
                console.keep_time()
                choose_screen(self.keyboard.device, console)
            opening = console.welcome() + (console.recap() if self.resumed else [])
            # The codes are saved before anybody has one.
            session.advance() if self.resumed else session.open()
            if autosave.path:
                address.remember_port(autosave.game, port)
            if invites_file:
                write_invites(invites_file, port, self.invites)
            console.context.invites = address.directions(host, port, key.get_fingerprint(), self.invites)
            if last_port not in (None, port):
                console.context.invites.insert(
                    0, line(("warning", f"The port is now {port}, not {last_port}."))
                )
            await self._host_game(opening)
            if session.finished:
                await self._see_guests_out()
        finally:
            again = " When it is resumed, the same code will let you in." if autosave.path else ""
            await self.roster.close(f"The host has stopped the game.{again}")
            await server.close()

    async def _host_game(self, opening: list[Line]) -> None:
        """However the host's screen ends, a game with only its last Continue left is finished."""
        console = self.console
        try:
            await self._run_screen(opening)
        finally:
            console.context.session.close()
            console.leave_screen()
            self.keyboard.output.show(console.finale() if console.over else [])

    async def _see_guests_out(self) -> None:
        """Guests at the live table are still watching the count."""
        await self.roster.until_empty(_MOMENT)
        if self.roster.guests:
            staying = listed(self.roster.guests)
            self.keyboard.output.show(
                [line(dim(f"Waiting for {staying} to leave; Ctrl-C closes the table."))]
            )
            await self.roster.until_empty(limits.STANDINGS_SECONDS)

    async def _run_screen(self, opening: list[Line]) -> None:
        console, invites = self.console, self.console.context.invites
        if device := self.keyboard.device:
            with suppress(EOFError):
                await play_at(device, console, opening, invites)
            return
        screen_loop = PlainScreen(
            self.console,
            self.keys,
            self.keyboard.output,
            Source.LINES if self.keys.guarded else Source.SCRIPT,
        )
        self.keys.want_more = StandardInput(self.keys).read
        try:
            await screen_loop.play([*opening, [], *invites, []])
        except EOFError:
            await screen_loop.watch()
