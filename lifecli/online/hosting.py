"""A hosted evening from the invitations to the last game, and the host's own screen."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError, LifeError
from lifecli.files.guard import check_target
from lifecli.online import address, limits
from lifecli.online.attendee import Attendee
from lifecli.online.invites import write_invites
from lifecli.online.lobby import Lobby
from lifecli.online.roster import Roster
from lifecli.online.screen import OnlineScreen
from lifecli.online.server import Server
from lifecli.saves.autosave import Autosave
from lifecli.saves.folder import same_file
from lifecli.session.ending import series_score
from lifecli.ui.console.context import Exit
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.local_game import farewell
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import Line, dim, line
from lifecli.words import listed, pick

_SECONDS_TO_LEAVE = 1.0
"""In this time a guest in line mode has left a finished game."""


class Network(NamedTuple):
    """Where the server listens, and how the guests learn of that."""

    bind: str
    port: int | None = None
    invites_file: Path | None = None
    public: str = ""
    """Where guests connect, if that is a tunnel's far end or a router."""


class Hosting:
    """Runs the server and the host's own screen until the last game ends or the host stops it."""

    def __init__(
        self,
        device: Device,
        preferences: Preferences,
        autosave: Autosave,
        names: Sequence[str],
        resumed: bool,
        rematch: Callable[[Autosave], Autosave] | None = None,
    ) -> None:
        """`names` are played at this keyboard. With `rematch`, which makes the next game, one is offered."""
        session = autosave.session
        self.device, self.autosave, self.resumed, self.rematch = device, autosave, resumed, rematch
        seats = tuple(dict.fromkeys(pick("player", name, session.seats) for name in names))
        for seat in (session.seats[name] for name in seats):
            if seat.level or (seat.open and not seat.user):
                what = "a computer" if seat.level else "still open"
                raise LifeError(f"--as takes a person's seat, and {seat.name} is {what}")
        if all(each.level for each in session.seats.values()):
            raise LifeError("every seat is a computer's, so there is nobody to invite; use `lifecli play`")
        session.offers_rematch = rematch is not None
        self.roster = Roster(session, seats, preferences)
        self.screen = OnlineScreen(Attendee(self.roster, device, preferences), autosave)

    def run(self, network: Network) -> None:
        try:
            if self.resumed and self.autosave.session.finished and not self.rematch:
                self.device.output.show(self.screen.console.narration.finale())
            else:
                with suppress(EOFError):
                    self.device.run(self.serve(network))
            options = [word for name in self.roster.hosts_seats for word in ("--as", name)]
            options += [] if network.bind == address.LOOPBACK else ["--bind", network.bind]
            options += ["--public", network.public] if network.public else []
            farewell(self.device.output, self.autosave, "host", "--resume", options=options)
        finally:
            self.autosave.close()

    async def serve(self, network: Network) -> None:
        with protected_output(self.device.output):
            await self._serve(network)

    async def _serve(self, network: Network) -> None:
        roster, session = self.roster, self.autosave.session
        key, last_port = address.host_key(), address.last_port(self.autosave.game)
        if path := network.invites_file:
            if any(same_file(path, each) for each in (self.autosave.path, address.key_path()) if each):
                raise FileError(path, "the game itself uses this file, and --invites needs one of its own")
            check_target(path)
        listener = address.listen(network.bind, network.port, last_port or address.USUAL_PORT)
        host, port = listener.getsockname()[:2]

        def publish() -> None:
            if self.autosave.path:
                address.remember_port(self.autosave.game, port)
            invites = [*roster.invites, roster.watch]
            self.screen.invites[:] = address.directions(
                host, port, key.get_fingerprint(), invites, network.public
            )
            if network.invites_file:
                write_invites(network.invites_file, port, roster.invites, roster.watch)

        def publish_again() -> None:
            try:
                publish()
            except FileError as error:
                roster.session.tell_host(f"Warning: the invites file is out of date. {error}.")

        server = Server(roster)
        await server.open(listener, key)
        try:
            opening = self.screen.opening(recap=self.resumed)
            # The codes are saved before anybody has one.
            if self.resumed or session.in_lobby:
                session.advance()
            else:
                session.open()
            publish()
            roster.invites_changed = publish_again
            if last_port not in (None, port):
                self.screen.invites.insert(0, line(("warning", f"The port is now {port}, not {last_port}.")))
            if session.in_lobby:
                Lobby(roster).changed()
            await self._host_games(opening)
            if roster.session.finished:
                await self._see_guests_out()
        finally:
            again = " When it is resumed, the same code will let you in." if self.autosave.path else ""
            await roster.close(f"The host has stopped the game.{again}")
            await server.close()

    async def _host_games(self, opening: list[Line]) -> None:
        """However the host's screen ends, a game with only its last Continue left is finished."""
        screen, notice = self.screen, [] if self.roster.session.finished else list(self.screen.invites)
        try:
            with suppress(EOFError):
                while await screen.play(opening, notice) is Exit.REMATCH:
                    screen.finish()
                    self._start_rematch()
                    opening, notice = screen.opening(recap=False), []
                if self.rematch and self.roster.session.finished:
                    # The evening has been ended on purpose, so `--resume` need not come back to it.
                    address.forget_port(self.autosave.game)
        finally:
            session = self.roster.session
            session.offers_rematch = False
            session.close()
            session.wake()
            screen.attendee.bell.close()
            screen.finish()

    def _start_rematch(self) -> None:
        assert self.rematch
        last = self.autosave
        self.autosave = self.screen.autosave = self.rematch(last)
        last.close()
        old, new = last.session, self.autosave.session
        new.codes, new.talk, new.patience, new.offers_rematch = old.codes, old.talk, old.patience, True
        self.roster.start_game(new)
        new.announce("rematch", series=series_score(list(new.seats), new.earlier_games()))
        new.wake()

    async def _see_guests_out(self) -> None:
        """Guests at the table are still watching the count."""
        await self.roster.until_empty(_SECONDS_TO_LEAVE)
        if self.roster.guests:
            staying = listed(map(self.roster.name_of, self.roster.guests))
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
