"""Whom a session is waiting for, and for what."""

from typing import NamedTuple

from lifecli.engine.questions import Manner, Question
from lifecli.session.prompt import Stop
from lifecli.session.session import Session


class Awaited(NamedTuple):
    """One person who holds the game up."""

    stop: Stop
    name: str = ""
    question: Question | None = None
    """This player's open question."""


def awaited(session: Session) -> list[Awaited]:
    """Everyone who holds the game up, in the rules' order. Empty once it is finished."""
    if session.vote:
        return [Awaited(Stop.CONSENT, name) for name in session.vote.undecided]
    if session.finished:
        return []
    game, pacing = session.match.game, session.pacing
    if game.pending is None:
        return _between_turns(session)
    questions = game.questions
    if questions and questions[0].manner is not Manner.ASIDE:
        return _asked(session, questions)
    if session.online and (waiting := pacing.waiting_bettors()):
        return [Awaited(Stop.QUESTION, question.player.name, question) for question in waiting]
    spinner = session.match.now.player if questions else game.pending.player.name
    name = spinner if spinner in session.people else _enter_key_for(session, spinner) or spinner
    return [Awaited(Stop.SPIN, name, game.question_for(name))]


def _enter_key_for(session: Session, player: str) -> str:
    """Who presses Enter after a player's turn, or for a computer. Nobody waits for one who is absent."""
    name = session.pacing.enter_key_for(player)
    present = [each for each in session.people if each not in session.absent]
    return present[0] if present and name in session.absent else name


def _between_turns(session: Session) -> list[Awaited]:
    pacing = session.pacing
    first = _enter_key_for(session, session.match.past[-1].player)
    if session.pace.paused and session.pace.pauses and not pacing.people_are_done:
        return [Awaited(Stop.CONTINUE, first)]
    # These stops are nobody's in particular, so any person may end them.
    stop = Stop.CONTINUE if session.pace.paused else Stop.LAST_TURNS if pacing.offers_to_run else Stop.PLAYING
    return [Awaited(stop, name) for name in dict.fromkeys([first, *session.people])]


def _asked(session: Session, questions: list[Question]) -> list[Awaited]:
    stop, manner = Stop.QUESTION, questions[0].manner
    undecided = [question for question in questions if question.player.name not in session.pace.wagers]
    if session.online:
        questions = undecided
    elif manner is Manner.ROUND:
        stop, questions = Stop.ROUND, list(dict.fromkeys(undecided + questions))
    elif len(questions) > 1 and not (session.pace.settings.asks_everything or session.seats.open_hands):
        stop = Stop.WINDOW
    return [Awaited(stop, question.player.name, question) for question in questions]
