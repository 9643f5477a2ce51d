"""Runs one terminal's screen in a hosted game: the live table or the scrolling game, as its owner asks."""

from collections.abc import Sequence

from lifecli.online.console import OnlineConsole
from lifecli.ui.screens import holds_table, screen_for
from lifecli.ui.terminal.device import Device
from lifecli.ui.text.styled import Line


def choose_screen(device: Device, console: OnlineConsole) -> None:
    """Call this before the welcome and the recap, which leave out what the live table keeps in view."""
    console.context.shows_players = holds_table(device) and not console.preferences.scroll


async def play_at(
    device: Device, console: OnlineConsole, opening: list[Line], notice: Sequence[Line] = ()
) -> None:
    """Until the game is over or the person leaves. Raises EOFError for Ctrl-C and the end of input."""
    while True:
        screen = screen_for(console, device, animate=True, scroll=not console.context.shows_players)
        await screen.play(opening, notice)
        if not console.begin_new_screen():
            return
        choose_screen(device, console)
        opening, notice = console.recap(), ()
