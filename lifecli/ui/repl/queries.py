"""Commands that only look. Each takes the context, who speaks, and the rest of the line."""

from lifecli.ai import strategy_for
from lifecli.engine.chance import Luck
from lifecli.engine.events import public
from lifecli.engine.questions import PASS, Manner
from lifecli.errors import Malformed, Refused
from lifecli.session.match import SEEN
from lifecli.session.seats import ALWAYS, Seat
from lifecli.ui.render import manual, spaces
from lifecli.ui.render.board import draw_board
from lifecli.ui.render.itinerary import board_in_words
from lifecli.ui.render.ledger import ledger as draw_ledger
from lifecli.ui.render.status import status_in_words, status_table
from lifecli.ui.render.text import Line, bold, dim, grid, line
from lifecli.ui.repl.asking import behind_handoff, private_question
from lifecli.ui.repl.context import Context, Reply
from lifecli.words import dollars, fold, pick, quoted


def _seat_note(seat: Seat) -> str:
    if seat.computer:
        return f"away ({seat.away} computer)" if seat.away else f"{seat.level} computer"
    limit = "" if seat.passes_below == ALWAYS else f" below {dollars(seat.passes_below)}"
    return f"always passes{limit}" if seat.passes_below else ""


def status(context: Context, speaker: str = "", rest: str = "") -> Reply:
    seating = {name: _seat_note(seat) for name, seat in context.table.seats.items()}
    seating |= {name: f"not connected, {seating[name]}".removesuffix(", ") for name in context.table.absent}
    if context.plain:
        return Reply(status_in_words(context.edition, context.view(), seating))
    return Reply(status_table(context.edition, context.view(), context.width, seating))


def _check_person(context: Context, speaker: str) -> None:
    if not speaker:
        raise Refused("only a player can do that")
    if context.table.seats[speaker].level:
        raise Refused(f"{speaker} is a computer, and keeps its own counsel")


def hand(context: Context, speaker: str, rest: str) -> Reply:
    _check_person(context, speaker)
    return Reply(behind_handoff(context, speaker), owner=speaker)


def board(context: Context, speaker: str, rest: str) -> Reply:
    if fold(rest) in ("list", "--list"):
        return Reply([line(row) for row in spaces.manifest(context.edition)])
    if rest:
        raise Malformed('write "board" or "board list"')
    if context.plain:
        return Reply(board_in_words(context.edition, context.view()))
    return Reply(draw_board(context.edition, context.view(), *context.size()))


def space(context: Context, speaker: str, rest: str) -> Reply:
    view = context.view()
    wanted = rest or (view.player(speaker).at if speaker else "")
    if not wanted:
        raise Malformed('name a space, as in "space wedding"')
    found = spaces.find_spaces(context.edition, wanted)
    return Reply(spaces.explain_spaces(context.edition, found, view, context.plain))


def recent_turns(context: Context, count: int) -> list[Line]:
    turns = [turn for turn in context.table.match.turns if turn.events][-count:]
    return context.narrator.story(public(event for turn in turns for event in turn.events))


def log(context: Context, speaker: str, rest: str) -> Reply:
    if rest and not (rest.isdecimal() and len(rest) < 7 and int(rest)):
        raise Malformed(f'{quoted(rest)} is not a number of turns; write it like "log 5"')
    return Reply(
        recent_turns(context, int(rest or len(context.names) + 1)) or [line("Nothing has happened yet.")]
    )


def ledger(context: Context, speaker: str, rest: str) -> Reply:
    match = context.table.match
    name = pick("player", rest, context.names) if rest else speaker or match.now.player
    return Reply(
        draw_ledger(context.narrator, public(match.events), name, match.past[0].before.player(name).cash)
    )


def rules(context: Context, speaker: str, rest: str) -> Reply:
    return Reply(manual.rules(context.edition.name, rest))


def hint(context: Context, speaker: str, rest: str) -> Reply:
    _check_person(context, speaker)
    question = context.table.question_for(speaker)
    if question is None:
        return Reply([line(f"{speaker} has nothing to decide just now.")])
    private = private_question(context, speaker) is not None
    view = context.view(speaker)
    if not private:
        # This hint is shown in the open, so it is worked out without the hand.
        view = context.view()
        view.viewer = speaker
    # Not the game's seed: nothing about a hint may tell of the wheel.
    luck = Luck(0, "hint")[context.table.match.state.answers]
    answer, reason = strategy_for(context.edition, "expert").advise(question, view, luck)
    if context.table.match.too_late(question, answer):
        reason += f" But {SEEN}."
    choice = answer if answer != PASS else "no" if question.manner is Manner.CHOICE else "pass"
    advice = line("Hint: ", bold(str(choice)), f". {reason}")
    return (
        Reply([advice, [], *behind_handoff(context, speaker)], owner=speaker) if private else Reply([advice])
    )


def odds(context: Context, speaker: str, rest: str) -> Reply:
    from lifecli.ai.odds import odds as estimate

    match = context.table.match
    view = context.view()
    if match.has_spun:
        view.mover = (view.mover + 1) % len(view.players)
    rows = [
        [line(bold(chance.name)), line(f"{chance.share:.0%}"), line(dim(f"give or take {chance.margin:.0%}"))]
        for chance in estimate(context.edition, view)
    ]
    return Reply(
        [line("Chances of winning, from public facts and with steady play:"), *grid(rows, right=[1])]
    )
