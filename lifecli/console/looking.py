"""Commands that only look. Each takes the desk, who speaks, and the rest of the line."""

from lifecli.console.asking import behind_handoff, private_question
from lifecli.console.desk import Desk, Reply
from lifecli.editions import strategy_for
from lifecli.engine.chance import Luck
from lifecli.engine.events import public
from lifecli.engine.questions import PASS, Manner
from lifecli.errors import Malformed, Refused
from lifecli.screens import accounts, manual, spaces
from lifecli.screens.board import draw_board
from lifecli.screens.itinerary import board_in_words
from lifecli.screens.status import status_in_words, status_table
from lifecli.screens.text import Line, bold, dim, grid, line
from lifecli.table.match import SEEN
from lifecli.table.seats import ALWAYS, Seat
from lifecli.words import dollars, fold, pick, quoted


def _seat_note(seat: Seat) -> str:
    if seat.computer:
        return f"away ({seat.away} computer)" if seat.away else f"{seat.level} computer"
    limit = "" if seat.passes_below == ALWAYS else f" below {dollars(seat.passes_below)}"
    return f"always passes{limit}" if seat.passes_below else ""


def status(desk: Desk, speaker: str = "", rest: str = "") -> Reply:
    seating = {name: _seat_note(seat) for name, seat in desk.table.seats.items()}
    seating |= {name: f"not connected, {seating[name]}".removesuffix(", ") for name in desk.table.absent}
    if desk.plain:
        return Reply(status_in_words(desk.edition, desk.view(), seating))
    return Reply(status_table(desk.edition, desk.view(), desk.width, seating))


def _check_person(desk: Desk, speaker: str) -> None:
    if not speaker:
        raise Refused("only a player can do that")
    if desk.table.seats[speaker].level:
        raise Refused(f"{speaker} is a computer, and keeps its own counsel")


def hand(desk: Desk, speaker: str, rest: str) -> Reply:
    _check_person(desk, speaker)
    return Reply(behind_handoff(desk, speaker), owner=speaker)


def board(desk: Desk, speaker: str, rest: str) -> Reply:
    if fold(rest) in ("list", "--list"):
        return Reply([line(row) for row in spaces.manifest(desk.edition)])
    if rest:
        raise Malformed('write "board" or "board list"')
    if desk.plain:
        return Reply(board_in_words(desk.edition, desk.view()))
    return Reply(draw_board(desk.edition, desk.view(), *desk.size()))


def space(desk: Desk, speaker: str, rest: str) -> Reply:
    view = desk.view()
    wanted = rest or (view.player(speaker).at if speaker else "")
    if not wanted:
        raise Malformed('name a space, as in "space wedding"')
    found = spaces.find_spaces(desk.edition, wanted)
    return Reply(spaces.explain_spaces(desk.edition, found, view, desk.plain))


def recent_turns(desk: Desk, count: int) -> list[Line]:
    turns = [turn for turn in desk.table.match.turns if turn.events][-count:]
    return desk.narrator.story(public(event for turn in turns for event in turn.events))


def log(desk: Desk, speaker: str, rest: str) -> Reply:
    if rest and not (rest.isdecimal() and len(rest) < 7 and int(rest)):
        raise Malformed(f'{quoted(rest)} is not a number of turns; write it like "log 5"')
    return Reply(recent_turns(desk, int(rest or len(desk.names) + 1)) or [line("Nothing has happened yet.")])


def ledger(desk: Desk, speaker: str, rest: str) -> Reply:
    match = desk.table.match
    name = pick("player", rest, desk.names) if rest else speaker or match.now.player
    return Reply(
        accounts.ledger(desk.narrator, public(match.events), name, match.past[0].before.player(name).cash)
    )


def rules(desk: Desk, speaker: str, rest: str) -> Reply:
    return Reply(manual.rules(desk.edition.name, rest))


def hint(desk: Desk, speaker: str, rest: str) -> Reply:
    _check_person(desk, speaker)
    question = desk.table.question_for(speaker)
    if question is None:
        return Reply([line(f"{speaker} has nothing to decide just now.")])
    private = private_question(desk, speaker) is not None
    view = desk.view(speaker)
    if not private:
        # This hint is shown in the open, so it is worked out without the hand.
        view = desk.view()
        view.viewer = speaker
    # Not the game's seed: nothing about a hint may tell of the wheel.
    luck = Luck(0, "hint")[desk.table.match.state.answers]
    answer, reason = strategy_for(desk.edition, "expert").advise(question, view, luck)
    if desk.table.match.too_late(question, answer):
        reason += f" But {SEEN}."
    choice = answer if answer != PASS else "no" if question.manner is Manner.CHOICE else "pass"
    advice = line("Hint: ", bold(str(choice)), f". {reason}")
    return Reply([advice, [], *behind_handoff(desk, speaker)], owner=speaker) if private else Reply([advice])


def odds(desk: Desk, speaker: str, rest: str) -> Reply:
    from lifecli.bots.odds import odds as estimate

    match = desk.table.match
    view = desk.view()
    if match.has_spun:
        view.mover = (view.mover + 1) % len(view.players)
    rows = [
        [line(bold(chance.name)), line(f"{chance.share:.0%}"), line(dim(f"give or take {chance.margin:.0%}"))]
        for chance in estimate(desk.edition, view)
    ]
    return Reply(
        [line("Chances of winning, from public facts and with steady play:"), *grid(rows, right=[1])]
    )
