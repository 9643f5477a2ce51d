"""The prompt: one line to type on, with its keys, completions and status bar under it."""

import asyncio
import re
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from prompt_toolkit.application import Application
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import ANSI
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Dimension, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import AfterInput, BeforeInput
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.utils import get_cwidth

from lifecli.session.awaited import Stop
from lifecli.session.prompt import Prompt
from lifecli.ui.console.console import Console
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import IGNORED, ShownPrompt, shown_prompt
from lifecli.ui.terminal.typed_line import TypedLine
from lifecli.ui.text.styled import DOT, Line, bold, clip, dim, flowed, line, text_of, width_of

# Emoji with a variation selector, a skin tone, a joiner or a flag's letters, on whose width terminals differ.
_UNEVEN = re.compile(
    "[\ufe0e\ufe0f\u200d\u20e3\U0001f3fb-\U0001f3ff\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]"
)


class Typed(NamedTuple):
    """A line that was entered at the prompt."""

    text: str
    moment: Hashable
    """The console's moment when the first key of the line was pressed."""
    wants_hand: bool = False


class Editor:
    """Reads lines at the scrolling game's prompt. Nothing private is typed here, so its history is shared."""

    def __init__(self, console: Console, device: Device) -> None:
        self.console = console
        self.device = device
        self.prompt = Prompt(Stop.WAITING, "waiting")
        self._timer: asyncio.TimerHandle | None = None
        self._shown: ShownPrompt | None = None
        self._uneven = False
        self._bar: list[Line] = []
        self._line = TypedLine(console.completions)
        self._buffer = self._line.buffer
        entry = BufferControl(
            self._buffer,
            input_processors=[BeforeInput(self._ansi(self.label)), AfterInput(self._ansi(self._placeholder))],
        )
        rows = [
            Window(entry, wrap_lines=True, dont_extend_height=True),
            Window(FormattedTextControl(self._under), dont_extend_height=True, height=Dimension(min=0)),
        ]
        self._app: Application[Typed | None] = Application(
            Layout(HSplit(rows)),
            key_bindings=self._bindings(),
            erase_when_done=True,
            before_render=self._before_render,
            after_render=self._after_render,
            color_depth=ColorDepth.DEPTH_8_BIT if device.output.color else ColorDepth.DEPTH_1_BIT,
            input=device.keys,
            output=device.screen,
        )

    def refresh(self) -> None:
        """Take up the table's present prompt, and keep whatever is being typed."""
        self.prompt, self._bar = self.console.prompt(), self.console.bar()
        self._line.moment = self.console.moment
        self._shown = shown_prompt(self.console)
        self.console.prompt_shown()
        self._app.invalidate()
        self._stop_timer()
        if self.prompt.stop is Stop.PLAYING:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(self.prompt.delay, self.console.play_on, self._line.moment)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def read(self) -> Typed | None:
        """A line, at the prompt that `refresh` last took up; None if the game ends meanwhile.

        Raises EOFError when the player leaves with Ctrl-C or Ctrl-D.
        """
        self._line.clear()
        try:
            return await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        finally:
            self._stop_timer()

    def interject(self, lines: list[Line]) -> None:
        """Show lines above the prompt while it is open."""
        if lines:
            self._erase()
            self.device.output.show(lines)
        if not self.console.over:
            self.refresh()
        elif self._app.is_running and not self._app.is_done:
            self._app.exit(result=None)

    def _erase(self) -> None:
        if self._uneven:
            self.device.screen.write_raw("\r")
        self._app.renderer.erase()
        self._uneven = False

    def _before_render(self, app: Application[Any]) -> None:
        # prompt-toolkit redraws by moving from where it believes the cursor to be.
        if self._uneven:
            self._erase()

    def _after_render(self, app: Application[Any]) -> None:
        if app.is_done:
            return
        output = self.device.output
        self._uneven = bool(_UNEVEN.search(text_of(line(self.label(), self._buffer.text, *self._bar))))
        start = line(self.label(), self._buffer.document.text_before_cursor)
        if self._uneven and max(width_of(start), get_cwidth(text_of(start))) < output.width - 1:
            # Written again, the start of the line leaves the cursor where this terminal puts it.
            output.write("\r" + output.painted(start))
        self.device.keys.drawn(self._shown, typed=bool(self._buffer.text))

    def label(self) -> Line:
        name = clip(line(bold(self.prompt.title)), self.device.output.width // 3)
        return line(name, " › ")

    def _keys(self) -> tuple[list[str], list[str]]:
        """The keys that fit beside the cursor, and the rest."""
        room = self.device.output.width - 1 - width_of(self.label())
        keys = list(self.prompt.keys)
        fitting = max(n for n in range(len(keys) + 1) if n == 0 or width_of(line(DOT.join(keys[:n]))) <= room)
        return keys[:fitting], keys[fitting:]

    def _placeholder(self) -> Line:
        return [] if self._buffer.text else line(dim(DOT.join(self._keys()[0])))

    def _under(self) -> ANSI:
        output = self.device.output
        if matches := self._line.match_rows(output.width - 1):
            rows = matches[: max(1, min(6, output.height - 4))]
        else:
            rows = [
                line(dim(text_of(row))) for row in flowed(map(line, self._keys()[1]), output.width - 1, DOT)
            ]
        if self.device.keys.guard.ignored:
            rows.append(line(("notice", IGNORED)))
        rows += [line(("chart", "│ "), row) for row in self._bar]
        return ANSI("\n".join(output.painted(clip(row, output.width - 1)) for row in rows))

    def _ansi(self, source: Callable[[], Line]) -> Callable[[], ANSI]:
        return lambda: ANSI(self.device.output.painted(source()))

    def _in_menu(self) -> bool:
        labels = [choice.label for choice in self.prompt.choices]
        return bool(labels) and self._buffer.text in ("", *labels)

    def _move_in_menu(self, step: int) -> None:
        """The arrow keys put each choice on the line in turn."""
        labels, text = [choice.label for choice in self.prompt.choices], self._buffer.text
        index = labels.index(text) + step if text else min(step, 0)
        self._buffer.document = Document(labels[index % len(labels)])

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        empty = Condition(lambda: not self._buffer.text)

        @keys.add("enter")
        def _accept(event: KeyPressEvent) -> None:
            event.app.exit(result=Typed(*self._line.take()))

        @keys.add(" ", filter=empty)
        def _space(event: KeyPressEvent) -> None:
            if self.prompt.offers_hand:
                event.app.exit(result=Typed("", self._line.moment, wants_hand=True))

        @keys.add("c-c", eager=True)
        @keys.add("c-d", filter=empty, eager=True)
        def _leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError())

        @keys.add(Keys.Any, filter=Condition(lambda: self.prompt.default == "pause"), eager=True)
        def _pause(event: KeyPressEvent) -> None:
            self.console.pause()
            self.refresh()
            # Enter and Space only pause. Any other key is also the start of a command.
            if (key := event.key_sequence[0]).key not in (Keys.Enter, " "):
                event.key_processor.feed(key, first=True)

        # An Enter that the guard has ignored is no key at all.
        keys.add(Keys.Ignore, eager=True)(lambda event: None)
        in_menu = Condition(self._in_menu)
        for forward, back in (("down", "up"), ("right", "left")):
            keys.add(forward, filter=in_menu)(lambda event: self._move_in_menu(1))
            keys.add(back, filter=in_menu)(lambda event: self._move_in_menu(-1))
        keys.add("tab")(lambda event: self._line.complete(1))
        keys.add("s-tab")(lambda event: self._line.complete(-1))
        keys.add("c-z")(lambda event: event.app.suspend_to_background() if self.device.suspends else None)
        return keys
