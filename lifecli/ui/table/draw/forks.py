"""The roads of a fork, each summed up for its card or for a menu in lines."""

from collections.abc import Mapping, Sequence
from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.kinds import Category
from lifecli.session.prompt import Action, Road
from lifecli.ui.table.draw import tiles
from lifecli.ui.table.draw.canvas import spread
from lifecli.ui.text.ahead import columns, explained, in_columns, landing_row, road_in_words
from lifecli.ui.text.spaces import gist
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import DOT, Line, bold, dim, line
from lifecli.words import dollars, plural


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


def _summary(edition: Edition[Any], road: Road) -> list[str]:
    paydays = sum(edition.category(space) is Category.PAYDAY for space in road.spaces)
    fee = road.outlook.fee
    cost = f"{'costs' if fee < 0 else 'pays'} {dollars(abs(fee))}" if fee else ""
    return [
        *filter(None, [plural(len(road.spaces), "space"), plural(paydays, "payday") if paydays else "", cost])
    ]


def road_in_brief(narrator: Narrator, road: Road) -> list[Line]:
    """For a small window: a road's length, and where the car would land or else its best salary."""
    edition, (spaces, outlook) = narrator.edition, road
    facts = [line(", ".join(_summary(edition, road)))]
    if outlook.spaces:
        return [*facts, line("land on ", explained(narrator, outlook))]
    salaries = [space.amount for space in spaces if edition.category(space) is Category.JOB and space.amount]
    most = "up to " if len(salaries) > 1 else ""
    return [*facts, line(f"earn {most}{dollars(max(salaries))}")] if salaries else facts


def road_facts(narrator: Narrator, road: Road, width: int, height: int, rich: bool) -> list[Line]:
    """A road's length, where the car would land, and as many of its spaces as fit in `height` rows."""
    edition, (spaces, outlook) = narrator.edition, road
    rows = [line(DOT.join(_summary(edition, road)))]
    if outlook.spaces:
        landing = line("Land on ", bold(edition.board[outlook.spaces[0]].name))
        rows.append(landing_row(narrator, landing, outlook, width, width // 2))
    room = height - len(rows)
    ranked = sorted(spaces, key=lambda space: _weight(edition, space), reverse=True)
    shown = spaces if len(spaces) <= room else ranked[: room - 1]
    rows += [
        spread(line(tiles.face(edition, space, 3, rich), " ", space.name), gist(edition, space), width)
        for space in spaces
        if space in shown
    ]
    rest = len(spaces) - len(shown)
    return [*rows, line(dim(f"and {rest} more spaces"))] if rest else rows


def _weight(edition: Edition[Any], space: Space) -> tuple[bool, int]:
    """How much a space matters. A salary is paid again and again, so it outweighs any one sum."""
    return edition.category(space) is Category.JOB, space.amount
