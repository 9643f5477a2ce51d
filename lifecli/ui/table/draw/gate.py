"""The scenes around a hand: the call to its owner, the gate, and the cloth on which the cards lie."""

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
"""The blank rows of a gate, around its words and its cards."""
_ROWS_IN_VIEW = 12
_NARROWEST_CALL = 34
"""The columns that a call's words need beside its sum in large figures."""


def draw_call(prompt: Prompt, accent: str, width: int, rich: bool) -> list[Line]:
    """A band that says whose question it is and what is at stake, so that it is not taken for Continue."""
    figures = (rich and large(dollars(prompt.stake), width - _NARROWEST_CALL - 5)) or []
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


class Gate(NamedTuple):
    """What everybody may see before a hand is shown."""

    name: str
    seat: int
    question: str
    cards: int
    """How many cards or tiles lie face down."""
    buttons: list[Line]
    buttons_first: bool = False


class Cloth(NamedTuple):
    """What one player sees behind the gate."""

    name: str
    seat: int
    question: str
    hand: Sequence[Face]
    turned: float
    """From 0, face down, to 1."""
    notes: list[str]
    buttons: list[Line]


def draw_gate(gate: Gate, width: int, height: int, rich: bool) -> list[Line]:
    """The whole window in a player's colour, with the backs of their cards."""
    color = player_color(gate.seat)
    words = _wrapped([f"Pass the keyboard to {gate.name}.", f"Everyone but {gate.name}, look away!"], width)
    asked = _wrapped([gate.question], width)
    spare = height - len(words) - len(asked) - len(gate.buttons) - _GAPS
    letters = (rich and spare > 7 and large(gate.name, width - 4, 2 if spare > 18 else 1)) or []
    tall = min(spare - len(letters) - bool(letters), _BACK_ROWS[-1])
    cards = backs(gate.cards, width - 4, tall, color.fill if rich else None) if tall in _BACK_ROWS else []
    parts = [[*map(line, letters)], words, cards, asked if spare >= -_GAPS else []]
    if gate.buttons_first:
        rows = _spaced([gate.buttons, *parts], height)[:height]
    else:
        rows = _spaced([*parts, gate.buttons], height)[-height:]
    return _on(ink(color.on_fill, color.fill, bold=True) if rich else "", rows, width, height)


def draw_cloth(cloth: Cloth, width: int, height: int, rich: bool) -> list[Line]:
    """A player's cards under the question. A short window keeps the cards and the buttons."""
    words, notes = _wrapped([cloth.question], width), _wrapped(cloth.notes, width)
    room = max(height - 1 - len(words) - len(notes) - len(cloth.buttons), 1)
    cards = faces(cloth.hand, width, room, GRASS if rich else None, cloth.turned) if cloth.hand else []
    rows = _spaced([words, cards, notes, *([row] for row in cloth.buttons)], height - 1)
    ground = ink(WHITE, GRASS, bold=True) if rich else ""
    if len(rows) >= height:
        return _on(ground, [*words, *notes, *cards, *cloth.buttons][-height:], width, height)
    heading = [(player_chip(cloth.seat), text_of(centered(line(f"For {cloth.name} alone"), width)))]
    return [heading, *_on(ground, rows, width, height - 1)]


def draw_hand_in_view(hand: Sequence[str], question: Question | None, width: int) -> list[Line]:
    """A hand that needs no gate, on a strip of the cloth."""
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
