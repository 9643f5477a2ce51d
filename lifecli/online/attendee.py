"""Whoever is at one terminal: the host, a guest, a household or a watcher."""

from lifecli.online.bell import Bell
from lifecli.online.roster import WATCHER_PLACES, Roster
from lifecli.session.viewpoint import Role
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.device import Device


class Attendee:
    """What stays the same for one terminal from game to game. The host has no `users`, and no quota."""

    def __init__(
        self, roster: Roster, device: Device, preferences: Preferences, users: tuple[str, ...] = ()
    ) -> None:
        self.roster, self.device, self.preferences, self.users = roster, device, preferences, users
        self.role = Role.HOST if not users else Role.WATCHER if users[0] in WATCHER_PLACES else Role.GUEST
        self.quota = roster.quotas[users[0]] if users else None
        self.bell = Bell(device, preferences)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.roster.seats_of(self.users) if self.users else self.roster.hosts_seats

    @property
    def speaker(self) -> str:
        """Who talks here; empty for a host with no seat."""
        return next(iter((*self.seats, *self.users)), "")
