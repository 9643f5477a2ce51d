"""A hosted game from start to end, and the host's own screen."""

import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from lifecli.errors import LifeError
from lifecli.online import address, limits
from lifecli.online.console import OnlineConsole
from lifecli.online.invites import check_target, invite, write_invites
from lifecli.online.roster import Roster
from lifecli.online.server import Server
from lifecli.saves.autosave import Autosave
from lifecli.session.viewpoint import Role
from lifecli.ui.console.context import Context
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.front_end import FrontEnd
from lifecli.ui.local_game import farewell
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import Line, dim, line
from lifecli.words import listed, pick

_SECONDS_TO_LEAVE = 1.0
"""In this time a guest in line mode has left a finished game."""


class Hosting:
    """Runs the server and the host's own screen until the game ends or the host stops it."""

    def __init__(
        self, device: Device, preferences: Preferences, autosave: Autosave, seat: str | None, resumed: bool
    ) -> None:
        session = autosave.session
        self.device = device
        self.autosave = autosave
        self.resumed = resumed
        seats = () if seat is None else (pick("player", seat, session.seats),)
        if seats and session.seats[seats[0]].level:
            raise LifeError(f"--as takes a person's seat, and {seats[0]} is a computer")
        if all(each.level for each in session.seats.values()):
            raise LifeError("every seat is a computer's, so there is nobody to invite; use `lifecli play`")
        self.invites = invite(session, seats)
        self.roster = Roster(session, [each.name for each in self.invites], preferences)
        context = Context(session, device.output, Role.HOST, seats, autosave, preferences)
        self.console = OnlineConsole(context, device, self.roster.odds)

    def run(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        if self.resumed and self.autosave.session.finished:
            self.device.output.show(self.console.narration.finale())
        else:
            with suppress(EOFError):
                self.device.run(self.serve(bind, port, invites_file))
        farewell(self.device.output, self.autosave, "host", "--resume")

    async def serve(self, bind: str, port: int | None, invites_file: Path | None) -> None:
        with protected_output(self.device.output):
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
            front_end = FrontEnd(console, self.device)
            opening = front_end.screen.opening(recap=self.resumed)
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
            await self._host_game(front_end, opening)
            if session.finished:
                await self._see_guests_out()
        finally:
            again = " When it is resumed, the same code will let you in." if autosave.path else ""
            await self.roster.close(f"The host has stopped the game.{again}")
            await server.close()

    async def _host_game(self, front_end: FrontEnd, opening: list[Line]) -> None:
        """However the host's screen ends, a game with only its last Continue left is finished."""
        console = self.console
        try:
            with suppress(EOFError):
                await front_end.play(opening, console.context.invites)
        finally:
            console.context.session.close()
            console.bell.close()
            front_end.screen.finish()

    async def _see_guests_out(self) -> None:
        """Guests at the table are still watching the count."""
        await self.roster.until_empty(_SECONDS_TO_LEAVE)
        if self.roster.guests:
            staying = listed(self.roster.guests)
            self.device.output.show([line(dim(f"Waiting for {staying} to leave; Ctrl-C closes the table."))])
            await self.roster.until_empty(limits.STANDINGS_SECONDS)


@contextmanager
def protected_output(output: Output) -> Iterator[None]:
    """Within this, the host's output never raises or blocks, so it cannot hold up or end the guests' game.

    The first failure is reported on standard error at once, and raised at the end.
    """
    write = output.write
    failures: list[OSError] = []

    def attempt(text: str) -> None:
        try:
            write(text)
        except OSError as error:
            if not failures:
                failures.append(error)
                with suppress(OSError):
                    print(
                        "The host's output cannot be written. The game goes on for the guests.",
                        file=sys.stderr,
                    )

    def submit(text: str) -> None:
        writer.submit(attempt, text)

    with ThreadPoolExecutor(max_workers=1) as writer:
        output.write = submit
        try:
            yield
        finally:
            output.write = write
    if failures:
        raise failures[0]
