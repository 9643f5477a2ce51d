"""A menu as cards side by side, or as a list where cards would not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from lifecli.ui.table.draw.canvas import beside, block, fitted
from lifecli.ui.text.styled import Line, bold, columns_of, dim, grid, joined, line, text_of, width_of, wrap

_NARROWEST_CARD = 16


class Card(NamedTuple):
    """One choice."""

    label: str
    facts: list[Line]


def menu(cards: Sequence[Card], chosen: int | None, accent: str, width: int, height: int) -> list[Line]:
    """At most `height` rows. `chosen` is the index that the arrow keys have reached, drawn in `accent`."""
    titles = _titles(cards, chosen, accent)
    facts = [card.facts for card in cards]
    for abreast in range(len(titles), 0, -1):
        rows = _cards(titles, facts, chosen, abreast, width)
        if rows and len(rows) <= height:
            return rows
    return _list(titles, facts, chosen or 0, width, height)


def list_height(cards: Sequence[Card], width: int) -> int:
    """The rows that `menu` needs to show every choice at once."""
    entries, columns = _entries(_titles(cards, None, ""), [card.facts for card in cards], width)
    return -(-sum(map(len, entries)) // columns)


def _titles(cards: Sequence[Card], chosen: int | None, accent: str) -> list[Line]:
    return [
        line((accent, f"►{index + 1} {card.label} "))
        if index == chosen
        else line(("chart", f" {index + 1} "), bold(card.label), " ")
        for index, card in enumerate(cards)
    ]


def card_room(abreast: int, width: int) -> int:
    """The columns for the facts of each of some cards side by side."""
    return (width - 1) // abreast - 5


def _cards(
    titles: list[Line], facts: list[list[Line]], chosen: int | None, abreast: int, width: int
) -> list[Line]:
    room = card_room(abreast, width) + 2
    widest = max(width_of(each) + 2 for rows in facts for each in [[], *rows])
    words = [word for rows in facts for each in rows for word in text_of(each).split()]
    longest_word = max(map(columns_of, words), default=0)
    if max(map(width_of, titles)) > room or max(min(widest, _NARROWEST_CARD), longest_word + 2) > room:
        return []
    even = min(max(widest, *map(width_of, titles), _NARROWEST_CARD * any(facts)), room)
    bodies = [[row for each in rows for row in wrap(each, even - 2)] for rows in facts]
    lines: list[Line] = []
    for first in range(0, len(titles), abreast):
        shelf = range(first, min(first + abreast, len(titles)))
        tallest = max(len(bodies[index]) for index in shelf)
        lines += beside(*(_card(titles[i], bodies[i], i == chosen, even, tallest) for i in shelf))
    return lines


def _card(title: Line, body: list[Line], chosen: bool, width: int, height: int) -> list[Line]:
    """The title is in the top edge, unless it is all that there is."""
    style, frame = ("bold", "┏━┓┃┗┛") if chosen else ("dim", "╭─╮│╰╯")
    heading = title if height else []
    rows = [line(" ", row) for row in block(body, width - 1, height)] or [fitted(title, width)]
    return [
        line(" ", (style, frame[0]), heading, (style, frame[1] * (width - width_of(heading)) + frame[2])),
        *(line(" ", (style, frame[3]), row, (style, frame[3])) for row in rows),
        line(" ", (style, frame[4] + frame[1] * width + frame[5])),
    ]


def _entries(titles: list[Line], facts: list[list[Line]], width: int) -> tuple[list[list[Line]], int]:
    """Each choice's rows in a list, and how many columns of them fit. No fact is cut short."""
    told = [joined(each, ", ") for each in facts]
    rows = grid(list(zip(titles, told, strict=True)), gap=1)
    if columns := width // (max(map(width_of, rows)) + 1):
        return [[row] for row in rows], columns
    wrapped = [wrap(line(title, " ", each), width - 3) for title, each in zip(titles, told, strict=True)]
    return [[first, *(line(" " * 3, row) for row in rest)] for first, *rest in wrapped], 1


def _list(titles: list[Line], facts: list[list[Line]], chosen: int, width: int, height: int) -> list[Line]:
    """In as many columns as it takes. If even that is too long, the page that holds `chosen`."""
    entries, columns = _entries(titles, facts, width)
    rows = [row for entry in entries for row in entry]
    columns = min(columns, -(-len(rows) // height))
    if len(rows) > columns * height:
        rows = []
        for index, entry in enumerate(entries):
            if len(rows) + len(entry) >= columns * height:
                if index > chosen:
                    break
                rows = []
            rows += entry
        rows.append(line(dim(" … the arrow keys show more")))
    tall = min(-(-len(rows) // columns), height)
    return beside(*(block(rows[i * tall : (i + 1) * tall], width // columns, tall) for i in range(columns)))
