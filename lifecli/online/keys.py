"""Keys from afar. Each remembers which prompt had been sent when it arrived, and they come at a fair pace.

prompt-toolkit's own pipe blocks when it is full. And only the keys that edit a line get through, because
its repeat counts and macros make a lot of work out of a few bytes.
"""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from prompt_toolkit.input import Input
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.language.commands import MAX_LENGTH
from lifecli.online import limits

_KEY = re.compile(r"\x1b(?:\[[0-?]{0,16}[@-~]|O[@-~]|[bf\x7f])|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:\[[0-?]{0,16}|O)?\Z")
_PASTE_END = "\x1b[201~"
_PASTE = {"\x1b[200~": True, _PASTE_END: False}
_MOVES = ("left", "right", "up", "down", "home", "end", "delete", "s-tab", "c-left", "c-right")
_EDITING = {Keys(name) for name in (*_MOVES, *(f"c-{letter}" for letter in "abcdefhiklmnpuw"))}
_NAMED = {
    **{
        sequence: key for sequence, key in ANSI_SEQUENCES.items() if isinstance(key, Keys) and key in _EDITING
    },
    "\n": Keys.Enter,
    "\x1bb": Keys.ControlLeft,
    "\x1bf": Keys.ControlRight,
    "\x1b\x7f": Keys.ControlW,
}
_BATCH = 32


class RemoteKeys(Input):
    def __init__(self, pace: limits.Allowance | None = None) -> None:
        self.drawn: Hashable = None
        """The latest prompt for these keys' screen, which may not have been sent yet."""
        self.entered_at: Hashable = None
        """The prompt that had been sent when the last Enter to be read arrived."""
        self.want_more: Callable[[], None] = lambda: None
        self._pace = pace
        self._shown: Hashable = None
        self._waiting: deque[tuple[str, Hashable]] = deque()
        self._unfinished = self._previous = ""
        self._pasting = self._ended = self._gave_line = False
        self._pasted = 0
        self._reader: Callable[[], None] | None = None
        self._call: asyncio.Handle | None = None
        self._held_for: asyncio.Future[Any] | None = None

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def prompt_sent(self) -> None:
        self._shown = self.drawn

    def feed(self, text: str) -> None:
        # An Escape on its own is no key here, and must not swallow the next one.
        text = text if self._unfinished == "\x1b" and text[:1] not in "[O" else self._unfinished + text
        cut = tail.start() if (tail := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[cut:]
        for sequence in self._sequences(text[:cut]):
            self._waiting.append((self._key(sequence), self._shown))
            self._previous = sequence
        self._offer()

    def _sequences(self, text: str) -> Iterator[str]:
        at = 0
        while self.backlog <= limits.UNREAD_KEYS:
            if self._pasted > 2 * MAX_LENGTH:
                # The line is too long already, so the rest of the paste need not be looked at.
                at = text.find(_PASTE_END, at)
            if at < 0 or not (found := _KEY.match(text, at)):
                return
            at = found.end()
            yield found[0]

    def _key(self, sequence: str) -> str:
        """A character, a named key, or "" for one that does nothing but count against the limits."""
        self._pasting = _PASTE.get(sequence, self._pasting)
        self._pasted = self._pasted + 1 if self._pasting else 0
        if self._previous + sequence == "\r\n":
            return ""
        if self._pasting and sequence in "\r\n\t":
            return " "
        if sequence >= " " and sequence != "\x7f":
            return sequence
        return "" if self._pasting and sequence != "\x03" else _NAMED.get(sequence, "")

    def end(self, finish_line: bool = False) -> None:
        """No more will come. A file's last line may lack its end; a terminal's was never entered."""
        self._ended = True
        self.feed("\n" if finish_line and self._previous not in ("", "\r", "\n") else "")

    def hold_for(self, work: "asyncio.Future[Any]") -> None:
        self._held_for = work
        work.add_done_callback(lambda _: self._offer())

    def _offer(self) -> None:
        if (
            self._call
            or not self._reader
            or self._gave_line
            or (self._held_for and not self._held_for.done())
        ):
            return
        if self._waiting or self._ended:
            delay = self._pace.wait() if self._pace else 0
            self._call = asyncio.get_running_loop().call_later(delay, self._deliver, self._reader)
        else:
            self.want_more()

    def _deliver(self, reader: Callable[[], None]) -> None:
        self._call = None
        reader()
        self._offer()

    # What prompt-toolkit asks of an input

    def read_keys(self) -> list[KeyPress]:
        """A few characters, up to the first named key. After an Enter, the rest is for the next prompt."""
        keys: list[str] = []
        while self._waiting and not self._gave_line and len(keys) < _BATCH:
            key, shown = self._waiting.popleft()
            keys.append(key)
            if key == Keys.Enter:
                self.entered_at, self._gave_line = shown, True
            if isinstance(key, Keys):
                break
        if self._pace:
            self._pace.spend(limits.REDRAW_COST + len(keys) * limits.KEY_COST)
        return [KeyPress(key) for key in keys if key]

    @property
    def closed(self) -> bool:
        return self._ended and not (self._waiting or self._gave_line)

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        self._reader, self._gave_line = input_ready_callback, False
        self._offer()
        try:
            yield
        finally:
            if self._call:
                self._call.cancel()
            self._reader = self._call = None

    def detach(self) -> AbstractContextManager[None]:
        return nullcontext()

    raw_mode = cooked_mode = detach

    def typeahead_hash(self) -> str:
        return f"remote-{id(self)}"

    def fileno(self) -> int:
        raise NotImplementedError
