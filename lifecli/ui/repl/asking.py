"""A prompt in words: what is shown above it, and which keys do what."""

import re
from typing import NamedTuple

from lifecli.engine.questions import MOVE, Manner, Question
from lifecli.engine.road import ChooseRoad
from lifecli.session.ahead import coming_spin, down_road, road_ahead
from lifecli.session.prompts import Prompt, Stop, awaited
from lifecli.ui.render import status
from lifecli.ui.render.ahead import fork, spins_ahead
from lifecli.ui.render.menus import menu, menu_of
from lifecli.ui.render.text import DOT, Line, bold, dim, flowed, line
from lifecli.ui.repl.answering import card_command
from lifecli.ui.repl.context import Context
from lifecli.words import listed

TIPS = {
    "wait": "Bet on a computer's move here, before it spins; `wait` also stops at its later spins.",
    "handoff": "Everyone is asked, card or no card, so that being asked gives nothing away.",
    "always": "Asked too often? `always pass below 20k` passes the small ones for you.",
    "hold": "A spin does not wait for side bets, unless you type `wait` before it.",
}
_AWAITED = {Stop.SPIN: "spin", Stop.CONTINUE: "continue", Stop.CONSENT: "allow the undo"}


class Asking(NamedTuple):
    name: str
    keys: list[str]
    """What can be done here, most needed first. The first says what Enter does, if it does anything."""
    default: str = ""
    """What Enter stands for."""
    offers_hand: bool = False
    """Whether Space shows the hand of `name`."""


def asking(context: Context) -> Asking:
    prompt = context.prompt
    offers = _offers_hand(context, prompt)
    default, keys = _keys(context, prompt)
    if offers:
        secret = prompt.question and prompt.question.manner is Manner.SECRET
        look = "look in private" if secret else f"show {prompt.name}'s hand"
        keys.insert(1 if default else 0, f"Space: {look}" if context.hides else f"hand: {look}")
    return Asking(prompt.name, keys, default, offers and context.hides)


def _keys(context: Context, prompt: Prompt) -> tuple[str, list[str]]:
    table, question = context.table, prompt.question
    match prompt.stop:
        case Stop.OVER:
            return "", []
        case Stop.CONSENT:
            return "", ["yes or no"]
        case Stop.CONTINUE:
            return "continue", ["Enter: continue", *_early_keys(context)]
        case Stop.SPIN:
            spin = coming_spin(table.match)
            purpose = context.edition.purposes[spin.purpose] if spin else ""
            mover = table.match.now.player
            act = "go on" if spin is None else "spin" if mover == prompt.name else f"let {mover} spin"
            return "spin", [f"Enter: {act} {purpose}".strip(), *_aside_keys(context, prompt.name)]
        case Stop.ROUND:
            return "spin", ["Enter: all done", *_aside_keys(context, prompt.name)]
        case Stop.WAITING:
            others = awaited(table)
            names = [each.name + " (not connected)" * (each.name in table.absent) for each in others]
            waiting = f"Waiting for {listed(names)} to {_AWAITED.get(others[0].stop, 'answer')}"
            early = _early_keys(context) if table.pace.paused else _aside_keys(context, prompt.name)
            return "", [
                waiting,
                *early,
                *(["wait"] if question and prompt.name not in table.pace.waiters else []),
            ]
    assert question
    if question.manner in (Manner.ASIDE, Manner.ROUND):
        return "pass", ["Enter: pass", *_aside_keys(context, prompt.name)]
    if question.manner is Manner.CARD:
        # A shared screen does not invite the command: a refusal there would tell on the hand.
        return "pass", ["Enter: pass", *([] if context.hides else [card_command(question)])]
    if question.manner is Manner.SECRET:
        return "", [] if context.hides else [f"a number, or {question.usage}"]
    options = menu_of(question)
    if len(options) == 1:
        return str(options[0]), [f"Enter: {options[0]}"]
    numbers = "yes or no" if len(options) == 2 and not question.required else f"choose 1-{len(options)}"
    return "", [numbers, *filter(None, [question.usage.partition(", with")[0]]), "hint"]


def _takes_example(context: Context, question: Question) -> bool:
    return not context.table.match.too_late(question, question.options()[0])


def _example(context: Context, question: Question, name: str) -> str:
    command = re.sub(r"000\b", "k", str(question.options()[0]))  # "bet 5k on 7" is quicker to type.
    return command if question.player.name == name else f"{question.player.name}: {command}"


def _aside_keys(context: Context, name: str) -> list[str]:
    """An example of each kind of answer that is open here."""
    examples: dict[type, str] = {}
    for question in sorted(context.table.match.game.questions, key=lambda q: q.player.name != name):
        if (question.player.name == name or not context.table.online) and _takes_example(context, question):
            examples.setdefault(type(question), _example(context, question, name))
    return list(examples.values())


def _early_keys(context: Context) -> list[str]:
    table = context.table
    for name in (
        [context.viewer] if table.online else sorted(table.people, key=lambda n: n != context.prompt.name)
    ):
        if (question := table.early_question(name)) and _takes_example(context, question):
            return [f"{_example(context, question, context.prompt.name)} ({table.match.now.player}'s spin)"]
    return []


def _offers_hand(context: Context, prompt: Prompt) -> bool:
    """At card windows, and when the player has a card that is new."""
    table = context.table
    if table.online:
        return False
    if prompt.question and prompt.question.manner.private:
        return True
    own = [turn for turn in table.match.past[1:] if turn.player == prompt.name]
    if not own or not (len(own) == 1 or any(event.kind == "draw" for event in own[-1].events)):
        return False
    if prompt.stop is Stop.CONTINUE:
        return own[-1] is table.match.past[-1]
    return table.pace.fast and prompt.stop is Stop.SPIN and not table.match.has_spun


def preamble(context: Context) -> list[Line]:
    """What stands above the prompt. No hand affects it, unless the screen is the player's own."""
    prompt, table = context.prompt, context.table
    question = prompt.question
    if prompt.stop is Stop.CONSENT:
        assert table.vote
        who = "Do you" if table.online else "Does the whole table"
        return [line(bold(f"{table.vote.asker} would like to take back {table.vote.act}. {who} agree?"))]
    if prompt.stop is Stop.SPIN:
        return _before_spin(context)
    if question is None or prompt.stop is Stop.WAITING:
        return []
    text = line(bold(question.text))
    if isinstance(question, ChooseRoad):
        outlooks = {road: down_road(table.match, road) for road in question.roads}
        return [text, *fork(context.narrator, context.edition.board.branches(question.roads), outlooks)]
    if question.manner is Manner.CHOICE or (question.manner is Manner.SECRET and table.online):
        return [text, *menu(question, menu_of(question, table.online), context.width, context.plain)]
    return [text, line(dim(f"{question.usage}."))] if question.manner is Manner.ROUND else [text]


def _before_spin(context: Context) -> list[Line]:
    match = context.table.match
    spin = coming_spin(match)
    if spin is None or spin.purpose != MOVE:
        return []
    view = context.view()
    facts = status.facts(context.edition, view, view.players[view.mover])
    summary = [line("; ".join(facts))] if context.plain else flowed(map(line, facts), context.width - 1, DOT)
    return [*summary, *spins_ahead(context.narrator, road_ahead(match))]


def topics(context: Context) -> list[str]:
    """What the prompt brings up, most pressing first: sections of the rules, and the table's own TIPS."""
    prompt = context.prompt
    if prompt.stop is Stop.SPIN:
        return ["Spaces", *(question.topic for question in context.table.match.game.questions)]
    if prompt.stop is Stop.WAITING and prompt.question and prompt.name != context.table.match.now.player:
        return [prompt.question.topic, "hold"]
    if prompt.stop is Stop.CONTINUE:
        return ["wait"] if _early_keys(context) and not context.table.online else []
    if prompt.question and prompt.question.manner is Manner.CARD:
        return [prompt.question.topic, "handoff" * context.hides, "always"]
    return [prompt.question.topic] if prompt.question else []


def behind_handoff(context: Context, name: str) -> list[Line]:
    """A player's hand, and what it allows if a card is being asked for."""
    lines = status.hand(context.edition, context.view(name))
    question = private_question(context, name)
    if question is None:
        return lines
    if question.manner is Manner.ROUND:
        choices = [line("  ", str(example)) for example in question.legal()]
        choices.append(line(dim("  or any other amount and numbers; or no")))
    else:
        choices = menu(question, menu_of(question, True), context.width, context.plain)
    return [*lines, [], line(bold(question.text)), *choices]


def private_question(context: Context, name: str) -> Question | None:
    """The player's open question, if its legal answers depend on a secret."""
    question = context.table.match.game.question_for(name)
    return question if question and question.manner.private else None
