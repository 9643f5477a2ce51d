"""A saved game, played again on the live table. It only looks, so nothing can be answered."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import closing

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.engine.events import public
from lifecli.session.prompt import ENTER, ESCAPE, SPACE, Action
from lifecli.session.session import Session
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.console.narration import Passage, worth_watching
from lifecli.ui.table.board_page import BoardPage
from lifecli.ui.table.count import play_count
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.scene import Scene, scene_of
from lifecli.ui.table.story import Story
from lifecli.ui.table.window import Frames, Window
from lifecli.ui.terminal.device import Device
from lifecli.ui.text.status import seat_note
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import bold, line

_BETWEEN_TURNS = 1.0
_REVIEW = Action("review", "Review")
_KEYS = ("Enter: next turn", "Backspace: back", "End: end", "Esc: quit")
_LAST_KEYS = ("Backspace: back", "PgUp: the whole story", "Esc: quit")


class Replay(BoardPage):
    """Plays one turn after another, and can pause, step and go back."""

    def __init__(self, session: Session, device: Device, animate: bool, paused: bool) -> None:
        match = session.match
        self.session = session
        self.animate = animate
        self.paused = paused
        self._turns = [turn.events if session.finished else public(turn.events) for turn in match.turns]
        self._views = [*(turn.before.view() for turn in match.turns), match.state.view()]
        self._seating = {
            name: seat_note(seat, brief=True) for name, seat in session.seats.items() if seat.level
        }
        while len(self._turns) > 1 and not self._turns[-1]:
            self._turns.pop()
        self._next = 0
        """The turn after the one that is on the screen. Turn 0 settles who goes first."""
        super().__init__(Window(device), Display(self._scene(0), "replay"))

    async def play(self) -> None:
        """Until the viewer leaves. Raises EOFError for Ctrl-C and the end of input."""
        with self.window.device.raw_mode(), self.window:
            await self.window.show(self)

    def start(self) -> None:
        self._go_to(1)

    def _scene(self, number: int) -> Scene:
        """Before the turn `number`."""
        return scene_of(self._views[number], self._seating, self.session.seats)

    def _frames(self, number: int) -> Frames:
        edition = self.display.scene.edition
        narrator = Narrator(edition, self.window.output.width, False, self.session.seats)
        for told, lines in narrator.passages(self._turns[number]):
            # An old save may name a space that has gone. That is retold, but cannot be drawn.
            event = told if told.space in edition.board.spaces else told._replace(space="")
            self.animator.queue.append(Passage(lines, event, worth_watching(event)))
        yield from self.animator.frames()
        yield from self.animator.settle(self._scene(number + 1))

    def _go_to(self, number: int) -> None:
        """Show at once the table as it stood before the turn `number`."""
        self.window.stop()
        self.animator.queue.clear()
        self.animator.rewind(self._scene(0))
        self.display.story, self.display.cover, self.remark = Story(), None, []
        self._next = min(max(number, 1), len(self._turns))
        for earlier in range(self._next):
            for _ in self._frames(earlier):
                pass
        self._rest()

    def _advance(self) -> None:
        if self._next < len(self._turns):
            self._next += 1
            self._play(self._frames(self._next - 1), self._rest)
        else:
            self._end()

    def _play(self, frames: Frames, then: Callable[[], None]) -> None:
        self.window.play(frames, then)
        if not self.animate:
            self.window.skip()

    def _rest(self) -> None:
        if not self.paused:
            self.window.wait(_BETWEEN_TURNS, self._advance)

    def _end(self) -> None:
        self.window.stop()
        self.paused = True
        if not self.session.finished:
            self.remark = [line(bold("The game is not finished."))]
        elif not self.display.cover:
            self._play(play_count(self.display, self.session.ending), lambda: None)

    @property
    def _goes_on(self) -> bool:
        return self._next < len(self._turns) or not self.paused

    def own_hints(self) -> Sequence[str]:
        if self._goes_on:
            return "Space: play" if self.paused else "Space: pause", *_KEYS
        return ("Enter: skip", *_LAST_KEYS) if self.window.playing else _LAST_KEYS

    def own_buttons(self) -> Sequence[Action]:
        going_on = [
            Action("", "Next turn", key=ENTER),
            Action("", "Play" if self.paused else "Pause", key=SPACE),
        ]
        back, leave = Action("", "Back", key="Backspace"), Action("", "Leave", key=ESCAPE)
        if self._goes_on:
            return [*going_on, back, Action("", "End", key="End"), leave]
        return [back, _REVIEW, leave] if self.session.finished else [back, leave]

    def press(self, key: KeyPress) -> None:
        if self.browse(key):
            return
        if key.key in ("b", Keys.Backspace):
            self._back()
        elif key.key in ("e", Keys.End):
            self._to_end()
        elif key.key == "r":
            self._review()
        elif key.key in ("q", Keys.Escape, Keys.ControlD):
            self.window.close()
        elif key.key in (" ", Keys.Enter, Keys.Left, Keys.Right):
            super().press(key)

    def submit(self, text: str, moment: Hashable) -> None:
        if text == _REVIEW.command:
            self._review()
        elif not text:
            if self.window.playing:
                self.window.skip()
            else:
                self._advance()

    def hold(self) -> None:
        self.paused = True
        self.window.skip()
        self.window.stop()

    def space(self) -> None:
        if not self.paused:
            self.hold()
            return
        self.paused = False
        if not self.window.playing:
            self._advance()

    def _review(self) -> None:
        """A console of its own runs the command, as at a live table."""

        def show_now(reply: Reply, command: str) -> None:
            self.remark = reply.lines
            self.window.draw_now()

        self.hold()
        with closing(Console(Context(self.session, self.window.output, show_now=show_now))) as console:
            reply = console.handle(_REVIEW.command)
        self.remark = reply.lines if reply.refused else []
        self.display.pager = None if reply.refused else Pager(_REVIEW.command, reply.lines)

    def _back(self) -> None:
        self.paused = True
        self._go_to(self._next - 1)

    def _to_end(self) -> None:
        self._go_to(len(self._turns))
        self._end()
