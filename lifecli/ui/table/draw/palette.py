"""The live table's colours, as numbers of the 256-colour palette.

Nothing asks whether the terminal is light or dark. A colour is either a mid-tone, which reads on
both, or comes with a background of its own.
"""

from functools import cache
from typing import NamedTuple

from lifecli.ui.terminal.output import CHIP, SEAT_COLORS

BLACK, WHITE = 16, 231
GRASS = 22
ASPHALT = 239
WATER = 25
HEADER = 237
GOLD = 220


class PlayerColor(NamedTuple):
    """One seat's colour: as text, as a background, and the text that reads on that background."""

    text: int
    fill: int
    on_fill: int


_PAINTS = (
    (27, WHITE),
    (198, WHITE),
    (44, BLACK),
    (202, BLACK),
    (93, WHITE),
    (112, BLACK),
    (94, WHITE),
    (213, BLACK),
)
PLAYERS = [PlayerColor(text, *paint) for text, paint in zip(SEAT_COLORS, _PAINTS, strict=True)]


@cache
def ink(text: int | None = None, fill: int | None = None, bold: bool = False) -> str:
    """A style that needs no name: the parameters of the escape sequence that selects it."""
    colors = [f"{code};5;{color}" for code, color in ((38, text), (48, fill)) if color is not None]
    return ";".join(["1", *colors] if bold else colors)


def fill_of(style: str) -> int | None:
    """The background of a style that `ink` made."""
    _, found, fill = style.partition("48;5;")
    return int(fill.partition(";")[0]) if found else None


def chip(text: int, fill: int) -> str:
    """Bold text on a background. Without colour it becomes reverse video, so it still stands out."""
    return f"{ink(text, fill, bold=True)}{CHIP}"


def money_chip(gain: int) -> str:
    return chip(BLACK, 83) if gain > 0 else chip(WHITE, 160)


def player_color(color: int) -> PlayerColor:
    """`color` is a place in the palette, as `Seating.colors` gives it."""
    return PLAYERS[color]


def player_text(color: int) -> str:
    return ink(player_color(color).text, bold=True)


def player_chip(color: int) -> str:
    return chip(player_color(color).on_fill, player_color(color).fill)
