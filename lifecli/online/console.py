"""The console of a hosted game, where every screen shares one process."""

import asyncio
import time
from collections.abc import Hashable

from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.bell import Bell
from lifecli.online.keys import FedKeys
from lifecli.online.odds import OddsWorker
from lifecli.session.news import Notice
from lifecli.ui.console.console import Console, Passage
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.console.queries import WORKING, check_odds
from lifecli.ui.terminal.enter_guard import shown_prompt
from lifecli.ui.text.styled import dim, line, text_of

_SHOWN_TO_ALL = ("say", "undo", "wait", "always", "away", "back")


class OnlineConsole(Console):
    """A console with a seat's limits and preferences. It refuses late answers, and never blocks on `odds`."""

    def __init__(
        self,
        context: Context,
        odds_worker: OddsWorker,
        keys: FedKeys | None = None,
        quota: limits.Quota | None = None,
    ) -> None:
        """The host has no quota, and at a terminal no fed keys."""
        super().__init__(context)
        assert context.preferences
        self.preferences = context.preferences
        self.bell: Bell | None = None
        """A pipe has none."""
        self._changes_screen = False
        self.odds_worker = odds_worker
        self.keys = keys
        self.quota = quota
        self._odds: asyncio.Task[Reply] | None = None
        if keys:
            # Input that is piped in at the start is for the question that is open then.
            keys.sent = shown_prompt(self)

    def close(self) -> None:
        self.leave_screen()
        super().close()

    def leave_screen(self) -> None:
        """Write nothing more to the terminal, and give it its title back."""
        if self.bell:
            self.bell.close()
        self.context.show_late = None

    @property
    def allows_animation(self) -> bool:
        """Not over a connection that has fallen behind, since frames would put it further behind."""
        lags = self.keys is not None and self.keys.lag > limits.LAG_SECONDS
        return super().allows_animation and self.preferences.animation and not lags

    def prompt_shown(self) -> None:
        if self.bell:
            self.bell.prompt_shown(self.viewpoint)

    def pause(self) -> None:
        if self.prompt().default == "pause":
            self.context.session.announce(f"{self.viewpoint.seat} has paused the game.")
        super().pause()

    def begin_new_screen(self) -> bool:
        """Whether the last screen left only to make way for another kind. If so, start afresh for that."""
        changes, self._changes_screen = self._changes_screen, False
        if changes:
            self._asked, self._preamble, self.context.show_late = None, (-1, []), None
        return changes

    def story(self) -> list[Passage]:
        passages = super().story()
        if self.over:
            # No prompt follows, so the title would go on calling.
            self.prompt_shown()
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
        if not text.strip() and moment in (None, self.moment) and self.prompt().default == "pause":
            self.pause()
            return Reply()
        reply = super().handle(text, moment)
        if self.bell:
            self.bell.own_move(self.viewpoint)
        if self.quota and self._progress() != before:
            self.quota.work.refill()
        elif self.quota:
            thinking = (time.thread_time() - started) * limits.SECOND_COST
            self.quota.work.spend(max(1, thinking) + len(reply.lines) * limits.ROW_COST)
        return reply

    def _entered_here(self, keys: FedKeys, text: str) -> bool:
        """Whether the line was entered at the open prompt. Only a bare Enter depends on who is awaited."""
        if not (keys.entered_at and isinstance(keys.entered_at.question, tuple)):
            # The standings are no prompt of the game's.
            return self.over
        moment, stop = keys.entered_at.question
        return bool(moment == self.moment and (text.strip() or stop is self.prompt().stop))

    def _progress(self) -> Hashable:
        session = self.context.session
        return session.match.state.spins, session.match.state.answers, session.pace.paused

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        if verb == "odds":
            check_odds(self.context)
            self._ask_odds()
            return Reply([line(dim(WORKING))])
        if verb in _SHOWN_TO_ALL and self.quota and not self.quota.talk.take():
            raise Refused("that is too much for the table at once; try again in a second")
        reply = super().run(verb, speaker, rest)
        if verb == "scroll" and not self.over and self.preferences.scroll == self.context.shows_players:
            if self.quota:
                self.quota.work.spend(limits.LOGIN_COST)
            self._changes_screen = True
            self.inbox.news += [Notice(text_of(each)) for each in reply.lines]
            return Reply(leave=True)
        return reply

    def _ask_odds(self) -> None:
        if self._odds is None:
            self._odds = asyncio.create_task(self.odds_worker.reply(self.context.session))
            self._odds.add_done_callback(self._odds_done)
            if self.keys:
                self.keys.hold_for(self._odds)

    def _odds_done(self, task: "asyncio.Task[Reply]") -> None:
        if task.cancelled() or task is not self._odds:
            return
        if self.context.show_late and not task.exception():
            self._odds = None
            self.context.show_late(task.result(), "odds")
        else:
            self.inbox.wake()
