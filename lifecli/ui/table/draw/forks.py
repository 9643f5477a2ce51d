"""One road of a fork, summed up for its card."""

from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.kinds import Category
from lifecli.session.prompt import Road
from lifecli.ui.table.draw import tiles
from lifecli.ui.table.draw.canvas import spread
from lifecli.ui.text.spaces import gist, money
from lifecli.ui.text.styled import DOT, Line, bold, dim, line
from lifecli.words import plural, signed_dollars


def road_facts(edition: Edition[Any], road: Road, width: int, height: int, rich: bool) -> list[Line]:
    """Its length, where the car would land, and as many of its spaces as fit in `height` rows."""
    spaces, outlook = road
    paydays = sum(edition.category(space) is Category.PAYDAY for space in spaces)
    fee = signed_dollars(outlook.fee) if outlook.fee else ""
    summary = [plural(len(spaces), "space"), plural(paydays, "payday") * bool(paydays), fee]
    rows = [line(DOT.join(filter(None, summary)))]
    if outlook.spaces:
        landing = line("Land on ", bold(edition.board[outlook.spaces[0]].name))
        rows.append(spread(landing, line(money(outlook.gain)), width))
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
    """A salary is paid again and again, so it counts for more than any one sum."""
    return edition.category(space) is Category.JOB, space.amount
