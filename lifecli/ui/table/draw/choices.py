"""The one menu: cards side by side, a list where cards would not fit, or only words."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from lifecli.session.prompt import Action
from lifecli.ui.table.draw.canvas import beside, block, fitted
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.styled import (
    Line,
    bold,
    columns_of,
    dim,
    grid,
    joined,
    line,
    text_of,
    trimmed,
    width_of,
    wrap,
)

_NARROWEST_CARD = 16
_MOST_ROWS_IN_LINES = 16
_ROWS_OF_WORDS = 4


class Card(NamedTuple):
    """One choice."""

    label: str
    facts: list[Line]
    picture: list[Line] = []
    """Beside the facts, if the cards have room for it."""


def cards_of(choices: Sequence[Action]) -> list[Card]:
    return [Card(choice.label, [line(fact) for fact in choice.facts]) for choice in choices]


def menu(cards: Sequence[Card], chosen: int | None, accent: str, width: int, height: int) -> list[Line]:
    """At most `height` rows. `chosen` is the index that the arrow keys have reached, drawn in `accent`."""
    titles = _titles(cards, chosen, accent)
    facts = [card.facts for card in cards]
    for abreast in range(len(titles), 0, -1) if any(card.picture for card in cards) else ():
        if 0 < len(rows := _pictured(cards, titles, chosen, abreast, width)) <= height:
            return rows
    for abreast in range(len(titles), 0, -1):
        if 0 < len(rows := _cards(titles, facts, chosen, abreast, width)) <= height:
            return rows
    # Bare words go in columns, which leaves the story in view.
    rows_of_words = height if any(facts) else max(list_height(cards, width), _ROWS_OF_WORDS)
    return menu_as_list(cards, chosen, accent, width, min(height, rows_of_words))


def menu_in_lines(choices: Sequence[Action], width: int, plain: bool) -> list[Line]:
    """The menu for line mode. Only choices with much to tell are worth the rows of a card."""
    if plain:
        return [
            line(f"  {number}  {choice.label}", f" ({', '.join(choice.facts)})" if choice.facts else "")
            for number, choice in enumerate(choices, 1)
        ]
    told = [len(choice.facts) for choice in choices if choice.facts]
    draw = menu if len(told) > 1 and max(told) > 1 else menu_as_list
    height = max(_MOST_ROWS_IN_LINES, list_height(cards_of(choices), width))
    return [trimmed(row) for row in draw(cards_of(choices), None, "", width, height)]


def list_height(cards: Sequence[Card], width: int) -> int:
    """The rows that `menu` needs to show every choice at once."""
    if not cards:
        return 0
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
    bodies = [[line(" ", row) for each in rows for row in wrap(each, even - 2)] for rows in facts]
    return _shelves(titles, bodies, chosen, abreast, even)


def _pictured(
    cards: Sequence[Card], titles: list[Line], chosen: int | None, abreast: int, width: int
) -> list[Line]:
    """Cards with each fact whole on a row, beside the picture."""
    blank: Line = []
    pairs = (zip_longest(card.picture, card.facts, fillvalue=blank) for card in cards)
    bodies = [[line(part, " ", fact) for part, fact in rows] for rows in pairs]
    widest, room = max(map(width_of, chain(titles, *bodies))), card_room(abreast, width) + 2
    return _shelves(titles, bodies, chosen, abreast, min(widest + 1, room)) if widest <= room else []


def _shelves(
    titles: list[Line], bodies: list[list[Line]], chosen: int | None, abreast: int, even: int
) -> list[Line]:
    lines: list[Line] = []
    for first in range(0, len(titles), abreast):
        shelf = range(first, min(first + abreast, len(titles)))
        tallest = max(len(bodies[index]) for index in shelf)
        if first and shelf.stop == len(titles) and not tallest and any(bodies):
            # The way to decline needs no card of its own.
            return [*lines, line(*(clickable(line("  ", titles[i]), str(i + 1)) for i in shelf))]
        lines += beside(
            *(_as_choice(_card(titles[i], bodies[i], i == chosen, even, tallest), i) for i in shelf)
        )
    return lines


def _as_choice(rows: list[Line], index: int) -> list[Line]:
    """Record that these rows are the place of a choice."""
    return [clickable(row, str(index + 1)) for row in rows]


def _card(title: Line, body: list[Line], chosen: bool, width: int, height: int) -> list[Line]:
    """The title is in the top edge, unless it is all that there is."""
    style, frame = ("bold", "┏━┓┃┗┛") if chosen else ("dim", "╭─╮│╰╯")
    heading = title if height else []
    rows = block(body, width, height) or [fitted(title, width)]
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


def menu_as_list(
    cards: Sequence[Card], chosen: int | None, accent: str, width: int, height: int
) -> list[Line]:
    """In as many columns as it takes. If even that is too long, the page that holds `chosen`."""
    if not cards:
        return []
    entries, columns = _entries(_titles(cards, chosen, accent), [card.facts for card in cards], width)
    entries = [_as_choice(entry, index) for index, entry in enumerate(entries)]
    rows = [row for entry in entries for row in entry]
    columns = min(columns, -(-len(rows) // height))
    if len(rows) > columns * height:
        rows = []
        for index, entry in enumerate(entries):
            if len(rows) + len(entry) >= columns * height:
                if index > (chosen or 0):
                    break
                rows = []
            rows += entry
        rows.append(line(dim(" … the arrow keys show more")))
    tall = min(-(-len(rows) // columns), height)
    return beside(*(block(rows[i * tall : (i + 1) * tall], width // columns, tall) for i in range(columns)))
