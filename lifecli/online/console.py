"""The console of a hosted game, where every screen shares one process."""

import asyncio
import pickle
import time
from collections.abc import Hashable
from dataclasses import replace

from lifecli.engine.share import CardQuestion
from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.attendee import Attendee
from lifecli.session.forms import short_amount
from lifecli.session.prompt import ENTER, NO, YES, Action, Prompt, Stop, answers
from lifecli.session.viewpoint import Role
from lifecli.ui.console import answering, reading
from lifecli.ui.console.console import Console, apology
from lifecli.ui.console.context import Context, Exit, Job, Reply
from lifecli.ui.terminal.enter_guard import shown_prompt
from lifecli.ui.text.styled import line
from lifecli.words import dollars, fold, listed

_SHOWN_TO_ALL = ("say", "undo", "fix", "wait", "always", "away", "back", "leave", "family")
_ROUND_SUMS = (10_000, 20_000, 50_000, 100_000, 150_000, 250_000, 500_000)
_SAY_IT = Action("say", "Say it", id="say")
_LEAVE = Action("quit", "Leave the table", id="quit", hint="quit: leave the table")
_VOTES = (Action("yes", "Yes", id=YES), Action("no", "No, wait on", id=NO), *answers("yes", "no"))


class OnlineConsole(Console):
    """A console with a seat's limits, the table's talk and its vote. It refuses late answers."""

    def __init__(self, context: Context, attendee: Attendee) -> None:
        super().__init__(context)
        device = attendee.device
        assert device.keys
        self.attendee, self.keys, self.quota = attendee, device.keys, attendee.quota
        self._may_lag = not device.local or device.output.plain
        """Whether a line can arrive after the prompt for which it was typed has gone."""
        self._working: asyncio.Task[None] | None = None
        self._shown: tuple[Hashable, float] = None, 0.0
        """The last moment that was shown, and since when."""
        self._unsaid = ""
        """The last line, if it was no command and can still be said."""
        # Input that is piped in at the start is for the question that is open then.
        self.keys.sent = shown_prompt(self)
        attendee.roster.patience.viewpoints.append(self.viewpoint)

    def close(self) -> None:
        if self._working:
            self._working.cancel()
        self.attendee.roster.patience.viewpoints.remove(self.viewpoint)
        super().close()

    # What a screen shows

    @property
    def animates(self) -> bool:
        """Not over a connection that has fallen behind, or while keys wait that would only skip it."""
        return super().animates and self.keys.lag <= limits.LAG_SECONDS and not self.keys.backlog

    @property
    def awaits_rematch(self) -> bool:
        """A guest without a terminal is a script, which expects the game's end to end the session."""
        return (
            self.over and self.context.session.offers_rematch and (self.viewpoint.hosts or self.keys.guarded)
        )

    def prompt(self) -> Prompt:
        prompt = self.own_prompt()
        if not self._unsaid:
            return prompt
        # Where Enter does nothing else, it says the line.
        free = not prompt.needed and not prompt.default
        offer = _SAY_IT._replace(key=ENTER, hint=f"{ENTER}: say it") if free else _SAY_IT
        return replace(prompt, actions=[*prompt.actions, offer])

    def own_prompt(self) -> Prompt:
        """The prompt without any offer to say a line."""
        prompt, patience = super().prompt(), self.attendee.roster.patience
        if prompt.stop is Stop.OVER and self.awaits_rematch and not self.viewpoint.hosts:
            # Enter must not end the session, or the rematch would need a new login.
            others = [action for action in prompt.actions if action.command != _LEAVE.command]
            return replace(prompt, advice="the host may start a rematch", actions=[*others, _LEAVE])
        if prompt.stop is Stop.WAITING and patience.asks(self.viewpoint):
            text = f"Let a computer play for {listed(patience.overdue)}, until they press a key?"
            return replace(prompt, kind="minding", text=text, actions=[*_VOTES, *prompt.actions])
        if prompt.stop is Stop.WAITING and patience.minded.intersection(self.context.seats):
            return replace(prompt, advice="A computer is playing for you; any key takes your seat back")
        if prompt.stop is Stop.PLAYING and self._shown[0] == self.moment:
            # A screen's wait starts again at any news, so talk would otherwise hold the computers up.
            return replace(prompt, delay=max(prompt.delay - (time.monotonic() - self._shown[1]), 0.01))
        question = self.viewpoint.awaited.question
        if prompt.stop is Stop.QUESTION and isinstance(question, CardQuestion) and self.viewpoint.owner:
            return _card_prompt(self.context, prompt, question)
        return prompt

    def prompt_shown(self) -> None:
        if self._shown[0] != self.moment:
            self._shown = self.moment, time.monotonic()
        self.attendee.bell.prompt_shown(self.viewpoint)

    def play_on(self, moment: Hashable) -> None:
        if self.context.role is not Role.WATCHER:
            super().play_on(moment)

    # What is typed

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        if moment is not None and self._may_lag and not self._entered_here(text):
            moment = object()
        before, started = self._progress(), time.thread_time()
        reply = self._offering_to_say(text, moment)
        self.attendee.bell.own_move(self.viewpoint)
        if self.quota and self._progress() != before:
            self.quota.work.refill()
        elif self.quota:
            thinking = (time.thread_time() - started) * limits.SECOND_COST
            redrawing = limits.LOGIN_COST if reply.exit is Exit.SWITCH else len(reply.lines) * limits.ROW_COST
            self.quota.work.spend(max(1, thinking) + redrawing)
        return reply

    def _offering_to_say(self, text: str, moment: Hashable) -> Reply:
        if self._unsaid and fold(text or self.prompt().default) == _SAY_IT.command:
            text = f"say {self._unsaid}"
        self._unsaid = ""
        reply = super().handle(text, moment)
        prompt = self.prompt()
        private = self.viewpoint.looking or prompt.stop in (Stop.FORM, Stop.MENU) or prompt.kind == "name"
        if private or not (reply.refused and reading.is_remark(text, self.context.names)):
            return reply
        self._unsaid = text.strip()
        way = "press Enter" if self.prompt().default == _SAY_IT.command else "type `say`"
        return reply._replace(lines=[*reply.lines, line(("chat", f"To say it to the table, {way}."))])

    def _handle(self, text: str, stale: bool = False) -> Reply:
        prompt = self.prompt()
        word = answering.plain_words(self._command_for(prompt, text))
        patience = self.attendee.roster.patience
        orders = [fold(form.format(name)) for name in patience.overdue for form in ("away {}", "{}: away")]
        # The host's `away` needs nobody's agreement.
        yes = [*answering.YES_WORDS, *([] if self.viewpoint.hosts else orders)]
        if prompt.kind == "minding" and word in (*yes, "no", "n") and not stale:
            patience.vote(self.viewpoint, word in yes)
            return Reply()
        return super()._handle(text, stale)

    def _command_for(self, prompt: Prompt, text: str) -> str:
        if _LEAVE in prompt.actions and not text.strip():
            raise Refused("only the host can start a rematch; `quit` leaves the table")
        return text if _LEAVE in prompt.actions else super()._command_for(prompt, text)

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
        if verb in _SHOWN_TO_ALL:
            self.ration()
        return super().run(verb, speaker or self.attendee.speaker if verb == "say" else speaker, rest)

    def ration(self) -> None:
        """Count something that writes on the others' screens without being a move."""
        if self.quota and not self.quota.talk.take():
            raise Refused("that is too much for the table at once; try again in a second")

    def work(self, verb: str, meanwhile: Reply, job: Job) -> Reply:
        """The reply comes later. Only this screen's keys wait for it."""

        async def finish(pickled: bytes) -> None:
            try:
                reply = job.reply(await self.attendee.roster.worker.result(job.key, pickled))
            except Refused as refusal:
                reply = apology(refusal)
            self.context.show_now(reply, verb)

        if self._working is None or self._working.done():
            self._working = asyncio.create_task(finish(pickle.dumps(job.compute)))
            self.keys.hold_for(self._working)
        return meanwhile


def _card_prompt(context: Context, prompt: Prompt, question: CardQuestion) -> Prompt:
    """A question about a card that is not held is only a few words beside the prompt.

    Everybody is told of a standing order, so its button is there whether or not the card is.
    """
    below = next((each for each in _ROUND_SUMS if each > question.stake), question.stake + 1)
    order = f"always pass below {short_amount(below)}"
    button = Action(order, f"Always pass below {dollars(below)}", id="always", hint=order)
    if not (question.legal() or context.session.pace.settings.asks_everything):
        # A script may be looking for the question's own words.
        about = question.text if context.plain else f"{question.card.title()}, {dollars(question.stake)}:"
        prompt = replace(prompt, text="", topics=(), stake=0, advice=f"{about} {prompt.advice}")
    return replace(prompt, actions=[*prompt.actions, button])
