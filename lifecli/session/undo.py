"""Taking back the last thing that a person did."""

from lifecli.engine.game import StepRecord
from lifecli.engine.questions import PASS
from lifecli.errors import Refused
from lifecli.session.match import SPIN_ACT, WINDOW_ACT
from lifecli.session.session import Session, Vote


def ask_to_undo(session: Session, name: str) -> None:
    """Undo at once if it concerns nobody else and nothing has been seen since; otherwise ask the table."""
    if session.vote:
        raise Refused("the table is already deciding on an undo")
    if session.pace.wagers:
        by = next(reversed(session.pace.wagers))
        question = session.match.game.question_for(by)
        secret = question and question.manner.private
        act, agreed = (
            f"{by}'s last answer" if secret else f'{by}\'s "{session.pace.wagers[by]}"',
            by == name,
        )
    elif place := session.match.last_act():
        if reason := session.match.turns[place[0]].outdated:
            raise Refused(f"this version of lifecli cannot go back to turn {place[0]}: {reason}")
        steps = session.match.steps_from(*place)
        act, agreed = steps[0].act, steps[0].by == name and not any(_binds(t, name) for t in steps)
        act = "everybody's last answer" if act == WINDOW_ACT else act
        # Everybody has seen what a real wheel shows, so a slip in typing it needs no agreement.
        agreed |= session.match.real_wheel and isinstance(steps[0].step, int)
    else:
        raise Refused("there is nothing to take back")
    # One keyboard has one voice. Online, everyone else has a say, whatever is undone.
    voters = (
        [other for other in session.people if other != name] if session.online else [] if agreed else [name]
    )
    session.vote = Vote(name, act, voters)
    _count_votes(session, session.vote)


def vote(session: Session, name: str, yes: bool) -> None:
    assert session.vote
    if yes:
        session.vote.undecided.remove(name)
        _count_votes(session, session.vote)
    else:
        session.vote = None
        session.announce("undo-vetoed" if session.online else "undo-refused", name=name)
        session.advance()


def withdraw(session: Session) -> None:
    """Drop the request, so that a voter who is absent holds nobody up."""
    assert session.vote
    session.announce("undo-withdrawn", name=session.vote.asker)
    session.vote = None
    session.advance()


def _count_votes(session: Session, motion: Vote) -> None:
    if not motion.undecided:
        session.vote = None
        repeats = motion.act == SPIN_ACT and not session.match.real_wheel
        session.announce("spin-undone" if repeats else "undone", act=motion.act)
        _take_back(session)
    session.advance()


def _take_back(session: Session) -> None:
    session.rewinds += 1
    if session.pace.wagers:
        session.pace.wagers.popitem()
        return
    place = session.match.last_act()
    assert place
    if not session.match.rewind(*place):
        session.announce("turn-restarted")
    if place[0]:
        session.announce("back-in-turn", turn=place[0], name=session.match.now.player)
    session.pace.last_turns = ""
    session.pace.paused = False
    session.pace.held = True


def _binds(taken: StepRecord, name: str) -> bool:
    if not isinstance(taken.step, tuple):
        return taken.binding
    player, answer = taken.step
    return taken.binding or (player != name and answer != PASS)
