"""A question's answers as a menu."""

from lifecli.engine.questions import PASS, Answer, Question
from lifecli.session.pacing import wager_words
from lifecli.session.prompt import Choice


def menu_of(question: Question, private: bool, scripted: bool) -> tuple[Choice, ...]:
    """What each number means. Only if the screen is `private` may that depend on the hand."""
    options = question.legal() if private and question.manner.private else question.options()
    choices = [_choice(question, option, scripted) for option in options]
    declining = [] if question.required else [Choice("no", question.label(PASS))]
    # The examples of one wager share a command, and the first of them stands for all.
    return (*{choice.command: choice for choice in reversed([*choices, *declining])}.values(),)[::-1]


def _choice(question: Question, option: Answer, scripted: bool) -> Choice:
    label = question.label(option)
    if question.picks(option) and scripted:
        label += f": {wager_words(option)}"
    elif question.picks(option):
        label = question.label(option._replace(numbers=()))
    return Choice(spoken(option, question, scripted), label, tuple(question.facts(option)))


def spoken(option: Answer, question: Question, scripted: bool) -> str:
    """The command for an option. Outside `script`, a wager is a bare verb, which opens its form."""
    return option.verb if question.picks(option) and not scripted else str(option)
