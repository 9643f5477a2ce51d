"""The SSH server: logins and connection limits. Whatever is not granted here, asyncssh refuses."""

import asyncio
import socket
from collections import Counter
from collections.abc import Awaitable, Hashable

import asyncssh

from lifecli.online import limits
from lifecli.online.guest import GuestSession
from lifecli.online.invites import WATCHERS, users_for
from lifecli.online.roster import Roster

_CLOSING_SECONDS = 1


class Server:
    """Accepts SSH connections, and limits how many there are before the login and for each seat."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.connections: dict[Connection, Hashable] = {}
        """Each connection and the queue that it is counted in, oldest first."""

    async def open(self, listener: socket.socket, key: asyncssh.SSHKey) -> None:
        self._server = await asyncssh.listen(
            sock=listener,
            server_factory=lambda: Connection(self),
            server_host_keys=[key],
            config=None,
            gss_host=None,
            public_key_auth=False,
            kbdint_auth=False,
            host_based_auth=False,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding="utf-8",
            errors="replace",
            # The slow key exchanges, and compression, would let a few bytes cost the host a lot.
            # dropbear guesses that curve25519 is first, and before 2.25 asyncssh mishandles a wrong guess.
            # Each pattern must match something, so the second stands for ML-KEM, which not every install has.
            kex_algs="curve25519-sha256,*25519-sha256*,curve*,ecdh*",
            compression_algs=None,
            login_timeout=limits.LOGIN_SECONDS,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
        )

    def queue(self, connection: "Connection", queue: Hashable, room_for: int) -> None:
        """A full queue loses an old connection, never the new one, so that nobody can be locked out."""
        self.connections.pop(connection, None)
        others = [other for other, where in self.connections.items() if where == queue]
        self.connections[connection] = queue
        if len(others) >= room_for:
            per_address = Counter(other.address for other in others)
            oldest = max(others, key=lambda other: (not other.playing, per_address[other.address]))
            del self.connections[oldest]
            oldest.connection.abort()

    async def close(self) -> None:
        """Guests get a moment to read their last screen and hang up, so that their ssh exits cleanly."""
        self._server.close()
        leaving = [asyncio.ensure_future(c.connection.wait_closed()) for c in self.connections if c.guests]
        if leaving:
            await asyncio.wait(leaving, timeout=_CLOSING_SECONDS)
        for connection in list(self.connections):
            connection.connection.close()
        await asyncio.gather(*leaving)


class Connection(asyncssh.SSHServer):
    """One SSH connection: it checks the seat code, and then opens sessions for what that admits to."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.guests: list[GuestSession] = []
        self._users: tuple[str, ...] = ()
        """Those whose seats it has opened. A watcher has none."""
        self._guesses = 0

    @property
    def playing(self) -> bool:
        return any(guest in self.guests for guest in self.server.roster.guests.values())

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection = conn
        self.address = conn.get_extra_info("peername", ("",))[0]
        self.server.queue(self, "arriving", limits.PENDING_LOGINS)

    def connection_lost(self, exc: Exception | None) -> None:
        self.server.connections.pop(self, None)

    def begin_auth(self, username: str) -> bool:
        # Someone who is typing a code is safe from a flood that does not even know a user name.
        known = [WATCHERS, *(each.user for each in self.server.roster.invites)]
        if self in self.server.connections and username.casefold() in known:
            self.server.queue(self, "asked for a code", limits.PENDING_LOGINS)
        return True

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool | Awaitable[bool]:
        # Counted before the pause, which a client can cut short by guessing again.
        self._guesses += 1
        if self._guesses > limits.GUESSES:
            return self._reject()
        roster = self.server.roster
        self._users = users_for(roster.invites, username, password)
        watches = users_for([roster.watch], username, password)
        return bool(self._users or watches) or self._reject()

    async def _reject(self) -> bool:
        if self._guesses <= limits.GUESSES:
            await asyncio.sleep(limits.GUESS_PAUSE)
        if self._guesses >= limits.GUESSES:
            raise asyncssh.PermissionDenied("That is not the code for this seat.")
        return False

    def auth_completed(self) -> None:
        if self._users:
            self.server.queue(self, ("seat", self._users[0]), limits.SEAT_CONNECTIONS)
        else:
            self.server.queue(self, "watching", limits.WATCHERS + limits.SEAT_CONNECTIONS)

    def session_requested(self) -> GuestSession | bool:
        self.guests = [guest for guest in self.guests if not guest.gone]
        if len(self.guests) >= limits.SESSIONS:
            return False
        self.guests.append(GuestSession(self.server.roster, self._users))
        return self.guests[-1]
