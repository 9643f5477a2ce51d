"""Runs the rules one answer or spin at a time."""

from typing import Any

from lifecli.engine import turns
from lifecli.engine.edition import Edition
from lifecli.engine.questions import PASS, Answer, Question, Spin, Steps
from lifecli.engine.state import State
from lifecli.errors import Refused
from lifecli.words import listed

Step = int | tuple[str, Answer]
"""A spin's number, or an answer and who gave it. A position and the steps since make the next position."""


class Game:
    """`pending` is what the rules wait for: a question, a spin or, between turns, nothing."""

    def __init__(self, edition: Edition[Any], state: State[Any]) -> None:
        self.edition = edition
        self.state = state
        self.pending: Question | Spin | None = None
        self._steps: Steps[None]

    def begin(self, steps: Steps[None]) -> None:
        self._steps = steps
        self._resume(None)

    def begin_opening(self) -> None:
        self.begin(turns.opening(self.edition, self.state))

    def begin_turn(self) -> None:
        self.begin(turns.turn(self.edition, self.state))

    @property
    def questions(self) -> list[Question]:
        """Every question that may be answered now, in the rules' order."""
        first = self.pending
        if not isinstance(first, Question):
            return []
        return [first, *(other for other in self.state.window if other.given is None and other is not first)]

    def question_for(self, name: str) -> Question | None:
        return next((question for question in self.questions if question.player.name == name), None)

    def answer(self, question: Question, answer: Answer) -> None:
        """Take an answer to one of the `questions`, or raise Refused and change nothing."""
        check(question, answer)
        question.given = PASS if answer == PASS else answer
        self.state.answers += 1
        if question is self.pending:
            self._resume(question.given)

    def spin(self, number: int) -> None:
        spin = self.pending
        assert isinstance(spin, Spin)
        self.state.spins += 1
        self.state.tell("spin", spin.player, what=spin.purpose, number=number)
        self._resume(number)

    def _resume(self, value: object) -> None:
        try:
            self.pending = self._steps.send(value)
            while isinstance(self.pending, Question) and self.pending.given is not None:
                self.pending = self._steps.send(self.pending.given)
        except StopIteration:
            self.pending = None


def check(question: Question, answer: Answer) -> None:
    if answer == PASS and not question.required:
        return
    if answer == PASS or not question.fits(answer):
        choices = question.usage or listed(question.options(), "or")
        raise Refused(f'the question is "{question.text}"; answer {choices}')
    question.check(answer)
