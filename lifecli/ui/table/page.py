"""A page of the table: a body, a menu, and a line to type on. Every page takes its keys in the same way."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import Action
from lifecli.ui.table.draw.canvas import block, fitted, indented
from lifecli.ui.table.draw.pixels import without_gaps
from lifecli.ui.table.frame import Frame
from lifecli.ui.table.window import Window
from lifecli.ui.terminal.enter_guard import IGNORED, ShownPrompt
from lifecli.ui.terminal.entry import Entry
from lifecli.ui.text.styled import DOT, Line, columns_of, dim, line, width_of


class Page(ABC):
    """A subclass says what is shown, and what an entered line does."""

    def __init__(self, window: Window, completions: Callable[[str], list[str]] = lambda typed: []) -> None:
        self.window = window
        self.entry = Entry(completions)
        self.remark: list[Line] = []
        """A refusal or a short reply, just above the line that is typed on."""

    # What a subclass gives

    def start(self) -> None:  # noqa: B027
        """Called whenever the window takes up this page."""

    @abstractmethod
    def body(self, width: int, room: int, height: int) -> list[Line]:
        """At most `room` rows, in a window of `height`."""

    @abstractmethod
    def hints(self) -> Sequence[str]:
        """What the keys do."""

    def label(self, width: int) -> Line | None:
        """Whose line it is to type on; None while nothing is asked."""
        return None

    def choices(self) -> Sequence[Action]:
        return ()

    def marked(self) -> int | None:
        """The choice that Enter would make."""
        return self.entry.chosen

    def question(self) -> ShownPrompt | None:
        """What Enter would answer; None if nothing."""
        return None

    @abstractmethod
    def submit(self, text: str, moment: Hashable) -> None:
        """A line was entered, or a choice's number."""

    def escape(self) -> None:  # noqa: B027
        """Escape was pressed with nothing entered."""

    def space(self) -> None:  # noqa: B027
        """Space was pressed with nothing typed."""

    # Keys

    @property
    def deliberate(self) -> bool:
        return self.entry.deliberate

    def press(self, key: KeyPress) -> None:
        entry = self.entry
        if key.key in (Keys.Enter, Keys.Escape):
            self.remark = []
        if key.key == Keys.Enter:
            self.submit(*entry.take())
        elif key.key == Keys.Escape and not entry.deliberate:
            self.escape()
        elif key.key == " " and not entry.text:
            self.space()
        elif key.key == Keys.ControlD and not entry.text:
            raise EOFError
        else:
            entry.press(key, len(self.choices()), self.marked())

    # Drawing

    def frame(self, width: int, height: int) -> Frame:
        width, height = max(width, 20), max(height, 3)
        label = self.label(width // 3)
        foot, column = self._foot(line(label or "", " › "), width, height)
        foot = foot[2 - height :]
        room = height - len(foot)
        rows = [*block(self.body(width, room, height), width, room), *block(foot, width, len(foot))]
        rows = [without_gaps(row) for row in rows] if self.window.output.rich else rows
        return Frame(rows, (column, height - 1) if label is not None or self.entry.text else None)

    def remarks(self, width: int) -> list[Line]:
        """The completions, or why a key did nothing, or else the page's own remark."""
        keys, question = self.window.keys, self.question()
        ignored = keys.guard.ignored and question is not None and question == keys.sent
        return self.entry.match_rows(width - 2) or ([line(("notice", IGNORED))] if ignored else self.remark)

    def _foot(self, label: Line, width: int, height: int) -> tuple[list[Line], int]:
        """The rows for a remark, for hints that do not fit and for typing; and the cursor's column."""
        remark = indented(self.remarks(width), width)[: max(height // 6, 1)]
        room = width - width_of(label) - 1
        if self.entry.text:
            before, after = self.entry.around_cursor()
            while before and columns_of(before) > room - 1:
                before = before[1:]
            return [*remark, fitted(line(label, before, after), width)], width_of(label) + columns_of(before)
        chosen = self.entry.chosen
        hints = self.hints() if chosen is None else (f"Enter: {self.choices()[chosen].label}", "Esc: not yet")
        fitting = max(n for n in range(len(hints) + 1) if n < 2 or columns_of(DOT.join(hints[:n])) <= room)
        rest = [line(dim(f" {DOT.join(hints[fitting:])}"))] if hints[fitting:] else []
        return [*remark, *rest, line(label, dim(DOT.join(hints[:fitting])))], width_of(label)
