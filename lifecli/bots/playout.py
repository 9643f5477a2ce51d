"""Computers play a game to its end, with nobody watching."""

from collections.abc import Mapping
from typing import Any

from lifecli.bots import THINKING, decide
from lifecli.engine import turns
from lifecli.engine.chance import Luck, Wheel
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer, Spin, Steps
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

    def play(self, steps: Steps[None]) -> None:
        state = self.state
        reply: Answer | int | None = None
        try:
            while True:
                asked = steps.send(reply)
                if isinstance(asked, Spin):
                    reply = self.wheel.number(state.spins)
                    state.spins += 1
                else:
                    level = self.levels[asked.player.name]
                    reply = decide(self.edition, level, asked, state, self.thinking[state.answers])
                    state.answers += 1
        except StopIteration:
            return

    def finish(self) -> None:
        while not self.state.over:
            self.play(turns.turn(self.edition, self.state))
