"""One screen's place in a session: what it may know, and for whom it may speak."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from lifecli.engine.events import Event, public
from lifecli.engine.questions import Question
from lifecli.engine.state import View
from lifecli.session.awaited import Awaited, Stop, awaited
from lifecli.session.forms import Form, picks_for
from lifecli.session.news import Inbox
from lifecli.session.session import Session


class Meanwhile(NamedTuple):
    """What the other players' turns brought, since a person's own last turn."""

    name: str
    before: View[Any]
    events: list[Event]


class Viewpoint:
    """Gives a screen its view, its news and what it is asked. Only this class tells screens apart."""

    def __init__(self, session: Session, seat: str = "", can_hide: bool = False, hosts: bool = True) -> None:
        """`seat` is whose own screen this is. `can_hide` says that it can show a hand and hide it again.

        `hosts` says that it is on the game's own machine, and so may set the pace.
        """
        self.session = session
        self.seat = seat
        self.can_hide = can_hide
        self.hosts = hosts
        self.inbox = Inbox(seat)
        self._form: Form | None = None

    @property
    def shared(self) -> bool:
        """Whether every person plays at this one keyboard."""
        return not self.session.online

    @property
    def viewer(self) -> str:
        """Whose secrets may stay in view here; empty for nobody's."""
        return self.session.viewer(self.seat)

    @property
    def hides(self) -> bool:
        """Whether secrets go behind the handoff."""
        return self.can_hide and self.shared and not self.viewer

    @property
    def speakers(self) -> list[str]:
        """The people who answer at this screen."""
        return [name for name in self.session.people if self.shared or name == self.seat]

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
        session = self.session
        everyone = awaited(session)
        if not everyone:
            return Awaited(Stop.OVER, self.seat)
        if self.shared:
            return everyone[0]
        if everyone[0].stop is Stop.PLAYING:
            return Awaited(Stop.PLAYING, self.seat)
        aside = None if session.vote else session.match.game.question_for(self.seat)
        own = (each for each in everyone if each.name == self.seat)
        return next(own, Awaited(Stop.WAITING, self.seat, aside))

    def private_question(self, name: str) -> Question | None:
        """A player's open question, if its legal answers depend on a secret."""
        question = self.session.match.game.question_for(name)
        return question if question and question.manner.private and not self.session.vote else None

    @property
    def position(self) -> Hashable:
        """Changes whenever the game moves to another spin or turn, or back."""
        session, state = self.session, self.session.match.state
        return session.rewinds, state.turn, state.spins, session.pace.paused, session.vote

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
        asked = self.awaited
        return self.position, asked.name, asked.question, self.form

    def meanwhile(self) -> Meanwhile | None:
        """At the start of a turn of one of this screen's people, what has happened since their last."""
        match = self.session.match
        name = match.now.player
        begins = match.game.pending is not None and not match.has_spun and not self.session.pace.scripted
        own = [number for number, turn in enumerate(match.past) if number and turn.player == name]
        if not (begins and own and name in self.speakers and (since := match.past[own[-1] + 1 :])):
            return None
        return Meanwhile(name, since[0].before.view(), public(e for turn in since for e in turn.events))
