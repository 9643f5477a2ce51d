"""How much of the host one connection, or one guest, can use. docs/hosting.md states these figures."""

import time
from dataclasses import dataclass, field

GUESSES = 3
GUESS_PAUSE = 0.5
LOGIN_SECONDS = 60
PENDING_LOGINS = 32
"""Connections at each stage before the login."""
SEAT_CONNECTIONS = 4
SESSIONS = 4
KEEPALIVE_SECONDS = 15
WATCHERS = 4

UNREAD_KEYS = 16_384
UNSENT_BYTES = 1_000_000
LAG_SECONDS = 1.5
"""A guest whose replies take longer than this gets no animation."""
STANDINGS_SECONDS = 120
"""How long guests may stay at a finished game, after the host's own screen has left it."""
COLOR_SECONDS = 15
"""How long a lobby whose seats are all named waits for the last colours."""
COLUMNS = range(20, 501)
ROWS = range(5, 201)

# What things take from a guest's `work`, in commands.
KEY_COST = 1 / 50
ROW_COST = 1 / 50
REDRAW_COST = 0.15
LOGIN_COST = 5
CELL_COST = 1 / 2_000
"""A resized window is drawn anew, so it is charged for its area."""
SECOND_COST = 100
"""A slow command, such as a hard hint, is charged for the processor's time."""


class TokenBucket:
    """A rate limit: it holds up to `burst` tokens, and gains `rate` of them a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self.burst = burst
        self.rate = rate
        self.refill()

    def refill(self) -> None:
        self._full_at = 0.0

    def spend(self, cost: float) -> None:
        self._full_at = max(self._full_at, time.monotonic()) + cost / self.rate

    def wait(self, cost: float = 0) -> float:
        """Seconds until it holds `cost`."""
        return max(0.0, self._full_at - time.monotonic() - (self.burst - cost) / self.rate)

    def take(self, cost: float = 1) -> bool:
        """Spend it, if it is there."""
        if self.wait(cost):
            return False
        self.spend(cost)
        return True


@dataclass
class Quota:
    """One seat's rate limits. They belong to the seat, so that logging in again does not renew them."""

    work: TokenBucket = field(default_factory=lambda: TokenBucket(50, 10))
    """When it runs out, the guest's keys wait."""
    talk: TokenBucket = field(default_factory=lambda: TokenBucket(10, 1))
    """Whatever writes on the others' screens without being a move. When it runs out, that is refused."""
    text: TokenBucket = field(default_factory=lambda: TokenBucket(2_000_000, 10_000))
    """Characters sent, be they read or not. When it runs out, the session ends."""
