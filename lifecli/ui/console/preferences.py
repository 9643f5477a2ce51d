"""What can be turned on and off at one screen."""

from dataclasses import dataclass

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


def is_on(value: str) -> bool:
    """Whether an environment variable, such as LIFECLI_SCROLL, turns its setting on."""
    return value.lower() not in ("", "0", "off", "no", "false")
