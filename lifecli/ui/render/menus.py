"""A question's options: as a numbered list, or as cards side by side."""

from itertools import chain

from lifecli.engine.questions import PASS, Answer, Question
from lifecli.ui.render.text import Line, bold, dim, fits, grid, line, pad, side_by_side, width_of


def menu_of(question: Question, private: bool = False) -> list[Answer]:
    """What each number means. Only behind the handoff may that depend on the hand."""
    options = question.legal() if private else question.options()
    return options if question.required else [*options, PASS]


def menu(question: Question, options: list[Answer], width: int, plain: bool) -> list[Line]:
    entries = [
        (line(bold(str(number)), "  ", "no" if option == PASS else str(option)), _facts(question, option))
        for number, option in enumerate(options, 1)
    ]
    if plain:
        return [line("  ", title, f" ({', '.join(facts)})" if facts else "") for title, facts in entries]
    cards = [(title, facts) for title, facts in entries if facts]
    if len(cards) > 1 and not question.usage and not any(option.target for option in options):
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


def _facts(question: Question, option: Answer) -> list[str]:
    return [] if option == PASS else question.facts(option)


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
