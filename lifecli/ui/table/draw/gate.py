"""The scenes around a hand: the call to its owner, the gate, and the cloth on which the cards lie."""

from collections.abc import Sequence

from lifecli.ui.table.draw.canvas import Canvas, centered, middle
from lifecli.ui.table.draw.hand import Face, backs, faces
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import GRASS, WHITE, chip, ink, player_chip, player_color
from lifecli.ui.text.styled import Line, Span, columns_of, line, text_of, wrap
from lifecli.words import dollars

_BACK_ROWS = range(3, 14)
_NARROWEST_CALL = 34
"""The columns that a call's words need beside its sum in large figures."""


def call(names: str, stake: int, question: str, accent: str, width: int, rich: bool) -> list[Line]:
    """A band that says whose question it is and what is at stake, so that it is not taken for Continue."""
    figures = (rich and large(dollars(stake), width - _NARROWEST_CALL - 5)) or []
    left = columns_of(figures[0]) + 4 if figures else 1
    heading = f"For {names}: {dollars(stake)} is at stake!"
    words = [text_of(row) for text in (heading, question) for row in wrap(line(text), width - left - 1)]
    canvas = Canvas(width, max(len(words), len(figures) + bool(figures)), accent)
    for y, row in enumerate(figures):
        canvas.put(2, y, row, accent)
    for y, row in enumerate(words, (canvas.height - len(words)) // 2):
        canvas.put(left, y, row, accent)
    return canvas.lines()


def gate(
    name: str, seat: int, question: str, count: int, foot: list[Line], width: int, height: int, rich: bool
) -> list[Line]:
    """The whole window in a player's colour, with the backs of `count` cards, and `foot` under them."""
    color = player_color(seat)
    words = _wrapped(f"Pass the keyboard to {name}.", width)
    words += _wrapped(f"Everyone but {name}, look away!", width)
    asked = [[], *_wrapped(question, width)] if question else []
    spare = height - len(words) - len(asked) - len(foot) - 1
    letters = (rich and spare > 10 and large(name, width - 4, 2 if spare > 22 else 1)) or []
    top = [*map(line, letters), []] if letters else []
    tall = min(spare - len(top) - 2, _BACK_ROWS[-1])
    cards: list[Line] = []
    if count and tall in _BACK_ROWS:
        cards = [[], *backs(count, width - 4, tall - 1 + tall % 2, color.fill if rich else None)]
    rows = [*top, *words, *cards, *asked, [], *foot] if spare >= 0 else [*words, *foot][-height:]
    return _on(ink(color.on_fill, color.fill, bold=True) if rich else "", rows, width, height)


def cloth(
    name: str,
    seat: int,
    question: str,
    hand: Sequence[Face],
    turned: float,
    size: tuple[int, int],
    rich: bool,
) -> list[Line]:
    """A player's cards, face up, under the question. `size` is columns and rows."""
    width, height = size
    heading = [(player_chip(seat), text_of(centered(line(f"For {name} alone"), width)))]
    words = _wrapped(question, width) if question else []
    room = max(height - 1 - len(words), 1)
    cards = (
        faces(hand, width, room, GRASS if rich else None, turned) if hand else [line("You hold no cards.")]
    )
    rows = [*words, [], *cards] if words and len(cards) < room else [*words, *cards]
    if len(rows) >= height:
        return _on(chip(WHITE, GRASS) if rich else "", rows[-height:], width, height)
    return [heading, *_on(ink(WHITE, GRASS, bold=True) if rich else "", rows, width, height - 1)]


def _wrapped(text: str, width: int) -> list[Line]:
    return wrap(line(text), width - 2)


def _on(ground: str, rows: list[Line], width: int, height: int) -> list[Line]:
    """Rows in the middle of a block, with whatever has no style of its own in that of the ground."""

    def painted(span: Span) -> Span:
        return span if span[0] else (ground, span[1])

    placed = middle([centered(row, width) for row in rows], width, height)
    return [[painted(span) for span in row] for row in placed] if ground else placed
