"""Lets the others agree that a computer plays for somebody who keeps them waiting.

It goes only by who is awaited and by their key presses, so no hand affects what is timed.
"""

import asyncio
from collections.abc import Hashable, Sequence

from lifecli.ai import DEFAULT_LEVEL
from lifecli.session.announcer import Inbox
from lifecli.session.awaited import awaited
from lifecli.session.prompt import Stop
from lifecli.session.session import Session
from lifecli.session.viewpoint import Viewpoint

_UNTIMED = (Stop.PLAYING, Stop.LAST_TURNS)
"""Anybody can end these."""


class Patience:
    """Times each person who is awaited, and holds the vote on those whose time is up."""

    def __init__(self, session: Session) -> None:
        self.viewpoints: list[Viewpoint] = []
        """Those of all the screens."""
        self._inbox = Inbox(lambda: "", wake=self._game_changed)
        self._waits: dict[str, tuple[Hashable, asyncio.TimerHandle]] = {}
        """For each person who is awaited, what for, and the timer."""
        self._agreed: set[Viewpoint] = set()
        self._closing: asyncio.Handle | None = None
        self.overdue: list[str] = []
        self.minded: set[str] = set()
        """Those for whom a computer plays until they press a key."""
        self.follow(session)

    def follow(self, session: Session) -> None:
        self.stop()
        self.minded.clear()
        self._session = session
        self._stopped = False
        if self._inbox not in session.inboxes:
            session.inboxes.append(self._inbox)

    def stop(self) -> None:
        self._stopped = True
        for name in list(self._waits):
            self._forget(name)

    # The wait

    def _game_changed(self) -> None:
        session, state = self._session, self._session.match.state
        self._inbox.news.clear()
        self.minded = {name for name in self.minded if session.seats[name].away}
        timed = session.patience and not (self._stopped or session.in_lobby)
        wanted = {
            each.name: (session.patience, session.rewinds, state.turn, state.spins, each)
            for each in (awaited(session) if timed else [])
            if each.stop not in _UNTIMED and each.name in session.people
        }
        for name in [name for name, (what, _) in self._waits.items() if wanted.get(name) != what]:
            self._forget(name)
        for name in [name for name in wanted if name not in self._waits]:
            self._time(name, wanted[name])
        if self._agreed and self._agreed.issuperset(self._voters()):
            self._close_vote_in(0)

    def _time(self, name: str, what: Hashable) -> None:
        timer = asyncio.get_running_loop().call_later(self._session.patience, self._time_is_up, name)
        self._waits[name] = what, timer

    def _forget(self, name: str) -> None:
        self._waits.pop(name)[1].cancel()
        if name in self.overdue:
            self.overdue.remove(name)
        if not self.overdue:
            self._end_vote()

    def _wait_again(self, name: str) -> None:
        what = self._waits[name][0]
        self._forget(name)
        self._time(name, what)

    def _time_is_up(self, name: str) -> None:
        session = self._session
        if awaited(session)[0].stop is not Stop.CONTINUE:
            self._end_vote()
            self.overdue.append(name)
            session.wake()
        elif self._voters():
            # Continue decides nothing, so it needs no vote.
            session.play_on()
        else:
            self._wait_again(name)

    def key_pressed(self, names: Sequence[str]) -> bool:
        """These people are there. Returns whether that took a seat back from a computer."""
        session = self._session
        late = any(name in self.overdue for name in names)
        for name in [name for name in names if name in self._waits]:
            self._wait_again(name)
        returning = [name for name in names if name in self.minded]
        self.minded.difference_update(names)
        if returning and not session.finished:
            for name in returning:
                session.seats[name].away = ""
                session.announce("back", name=name)
            session.advance()
            return True
        if late:
            session.wake()
        return False

    # The vote

    def _voters(self) -> list[Viewpoint]:
        """The screens of players who are kept waiting."""
        return [each for each in self.viewpoints if each.speakers and each.awaited.stop is Stop.WAITING]

    def asks(self, voter: Viewpoint) -> bool:
        return bool(self.overdue) and voter not in self._agreed and voter in self._voters()

    def vote(self, voter: Viewpoint, yes: bool) -> None:
        """One no starts the wait again. A voter who stays silent for a whole wait is taken to agree."""
        self._session.announce("minding-agreed" if yes else "minding-refused", name=voter.speakers[0])
        if yes:
            if not self._agreed:
                self._close_vote_in(self._session.patience)
            self._agreed.add(voter)
        else:
            for name in list(self.overdue):
                self._wait_again(name)
        self._session.wake()

    def _close_vote_in(self, seconds: float) -> None:
        if self._closing:
            self._closing.cancel()
        self._closing = asyncio.get_running_loop().call_later(seconds, self._hand_over)

    def _end_vote(self) -> None:
        self._agreed.clear()
        if self._closing:
            self._closing.cancel()

    def _hand_over(self) -> None:
        session, names = self._session, list(self.overdue)
        still_there = bool(self._agreed.intersection(self.viewpoints))
        self._end_vote()
        for name in names if still_there else []:
            self.minded.add(name)
            session.hand_over(name, DEFAULT_LEVEL)
            session.announce("minded", name=name)
        session.advance()
