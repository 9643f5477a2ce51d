"""The page with the board on it, and the keys that look around: the pager, and a cursor on the road."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.session.prompt import ESCAPE, Action
from lifecli.ui.table import sound
from lifecli.ui.table.animation import Animator
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.draw.players import name_of
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.layout import compose
from lifecli.ui.table.page import Page
from lifecli.ui.table.window import Window
from lifecli.ui.text.spaces import explain_spaces
from lifecli.ui.text.styled import Line, dim, joined, line
from lifecli.words import plural

_FAR = 10**6
_SPACES: dict[str, int] = {Keys.Left: -1, Keys.Right: 1, Keys.Home: 0, Keys.Up: -10, Keys.Down: 10}
_ROWS: dict[str, int] = {Keys.Up: -1, Keys.Down: 1, Keys.Home: -_FAR, Keys.End: _FAR}
_WHEEL: dict[str, int] = {Keys.ScrollUp: -3, Keys.ScrollDown: 3}
_PAGES: dict[str, int] = {Keys.PageUp: -1, Keys.PageDown: 1, " ": 1}
_BACK = Action("", "Back", key=ESCAPE)
_SCROLLING = (Action("", "Up", key="PgUp"), Action("", "Down", key="PgDn"))


class BoardPage(Page):
    """What a game and a replay share."""

    def __init__(
        self,
        window: Window,
        display: Display,
        last_mover: str = "",
        completions: Callable[[str], list[str]] = lambda typed: [],
    ) -> None:
        super().__init__(window, completions)
        self.display = display
        self.animator = Animator(display, last_mover)

    @abstractmethod
    def hold(self) -> None:
        """Finish the animation and pause the game, because the pager or the cursor is about to open."""

    @abstractmethod
    def own_hints(self) -> Sequence[str]:
        """What the keys do while neither of those is open."""

    @abstractmethod
    def own_buttons(self) -> Sequence[Action]: ...

    def buttons(self) -> Sequence[Action]:
        pager = self.display.pager
        if not self.browsing:
            return self.own_buttons()
        # The bar is drawn before the pager, whose length is not known until then.
        long = pager and max(len(pager.lines) + 5 - self.window.output.height, pager.last_top) > 0
        return (_BACK, *_SCROLLING) if long else (_BACK,)

    @property
    def browsing(self) -> bool:
        return bool(self.display.pager or self.display.cursor)

    def stop_browsing(self) -> None:
        self.display.pager, self.display.cursor = None, ""

    def body(self, width: int, room: int, height: int) -> list[Line]:
        self.display.chosen, self.display.remark = self.entry.chosen, self.remarks(width)
        self.display.marked = self.reached()
        if self.display.marked not in self.choices():
            self.display.chosen = None
        if self.display.tune and self.window.device.preferences.sound:
            sound.play(self.display.tune)
        self.display.tune = None
        return self.table(width, room, height)

    def table(self, width: int, room: int, height: int) -> list[Line]:
        return compose(self.display, width, room, height, self.window.output.rich)

    def hints(self) -> Sequence[str]:
        if self.display.pager:
            return "Esc or Enter: back to the game", "PgUp PgDn ↑↓ scroll"
        return (
            ("←→ one space", "↑↓ ten", "Esc: back to the game") if self.display.cursor else self.own_hints()
        )

    def browse(self, press: KeyPress) -> bool:
        """Act on a key that looks around. Returns False for any other."""
        display, key, typed = self.display, press.key, bool(self.entry.text)
        if self.browsing and (key == Keys.Escape or (key == Keys.Enter and not typed)):
            self.stop_browsing()
        elif display.pager and key in _WHEEL:
            self.scroll(display.pager, _WHEEL[key], 0)
        elif display.pager:
            if key not in (*_ROWS, *_PAGES) or (typed and key in (" ", Keys.Home, Keys.End)):
                return False
            self.scroll(display.pager, _ROWS.get(key, 0), _PAGES.get(key, 0))
        elif key in (Keys.PageUp, Keys.ScrollUp):
            self.hold()
            display.pager = Pager("The story so far", display.story.lines(), top=-1, closes_at_end=True)
        elif key in _SPACES and not (typed or display.cover) and (display.cursor or key == Keys.Home):
            self.hold()
            self._move_cursor(_SPACES[key])
        else:
            return False
        return True

    def scroll(self, pager: Pager, rows: int, pages: int) -> None:
        top = pager.last_top if pager.top < 0 else pager.top
        if (pages > 0 or rows == _WHEEL[Keys.ScrollDown]) and top >= pager.last_top and pager.closes_at_end:
            self.display.pager = None
        elif pager.rows:
            pager.top = min(max(top + rows + pages * pager.page, 0), pager.last_top)

    def _move_cursor(self, spaces: int) -> None:
        """It starts from the car of the player whose turn it is, and visits every road of a fork in turn."""
        display, scene = self.display, self.display.scene
        order = route_of(scene.edition.board).order
        mover = scene.player(scene.mover)
        start = display.cursor or (mover.at if mover else "")
        index = order.index(start) + spaces if start in order else 0
        self.inspect(order[min(max(index, 0), len(order) - 1)])

    def inspect(self, space: str) -> None:
        self.display.cursor = space
        self.display.inspected = _described(self.display)

    def take(self, key: KeyPress) -> None:
        verb, _, space = self.target(key).partition(" ")
        if verb == "space" and space in self.display.scene.edition.board.spaces:
            self.hold()
            self.display.pager = None
            self.inspect(space)
        else:
            super().take(key)


def _described(display: Display) -> list[Line]:
    scene = display.scene
    board = scene.edition.board
    title, *rest = explain_spaces(scene.edition, [board[display.cursor]])
    mover = scene.player(scene.mover)
    if mover and mover.at in board.spaces and display.cursor in board.onward(mover.at) - {mover.at}:
        distance = len(route_of(board).path(mover.at, display.cursor))
        title = line(title, dim(f"  {plural(distance, 'space')} ahead of {mover.name}"))
    cars = [name_of(player, 12) for player in scene.players if player.at == display.cursor]
    return [joined([title, *cars], "  "), *rest]
