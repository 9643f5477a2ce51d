"""Set-up on the table: each question is a page, under the game's title."""

import asyncio
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

from lifecli import signals
from lifecli.session.prompt import ESCAPE, Action
from lifecli.ui.setup.questions import GoBack, LineQuestions, SetupQuestion
from lifecli.ui.table.draw.buttons import buttons
from lifecli.ui.table.draw.canvas import indented
from lifecli.ui.table.draw.choices import cards_of, list_height, menu_as_list
from lifecli.ui.table.draw.title import SMALL_TITLE_ROWS, title
from lifecli.ui.table.page import Page
from lifecli.ui.table.window import Window
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import ShownPrompt
from lifecli.ui.text.styled import Line, bold, line


class SetupPage(Page):
    """One question. It closes with the `answer`, or with GoBack."""

    def __init__(self, window: Window, asked: SetupQuestion, refusal: list[Line]) -> None:
        super().__init__(window)
        self.asked = asked
        self.remark = refusal
        self.answer = ""

    def body(self, width: int, room: int, height: int) -> list[Line]:
        asked = self.asked
        words = indented([line(bold(asked.text), f" {asked.detail}")], width)
        words.append([])
        for part in buttons(asked.picks, self.reached(), width, self.window.output.rich), asked.lines:
            words += [*part, []] if part else []
        cards = cards_of(asked.choices)
        for card, picture in zip(cards, asked.pictures, strict=False):
            card.facts.append(picture)
        if len(words) + list_height(cards, width) > room:
            # The mouse can pick only what is in view.
            words = [row for row in words if row]
        rows = max(room - len(words), 2)
        body = [*words, *menu_as_list(cards, self.marked(), "marked", width, rows)]
        spare = room - len(body) - 1
        # Only the first question has the large title, so that the page does not jump as players are added.
        spare = min(spare, SMALL_TITLE_ROWS) if asked.goes_back or asked.detail else spare
        return [*title(width, spare, self.window.output.rich), *body][-room:]

    def label(self, width: int) -> Line:
        return line(" ", bold(self.asked.label))

    def hints(self) -> Sequence[str]:
        return self.asked.keys, *(["Esc goes back"] if self.asked.goes_back else []), "Ctrl-C leaves"

    def choices(self) -> Sequence[Action]:
        return self.asked.choices

    def picks(self) -> Sequence[Action]:
        return self.asked.picks

    def buttons(self) -> Sequence[Action]:
        return [Action("", "Back", key=ESCAPE) if self.asked.goes_back else Action("quit", "Leave")]

    def marked(self) -> int | None:
        entry = self.entry
        if entry.text:
            numbers = [str(place + 1) for place in range(len(self.asked.choices))]
            return numbers.index(entry.text) if entry.text in numbers else None
        return self.asked.default if entry.chosen is None else entry.chosen

    def question(self) -> ShownPrompt:
        return ShownPrompt(self, "")

    def submit(self, text: str, moment: Hashable) -> None:
        self.answer = text.strip()
        self.window.close()

    def escape(self) -> None:
        self.window.close(GoBack())


class PageQuestions(LineQuestions):
    """Asks each question on a page of one window."""

    has_menus = True

    def __init__(self, window: Window, runner: asyncio.Runner) -> None:
        super().__init__(window.output)
        self._window, self._runner = window, runner
        self._refusal: list[Line] = []

    def sorry(self, reason: object) -> None:
        self._refusal = [line(("warning", "Sorry: "), str(reason))]

    def _read(self, question: SetupQuestion) -> str:
        page, self._refusal = SetupPage(self._window, question, self._refusal), []
        self._runner.run(self._window.show(page))
        return page.answer


@contextmanager
def page_questions(device: Device) -> Iterator[PageQuestions]:
    """A signal to end leaves the page as Ctrl-C does."""
    assert device.keys
    with (
        signals.as_ctrl_c(),
        device.keys.mode(raw=True),
        asyncio.Runner() as runner,
        Window(device) as window,
    ):
        yield PageQuestions(window, runner)
