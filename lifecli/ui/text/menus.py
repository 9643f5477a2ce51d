"""A prompt's choices: as a numbered list, or as cards side by side."""

from collections.abc import Sequence
from itertools import chain

from lifecli.session.prompt import Choice
from lifecli.ui.text.styled import (
    DOT,
    Line,
    bold,
    dim,
    fits,
    grid,
    line,
    pad,
    side_by_side,
    text_of,
    width_of,
)

_MOST_CARDS = 4


def menu(choices: Sequence[Choice], width: int, plain: bool) -> list[Line]:
    entries = [(line(bold(str(n)), "  ", c.label), list(c.facts)) for n, c in enumerate(choices, 1)]
    if plain or not entries:
        return [line("  ", title, f" ({', '.join(facts)})" if facts else "") for title, facts in entries]
    cards = [(title, facts) for title, facts in entries if facts]
    if 1 < len(cards) <= _MOST_CARDS and any(len(facts) > 1 for _, facts in cards):
        boxes = _boxes(cards)
        if (abreast := width // (width_of(boxes[0][0]) + 1)) > 1:
            shelves = [side_by_side(boxes[i : i + abreast], gap=1) for i in range(0, len(boxes), abreast)]
            return [*chain(*shelves), *(line("  ", title) for title, facts in entries if not facts)]
    rows = grid([[line("  ", title), line(dim(", ".join(facts)))] for title, facts in entries])
    if fits(rows, width):
        return rows
    return [
        row
        for title, facts in entries
        for row in [line("  ", title), *([line("     ", dim(", ".join(facts)))] if facts else [])]
    ]


def marked_menu(choices: Sequence[Choice], marked: int | None, width: int) -> list[Line]:
    """A list in which one choice is pointed at. Facts go beside their label if they fit, and else below."""
    widest = max((width_of(line(choice.label)) for choice in choices), default=0)
    titles = []
    for place, choice in enumerate(choices):
        text = text_of(pad(line(f" {place + 1}  {choice.label} "), widest + 5))
        titles.append(line(" ►", ("marked", text)) if place == marked else line("  ", text))
    facts = [dim(DOT.join(choice.facts)) for choice in choices]
    rows = []
    for title, fact in zip(titles, facts, strict=True):
        beside = line(title, " " * bool(fact[1]), fact)
        rows += [beside] if fits([beside], width) or not fact[1] else [title, line(" " * 6, fact)]
    return rows


def _boxes(cards: list[tuple[Line, list[str]]]) -> list[list[Line]]:
    faces = [[line(" ", row, " ") for row in [title, *map(line, facts)]] for title, facts in cards]
    inside = max(width_of(row) for face in faces for row in face)
    tallest = max(map(len, faces))
    return [
        [
            line(dim(f"╭{'─' * inside}╮")),
            *(line(dim("│"), pad(row, inside), dim("│")) for row in face + [[]] * (tallest - len(face))),
            line(dim(f"╰{'─' * inside}╯")),
        ]
        for face in faces
    ]
