"""A page of the table: a body, a bar of buttons, and a line to type on. All take keys and clicks alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import ANY_KEY, ENTER, ESCAPE, SPACE, Action
from lifecli.ui.table.draw.buttons import buttons, target_of
from lifecli.ui.table.draw.canvas import block, fitted, indented
from lifecli.ui.table.frame import Frame
from lifecli.ui.table.window import Window
from lifecli.ui.terminal.enter_guard import IGNORED, ShownPrompt
from lifecli.ui.terminal.entry import Entry, step_of
from lifecli.ui.terminal.key_decoder import CLICK
from lifecli.ui.text.styled import DOT, Line, columns_of, dim, line, width_of

_KEYS: dict[str, str] = {
    ENTER: Keys.Enter,
    ANY_KEY: Keys.Enter,
    SPACE: " ",
    ESCAPE: Keys.Escape,
    "PgUp": Keys.PageUp,
    "PgDn": Keys.PageDown,
    "Backspace": Keys.Backspace,
    "Home": Keys.Home,
    "End": Keys.End,
}
"""The keys that a button can stand for."""
_SIDEWAYS, _UPRIGHT = (Keys.Left, Keys.Right), (Keys.Up, Keys.Down)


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

    def picks(self) -> Sequence[Action]:
        """Buttons that the body draws."""
        return ()

    def buttons(self) -> Sequence[Action]:
        """Those of the bar."""
        return ()

    def marked(self) -> int | None:
        """The choice that Enter would make."""
        return self.entry.chosen

    def question(self) -> ShownPrompt | None:
        """What Enter would answer; None if nothing."""
        return None

    @abstractmethod
    def submit(self, text: str, moment: Hashable) -> None:
        """A line was entered, or a choice's number, or the command of whatever else was clicked."""

    def escape(self) -> None:  # noqa: B027
        """Escape was pressed with nothing entered."""

    def space(self) -> None:  # noqa: B027
        """Space was pressed with nothing typed."""

    # Keys

    @property
    def deliberate(self) -> bool:
        return self.entry.deliberate

    def options(self) -> list[Action]:
        """All that the arrow keys can reach, in their order."""
        return [*self.choices(), *self.picks(), *self.buttons()]

    def reached(self) -> Action | None:
        """The option that the arrow keys have marked."""
        options, chosen = self.options(), self.entry.chosen
        return options[chosen] if chosen is not None and chosen < len(options) else None

    def _targets(self) -> list[str]:
        """What a click on each option does."""
        numbers = [str(place + 1) for place in range(len(self.choices()))]
        return [*numbers, *map(target_of, self.options()[len(numbers) :])]

    def target(self, key: KeyPress) -> str:
        """What a click is aimed at, or what Enter would press; empty for any other key."""
        if key.key == CLICK:
            x, y = map(int, key.data.split())
            self.window.clicked_at = x, y
            return self.window.shown.command_at(x, y)
        chosen = self.entry.chosen
        return (
            self._targets()[chosen] if key.key == Keys.Enter and chosen is not None and self.reached() else ""
        )

    def take(self, key: KeyPress) -> None:
        """A button that stands for a key presses that key, so that the two can never differ."""
        target, marked = self.target(key), self.reached()
        if target in _KEYS:
            self.entry.clear()
            self.press(KeyPress(_KEYS[target], ""))
        elif target:
            place, self.remark = self.entry.chosen, []
            if key.key == CLICK:
                self.entry.clear()
            self.submit(target, self.entry.take()[1])
            if key.key == Keys.Enter and place is not None and marked and marked.repeats:
                self.entry.mark(place)
                if not ((marked := self.reached()) and marked.repeats):
                    self.entry.clear()
        else:
            self.press(key)

    def press(self, key: KeyPress) -> None:
        entry = self.entry
        if key.key in (Keys.Enter, Keys.Escape):
            self.remark = []
        if key.key == Keys.Enter:
            self.submit(*entry.take())
        elif key.key == Keys.Escape and not entry.text:
            entry.clear()
            self.escape()
        elif key.key == " " and not entry.text:
            self.space()
        elif key.key == Keys.ControlD and not entry.text:
            raise EOFError
        elif not self._move_mark(key.key):
            entry.press(key)

    def _move_mark(self, key: str) -> bool:
        """Returns False for a key that is the line editor's."""
        entry, options = self.entry, self.options()
        in_bar = not (self.choices() or self.picks())
        recalls = key in _UPRIGHT and in_bar and entry.recalls and entry.chosen is None
        if key not in (*_SIDEWAYS, *_UPRIGHT) or entry.text or recalls or not options:
            return False
        step, start = step_of(key), self.marked()
        if start is None and not (in_bar and options[0].key == ENTER):
            entry.mark(0 if step > 0 else max(len(options) - len(self.buttons()), 1) - 1)
        elif key in _UPRIGHT:
            entry.mark(self._in_next_row(start or 0, step))
        else:
            entry.mark(((start or 0) + step) % len(options))
        return True

    def _in_next_row(self, start: int, step: int) -> int:
        """The nearest option above or below; or the next in order, where a long menu shows only some."""
        drawn, targets = self.window.shown.places(), self._targets()
        places = {place: drawn[target] for place, target in enumerate(targets) if target in drawn}
        following = (start + step) % len(targets)
        if start not in places or following not in places:
            return following
        x, y = places[start]
        beyond = {p: ((b - y) * step, abs(a - x)) for p, (a, b) in places.items() if (b - y) * step > 0}
        return min(beyond, key=beyond.__getitem__, default=following)

    # Drawing

    def frame(self, width: int, height: int) -> Frame:
        width, height = max(width, 20), max(height, 3)
        label = self.label(width // 3)
        foot, column = self._foot(line(label or "", " › "), width, height)
        foot = foot[2 - height :]
        room = height - len(foot)
        rows = [*block(self.body(width, room, height), width, room), *block(foot, width, len(foot))]
        return Frame(rows, (column, height - 1) if label is not None or self.entry.text else None)

    def remarks(self, width: int) -> list[Line]:
        """The completions, or why a key did nothing, or else the page's own remark."""
        keys, question = self.window.keys, self.question()
        ignored = keys.guard.ignored and question is not None and question == keys.sent
        return self.entry.match_rows(width - 2) or ([line(("notice", IGNORED))] if ignored else self.remark)

    def _foot(self, label: Line, width: int, height: int) -> tuple[list[Line], int]:
        """The rows for a remark, hints that do not fit, the bar and typing; and the cursor's column."""
        remark = indented(self.remarks(width), width)[: max(height // 6, 1)]
        bar = buttons(self.buttons(), marked := self.reached(), width, self.window.output.rich)
        room = width - width_of(label) - 1
        if self.entry.text:
            before, after = self.entry.around_cursor()
            while before and columns_of(before) > room - 1:
                before = before[1:]
            typed = fitted(line(label, before, after), width)
            return [*remark, *bar, typed], width_of(label) + columns_of(before)
        hints = [f"Enter: {marked.label}"] if marked else self.hints()
        fitting = max(n for n in range(len(hints) + 1) if n < 2 or columns_of(DOT.join(hints[:n])) <= room)
        rest = [line(dim(f" {DOT.join(hints[fitting:])}"))] if hints[fitting:] else []
        return [*remark, *rest, *bar, line(label, dim(DOT.join(hints[:fitting])))], width_of(label)
