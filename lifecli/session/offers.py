"""The actions that the rules' open questions offer: a menu, the asides, and every answer."""

from contextlib import suppress
from typing import Any

from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import View
from lifecli.errors import Refused
from lifecli.session.awaited import Awaited
from lifecli.session.forms import short_amount
from lifecli.session.pace import PaceSettings
from lifecli.session.pacing import takes_wagers, wager_words
from lifecli.session.prompt import NO, Action, Menu, Stop, answers
from lifecli.session.viewpoint import Viewpoint
from lifecli.words import dollars, plural

_COUNTS = (1, 2, 3, 5, 10)
"""How many loans a menu offers to take or repay, besides the most."""


def menu_of(question: Question, private: bool, pace: PaceSettings) -> list[Action]:
    """What each number means. Only if the screen is `private` may that depend on the hand."""
    if question.manner is Manner.ROUND and not pace.queues_wagers:
        return []
    options = question.legal() if private and question.manner.private else question.options()
    choices: dict[str, Action] = {}
    for option in options:
        # The examples of one wager share a command, and the first of them stands for all.
        choice = _choice(question, option, pace)
        choices.setdefault(choice.command, choice)
    declining = [] if question.required else [Action("no", question.label(PASS), id=NO)]
    return [*choices.values(), *declining]


def by_player(question: Question, menu: list[Action], view: View[Any]) -> list[Action]:
    """A menu with several choices for each of several players, as Revenge has, asks for the player first."""
    targets = {str(option): option.target for option in question.options()}
    groups: dict[str, list[Action]] = {}
    for choice in menu:
        groups.setdefault(targets.get(choice.command, ""), []).append(choice)
    others = groups.pop("", [])
    if len(groups) < 2 or min(map(len, groups.values())) < 2:
        return menu
    players = [
        Action(
            f"{question.verbs[0]} {name}",
            name,
            (_means(view.player(name).cash, question.amount),),
            opens=Menu(f"{question.topic} on {name}: how?", ways),
        )
        for name, ways in groups.items()
    ]
    return [*players, *others]


def _means(cash: int, claim: int) -> str:
    return f"has {dollars(cash)}" if cash >= claim else f"has {dollars(cash)}, too little to pay"


def _choice(question: Question, option: Answer, pace: PaceSettings) -> Action:
    label = question.label(option)
    if question.picks(option) and pace.queues_wagers:
        label = question.label(option._replace(numbers=()))
    elif question.picks(option):
        label += f": {wager_words(option)}"
    return Action(_command(option, question, pace), label, tuple(question.facts(option)))


def _command(option: Answer, question: Question, pace: PaceSettings) -> str:
    """A wager that has a form is a bare verb, which opens it."""
    return option.verb if question.picks(option) and pace.queues_wagers else str(option)


def _open_questions(viewpoint: Viewpoint, first: str) -> list[Question]:
    """What this screen's people may answer now, beginning with `first`."""
    session = viewpoint.session
    names = [] if session.vote else sorted(viewpoint.speakers, key=lambda name: name != first)
    return [question for name in names if (question := session.question_for(name))]


def asides(viewpoint: Viewpoint, prompted: str) -> list[Action]:
    """One action for each kind of answer that is open beside the prompt's own, such as a bet."""
    actions: dict[str, Action] = {}
    for question in _open_questions(viewpoint, prompted):
        example = next(iter(question.options()), PASS)
        if example != PASS and not viewpoint.session.match.too_late(question, example):
            actions.setdefault(question.kind, _aside(viewpoint, question, example, prompted))
    return list(actions.values())


def _aside(viewpoint: Viewpoint, question: Question, example: Answer, prompted: str) -> Action:
    session, verb = viewpoint.session, example.verb
    match, has_forms = session.match, session.pace.settings.queues_wagers
    spinner = f"{match.now.player}'s spin" if match.game.pending is None else ""
    if takes_wagers(question) and has_forms:
        wager = "a side bet" if question.manner is Manner.ASIDE else "choose a stake"
        if session.open_wagers().keys() & viewpoint.speakers:
            wager = "change or withdraw it"
        elif spinner:
            wager += f" on {spinner}"
        return Action(verb, verb.capitalize(), id=verb, hint=f"{verb}: {wager}")
    words = str(example)
    for amount in example.amounts:
        words = words.replace(str(amount), short_amount(amount))
    if has_forms and not example.amounts:
        words = f"{verb} {plural(example.numbers[0], match.edition.note_word)}"
    command = _said_by(question.player.name, words, prompted)
    action = Action(command, id=verb, hint=f"{command} ({spinner})" if spinner else command)
    if example.amounts:
        return action
    label = verb.capitalize() if len(question.options()) == 1 else question.topic
    return action._replace(command=f"{verb} how many", label=label, opens=_how_many(question))


def _how_many(question: Question) -> Menu:
    choices = []
    for option in question.options():
        for count in sorted({*_COUNTS, *option.numbers}):
            with suppress(Refused):
                question.check(answer := option._replace(numbers=(count,)))
                choices.append(Action(f"{question.player.name}: {answer}", question.label(answer)))
    return Menu(question.text, choices)


def all_answers(viewpoint: Viewpoint, asked: Awaited) -> list[Action]:
    """Every line that answers one of the rules' questions at this screen."""
    session, lines = viewpoint.session, []
    for question in _open_questions(viewpoint, asked.name):
        name = question.player.name
        options = question.legal() if name == viewpoint.viewer else question.options()
        options = [option for option in options if not session.match.too_late(question, option)]
        own = [_command(option, question, session.pace.settings) for option in options]
        if question.manner is Manner.CHOICE and not question.required:
            own += ["yes", "no"] if len(own) == 1 else ["no"]
        elif question.manner is Manner.CARD and asked.stop is not Stop.WINDOW:
            own.append("pass")
        prompted = "" if asked.stop is Stop.WINDOW else asked.name
        lines += [_said_by(name, answer, prompted) for answer in dict.fromkeys(own)]
    return answers(*lines)


def _said_by(speaker: str, command: str, prompted: str) -> str:
    return command if speaker == prompted else f"{speaker}: {command}"
