"""Seats a user's own player in a simulated game."""

import random
from typing import Any

from lifecli.ai import Note
from lifecli.api.history import History
from lifecli.api.knowledge import TurnSoFar
from lifecli.api.seat import Seat
from lifecli.api.user_player import UserPlayer
from lifecli.api.values import question_of
from lifecli.engine.chance import Luck
from lifecli.engine.game import Source
from lifecli.engine.questions import Answer, Manner, Question
from lifecli.engine.state import State


class UserSource(Source):
    """A user's own player as the source of a seat's answers."""

    def __init__(self, player: UserPlayer, history: History, thinking: Luck, note: Note) -> None:
        self.player = player
        self.history = history
        self.thinking = thinking
        self.note = note
        # So that a player who uses `random` plays a game alike in any process. Its file may seed it too.
        player.function()
        random.seed(Luck(history.seed, "random module")[0])

    def answer(self, question: Question, state: State[Any]) -> Answer:
        history = self.history
        events, earlier = history.events, history.earlier
        turn = TurnSoFar(history.before, history.steps, events[:earlier], events[earlier:])
        seat = Seat(question, state, turn, self.thinking[state.answers])
        answer = self.player.reply(seat, question_of(question)).answer(question, state)
        if question.manner is Manner.CHOICE:
            self.note(question, answer)
        return answer
