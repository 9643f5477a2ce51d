"""The table: takes people's answers, plays the computers, and stops whenever a person is needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from lifecli import ai
from lifecli.engine.chance import Luck
from lifecli.engine.events import Event
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin
from lifecli.engine.share import CardQuestion
from lifecli.errors import Refused
from lifecli.language.commands import VERBS
from lifecli.session.match import SPIN_ACT, Match
from lifecli.session.seats import Seat


class Notice(NamedTuple):
    """Something that the table says, and the rules do not."""

    text: str
    style: str = "notice"


@dataclass(eq=False)
class Inbox:
    """What one screen has yet to show. It is only ever given what `viewer` may know."""

    viewer: str = ""
    news: list[Event | Notice] = field(default_factory=list)
    wake: Callable[[], None] = lambda: None


@dataclass
class Pace:
    """How the table stops between the rules' own questions. It is saved with the game."""

    fast: bool = False
    paused: bool = False
    """At the Continue prompt."""
    waiters: list[str] = field(default_factory=list)
    """Those who typed `wait`."""
    early: dict[str, Answer] = field(default_factory=dict)
    """Bets placed at the Continue prompt, on the coming turn of a computer."""
    held: bool = False
    """Undo has come back to a spin, which must not go off by itself."""

    def set_fast(self, fast: bool) -> None:
        self.fast = fast
        self.paused = self.paused and not fast


@dataclass(eq=False)
class Vote:
    asker: str
    act: str
    """What would be taken back."""
    undecided: list[str]


class Session:
    def __init__(self, match: Match, seats: list[Seat], pace: Pace | None = None, tips: bool = True) -> None:
        self.match = match
        self.seats = {seat.name: seat for seat in seats}
        self.pace = pace or Pace()
        self.tips = tips
        self.online = False
        self.codes: dict[str, str] = {}
        """Each person's seat code, once the game has been hosted."""
        self.absent: set[str] = set()
        """Online, the people who are not connected."""
        self.vote: Vote | None = None
        self.rewinds = 0
        self.inboxes: list[Inbox] = []
        self.for_keyboard: list[Notice] = []
        self.save: Callable[[], None] = lambda: None
        self._thinking = Luck(match.seed, ai.THINKING)

    @property
    def people(self) -> list[str]:
        """The people who are playing their own seats."""
        return [name for name, seat in self.seats.items() if not seat.computer]

    def host_of(self, name: str) -> str:
        """Who presses Enter for a player: that person, or else the first. Empty at a table of computers."""
        away = [other for other, seat in self.seats.items() if seat.away]
        return name if name in self.people else next(iter(self.people + away), "")

    def question_for(self, name: str) -> Question | None:
        """What a player may answer now; at the Continue prompt, that is an early bet."""
        return self.early_question(name) if self.pace.paused else self.match.game.question_for(name)

    def announce(self, text: str, style: str = "notice") -> None:
        self._pass_on()
        for inbox in self.inboxes:
            inbox.news.append(Notice(text, style))

    def tell_keyboard(self, text: str) -> None:
        """Say something about this machine, which is none of a guest's business."""
        self.for_keyboard.append(Notice(text, "warning"))

    def wake(self) -> None:
        for inbox in list(self.inboxes):
            inbox.wake()

    def _pass_on(self) -> None:
        for inbox in self.inboxes:
            inbox.news += [
                event
                for event in self.match.fresh
                if event.reader is None or (inbox.viewer and event.reader == inbox.viewer)
            ]
        self.match.fresh.clear()

    # What people do. Each raises Refused, with nothing changed, or moves the game on.

    def open(self) -> None:
        """Start a game that has not been at a table before."""
        match = self.match
        if match.game.pending is None and not self.pace.fast and self.people:
            self.pace.paused = any(self.early_question(name) for name in self.people)
        self.advance()

    def answer(self, name: str, answer: Answer) -> None:
        if self.vote:
            raise Refused("the table is deciding on an undo; answer yes or no")
        question = self.question_for(name)
        answered = [asked.player.name for asked in self.match.state.window if asked.given]
        if question is None and name in [*answered, *self.pace.early] and name != self.match.now.player:
            raise Refused(f"{name} has already answered; `undo` takes an answer back")
        if question is None and answer == PASS:
            raise Refused(f"{name} is not being asked anything")
        if question is None or (
            question.manner is Manner.ASIDE and answer != PASS and not question.fits(answer)
        ):
            if answer.verb not in self.match.edition.verbs:
                raise Refused(f'the {self.match.edition.name} edition has no "{answer.verb}"')
            raise Refused(f'{name} cannot do that now: "{answer.verb}" works only {VERBS[answer.verb].when}')
        if self.pace.paused:
            self.match.check(question, answer)
            self.pace.early[name] = answer
        else:
            with self._stepping():
                self.match.answer(question, answer, by=name)
        if question.wagers(answer) and (note := self.open_wagers().get(name)):
            self.announce(note)
        self.advance()

    def open_wagers(self) -> dict[str, str]:
        """A note of each person's wager on the coming spin. No event tells of one until its window closes."""
        wagers = {name: str(answer) for name, answer in self.pace.early.items() if answer != PASS}
        for asked in self.match.state.window:
            if asked.given and asked.wagers(asked.given) and asked.player.name in self.people:
                # In a round, the numbers could give away a card that has yet to be played.
                wagers[asked.player.name] = "a wager" if asked.manner is Manner.ROUND else str(asked.given)
        return {name: f"Noted for {name}: {wager}." for name, wager in wagers.items()}

    def close_window(self, by: str) -> None:
        """Pass for everyone who has not answered, and spin if that is what comes next."""
        spinning = all(question.manner is Manner.ASIDE for question in self.match.game.questions)
        act = SPIN_ACT if spinning else "the close of the wagers"
        with self._stepping():
            for question in self.match.game.questions:
                self.match.answer(question, PASS, by, act)
                by = act = ""
            if spinning and isinstance(self.match.game.pending, Spin):
                self.match.spin(by)
        self.advance()

    def carry_on(self) -> None:
        self.pace.paused = False
        self.advance()

    # Asides: side bets and repaying

    def early_question(self, name: str) -> Question | None:
        """Between turns: the aside that a person will be offered before a computer's movement spin."""
        match = self.match
        if match.state.over or not self.seats[match.now.player].computer or name in self.pace.early:
            return None
        game = match.imagined()
        game.begin_turn()
        while isinstance(question := game.pending, Question):
            if question.player.name == name and name in self.people:
                return question
            game.answer(question, question.options()[0] if question.required else PASS)
        return None

    def waiters_with_asides(self) -> list[Question]:
        mover = self.match.now.player
        return [q for q in self.match.game.questions if q.player.name in set(self.pace.waiters) - {mover}]

    def _computer_must_wait(self) -> bool:
        if self.pace.held:
            return True
        if self.online:
            return bool(self.waiters_with_asides())
        # Bets on the turn's first spin have had their moment, at the Continue prompt.
        return bool(self.pace.waiters) and (self.pace.fast or self.match.has_spun)

    # What happens by itself

    def advance(self) -> None:
        """Play on until a person is needed. The game is saved before any screen hears of it."""
        while not (self.pace.paused or self.vote or self.match.state.over):
            turns = len(self.match.past)
            with self._stepping():
                if not self._take_step():
                    break
            if len(self.match.past) > turns and not self.pace.paused:
                self.save()
        self._pass_on()
        self.save()
        self.wake()

    def _take_step(self) -> bool:
        """Returns False if the next step is a person's."""
        match = self.match
        pending = match.game.pending
        if pending is None:
            match.begin_turn()
        elif isinstance(pending, Spin):
            if pending.by_hand and not self.seats[pending.player.name].computer:
                return False
            match.spin()
        elif not any(self._answer_unasked(question) for question in match.game.questions):
            computer_spins = pending.manner is Manner.ASIDE and self.seats[match.now.player].computer
            if not computer_spins or self._computer_must_wait():
                return False
            match.answer(pending, PASS)
        return True

    def _answer_unasked(self, question: Question) -> bool:
        """Answer for a computer, an early bet or a standing order. Returns whether there was one."""
        seat = self.seats[question.player.name]
        if seat.computer:
            self.match.answer(question, self._computer_answer(question, seat.computer))
        elif seat.name in self.pace.early:
            self._place_early(question)
        elif isinstance(question, CardQuestion) and question.stake < seat.passes_below:
            self.match.answer(question, PASS)
        else:
            return False
        return True

    def _computer_answer(self, question: Question, level: str) -> Answer:
        match = self.match
        answer = ai.decide(match.edition, level, question, match.state, self._thinking[match.state.answers])
        if not match.too_late(question, answer):
            return answer
        return next(a for a in question.legal() if not question.wagers(a)) if question.required else PASS

    def _place_early(self, question: Question) -> None:
        name = question.player.name
        answer = self.pace.early.pop(name)
        try:
            self.match.answer(question, answer, by=name)
        except Refused as refusal:
            self.announce(f'{name}\'s "{answer}" no longer stands: {refusal}.')

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        """Keeps the pace in step with the game."""
        match, pace = self.match, self.pace
        turns, spins, mover = len(match.past), match.state.spins, match.now.player
        yield
        if match.state.spins > spins:
            pace.held = False
            pace.early.clear()
        if len(match.past) > turns:
            pace.paused = not pace.fast and bool(self.host_of(mover))
            pace.held = False
            pace.early.clear()
            if self.online or self.seats[mover].computer:
                pace.waiters = [name for name in pace.waiters if name == mover]
