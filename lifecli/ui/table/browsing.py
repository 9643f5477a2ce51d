"""The keys that look around without touching the game: the pager, and the cursor on the board."""

from collections.abc import Callable

from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyPressEvent

from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.draw.players import name_of
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.window import Window
from lifecli.ui.text.spaces import explain_spaces
from lifecli.ui.text.styled import Line, dim, joined, line
from lifecli.words import plural

_LEAP = 10


def bind_browsing(window: Window, hold: Callable[[], None]) -> None:
    """`hold` is called before the pager or the cursor opens, to finish an animation and pause the game.

    A later binding wins, so these come after a screen's own.
    """
    display = window.display
    paging = Condition(lambda: display.pager is not None)
    inspecting = Condition(lambda: bool(display.cursor))
    at_table = ~paging & Condition(lambda: not display.typed and not display.cover)
    no_menu = Condition(lambda: not (display.prompt and display.prompt.choices))

    def step(spaces: int) -> Callable[[KeyPressEvent], None]:
        def move(event: KeyPressEvent) -> None:
            hold()
            move_cursor(display, spaces)

        return move

    def open_story(event: KeyPressEvent) -> None:
        hold()
        display.pager = Pager("The story so far", display.story.lines(), top=-1, closes_at_end=True)

    window.bind("pageup", open_story, filter=~paging)
    for key, spaces in (("left", -1), ("right", 1)):
        window.bind(key, step(spaces), filter=at_table & (no_menu | inspecting))
    window.bind("home", step(0), filter=at_table)
    for key, spaces in (("up", -_LEAP), ("down", _LEAP)):
        window.bind(key, step(spaces), filter=at_table & inspecting)
    empty = Condition(lambda: not display.typed)
    window.bind("pageup", lambda event: scroll(display, pages=-1), filter=paging)
    window.bind("pagedown", lambda event: scroll(display, pages=1), filter=paging)
    window.bind("space", lambda event: scroll(display, pages=1), filter=paging & empty)
    window.bind("up", lambda event: scroll(display, rows=-1), filter=paging)
    window.bind("down", lambda event: scroll(display, rows=1), filter=paging)
    window.bind("home", lambda event: scroll(display, pages=-(10**6)), filter=paging & empty)
    window.bind("end", lambda event: scroll(display, rows=10**6), filter=paging & empty)
    window.bind("escape", lambda event: dismiss(display), filter=paging | inspecting)
    window.bind("enter", lambda event: dismiss(display), filter=(paging | inspecting) & empty)


def dismiss(display: Display) -> None:
    display.pager, display.cursor = None, ""


def scroll(display: Display, rows: int = 0, pages: int = 0) -> None:
    pager = display.pager
    assert pager
    top = pager.last_top if pager.top < 0 else pager.top
    if pages > 0 and top >= pager.last_top and pager.closes_at_end:
        display.pager = None
    elif pager.rows:
        pager.top = min(max(top + rows + pages * pager.page, 0), pager.last_top)


def move_cursor(display: Display, spaces: int) -> None:
    """It starts from the car of the player whose turn it is, and visits every road of a fork in turn."""
    scene = display.scene
    order = route_of(scene.edition.board).order
    mover = scene.player(scene.mover)
    start = display.cursor or (mover.at if mover else "")
    index = order.index(start) + spaces if start in order else 0
    display.cursor = order[min(max(index, 0), len(order) - 1)]
    display.inspected = _described(display)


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
