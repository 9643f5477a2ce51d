"""Taking back the last thing that a person did."""

from lifecli.engine.questions import PASS
from lifecli.errors import Refused
from lifecli.session.match import SPIN_ACT, StepRecord
from lifecli.session.session import Session, Vote


def ask_to_undo(table: Session, name: str) -> None:
    """Undo at once if it concerns nobody else and nothing has been seen since; otherwise ask the table."""
    if table.vote:
        raise Refused("the table is already deciding on an undo")
    if table.pace.noted:
        by = next(reversed(table.pace.noted))
        question = table.match.game.question_for(by)
        secret = question and question.manner.private
        act, agreed = f"{by}'s last answer" if secret else f'{by}\'s "{table.pace.noted[by]}"', by == name
    elif place := table.match.last_act():
        if reason := table.match.turns[place[0]].outdated:
            raise Refused(f"this version of lifecli cannot go back to turn {place[0]}: {reason}")
        steps = table.match.steps_from(*place)
        act, agreed = steps[0].act, steps[0].by == name and not any(_binds(t, name) for t in steps)
        # Everybody has seen what a real wheel shows, so a slip in typing it needs no agreement.
        agreed |= table.match.real_wheel and isinstance(steps[0].step, int)
    else:
        raise Refused("there is nothing to take back")
    # One keyboard has one voice. Online, everyone else has a say, whatever is undone.
    voters = [other for other in table.people if other != name] if table.online else [] if agreed else [name]
    table.vote = Vote(name, act, voters)
    _count_votes(table, table.vote)


def vote(table: Session, name: str, yes: bool) -> None:
    assert table.vote
    if yes:
        table.vote.undecided.remove(name)
        _count_votes(table, table.vote)
    else:
        table.vote = None
        table.announce(f"{name} says no, so it stands." if table.online else "It stands.")
        table.advance()


def withdraw(table: Session) -> None:
    """Drop the request, so that a voter who is absent holds nobody up."""
    assert table.vote
    table.announce(f"{table.vote.asker} no longer asks to undo.")
    table.vote = None
    table.advance()


def _count_votes(table: Session, motion: Vote) -> None:
    if not motion.undecided:
        table.vote = None
        repeats = motion.act == SPIN_ACT and not table.match.real_wheel
        table.announce(f"Taken back: {motion.act}." + " The wheel will show the same number." * repeats)
        _take_back(table)
    table.advance()


def _take_back(table: Session) -> None:
    table.rewinds += 1
    if table.pace.noted:
        table.pace.noted.popitem()
        return
    place = table.match.last_act()
    assert place
    if not table.match.rewind(*place):
        table.announce("That turn plays differently under this version's rules, so it starts again.")
    if place[0]:
        table.announce(f"The game is back in turn {place[0]}, which is {table.match.now.player}'s.")
    table.pace.last_turns = ""
    table.pace.paused = False
    table.pace.held = True


def _binds(taken: StepRecord, name: str) -> bool:
    if isinstance(taken.step, int):
        return taken.binding
    player, answer = taken.step
    return taken.binding or (player != name and answer != PASS)
