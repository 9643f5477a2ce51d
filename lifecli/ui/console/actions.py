"""Commands that change how the game goes on. Each takes the context, who speaks, and the rest of the line."""

import os
import re
from pathlib import Path

from lifecli.ai import DEFAULT_LEVEL
from lifecli.errors import Malformed, Refused
from lifecli.session.pace import PACES
from lifecli.session.seats import ALWAYS, Seat, read_level
from lifecli.session.undo import ask_to_undo, withdraw
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.text.styled import line
from lifecli.words import dollars, fold, is_control, pick, printable, read_amount


def _seat(context: Context, speaker: str) -> Seat:
    if context.session.finished:
        raise Refused("the game is over")
    if not speaker:
        raise Refused('only a player can do that; for a seat, write "Bob: away" or "Bob: back"')
    if context.session.seats[speaker].level:
        raise Refused(f"{speaker} is a computer")
    return context.session.seats[speaker]


def _done(context: Context, news: str) -> Reply:
    context.session.announce(news)
    context.session.advance()
    return Reply()


def undo(context: Context, speaker: str, rest: str) -> Reply:
    session, name = context.session, _seat(context, speaker).name
    if session.vote and session.vote.asker == name and not context.viewpoint.shared:
        withdraw(session)
    else:
        ask_to_undo(session, name)
    return Reply()


def wait(context: Context, speaker: str, rest: str) -> Reply:
    session = context.session
    if _seat(context, speaker).name not in session.pace.waiters:
        session.pace.waiters.append(speaker)
    later = session.match.game.pending is None or session.match.now.player == speaker
    turn = f"The spins of {'the next' if later else 'this'} turn"
    turn = "The computer's spins" if context.viewpoint.shared else turn
    return _done(context, f"{turn} will wait for any bet of {speaker}'s.")


def always(context: Context, speaker: str, rest: str) -> Reply:
    seat = _seat(context, speaker)
    order = re.fullmatch(r"ask|pass(?: (?:below|under) (.+))?", fold(rest))
    if not order:
        raise Malformed('write "always pass", "always pass below 20k" or "always ask"')
    below = 0 if order[0] == "ask" else read_amount(order[1]) if order[1] else ALWAYS
    if below < 0:
        raise Malformed("the amount cannot be negative")
    seat.passes_below = below
    if not below:
        return _done(context, f"{speaker} will be asked at every card window.")
    limit = f" with less than {dollars(below)} at stake" if order[1] else ""
    return _done(context, f"{speaker} passes every card window{limit}, until `always ask`.")


def fast(context: Context, speaker: str, rest: str) -> Reply:
    if fold(rest) not in ("", "on", "off"):
        raise Malformed('write "fast" or "fast off"')
    pace = context.session.pace
    pace.set_fast(fold(rest) != "off")
    return _done(context, "Turns follow without a pause." if pace.fast else _pace_now(context))


def pace(context: Context, speaker: str, rest: str) -> Reply:
    if not rest:
        others = [line(f"  pace {name}: {meaning}") for name, meaning in PACES.items()]
        return Reply([line(f"The pace is {context.session.pace.name}."), *others])
    context.session.pace.choose(pick("pace", rest, PACES))
    return _done(context, _pace_now(context))


def _pace_now(context: Context) -> str:
    name = context.session.pace.name
    return f"The pace is {name}: {PACES[name]}."


def away(context: Context, speaker: str, rest: str) -> Reply:
    session, seat = context.session, _seat(context, speaker)
    seat.away = read_level(rest) if rest else DEFAULT_LEVEL
    if session.vote and speaker in (session.vote.asker, *session.vote.undecided):
        session.vote = None
        session.announce("The undo is dropped.")
    how = f"{speaker}: back" if context.viewpoint.shared else "back"
    rush = (
        ""
        if session.people or not context.autosave
        else " Nobody is left playing; `fast` runs the game to its end."
    )
    return _done(context, f"A computer ({seat.away}) minds {speaker}'s seat, until `{how}`.{rush}")


def back(context: Context, speaker: str, rest: str) -> Reply:
    seat = _seat(context, speaker)
    if not seat.away:
        raise Refused(f"{speaker} has not been away")
    seat.away = ""
    return _done(context, f"{speaker} is back at the wheel.")


def say(context: Context, speaker: str, rest: str) -> Reply:
    if not rest:
        raise Malformed('write it like "say good luck"')
    context.session.announce(f"{speaker or 'The host'} says: {printable(rest)}", "chat")
    context.session.wake()
    return Reply()


def save(context: Context, speaker: str, rest: str) -> Reply:
    autosave = context.autosave
    assert autosave
    if any(map(is_control, rest)):
        raise Malformed("a file's name cannot hold a control character")
    path = Path(os.path.expanduser(rest.strip("\"'"))) if rest else autosave.path
    if path is None:
        raise Malformed('name a file, as in "save evening.toml"')
    if autosave.save_as(path):
        return Reply([line(f"Saved in {printable(str(path))}, and again after every answer.")])
    return Reply([line(f"A copy of the game as it stands is in {printable(str(path))}.")])
