"""The story so far, kept unwrapped so that it can be shown at any width and scrolled."""

from lifecli.engine.events import Event, Headline
from lifecli.ui.table.draw.banner import THEMES
from lifecli.ui.table.draw.palette import chip, ink, money_chip, player_text
from lifecli.ui.table.draw.players import as_player
from lifecli.ui.table.scene import Scene
from lifecli.ui.text.styled import Line, Span, dim, line, wrap

LARGE_SUM = 100_000
_LONGEST = 20_000
"""Lines. Only a flood of remarks from guests could reach this."""
_HEADING = ink(244)
"""The style of a turn's heading, which only the pager shows. At the table the margin's colour serves."""


class Story:
    """Lines, oldest first."""

    def __init__(self) -> None:
        self.margin = "dim"
        """The style of the bar beside the lines that are added next: the colour of whose turn it is."""
        self._lines: list[tuple[str, Line]] = []
        self._wrapped: dict[int, list[Line]] = {}
        self._width = self._rows_in_view = 0

    def add(self, lines: list[Line]) -> None:
        # A heading that was ruled across the whole window would wrap here.
        for spans in filter(None, lines):
            self._lines.append((self.margin, [dim("──") if span[0] == "rule" else span for span in spans]))
        if len(self._lines) > _LONGEST:
            del self._lines[: _LONGEST // 10]
            self._wrapped = {}

    def last_rows(self, width: int, count: int) -> list[Line]:
        self._rows_in_view = count
        if width != self._width:
            self._width, self._wrapped = width, {}
        rows: list[Line] = []
        tip_may_show = True
        for index in reversed(range(len(self._lines))):
            margin, spans = self._lines[index]
            # Only the latest tip of this turn stays in view, or tips would crowd out what happened.
            style = spans[0][0]
            hidden = style == _HEADING or (style == "tip" and not tip_may_show)
            tip_may_show &= not (style == "tip" or (style == _HEADING and bool(rows)))
            if hidden:
                continue
            if index not in self._wrapped:
                self._wrapped[index] = [line((margin, "│"), " ", row) for row in wrap(spans, width - 2)]
            if len(rows) + len(self._wrapped[index]) <= count:
                rows[:0] = self._wrapped[index]
            elif style != "tip":
                # The tail of a sentence would say nothing.
                return rows or self._wrapped[index][:count]
        return rows

    def can_show(self, lines: list[Line]) -> bool:
        """Whether some lines would be wholly in view, going by the latest drawing."""
        return sum(len(wrap(each, max(self._width - 2, 1))) for each in lines) <= self._rows_in_view

    def lines(self) -> list[Line]:
        return [spans for _, spans in self._lines]


def decorated(lines: list[Line], event: Event, headline: Headline | None, scene: Scene) -> list[Line]:
    """An event's lines, with names in their players' colours, and large sums and big moments marked."""
    if not lines:
        return lines
    if event.kind == "turn" and (player := scene.player(event.player)):
        return [
            line(
                (_HEADING, f"── Turn {event.number} · "), (player_text(player.color), player.name), dim(" ──")
            )
        ]
    first = [_highlighted(span, event, scene) for span in lines[0]]
    if headline:
        theme = THEMES[headline.mood]
        first = line((chip(theme.letters, theme.fill), f" {theme.confetti[0]} "), " ", first)
    if lines[1:] and lines[1][-1][0] == "flavor":
        # It was given a line of its own for the window's width, which is not the story's.
        return [line(first, " ", lines[1][-1]), *lines[2:]]
    return [first, *lines[1:]]


def _highlighted(span: Span, event: Event, scene: Scene) -> Span:
    style, text = span
    if style == "name" and (player := scene.player(text)):
        return as_player(player, line((player_text(player.color), text)))[0]
    if style in ("gain", "loss") and event.amount >= LARGE_SUM:
        return money_chip(event.gain), f" {text} "
    return span
