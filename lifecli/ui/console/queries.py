"""Commands that only look. Each takes the context, who speaks, and the rest of the line."""

from typing import Any

from lifecli.ai import strategy_for
from lifecli.engine.chance import Luck
from lifecli.engine.events import public
from lifecli.engine.questions import Answer, Manner, Question
from lifecli.engine.share import CardQuestion
from lifecli.engine.state import View
from lifecli.errors import Malformed, Refused
from lifecli.session.match import SEEN, Match
from lifecli.session.pacing import answer_words
from lifecli.session.prompt import Action, Menu
from lifecli.session.prompting import prompt_for
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.text import help_pages, spaces
from lifecli.ui.text.ahead import spins_in_full
from lifecli.ui.text.ledger import ledger as draw_ledger
from lifecli.ui.text.status import hand as draw_hand
from lifecli.ui.text.status import seat_notes, status_in_words, status_table
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import fold, pick, plural, quoted


def status(context: Context, speaker: str = "", rest: str = "") -> Reply:
    view = context.viewpoint.view()
    if context.plain:
        return Reply(status_in_words(context.edition, view, seat_notes(context.session)))
    return Reply(status_table(context.edition, view, context.width, seat_notes(context.session)))


def _check_person(context: Context, speaker: str) -> None:
    if not speaker:
        raise Refused("only a player can do that")
    if context.session.seats[speaker].level:
        raise Refused(f"{speaker} is a computer, and keeps its secrets")


def hand(context: Context, speaker: str, rest: str) -> Reply:
    if not (speaker and context.session.seats.open_hands):
        _check_person(context, speaker)
    viewpoint = context.viewpoint
    if viewpoint.hides:
        return Reply(owner=speaker)
    if not viewpoint.viewer:
        viewpoint.show_openly(speaker)
    if not (context.output.rich and (cards := viewpoint.view(speaker).hand)):
        return Reply(hand_lines(context, speaker))
    from lifecli.ui.table.draw.handoff import draw_hand_in_view

    picture = draw_hand_in_view(cards, viewpoint.private_question(speaker), context.width - 1)
    return Reply([*hand_lines(context, speaker), [], *picture])


def hand_lines(context: Context, name: str) -> list[Line]:
    """A player's cards, with the wagers that they allow if those have no menu."""
    lines = draw_hand(context.edition, context.viewpoint.view(name))
    question = context.viewpoint.private_question(name)
    if question and question.manner is Manner.ROUND and not context.session.pace.settings.queues_wagers:
        lines += [[], line(bold(question.text)), *(line("  ", str(example)) for example in question.legal())]
        lines.append(line(dim("  or any other amount and numbers; or no")))
    return lines


def board(context: Context, speaker: str, rest: str) -> Reply:
    from lifecli.ui.table.draw.board import draw_board
    from lifecli.ui.text.board import board_in_words

    if fold(rest) in ("list", "--list"):
        return Reply([line(row) for row in spaces.manifest(context.edition)])
    if rest:
        raise Malformed('write "board" or "board list"')
    edition, view, output = context.edition, context.viewpoint.view(), context.output
    if context.plain:
        return Reply(board_in_words(edition, view))
    drawn = draw_board(edition, view, output.width, output.height, output.rich, context.session.seats)
    return Reply(drawn, board=True)


def space(context: Context, speaker: str, rest: str) -> Reply:
    view = context.viewpoint.view()
    start = next(iter(context.edition.board))
    wanted = rest or view.player(speaker or context.session.match.now.player).at or start.id
    found = spaces.find_spaces(context.edition, wanted)
    return Reply(spaces.explain_spaces(context.edition, found, view, context.plain))


def spins(context: Context, speaker: str, rest: str) -> Reply:
    if not (ahead := prompt_for(context.viewpoint).ahead):
        raise Refused("`spins` works just before a person spins to move")
    return Reply(spins_in_full(context.narrator, ahead))


def where(context: Context, speaker: str, rest: str) -> Reply:
    from lifecli.ui.table.draw.route import route_of

    view = context.viewpoint.view()
    name = pick("player", rest, context.names) if rest else speaker or context.session.match.now.player
    told = status_in_words(context.edition, view, seat_notes(context.session))[context.names.index(name)]
    fewest, most = route_of(context.edition.board).to_go(view.player(name).at)
    spread = f"{fewest} to " if fewest < most else ""
    return Reply([line(told, f" {spread}{plural(most, 'space')} to go." if most else "")])


def repeat(context: Context, speaker: str, rest: str) -> Reply:
    """It is told again from public facts, so a hand that has been hidden stays hidden."""
    from lifecli.ui.table.draw.choices import menu_in_lines
    from lifecli.ui.table.draw.forks import fork

    prompt = prompt_for(context.viewpoint)
    if prompt.roads:
        choices = fork(context.narrator, prompt.choices, prompt.roads)
    else:
        choices = menu_in_lines(prompt.choices, context.width - 1, context.plain)
    just_begun = context.session.match.game.pending is not None and not context.session.match.has_spun
    story = recent_turns(context, 2 if just_begun else 1)
    return Reply([*story, *([line(bold(prompt.text))] if prompt.text else []), *choices])


def recent_turns(context: Context, count: int) -> list[Line]:
    turns = [turn for turn in context.session.match.turns if turn.events][-count:]
    return context.narrator.story(public(event for turn in turns for event in turn.events))


def log(context: Context, speaker: str, rest: str) -> Reply:
    if rest and not (rest.isdecimal() and len(rest) < 7 and int(rest)):
        raise Malformed(f'{quoted(rest)} is not a number of turns; write it like "log 5"')
    return Reply(
        recent_turns(context, int(rest or len(context.names) + 1)) or [line("Nothing has happened yet.")]
    )


def ledger(context: Context, speaker: str, rest: str) -> Reply:
    match = context.session.match
    name = pick("player", rest, context.names) if rest else speaker or match.now.player
    return Reply(
        draw_ledger(context.narrator, public(match.events), name, match.turns[0].before.player(name).cash)
    )


def rules(context: Context, speaker: str, rest: str) -> Reply:
    if rest or context.plain:
        return Reply(help_pages.rules(context.edition, rest))
    topics = [Action(f"rules {topic}", topic) for topic in help_pages.topics(context.edition)]
    return Reply(menu=Menu("Which rule?", topics, typed="rules"))


def hint(context: Context, speaker: str, rest: str) -> Reply:
    _check_person(context, speaker)
    viewpoint, match = context.viewpoint, context.session.match
    question = context.session.question_for(speaker)
    if question is None:
        return Reply([line(f"{speaker} has nothing to decide just now.")])
    secret = viewpoint.private_question(speaker) is not None
    if secret and not (viewpoint.hides or viewpoint.viewer):
        return Reply([_hint_in_the_open(context, question)])
    view = match.state.view(speaker)
    if not secret:
        # This hint is shown in the open, so it is worked out without the hand.
        view.hand = ()
    answer, reason = _advise(match, question, view)
    advice = line("Hint: ", bold(answer_words(question, answer)), f". {reason}")
    return Reply([advice], owner=speaker if secret and viewpoint.hides else "")


def _hint_in_the_open(context: Context, asked: Question) -> Line:
    """A hint that no hand affects, for a shared screen that cannot hide anything."""
    if asked.manner is Manner.SECRET:
        raise Refused("a hint here would show a secret to everybody; `hand` shows the choices")
    match, name = context.session.match, asked.player.name
    game = match.imagined()
    question = game.question_for(name)
    assert question
    supposed = [question.card] if isinstance(question, CardQuestion) else []
    game.state.hand(question.player)[:] = supposed
    answer, reason = _advise(match, question, game.state.view(name))
    lead = "Hint, if you hold the card: " if supposed else "Hint, leaving your cards aside: "
    return line(lead, bold(answer_words(question, answer)), f". {reason}")


def _advise(match: Match, question: Question, view: View[Any]) -> tuple[Answer, str]:
    # Not the game's seed: nothing about a hint may tell of the wheel.
    luck = Luck(0, "hint")[match.state.answers]
    view.events = public(match.events)
    answer, reason = strategy_for(match.edition, "expert").advise(question, view, luck)
    return answer, f"{reason} But {SEEN}." if match.too_late(question, answer) else reason
