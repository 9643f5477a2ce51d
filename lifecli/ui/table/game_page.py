"""A game on the table: plays the console's news, shows its prompt, and hands it what is entered."""

from collections import Counter
from collections.abc import Hashable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import ANY_KEY, ESCAPE, SPACE, Action, Notice, Prompt, Stop
from lifecli.ui.console.answering import chosen
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Reply
from lifecli.ui.table.board_page import BoardPage
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.draw.handoff import draw_open_hands
from lifecli.ui.table.layout import board_for_pager
from lifecli.ui.table.scene import Scene, scene_of
from lifecli.ui.table.stage import accent
from lifecli.ui.table.window import Frames, Window
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import ShownPrompt, shown_prompt
from lifecli.ui.terminal.key_decoder import CLICK
from lifecli.ui.text.status import open_hands, seat_notes, standings_so_far
from lifecli.ui.text.styled import Line, clip_text, line, wrap
from lifecli.words import listed

_SHORT_REPLY = 3
"""Rows. A longer reply opens in the pager."""
_FURTHEST_BEHIND = 3
"""Turns. A screen that has more than this to show skips to the present."""
_DELAY_AFTER_ANIMATION = 0.6
"""The part of a prompt's delay that is still needed by someone who has watched the turn."""
_SKIP_AND_ACT = (Keys.BracketedPaste, Keys.Escape)
_OWN_PLACE = ("said", "wager-noted")
"""Notices that the table shows outside the story."""
_MENU = Action("menu", "Menu", key=ESCAPE)
_SKIP = Action("", "Skip", key=ANY_KEY)


class GamePage(BoardPage):
    """Runs a game on one terminal, which is shared or a guest's own."""

    def __init__(self, console: Console, device: Device) -> None:
        self.console = console
        session, match = console.context.session, console.context.session.match
        mover = match.past[-1].player if match.past and match.game.pending is None else match.now.player
        display = Display(self._scene(), "help")
        super().__init__(Window(device), display, mover if match.state.turn else "", console.completions)
        self._shown: ShownPrompt | None = None
        self._asked: object = None
        self._prompted = ""
        self._goal = console.narration.goal() if match.state.turn <= 1 else []
        self._rewinds = session.rewinds
        self._open_hands = open_hands(session)
        """As they were at the last prompt, so that they tell nothing before an animation does."""
        self._last_reply = Reply()
        """The reply for which the page was closed."""
        self._started = self._computers_turn = self._after_animation = self._counted = False
        console.inbox.keeps_time = True

    def opening(self, recap: bool) -> list[Line]:
        narration = self.console.narration
        return [*narration.welcome(), *(narration.recap(False) if recap else [])]

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> Reply:
        """Until somebody leaves. Raises EOFError for Ctrl-C and the end of input."""
        console, window = self.console, self.window
        self.display.story.add(opening)
        if notice:
            window.output.show(notice)
            self.display.pager = Pager("Before you play", list(notice))
        console.context.show_now = self._show_now
        with window.device.raw_mode(), window:
            while True:
                console.inbox.wake = lambda: window.call(self._take_news)
                try:
                    await window.show(self)
                finally:
                    console.inbox.wake = lambda: None
                if self._last_reply.exit:
                    return self._last_reply
                from lifecli.ui.table.handoff import hand_off

                self.display.story.add(await hand_off(window, console, self._last_reply))

    def finish(self) -> None:
        """Leave the count on the terminal, or the standings so far."""
        console = self.console
        self.window.output.show(
            console.narration.finale()
            if console.over
            else standings_so_far(console.context.edition, console.view(), self.window.output.width)
        )

    def start(self) -> None:
        self._take_news(animate=self._started)
        self._started = True

    def _scene(self) -> Scene:
        session = self.console.context.session
        return scene_of(self.console.view(), seat_notes(session, brief=True), session.seats)

    # From the console to the display

    def _take_news(self, animate: bool = True) -> None:
        console = self.console
        news = [item for item in console.news() if not (isinstance(item, Notice) and item.id in _OWN_PLACE)]
        passages = console.narration.passages(news)
        self.animator.queue += passages
        if self._counted and passages:
            # The standings cover the story, and guests may still come and go.
            self.remark = passages[-1].lines
        if not self.window.playing:
            self.display.prompt = self._shown = None
            self.window.play(self._frames(), self._ask)
        undone = self._rewinds != console.context.session.rewinds
        behind = self.animator.turns_behind > _FURTHEST_BEHIND
        if not (animate and console.animates) or self.browsing or undone or behind:
            self.window.skip()

    def _frames(self) -> Frames:
        session = self.console.context.session
        while True:
            yield from self.animator.frames()
            if self._rewinds != session.rewinds:
                self._rewinds = session.rewinds
                self.animator.rewind(self._scene())
            yield from self.animator.settle(self._scene())
            if self.console.over and not self._counted:
                from lifecli.ui.table.count import play_count

                self._counted, self.remark = True, []
                self.stop_browsing()
                yield from play_count(self.display, session.ending)
                self.display.story.add(self.console.narration.finale())
            if not self.animator.queue:
                return

    def _ask(self) -> None:
        console, display = self.console, self.display
        prompt = display.prompt = console.prompt()
        view, autosave = console.view(), console.context.autosave
        display.hand = _in_brief(view.hand) if view.viewer else ""
        if hands := open_hands(console.context.session):
            display.hand, self._open_hands = "", hands
        display.ahead = prompt.ahead or (display.ahead if prompt.stop is Stop.FORM else {})
        display.warning = "The game is not being saved" if autosave and autosave.failing else ""
        if (asked := (console.moment, prompt.stop, prompt.choices)) != self._asked:
            self._asked = asked
            self._begin_question(prompt)
        self.entry.moment, self._shown = console.moment, shown_prompt(console)
        if self._after_animation:
            # An Enter that was meant to skip may come just too late, and must not answer.
            self._shown = self._shown._replace(risky=True)
        self._computers_turn = prompt.stop is Stop.PLAYING
        if self._computers_turn:
            self.window.wait(
                prompt.delay * (_DELAY_AFTER_ANIMATION if console.animates else 1), self._play_on
            )
        console.prompt_shown()

    def _begin_question(self, prompt: Prompt) -> None:
        display, narration = self.display, self.console.narration
        if self._prompted not in ("", prompt.name) or prompt.command_on(SPACE):
            self.window.keys.discard()
        self._prompted, self.remark, self.entry.chosen = prompt.name, [], None
        self._after_animation = self.window.watched
        display.preface = narration.meanwhile() if prompt.ahead else []
        if prompt.needed and self._goal:
            display.preface, self._goal = self._goal, []
        display.story.add(narration.tip(prompt.topics))

    def _play_on(self) -> None:
        self.console.play_on(self.entry.moment)
        self._take_news()

    def body(self, width: int, room: int, height: int) -> list[Line]:
        views = [] if self.display.pager or self.display.cover else self._open_hands
        hands = draw_open_hands(views, self.console.context.session.seats.colors, width)[: room // 3]
        self.display.talk = self.console.context.session.talk
        header, *rest = super().body(width, room - len(hands), height - len(hands))
        return [header, *hands, *rest]

    def label(self, width: int) -> Line | None:
        if not (prompt := self.display.prompt):
            return None
        title = clip_text(prompt.title, width)
        return line((accent(self.display), f" {title} ")) if title else []

    def own_hints(self) -> Sequence[str]:
        if not (prompt := self.display.prompt):
            return ("any key skips",)
        return *prompt.hints(" or ←→"), *(["PgUp: the whole story"] if prompt.stop is Stop.OVER else [])

    def choices(self) -> Sequence[Action]:
        return self.display.prompt.choices if self.display.prompt and not self.browsing else ()

    def picks(self) -> Sequence[Action]:
        return self.display.prompt.picks if self.display.prompt and not self.browsing else ()

    def own_buttons(self) -> Sequence[Action]:
        if not (prompt := self.display.prompt):
            return _SKIP, _MENU
        return prompt.buttons if prompt.command_on(ESCAPE) else [*prompt.buttons, _MENU]

    def question(self) -> ShownPrompt | None:
        return None if self.browsing else self._shown

    # From the keys to the console

    def take(self, key: KeyPress) -> None:
        if key.key == CLICK and self._pausable and self.target(key) not in ("", ANY_KEY):
            self.hold()
        super().take(key)

    def press(self, key: KeyPress) -> None:
        if key.key == Keys.Ignore or self.browse(key):
            return
        if (self.window.playing or self._pausable) and not self.entry.text and key.key != Keys.ControlD:
            self.hold()
            # A letter or digit that skips is also the start of a line, and Escape also opens the menu.
            if key.key == " " or (isinstance(key.key, Keys) and key.key not in _SKIP_AND_ACT):
                return
        prompt = self.console.prompt()
        if prompt.stop is Stop.WINDOW and not self.entry.text and chosen(prompt.choices, key.key):
            # A number only opens the handoff, so it needs no Enter, and one typed after it must not pass.
            self.window.keys.discard()
            self.entry.clear()
            self.submit(key.key, None)
        else:
            super().press(key)

    @property
    def _pausable(self) -> bool:
        return bool(self.display.prompt and self.display.prompt.command_on(ANY_KEY))

    def hold(self) -> None:
        pausing = self._computers_turn or self._pausable
        self.window.skip()
        if pausing and self._pausable:
            self.window.stop()
            self.console.pause()
            self._take_news(animate=False)

    def escape(self) -> None:
        self.submit(self.console.prompt().command_on(ESCAPE) or _MENU.command, None)

    def space(self) -> None:
        prompt = self.display.prompt
        if prompt and not self.browsing and (command := prompt.command_on(SPACE)):
            self.submit(command, None)

    def submit(self, text: str, moment: Hashable) -> None:
        self.stop_browsing()
        self.window.skip()
        if not text and (warning := self.console.warn_of_stake(after_banner=bool(self.display.banner))):
            self.remark, self.display.banner = warning, None
            return
        choice = chosen(self.console.prompt().choices, text)
        self._show(self.console.handle(text, moment), choice.label if choice else text)

    def _show_now(self, reply: Reply, command: str) -> None:
        if self._is_short(reply.lines):
            self.remark = reply.lines
        else:
            self.remark, self.display.pager = [], Pager(command, reply.lines)
        self.window.draw_now()

    def _is_short(self, lines: list[Line]) -> bool:
        return sum(len(wrap(each, self.window.output.width - 2)) for each in lines) <= _SHORT_REPLY

    def _show(self, reply: Reply, title: str) -> None:
        output, lines, self.remark = self.window.output, reply.lines, []
        if reply.owner or reply.exit:
            self._last_reply = reply
            self.window.close()
            return
        if reply.board:
            lines = board_for_pager(self.display, *output.size(), output.rich) or lines
        short = self._is_short(lines)
        if reply.refused or (short and (self._counted or not self.display.story.can_show(lines))):
            self.remark = lines
        elif short:
            self.display.story.add(lines)
        else:
            self.display.pager = Pager(title.strip(), lines, top=-1 if reply.from_end else 0)
        self._take_news()


def _in_brief(hand: Sequence[str]) -> str:
    """Short enough for one row, however many cards there are."""
    counts = Counter(card.capitalize() for card in hand)
    return listed(f"{card} (x{count})" if count > 1 else card for card, count in counts.items())
