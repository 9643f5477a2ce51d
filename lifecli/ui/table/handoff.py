"""The handoff: a gate, and then a page that shows one player's secrets and leaves no trace of them."""

from collections.abc import Hashable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import ESCAPE, SPACE, Action, Stop
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Reply
from lifecli.ui.console.queries import hand_lines
from lifecli.ui.table.draw.buttons import buttons
from lifecli.ui.table.draw.canvas import indented, titled_rule
from lifecli.ui.table.draw.choices import cards_of, menu
from lifecli.ui.table.draw.palette import player_chip
from lifecli.ui.table.page import Page
from lifecli.ui.table.window import Window
from lifecli.ui.terminal.enter_guard import ShownPrompt, shown_prompt
from lifecli.ui.text.styled import Line, bold, clip, dim, line, text_of


async def hand_off(window: Window, console: Console, reply: Reply) -> list[Line]:
    """Show a hand, and the reply's lines, to its owner alone. Returns what everybody may be told of that."""
    page, viewpoint = Handoff(window, console, reply), console.viewpoint
    console.inbox.wake = window.redraw
    viewpoint.form = None
    window.keys.discard()
    try:
        await window.show(page)
    finally:
        # A form that was begun in private must not go on in the open.
        viewpoint.behind_gate, viewpoint.form = "", None
        console.inbox.wake = lambda: None
    window.keys.discard()
    return [line(bold(reply.owner), dim(" answered in private."))] if page.answered else []


class Handoff(Page):
    """Only Space opens the gate, so a held Enter cannot."""

    def __init__(self, window: Window, console: Console, reply: Reply) -> None:
        super().__init__(window)
        self.console = console
        self.name = reply.owner
        self.answered = False
        self._advice = reply.lines
        self._accent = player_chip(console.context.names.index(self.name))

    @property
    def _revealed(self) -> bool:
        return bool(self.console.viewpoint.behind_gate)

    def body(self, width: int, room: int, height: int) -> list[Line]:
        title = titled_rule(line(bold(f"For {self.name} alone")), [], width)
        if not self._revealed:
            return [title, [], *indented([line("Everyone but ", bold(self.name), ", look away.")], width)]
        prompt = self.console.prompt()
        lines = [*hand_lines(self.console.context, self.name), [], line(bold(prompt.text)), *self._advice]
        words = indented(lines, width)
        if len(words) + min(len(prompt.choices), 3) >= room:
            words = [each for each in lines if text_of(each)]
        rows = max(room - 1 - len(words), 2)
        cards = menu(cards_of(prompt.choices), self.entry.chosen, self._accent, width, rows)
        cards += buttons(prompt.picks, self.reached(), width, self.window.output.rich)
        # A short window keeps the end, where the question is.
        return [title, *[*words, *cards][1 - room :]]

    def label(self, width: int) -> Line | None:
        return clip(line((self._accent, f" {self.name} ")), width) if self._revealed else None

    def hints(self) -> Sequence[str]:
        if not self._revealed:
            return "Space: show", "Enter: go back"
        prompt = self.console.prompt()
        hide = "Esc: hide" if prompt.default else "Enter: hide"
        return *prompt.hints(" or ←→"), hide, *(["hint"] if prompt.stop is Stop.QUESTION else [])

    def choices(self) -> Sequence[Action]:
        return self.console.prompt().choices if self._revealed else ()

    def picks(self) -> Sequence[Action]:
        return self.console.prompt().picks if self._revealed else ()

    def buttons(self) -> Sequence[Action]:
        if not self._revealed:
            return Action("", "Back", key=ESCAPE), Action("", "Show my cards", key=SPACE)
        own = [button for button in self.console.prompt().buttons if button.key != ESCAPE]
        return [*own, Action("", "Hide", key=ESCAPE)]

    def question(self) -> ShownPrompt:
        return shown_prompt(self.console) if self._revealed else ShownPrompt("gate", self.name, risky=True)

    def press(self, key: KeyPress) -> None:
        if key.key == Keys.ControlZ:
            self.window.close()
        elif self._revealed or key.key in (" ", Keys.Enter, Keys.Escape, Keys.ControlD):
            super().press(key)

    def space(self) -> None:
        self.console.viewpoint.behind_gate = self.name
        self.entry.moment = self.console.moment

    def escape(self) -> None:
        self.window.close()

    def submit(self, text: str, moment: Hashable) -> None:
        console, changes = self.console, self.console.context.session.changes
        if not (self._revealed and (text or console.prompt().default)):
            self.window.close()
            return
        reply = console.handle(text, moment)
        self.entry.moment = console.moment
        self.remark, self._advice = (reply.lines, self._advice) if reply.refused else ([], reply.lines)
        if console.context.session.changes != changes:
            self.answered = True
            self.window.close()
