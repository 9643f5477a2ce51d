"""Plain mode online: line by line, with news arriving between the lines. Output is only ever appended."""

import asyncio
from collections.abc import Hashable
from enum import Enum, auto

from prompt_toolkit.keys import Keys

from lifecli.language.commands import MAX_LENGTH
from lifecli.online.console import OnlineConsole
from lifecli.online.keys import FedKeys
from lifecli.ui.terminal.enter_guard import IGNORED, shown_prompt
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.plain import prompt_text
from lifecli.ui.text.styled import Line, columns_of, line


class Source(Enum):
    """Where a plain screen's input comes from, which decides who echoes it."""

    KEYS = auto()
    """A terminal that leaves the echo to us."""
    LINES = auto()
    """Something that has shown each line by the time that it is sent."""
    SCRIPT = auto()
    """The host's pipe or file: each line is for whatever prompt it meets."""


class PlainScreen:
    """Runs plain mode for a guest or the host, with just enough line editing for a dumb terminal."""

    def __init__(self, console: OnlineConsole, keys: FedKeys, output: Output, source: Source) -> None:
        self.console = console
        self.keys = keys
        self.output = output
        self.source = source
        self.prompting = source is not Source.SCRIPT or bool(console.context.seat)
        self._woken = asyncio.Event()
        self._typed = ""
        self._entered = self._leaving = False
        self._began: Hashable = None
        self._open: tuple[str, Hashable] | None = None
        """The prompt on the screen's last line, and its moment."""
        console.inbox.wake = self._woken.set

    async def play(self, opening: list[Line]) -> None:
        """Until the game is over or the player quits. Raises EOFError for Ctrl-C and the end of input."""
        self._show(opening)
        try:
            while await self._next_line():
                text, self._typed, self._entered = self._typed, "", False
                if self.source is Source.SCRIPT:
                    self._prompt()
                    self.output.write(self.output.fit(text))
                self.output.write("" if self.source is Source.LINES else "\n")
                self._open = None
                reply = self.console.handle(text, None if self.source is Source.SCRIPT else self._began)
                self._show(reply.lines)
                if reply.leave:
                    return
        finally:
            self._end_line()

    async def watch(self) -> None:
        """With nothing more to read, tell the story to its end."""
        self.prompting = False
        while self._tell_news():
            await self._wait_for_wake()

    async def _next_line(self) -> bool:
        """False once the game is over."""
        with self.keys.attach(self._read):
            while self._tell_news():
                if self._entered:
                    return True
                if self._leaving:
                    raise EOFError
                await self._wait_for_wake()
        return False

    async def _wait_for_wake(self) -> None:
        await self._woken.wait()
        self._woken.clear()

    def _tell_news(self) -> bool:
        self._show([each for passage in self.console.news() for each in passage.lines])
        if self.prompting and not (self.console.over or self._entered):
            self._prompt()
        return not self.console.over

    def _prompt(self) -> None:
        console = self.console
        console.prompt_shown()
        prompt = (prompt_text(console), console.moment)
        if prompt != self._open:
            self._end_line()
            self.output.write(self.output.fit(prompt[0] + self._typed * (self.source is Source.KEYS)))
            self._open = prompt
        self.keys.drawn(shown_prompt(console))

    def _show(self, lines: list[Line]) -> None:
        if lines:
            self._end_line()
            self.output.show(lines)

    def _end_line(self) -> None:
        if self._open:
            self.output.write("\n")
            self._open = None

    def _read(self) -> None:
        told = self.keys.guard.ignored
        for press in self.keys.read_keys():
            if not self._typed and self.source is Source.KEYS and len(press.key) == 1:
                self._pause()
            if not self._typed:
                self._began = self._open[1] if self._open else self.console.moment
            if press.key == Keys.Enter:
                self._entered = True
            elif press.key == Keys.ControlC or (press.key == Keys.ControlD and not self._typed):
                self._leaving = True
            else:
                for key in press.data if press.key == Keys.BracketedPaste else [press.key]:
                    self._edit(key)
        if self.keys.guard.ignored and not told:
            self._show([line(IGNORED)])
            self._woken.set()
        self._leaving |= self.keys.closed
        if self._entered or self._leaving:
            self._woken.set()

    def _pause(self) -> None:
        """Any key stops computers that are playing on, so that the line can be finished in time."""
        if self.console.prompt().default == "pause":
            self.console.pause()
            self._tell_news()

    def _edit(self, key: str) -> None:
        before = self._typed
        if key in (Keys.Backspace, Keys.ControlU):
            self._typed = before[:-1] if key == Keys.Backspace else ""
        elif (len(key) == 1 or key == Keys.Tab) and len(before) <= MAX_LENGTH:
            # One over the limit, so that the line is refused and not taken cut short.
            self._typed += " " if key == Keys.Tab else key
        if self.source is Source.KEYS:
            fit = self.output.fit
            self.output.write(
                fit(self._typed[len(before) :]) + "\b \b" * columns_of(fit(before[len(self._typed) :]))
            )
