"""Writes styled lines with as much colour, and as many characters, as a terminal has."""

import os
import shutil
import sys
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import takewhile

import click

from lifecli.ui.console.preferences import is_on
from lifecli.ui.terminal.escapes import dumb_terminal, obeys_escapes
from lifecli.ui.text.styled import Line, columns_of, wrap
from lifecli.words import printable

CHIP = ";chip"
"""Ends the style of text that must stand out even without colour."""
# Mid-tones, which read on a light background and on a dark one.
SEAT_COLORS = (33, 198, 37, 166, 135, 70, 136, 170)
STYLES = {
    "bold": "1",
    "dim": "38;5;244",
    "rule": "38;5;244",
    "flavor": "3",
    "tip": "38;5;66",
    "notice": "38;5;134",
    "chat": "1;38;5;31",
    "warning": "1;38;5;166",
    "gain": "38;5;34",
    "loss": "38;5;167",
    "chart": "38;5;31",
    "car": "1;7",
    "yellow": "38;5;178",
    "gold": "38;5;136",
    "orange": "38;5;208",
    "red": "38;5;160",
    "green": "38;5;34",
    "blue": "38;5;33",
    "winner": "1;38;5;16;48;5;220",
    "lit": f"1;38;5;16;48;5;220{CHIP}",
    "tile": "38;5;16;48;5;153",
    "marked": "1;38;5;16;48;5;220",
    **{f"seat-{seat}": f"1;38;5;{color}" for seat, color in enumerate(SEAT_COLORS)},
    # Reports use the basic colours, which the logs of CI services show too.
    "passed": "32",
    "failed": "31",
    "doubtful": "33",
    "note": "36",
}
# Every character that the game draws with, each followed by its stand-in.
_GLYPHS = (
    "─- │| ╭+ ╮+ ╰+ ╯+ ┬+ ┤+ ┼+ ═= ━= ┏# ┓# ┗# ┛# ┃# ╱/ ╲\\ ►> ◄< ▾| ▴| ▲+ ▼- ←< →> ↑^ ↓v ›> «< »> ·| …~ "
    "●O •o ○? ◎@ ◉@ ◆* ■# ▪c ★* ¤J ♥W ☺b ⌂H ♦L ♣& ♠& ≈~ ˙' ░. ▁_ ▂. ▃, ▄- ▅= ▆+ ▇* █# ▀- ▐| ▌| ▗. ▖."
)
_STAND_INS = {ord(pair[0]): pair[1] for pair in _GLYPHS.split()}
_DRAWN = "".join(map(chr, _STAND_INS))
_IN_WORDS = str.maketrans({"›": ">", "►": ">"})
NARROWEST = 20


@dataclass
class Output:
    """Somewhere to write styled lines, with its size, and the colours and characters that it has."""

    write: Callable[[str], None]
    size: Callable[[], tuple[int, int]]
    """Columns and rows."""
    color: bool = False
    encoding: str = "utf-8"
    plain: bool = False
    """Words only, and lines left whole for whatever reads them."""
    term: str = ""
    """The terminal's name, as in TERM."""
    ascii: bool | None = None
    """Whether to draw in ASCII, or None to go by the terminal. Some draw `●` two cells wide."""

    def __post_init__(self) -> None:
        if self.ascii is None:
            # The Linux console's font lacks many of the glyphs, and it has only eight backgrounds.
            self.ascii = self.term.startswith("linux")
        self.ascii |= not self._has(_DRAWN)

    @classmethod
    def detect(cls, plain: bool = False) -> "Output":
        """Standard output, as it is."""
        color = not (plain or dumb_terminal() or os.environ.get("NO_COLOR")) and obeys_escapes(sys.stdout)
        write, command = partial(click.echo, nl=False, color=color), click.get_current_context(silent=True)
        wish = "on" if command and command.meta.get("ascii") else os.environ.get("LIFECLI_ASCII")
        term = os.environ.get("TERM", "") if sys.stdout.isatty() else ""
        return cls(write, _size, color, sys.stdout.encoding, plain, term, is_on(wish) if wish else None)

    @property
    def rich(self) -> bool:
        """Whether it has the colours and glyphs for painted backgrounds."""
        return self.color and not self.ascii

    @property
    def width(self) -> int:
        return max(self.size()[0], NARROWEST)

    @property
    def height(self) -> int:
        return self.size()[1]

    def show(self, lines: Iterable[Line]) -> None:
        if text := "".join(f"{self.painted(row)}\n" for row in self.rows(lines)):
            self.write(text)

    def rows(self, lines: Iterable[Line]) -> list[Line]:
        # The last column stays empty: some terminals wrap as soon as it is written.
        return [row for each in lines for row in ([each] if self.plain else wrap(each, self.width - 1))]

    def painted(self, row: Line) -> str:
        return paint([(self.style(style), self.fit(text)) for style, text in row], self.color)

    def style(self, name: str) -> str:
        """The style for `name`. GNU screen shows italics in reverse, and the Linux console in green."""
        return "" if name == "flavor" and self.term.startswith(("screen", "linux")) else name

    def fit(self, text: str) -> str:
        """Text that the terminal shows and does not obey, in characters that it has, and just as wide."""
        text = printable(text)
        if text.isascii():
            return text
        if self.plain:
            text = text.replace(" · ", "; ").translate(_IN_WORDS)
        if self.ascii:
            text = text.translate(_STAND_INS)
        return text if self._has(text) else "".join(map(self._stand_in, text))

    def _has(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeEncodeError:
            return False
        return True

    def _stand_in(self, character: str) -> str:
        unaccented = unicodedata.normalize("NFD", character)[0]
        return next(filter(self._has, [character, unaccented]), "?" * columns_of(character))


def paint(row: Line, color: bool) -> str:
    """A line's text, with the escape sequences of its styles if `color`."""
    spans = ((parameters(style, color) if color else "", text) for style, text in row)
    return "".join(f"\x1b[{codes}m{text}\x1b[0m" if codes and text else text for codes, text in spans)


@lru_cache(maxsize=1024)
def parameters(style: str, color: bool) -> str:
    """The parameters of the escape sequence for a style, which is a name or else those very parameters.

    Without `color`, only such attributes as bold are left.
    """
    codes = style if style[:1].isdigit() else STYLES.get(style, "")
    if color:
        return codes.removesuffix(CHIP)
    if codes.endswith(CHIP):
        return "1;7"
    return ";".join(takewhile(lambda code: code not in ("38", "48"), codes.split(";")))


def _size() -> tuple[int, int]:
    columns, rows = shutil.get_terminal_size()
    return columns, rows
