"""The latest talk of a game played online, in rows of its own."""

from collections.abc import Sequence

from lifecli.session.prompt import Notice
from lifecli.ui.console.notices import notice_line
from lifecli.ui.table.draw.canvas import fitted, titled_rule
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.styled import Line, dim, line, wrap

_ROWS = ((40, 4), (30, 3), (24, 2), (0, 1))
"""From each height of window, the rows of talk."""
_RULED_FROM = 28


def draw_talk(talk: Sequence[Notice], width: int, height: int) -> list[Line]:
    """Nothing until somebody talks, and then always as many rows. A click opens all of the talk."""
    if not talk:
        return []
    count = next(rows for least, rows in _ROWS if height >= least)
    *earlier, last = (notice_line(talk[place]) for place in range(max(len(talk) - count, 0), len(talk)))
    latest = wrap(last, width - 2)
    if len(latest) > count:
        latest[count - 1 :] = [line(*latest[count - 1], " …")]
    rows = [*[[]] * count, *earlier, *latest][-count:]
    rule = [titled_rule(line("Talk"), line(dim("`talk` scrolls")), width)] if height >= _RULED_FROM else []
    return [*rule, *(clickable(fitted(line(("chat", "»"), " ", row), width), "talk") for row in rows)]
