"""Small pictures made of square pixels, two to a character cell."""

import re
from functools import lru_cache

from lifecli.ui.table.draw.canvas import Canvas
from lifecli.ui.table.draw.palette import ink
from lifecli.ui.terminal.output import STYLES
from lifecli.ui.text.styled import Line, Span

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
    "o": 208,
    "v": 97,
}
_INVERSES = str.maketrans("▀█", "▄ ")


def size_of(sprite: Sprite) -> tuple[int, int]:
    """Columns and rows."""
    rows = sprite.split()
    return len(rows[0]), len(rows) // 2


def pixel_pair(upper: int | None, lower: int | None) -> tuple[str, str]:
    """The text and style of a cell. None is the terminal's own background."""
    if upper == lower:
        return " ", ink(fill=upper)
    return ("▄", ink(lower)) if upper is None else ("▀", ink(upper, lower))


def without_gaps(row: Line) -> Line:
    """The same picture, with each block that touches the top of its cell drawn as its inverse.

    Terminal.app's glyphs stop short of the top of a cell, where only the background reaches.
    The result is only for writing out, since it does not keep what a click would do.
    """
    return [piece for span in row for piece in _inverted(span)]


@lru_cache(maxsize=8192)
def _inverted(span: Span) -> Line:
    style, text = span
    pieces = enumerate(re.split("([▀█]+)", text))
    inverse = f"7;{STYLES.get(style, style)}".rstrip(";")
    return [
        (inverse, piece.translate(_INVERSES)) if i % 2 else (style, piece) for i, piece in pieces if piece
    ]


def paint(canvas: Canvas, x: int, y: int, sprite: Sprite, ground: int) -> None:
    rows = sprite.split()
    for row, (uppers, lowers) in enumerate(zip(rows[::2], rows[1::2], strict=True)):
        for column, pair in enumerate(zip(uppers, lowers, strict=True)):
            canvas.put(x + column, y + row, *pixel_pair(*(_COLORS.get(key, ground) for key in pair)))
