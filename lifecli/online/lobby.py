"""The lobby: guests name the open seats and pick their colours, and then the game begins.

A lobby is a game that has not been opened, so it is saved and resumed like any other.
"""

import asyncio
from dataclasses import replace

from lifecli.ai import DEFAULT_LEVEL
from lifecli.errors import Malformed, Refused
from lifecli.language.names import read_name
from lifecli.online import limits
from lifecli.online.roster import WATCHER_PLACES, Roster
from lifecli.session.seats import COLORS, Seat, computer_name
from lifecli.words import fold, pick, quoted

DROP, COMPUTERS = "drop", "computers"
_RESERVED = ("cpu", "computer", "the host", *map(fold, WATCHER_PLACES))
"""A player with one of these names could pass for somebody else."""


class Lobby:
    """What can be done to the seats before the game. Each method raises, with nothing changed, or saves."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster

    @property
    def seats(self) -> list[Seat]:
        return list(self._roster.session.seats.values())

    @property
    def unnamed(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.open and not seat.user]

    def name(self, seat: Seat, text: str) -> None:
        roster, session = self._roster, self._roster.session
        name = read_name(text, [other.name for other in self.seats if other is not seat])
        if fold(name) in _RESERVED:
            raise Malformed(f"{quoted(name)} cannot be a player's name: the game uses it for somebody else")
        user = next(each.user for each in roster.invites if each.name == seat.name)
        session.reseat([replace(seat, name=name, user=user) if each is seat else each for each in self.seats])
        session.codes[name] = session.codes.pop(seat.name)
        roster.update()
        session.announce("named", seat=seat.name, name=name)
        self.changed()

    def holders(self) -> dict[str, str]:
        """Who has each colour that is taken. An open seat has none until it picks one."""
        places = self._roster.session.seats.colors
        return {COLORS[places[seat.name]]: seat.name for seat in self.seats if seat.color or not seat.open}

    def color(self, seat: Seat, text: str) -> None:
        color = pick("colour", text, COLORS)
        if (holder := self.holders().get(color, seat.name)) != seat.name:
            raise Refused(f"{holder} has {color}; pick another")
        seat.color = color
        self._roster.session.announce("colored", name=seat.name, color=color)
        self.changed()

    def changed(self) -> None:
        """Save, tell the screens, and begin if every seat is named."""
        session = self._roster.session
        session.advance()
        if not self.unnamed:
            picking = any(s.open and not s.color and s.name not in session.absent for s in self.seats)
            if not (picking and self._roster.starting):
                self._begin_in(limits.COLOR_SECONDS if picking else 0, DROP)

    def ways_to_start(self) -> list[str]:
        """What can be done with the seats that are left."""
        kept = [seat for seat in self.seats if seat not in self.unnamed]
        if all(seat.level for seat in kept):
            raise Refused("nobody has come yet")
        return [DROP, COMPUTERS] if len(kept) in self._roster.session.match.edition.seats else [COMPUTERS]

    def start(self, way: str) -> None:
        way = pick("way to start", way, (DROP, COMPUTERS))
        if way not in self.ways_to_start():
            raise Refused('that would leave too few players; "start computers" fills the seats')
        self._begin_in(0, way)

    def _begin_in(self, seconds: float, way: str) -> None:
        """Never at once, since that would replace the screen whose line is being handled."""
        if self._roster.starting:
            self._roster.starting.cancel()
        self._roster.starting = asyncio.get_running_loop().call_later(seconds, self._begin, way)

    def _begin(self, way: str) -> None:
        session, left = self._roster.session, self.unnamed
        seats = [replace(seat, open=False) for seat in self.seats if seat not in left]
        for seat in left:
            del session.codes[seat.name]
            if way == COMPUTERS:
                seats.append(Seat(computer_name(seats), DEFAULT_LEVEL))
        session.reseat(seats)
        self._roster.start_game(session)
