"""One screen's place in a session: what it may know, and for whom it may speak."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

from lifecli.engine.events import Event, public
from lifecli.engine.questions import Manner, Question
from lifecli.engine.state import View
from lifecli.session.announcer import Inbox
from lifecli.session.awaited import Awaited, awaited
from lifecli.session.forms import Form, picks_for
from lifecli.session.prompt import Menu, Stop
from lifecli.session.session import Session


class Role(Enum):
    """What a screen is to the game."""

    KEYBOARD = auto()
    """The game's own machine, where everybody plays."""
    HOST = auto()
    """The game's own machine, while others play online. It may hold some seats, or none."""
    GUEST = auto()
    """Another machine, which holds some seats."""
    WATCHER = auto()
    """Another machine, which holds none."""


class Meanwhile(NamedTuple):
    """What the other players' turns brought, since a person's own last turn."""

    name: str
    before: View[Any]
    events: list[Event]


class Viewpoint:
    """Gives a screen its view and what it is asked. Only this class tells screens apart."""

    def __init__(self, session: Session, role: Role, seats: tuple[str, ...], can_hide: bool) -> None:
        """`seats` are those of a host or a guest. `can_hide` says that a hand can be hidden again."""
        self.session = session
        self.role = role
        self.seats = seats
        self.can_hide = can_hide
        self.inbox = Inbox(lambda: self.owner, watching=role is Role.WATCHER)
        self.looking = ""
        """The player who is looking at a hand in private, while the others look away."""
        self.menu: Menu | None = None
        self._form: Form | None = None
        self._shown_openly = ("", 0)

    @property
    def hosts(self) -> bool:
        """Whether it is on the game's own machine, and so may set the pace and save."""
        return self.role in (Role.KEYBOARD, Role.HOST)

    @property
    def offers_rematch(self) -> bool:
        return self.hosts and self.session.offers_rematch and self.session.finished

    @property
    def owner(self) -> str:
        """The one person who sees this screen, and whose secrets may stay in view; empty if there is none."""
        if self.role is Role.KEYBOARD:
            return self.session.pacing.only_person
        return self.seats[0] if len(self.seats) == 1 else ""

    @property
    def viewer(self) -> str:
        """Whose secrets may be shown just now; empty for nobody's."""
        if (own := self.looking or self.owner) or not self.session.seats.open_hands:
            return own
        # With open hands the screen is that of whoever is asked, but the tiles are still a secret.
        asked = self.awaited
        return "" if asked.question and asked.question.manner is Manner.SECRET else asked.name

    @property
    def hides(self) -> bool:
        """Whether a secret must go behind the handoff."""
        return self.can_hide and not self.viewer

    @property
    def speakers(self) -> list[str]:
        """The people who answer at this screen."""
        return [name for name in self.session.people if self.speaks_for(name)]

    def speaks_for(self, name: str) -> bool:
        if self.looking:
            return name == self.looking
        return self.role is Role.KEYBOARD or name in self.seats

    def view(self, name: str = "") -> View[Any]:
        """A copy of what an onlooker may know, with the hand of `name` or else of the viewer."""
        view = self.session.match.state.view(name or self.viewer)
        view.players = [replace(player) for player in view.players]
        if not self.session.finished:
            view.over, view.winners = False, ()
        return view

    @property
    def awaited(self) -> Awaited:
        """What the game wants of this screen, any form aside."""
        if self.looking:
            question = self.private_question(self.looking)
            return Awaited(Stop.QUESTION if question else Stop.LOOKING, self.looking, question)
        session, seat = self.session, next(iter(self.seats), "")
        everyone = awaited(session)
        if not everyone:
            return Awaited(Stop.OVER, seat)
        if self.role is Role.KEYBOARD:
            return everyone[0]
        if everyone[0].stop is Stop.PLAYING:
            return Awaited(Stop.PLAYING, seat)
        asides = (session.match.game.question_for(name) for name in self.seats if not session.vote)
        aside = next(filter(None, asides), None)
        own = (each for each in everyone if each.name in self.seats)
        return next(own, Awaited(Stop.WAITING, aside.player.name if aside else seat, aside))

    def private_question(self, name: str) -> Question | None:
        """A player's open question, if its legal answers depend on a secret."""
        question = self.session.match.game.question_for(name)
        return question if question and question.manner.private and not self.session.vote else None

    def show_openly(self, name: str) -> None:
        """Note that a hand has been shown on a shared screen that cannot hide it."""
        self._shown_openly = name, self.session.changes

    @property
    def shown_openly(self) -> str:
        """Whose hand that was, unless the game has changed since."""
        name, changes = self._shown_openly
        return name if changes == self.session.changes else ""

    @property
    def position(self) -> Hashable:
        """Changes whenever the game moves to another spin or turn, or back, or is fixed."""
        session, state = self.session, self.session.match.state
        return session.rewinds, session.fixes, state.turn, state.spins, session.pace.paused, session.vote

    @property
    def form(self) -> Form | None:
        """The form that is open on this screen, unless the game has moved on from it."""
        form, session = self._form, self.session
        if form and form.opened == self.position:
            return form if all(picks_for(session.question_for(n), form.verb) for n in form.names) else None
        return None

    @form.setter
    def form(self, form: Form | None) -> None:
        self._form = form

    @property
    def moment(self) -> Hashable:
        """Changes whenever an answer typed at this screen would come to mean something else."""
        if self.menu:
            return self.menu.text
        asked = self.awaited
        return self.position, asked.name, asked.question, self.form

    def meanwhile(self) -> Meanwhile | None:
        """At the start of a turn of one of this screen's people, what has happened since their last."""
        match = self.session.match
        name = match.now.player
        begins = match.game.pending is not None and not match.has_spun and self.session.pace.settings.sums_up
        own = [number for number, turn in enumerate(match.past) if number and turn.player == name]
        if not (begins and own and name in self.speakers and (since := match.past[own[-1] + 1 :])):
            return None
        return Meanwhile(name, since[0].before.view(), public(e for turn in since for e in turn.events))
