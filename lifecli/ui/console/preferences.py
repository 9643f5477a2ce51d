"""What can be turned on and off at one screen, and the commands that do it."""

from dataclasses import dataclass

from lifecli.errors import Malformed
from lifecli.ui.text.styled import Line, line
from lifecli.words import fold

SMALLEST_TABLE = (40, 16)
"""The columns and rows that the live table needs."""
SPEEDS = {"normal": 1.0, "quick": 0.5, "slow": 1.7}
"""How long animations and the pauses between computers' turns take."""


@dataclass
class Preferences:
    """One screen's own settings. They change nothing in the game, and nothing on another screen."""

    animation: bool = True
    scroll: bool = False
    """Whether to have line mode even where the table would fit."""
    bell: bool = True
    """Whether the terminal rings, and its title changes, when the game needs this person."""
    mouse: bool = True
    sound: bool = False
    ascii: bool | None = None
    """None leaves it to the terminal."""
    speed: str = "normal"
    """One of SPEEDS."""
    remembered: bool = False
    """Whether `settings` keeps a change for later games. A guest's changes last for one connection."""

    def switch(self, name: str, word: str) -> list[Line]:
        """Run the command `NAME [on|off]`."""
        if fold(word) not in ("", "on", "off"):
            raise Malformed(f'write "{name} on" or "{name} off"')
        setattr(self, name, on := fold(word) != "off")
        return [line(_SAID[name][on])]


_SAID = {
    "animation": ("Each turn's result now shows at once.", "The wheel and the cars now move."),
    "ascii": ("Drawings now use every character.", "Everything is now drawn in ASCII."),
    "mouse": ("The mouse now selects text, as it does elsewhere.", "The mouse now presses buttons."),
    "scroll": (
        "You now get the live table, if your window has {} columns and {} rows.".format(*SMALLEST_TABLE),
        "The game now scrolls; `scroll off` brings the live table back.",
    ),
    "bell": (
        "Your terminal will not ring or change its title; `bell on` brings that back.",
        "Your terminal rings when the game needs you; `bell off` ends that.",
    ),
}


def is_on(value: str) -> bool:
    """Whether an environment variable, such as LIFECLI_SCROLL, turns its setting on."""
    return value.lower() not in ("", "0", "off", "no", "false")
