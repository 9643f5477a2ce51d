"""The input that every prompt-toolkit application here reads: decoded keys, with the Enter guard applied."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from itertools import islice, takewhile
from typing import NamedTuple, cast

from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.terminal import enter_guard
from lifecli.ui.terminal.enter_guard import EnterGuard, ShownPrompt
from lifecli.ui.terminal.key_decoder import PASTE_END, PASTE_START, KeyDecoder

_ESCAPE_SECONDS = 0.1
_BATCH = 32
_FILL_THE_LINE = (Keys.BracketedPaste, Keys.Tab, Keys.BackTab, Keys.Up, Keys.Down)


class QueuedKey(NamedTuple):
    """A key that has arrived and has not been read."""

    press: KeyPress
    at: float
    prompt: ShownPrompt | None
    """The prompt that had been sent to the screen by then."""


class KeyInput(Input):
    """A queue of one terminal's keys. Subclasses `feed` it.

    A screen must call `drawn` after each time that it draws. Keys that follow an Enter wait for that
    call, so that they are judged against the prompt that the Enter leads to.
    """

    def __init__(self, guarded: bool = True) -> None:
        self.guard = EnterGuard()
        self.guarded = guarded
        """False for a pipe, where every Enter is meant."""
        self.sent: ShownPrompt | None = None
        """The last prompt that was sent to the screen."""
        self.entered_at: ShownPrompt | None = None
        """The prompt that had been sent when the last Enter to be read arrived."""
        self._decoder = KeyDecoder()
        self._queue: deque[QueuedKey] = deque()
        self._typed = self._ended = self._after_enter = self._undecided = False
        self._reader: Callable[[], None] | None = None
        self._delivery: asyncio.Handle | None = None
        self._escape_timer: asyncio.Handle | None = None

    # What a screen calls

    def drawn(self, prompt: ShownPrompt | None, typed: bool | None = None) -> None:
        """Report what is on the screen: a prompt, or None if Enter answers nothing just now.

        `typed` says whether the line holds text or a choice, which makes the next Enter deliberate.
        """
        if self.guard.show(prompt, time.monotonic()):
            self._send(prompt)
        self._typed = self._typed if typed is None else typed
        self._after_enter = False
        self._schedule()

    def discard(self) -> None:
        """Forget the keys that were typed ahead. An Enter among them still counts as the last one."""
        clear_typeahead(self)
        for key in self._queue:
            if key.press.key == Keys.Enter:
                self.guard.ignore(key.at)
        self._queue.clear()
        self._typed = False

    @property
    def backlog(self) -> int:
        return len(self._queue)

    # What a source of keys calls or overrides

    def feed(self, text: str) -> None:
        self._add(self._decoder.feed(text))
        if self._escape_timer:
            self._escape_timer.cancel()
        if self._decoder.unfinished:
            self._escape_timer = asyncio.get_running_loop().call_later(
                _ESCAPE_SECONDS, lambda: self._add(self._decoder.flush())
            )

    def _add(self, presses: Iterable[KeyPress]) -> None:
        now = time.monotonic()
        self._queue.extend(QueuedKey(press, now, self.sent) for press in presses)
        self._schedule()

    def _send(self, prompt: ShownPrompt | None) -> None:
        """A new prompt has been drawn."""
        self.sent = prompt

    def _delay(self) -> float | None:
        """Seconds until keys may be read, or None if there is nothing to read yet."""
        if not (self._queue or self._ended):
            return None
        return enter_guard.LOOK_AHEAD_SECONDS / 4 if self._undecided else 0

    def _schedule(self) -> None:
        if (
            self._reader
            and not (self._delivery or self._after_enter)
            and (delay := self._delay()) is not None
        ):
            self._delivery = asyncio.get_running_loop().call_later(delay, self._deliver)

    def _deliver(self) -> None:
        self._delivery = None
        if self._reader:
            self._reader()
        self._schedule()

    # What prompt-toolkit calls

    def read_keys(self) -> list[KeyPress]:
        """A few characters, up to the first named key. An Enter that is ignored comes as Keys.Ignore."""
        presses: list[KeyPress] = []
        for _ in range(_BATCH):
            if not self._queue or self._after_enter:
                break
            key = self._queue[0].press.key
            if key == Keys.Enter:
                return presses + self._read_enter()
            press = self._queue.popleft().press
            if key == Keys.Ignore:
                continue
            presses.append(press)
            self.guard.ignored = False
            self._typed |= key in _FILL_THE_LINE or not (isinstance(key, Keys) or key == " ")
            if isinstance(key, Keys):
                # prompt-toolkit holds an Escape until the next key, and would take the two as one.
                return presses + [KeyPress(Keys.Ignore, "")] * (key == Keys.Escape)
        return presses

    def _read_enter(self) -> list[KeyPress]:
        accepted: bool | None = True
        if self._typed or not self.guarded:
            self.guard.record(self._queue[0].at)
        else:
            keys = (key for key in islice(self._queue, 6) if key.press.key != Keys.Ignore)
            enters = [key.at for key in takewhile(lambda key: key.press.key == Keys.Enter, keys)]
            accepted = self.guard.accepts(enters, time.monotonic())
        self._undecided = accepted is None
        if self._undecided:
            return []
        enter = self._queue.popleft()
        if not accepted:
            return [KeyPress(Keys.Ignore, "")]
        self.entered_at, self._after_enter, self._typed = enter.prompt, True, False
        return [enter.press]

    @property
    def closed(self) -> bool:
        return self._ended and not (self._queue or self._after_enter)

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        earlier, self._reader, self._after_enter = self._reader, input_ready_callback, False
        self._schedule()
        try:
            yield
        finally:
            if self._delivery:
                self._delivery.cancel()
            self._reader, self._delivery = earlier, None
            self._schedule()

    def detach(self) -> AbstractContextManager[None]:
        return nullcontext()

    def raw_mode(self) -> AbstractContextManager[None]:
        return nullcontext()

    def cooked_mode(self) -> AbstractContextManager[None]:
        return nullcontext()

    def typeahead_hash(self) -> str:
        return f"keys-{id(self)}"

    def fileno(self) -> int:
        raise NotImplementedError


class LocalKeys(KeyInput):
    """The keys of this process's own terminal, read through prompt-toolkit's input for the platform."""

    def __init__(self, source: Input) -> None:
        super().__init__()
        self._source = source
        self._raw = ExitStack()
        self._is_raw = False

    def _read_source(self) -> bool:
        """Returns whether there was anything to read."""
        presses = [*self._source.read_keys(), *self._source.flush_keys()]
        self._ended = self._source.closed
        self.feed("".join(map(_as_sent, presses)))
        return bool(presses)

    def discard(self) -> None:
        while self._read_source():
            pass
        super().discard()

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        # Keys that came while the program was busy get a time from before the next prompt.
        self._read_source()
        with (
            self._source.attach(cast(Callable[[], None], self._read_source)),
            super().attach(input_ready_callback),
        ):
            yield

    def detach(self) -> AbstractContextManager[None]:
        return self._source.detach()

    def raw_mode(self) -> AbstractContextManager[None]:
        return self._mode(raw=True)

    def cooked_mode(self) -> AbstractContextManager[None]:
        """The terminal as it was found. prompt-toolkit's own cooked mode leaves flow control off."""
        return self._mode(raw=False)

    @contextmanager
    def _mode(self, raw: bool) -> Iterator[None]:
        was_raw = self._is_raw
        self._set_mode(raw)
        try:
            yield
        finally:
            self._set_mode(was_raw)

    def _set_mode(self, raw: bool) -> None:
        if not raw:
            self._raw.close()
        elif not self._is_raw:
            self._raw.enter_context(self._source.raw_mode())
        self._is_raw = raw

    def fileno(self) -> int:
        return self._source.fileno()


def _as_sent(press: KeyPress) -> str:
    """The text that prompt-toolkit made this key from."""
    if press.key == Keys.BracketedPaste:
        return PASTE_START + press.data + PASTE_END
    return "" if press.key == Keys.WindowsMouseEvent else press.data
