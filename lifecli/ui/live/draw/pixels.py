"""Small pictures made of square pixels, two to a character cell."""

from lifecli.ui.live.draw.canvas import Canvas
from lifecli.ui.live.draw.palette import ink

Sprite = str
"""Rows of pixels with spaces between them. Each pixel is a key of `_COLORS`, or a dot for none."""

_COLORS = {
    "k": 16,
    "w": 231,
    "s": 250,
    "m": 245,
    "M": 240,
    "r": 167,
    "R": 197,
    "p": 218,
    "y": 220,
    "Y": 178,
    "c": 223,
    "b": 94,
    "g": 34,
    "G": 28,
    "l": 70,
    "u": 25,
    "U": 117,
}


def size_of(sprite: Sprite) -> tuple[int, int]:
    """Columns and rows."""
    rows = sprite.split()
    return len(rows[0]), len(rows) // 2


def pixel_pair(upper: int | None, lower: int | None) -> tuple[str, str]:
    """The text and style of a cell. None is the terminal's own background."""
    if upper == lower:
        return " ", ink(fill=upper)
    return ("▄", ink(lower)) if upper is None else ("▀", ink(upper, lower))


def paint(canvas: Canvas, x: int, y: int, sprite: Sprite, ground: int) -> None:
    rows = sprite.split()
    for row, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=True)):
        for column, pair in enumerate(zip(uppers, lowers, strict=True)):
            canvas.put(x + column, y + row, *pixel_pair(*(_COLORS.get(key, ground) for key in pair)))
