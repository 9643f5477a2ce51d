"""Puts whole frames on the alternate screen, writing only the spans that have changed.

prompt-toolkit's own renderer compares a frame cell by cell, which is too slow to animate a large
window for eight guests in one process. It also clears with "erase below", which some terminals
answer by copying the screen, and any hand on it, into their scrollback.
"""

import re
from collections.abc import Hashable
from functools import lru_cache

from lifecli.ui.table.draw.canvas import one_column_each
from lifecli.ui.table.draw.pixels import without_gaps
from lifecli.ui.table.frame import Frame
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.escapes import (
    MARK_PASTES,
    REPORT_CLICKS,
    UNMARK_PASTES,
    UNREPORT_CLICKS,
    enter_full_screen,
    leave_full_screen,
    unwrapped,
)
from lifecli.ui.terminal.output import parameters
from lifecli.ui.text.styled import Line, Span, columns_of, width_of

_USUAL_ARROWS = "\x1b[?1l"
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
_ATTRIBUTE = re.compile(r"[34]8;5;\d+|\d+")
_PIECE = re.compile(r"[ -~]+[^ -~]*|[^ -~]+")
_MOST_CHANGES = 256
_CHANGES: dict[Hashable, tuple[str, str]] = {}
"""What is written for a change to a row, and the style that it leaves."""


class Renderer:
    """Draws frames on one device. The first takes it to the alternate screen."""

    def __init__(self, device: Device) -> None:
        self._terminal = device.output
        self._local = device.local
        self._entered = self._mouse = False
        self._shown = Frame([])
        self._size = (0, 0)
        self._style = ""

    def draw(self, frame: Frame) -> None:
        size = self._terminal.size()
        earlier = self._shown.rows if size == self._size else []
        changes = [
            self._shared_row(y, row, earlier[y] if y < len(earlier) else [])
            for y, row in enumerate(frame.rows)
            if y >= len(earlier) or row != earlier[y]
        ]
        if changes or frame.cursor != self._shown.cursor:
            changes.append(_restyle(self._style, ""))
            self._style = ""
            # A guest's cursor is never left hidden, since the connection may drop.
            place = frame.cursor or (None if self._local else (0, size[1] - 1))
            cursor = f"{_move(*place)}{_SHOW_CURSOR}" if place else ""
            start = "" if self._entered else enter_full_screen(size[1]) + MARK_PASTES + _USUAL_ARROWS
            # Set first, or a signal during the write would leave the terminal on this screen.
            self._entered = True
            self._terminal.write(start + _HIDE_CURSOR + unwrapped("".join(changes)) + cursor)
        self._shown, self._size = frame, size

    def report_clicks(self, on: bool) -> None:
        if on != self._mouse:
            self._mouse = on
            self._terminal.write(REPORT_CLICKS if on else UNREPORT_CLICKS)

    def _shared_row(self, y: int, row: Line, earlier: Line) -> str:
        """Online, most rows change alike on every screen, so each change is worked out once."""
        to = self._terminal
        key = y, tuple(row), tuple(earlier), self._style, to.color, to.ascii, to.term, to.encoding
        if key not in _CHANGES:
            if len(_CHANGES) >= _MOST_CHANGES:
                _CHANGES.clear()
            _CHANGES[key] = self._row(y, row, earlier), self._style
        written, self._style = _CHANGES[key]
        return written

    def _row(self, y: int, row: Line, earlier: Line) -> str:
        if self._terminal.rich:
            row, earlier = without_gaps(row), without_gaps(earlier)
        same = next((i for i, pair in enumerate(zip(row, earlier, strict=False)) if pair[0] != pair[1]), 0)
        start = width_of(row[:same])
        unchanged = set(_placed(earlier[same:], start))
        written, at = [], -1
        for placed in _placed(row[same:], start):
            x, width, (style, text) = placed
            if placed in unchanged or not width:
                continue
            if x != at:
                written.append(_move(x, y))
            style = parameters(self._terminal.style(style), self._terminal.color)
            written.append(_restyle(self._style, style))
            self._style = style
            if not style and width > 8 and text.isspace():
                written.append(f"\x1b[{width}X")
                at = -1
                continue
            fitted = self._terminal.fit(text)
            # Terminals disagree on the width of some names, so the next span says where it begins.
            exact = one_column_each(fitted)
            written.append(fitted if exact else " " * width + _in_pieces(fitted, x, y))
            if not exact:
                # It may have run over into the next span.
                unchanged.clear()
            at = x + width if exact else -1
        return "".join(written)

    def forget(self) -> None:
        """Have the next frame drawn whole."""
        self._shown = Frame([])

    def leave(self) -> None:
        """Go back to the main screen."""
        self.forget()
        self.report_clicks(False)
        if self._entered:
            self._entered = False
            self._terminal.write(UNMARK_PASTES + _SHOW_CURSOR + leave_full_screen(self._terminal.height))


def _placed(row: Line, x: int) -> list[tuple[int, int, Span]]:
    """Each span, after its column and its width."""
    placed = []
    for span in row:
        placed.append((x, width := columns_of(span[1]), span))
        x += width
    return placed


def _in_pieces(text: str, x: int, y: int) -> str:
    """Each piece in its own place, so that an emoji of unexpected width moves nothing after it."""
    written = []
    for piece in _PIECE.findall(text):
        written.append(_move(x, y) + piece)
        x += columns_of(piece)
    return "".join(written)


def _move(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"


@lru_cache(maxsize=4096)
def _restyle(old: str, new: str) -> str:
    """The shortest sequence that turns one style into another. A guest's connection pays for each byte."""
    if old == new:
        return ""
    before, after = ({part[:2]: part for part in _ATTRIBUTE.findall(style)} for style in (old, new))
    if before.keys() - after.keys():
        return f"\x1b[0;{new}m" if new else "\x1b[m"
    return f"\x1b[{';'.join(part for key, part in after.items() if before.get(key) != part)}m"
