"""The roads of a fork, each summed up for its card or for a menu in lines."""

from collections.abc import Mapping, Sequence
from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.kinds import Category
from lifecli.session.prompt import Action, Road
from lifecli.ui.table.draw import tiles
from lifecli.ui.table.draw.canvas import spread
from lifecli.ui.text.ahead import columns, in_columns, landing_row, road_in_words
from lifecli.ui.text.spaces import gist
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import DOT, Line, bold, dim, line
from lifecli.words import plural, signed_dollars


def fork(narrator: Narrator, choices: Sequence[Action], roads: Mapping[str, Road]) -> list[Line]:
    """A numbered menu of roads with every space of each, for a screen that scrolls."""
    two, width = columns(narrator.width)
    blocks = []
    for number, (choice, road) in enumerate(zip(choices, roads.values(), strict=True), 1):
        title = line(bold(f"{number}  {choice.label}"))
        if narrator.plain:
            blocks.append([line(title, road_in_words(narrator, road))])
        else:
            facts = road_facts(narrator, road, width - 3, len(road.spaces) + 2, rich=False)
            blocks.append([title, *(line("   ", row) for row in facts)])
    return in_columns(blocks, two and not narrator.plain)


def road_facts(narrator: Narrator, road: Road, width: int, height: int, rich: bool) -> list[Line]:
    """A road's length, where the car would land, and as many of its spaces as fit in `height` rows."""
    edition, (spaces, outlook) = narrator.edition, road
    paydays = sum(edition.category(space) is Category.PAYDAY for space in spaces)
    fee = signed_dollars(outlook.fee) if outlook.fee else ""
    summary = [plural(len(spaces), "space"), plural(paydays, "payday") if paydays else "", fee]
    rows = [line(DOT.join(filter(None, summary)))]
    if outlook.spaces:
        landing = line("Land on ", bold(edition.board[outlook.spaces[0]].name))
        rows.append(landing_row(narrator, landing, outlook, width, width // 2))
    room = height - len(rows)
    if room < 2:
        return rows[:height]
    ranked = sorted(spaces, key=lambda space: _weight(edition, space), reverse=True)
    shown = spaces if len(spaces) <= room else ranked[: room - 1]
    rows += [
        spread(line(tiles.face(edition, space, 3, rich), " ", space.name), gist(edition, space), width)
        for space in spaces
        if space in shown
    ]
    rest = [tiles.face(edition, space, 3, rich) for space in spaces if space not in shown]
    more = f"and {len(rest)} more"
    fitting = rest[: (width - len(more) - 1) // 3]
    return [*rows, spread(line(fitting), line(dim(more)), width)] if rest else rows


def _weight(edition: Edition[Any], space: Space) -> tuple[bool, int]:
    """How much a space matters. A salary is paid again and again, so it outweighs any one sum."""
    return edition.category(space) is Category.JOB, space.amount
