"""One space of the road: its colour, and a glyph or a word for what it does."""

from typing import Any, NamedTuple

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.kinds import Category
from lifecli.ui.table.draw import scenery
from lifecli.ui.table.draw.palette import BLACK, WHITE, ink
from lifecli.ui.table.draw.pixels import Sprite
from lifecli.ui.text.styled import Line, Span, dim, line
from lifecli.words import rounded


class Look(NamedTuple):
    """How one category of space is drawn."""

    glyph: str
    word: str
    """At most four letters."""
    meaning: str
    ink: int
    """On an ordinary space."""


# For each colour of space: two shades, which alternate along the road, and the ink that reads on them.
# They are paler than any car.
_PAINTS = {
    "gold": (220, 220, BLACK),
    "red": (167, 131, WHITE),
    "green": (114, 78, BLACK),
    "blue": (111, 75, BLACK),
    "orange": (208, 208, BLACK),
}
_ORDINARY = {"yellow": (229, 228), "gold": (221, 220)}
_UNPAINTED = (WHITE, 254, BLACK)
_LOOKS = {
    Category.START: Look("►", "GO", "start", BLACK),
    Category.FINISH: Look("★", "END", "finish", BLACK),
    Category.PAYDAY: Look("$", "PAY", "payday", 22),
    Category.GAIN: Look("+", "", "collect", 28),
    Category.LOSS: Look("-", "", "pay", 160),
    Category.TAX: Look("%", "tax", "taxes", 160),
    Category.JOB: Look("¤", "job", "work", 25),
    Category.WEDDING: Look("♥", "wed", "wedding", 161),
    Category.CHILD: Look("☺", "baby", "a child", 162),
    Category.HOME: Look("⌂", "home", "a home", 94),
    Category.OFFER: Look("?", "buy", "an offer", 25),
    Category.LUCK: Look("★", "luck", "a gamble", 91),
    Category.ATTACK: Look("!", "", "hit a rival", 160),
    Category.TILE: Look("♦", "LIFE", "LIFE tile", 25),
    Category.CARD: Look("▪", "card", "a card", 91),
    Category.SETBACK: Look("«", "", "a setback", 160),
    Category.WAIT: Look("z", "wait", "miss a turn", 240),
    Category.MOVE: Look("»", "", "move on", 25),
    Category.BLANK: Look("~", "", "nothing", 240),
    Category.FORK: Look("■", "STOP", "stop", BLACK),
}
_LARGE = 100_000
"""Where a sum does not fit, one as large as this doubles its sign."""
_BUILDINGS = {
    Category.WEDDING: scenery.CHAPEL,
    Category.FINISH: scenery.MANSION,
    Category.HOME: scenery.HOUSE,
}


def face(edition: Edition[Any], space: Space, width: int, rich: bool, darker: bool = False) -> Span:
    """A space in exactly `width` columns. With room, the glyph gains a sum or a word."""
    look = _LOOKS[kind := edition.category(space)]
    texts = [f"{look.glyph} {look.word}"] if width > 5 and look.word else []
    if kind in (Category.GAIN, Category.LOSS) and space.amount:
        texts = [look.glyph + rounded(space.amount)] if width > 5 else []
        if space.amount >= _LARGE:
            texts.append(look.glyph * 2)
    if not rich:
        words = [*texts, look.word] if width > 5 else texts
        text = next((text for text in words if 0 < len(text) <= width - 2), look.glyph)
        return space.color, f"[{text.center(width - 2)}]" if width > 2 else text.ljust(width)
    text = next((text for text in texts if len(text) < width), look.glyph)
    light, dark, tone = _PAINTS.get(space.color, _UNPAINTED)
    # An edition's first colour is that of its ordinary spaces, whose glyphs have colours of their own.
    if space.color == next(iter(edition.colors)):
        (light, dark), tone = _ORDINARY.get(space.color, (light, dark)), look.ink
    return ink(tone, dark if darker else light, bold=True), text.center(width)


def building(edition: Edition[Any], space: Space) -> tuple[Sprite, ...]:
    """A landmark's sprites, largest first. Starts lie side by side, so only the first has one."""
    if edition.category(space) is Category.START and space is not next(iter(edition.board)):
        return ()
    return _BUILDINGS.get(edition.category(space), scenery.HALL)


def legend(edition: Edition[Any], rich: bool) -> list[Line]:
    """A key to the glyphs that this board uses."""
    examples: dict[Category, Space] = {}
    for space in edition.board:
        examples.setdefault(edition.category(space), space)
    return [
        line(face(edition, examples[kind], 3, rich), dim(f" {look.meaning}"))
        for kind, look in _LOOKS.items()
        if kind in examples and kind not in (Category.START, Category.FINISH)
    ]
