"""The pictures around a hand: what is at stake, the request to look away, and the cards themselves."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lifecli.engine.questions import Question
from lifecli.engine.state import View
from lifecli.session.prompt import Prompt
from lifecli.ui.table.draw.canvas import Canvas, centered, middle
from lifecli.ui.table.draw.hand import Face, backs, card_chip, faces, faces_of
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import (
    BLACK,
    GOLD,
    GRASS,
    WHITE,
    chip,
    ink,
    player_chip,
    player_color,
    player_text,
)
from lifecli.ui.text.styled import Line, clip, columns_of, dim, flowed, line, text_of, wrap
from lifecli.words import dollars

_BACK_ROWS = range(3, 14)
_GAPS = 5
"""The blank rows around the words and the cards of a `LookAway`."""
_ROWS_IN_VIEW = 12
_BESIDE_STAKE = 34
"""The columns that the words need beside a stake in large figures."""


def draw_stake(prompt: Prompt, accent: str, width: int, rich: bool) -> list[Line]:
    """A band that says whose question it is and what is at stake, so that it is not taken for Continue."""
    figures = (rich and large(dollars(prompt.stake), width - _BESIDE_STAKE - 5)) or []
    left = columns_of(figures[0]) + 4 if figures else 1
    # A question for several people names them itself, and takes none of their colours.
    whose, accent = (f" for {prompt.name}", accent) if len(prompt.names) == 1 else ("", chip(BLACK, GOLD))
    heading = f"is at stake{whose}!" if figures else f"{dollars(prompt.stake)} is at stake{whose}!"
    words = [text_of(row) for text in (heading, prompt.text) for row in wrap(line(text), width - left - 1)]
    canvas = Canvas(width, max(len(words), len(figures) + bool(figures)), accent)
    for y, row in enumerate(figures):
        canvas.put(2, y, row, accent)
    for y, row in enumerate(words, (canvas.height - len(words)) // 2):
        canvas.put(left, y, row, accent)
    return canvas.lines()


class LookAway(NamedTuple):
    """What everybody may see before a hand is shown."""

    name: str
    color: int
    question: str
    cards: int
    """How many cards or tiles lie face down."""
    buttons: list[Line]
    buttons_first: bool = False


class PrivateHand(NamedTuple):
    """What one player sees while the others look away."""

    name: str
    color: int
    question: str
    hand: Sequence[Face]
    turned: float
    """From 0, face down, to 1."""
    notes: list[str]
    buttons: list[Line]


def draw_look_away(page: LookAway, width: int, height: int, rich: bool) -> list[Line]:
    """The whole window in a player's colour, with the backs of their cards."""
    color = player_color(page.color)
    words = _wrapped([f"Pass the keyboard to {page.name}.", f"Everyone but {page.name}, look away!"], width)
    asked = _wrapped([page.question], width)
    spare = height - len(words) - len(asked) - len(page.buttons) - _GAPS
    letters = (rich and spare > 7 and large(page.name, width - 4, 2 if spare > 18 else 1)) or []
    tall = min(spare - len(letters) - bool(letters), _BACK_ROWS[-1])
    cards = backs(page.cards, width - 4, tall, color.fill if rich else None) if tall in _BACK_ROWS else []
    parts = [[*map(line, letters)], words, cards, asked if spare >= -_GAPS else []]
    if page.buttons_first:
        rows = _spaced([page.buttons, *parts], height)[:height]
    else:
        rows = _spaced([*parts, page.buttons], height)[-height:]
    return _on(ink(color.on_fill, color.fill, bold=True) if rich else "", rows, width, height)


def draw_private_hand(page: PrivateHand, width: int, height: int, rich: bool) -> list[Line]:
    """A player's cards under the question. A short window keeps the cards and the buttons."""
    words, notes = _wrapped([page.question], width), _wrapped(page.notes, width)
    room = max(height - 1 - len(words) - len(notes) - len(page.buttons), 1)
    cards = faces(page.hand, width, room, GRASS if rich else None, page.turned) if page.hand else []
    rows = _spaced([words, cards, notes, *([row] for row in page.buttons)], height - 1)
    ground = ink(WHITE, GRASS, bold=True) if rich else ""
    if len(rows) >= height:
        return _on(ground, [*words, *notes, *cards, *page.buttons][-height:], width, height)
    heading = [(player_chip(page.color), text_of(centered(line(f"For {page.name} alone"), width)))]
    return [heading, *_on(ground, rows, width, height - 1)]


def draw_hand_in_view(hand: Sequence[str], question: Question | None, width: int) -> list[Line]:
    """A hand that need not be hidden, on a strip of green."""
    cards = faces(faces_of(hand, question), width, _ROWS_IN_VIEW, GRASS)
    return _on(ink(WHITE, GRASS), cards, width, len(cards))


def draw_open_hands(views: Sequence[View[Any]], colors: Mapping[str, int], width: int) -> list[Line]:
    """Everybody's cards, in as few rows as they take."""
    parts: list[Line] = []
    for view in views:
        first, *rest = [card_chip(face) for face in faces_of(view.hand)] or [line(dim("no cards"))]
        name = clip(line((player_text(colors[view.viewer]), view.viewer)), width // 4)
        hand = [line(name, ": ", first), *rest]
        hand[-1] = line(hand[-1], " ")
        parts += flowed(hand, width - 1, " ")
    return [line(" ", row) for row in flowed(parts, width - 1, " ")]


def _wrapped(texts: Sequence[str], width: int) -> list[Line]:
    return [row for text in texts if text for row in wrap(line(text), width - 2)]


def _spaced(parts: list[list[Line]], height: int) -> list[Line]:
    """One under another, with as many blank rows between them as fit, from the bottom up."""
    rows: list[Line] = []
    spare = height - sum(map(len, parts))
    for index, part in enumerate(filter(None, reversed(parts))):
        rows = [*part, [], *rows] if 0 < index <= spare else [*part, *rows]
    return rows


def _on(ground: str, rows: list[Line], width: int, height: int) -> list[Line]:
    """Rows in the middle of a block. Whatever has no style of its own takes that of the ground."""
    placed = middle([centered(row, width) for row in rows], width, height)
    return [[(style or ground, text) for style, text in row] for row in placed] if ground else placed
