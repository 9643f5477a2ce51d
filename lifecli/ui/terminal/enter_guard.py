"""Decides whether an Enter on an empty line, or a click, was meant for the prompt on the screen.

A terminal reports no key releases, so a doubled or held Enter can only be told by its timing.
"""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from lifecli.session.prompt import Stop
from lifecli.ui.console.console import Console

REPEAT_SECONDS = 0.2
"""An Enter this soon after another is part of the same press."""
READING_SECONDS = 0.35
"""Nobody has read a new prompt in less time than this."""
REPEAT_DELAY_SECONDS = 0.8
"""A held key starts to repeat within this time. The usual settings are 0.25 to 0.66 seconds."""
LOOK_AHEAD_SECONDS = 0.12
"""Once a key repeats, it does so at least this often."""

IGNORED = "That came too soon, so it was not used."


class ShownPrompt(NamedTuple):
    """What the guard needs to know about the prompt on a screen."""

    question: Hashable
    """Differs whenever Enter would come to mean something else."""
    person: str
    """Who is asked."""
    risky: bool = False
    """Whether Enter gives something up, as it does in a card window."""


def shown_prompt(console: Console) -> ShownPrompt:
    """The console's open prompt, as the guard sees it."""
    prompt = console.prompt()
    risky = prompt.private or prompt.stop is Stop.LAST_TURNS
    return ShownPrompt((console.moment, prompt.stop), prompt.name, risky)


class EnterGuard:
    """The timing rules for one keyboard. It reads no clock: every time is passed in, in seconds.

    An Enter is always ignored if it repeats the last one, or came before its prompt. The guard is
    strict, and also wants time to read and no sign of a held key, unless the prompt is a harmless
    one that follows from the same person's own answer.
    """

    def __init__(self) -> None:
        self.strict = False
        self.ignored = False
        """Whether the last Enter was ignored, so that a screen can say why nothing happened."""
        self.visible_at = -math.inf
        """When the prompt reached the screen. Over a network, that is later than it was drawn."""
        self._prompt: ShownPrompt | None = None
        self._open = self._entered = False
        self._last_enter = -math.inf

    @property
    def at_risk(self) -> bool:
        """Whether the prompt on the screen is a risky one."""
        return bool(self._open and self._prompt and self._prompt.risky)

    def show(self, prompt: ShownPrompt | None, now: float) -> bool:
        """Note what has been drawn: a prompt, or None. Returns whether it is newly asked."""
        earlier, was_open = self._prompt, self._open and not self._entered
        self._open = prompt is not None
        if prompt is None or (was_open and prompt == earlier):
            return False
        follows_own_answer = earlier is None or (
            self._entered and prompt.person == earlier.person and prompt.question != earlier.question
        )
        self.strict = prompt.risky or not follows_own_answer
        self._prompt, self.visible_at = prompt, now
        self._entered = self.ignored = False
        return True

    def accepts(self, enters: Sequence[float], now: float) -> bool | None:
        """Judge the first of some consecutive Enters by their times, and record the result.

        None means that it may be a held key's first repeat: ask again after LOOK_AHEAD_SECONDS.
        """
        verdict = self._judge(enters, now)
        if verdict:
            self.record(enters[0])
        elif verdict is not None:
            self.ignore(enters[0])
        return verdict

    def record(self, at: float) -> None:
        """Note an Enter that is used. One that ends a typed line always is."""
        self._last_enter, self._entered, self.ignored = at, True, False

    def ignore(self, at: float) -> None:
        """Note an Enter that is not used, so that its repeats are not either."""
        self._last_enter, self.ignored = at, True

    def _judge(self, enters: Sequence[float], now: float) -> bool | None:
        since_last = enters[0] - self._last_enter
        if since_last < REPEAT_SECONDS:
            return False
        if not self._open:
            return True
        if enters[0] < self.visible_at + READING_SECONDS * self.strict:
            return False
        if not self.strict or since_last >= REPEAT_DELAY_SECONDS:
            return True
        # One or two are a quick player's press; a third shows that the key is held.
        run = 1
        while run < len(enters) and enters[run] - enters[run - 1] <= LOOK_AHEAD_SECONDS:
            run += 1
        if run > 2:
            return False
        return True if now >= enters[run - 1] + LOOK_AHEAD_SECONDS else None
