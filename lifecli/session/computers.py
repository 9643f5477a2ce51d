"""The answers of the computer players in a session."""

from lifecli import ai
from lifecli.engine.chance import Luck
from lifecli.engine.questions import PASS, Answer, Question
from lifecli.session.match import Match


class Computers:
    """Answers for any seat at any level, under the same limits as a person has after an undo."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._luck = Luck(match.seed, ai.THINKING)

    def answer(self, question: Question, level: str) -> Answer:
        match = self.match
        answer = ai.decide(match.edition, level, question, match.state, self._luck[match.state.answers])
        if not match.too_late(question, answer):
            return answer
        return next(a for a in question.legal() if not question.wagers(a)) if question.required else PASS
