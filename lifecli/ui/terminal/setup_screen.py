"""Shows set-up's questions: on a page with arrow keys, or line by line."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from prompt_toolkit.keys import Keys

from lifecli import signals
from lifecli.ui.local_game import LocalGame
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import ShownPrompt
from lifecli.ui.terminal.page import Entry, Page, Suspend, suspend
from lifecli.ui.terminal.setup_questions import GoBack, LineQuestions, SetupQuestion
from lifecli.ui.text.menus import marked_menu
from lifecli.ui.text.styled import DOT, Line, bold, dim, line
from lifecli.ui.text.title import SMALL_TITLE_ROWS, title


class PageQuestions(LineQuestions):
    """Asks each question on one page, under the game's title."""

    has_menus = True

    def __init__(self, keyboard: LocalGame, device: Device, page: Page, runner: asyncio.Runner) -> None:
        super().__init__(keyboard)
        self._device, self._page, self._runner = device, page, runner
        self._refusal: list[Line] = []
        self._asked = count()

    def sorry(self, reason: object) -> None:
        self._refusal = [line(" ", ("warning", "Sorry: "), str(reason))]

    def _read(self, question: SetupQuestion) -> str:
        entry, shown = Entry(place=question.default), ShownPrompt(next(self._asked), "")
        while True:
            try:
                return self._runner.run(self._edit(question, entry, shown))
            except Suspend:
                self._page.__exit__()
                suspend(self._device)
                self._page.__enter__()

    async def _edit(self, question: SetupQuestion, entry: Entry, shown: ShownPrompt) -> str:
        choices = len(question.choices)
        async with self._device.key_presses() as pressed:
            while True:
                lines = self._lines(question, entry.marked(choices))
                self._page.draw(lines, line(" ", bold(question.label), " › "), entry.text, shown)
                key = await self._page.key(pressed)
                if key.key == Keys.Enter:
                    self._refusal = []
                    return entry.text.strip() or ("" if entry.place is None else str(entry.place + 1))
                if key.key == Keys.Escape and not entry.text:
                    self._refusal = []
                    raise GoBack
                entry.edit(key, choices)

    def _lines(self, question: SetupQuestion, marked: int | None) -> list[Line]:
        output = self.output
        keys = [question.keys, "Esc goes back" * question.goes_back, "Ctrl-C leaves"]
        body = [
            line(" ", bold(question.text), f" {question.detail}"),
            *([[], *question.lines] if question.lines else []),
            [],
            *marked_menu(question.choices, marked, output.width),
            [],
            *self._refusal,
            line(" ", dim(DOT.join(filter(None, keys)))),
        ]
        room = output.height - len(output.rows(body)) - 1
        # Only the first question has the large title, so that the page does not jump as players are added.
        room = min(room, SMALL_TITLE_ROWS) if question.goes_back or question.detail else room
        return [*title(output.width, room, output.rich), *body]


@contextmanager
def page_questions(keyboard: LocalGame, device: Device) -> Iterator[PageQuestions]:
    """A signal to end leaves the page as Ctrl-C does."""
    with signals.as_ctrl_c(), device.keys.raw_mode(), asyncio.Runner() as runner, Page(device) as page:
        yield PageQuestions(keyboard, device, page, runner)
