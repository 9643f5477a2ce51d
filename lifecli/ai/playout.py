"""Computers play a game to its end, with nobody watching."""

from collections.abc import Mapping
from typing import Any

from lifecli.ai import THINKING, decide
from lifecli.engine import turns
from lifecli.engine.chance import Luck, Wheel
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer, Question, Spin, Steps
from lifecli.engine.state import State


class Playout:
    """It feeds the rules directly: a computer's answers are legal, so nothing checks them again."""

    def __init__(
        self, edition: Edition[Any], state: State[Any], levels: Mapping[str, str], seed: int
    ) -> None:
        self.edition = edition
        self.state = state
        self.levels = levels
        self.wheel = Wheel(seed)
        self.thinking = Luck(seed, THINKING)

    def spin(self) -> int:
        self.state.spins += 1
        return self.wheel.number(self.state.spins - 1)

    def answer(self, question: Question) -> Answer:
        state = self.state
        luck = self.thinking[state.answers]
        state.answers += 1
        return decide(self.edition, self.levels[question.player.name], question, state, luck)

    def play(self, steps: Steps[None]) -> None:
        reply: Answer | int | None = None
        while True:
            try:
                asked = steps.send(reply)
            except StopIteration:
                return
            reply = self.spin() if isinstance(asked, Spin) else self.answer(asked)

    def play_turn(self) -> None:
        self.play(turns.turn(self.edition, self.state))

    def finish(self) -> None:
        while not self.state.over:
            self.play_turn()
