"""Keys that arrive over a connection or from a thread, and are read at a limited rate.

prompt-toolkit's own pipe input is not used, because it blocks the whole server when it is full.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice
from typing import Any

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.online import limits
from lifecli.ui.terminal.enter_guard import ShownPrompt
from lifecli.ui.terminal.key_input import KeyInput


class FedKeys(KeyInput):
    """Keys that other code feeds in: a guest's, or the lines of the host's standard input."""

    def __init__(self, guarded: bool = True) -> None:
        super().__init__(guarded)
        self.want_more: Callable[[], None] = lambda: None
        """Called when everything has been read."""
        self._held_for: asyncio.Future[Any] | None = None

    @property
    def lag(self) -> float:
        """For how many seconds the other end is known to be behind."""
        return 0.0

    def end(self, finish_line: bool = False) -> None:
        """No more will come. A file's last line may lack its end; a terminal's was never entered."""
        self._ended = True
        self.feed("\n" if finish_line and self._decoder.in_line else "")

    def hold_for(self, work: "asyncio.Future[Any]") -> None:
        """Read nothing more until `work` is done, so that replies keep the order of their commands."""
        self._held_for = work
        work.add_done_callback(lambda _: self._schedule())

    def _delay(self) -> float | None:
        if self._held_for and not self._held_for.done():
            return None
        if (delay := super()._delay()) is None:
            self.want_more()
        return delay


class RemoteKeys(FedKeys):
    """A guest's keys. Reading them is charged to the seat, and the Enter guard allows for the network."""

    def __init__(self, work: limits.TokenBucket, round_trip: Callable[[], Awaitable[None]]) -> None:
        """`round_trip` returns once the client has received all that was sent before it was called."""
        super().__init__(guarded=False)
        self._work = work
        self._round_trip = round_trip
        self._unsent: ShownPrompt | None = None
        self._confirming: asyncio.Task[None] | None = None
        self._prompts_sent = 0
        self._asked_at = self._last_trip = 0.0

    @property
    def lag(self) -> float:
        return max(self._last_trip, time.monotonic() - self._asked_at if self._asked_at else 0)

    def output_sent(self) -> None:
        """All that was drawn has gone to the client."""
        if self._unsent is None:
            return
        self.sent, self._unsent = self._unsent, None
        self._prompts_sent += 1
        if not (self.guarded and self.guard.strict):
            self.guard.visible_at = time.monotonic()
        elif self._confirming is None:
            self._confirming = asyncio.create_task(self._confirm())

    async def _confirm(self) -> None:
        """Keys that left the client before the prompt reached it arrive before the reply does."""
        confirmed = None
        while confirmed != self._prompts_sent:
            confirmed = self._prompts_sent
            self._asked_at = time.monotonic()
            await self._round_trip()
            self._asked_at, self._last_trip = 0.0, time.monotonic() - self._asked_at
        self._confirming = None
        if self._unsent is None:
            self.guard.visible_at = min(self.guard.visible_at, time.monotonic())

    def _send(self, prompt: ShownPrompt | None) -> None:
        self._unsent, self.guard.visible_at = prompt, math.inf

    def _add(self, presses: Iterable[KeyPress]) -> None:
        # One key past the limit ends the session, so the rest need not be decoded.
        super()._add(islice(presses, max(0, limits.UNREAD_KEYS + 1 - self.backlog)))

    def _delay(self) -> float | None:
        delay = super()._delay()
        return None if delay is None else max(delay, self._work.wait())

    def read_keys(self) -> list[KeyPress]:
        backlog = self.backlog
        presses = super().read_keys()
        if read := backlog - self.backlog:
            pasted = sum(len(press.data) for press in presses if press.key == Keys.BracketedPaste)
            self._work.spend(limits.REDRAW_COST + (read + pasted) * limits.KEY_COST)
        # Ctrl-Z would suspend the host.
        return [press for press in presses if press.key != Keys.ControlZ]
