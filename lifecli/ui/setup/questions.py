"""A question that is asked before a game, and the way to ask it line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from lifecli.session.prompt import Action
from lifecli.ui.console.answering import chosen
from lifecli.ui.table.draw.choices import menu_in_lines
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.stdio import read_line
from lifecli.ui.text.styled import Line, bold, line
from lifecli.words import fold, narrow_digits


class SetupQuestion(NamedTuple):
    """One step of set-up."""

    text: str
    label: str
    """For the line that is typed on."""
    choices: Sequence[Action] = ()
    default: int | None = None
    """The place of the choice that Enter makes."""
    detail: str = ""
    lines: Sequence[Line] = ()
    """Shown between the question and its menu."""
    keys: str = "Arrow keys or a number, then Enter"
    goes_back: bool = True
    picks: Sequence[Action] = ()
    """On a page, buttons under the question. Each answers with its command, as if that were typed."""
    pictures: Sequence[Line] = ()
    """On a page, what is drawn beside each choice."""


class GoBack(Exception):
    """The person wants the previous question again."""


class LineQuestions:
    """Asks set-up's questions line by line, for a pipe or plain mode."""

    has_menus = False
    """Whether a menu can be drawn again after each answer without filling the screen."""

    def __init__(self, output: Output) -> None:
        self.output = output
        self._shown = ""

    def ask(self, question: SetupQuestion) -> Action | str:
        """The choice that is made, or else what was typed. Raises EOFError if the person leaves."""
        text = self._read(question)
        word = narrow_digits(fold(text))
        if word == "quit":
            raise EOFError
        if not text and question.default is not None:
            return question.choices[question.default]
        return chosen(question.choices, word) or text

    def sorry(self, reason: object) -> None:
        self.output.show([line(("warning", "Sorry: "), str(reason))])

    def _read(self, question: SetupQuestion) -> str:
        if self._shown != question.text:
            self._shown = question.text
            heading = line(bold(question.text), f" {question.detail}".rstrip())
            self.output.show([heading, *question.lines, *menu_in_lines(question.choices, 0, plain=True)])
        default = (
            "" if question.default is None else f" (Enter: {question.choices[question.default].command})"
        )
        return read_line(self.output, f"{question.label}{default} › ").strip()
