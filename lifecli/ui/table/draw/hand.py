"""Share the Wealth cards and LIFE tiles: their backs, their faces, and how they turn over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from lifecli.engine.questions import Question
from lifecli.ui.table.draw.canvas import Canvas, beside, block, centered
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import BLACK, GOLD, GRASS, WHITE, chip, ink
from lifecli.ui.table.draw.pixels import Sprite, paint, size_of
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.styled import Line, bold, clip, columns_of, flowed, line, text_of, width_of, wrap
from lifecli.words import rounded

TILE = "tile"


class Face(NamedTuple):
    """One kind of card in a hand, or one tile."""

    card: str
    title: str
    says: str = ""
    """What playing it would do now; empty if it cannot be played."""
    copies: int = 1
    command: str = ""
    """What a click on it does."""
    marked: bool = False
    """Whether the arrow keys have reached it."""
    value: int = 0
    """A tile's worth."""


class _Design(NamedTuple):
    """How one kind of card looks: the colours behind its title and its picture, and what it is for."""

    band: int
    sky: int
    purpose: str
    sprite: Sprite
    sketch: tuple[str, str, str]
    """The picture for a terminal that cannot paint."""
    sign: str = ""
    """A character on the gold of the picture, where pixels would be too coarse for it."""


_DESIGNS = {
    "collect": _Design(
        28,
        194,
        "Takes half of a rival's windfall",
        "...Y.Y.Y... ....bbb.... ...yyyyY... ..yyyyyyY.. .yyyyyyyyY. .yyyyyyyyY. .yyyyyyyyY. ..yyyyyYY..",
        (r"\_/", "/ $ \\", r"\___/"),
        "$",
    ),
    "pay": _Design(
        160,
        216,
        "A rival pays half of your bill",
        "wwwwww..... wmmmmw..R.. wwwwww..RR. wmmwRRRRRRR wwwwRRRRRRR wmmmmw..RR. wwwwww..R.. w.ww.w.....",
        (".----.   ", "|bill|-->", "'vvvv'   "),
    ),
    "exemption": _Design(
        25,
        195,
        "Blocks a claim on you",
        ".uu..u..uu. .uuuuuuuuu. .uuuuyuuuu. .uuyyyyyuu. .uuuyyyuuu. ..uuyuyuu.. ...uuuuu... .....u.....",
        (".--^--.", "|  *  |", r"\___/"),
    ),
    "spin-2": _Design(
        91,
        225,
        "Two numbers at Spin to Win",
        "...RRss... ..RRRsss.. .RRRRssss. .RRRwwsss. .ssswwggg. .ssssgggg. ..sssggg.. ...ssgg...",
        (".-v-.", "( 3 7 )", "'---'"),
    ),
    "spin-4": _Design(
        91,
        225,
        "Four numbers at Spin to Win",
        "...RRuu... ..RRRuuu.. .RRRRuuuu. .RRRwwuuu. .yyywwggg. .yyyygggg. ..yyyggg.. ...yygg...",
        (".--v--.", "(1 3 7 9)", "'-----'"),
    ),
    "patrol": _Design(
        236,
        153,
        "Fines a rival who speeds",
        "........... ....RRu.... ...kkkkk... ..kUUkUUk.. kkkkkkkkkkk ykkwwwwwkkR kkkkkkkkkkk .MM.....MM.",
        ("_*_", "_/_|_\\_", "'o---o'"),
    ),
    TILE: _Design(
        94,
        117,
        "",
        ".....R..... .....m..... ...yyyyy... YYYYYYYYYYY .wuwwwwwuw. .wwwwbwwww. .wuwwbwwuw. ggggsssgggg",
        ("__/^\\__", "|[] _ []|", "|__|_|__|"),
    ),
}
_OTHER = _DESIGNS["collect"]._replace(band=240, purpose="")
"""For a card that a new edition adds."""
_BACK, _FADED = 17, 242
_WIDTHS = {3: range(33, 37), 2: range(22, 25), 1: range(10, 18), 0: range(11, 22)}
"""The columns inside a card, for each scale of its picture. At 0 it has none."""
_ROWS_TO_A_SCALE = 7
"""A larger picture needs this much more room, so that the cards do not crowd the page."""


def faces_of(hand: Sequence[str], question: Question | None = None) -> list[Face]:
    """A face for each kind of card, oldest first. Those that answer the question say what they would do."""
    return [
        Face(card, card.capitalize(), question.effect(card) if question else "", copies)
        for card, copies in Counter(hand).items()
    ]


def card_chip(face: Face) -> Line:
    """A card's name in its colour, where there is no room for its picture."""
    text = f"{'►' if face.marked else ' '}{face.title}{_times(face.copies)} "
    return line((chip(WHITE, _DESIGNS.get(face.card, _OTHER).band), text))


def _times(copies: int) -> str:
    return f" x{copies}" if copies > 1 else ""


def backs(count: int, width: int, height: int, ground: int | None) -> list[Line]:
    """Face-down cards, which overlap if they must. `ground` is None where nothing can be painted."""
    if not count:
        return []
    across = 2 * (height * 2 // 3) + 3
    step = min(across + 2, max((width - across) // max(count - 1, 1), 1))
    canvas = Canvas(min(across + step * (count - 1), width), height, ink(fill=ground))
    for index in range(count):
        for y, row in enumerate(_back(across - 2, height - 2, ground)):
            canvas.put_line(index * step, y, row)
    return canvas.lines()


def faces(hand: Sequence[Face], width: int, height: int, ground: int | None, turned: float = 1) -> list[Line]:
    """The largest cards that fit, or else a row for each. `turned` goes from 0, face down, to 1."""
    for scale, widths in _WIDTHS.items():
        for shelves in (1, 2):
            abreast = -(-len(hand) // shelves)
            across = min(width // abreast - 2, widths[-1])
            if across in widths and scale * _ROWS_TO_A_SCALE <= height:
                rows = _shelves(hand, abreast, across, scale, ground, turned)
                if len(rows) <= height:
                    return rows
    rows = [_as_row(face, f" {_words(face)}" if len(hand) <= height else "", width) for face in hand]
    if len(rows) > height:
        rows = flowed(rows, width, " ")[:height]
    return block(rows if turned == 1 else [], max(map(width_of, rows)), len(rows))


def _words(face: Face) -> str:
    return face.says or _DESIGNS.get(face.card, _OTHER).purpose


def _as_row(face: Face, words: str, width: int) -> Line:
    return line(
        clickable(card_chip(face), face.command), clip(line(words), width - width_of(card_chip(face)))
    )


def _shelves(
    hand: Sequence[Face], abreast: int, across: int, scale: int, ground: int | None, turned: float
) -> list[Line]:
    margin = 2 if across > 12 else 0
    words = [[text_of(row) for row in wrap(line(_words(face)), across - margin)] for face in hand]
    values = [large(f"${rounded(face.value)}", across) or [] for face in hand if face.value]
    if scale and ground is not None and values and all(values):
        words = [[*value, *said] for value, said in zip(values, words, strict=True)]
    tall = max(map(len, words))
    # A card that can be played stands a row above the rest.
    lifts = scale and len({bool(face.says) for face in hand}) > 1
    cards = []
    for index, (face, said) in enumerate(zip(hand, words, strict=True)):
        rows = _face(face, [*said, *[""] * (tall - len(said))], across, scale, ground)
        # Each card starts a little after the one before it, and the last ends as `turned` reaches 1.
        part = min(max(turned * 1.5 - 0.5 * (index + 1) / len(hand), 0), 1)
        if part < 1:
            narrow = max(round(across * abs(1 - 2 * part)), 1)
            blank = face._replace(title="", copies=1)
            front = _face(blank, [""] * tall, narrow, scale, ground)
            rows = front if part > 0.5 else _back(narrow, len(rows) - 2, ground)
        if lifts:
            rows = [*rows, []] if face.says and part == 1 else [[], *rows]
        cards.append([clickable(centered(row, across + 2), face.command) for row in rows])
    return [row for first in range(0, len(cards), abreast) for row in beside(*cards[first : first + abreast])]


def _face(face: Face, words: list[str], width: int, scale: int, ground: int | None) -> list[Line]:
    design = _DESIGNS.get(face.card, _OTHER)
    title = f"►{face.title}" if face.marked else face.title
    # A narrow card counts its copies on its lower edge.
    foot = _times(face.copies)
    if columns_of(title + foot) <= width:
        title, foot = title + foot, ""
    if ground is None:
        sketch = [line(row) for row in design.sketch] if scale else []
        rows = [line(bold(title)), *sketch, *(line(bold(row) if face.says else row) for row in words)]
        return _outlined([centered(row, width) for row in rows], width, bool(face.says), foot)
    paper = ink(BLACK, 229, bold=True) if face.says else ink(_FADED, WHITE)
    rows = [
        _filled(title, width, ink(BLACK, GOLD, True) if face.marked else ink(WHITE, design.band, True)),
        *_picture(design, width, scale),
        *(_filled(row, width, paper) for row in words),
    ]
    return _edged(rows, width, GOLD if face.says else WHITE, ground, foot)


def _filled(text: str, width: int, style: str) -> Line:
    return [(style, text_of(centered(line(text), width)))]


def _picture(design: _Design, width: int, scale: int) -> list[Line]:
    if not scale:
        return []
    rows = ["".join(pixel * scale for pixel in row) for row in design.sprite.split() for _ in range(scale)]
    sprite = " ".join(rows)
    across, tall = size_of(sprite)
    canvas = Canvas(width, tall, ink(fill=design.sky))
    paint(canvas, (width - across) // 2, 0, sprite, design.sky)
    sign = (scale > 1 and large(design.sign, width, scale - 1)) or [design.sign]
    for y, row in enumerate(sign, tall * 2 // 3 - len(sign) // 2):
        canvas.put((width - len(row)) // 2, y, row, ink(GRASS, GOLD, bold=True))
    return canvas.lines()


def _back(width: int, height: int, ground: int | None) -> list[Line]:
    """`width` and `height` are those inside its edge."""
    if ground is None:
        return _outlined([line("░" * width)] * height, width, False, "")
    canvas = Canvas(width, height, ink(fill=_BACK))
    for y in range(height):
        for x in range(width):
            if (x - width // 2 + 2 * (y - height // 2)) % 4 == 0:
                canvas.put(x, y, "♦", ink(61, _BACK))
    canvas.put(width // 2 - 1, height // 2, " $ ", ink(_BACK, GOLD, bold=True))
    return _edged(canvas.lines(), width, WHITE, ground, "")


def _edged(rows: list[Line], width: int, color: int, ground: int, foot: str) -> list[Line]:
    """An edge half a cell thick."""
    style = ink(color, ground)
    bottom = line((style, "▀" * (width - len(foot))), (ink(BLACK, color, bold=True), foot))
    return [
        line((style, f" {'▄' * width} ")),
        *(line((style, "▐"), row, (style, "▌")) for row in rows),
        line((style, " "), bottom, (style, " ")),
    ]


def _outlined(rows: list[Line], width: int, heavy: bool, foot: str) -> list[Line]:
    edge = "┏━┓┃┗┛" if heavy else "╭─╮│╰╯"
    return [
        line(edge[0] + edge[1] * width + edge[2]),
        *(line(edge[3], row, edge[3]) for row in block(rows, width, len(rows))),
        line(edge[4] + foot.rjust(width, edge[1]) + edge[5]),
    ]
