"""The console of a hosted game, where every screen shares one process."""

import asyncio
import time
from collections.abc import Hashable

from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.bell import Bell
from lifecli.online.odds import OddsWorker
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context, Exit, Reply
from lifecli.ui.console.queries import WORKING, check_odds
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import shown_prompt

_SHOWN_TO_ALL = ("say", "undo", "fix", "wait", "always", "away", "back")


class OnlineConsole(Console):
    """A console with a bell and a seat's limits. It refuses late answers, and never blocks on `odds`."""

    def __init__(
        self, context: Context, device: Device, odds_worker: OddsWorker, quota: limits.Quota | None = None
    ) -> None:
        """The host has no quota."""
        super().__init__(context)
        assert device.keys
        self.keys = device.keys
        self._may_lag = not device.local or device.output.plain
        """Whether a line can arrive after the prompt for which it was typed has gone."""
        self.bell = Bell(device, context.preferences)
        self.odds_worker = odds_worker
        self.quota = quota
        self._odds: asyncio.Task[Reply] | None = None
        # Input that is piped in at the start is for the question that is open then.
        self.keys.sent = shown_prompt(self)

    def close(self) -> None:
        self.bell.close()
        super().close()

    @property
    def animates(self) -> bool:
        """Not over a connection that has fallen behind, or while keys wait that would only skip it."""
        return super().animates and self.keys.lag <= limits.LAG_SECONDS and not self.keys.backlog

    def prompt_shown(self) -> None:
        self.bell.prompt_shown(self.viewpoint)

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        if moment is not None and self._may_lag and not self._entered_here(text):
            moment = object()
        before, started = self._progress(), time.thread_time()
        reply = super().handle(text, moment)
        self.bell.own_move(self.viewpoint)
        if self.quota and self._progress() != before:
            self.quota.work.refill()
        elif self.quota:
            thinking = (time.thread_time() - started) * limits.SECOND_COST
            redrawing = limits.LOGIN_COST if reply.exit is Exit.SWITCH else len(reply.lines) * limits.ROW_COST
            self.quota.work.spend(max(1, thinking) + redrawing)
        return reply

    def _entered_here(self, text: str) -> bool:
        """Whether the line was entered at the open prompt. Only a bare Enter depends on who is awaited."""
        shown = self.keys.entered_at
        if not (shown and isinstance(shown.question, tuple)):
            return False
        moment, stop = shown.question
        return bool(moment == self.moment and (text.strip() or stop is self.prompt().stop))

    def _progress(self) -> Hashable:
        session = self.context.session
        return session.match.state.spins, session.match.state.answers, session.pace.paused

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        if verb == "odds":
            check_odds(self.context)
            self._ask_odds()
            return WORKING
        if verb in _SHOWN_TO_ALL and self.quota and not self.quota.talk.take():
            raise Refused("that is too much for the table at once; try again in a second")
        return super().run(verb, speaker, rest)

    def _ask_odds(self) -> None:
        if self._odds is None:
            self._odds = asyncio.create_task(self.odds_worker.reply(self.context.session, self.context.plain))
            self._odds.add_done_callback(self._odds_done)
            self.keys.hold_for(self._odds)

    def _odds_done(self, task: "asyncio.Task[Reply]") -> None:
        self._odds = None
        if not task.cancelled():
            self.context.show_now(task.result(), "odds")
