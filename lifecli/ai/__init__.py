"""Computer players. Each answers from its own question and its own view."""

from functools import cache
from importlib import import_module
from typing import Any

from lifecli.ai.strategy import Strategy
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer, Question
from lifecli.engine.state import State

LEVELS = ("random", "steady", "expert")
DEFAULT_LEVEL = "steady"
THINKING = "thinking"
"""A computer's luck is Luck(seed, THINKING)[state.answers], so it never disturbs the wheel."""


@cache
def strategy_for(edition: Edition[Any], level: str) -> Strategy:
    """An edition's computer player "steady" or "expert", from the module of that name."""
    strategy: Strategy = import_module(f"lifecli.editions.{edition.name}.ai.{level}").STRATEGY
    return strategy


def decide(edition: Edition[Any], level: str, question: Question, state: State[Any], luck: int) -> Answer:
    if level == "random":
        return question.sample(luck)
    return strategy_for(edition, level).decide(question, state.view(question.player.name), luck)
