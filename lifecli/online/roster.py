"""Who is at the table just now, and what their screens share."""

import asyncio
from collections import defaultdict
from typing import TYPE_CHECKING

from lifecli.online.limits import Quota
from lifecli.online.odds import Odds
from lifecli.session.session import Session

if TYPE_CHECKING:
    from lifecli.online.guest import Guest


class Roster:
    def __init__(self, table: Session, invited: list[str], animate: bool) -> None:
        self.table = table
        self.animate = animate
        self.guests: dict[str, Guest] = {}
        self.quotas: defaultdict[str, Quota] = defaultdict(Quota)
        self.odds = Odds()
        self.closed = False
        table.online = True
        table.absent = set(invited)

    def seat(self, guest: "Guest") -> None:
        earlier, self.guests[guest.name] = self.guests.get(guest.name), guest
        if earlier:
            earlier.dismiss("Your seat has been taken over by another login with your code.")
        self.table.absent.discard(guest.name)
        self._tell(guest.name, "has logged in again" if earlier else "has joined")

    def unseat(self, guest: "Guest", how: str) -> None:
        if self.guests.get(guest.name) is guest:
            del self.guests[guest.name]
            self.table.absent.add(guest.name)
            if not (self.closed or self.table.match.state.over):
                self._tell(guest.name, how)

    def _tell(self, name: str, what: str) -> None:
        if self.quotas[name].talk.take():
            self.table.announce(f"{name} {what}.")
        self.table.wake()

    async def close(self, finished: bool, farewell: str) -> None:
        """A finished game ends at each screen by itself."""
        self.closed = True
        guests = list(self.guests.values())
        for guest in [] if finished else guests:
            guest.dismiss(farewell)
        await asyncio.gather(*(guest.task for guest in guests), return_exceptions=True)
