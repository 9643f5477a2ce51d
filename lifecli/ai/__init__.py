"""Computer players. Each answers from its own question and its own view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from lifecli.engine.chance import THINKING, Luck
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event, public
from lifecli.engine.game import Source
from lifecli.engine.history import History
from lifecli.engine.questions import Answer, Manner, Question
from lifecli.engine.state import State, View

LEVELS = ("random", "steady", "expert")
DEFAULT_LEVEL = "steady"
NEEDS_HISTORY = "expert"
"""The one level that needs a game's events to be kept."""
_CHOICE = Manner.CHOICE

Note = Callable[[Question, Answer], None]
"""Is told of each answer to a question that matters."""


class Advice(NamedTuple):
    """An answer, and why it is the best."""

    answer: Answer
    reason: str
    """One sentence, with the figures behind it."""


class Strategy(ABC):
    """A way of playing one edition. It is given its own question and its own view, and never the state."""

    @abstractmethod
    def advise(self, question: Question, view: View[Any], luck: int) -> Advice:
        """The best answer. `luck` is a 64-bit number, the only chance that a strategy may use."""

    def decide(self, question: Question, view: View[Any], luck: int) -> Answer:
        return self.advise(question, view, luck).answer


def names_a_file(text: str) -> bool:
    """Whether a word in the place of a level is meant as a user's own player, FILE.py:FUNCTION."""
    return ":" in text or text.lower().endswith(".py")


@lru_cache(maxsize=16)
def strategy_for(edition: Edition[Any], level: str) -> Strategy:
    """An edition's computer player "steady" or "expert", from the module of that name."""
    strategy: Strategy = import_module(f"lifecli.editions.{edition.name}.ai.{level}").STRATEGY(edition)
    return strategy


def decide(
    level: str, question: Question, state: State[Any], luck: int, events: Iterable[Event] = ()
) -> Answer:
    """A level's answer. `events` are all so far, since the expert remembers the cards that they show."""
    view = state.view(question.player.name)
    view.events = public(events) if level == NEEDS_HISTORY else ()
    return decide_from(view, level, question, luck)


def suggest(level: str, question: Question, history: History) -> Answer:
    """A level's answer to a question that is open in a game."""
    events = history.events if level == NEEDS_HISTORY else ()
    return decide(level, question, history.state, history.luck, events)


def decide_from(view: View[Any], level: str, question: Question, luck: int) -> Answer:
    if level == "random":
        return question.sample(luck)
    return strategy_for(view.edition, level).decide(question, view, luck)


class Computer(Source):
    """A built-in computer player as the source of a seat's answers."""

    checked = False

    def __init__(self, edition: Edition[Any], level: str, thinking: Luck, note: Note | None = None) -> None:
        self.strategy = None if level == "random" else strategy_for(edition, level)
        self.remembers = level == NEEDS_HISTORY
        self.thinking = thinking
        self.note = note

    def answer(self, question: Question, state: State[Any]) -> Answer:
        if self.strategy is None:
            answer = question.sample(self.thinking[state.answers])
        else:
            view = state.view(question.player.name)
            if self.remembers:
                view.events = public(state.events or ())
            answer = self.strategy.decide(question, view, self.thinking[state.answers])
        if question.manner is _CHOICE and self.note:
            self.note(question, answer)
        return answer


def computers(edition: Edition[Any], levels: Mapping[str, str], seed: int) -> dict[str, Source]:
    """A source for each of some players, given their levels."""
    thinking = Luck(seed, THINKING)
    return {name: Computer(edition, level, thinking) for name, level in levels.items()}
