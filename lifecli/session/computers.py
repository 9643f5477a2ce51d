"""The answers of the computer players in a session."""

import re
import signal
from collections.abc import Callable

from lifecli import ai
from lifecli.engine.questions import PASS, Answer, Question
from lifecli.errors import PlayerFailed
from lifecli.session.announcer import Announcer
from lifecli.session.seats import Seat
from lifecli.words import printable

_WITHHELD = "More could give away its cards; `lifecli simulate` shows such failures in full."


class Computers:
    """Answers for any seat at any level, under the same limits as a person has after an undo."""

    def __init__(self, session: Announcer, save: Callable[[], None]) -> None:
        self.session = session
        self.save = save

    def answer(self, question: Question, level: str) -> Answer:
        match, seat = self.session.match, self.session.seats[question.player.name]
        answer = self._users_answer(seat, question) or ai.suggest(level, question, match)
        if not match.too_late(question, answer):
            return answer
        return next(a for a in question.legal() if not question.wagers(a)) if question.required else PASS

    def _users_answer(self, seat: Seat, question: Question) -> Answer | None:
        """None if the seat has no user's player, or if that fails and so loses the seat."""
        if (player := seat.user_player) is None:
            return None
        from lifecli.api import values
        from lifecli.api.seat import Seat as KnownSeat

        session, match = self.session, self.session.match
        try:
            reply = player.reply(KnownSeat(question, match), values.question_of(question, match.state))
        except KeyboardInterrupt:
            # The game will resume at this question.
            self.save()
            # A screen's own handler acts only once its loop runs again, which EOFError brings about.
            signal.raise_signal(signal.SIGINT)
            raise EOFError from None
        printed = [f"{seat.name} prints: {line}" for line in player.printed]
        player.printed.clear()
        try:
            answer = reply.answer(question, match.state)
        except PlayerFailed:
            player.close()
            session.announce("program-failed", name=seat.name, level=seat.level)
            session.tell_host(f"What went wrong in {seat.program}:")
            # Its answer and an exception's text are never told, since either can be made from its hand.
            details = [reply.fault or "its answer is not allowed", *reply.places, *printed]
            if question.manner.private and reply.places:
                details = []
            for line in filter(self._names_no_card, details):
                session.tell_host(f"  {printable(line)}")
            if reply.places:
                session.tell_host(_WITHHELD)
            seat.take_computer(Seat(seat.name, seat.level))
            return None
        for line in printed:
            session.tell_host(printable(line))
        return answer

    def _names_no_card(self, line: str) -> bool:
        """Any card of the box counts, or else a missing line would tell which ones are held."""
        cards = self.session.match.edition.box["share"]
        return not any(re.search(rf"(?i)\b{re.escape(card)}\b", line) for card in cards)
