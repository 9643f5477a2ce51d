"""What a session tells its screens, and which of them may know it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from lifecli.engine.events import Event
from lifecli.session.match import Match
from lifecli.session.pace import Pace
from lifecli.session.prompt import Notice
from lifecli.session.seats import Seating

_COUNT = ("count", "worth")
"""The kinds of event with which the final count begins."""


@dataclass(eq=False)
class Inbox:
    """The events and notices that one screen has yet to show. It only gets what that screen may know."""

    reader: Callable[[], str]
    """Whose secrets it may get; empty for nobody's."""
    news: list[Event | Notice] = field(default_factory=list)
    wake: Callable[[], None] = lambda: None
    """Called whenever the game has changed."""
    keeps_time: bool = False
    """Whether the screen can wait between the turns of computers."""
    watching: bool = False
    """Whether the screen is a watcher's, for which the game never waits."""


class Announcer:
    """The base of `Session`. It puts the match's events, and notices, in each screen's inbox."""

    def __init__(self, match: Match, seats: Seating, pace: Pace) -> None:
        self.match = match
        self.seats = seats
        self.pace = pace
        self.inboxes: list[Inbox] = []
        self.host_only: list[Notice] = []
        self.changes = 0
        """Counts every change, so that a screen knows when its prompt is out of date."""

    @property
    def finished(self) -> bool:
        """Whether the game is over for good. Until then undo is open, so nothing may tell the result."""
        return self.match.state.over and not self.pace.paused

    def announce(self, id: str, /, **fields: object) -> None:
        """Give every screen a notice."""
        self.post(Notice(id, fields))

    def post(self, notice: Notice, reader: str = "") -> None:
        """`reader` is who alone may know it."""
        self._send_events()
        for inbox in self.inboxes:
            if reader in ("", inbox.reader()):
                inbox.news.append(notice)

    def tell_host(self, text: str) -> None:
        """Say something about this machine, which is none of a guest's business."""
        self.host_only.append(Notice("host-warning", {"text": text}))

    def wake(self) -> None:
        self.changes += 1
        for inbox in list(self.inboxes):
            inbox.wake()

    def _send_events(self) -> None:
        fresh = self.match.fresh
        counted = (index for index, event in enumerate(fresh) if event.kind in _COUNT)
        end = len(fresh) if self.finished else next(counted, len(fresh))
        for inbox in self.inboxes:
            readers = (None, *(self.seats if self.seats.open_hands else [inbox.reader() or None]))
            inbox.news += [event for event in fresh[:end] if event.reader in readers]
        del fresh[:end]
