"""The Players menu, and the commands by which people come and go while the game goes on."""

from lifecli.errors import Malformed, Refused
from lifecli.session.family import members, names_in_car
from lifecli.session.prompt import Action, Menu
from lifecli.session.seats import Seat
from lifecli.session.viewpoint import Role
from lifecli.ui.console import actions
from lifecli.ui.console.context import Context, Exit, Reply
from lifecli.ui.text.status import facts, seat_notes
from lifecli.words import listed, pick

_AGREED = " agreed"


def players(context: Context, speaker: str, rest: str) -> Reply:
    notes = seat_notes(context.session, brief=True)
    if not rest:
        seats = [Action(f"players {name}", name, tuple(filter(None, [note]))) for name, note in notes.items()]
        return Reply(menu=Menu("Which player?", [*seats, *_fix(context, speaker, "fix")], typed="players"))
    name, view = pick("player", rest, context.names), context.viewpoint.view()
    title = f"{name}, {notes[name]}" if notes[name] else name
    riders = names_in_car(context.session.seats[name], view.player(name))
    known = [
        *facts(context.edition, view, view.player(name)),
        *([f"with {listed(riders)}"] if riders else []),
    ]
    text = f"{title}: {'; '.join(known)}."
    choices = [Action(f"ledger {name}", "Money in and out"), *_changes(context, context.session.seats[name])]
    return Reply(menu=Menu(text, [*choices, *_fix(context, speaker, f"fix {name}")]))


def _fix(context: Context, speaker: str, command: str) -> list[Action]:
    return [Action(command, "Fix a mistake")] if speaker and not context.session.finished else []


def _changes(context: Context, seat: Seat) -> list[Action]:
    """What this screen may do about a seat."""
    if context.session.finished or not (context.viewpoint.hosts or seat.name in context.seats):
        return []
    if seat.level:
        join = Action(f"join {seat.name}", "Let a person take over")
        return [join] if context.role is Role.KEYBOARD else []
    if seat.away:
        return [Action(f"{seat.name}: back", f"{seat.name} is back")]
    away = Action(f"{seat.name}: away", "Let a computer play")
    names = context.viewpoint.speaks_for(seat.name) and members(context.session.match.state.player(seat.name))
    return [away, Action(f"{seat.name}: family", "Name the family")] if names else [away]


def join(context: Context, speaker: str, rest: str) -> Reply:
    """The seat keeps its name, which is part of the game's record."""
    if not rest:
        raise Malformed('name the seat of a computer, as in "join Cy"')
    session = context.session
    seat = session.seats[pick("player", rest.removesuffix(_AGREED), context.names)]
    if session.finished or session.vote or not seat.level:
        busy = "the game is over" if session.finished else "the table is deciding something else"
        raise Refused(busy if seat.level else f"{seat.name} is not a computer")
    if not rest.endswith(_AGREED):
        text = f"A newcomer would play on as {seat.name}. Does the whole table agree?"
        yes, no = Action(f"join {seat.name}{_AGREED}", "Yes"), Action("players", "No")
        return Reply(menu=Menu(text, [yes, no]))
    seat.take_computer(Seat(seat.name))
    session.pace.last_turns = ""
    session.announce("taken-over", name=seat.name)
    session.advance()
    # Somebody who was alone with computers has had their cards in view, so the screen starts afresh.
    return Reply(exit=Exit.SWITCH)


def leave(context: Context, speaker: str, rest: str) -> Reply:
    """At a shared keyboard, a computer plays on for the one who leaves. Anybody else just quits."""
    people = context.viewpoint.speakers
    name = pick("player", rest, context.names) if rest else ""
    if context.session.finished or not set(people) - {name or speaker}:
        return Reply(exit=Exit.LEAVE)
    if name:
        if not context.viewpoint.speaks_for(name):
            raise Refused(f"you cannot speak for {name}")
        return actions.away(context, name, "")
    leaving = [Action(f"leave {each}", each, ("a computer plays on",)) for each in people]
    return Reply(menu=Menu("Who is leaving?", [*leaving, Action("quit", "Everybody")]))
