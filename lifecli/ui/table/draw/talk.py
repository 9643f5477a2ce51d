"""The latest talk of a game played online, in rows of its own."""

from collections.abc import Sequence

from lifecli.session.prompt import Notice
from lifecli.ui.console.notices import notice_line
from lifecli.ui.table.draw.canvas import fitted
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.styled import Line, line, wrap


def draw_talk(talk: Sequence[Notice], width: int, most: int) -> list[Line]:
    """At most `most` rows. Only the last remark may take several, and a click opens all of them."""
    if not (talk and most > 0):
        return []
    *earlier, last = (notice_line(talk[place]) for place in range(max(len(talk) - most, 0), len(talk)))
    latest = wrap(last, width - 2)
    if len(latest) > most:
        latest[most - 1 :] = [line(latest[most - 1], " …")]
    rows = [*earlier, *latest][-most:]
    return [clickable(fitted(line(("chat", "»"), " ", row), width), "talk") for row in rows]
