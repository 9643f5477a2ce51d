"""What stands beside the road: signs, buildings, a river under each bridge, woods and hills."""

from collections.abc import Sequence
from zlib import crc32

from lifecli.ui.table.draw.canvas import Canvas
from lifecli.ui.table.draw.palette import GRASS, WATER, WHITE, fill_of, ink
from lifecli.ui.table.draw.pixels import Sprite, paint, size_of
from lifecli.ui.text.styled import columns_of

# Each building comes in several sizes, the largest first.
HOUSE = (".rrrr. rrrrrr cucbcc cccbcc",)
CHAPEL = (".y..... .w..... www.... wRwssss wwwwuww wbwwwww", ".y.... .wsss. wRwwuw wbwwww", "w.ss wRww")
MANSION = (
    ".....y..... ...yyyyy... YYYYYYYYYYY w.w.wbw.w.w w.w.wbw.w.w sssssssssss",
    "..yyyyy.. YYYYYYYYY wuwwbwwuw wwwwbwwww",
    ".yyyyy. wuwbwuw",
)
HALL = ("...R... ...s... .sssss. bUbUbUb bbbbbbb bUbwbUb", "..sss.. sssssss bUbUbUb bbbwbbb")
_LARGE_NATURE = (
    ".....w....... ....www...... ...mwmMM..w.. ..mmmmMMMmwM. .mmmmMMMmmmMM mmmmmMMmmmmMM",
    "..g.. .ggG. .ggG. gggGG gggGG ..b..",
    "...w.... ..mwM... .mmmMMm. mmmmMmmM",
    ".lll. lllgg .lgg. ..b..",
    ".g...g. ggG.ggG ggG.ggG .b...b.",
    "..uuuuu.. uuuUuuuuu uuuuuuUuu .uuuuuu..",
    ".g. ggG ggG .b.",
    "..w..... .mwM.wM. mmmMmmMM mmMmmmMM",
)
_SMALL_NATURE = (("♣♠♣", 34), ("♠♣", 28), ("♣", 70), ("♠♠", 34), ("·˙·", 218), ("♠", 28), ("˙·", 186))
_LARGE_SPARSENESS, _SMALL_SPARSENESS = 23, 21
"""One free cell in this many tries to start a piece of scenery."""
_MEANDER = (0, 0, 1, 2, 2, 1)


class Ground:
    """A canvas that remembers which cells are taken, so that nothing is drawn over the road or a sign."""

    def __init__(self, canvas: Canvas, rich: bool) -> None:
        self.canvas = canvas
        self.rich = rich
        self.paved: set[tuple[int, int]] = set()
        self.signs: set[tuple[int, int]] = set()
        self.kerbs: dict[tuple[int, int], int | None] = {}
        """The cells that are half road, with their colours."""
        self._taken: set[tuple[int, int]] = set()

    def pave(self, x: int, y: int, text: str, style: str) -> None:
        """Draw a piece of the road."""
        self.paved.update(self._cover(x, y, text, style))

    def widen_road(self) -> None:
        """Carry the colour of each piece of road half a row up and down."""
        for x, y in self.paved:
            if 0 <= x < self.canvas.width and (fill := fill_of(self.canvas.cell(x, y)[0])) != GRASS:
                for row, half in ((y - 1, "▄"), (y + 1, "▀")):
                    if (x, row) not in self.paved:
                        self._cover(x, row, half, ink(fill, GRASS))
                        self.kerbs[x, row] = fill

    def _cover(self, x: int, y: int, text: str, style: str) -> list[tuple[int, int]]:
        if x >= self.canvas.width or x + 2 * len(text) <= 0:
            return []
        self.canvas.put(x, y, text, style)
        self._taken.update(cells := [(column, y) for column in range(x, x + columns_of(text))])
        return cells

    def _free(self, x: int, y: int, width: int, height: int = 1) -> bool:
        inside = 0 <= x <= self.canvas.width - width and 0 <= y <= self.canvas.height - height
        cells = ((column, row) for row in range(y, y + height) for column in range(x, x + width))
        return inside and self._taken.isdisjoint(cells)

    def sign(self, pointer: str, name: str, x: int, y: int, landmark: bool, leftward: bool) -> range:
        """A name with a pointer to the column `x`, on either side. Returns its columns, if it fits."""
        style = "bold" if landmark else "dim"
        if self.rich:
            style = ink(WHITE if landmark else 151, GRASS, bold=landmark)
        width = columns_of(name) + 1
        sides = [(x, pointer + name), (x - width + 1, name + pointer)][:: -1 if leftward else 1]
        for shift in (0, 1, -1, 2, -2):
            for left, text in sides:
                if self._free(left + shift, y, width):
                    self.signs.update(self._cover(left + shift, y, text, style))
                    self._taken.update([(left + shift - 1, y), (left + shift + width, y)])
                    return range(left + shift, left + shift + width)
        return range(x, x)

    def build(self, sizes: Sequence[Sprite], sign: range, y: int) -> None:
        """The largest building that can stand beside a sign."""
        for sprite in sizes if self.rich else ():
            width, height = size_of(sprite)
            sides = (sign.start - width - 1, sign.stop + 1, sign.start - width - 4, sign.stop + 4)
            if any(self._place(sprite, x, top) for x in sides for top in range(y - height, y + 3)):
                return

    def river(self, middle: int, y: int, width: int) -> None:
        """From the grass above a bridge to the foot of the picture, under any road that it meets."""
        first = y
        while first > 0 and (middle, first - 1) not in self.paved:
            first -= 1
        for row in range(first, self.canvas.height):
            left = middle - width // 2 + _MEANDER[(row - y) % len(_MEANDER)]
            for x in range(left, left + width):
                if (x, row) in self.kerbs:
                    half = self.canvas.cell(x, row)[1]
                    self.canvas.put(x, row, half, ink(self.kerbs[x, row], WATER))
                elif self._free(x, row, 1):
                    wave = "≈" if (x + 2 * row) % 3 == 0 else " "
                    self._cover(x, row, wave, ink(117, WATER) if self.rich else "dim")

    def plant(self, offset: int) -> None:
        """Scatter scenery, the same every time. `offset` makes it scroll with the road."""
        if not self.rich:
            return
        cells = [(x, y) for y in range(self.canvas.height) for x in range(self.canvas.width)]
        lots = [(x, y, scatter(x + offset, y)) for x, y in cells if (x, y) not in self._taken]
        sprites = list(_LARGE_NATURE)
        for x, y, luck in lots:
            # The kind that has waited longest goes first, so that the country is varied.
            fitting = (sprite for sprite in sprites if self._place(sprite, x, y, margin=5))
            if luck % _LARGE_SPARSENESS == 0 and (placed := next(fitting, "")):
                sprites.append(sprites.pop(sprites.index(placed)))
        for x, y, luck in lots:
            text, color = _SMALL_NATURE[luck // 100 % len(_SMALL_NATURE)]
            if luck % _SMALL_SPARSENESS == 0 and self._free(x - 2, y, len(text) + 4):
                self._cover(x, y, text, ink(color, GRASS))

    def _place(self, sprite: Sprite, x: int, y: int, margin: int = 0) -> bool:
        width, height = size_of(sprite)
        if not self._free(x - margin, y, width + 2 * margin, height):
            return False
        paint(self.canvas, x, y, sprite, GRASS)
        self._taken.update((x + column, y + row) for column in range(width) for row in range(height))
        return True


def scatter(x: int, y: int) -> int:
    """A number that looks random, and depends only on a cell."""
    return crc32(b"%d/%d" % (x * 7919, y * 104729))
