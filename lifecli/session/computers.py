"""The answers of the computer players in a session."""

from collections.abc import Callable
from io import StringIO

from lifecli import ai
from lifecli.engine.chance import Luck
from lifecli.engine.questions import PASS, Answer, Question
from lifecli.errors import PlayerFailed
from lifecli.session.match import Match
from lifecli.session.seats import Seat, Seating
from lifecli.words import printable

_MOST_PRINTED = 20
"""How many of the lines that a user's player prints for one answer are shown."""


class Computers:
    """Answers for any seat at any level, under the same limits as a person has after an undo."""

    def __init__(
        self,
        match: Match,
        seats: Seating,
        announce: Callable[[str], None],
        tell_keyboard: Callable[[str], None],
    ) -> None:
        self.match = match
        self.seats = seats
        self.announce = announce
        self.tell_keyboard = tell_keyboard
        self._luck = Luck(match.seed, ai.THINKING)

    def answer(self, question: Question, level: str) -> Answer:
        match, luck = self.match, self._luck[self.match.state.answers]
        answer = self._users_answer(self.seats[question.player.name], question, luck)
        answer = answer or ai.decide(
            level, question, match.state, luck, match.events if level == ai.REMEMBERS else ()
        )
        if not match.too_late(question, answer):
            return answer
        return next(a for a in question.legal() if not question.wagers(a)) if question.required else PASS

    def _users_answer(self, seat: Seat, question: Question, luck: int) -> Answer | None:
        """None if the seat has no user's player, or if that fails and so loses the seat."""
        if seat.user_player is None:
            return None
        from lifecli.api.knowledge import TurnSoFar

        match, printed = self.match, StringIO()
        earlier = [event for turn in match.past for event in turn.events]
        turn = TurnSoFar(match.now.before, [each.step for each in match.now.taken], earlier, match.now.events)
        try:
            return seat.user_player.answer(question, match.state, turn, luck, printed)
        except PlayerFailed as failure:
            self.announce(f"{seat.name}'s program has failed, so the {seat.level} computer takes over.")
            hidden = "The details could give away its cards; `lifecli simulate` shows such failures in full."
            self.tell_keyboard(f"What went wrong in {seat.program}:")
            for line in [hidden] if question.manner.private else failure.args:
                self.tell_keyboard(line)
            seat.take_computer(Seat(seat.name, seat.level))
            return None
        finally:
            for line in printed.getvalue().splitlines()[:_MOST_PRINTED]:
                self.tell_keyboard(f"{seat.name} prints: {printable(line[:500])}")
