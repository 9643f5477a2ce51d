"""A game on the live table: plays the console's news, shows its prompt, and hands it what is typed."""

import asyncio
import math
from collections import Counter
from collections.abc import Hashable, Sequence

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyPressEvent

from lifecli.session.awaited import Stop
from lifecli.session.prompt import Prompt
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Reply
from lifecli.ui.table.animation import Animator, Frames
from lifecli.ui.table.browsing import bind_browsing, dismiss
from lifecli.ui.table.count import play_count
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.layout import board_page
from lifecli.ui.table.scene import Scene, scene_of
from lifecli.ui.table.window import NAMED_KEYS, Window
from lifecli.ui.terminal import enter_guard
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import IGNORED, ShownPrompt, shown_prompt
from lifecli.ui.terminal.handoff import hand_off
from lifecli.ui.terminal.typed_line import TypedLine
from lifecli.ui.text.status import standings_so_far
from lifecli.ui.text.styled import Line, bold, dim, line, wrap
from lifecli.words import fold, listed

_SHORT_REPLY = 3
"""Rows. A longer reply opens in the pager."""
_FURTHEST_BEHIND = 3
"""Turns. A screen that has more than this to show skips to the present."""
_DELAY_AFTER_ANIMATION = 0.6
"""The part of a prompt's delay that is still needed by someone who has watched the turn."""
_REMATCH = ("rematch", "r", "again", "play again", "yes", "y", "1")


class LiveScreen:
    """Runs the live table on one terminal, which is shared or a guest's own."""

    def __init__(self, console: Console, device: Device, animate: bool) -> None:
        self.console = console
        self.device = device
        self.animate = animate
        self.display = Display(self._scene(), "help")
        self.animator = Animator(self.display, console.last_mover())
        self.line = TypedLine(console.completions)
        self.window = Window(device, self.display, self.line.buffer)
        self.window.before_drawing, self.window.after_drawing = self._before_drawing, self._after_drawing
        self._shown: ShownPrompt | None = None
        self._asked: Hashable = None
        self._prompted = ""
        self._goal = console.goal() if console.view().turn <= 1 else []
        self._rewinds = console.rewinds
        self._remark: list[Line] = []
        self._secret: Reply | None = None
        self._computers_turn = self._after_animation = self._counted = False
        self._hand_after = -math.inf
        console.keep_time()
        console.context.shows_players = True
        console.context.working = self._working
        console.context.show_late = lambda reply, title: self.window.call(lambda: self._show(reply, title))
        self._bind_keys()

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> None:
        """Until the game is over or the player quits. Raises EOFError for Ctrl-C and the end of input."""
        self.display.story.add(opening)
        if notice:
            self.device.output.show(notice)
            self.display.pager = Pager("Before you play", list(notice))
        # Raw around a handoff too, or keys pressed meanwhile would be echoed.
        with self.device.keys.raw_mode():
            try:
                await self._show_table(animate=False)
                while self._secret:
                    reply, self._secret = self._secret, None
                    if await hand_off(self.console, self.device, reply.owner, reply.lines):
                        self.display.story.add([line(bold(reply.owner), dim(" answered in private."))])
                    self.line.clear()
                    await self._show_table(animate=True)
            finally:
                if not self.console.over:
                    self.device.output.show(
                        standings_so_far(self.console.context.edition, self.console.view())
                    )
            if self.device.local:
                # Or the shell would get them.
                self.device.keys.discard()

    async def _show_table(self, animate: bool) -> None:
        self.console.inbox.wake = lambda: self.window.call(self._take_news)
        try:
            await self.window.run(lambda: self._take_news(animate))
        finally:
            self.console.inbox.wake = lambda: None

    def _scene(self) -> Scene:
        return scene_of(self.console.context.edition, self.console.view(), self.console.seating())

    # From the console to the display

    @property
    def _animated(self) -> bool:
        return self.animate and self.console.allows_animation

    def _take_news(self, animate: bool = True) -> None:
        passages = self.console.story()
        self.animator.queue += passages
        if self._counted and passages:
            # The standings cover the story, and guests may still be talking.
            self._remark = passages[-1].lines
        if not self.window.playing:
            self.display.prompt = self._shown = None
            self.window.play(self._frames(), self._ask)
        reading = self.display.pager or self.display.cursor
        undone = self._rewinds != self.console.rewinds
        if (
            not (animate and self._animated)
            or reading
            or undone
            or self.animator.turns_behind > _FURTHEST_BEHIND
        ):
            self.window.skip()

    def _frames(self) -> Frames:
        while True:
            yield from self.animator.frames()
            if self._rewinds != self.console.rewinds:
                self._rewinds = self.console.rewinds
                self.animator.rewind(self._scene())
            yield from self.animator.settle(self._scene())
            if not self.animator.queue:
                return

    def _ask(self) -> None:
        console, display = self.console, self.display
        if console.over:
            self._end()
            return
        prompt = display.prompt = console.prompt()
        view = console.view()
        display.hand = _in_brief(view.hand) if view.viewer else ""
        display.ahead = prompt.ahead or (display.ahead if prompt.stop is Stop.FORM else {})
        display.warning = console.warning()
        if (asked := (console.moment, prompt.stop, prompt.choices)) != self._asked:
            self._asked = asked
            self._begin_question(prompt)
        self.line.moment, self._shown = console.moment, shown_prompt(console)
        if self._after_animation:
            # An Enter that was meant to skip may come just too late, and must not answer.
            self._shown = self._shown._replace(risky=True)
        self._computers_turn = prompt.stop is Stop.PLAYING
        if self._computers_turn:
            self.window.wait(prompt.delay * (_DELAY_AFTER_ANIMATION if self._animated else 1), self._play_on)
        console.prompt_shown()

    def _end(self) -> None:
        """Play the count, and then stay on the standings until Enter."""
        display = self.display
        if self._counted:
            self.line.moment = self.console.moment
            again = ["rematch: play again"] * self.console.offers_rematch
            display.keys = (*again, "Enter: leave the table", "PgUp: the whole story")
            self._shown = ShownPrompt("standings", "", risky=True)
            return
        self._counted, self._remark, self._computers_turn = True, [], False
        dismiss(display)
        self.window.play(self._count(), self._take_news)
        if not self._animated:
            self.window.skip()

    def _count(self) -> Frames:
        yield from play_count(self.display, self.console.ending())
        self.display.story.add(self.console.finale())

    def _begin_question(self, prompt: Prompt) -> None:
        display = self.display
        if self._prompted not in ("", prompt.name) or prompt.offers_hand:
            self.device.keys.discard()
        self._prompted, self._remark, display.chosen = prompt.name, [], None
        self._after_animation = self.window.watched
        if self._after_animation:
            self._hand_after = max(self._hand_after, _now() + enter_guard.READING_SECONDS)
        display.preface = self.console.meanwhile() if prompt.ahead else []
        if prompt.needed and self._goal:
            display.preface, self._goal = self._goal, []
        display.story.add(self.console.tip())

    def _play_on(self) -> None:
        self.console.play_on(self.line.moment)
        self._take_news()

    def _working(self, text: str) -> None:
        self._remark = [line(dim(text))]
        self.window.draw_now()
        self._remark = []

    def _before_drawing(self) -> None:
        display = self.display
        self.line.buffer.load_history_if_not_yet_loaded()
        display.typed, display.typed_at = self.line.text, self.line.buffer.cursor_position
        ignored = [line(("notice", IGNORED))] if self.device.keys.guard.ignored and self._still_asking else []
        display.remark = self.line.match_rows(self.device.output.width - 2) or ignored or self._remark

    @property
    def _still_asking(self) -> bool:
        """Whether the prompt about to be drawn is the one that the Enter guard last saw."""
        return self._shown is not None and self._shown == self.device.keys.sent

    def _after_drawing(self) -> None:
        display = self.display
        answerable = not (display.pager or display.cursor)
        typed = bool(self.line.text) or display.chosen is not None
        self.device.keys.drawn(self._shown if answerable else None, typed)

    # From the keys to the console

    def _bind_keys(self) -> None:
        display, bind = self.display, self.window.bind
        empty = Condition(lambda: not self.line.text)
        moving = empty & Condition(lambda: self.window.playing or self._pausable)
        menu = empty & Condition(lambda: bool(display.prompt and display.prompt.choices))
        bind("enter", lambda event: self._enter())
        bind("space", lambda event: self._space(), filter=empty)
        bind("tab", lambda event: self.line.complete(1))
        bind("s-tab", lambda event: self.line.complete(-1))
        bind("c-d", lambda event: self.window.close(EOFError()), filter=empty)
        bind("escape", lambda event: self._escape())
        bind("left up", lambda event: self._choose(-1), filter=menu)
        bind("right down", lambda event: self._choose(1), filter=menu)
        bind("<any>", self._interrupt, filter=moving)
        bind(NAMED_KEYS, self._interrupt, filter=moving)
        bind_browsing(self.window, self._hold)
        self.line.buffer.on_text_changed += lambda buffer: self._typing()

    @property
    def _pausable(self) -> bool:
        return bool(self.display.prompt and self.display.prompt.default == "pause")

    def _hold(self) -> None:
        """Finish the animation, and pause the game if computers are playing on."""
        pausing = self._computers_turn or self._pausable
        self.window.skip()
        if pausing and self._pausable:
            self.window.stop()
            self.console.pause()
            self._take_news(animate=False)

    def _interrupt(self, event: KeyPressEvent) -> None:
        """A letter or digit that skips is also the start of a line."""
        self._hold()
        if event.data == " ":
            self._hand_after = _now() + enter_guard.REPEAT_DELAY_SECONDS
        elif event.data.isprintable():
            self.line.buffer.insert_text(event.data)

    def _typing(self) -> None:
        """The next key may come before the next drawing, and what it does depends on the line."""
        self.display.chosen, self.display.typed = None, self.line.text

    def _escape(self) -> None:
        """Drops the line or the choice; with neither, leaves a form."""
        prompt = self.display.prompt
        if prompt and prompt.stop is Stop.FORM and not self.line.text and self.display.chosen is None:
            self._show(self.console.handle("cancel"), "")
        self._remark, self.display.chosen = [], None
        self.line.clear()

    def _choose(self, step: int) -> None:
        display = self.display
        assert display.prompt
        start = display.chosen if display.chosen is not None else -1 if step > 0 else 0
        display.chosen = (start + step) % len(display.prompt.choices)

    def _space(self) -> None:
        prompt = self.display.prompt
        if _now() < self._hand_after:
            # A Space that was meant to skip, or is still held from skipping, must not show a hand.
            self._hand_after = max(self._hand_after, _now() + enter_guard.REPEAT_SECONDS)
        elif prompt and prompt.offers_hand and not self.display.cursor:
            self._show(self.console.private_screen(prompt.name), "hand")

    def _enter(self) -> None:
        chosen = self.display.chosen
        text, moment = self.line.take()
        self.line.clear()
        dismiss(self.display)
        self.window.skip()
        self._remark, self.display.chosen = [], None
        again = self.console.offers_rematch and fold(text) in _REMATCH
        if self._counted and (again or not text.strip()):
            self.console.wants_rematch, self.console.declines_rematch = again, not again
            self.window.close()
            return
        self._show(self.console.handle(text if text or chosen is None else str(chosen + 1), moment), text)

    def _show(self, reply: Reply, title: str) -> None:
        width, height = self.device.output.size()
        lines = reply.lines
        if reply.board:
            lines = board_page(self.display, width, height, self.window.rich) or lines
        short = sum(len(wrap(each, width - 2)) for each in lines) <= _SHORT_REPLY
        if reply.owner:
            self._secret = reply
        elif reply.refused or (short and (self._counted or not self.display.story.can_show(lines))):
            self._remark = lines
        elif not short:
            self.display.pager = Pager(title.strip(), lines)
        else:
            self.display.story.add(lines)
        if reply.owner or reply.leave:
            self.console.declines_rematch = self._counted
            self.window.close()
        else:
            self._take_news()


def _in_brief(hand: Sequence[str]) -> str:
    """Short enough for one row, however many cards there are."""
    return listed(card.capitalize() + f" (x{count})" * (count > 1) for card, count in Counter(hand).items())


def _now() -> float:
    return asyncio.get_running_loop().time()
