"""The game's name: a signpost in the header, and a drive through a life at the top of set-up."""

from lifecli.ui.table.draw import scenery
from lifecli.ui.table.draw.canvas import Canvas
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import ASPHALT, GOLD, WHITE, chip, ink
from lifecli.ui.table.draw.pixels import paint, size_of
from lifecli.ui.text.styled import Line, bold, dim, line

SMALL_TITLE_ROWS = 4
_NAME = "The Game of Life"
_TALL = 10
_SKY, _SIGN = 24, 29
_CAR = ".w.w.c.c.U... .RRRRRRRRRRR. RRRRRRRRRRRRy ..kk....kk..."
_TREE = "..... ..... .lll. lllgg .lgg. ..b.."
_SIGHTS = (scenery.HALL[0], _TREE, scenery.CHAPEL[0], scenery.HOUSE[0], _TREE, scenery.MANSION[0])
"""What a life drives past, from college to retirement."""


def signpost(rich: bool) -> Line:
    """The name in one word, as on a road sign."""
    return line((chip(WHITE, _SIGN), " Life ► ") if rich else bold(" Life ►"))


def title(width: int, height: int, rich: bool) -> list[Line]:
    """As large a title as there is room for."""
    if rich and height > _TALL:
        return [*_landscape(width), []]
    if height < SMALL_TITLE_ROWS:
        return []
    name = (chip(WHITE, _SIGN), f" {_NAME} ► ") if rich else bold(_NAME)
    return [[], line(" ", name), line(" ", dim("─ " * (min(width, 80) // 2 - 1))), []]


def _landscape(width: int) -> list[Line]:
    canvas = Canvas(width, _TALL, ink(fill=_SKY))
    names = (large(name, width - 2) for name in (_NAME, "Game of Life", "Life"))
    for y, row in enumerate(next(filter(None, names), []), 1):
        canvas.put((width - len(row)) // 2, y, row, ink(GOLD, _SKY))
    road = _TALL - 2
    sights = _SIGHTS if width >= 60 else _SIGHTS[::2]
    for place, sprite in enumerate(sights):
        across, tall = size_of(sprite)
        paint(
            canvas,
            (width - 2) * (2 * place + 1) // (2 * len(sights)) - across // 2,
            road - tall,
            sprite,
            _SKY,
        )
    canvas.put(0, road, " " * width, ink(fill=ASPHALT))
    canvas.put(0, road + 1, "▀▀    " * width, ink(250, ASPHALT))
    paint(canvas, width // 8, road, _CAR, ASPHALT)
    return canvas.lines()
