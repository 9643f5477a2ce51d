"""Which guests are connected, and what their sessions share."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from lifecli.online.limits import Quota
from lifecli.online.odds import OddsWorker
from lifecli.session.session import Session
from lifecli.ui.console.preferences import Preferences


class Connected(Protocol):
    """What the roster needs of a guest's session."""

    name: str
    task: "asyncio.Task[None]"

    def dismiss(self, farewell: str) -> None: ...


class Roster:
    """The session that holds each seat, with the seats' rate limits. It announces who comes and goes."""

    def __init__(self, session: Session, invited: list[str], usual: Preferences) -> None:
        """Each guest's preferences begin as `usual`, and outlast a login."""
        self.session = session
        self.preferences = {name: replace(usual) for name in invited}
        self.guests: dict[str, Connected] = {}
        self.quotas: defaultdict[str, Quota] = defaultdict(Quota)
        self.odds = OddsWorker()
        self.closed = False
        session.online = True
        session.absent = set(invited)

    def seat(self, guest: Connected) -> None:
        earlier, self.guests[guest.name] = self.guests.get(guest.name), guest
        if earlier:
            earlier.dismiss("Your seat has been taken over by another login with your code.")
        self.session.absent.discard(guest.name)
        self._announce(guest.name, "logged-in-again" if earlier else "joined")

    def unseat(self, guest: Connected, notice: str) -> None:
        if self.guests.get(guest.name) is guest:
            del self.guests[guest.name]
            self.session.absent.add(guest.name)
            if not (self.closed or self.session.finished):
                self._announce(guest.name, notice)

    def _announce(self, name: str, notice: str) -> None:
        if self.quotas[name].talk.take():
            self.session.announce(notice, name=name)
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
        guests = list(self.guests.values())
        for guest in guests:
            guest.dismiss(farewell)
        await asyncio.gather(*(guest.task for guest in guests), return_exceptions=True)
