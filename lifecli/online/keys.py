"""A guest's keys, which are read at a limited rate.

prompt-toolkit's own pipe input is not used, because it blocks the whole server when it is full.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from itertools import islice

from prompt_toolkit.key_binding import KeyPress

from lifecli.online import limits
from lifecli.ui.terminal.enter_guard import ShownPrompt
from lifecli.ui.terminal.key_input import KeyInput, KeyReader


class RemoteKeys(KeyInput):
    """A guest's keys. Reading them is charged to the seat, and the Enter guard allows for the network."""

    def __init__(self, work: limits.TokenBucket, round_trip: Callable[[], Awaitable[None]]) -> None:
        """`round_trip` returns once the client has received all that was sent before it was called."""
        super().__init__(guarded=False)
        self.work = work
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

    def _add(self, presses: Iterable[KeyPress], at: float | None = None) -> None:
        # One key past the limit ends the session, so the rest need not be decoded.
        super()._add(islice(presses, max(0, limits.UNREAD_KEYS + 1 - self.backlog)), at)

    def _delay(self) -> float | None:
        delay = super()._delay()
        return None if delay is None else max(delay, self.work.wait())

    def _deliver(self, reader: KeyReader) -> None:
        self.work.spend(limits.REDRAW_COST)
        super()._deliver(reader)

    def _next(self, deliberate: bool) -> KeyPress | None:
        press = super()._next(deliberate)
        self.work.spend(max(len(press.data) if press else 0, 1) * limits.KEY_COST)
        return press
