"""The wheel: ten coloured wedges with one of them lit, and the card that says what a spin means."""

from functools import lru_cache
from math import atan2, cos, hypot, sin, tau

from lifecli.engine.chance import WHEEL
from lifecli.ui.table.draw.canvas import Canvas, beside, block, centered, middle
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import BLACK, WHITE, chip, ink
from lifecli.ui.table.draw.pixels import pixel_pair
from lifecli.ui.text.styled import Line, dim, line, width_of, wrap

_WEDGES = (178, 208, 196, 162, 92, 26, 38, 36, 34, 106)
_DARK_WEDGES = (196, 162, 92, 26)
_HUB = 238
_LIT = 254
"""Not quite white, so that it shows on a light background."""
_STRETCH = 1.15
"""A little wider than tall, so that the numbers have room."""
_DIGITS = 7
"""The columns of the largest number."""
_CAPTION = 44
_LEAST_BESIDE_NUMBER = 32
"""The margins, and a caption in which no amount has to be broken."""
_SMALLEST_DISC = 7
_WIDE_ENOUGH_FOR_NUMBER, _WIDE_ENOUGH_FOR_DISC, _WIDE_ENOUGH_FOR_BOTH = 50, 72, 84


def spin_card(
    number: int, stopped: bool, caption: list[Line], disc_rows: int, width: int, height: int, rich: bool
) -> list[Line]:
    """The wheel, unless `disc_rows` is too few; its number, large; and the caption."""
    picture = disc(number, min(disc_rows, height), rich) if min(disc_rows, height) >= _SMALLEST_DISC else []
    if picture and width - width_of(picture[0]) - _DIGITS < _LEAST_BESIDE_NUMBER:
        picture = []
    across = width_of(picture[0]) if picture else 0
    roomy = width - across - 2 * _DIGITS >= _LEAST_BESIDE_NUMBER
    scale = 2 if roomy and height > 5 and (not picture or height > 12) else 1
    wide = _DIGITS * scale
    margin = max((width - across - wide - _CAPTION - 6) // 2, 1)
    room = max(width - margin - across - wide - 7, 1)
    words = [row for each in caption for row in wrap(each, room)][:height]
    return beside(
        block([], margin, height),
        middle(picture, across + 3, height),
        middle(_digits(number, stopped, scale, rich and height > 2), wide + 3, height),
        middle([*words, *[[]] * (3 - len(words))], room, height),
    )


def _digits(number: int, stopped: bool, scale: int, rich: bool) -> list[Line]:
    style = ink(_WEDGES[WHEEL.index(number)], bold=True) if number and stopped else "dim"
    shown, width = str(number or "?"), _DIGITS * scale
    rows = (rich and large(shown, width, scale)) or [f"[ {shown} ]" if stopped else shown]
    return [centered(line((style, row)), width) for row in rows]


@lru_cache(maxsize=64)
def beside_story(number: int, stopped: bool, width: int, height: int, rich: bool) -> list[Line]:
    """As much of the wheel and its number as a story of this size can spare, in `height` rows or none."""
    digits = _digits(number, stopped, 1, rich and height > 2) if number else []
    if width < _WIDE_ENOUGH_FOR_DISC or height < _SMALLEST_DISC:
        return middle(digits, _DIGITS + 1, height) if width >= _WIDE_ENOUGH_FOR_NUMBER else []
    picture = disc(number, _SMALLEST_DISC, rich)
    across = width_of(picture[0])
    if width >= _WIDE_ENOUGH_FOR_BOTH and height < _SMALLEST_DISC + 3:
        return beside(middle(digits, _DIGITS + 1, height), middle(picture, across + 1, height))
    under = (
        block([centered(row, across) for row in digits], across, 3) if height >= _SMALLEST_DISC + 3 else []
    )
    return middle([*picture, *under], across + 1, height)


@lru_cache(maxsize=128)
def disc(lit: int, rows: int, rich: bool) -> list[Line]:
    """The wheel, in an odd number of rows, at most `rows`. No wedge is lit for 0."""
    rows -= 1 - rows % 2
    columns = 2 * round(rows * _STRETCH) + 1
    canvas = Canvas(columns, rows)
    for y in range(rows if rich else 0):
        for x in range(columns):
            halves = (_color((x + 0.5) / columns, (y + half) / rows, lit) for half in (0.25, 0.75))
            canvas.put(x, y, *pixel_pair(*halves))
    for index, number in enumerate(WHEEL):
        angle, reach = _angle(index), 0.74 if rich else 0.8
        x, y = int(columns * (1 + reach * sin(angle)) / 2), int(rows * (1 - reach * cos(angle)) / 2)
        text, wedge = str(number), _WEDGES[index]
        if not rich:
            canvas.put_line(x - 1, y, line(("car", f"[{text}]") if number == lit else dim(f" {text}")))
        elif number == lit:
            canvas.put(x, y, text, chip(BLACK, _LIT))
        else:
            style = ink(WHITE if wedge in _DARK_WEDGES else BLACK, wedge, bold=True)
            canvas.put(x, y, text, style)
    return canvas.lines()


def _angle(index: int) -> float:
    """Clockwise from the top, to the middle of a wedge."""
    return tau * (index + 0.5) / len(WHEEL)


def _color(across: float, down: float, lit: int) -> int | None:
    """The colour at a point of the square around the wheel; None outside the rim."""
    x, y = 2 * across - 1, 1 - 2 * down
    if hypot(x, y) > 1.02:
        return None
    if hypot(x, y) < 0.27:
        return _HUB
    index = int(atan2(x, y) % tau / tau * len(WHEEL)) % len(WHEEL)
    return _LIT if WHEEL[index] == lit else _WEDGES[index]
