"""What a computer player is to the engine: one more way of answering questions."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from lifecli.engine.questions import Answer, Question
from lifecli.engine.state import View


class Advice(NamedTuple):
    """An answer, and why it is the best."""

    answer: Answer
    reason: str
    """One sentence, with the figures behind it."""


class Strategy(ABC):
    """A way of playing one edition. It is given its own question and its own view, and never the state."""

    @abstractmethod
    def advise(self, question: Question, view: View[Any], luck: int) -> Advice:
        """`luck` is a 64-bit number, the only chance that a strategy may use."""

    def decide(self, question: Question, view: View[Any], luck: int) -> Answer:
        return self.advise(question, view, luck).answer
