"""Reads one line from keys, while news may come. It needs no more of a terminal than a backspace."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import ANY_KEY, SPACE
from lifecli.session.viewpoint import Role
from lifecli.ui.console.console import Console
from lifecli.ui.terminal.device import Device, Echo
from lifecli.ui.terminal.enter_guard import IGNORED, shown_prompt
from lifecli.ui.terminal.entry import Entry, step_of
from lifecli.ui.terminal.escapes import MARK_PASTES, UNMARK_PASTES
from lifecli.ui.text.styled import Line, columns_of, line, width_of

_ROOM_TO_TYPE = 24
_PLAIN_EDITS = (Keys.Backspace, Keys.ControlU, Keys.Tab, Keys.BracketedPaste)


class LineReader:
    """The last line of a terminal in line mode: the prompt, and what is being typed after it."""

    def __init__(self, console: Console, device: Device) -> None:
        assert device.keys
        self.console = console
        self.device = device
        self.keys, self.output = device.keys, device.output
        self.entry = Entry(console.completions)
        # A host's script that plays no seat is shown a prompt only beside each of its lines.
        self._prompts = device.echo is not Echo.WHOLE_LINE or bool(console.viewpoint.speakers)
        self._woken = asyncio.Event()
        self._entered: tuple[str, Hashable] | None = None
        self._ended = self._ignored = False
        self._open: tuple[Line, Hashable] | None = None
        """The prompt on the screen's last line, and its moment."""
        self._open_for = ""
        """Who was last asked. Keys that were typed ahead must not answer for the next player."""
        self._before = self._after = ""
        """What has been echoed after it, on each side of the cursor."""

    @property
    def deliberate(self) -> bool:
        return self.entry.deliberate

    def show(self, lines: Sequence[Line]) -> None:
        if lines:
            self._end_line()
            self.output.show(lines)
            self._woken.set()

    async def read(self, label: Line) -> tuple[str, Hashable] | None:
        """A line and the moment when it was begun, or None if there may be news. Raises EOFError."""
        console, keys = self.console, self.keys
        console.inbox.wake = self._woken.set
        self._woken.clear()
        self.entry.moment = console.moment
        with keys.attach(self):
            if self._prompts:
                self._show_prompt(label)
            keys.drawn(shown_prompt(console))
            try:
                await self._wait()
            except BaseException:
                self._end_line()
                raise
        entered, self._entered = self._entered, None
        if entered:
            self._end_entry(label, entered[0])
            return (entered[0], None) if self.device.echo is Echo.WHOLE_LINE else entered
        if self._ended or console.over:
            self._end_line()
        if self._ended:
            # The guests' game outlasts a host's input.
            if not (console.context.role is Role.HOST and self.output.plain):
                raise EOFError
            self._prompts = False
        return None

    async def _wait(self) -> None:
        """Until something happens. A computer that is about to play gets its turn when the time is up."""
        delay = self.console.prompt().delay if self.console.inbox.keeps_time else 0
        with suppress(TimeoutError):
            async with asyncio.timeout(delay or None):
                await self._woken.wait()
            return
        self.console.play_on(self.entry.moment)

    def press(self, key: KeyPress) -> None:
        if self._ended:
            # The end of input is reported at every read, which would keep a host that serves on busy.
            return
        entry, prompt = self.entry, self.console.prompt()
        pauses = prompt.command_on(ANY_KEY) and self.device.echo is Echo.KEYS and not entry.text
        if key.key == Keys.ControlC or (key.key == Keys.ControlD and not entry.text):
            self._ended = True
        elif key.key == Keys.Enter and (warning := self._warning()):
            self.show(warning)
        elif key.key == Keys.Enter:
            self._entered = entry.take()
        elif key.key == " " and not entry.text and prompt.command_on(SPACE):
            self._entered = prompt.command_on(SPACE), entry.moment
        elif key.key == Keys.ControlZ and self.device.suspends:
            self._end_line()
            self.device.suspend()
        elif key.key == Keys.Ignore:
            self.show([] if self._ignored else [line(("notice", IGNORED))])
        elif self._edits(key):
            if pauses:
                self.console.pause()
                entry.moment = self.console.moment
            if (step := step_of(key.key)) and prompt.choices and not entry.text:
                place = min(step, 0) if entry.chosen is None else entry.chosen + step
                entry.mark(place % len(prompt.choices))
            else:
                entry.press(KeyPress(" ") if key.key == Keys.Tab and self.output.plain else key)
            self._echo()
        self._ignored = key.key == Keys.Ignore
        if key.key in (Keys.Enter, " ", Keys.ControlC, Keys.ControlD, Keys.ControlZ):
            self._woken.set()

    def _warning(self) -> list[Line]:
        """Plain mode takes every Enter, as a pipe does."""
        return [] if self.output.plain or self.entry.deliberate else self.console.warn_of_stake()

    def _edits(self, key: KeyPress) -> bool:
        """Whether a key may change the line. In plain mode nothing would show a recalled line or a choice."""
        if self.output.plain:
            return key.key in _PLAIN_EDITS or not isinstance(key.key, Keys)
        return key.key != Keys.Escape or not self.entry.text

    def _show_prompt(self, label: Line) -> None:
        console = self.console
        console.prompt_shown()
        if (label, console.moment) != self._open:
            self._end_line()
            if self._open_for not in ("", console.prompt().name) and self.keys.guarded:
                self.keys.discard()
            self._open, self._open_for = (label, console.moment), console.prompt().name
            if not self.output.plain and width_of(label) + _ROOM_TO_TYPE > self.output.width:
                # A backspace cannot go back up a row.
                self.output.show([label[:-1]])
                label = label[-1:]
            self.output.write(self.output.painted(label) + ("" if self.output.plain else MARK_PASTES))
            self._echo()

    def _echo(self) -> None:
        """Bring the echo up to date, by backspaces and by writing over."""
        if self.device.echo is not Echo.KEYS or not self._open:
            return
        choices, chosen = self.console.prompt().choices, self.entry.chosen
        parts = self.entry.around_cursor() if chosen is None else (choices[chosen].label, "")
        before, after = map(self.output.fit, parts)
        kept = len(self._before) if before.startswith(self._before) else len(before)
        kept = kept if self._before[:kept] == before[:kept] else 0
        left_over = " " * (columns_of(self._before + self._after) - columns_of(before + after))
        back, ahead = columns_of(self._before[kept:]), after + left_over
        self.output.write("\b" * back + before[kept:] + ahead + "\b" * columns_of(ahead))
        self._before, self._after = before, after

    def _end_entry(self, label: Line, text: str) -> None:
        if self.device.echo is Echo.WHOLE_LINE:
            self._show_prompt(label)
            self.output.write(self.output.fit(text))
        elif self.device.echo is Echo.NONE:
            self._open = None
        self._end_line()

    def _end_line(self) -> None:
        if self._open:
            self.output.write("\n" if self.output.plain else f"{UNMARK_PASTES}\n")
        self._open, self._before, self._after = None, "", ""
