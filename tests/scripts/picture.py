"""Draws the README's picture, docs/turn.svg, from a real turn: python tests/scripts/picture.py"""

import tempfile
from html import escape
from itertools import groupby
from pathlib import Path

from at_table import seed_for
from at_terminal import Terminal

PICTURE = Path(__file__).parents[2] / "docs" / "turn.svg"
SETUP = """players = [
  { name = "Ann", at = "payday-4", profession = "doctor", salary = 50_000, cash = 72_000, notes = 1 },
  { name = "Bob", at = "daughter-1", cash = 131_000 },
  { name = "Cy", at = "lottery", cash = 96_000 },
]"""
CELL, ROW, MARGIN = 8.43, 18, 14


def svg(screen, first, last, paper="#1c1f26", ink="#dcdfe4"):
    """Rows `first` to `last` of a terminal's screen."""
    width, height = screen.columns * CELL + 2 * MARGIN, (last - first + 1) * ROW + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" font-size="14" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="100%" height="100%" rx="8" fill="{paper}"/>',
    ]
    for y in range(first, last + 1):
        cells = [(x, screen.buffer[y][x]) for x in range(screen.columns)]
        top = MARGIN + (y - first) * ROW
        for look, run in groupby(cells, key=lambda cell: cell[1]._replace(data="")):
            places, characters = zip(*run, strict=True)
            left, text = MARGIN + places[0] * CELL, "".join(cell.data for cell in characters)
            color = ink if look.fg == "default" else f"#{look.fg}"
            if look.reverse:
                size = f'width="{len(places) * CELL:.1f}" height="{ROW}"'
                parts.append(f'<rect x="{left:.1f}" y="{top}" {size} fill="{color}"/>')
                color = paper
            style = ' font-weight="bold"' * look.bold + ' font-style="italic"' * look.italics
            if text.strip():
                place = f'x="{left:.1f}" y="{top + 14}" xml:space="preserve"'
                parts.append(f'<text {place} fill="{color}"{style}>{escape(text.rstrip())}</text>')
    return "\n".join([*parts, "</svg>\n"])


def draw():
    with tempfile.TemporaryDirectory() as folder:
        setup = Path(folder, "turn.toml")
        setup.write_text(SETUP)
        options = ["--seed", seed_for(4), "--no-save", "--no-tips", "--no-animation"]
        with Terminal("play", "--from", setup, *options) as terminal:
            terminal.at("Ann › Enter").send("Cy: bet 5k on 4\r").see("Noted").at("Ann › Enter").send("\r")
            terminal.at("Bob, Cy › Enter: nobody plays").see("│ Bob $131,000 · Ann $372k · Cy $141k · help")
            rows = terminal.text.splitlines()
            first = next(y for y, row in enumerate(rows) if "Turn 1" in row)
            return svg(terminal.screen, first, len(rows) - 1)


if __name__ == "__main__":
    PICTURE.write_bytes(draw().encode())
