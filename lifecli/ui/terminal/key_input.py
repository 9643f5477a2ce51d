"""A terminal's keys as a queue, with the Enter guard applied; and this process's own sources of them."""

import asyncio
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice, takewhile
from typing import Any, NamedTuple, Protocol, cast

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.terminal.enter_guard import LOOK_AHEAD_SECONDS, EnterGuard, ShownPrompt
from lifecli.ui.terminal.key_decoder import CLICK, PASTE_END, PASTE_START, KeyDecoder
from lifecli.ui.terminal.stdio import input_decoder

_ESCAPE_SECONDS = 0.1
_BATCH = 32


class KeyReader(Protocol):
    """What keys are given to. The end of input comes as Ctrl-C, and an ignored Enter as Keys.Ignore."""

    @property
    def deliberate(self) -> bool:
        """Whether something has been typed or chosen, so that the next Enter needs no guard."""

    def press(self, key: KeyPress) -> None: ...


class QueuedKey(NamedTuple):
    """A key that has arrived and has not been read."""

    press: KeyPress
    at: float
    prompt: ShownPrompt | None
    """The prompt that had been sent to the screen by then."""


class KeyInput:
    """A queue of one terminal's keys, which its source must `feed`.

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
        self.intercept: Callable[[KeyPress], bool] = lambda key: False
        """Sees each key first, and returns whether it has used the key up."""
        self._decoder = KeyDecoder()
        self._queue: deque[QueuedKey] = deque()
        self._ended = self._after_enter = self._undecided = False
        self._reader: KeyReader | None = None
        self._held_for: asyncio.Future[Any] | None = None
        self._delivery: asyncio.Handle | None = None
        self._escape_timer: asyncio.Handle | None = None

    # What a screen calls

    @contextmanager
    def attach(self, reader: KeyReader) -> Iterator[None]:
        """Give keys to `reader`, from the next call of `drawn`."""
        self._reader, self._after_enter = reader, True
        try:
            yield
        finally:
            if self._delivery:
                self._delivery.cancel()
            self._reader = self._delivery = None

    @contextmanager
    def mode(self, raw: bool) -> Iterator[None]:
        """Only this process's own terminal has a mode to set."""
        yield

    def drawn(self, prompt: ShownPrompt | None) -> None:
        """Report what is on the screen: a prompt, or None if Enter answers nothing just now."""
        if self.guard.show(prompt, time.monotonic()):
            self._send(prompt)
        self._after_enter = False
        self._schedule()

    def discard(self) -> None:
        """Forget the keys that were typed ahead. An Enter among them still counts as the last one."""
        for key in self._queue:
            if key.press.key in (Keys.Enter, CLICK):
                self.guard.ignore(key.at)
        self._queue.clear()

    def hold_for(self, work: "asyncio.Future[Any]") -> None:
        """Read nothing more until `work` is done, so that replies keep the order of their commands."""
        self._held_for = work
        work.add_done_callback(lambda _: self._schedule())

    @property
    def backlog(self) -> int:
        return len(self._queue)

    @property
    def lag(self) -> float:
        """For how many seconds the other end is known to be behind."""
        return 0.0

    # What a source of keys calls or overrides

    def feed(self, text: str, at: float | None = None) -> None:
        self._add(self._decoder.feed(text), at)
        if self._escape_timer:
            self._escape_timer.cancel()
        if self._decoder.unfinished:
            self._escape_timer = asyncio.get_running_loop().call_later(
                _ESCAPE_SECONDS, lambda: self._add(self._decoder.flush())
            )

    def end(self, finish_line: bool = False) -> None:
        """No more will come. A file's last line may lack its end; a terminal's was never entered."""
        self._ended = True
        self.feed("\n" if finish_line and self._decoder.in_line else "")

    def _add(self, presses: Iterable[KeyPress], at: float | None = None) -> None:
        at = at or time.monotonic()
        self._queue.extend(QueuedKey(press, at, self.sent) for press in presses)
        self._schedule()

    def _send(self, prompt: ShownPrompt | None) -> None:
        """A new prompt has been drawn."""
        self.sent = prompt

    def _delay(self) -> float | None:
        """Seconds until keys may be read, or None if there is nothing to read yet."""
        if not (self._queue or self._ended) or (self._held_for and not self._held_for.done()):
            return None
        return LOOK_AHEAD_SECONDS / 4 if self._undecided else 0

    def _schedule(self) -> None:
        if (
            self._reader
            and not (self._delivery or self._after_enter)
            and (delay := self._delay()) is not None
        ):
            self._delivery = asyncio.get_running_loop().call_later(delay, self._deliver, self._reader)

    def _deliver(self, reader: KeyReader) -> None:
        """A few characters, up to the first named key, which may change who reads."""
        self._delivery = None
        if self._ended and not self._queue:
            self._reader = None
            reader.press(KeyPress(Keys.ControlC))
        for _ in range(min(_BATCH, self.backlog)):
            press = self._next(reader.deliberate) if self._queue else None
            if press and not self.intercept(press):
                reader.press(press)
            if self._undecided or self._after_enter or (press and isinstance(press.key, Keys)):
                break
        self._schedule()

    def _next(self, deliberate: bool) -> KeyPress | None:
        """The first key of the queue; None if it is no key at all, or cannot be judged yet."""
        press = self._queue[0].press
        # Space can show a hand, so it is guarded wherever something is at risk.
        if press.key == Keys.Enter or (press.key == " " and self.guard.at_risk and not deliberate):
            return self._judged(press, deliberate)
        if press.key == CLICK:
            return self._judged(press, deliberate=False)
        self._queue.popleft()
        if press.key == Keys.Ignore:
            return None
        self.guard.ignored = False
        return press

    def _judged(self, press: KeyPress, deliberate: bool) -> KeyPress | None:
        accepted: bool | None = True
        if deliberate or not self.guarded:
            self.guard.record(self._queue[0].at)
        else:
            keys = (key for key in islice(self._queue, 6) if key.press.key != Keys.Ignore)
            run = [key.at for key in takewhile(lambda key: key.press.key == press.key, keys)]
            accepted = self.guard.accepts(run, time.monotonic())
        self._undecided = accepted is None
        if self._undecided:
            return None
        queued = self._queue.popleft()
        if not accepted:
            return KeyPress(Keys.Ignore, "")
        self.entered_at, self._after_enter = queued.prompt, True
        return press


class LocalKeys(KeyInput):
    """The keys of this process's own terminal. prompt-toolkit sets its mode, and says when to read."""

    def __init__(self, source: Input | None = None) -> None:
        super().__init__()
        self._source = source or create_input()
        self._raw = ExitStack()
        self._is_raw = False

    def _read_source(self) -> bool:
        """Returns whether there was anything to read."""
        if sys.platform == "win32":  # pragma: no cover
            # A console reports events, not text.
            text = "".join(map(_as_sent, [*self._source.read_keys(), *self._source.flush_keys()]))
        else:
            text = cast(Any, self._source).stdin_reader.read()
        self._ended = self._source.closed
        self.feed(text)
        return bool(text)

    @contextmanager
    def attach(self, reader: KeyReader) -> Iterator[None]:
        with self._source.attach(cast(Callable[[], None], self._read_source)), super().attach(reader):
            yield

    def drawn(self, prompt: ShownPrompt | None) -> None:
        # Keys that came while the program was busy get a time from before this prompt.
        self._read_source()
        super().drawn(prompt)

    def discard(self) -> None:
        while self._read_source():
            pass
        super().discard()

    @contextmanager
    def mode(self, raw: bool) -> Iterator[None]:
        """Raw, or as it was found. prompt-toolkit's own cooked mode would leave flow control off."""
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


def _as_sent(press: KeyPress) -> str:  # pragma: no cover
    """The text that a terminal would have sent for a key of the Windows console."""
    if press.key == Keys.BracketedPaste:
        return PASTE_START + press.data + PASTE_END
    return "" if press.key == Keys.WindowsMouseEvent else press.data


class StdinKeys(KeyInput):
    """Standard input in its usual mode. It is read in a thread, since a file cannot be waited for."""

    def __init__(self, guarded: bool) -> None:
        super().__init__(guarded)
        self._reading = False
        self._bytes = input_decoder()

    def _delay(self) -> float | None:
        if not self._queue:
            self._read_on()
        return super()._delay()

    def _read_on(self) -> None:
        if not (self._reading or self._ended):
            self._reading = True
            threading.Thread(target=self._wait, args=[asyncio.get_running_loop()], daemon=True).start()

    def _wait(self, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            data = b""
            # Under nohup it cannot be read, and it may be closed. The buffer's lock would hold up the exit.
            with suppress(OSError, ValueError, AttributeError):
                data = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).read(4096) or b""
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(self._arrived, data, time.monotonic())
            # A terminal is read at once, so that the guard knows when each Enter came; a pipe, on demand.
            if not (data and self.guarded):
                return

    def _arrived(self, data: bytes, at: float) -> None:
        self._reading = self.guarded
        self._ended = not data
        self.feed(self._bytes.decode(data, final=not data), at)
        if not data:
            self.end(finish_line=True)
