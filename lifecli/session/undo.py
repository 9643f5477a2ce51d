"""Putting a game right: undo and fixes, and the table's vote on them."""

from collections.abc import Callable
from functools import partial

from lifecli.engine.fixes import Fix, summary
from lifecli.engine.game import StepRecord
from lifecli.engine.questions import PASS
from lifecli.errors import Refused
from lifecli.session.match import SPIN_ACT, WINDOW_ACT
from lifecli.session.session import Session, Vote


def ask_to_undo(session: Session, name: str, whole_turn: bool = False) -> None:
    """Undo at once if it concerns nobody else and nothing has been seen since; otherwise ask the table."""
    session.check_no_vote()
    match, wagers = session.match, session.pace.wagers
    place = match.last_act()
    if wagers and not (whole_turn and place):
        by = next(reversed(wagers))
        question = match.game.question_for(by)
        act = f"{by}'s last answer" if question and question.manner.private else f'{by}\'s "{wagers[by]}"'
        _put_to_table(session, name, by == name, "undo", act, partial(_drop_wager, session, act))
        return
    if place is None:
        raise Refused("there is nothing to take back")
    number, index = place
    turn = match.turns[number]
    if turn.outdated:
        raise Refused(f"this version of lifecli cannot go back to turn {number}: {turn.outdated}")
    act, own = turn.taken[index].act, turn.taken[index].by == name
    act = "everybody's last answer" if act == WINDOW_ACT else act
    # Everybody has seen what a real wheel shows, so a slip in typing it needs no agreement.
    at_real_table = match.real_wheel and (whole_turn or not isinstance(turn.steps[index], tuple))
    if whole_turn and any(taken.by and not taken.before for taken in turn.taken):
        index, act = 0, f"all of turn {number}, {turn.player}'s" if number else "the spins to go first"
    agreed = own and not wagers and not any(_binds(t, name) for t in match.steps_from(number, index))
    go_back = partial(_go_back, session, number, index, act)
    _put_to_table(session, name, agreed or at_real_table, "undo", act, go_back)


def ask_to_fix(session: Session, name: str, fix: Fix) -> None:
    """A fix that could not be made is refused at once, before anybody is asked."""
    session.check_no_vote()
    match = session.match
    if not match.try_fix(fix).events:
        raise Refused("that is so already")
    act = summary(match.edition, fix)
    _put_to_table(session, name, match.real_wheel, "fix", act, partial(session.fix, fix, name))


def _put_to_table(
    session: Session, name: str, agreed: bool, kind: str, act: str, carry_out: Callable[[], None]
) -> None:
    """One keyboard has one voice, unless that has `agreed` already. Online, everyone else has a say."""
    others = [other for other in session.people if other != name]
    session.vote = Vote(name, act, others if session.online else [] if agreed else [name], kind, carry_out)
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
    session.announce("undo-withdrawn", name=session.vote.asker, kind=session.vote.kind)
    session.vote = None
    session.advance()


def _count_votes(session: Session, motion: Vote) -> None:
    if not motion.undecided:
        session.vote = None
        motion.carry_out()
    session.advance()


def _drop_wager(session: Session, act: str) -> None:
    session.announce("undone", act=act)
    session.rewinds += 1
    session.pace.wagers.popitem()


def _go_back(session: Session, number: int, index: int, act: str) -> None:
    match, pace = session.match, session.pace
    session.announce("spin-undone" if act == SPIN_ACT and not match.real_wheel else "undone", act=act)
    session.rewinds += 1
    # A fix between turns is taken back without leaving Continue.
    pace.paused = pace.paused and number == len(match.past) - 1 and bool(match.past[-1].taken[index].before)
    if not match.rewind(number, index):
        session.announce("turn-restarted")
    if match.game.pending and number:
        session.announce("back-in-turn", turn=number, name=match.now.player)
    pace.wagers.clear()
    pace.last_turns = ""
    pace.held = True


def _binds(taken: StepRecord, name: str) -> bool:
    if not isinstance(taken.step, tuple):
        return taken.binding
    player, answer = taken.step
    return taken.binding or (player != name and answer != PASS)
