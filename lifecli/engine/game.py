"""The driver: the one loop that runs the rules, for a table, a scenario, a simulation or a program."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lifecli.engine import turns
from lifecli.engine.chance import Luck, Wheel, shuffled
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix, apply_fix
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin, Steps
from lifecli.engine.state import State
from lifecli.engine.tellings import Told
from lifecli.errors import Refused
from lifecli.words import listed

Step = int | tuple[str, Answer]
"""A spin's number, or an answer and who gave it. A position and the steps since make the next position."""


class StepRecord(NamedTuple):
    """One spin, answer or fix of a turn, with what undo needs to know of it."""

    step: Step | Fix
    by: str = ""
    """The person whose key press began here; empty for what followed by itself."""
    binding: bool = False
    """Whether going back over it needs the table's yes."""
    act: str = ""
    """That key press, in words that everyone may hear."""
    before: State[Any] | None = None
    """For a fix that was made after its turn had ended: the position that it changed."""


@dataclass(eq=False)
class TurnRecord:
    """One turn: the position before it, its steps, and the events that they told.

    A fix that is made between two turns is the last step of the earlier one. So `Game.take` always leads
    from one turn's `before`, through its steps, to the next one's.
    """

    before: State[Any]
    taken: list[StepRecord] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    sealed: bytes = b""
    """A finished turn as a save holds it, encoded only once."""
    outdated: str = ""
    """In an old save: why today's edition cannot play on from `before`."""

    @property
    def steps(self) -> list[Step | Fix]:
        return [taken.step for taken in self.taken]

    @property
    def fixes(self) -> list[Fix]:
        return [taken.step for taken in self.taken if isinstance(taken.step, Fix)]

    @property
    def player(self) -> str:
        name: str = self.before.players[self.before.mover].name
        return name


class Source(ABC):
    """Where one seat's answers come from."""

    checked = True
    """Only the built-in computer players turn this off, for speed; tests hold their answers to be legal."""

    @abstractmethod
    def answer(self, question: Question, state: State[Any]) -> Answer | None:
        """The seat's answer, or None to leave the question open so that the game waits."""


class Game:
    """A position in play. `pending` is the question or spin that the rules wait for; None between turns.

    `answer` and `spin` take one step, and `run` takes as many as some sources can give.
    """

    def __init__(self, state: State[Any], seed: int | None = None) -> None:
        """Without a `seed` the game has no chance of its own, so every spin must be given, and no
        deck is shuffled. With one, it shuffles at once any deck that a scenario's turns left unshuffled.
        """
        self.edition = state.edition
        self.state = state
        self.seed = seed
        self.pending: Question | Spin | None = None
        self._taken: list[StepRecord] | None = None
        self._wheel = None if seed is None else Wheel(seed)
        self._steps: Steps[None]
        self._shuffle()

    def record(self) -> TurnRecord:
        """Start the record of a turn. Every step and event from here on goes into it."""
        turn = TurnRecord(self.state.copy())
        self._taken, self.state.events = turn.taken, turn.events
        return turn

    def begin(self, steps: Steps[None]) -> None:
        self._steps = steps
        self._resume(None)

    def begin_opening(self) -> None:
        self.begin(turns.opening(self.state))

    def begin_turn(self) -> None:
        self.begin(turns.turn(self.state))

    @property
    def questions(self) -> list[Question]:
        """Every question that may be answered now, in the rules' order."""
        first = self.pending
        if not isinstance(first, Question):
            return []
        return [first, *(other for other in self.state.window if other.given is None and other is not first)]

    def question_for(self, name: str) -> Question | None:
        return next((question for question in self.questions if question.player.name == name), None)

    def asked(self, name: str) -> Question:
        """The question that a player may answer now. Raises Refused if there is none."""
        if (question := self.question_for(name)) is None:
            raise Refused(f"{name} is not asked")
        return question

    def take(self, step: Step | Fix) -> None:
        """Take a recorded step again, or raise Refused if it does not fit."""
        if isinstance(step, Fix):
            self.fix(step)
        elif not isinstance(step, int):
            self.answer(self.asked(step[0]), step[1])
        elif isinstance(self.pending, Spin):
            self.spin(step)
        else:
            raise Refused("no spin is due")

    def answer(self, question: Question, answer: Answer) -> None:
        """Take an answer to one of the `questions`, or raise Refused and change nothing."""
        self._take(question, answer)
        if question is self.pending:
            self._resume(question.given)

    def spin(self, number: int) -> None:
        assert isinstance(self.pending, Spin)
        self._take_spin(self.pending, number)
        self._resume(number)

    def fix(self, fix: Fix) -> None:
        """Make a fix between turns or before a turn's first spin, or raise Refused and change nothing."""
        state, pending = self.state, self.pending
        if state.over:
            raise Refused("the last move has been made, so a fix works only once that is undone")
        if pending and self.must_wait(fix):
            raise Refused(f"that can be fixed once {pending.player.name} has answered")
        before = None if pending else state.copy()
        apply_fix(state, fix, mid_turn=bool(pending and state.turn))
        if self._taken is not None:
            self._taken.append(StepRecord(fix, before=before))
        if pending is None:
            turns.hand_turn_to(state, state.mover)
        elif isinstance(pending, Question) and pending.manner is Manner.ASIDE:
            # Who may bet or repay follows from the position, so they are all asked anew.
            state.window = ()
            self.begin(turns.turn(state, resumed=True))

    def must_wait(self, fix: Fix) -> bool:
        """Whether an open choice, such as that of a career, could rest on what a fix changes."""
        choosing = isinstance(self.pending, Question) and self.pending.manner is not Manner.ASIDE
        return choosing and any(key == "at" or key in self.edition.player_keys for key, _, _ in fix.changes)

    def own_spin(self, spin: Spin | None = None) -> int | None:
        """The number that the seed gives to the next spin."""
        return None if self._wheel is None else self._wheel.number(self.state.spins)

    def run(self, sources: Mapping[str, Source], spins: Callable[[Spin], int | None] | None = None) -> None:
        """Play on until the turn ends, or a seat's source or `spins` gives None.

        Spins come from the game's own wheel, unless `spins` is given. Raises Refused as `answer` does.
        """
        # A simulation spends much of its time in this loop, so it takes answers and resumes the rules itself.
        state, spins, pending = self.state, spins or self.own_spin, self.pending
        reply: Answer | int | None
        while pending is not None:
            if not isinstance(pending, Question):
                if (reply := spins(pending)) is None:
                    return
                self._take_spin(pending, reply)
            elif (reply := pending.given) is None:
                source = sources[pending.player.name]
                if (reply := source.answer(pending, state)) is None:
                    return
                if source.checked or self._taken is not None:
                    reply = self._take(pending, reply)
                else:
                    pending.given = reply
                    state.answers += 1
            try:
                pending = self.pending = self._steps.send(reply)
            except StopIteration:
                self._end_turn()
                return

    def finish(self, sources: Mapping[str, Source]) -> None:
        """Run turn after turn, until the game is over or has to wait."""
        state, spins = self.state, self.own_spin
        self.run(sources, spins)
        while self.pending is None and not state.over:
            self.begin_turn()
            self.run(sources, spins)

    def _take(self, question: Question, answer: Answer) -> Answer:
        check(question, answer)
        answer = question.given = PASS if answer == PASS else answer
        self.state.answers += 1
        if self._taken is not None:
            self._taken.append(StepRecord((question.player.name, answer)))
        return answer

    def _take_spin(self, spin: Spin, number: int) -> None:
        state = self.state
        state.spins += 1
        if state.events is not None:
            state.tell(Told.SPIN, spin.player, what=spin.purpose, number=number)
        if self._taken is not None:
            self._taken.append(StepRecord(number))

    def _resume(self, value: Answer | int | None) -> None:
        try:
            pending = self._steps.send(value)
            while isinstance(pending, Question) and pending.given is not None:
                pending = self._steps.send(pending.given)
            self.pending = pending
        except StopIteration:
            self._end_turn()

    def _end_turn(self) -> None:
        self.pending = None
        if self.state.unshuffled:
            self._shuffle()

    def _shuffle(self) -> None:
        """Shuffle the decks that took a card back: between turns, so that a replay draws the same."""
        state = self.state
        if state.unshuffled and self.seed is not None:
            for deck in state.unshuffled:
                state.decks[deck] = shuffled(state.decks[deck], Luck(self.seed, f"{deck} {state.turn}"))
            state.unshuffled = frozenset()


def check(question: Question, answer: Answer) -> None:
    if answer == PASS and not question.required:
        return
    if answer == PASS or not question.fits(answer):
        choices = question.usage or listed(question.options(), "or")
        raise Refused(f'the question is "{question.text}"; answer {choices}')
    question.check(answer)
