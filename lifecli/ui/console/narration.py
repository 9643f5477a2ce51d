"""The game in words, for one screen: the welcome, the news with its tips, and the finale."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from lifecli.engine.events import Event
from lifecli.engine.questions import Manner
from lifecli.session.prompt import Notice
from lifecli.session.viewpoint import Role
from lifecli.ui.console import queries
from lifecli.ui.console.context import Context
from lifecli.ui.console.notices import notice_line
from lifecli.ui.text import help_pages
from lifecli.ui.text.ledger import meanwhile
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import listed

TABLE_TIPS = {
    "wait": "You can bet on the number that the computer is about to spin.",
    "bet": "A computer spins next, and you can bet on its number first.",
    "handoff": "Everyone who holds cards is asked, whatever they are, so being asked gives nothing away.",
    "always": "Asked too often? `always pass below 20k` passes the small ones unasked.",
    "hold": "A spin does not wait for side bets, unless you first ask it to with Wait for me (`wait`).",
}
_SELF_EVIDENT = ("Goal", "Turns", "Moving", "Roads", "Paydays", "Occupied spaces", "Salary", "Taxes")
"""The topics that the screen or the story already makes plain, and that get no tip."""
_UNWATCHED_SPINS = ("opening", "contest")


class Passage(NamedTuple):
    """The lines that tell one event or notice."""

    lines: list[Line]
    event: Event | None = None
    shows_wheel: bool = False


def worth_watching(event: Event) -> bool:
    """Whether an event is a spin for which a screen should show the wheel."""
    return event.kind == "spin" and event.what not in _UNWATCHED_SPINS


class Narration:
    """Words for one screen. It remembers which tips that screen has had."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._taught = set(_SELF_EVIDENT)
        self._turn, self._tipped = context.session.match.state.turn, -1
        """The turn that is being told, and the one in which the last tip was given."""

    @cached_property
    def _tips(self) -> dict[str, str]:
        return {**help_pages.gists(self.context.edition), **TABLE_TIPS}

    def welcome(self) -> list[Line]:
        context = self.context
        seats = [
            f"{name} ({seat.title})" if seat.level else name for name, seat in context.session.seats.items()
        ]
        return [line(bold(f"The Game of Life, {context.edition.name} edition"), f", with {listed(seats)}.")]

    def commands(self) -> list[Line]:
        """The few commands that are most use here."""
        context = self.context
        if context.role is not Role.KEYBOARD:
            own = "hand, hint, undo" if context.seats else "log, odds"
            return [line(dim(f"At any prompt: help, say, status, board, {own}, quit."))]
        usual = line(dim("At any prompt: help, status, hand, board, hint, undo, quit."))
        return [usual] if context.viewpoint.speakers else []

    def goal(self) -> list[Line]:
        """How the game is won, unless tips are off. It is the first turn's tip."""
        context, self._tipped = self.context, 1
        return [line(self._tips["Goal"])] if context.session.tips else []

    def recap(self, with_status: bool) -> list[Line]:
        """For someone who joins a game in progress: the last turns, and perhaps where everybody stands."""
        context, session = self.context, self.context.session
        self._taught |= {context.narrator.topic(event) for event in session.match.events}
        if len(session.match.past) > len(context.names):
            self._taught |= {"Spaces", *TABLE_TIPS}
        if session.finished:
            return []
        waits = [Notice("still-waiting", {"name": name}) for name in session.pace.waiters]
        notices = map(notice_line, [*session.open_wagers().values(), *waits])
        standing = queries.status(context).lines if with_status else []
        return [[], *standing, *queries.recent_turns(context, 3), *notices]

    def passages(self, news: Iterable[Event | Notice]) -> list[Passage]:
        """One for each event and notice."""
        groups = groupby(news, key=lambda item: isinstance(item, Event))
        return [passage for _, group in groups for passage in self._passages(list(group))]

    def _passages(self, items: list[Event | Notice]) -> Iterator[Passage]:
        narrator, session = self.context.narrator, self.context.session
        watched = not session.match.real_wheel and bool(session.people or not session.finished)
        yield from (Passage([notice_line(item)]) for item in items if isinstance(item, Notice))
        for event, lines in narrator.passages(item for item in items if isinstance(item, Event)):
            self._turn = event.number if event.kind == "turn" else self._turn
            due = lines and event.player in session.people and self._tipped != self._turn
            tip = self._tip([narrator.topic(event)]) if due else []
            yield Passage(lines + tip, event, watched and worth_watching(event))

    def tip(self, topics: Iterable[str]) -> list[Line]:
        """For a prompt. A turn brings at most one tip, apart from those that explain a choice."""
        question = self.context.viewpoint.awaited.question
        choosing = question and question.manner is Manner.CHOICE
        return self._tip(topics) if choosing or self._tipped != self._turn else []

    def _tip(self, topics: Iterable[str]) -> list[Line]:
        """One line, on the first topic that this screen has not had explained."""
        session, tips = self.context.session, self._tips
        topic = next((topic for topic in topics if topic in tips and topic not in self._taught), "")
        if not (topic and session.tips and session.people):
            return []
        self._taught.add(topic)
        self._tipped = self._turn
        return [line(("tip", f"Tip: {tips[topic]}"))]

    def meanwhile(self) -> list[Line]:
        """At the start of a person's turn, one line on what the other turns did to them."""
        viewpoint = self.context.viewpoint
        since, you = viewpoint.meanwhile(), len(viewpoint.speakers) == 1
        return meanwhile(self.context.narrator, since, viewpoint.view(), you) if since else []

    def finale(self) -> list[Line]:
        from lifecli.ui.text.finale import finale

        session = self.context.session
        return finale(self.context.narrator, session.match, session.ending)
