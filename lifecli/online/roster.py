"""Who is invited and who is connected, and what their screens share."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.invites import invite, watch_invite
from lifecli.online.patience import Patience
from lifecli.online.worker import Worker
from lifecli.session.session import Session
from lifecli.ui.console.preferences import Preferences

WATCHER_PLACES = [f"Watcher {number}" for number in range(1, limits.WATCHERS + 1)]
"""Each stands for a watcher's user name, and is the name under which that watcher talks."""


class Connected(Protocol):
    """What the roster needs of a guest's session."""

    users: tuple[str, ...]
    task: "asyncio.Task[None]"

    def dismiss(self, farewell: str) -> None: ...


class Roster:
    """The guests of one evening. It knows them by user name, which outlasts the lobby and each game."""

    def __init__(self, session: Session, hosts_seats: tuple[str, ...], usual: Preferences) -> None:
        """Each guest's screen begins with the `usual` animation and scrolling."""
        self.session = session
        self.hosts_seats = hosts_seats
        self.guests: dict[str, Connected] = {}
        self.renewals: list[Callable[[], None]] = []
        """For each screen, what takes it to a new game."""
        self.preferences: defaultdict[str, Preferences]
        self.preferences = defaultdict(lambda: Preferences(usual.animation, usual.scroll))
        self.quotas: defaultdict[str, limits.Quota] = defaultdict(limits.Quota)
        self.worker = Worker()
        self.closed = False
        self.invites_changed: Callable[[], None] = lambda: None
        self.starting: asyncio.Handle | None = None
        """The timer that ends the lobby."""
        self.patience = Patience(session)
        self.update()

    def update(self) -> None:
        """Take up the seats as they now are."""
        self.session.online = True
        self.invites, self.watch = invite(self.session, self.hosts_seats), watch_invite(self.session)
        self._note_absent()
        self.invites_changed()

    def _note_absent(self) -> None:
        self.session.absent = {each.name for each in self.invites if each.user not in self.guests}

    def seats_of(self, users: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each.name for each in self.invites if each.user in users)

    def name_of(self, user: str) -> str:
        return next(iter(self.seats_of((user,))), user)

    def start_game(self, session: Session) -> None:
        """Move every screen to a new game, from the lobby or from the last one's standings."""
        self.session, self.worker = session, Worker()
        self.patience.follow(session)
        self.update()
        for user, guest in self.guests.items():
            if user not in WATCHER_PLACES and not self.seats_of(guest.users):
                guest.dismiss("The game has begun without your seat.")
        for renew in self.renewals:
            renew()
        session.open()

    # Coming and going

    def admit(self, users: tuple[str, ...]) -> tuple[str, ...]:
        """The users for whom a new session may play; for a watcher, a free place. Raises Refused."""
        if users and not self.seats_of(users):
            raise Refused("the game has begun without your seat")
        free = [place for place in WATCHER_PLACES if place not in self.guests]
        if not (users or free):
            raise Refused(f"{limits.WATCHERS} people are watching already, and there is no room for more")
        return users or (free[0],)

    def seat(self, guest: Connected) -> None:
        earlier = {user: self.guests[user] for user in guest.users if user in self.guests}
        self.guests |= dict.fromkeys(guest.users, guest)
        for other in earlier.values():
            other.dismiss("Your seat has been taken over by another login with your code.")
        self._note_absent()
        for user in guest.users:
            self._announce(user, "logged-in-again" if user in earlier else "joined")

    def unseat(self, guest: Connected, notice: str) -> None:
        for user in [user for user in guest.users if self.guests.get(user) is guest]:
            del self.guests[user]
            self._note_absent()
            if user in WATCHER_PLACES:
                self.preferences.pop(user, None)
            if not self.closed and (self.session.offers_rematch or not self.session.finished):
                self._announce(user, notice)

    def _announce(self, user: str, notice: str) -> None:
        if self.quotas[user].talk.take():
            self.session.announce(notice, name=self.name_of(user))
        self.session.wake()

    async def until_empty(self, seconds: float) -> None:
        """Wait for the guests to leave by themselves, but no longer than this."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while tasks := [guest.task for guest in self.guests.values() if not guest.task.done()]:
                    await asyncio.wait(tasks)

    async def close(self, farewell: str) -> None:
        """End every session, and wait for them."""
        self.closed = True
        self.patience.stop()
        if self.starting:
            self.starting.cancel()
        guests = list(self.guests.values())
        for guest in guests:
            guest.dismiss(farewell)
        await asyncio.gather(*(guest.task for guest in guests), return_exceptions=True)
