"""A game being played: it takes people's answers, and plays on until a person is needed again."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from lifecli.engine.fixes import Change, Fix
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin
from lifecli.errors import Refused
from lifecli.language.commands import VERBS
from lifecli.session.announcer import Announcer
from lifecli.session.computers import Computers
from lifecli.session.ending import Ending, Outcome, ending_of
from lifecli.session.match import SPIN_ACT, WINDOW_ACT, Match
from lifecli.session.pace import Pace
from lifecli.session.pacing import Pacing, takes_wagers, wager_words
from lifecli.session.prompt import Notice
from lifecli.session.seats import SMALL_STAKE, Seat, Seating
from lifecli.words import dollars

_TALK_LINES = 200
_USUAL_PATIENCE = 60


@dataclass(eq=False)
class Vote:
    """A request to undo or to fix, which waits for a yes from each of `undecided`."""

    asker: str
    act: str
    """What would be taken back, or fixed."""
    undecided: list[str]
    kind: str
    """Either "undo" or "fix"."""
    carry_out: Callable[[], None]


class Session(Announcer):
    """A match with its seats and its pace. It is saved after every change, before any screen hears."""

    def __init__(self, match: Match, seats: list[Seat], pace: Pace | None = None, tips: bool = True) -> None:
        super().__init__(match, Seating(seats), pace or Pace())
        self.tips = tips
        self.codes: dict[str, str] = {}
        """Each person's seat code, once the game has been hosted."""
        self.absent: set[str] = set()
        """Online, the people who are not connected."""
        self.talk: deque[Notice] = deque(maxlen=_TALK_LINES)
        """Online, the latest things that were said. They are not saved."""
        self.patience: float = _USUAL_PATIENCE
        """Online, the seconds after which the others may go on without somebody; 0 for never."""
        self.vote: Vote | None = None
        self.offers_rematch = False
        """Whether whatever runs this game can start another at its end."""
        self.rewinds = 0
        self.fixes = 0
        self.save: Callable[[], None] = lambda: None
        self.earlier_games: Callable[[], list[Outcome]] = list
        """How the other games of these players ended."""
        self.computers = Computers(self, lambda: self.save())
        self.pacing = Pacing(match, self.seats, self.pace)

    @property
    def online(self) -> bool:
        return self.seats.online

    @online.setter
    def online(self, online: bool) -> None:
        self.seats.online = online

    @property
    def people(self) -> list[str]:
        return self.seats.people

    @cached_property
    def ending(self) -> Ending:
        """The count and the standings. A script's output does not depend on other games, so has no series."""
        if not self.finished:
            raise Refused("the game is not over")
        earlier = self.earlier_games() if self.pace.settings.sums_up else []
        return ending_of(self.match, earlier, self.seats)

    @property
    def in_lobby(self) -> bool:
        return any(seat.open for seat in self.seats.values())

    def reseat(self, seats: list[Seat]) -> None:
        """Lay the game out anew for other seats, before it has begun."""
        old = self.match
        match = Match.new(old.edition, [seat.name for seat in seats], old.seed, old.real_wheel)
        self.match = self.pacing.match = match
        self.seats.clear()
        self.seats.update(Seating(seats))
        self.give_head_starts()

    def give_head_starts(self) -> None:
        for name, seat in self.seats.items():
            if seat.head_start:
                self.match.fix(Fix(name, (Change("cash", seat.head_start, relative=True),)), by=name)

    # What people may answer

    def question_for(self, name: str) -> Question | None:
        """What a player may answer now. Between turns, that is a bet on a computer's coming spin."""
        has_bet = self.match.game.pending is None and name in self.pace.wagers
        return None if has_bet and not self.pace.settings.queues_wagers else self._asked(name)

    def _asked(self, name: str) -> Question | None:
        game = self.match.game
        return game.question_for(name) if game.pending is not None else self._coming_question(name)

    def _coming_question(self, name: str) -> Question | None:
        match = self.match
        if match.state.over or not self.seats[match.now.player].computer or name not in self.people:
            return None
        game = match.imagined()
        game.begin_turn()
        while isinstance(question := game.pending, Question):
            if question.player.name == name:
                return question
            game.answer(question, question.options()[0] if question.required else PASS)
        return None

    def open_wagers(self) -> dict[str, Notice]:
        """A note of each person's wager on the coming spin. No event tells of one until its window closes."""
        given: dict[str, tuple[Question | None, Answer | None]]
        given = {asked.player.name: (asked, asked.given) for asked in self.match.state.window}
        given |= {name: (self._asked(name), answer) for name, answer in self.pace.wagers.items()}
        return {
            name: Notice("wager-noted", {"name": name, "wager": self._public_words(asked, answer)})
            for name, (asked, answer) in given.items()
            if asked and answer and asked.wagers(answer) and name in self.people
        }

    def _public_words(self, asked: Question, wager: Answer) -> str:
        """In a round, the numbers could give away a card that has yet to be played."""
        if not asked.manner.private or self.pacing.only_person:
            return wager_words(wager)
        return "a wager" if self.online else f"{dollars(sum(wager.amounts))}, to be shown at the spin"

    # What people do. Each raises Refused, with nothing changed, or moves the game on.

    def open(self) -> None:
        """Start a game that has not been played before."""
        if any(seat.passes_small for seat in self.seats.values()):
            self.announce("passes-small", amount=dollars(SMALL_STAKE))
        if self.match.game.pending is None and self.pace.pauses:
            self.pace.paused = any(map(self._coming_question, self.people))
        self.advance()

    def answer(self, name: str, answer: Answer) -> None:
        question = self._question_meant(name, answer)
        between_turns = self.match.game.pending is None
        if between_turns or (takes_wagers(question) and self.pace.settings.queues_wagers):
            self.match.check(question, answer)
            withdrawn = self.pace.wagers.pop(name, PASS) != PASS and answer == PASS
            self.pace.wagers[name] = answer
            if withdrawn:
                self.announce("wager-withdrawn", name=name)
        else:
            with self._stepping():
                self.match.answer(question, answer, by=name)
        if question.wagers(answer) and (note := self.open_wagers().get(name)):
            self.post(note)
        self.advance()

    def check_no_vote(self) -> None:
        if self.vote:
            matter = "an undo" if self.vote.kind == "undo" else "a fix"
            raise Refused(f"the table is already deciding on {matter}; answer yes or no")

    def _question_meant(self, name: str, answer: Answer) -> Question:
        self.check_no_vote()
        question = self.question_for(name)
        if question and (question.manner is not Manner.ASIDE or answer == PASS or question.fits(answer)):
            return question
        answered = [asked.player.name for asked in self.match.state.window if asked.given]
        if question is None and name in [*answered, *self.pace.wagers] and name != self.match.now.player:
            raise Refused(f"{name} has already answered; `undo` takes an answer back")
        if answer == PASS:
            raise Refused(f"{name} is not being asked anything")
        edition = self.match.edition
        if answer.verb not in edition.verbs:
            raise Refused(f'the {edition.name} edition has no "{answer.verb}"')
        raise Refused(f'{name} cannot do that now: "{answer.verb}" works only {VERBS[answer.verb].when}')

    def close_window(self, by: str, number: int = 0) -> None:
        """Place the noted wagers, pass for everyone else, and spin if that is what comes next.

        `number` is what a real wheel shows. Undo then comes back to the spin, and not to the wagers.
        """
        questions = self.match.game.questions
        spinning = all(question.manner is Manner.ASIDE for question in questions)
        act = SPIN_ACT if spinning else WINDOW_ACT
        closer = "" if number else by
        with self._stepping():
            for question in [each for each in questions if each.player.name in self.pace.wagers]:
                self._place_noted(question)
            for question in [each for each in questions if each.given is None]:
                self.match.answer(question, PASS, closer, act if closer else "")
                closer = ""
            if spinning and isinstance(self.match.game.pending, Spin):
                self.match.spin(by if number else closer, number)
        self.advance()

    def fix(self, fix: Fix, by: str) -> None:
        """Make a fix that the table allows. It reopens any bets, so people's are noted to be placed again."""
        asked = [each for each in self.match.state.window if each.player.name in self.people]
        with self._stepping():
            self.match.fix(fix, by)
            for question in asked:
                if question.given and question.given != PASS and question not in self.match.state.window:
                    self.pace.wagers[question.player.name] = question.given
        self.fixes += 1
        self.pace.last_turns = ""

    def hand_over(self, name: str, level: str) -> None:
        """Let a computer play for a person, who then has no say in an undo. Call `advance` next."""
        self.seats[name].away = level
        if self.vote and name in (self.vote.asker, *self.vote.undecided):
            self.vote = None
            self.announce("undo-dropped")

    def play_on(self) -> None:
        """Go on from a stop between turns."""
        self.pace.paused = False
        self.pace.released = not self.match.state.over
        self.advance()

    def pause(self) -> None:
        """Stop at Continue, where computers were about to play on."""
        self.pace.paused = True
        self.advance()

    def close(self) -> None:
        """The game's own machine is leaving. If only the last Continue is left, that finishes the game."""
        if self.match.state.over and self.pace.paused:
            self.vote = None
            self.play_on()

    # What happens by itself

    def advance(self) -> None:
        """Play on until a person is needed."""
        while not (self.in_lobby or self.pace.paused or self.vote or self.match.state.over):
            turns = len(self.match.past)
            with self._stepping():
                if not self._take_step():
                    break
            if len(self.match.past) > turns and not self.pace.paused:
                self.save()
        self._send_events()
        self.save()
        self.wake()

    def _take_step(self) -> bool:
        """Returns False if the next step is a person's."""
        match, pacing = self.match, self.pacing
        pending = match.game.pending
        if pending is None:
            if pacing.before_turn(any(inbox.keeps_time and not inbox.watching for inbox in self.inboxes)):
                return False
            self.pace.released = False
            match.begin_turn()
        elif isinstance(pending, Spin):
            if pacing.before_spin(pending):
                return False
            match.spin()
        elif not any(self._answer_unasked(question) for question in match.game.questions):
            if pacing.at_window():
                return False
            if pending.player.name in self.pace.wagers:
                self._place_noted(pending)
            else:
                match.answer(pending, PASS)
        return True

    def _answer_unasked(self, question: Question) -> bool:
        """Answer a question that no person need be asked. Returns whether it was one."""
        name = question.player.name
        level = self.pacing.computer_for(question)
        if name in self.pace.wagers and (level or not self.pace.settings.queues_wagers):
            self._place_noted(question)
        elif level:
            self.match.answer(question, self.computers.answer(question, level))
        elif (answer := self.pacing.foregone_answer(question)) is None:
            return False
        else:
            if answer != PASS:
                fields = {"question": question.text, "name": name, "choice": question.label(answer)}
                self.post(Notice("only-choice", fields), name if question.manner.private else "")
            self.match.answer(question, answer)
        return True

    def _place_noted(self, question: Question) -> None:
        name = question.player.name
        answer = self.pace.wagers.pop(name)
        try:
            self.match.answer(question, answer, by=name)
        except Refused as refusal:
            self.announce("wager-lapsed", name=name, wager=str(answer), reason=str(refusal))

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        """Keeps the pace in step with the game, whenever the wheel turns or a turn ends."""
        match, pace = self.match, self.pace
        turns, spins, mover = len(match.past), match.state.spins, match.now.player
        yield
        ended = len(match.past) > turns
        if ended or match.state.spins > spins:
            pace.held = False
            unplaced = {name: answer for name, answer in pace.wagers.items() if answer != PASS}
            pace.wagers.clear()
            for name, answer in unplaced.items():
                self.announce("wager-unplaced", name=name, wager=str(answer))
        if ended:
            pace.paused = self.pacing.after_turn(mover) if turns else False
            if self.online or self.seats[mover].computer:
                pace.waiters = [name for name in pace.waiters if name == mover]
