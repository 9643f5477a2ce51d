"""The handoff: it asks the others to look away, shows one player's secrets, and leaves no trace of them."""

from collections.abc import Hashable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.engine.questions import Manner, Question
from lifecli.session.prompt import ENTER, ESCAPE, NO, SPACE, Action, Stop
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Reply
from lifecli.ui.table.draw.buttons import buttons
from lifecli.ui.table.draw.hand import TILE, Face, faces_of
from lifecli.ui.table.draw.handoff import LookAway, PrivateHand, draw_look_away, draw_private_hand
from lifecli.ui.table.draw.palette import player_chip
from lifecli.ui.table.frame import Frame
from lifecli.ui.table.page import Page
from lifecli.ui.table.window import Frames, Window
from lifecli.ui.terminal.enter_guard import ShownPrompt, shown_prompt
from lifecli.ui.terminal.key_decoder import CLICK
from lifecli.ui.text.status import hand_in_brief
from lifecli.ui.text.styled import Line, bold, clip, dim, line, text_of

_FIRST_BUTTONS = (Action("", "Space: turn them over", key=SPACE), Action("", "Esc: back", key=ESCAPE))
_HINT, _HIDE = Action("hint", "Hint"), Action("", "Hide", key=ESCAPE)
_TURN_FRAMES, _FRAME_SECONDS = 12, 0.04


async def hand_off(window: Window, console: Console, reply: Reply) -> list[Line]:
    """Show a hand, and the reply's lines, to its owner alone. Returns what everybody may be told of that."""
    page, viewpoint = Handoff(window, console, reply), console.viewpoint
    console.inbox.wake = window.redraw
    viewpoint.form = None
    window.keys.discard()
    try:
        await window.show(page)
    finally:
        # A form that was begun in private must not go on in the open.
        viewpoint.looking, viewpoint.form = "", None
        console.inbox.wake = lambda: None
        # The next handoff is laid out by the last click, and where a hand was clicked could tell of it.
        window.clicked_at = (-1, -1)
    window.keys.discard()
    if page.looked and not page.answered and reply.owner == console.prompt().name:
        console.has_looked()
    return [line(bold(reply.owner), dim(" answered in private."))] if page.answered else []


class Handoff(Page):
    """Only Space or a click shows the cards. The arrow keys cannot reach its button, so Enter never does."""

    def __init__(self, window: Window, console: Console, reply: Reply) -> None:
        super().__init__(window)
        self.console = console
        self.name = reply.owner
        self.looked = self.answered = False
        self._advice = reply.lines
        self._color = console.context.session.seats.colors[self.name]
        self._clicked_row = window.clicked_at[1]
        self._turned = 1.0

    @property
    def _revealed(self) -> bool:
        return bool(self.console.viewpoint.looking)

    @property
    def _takes_enter(self) -> bool:
        """Elsewhere Enter hides the cards, but that would drop a wager that is half made."""
        prompt = self.console.prompt()
        return bool(prompt.default) or prompt.stop is Stop.FORM

    @property
    def _asked(self) -> Question | None:
        return self.console.viewpoint.private_question(self.name)

    # Drawing

    def body(self, width: int, room: int, height: int) -> list[Line]:
        rich = self.window.output.rich
        if self._revealed:
            return draw_private_hand(self._private_hand(width, rich), width, room, rich)
        asked, view = self._asked, self.console.view()
        count = view.deck_sizes[asked.deck] if asked and asked.deck else view.counts["cards"][self.name]
        ways = buttons(_FIRST_BUTTONS, None, width, rich)
        page = LookAway(self.name, self._color, asked.text if asked else "", count, ways)
        rows = draw_look_away(page, width, room, rich)
        # A second click in the same place must not show the hand.
        if Frame(rows).places().get(SPACE, (0, None))[1] == self._clicked_row:
            return draw_look_away(page._replace(buttons_first=True), width, room, rich)
        return rows

    def _private_hand(self, width: int, rich: bool) -> PrivateHand:
        prompt, asked, view = self.console.prompt(), self._asked, self.console.view()
        # Each choice is a button with its number, which is also what a click on it enters.
        menu = [
            Action(str(n), f"{n} {each.label}", key=ENTER if each.id == NO and prompt.default else "")
            for n, each in enumerate(prompt.choices, 1)
        ]
        marked = next((each for n, each in enumerate(menu) if n == self.entry.chosen), self.reached())
        notes = [text_of(each) for each in self._advice]
        if asked and asked.manner is Manner.SECRET:
            tiles, notes = _tiles(asked, menu, marked), notes or [text_of(hand_in_brief(view))]
            return PrivateHand(self.name, self._color, prompt.text, tiles, self._turned, notes, [])
        # Where there is one way to play, a click on the card takes it.
        play = menu[0].command if len(menu) == 2 else ""
        hand = [face._replace(command=play if face.says else "") for face in faces_of(view.hand, asked)]
        if not hand:
            notes.insert(0, "You hold no cards.")
        elif asked and not any(face.says for face in hand):
            notes.insert(0, "None of your cards helps here.")
        if asked and prompt.stop is Stop.QUESTION and not menu:
            notes.append(f"Type: {asked.usage}")
        rows = [*buttons(menu, marked, width, rich), *buttons(prompt.picks, marked, width, rich)]
        return PrivateHand(self.name, self._color, prompt.text, hand, self._turned, notes, rows)

    def _turn_over(self) -> Frames:
        """It takes equally long whatever the hand holds."""
        for frame in range(_TURN_FRAMES):
            self._turned = frame / _TURN_FRAMES
            yield _FRAME_SECONDS
        self._turned = 1

    def label(self, width: int) -> Line | None:
        return clip(line((player_chip(self._color), f" {self.name} ")), width) if self._revealed else None

    def hints(self) -> Sequence[str]:
        if not self._revealed:
            return "Space: show", "Enter: go back"
        if self.window.playing:
            return ("any key skips",)
        prompt = self.console.prompt()
        return *prompt.hints(" or ←→"), "Esc: hide" if self._takes_enter else "Enter: hide"

    def choices(self) -> Sequence[Action]:
        return self.console.prompt().choices if self._revealed else ()

    def picks(self) -> Sequence[Action]:
        return self.console.prompt().picks if self._revealed else ()

    def buttons(self) -> Sequence[Action]:
        if not self._revealed:
            return ()
        prompt = self.console.prompt()
        # A menu has its own way to decline.
        unwanted = (ESCAPE, ENTER) if prompt.choices else (ESCAPE,)
        own = [button for button in prompt.buttons if button.key not in unwanted]
        return [*own, *([_HINT] if prompt.stop is Stop.QUESTION else []), _HIDE]

    # Keys

    def question(self) -> ShownPrompt | None:
        if not self._revealed:
            return ShownPrompt("look away", self.name, risky=True)
        return None if self.window.playing else shown_prompt(self.console)

    def take(self, key: KeyPress) -> None:
        if self.window.playing and key.key != Keys.Ignore:
            self.window.skip()
            # A key that skips answers nothing, though it may begin a line or hide the cards.
            if key.key in (Keys.Enter, CLICK):
                return
        super().take(key)

    def press(self, key: KeyPress) -> None:
        if key.key == Keys.ControlZ:
            self.window.close()
        elif self._revealed or key.key in (" ", Keys.Enter, Keys.Escape, Keys.ControlD):
            super().press(key)

    def space(self) -> None:
        if self._revealed:
            return
        self.console.viewpoint.looking, self.looked = self.name, True
        self.entry.moment = self.console.moment
        if self.console.animates:
            self.window.play(self._turn_over(), lambda: None)

    def escape(self) -> None:
        self.window.close()

    def submit(self, text: str, moment: Hashable) -> None:
        console, changes = self.console, self.console.context.session.changes
        if not (self._revealed and (text or self._takes_enter)):
            self.window.close()
            return
        reply = console.handle(text, moment)
        self.entry.moment = console.moment
        self.remark, self._advice = (reply.lines, self._advice) if reply.refused else ([], reply.lines)
        if console.context.session.changes != changes:
            self.answered = True
            self.window.close()


def _tiles(asked: Question, menu: list[Action], marked: Action | None) -> list[Face]:
    """The tiles are themselves the menu."""
    values, tiles = [answer.amounts[0] for answer in asked.legal()], list(asked.shown)
    return [
        Face(TILE, choice.label, "Keep this one", tiles.count(value), choice.command, choice == marked, value)
        for choice, value in zip(menu, values, strict=True)
    ]
