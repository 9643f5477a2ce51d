"""The console of a hosted game, where every screen shares one process."""

import asyncio
import time
from collections.abc import Hashable

from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.keys import FedKeys
from lifecli.online.odds import OddsWorker
from lifecli.ui.render.text import dim, line
from lifecli.ui.repl.console import Console, Passage
from lifecli.ui.repl.context import Context, Reply
from lifecli.ui.repl.queries import WORKING, check_odds
from lifecli.ui.tty.enter_guard import shown_prompt

_SHOWN_TO_ALL = ("say", "undo", "wait", "always", "away", "back")


class OnlineConsole(Console):
    """A console that applies a seat's rate limits, refuses late answers, and never blocks on `odds`."""

    def __init__(
        self,
        context: Context,
        odds_worker: OddsWorker,
        keys: FedKeys | None = None,
        quota: limits.Quota | None = None,
    ) -> None:
        """The host has no quota, and at a terminal no fed keys."""
        super().__init__(context)
        self.odds_worker = odds_worker
        self.keys = keys
        self.quota = quota
        self._odds: asyncio.Task[Reply] | None = None
        if keys:
            # Input that is piped in at the start is for the question that is open then.
            keys.sent = shown_prompt(self)

    def story(self) -> list[Passage]:
        passages = super().story()
        if self._odds and self._odds.done():
            passages.insert(0, Passage(self._odds.result().lines))
            self._odds = None
        if self.keys and self.keys.backlog:
            # The wheel would swallow an Enter that is waiting, and nobody would be told.
            return [passage._replace(spinner="") for passage in passages]
        return passages

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        if self.keys and moment is not None and not self._entered_here(self.keys, text):
            moment = object()
        before, started = self._progress(), time.thread_time()
        reply = super().handle(text, moment)
        if self.quota and self._progress() != before:
            self.quota.work.refill()
        elif self.quota:
            thinking = (time.thread_time() - started) * limits.SECOND_COST
            self.quota.work.spend(max(1, thinking) + len(reply.lines) * limits.ROW_COST)
        return reply

    def _entered_here(self, keys: FedKeys, text: str) -> bool:
        """Whether the line was entered at the open prompt. Only a bare Enter depends on who is awaited."""
        assert keys.entered_at and isinstance(keys.entered_at.question, tuple)
        moment, stop = keys.entered_at.question
        return bool(moment == self.moment and (text.strip() or stop is self.prompt().stop))

    def _progress(self) -> Hashable:
        table = self.context.table
        return table.match.state.spins, table.match.state.answers, table.pace.paused

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        if verb == "odds":
            check_odds(self.context)
            self._ask_odds()
            return Reply([line(dim(WORKING))])
        if verb in _SHOWN_TO_ALL and self.quota and not self.quota.talk.take():
            raise Refused("that is too much for the table at once; try again in a second")
        return super().run(verb, speaker, rest)

    def _ask_odds(self) -> None:
        if self._odds is None:
            self._odds = asyncio.create_task(self.odds_worker.reply(self.context.table))
            self._odds.add_done_callback(lambda task: None if task.cancelled() else self.inbox.wake())
            if self.keys:
                self.keys.hold_for(self._odds)
