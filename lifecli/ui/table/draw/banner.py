"""A big moment: its headline in large letters between two emblems, on a band of confetti."""

from functools import lru_cache
from typing import NamedTuple

from lifecli.ui.table.draw.canvas import Canvas
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import BLACK, GOLD, WHITE, ink
from lifecli.ui.table.draw.pixels import Sprite, paint, size_of
from lifecli.ui.table.draw.scenery import scatter
from lifecli.ui.text.styled import Line, clip_text, columns_of, line, text_of, wrap


class Theme(NamedTuple):
    """A banner's colours, the characters of its confetti, and its emblem."""

    fill: int
    letters: int
    confetti: str
    sparks: tuple[int, ...]
    emblem: Sprite


class Banner(NamedTuple):
    """One frame of a big moment."""

    headline: str
    caption: str
    mood: str
    beat: int = 0
    """Counts the frames, and moves the confetti."""
    picture: Sprite = ""
    """In place of the theme's emblem."""


_HEART = ".RR...RR. RpRR.RRRR RpRRRRRRR RRRRRRRRR .RRRRRRR. ..RRRRR.. ...RRR... ....R...."
_STAR = "....y.... ...yyy... yyyyyyyyy .yyyyyyy. ..yyyyy.. ..yyyyy.. .yyY.Yyy. .yY...Yy."
_BOLT = "....yyyy. ...yyyy.. ..yyyy... .yyyyyyy. ....yyy.. ...yyy... ..yy..... .y......."
_RAIN = "...sss... .sssssss. sssssssss .mmmmmmm. ......... .U..U..U. U..U..U.. ........."
_DIAMOND = "......... ..UwUUU.. .UwUUUuU. UUUUUUUuU .UUUUUuU. ..UUUuU.. ...UuU... ....U...."
THEMES = {
    "joy": Theme(89, 225, "♥♥•·", (218, 211, WHITE), _HEART),
    "fortune": Theme(18, GOLD, "★$•·", (GOLD, 229, 214), _STAR),
    "attack": Theme(88, WHITE, "!╱╲·", (208, 203, GOLD), _BOLT),
    "ruin": Theme(235, 203, "▼╱╱·", (240, 244, 67), _RAIN),
    "suspense": Theme(BLACK, GOLD, "?★··", (136, 244, GOLD), _DIAMOND),
}
_SPARSENESS = 17


def confetti(theme: Theme, beat: int, width: int, height: int, rich: bool) -> Canvas:
    """A banner's background, whose confetti falls a row with each beat."""
    canvas = Canvas(width, height, ink(fill=theme.fill) if rich else "")
    for y in range(height):
        for x in range(width):
            luck, choice = divmod(scatter(x, y - beat), 1000)
            if luck % _SPARSENESS == 0:
                style = ink(theme.sparks[choice % len(theme.sparks)], theme.fill if rich else None)
                canvas.put(x, y, theme.confetti[choice % len(theme.confetti)], style)
    return canvas


@lru_cache(maxsize=16)
def draw_banner(banner: Banner, width: int, height: int, rich: bool) -> list[Line]:
    theme = THEMES[banner.mood]
    canvas = confetti(theme, banner.beat, width, height, rich)
    headline = banner.headline.upper()
    letters = (rich and height > 2 + bool(banner.caption) and large(headline, width - 4)) or [
        " ".join(headline) if headline.isascii() and 2 * len(headline) < width - 4 else headline
    ]
    caption = [text_of(row) for row in wrap(line(banner.caption), width - 4)]
    if len(letters) + len(caption) > height:
        caption = [banner.caption]
    gap = [""] if height > len(letters) + len(caption) + 1 else []
    rows = [*letters, *gap, *caption] if banner.caption else letters
    top = (height - len(rows)) // 2
    emblem = banner.picture or theme.emblem
    across, tall = size_of(emblem)
    half = columns_of(letters[0]) // 2 + 3
    if rich and height >= tall and half + across < width // 2:
        for x in (width // 2 - half - across, width // 2 + half):
            paint(canvas, x, min(top, height - tall), emblem, theme.fill)
    for index, row in enumerate(rows):
        text = f"  {clip_text(row, width - 4)}  "
        style = ink(theme.letters if index < len(letters) else WHITE, theme.fill, bold=True)
        canvas.put((width - columns_of(text)) // 2, top + index, text, style if rich else "bold")
    return canvas.lines()
