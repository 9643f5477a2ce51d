"""Commands that change how the game goes on. Each takes the context, who speaks, and the rest of the line."""

import os
import re
from pathlib import Path

from lifecli.ai import DEFAULT_LEVEL
from lifecli.errors import Malformed, Refused
from lifecli.session.pace import PACES
from lifecli.session.prompt import Notice
from lifecli.session.seats import ALWAYS, Seat, read_level
from lifecli.session.undo import ask_to_undo, withdraw
from lifecli.session.viewpoint import Role
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.text.styled import line
from lifecli.words import dollars, fold, is_control, pick, printable, read_amount


def own_seat(context: Context, speaker: str) -> Seat:
    if context.session.finished:
        raise Refused("the game is over")
    if not speaker:
        raise Refused('only a player can do that; for a seat, write "Bob: away" or "Bob: back"')
    if context.session.seats[speaker].level:
        raise Refused(f"{speaker} is a computer")
    return context.session.seats[speaker]


def _done(context: Context, notice: str, **fields: object) -> Reply:
    context.session.announce(notice, **fields)
    context.session.advance()
    return Reply()


def undo(context: Context, speaker: str, rest: str) -> Reply:
    session, name = context.session, own_seat(context, speaker).name
    if fold(rest) not in ("", "turn"):
        raise Malformed('write "undo" or "undo turn"')
    if session.vote and session.vote.asker == name and context.role is not Role.KEYBOARD:
        withdraw(session)
    else:
        ask_to_undo(session, name, whole_turn=bool(rest))
    return Reply()


def wait(context: Context, speaker: str, rest: str) -> Reply:
    session = context.session
    if own_seat(context, speaker).name not in session.pace.waiters:
        session.pace.waiters.append(speaker)
    later = session.match.game.pending is None or session.match.now.player == speaker
    online = "next-turn-waits" if later else "this-turn-waits"
    return _done(context, "computers-wait" if context.role is Role.KEYBOARD else online, name=speaker)


def always(context: Context, speaker: str, rest: str) -> Reply:
    seat = own_seat(context, speaker)
    order = re.fullmatch(r"ask|pass(?: (?:below|under) (.+))?", fold(rest))
    if not order:
        raise Malformed('write "always pass", "always pass below 20k" or "always ask"')
    below = 0 if order[0] == "ask" else read_amount(order[1]) if order[1] else ALWAYS
    if below < 0:
        raise Malformed("the amount cannot be negative")
    seat.passes_below, seat.passes_small = below, False
    if not below:
        return _done(context, "always-asked", name=speaker)
    return _done(
        context, "passes-below" if order[1] else "always-passes", name=speaker, amount=dollars(below)
    )


def fast(context: Context, speaker: str, rest: str) -> Reply:
    if fold(rest) not in ("", "on", "off"):
        raise Malformed('write "fast" or "fast off"')
    pace = context.session.pace
    pace.set_fast(fold(rest) != "off")
    return _done(context, "fast") if pace.fast else _tell_pace(context)


def pace(context: Context, speaker: str, rest: str) -> Reply:
    if not rest:
        others = [line(f"  pace {name}: {settings.summary}") for name, settings in PACES.items()]
        return Reply([line(f"The pace is {context.session.pace.name}."), *others])
    context.session.pace.choose(pick("pace", rest, PACES))
    return _tell_pace(context)


def _tell_pace(context: Context) -> Reply:
    pace = context.session.pace
    return _done(context, "pace", pace=pace.name, summary=pace.settings.summary)


def away(context: Context, speaker: str, rest: str) -> Reply:
    session, seat = context.session, own_seat(context, speaker)
    session.hand_over(speaker, read_level(rest) if rest else DEFAULT_LEVEL)
    command = "back" if context.viewpoint.seats == (speaker,) else f"{speaker}: back"
    session.announce("away", name=speaker, level=seat.away, command=command)
    if not session.people and context.viewpoint.hosts:
        session.announce("all-away")
    session.advance()
    return Reply()


def back(context: Context, speaker: str, rest: str) -> Reply:
    seat = own_seat(context, speaker)
    if not seat.away:
        raise Refused(f"{speaker} has not been away")
    seat.away = ""
    return _done(context, "back", name=speaker)


def say(context: Context, speaker: str, rest: str) -> Reply:
    if not rest:
        raise Malformed('write it like "say good luck"')
    said = Notice("said", {"name": speaker or "The host", "text": rest})
    context.session.talk.append(said)
    context.session.post(said)
    context.session.wake()
    return Reply()


def patience(context: Context, speaker: str, rest: str) -> Reply:
    if not (rest.isdecimal() and len(rest) < 6):
        now = context.session.patience
        raise Malformed(
            f'the wait is {now} seconds; write "patience 120" to change it, or "patience 0" for none'
        )
    context.session.patience = int(rest)
    return _done(context, "patience" if int(rest) else "endless-patience", seconds=int(rest))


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
