"""Records the README's moving picture, docs/table.svg, from a real game: python tests/scripts/picture.py

It is an SVG in which each shape is listed once, with the times at which it shows. Block characters become
rectangles and each word has a fixed length, so that it looks the same whatever fonts the reader has.
"""

import sys
from collections import defaultdict
from html import escape
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "tests" / "support"))

from at_live import RIGHT, Live  # noqa: E402

PICTURE = ROOT / "docs" / "table.svg"
SETUP = """players = [
  { name = "Ann", at = "tornado", profession = "doctor", salary = 50_000, cash = 72_000, cards = [] },
  { name = "Bob", at = "son-1", profession = "teacher", salary = 20_000, cash = 131_000, children = 1, cards = ["exemption", "collect", "pay"] },
  { name = "Cy", at = "birthday", profession = "lawyer", salary = 50_000, cash = 496_000, children = 3, cards = [] },
]"""  # noqa: E501
SPINS = (6, 2, 7, 5, 1)
SIZE = (120, 40)
CELL, ROW, MARGIN = 8, 16, 10
PAPER, INK = "14161a", "d8d8d8"
QUARTERS = {"▀": "1100", "▄": "0011", "█": "1111", "▌": "1010", "▐": "0101", "▗": "0001", "▖": "0010"}
"""Which quarters of its cell a block character fills, in reading order."""


def record():
    """The shapes on the screen, by the time at which they appear; and the time at which it all ends."""
    frames = {}
    with Live.at(SETUP, *SPINS, computers=["cpu:Cy"], size=SIZE, pace="flow") as game:

        def watch(seconds):
            drawn = None
            while game.moving or (seconds := seconds - 0.02) > 0:
                if drawn != (drawn := len(game.writes)):
                    frames[game.loop.now] = shapes(game.screen)
                game.wait(0.02)

        watch(2)
        for keys, seconds in [
            ("\r", 0.8),
            ("\r", 1.2),
            ("\r", 1.8),
            ("\r", 1.2),
            (RIGHT, 0.7),
            ("\r", 1),
            (RIGHT, 1),
            ("\r", 2.5),
            ("Ann: pass\r", 1.2),
            (" ", 1.6),
            (" ", 1.8),
            (RIGHT, 0.8),
            ("\r", 1.2),
        ]:
            game.press(keys)
            watch(seconds)
        assert "Bob plays a Collect card on Cy" in game.text, game.text
        return frames, game.loop.now


def colors(cell):
    ink, paper = INK if cell.fg == "default" else cell.fg, PAPER if cell.bg == "default" else cell.bg
    return (paper, ink) if cell.reverse else (ink, paper)


def shapes(screen):
    """Each is its layer, its attributes and its markup."""
    found = set()
    for y in range(screen.lines):
        cells = [screen.buffer[y][x] for x in range(screen.columns)]
        upper, lower = (set(runs(cells, half)) for half in (0, 2))
        for color, x, width in upper | lower:
            tall = ROW // 2 * ((color, x, width) in upper) + ROW // 2 * ((color, x, width) in lower)
            top = y * ROW + ROW // 2 * ((color, x, width) not in upper)
            found.add(("path", f'fill="#{color}"', f"M{x} {top}h{width}v{tall}h-{width}z"))
        found.update(words(cells, y))
    return found


def runs(cells, first):
    """The runs of one colour along the upper or the lower half of a row."""
    quarters = [
        colors(cell)[filled == "0"]
        for cell in cells
        for filled in QUARTERS.get(cell.data, "0000")[first:][:2]
    ]
    x = 0
    for color, run in groupby(quarters):
        width = len(list(run)) * CELL // 2
        if color != PAPER:
            yield color, x, width
        x += width


def words(cells, y):
    def look(placed):
        cell = placed[1]
        if cell.data == " " or cell.data in QUARTERS:
            return ""
        return f'fill="#{colors(cell)[0]}"' + ' font-weight="bold"' * cell.bold

    for attributes, run in groupby(enumerate(cells), look):
        columns, word = zip(*run, strict=True)
        if attributes:
            length = f' textLength="{len(word) * CELL}"' * (len(word) > 1)
            text = escape("".join(cell.data for cell in word), quote=False)
            yield (
                "text",
                attributes,
                f'<text x="{columns[0] * CELL}" y="{y * ROW + 12}"{length}>{text}</text>',
            )


def svg(frames, end):
    changes, earlier = defaultdict(list), set()
    for time, shown in frames.items():
        for shape in shown ^ earlier:
            changes[shape].append(0 if not earlier else round(time / end, 4))
        earlier = shown
    groups = defaultdict(lambda: defaultdict(list))
    for (layer, attributes, markup), times in sorted(changes.items()):
        groups[layer, tuple(times)][attributes].append(markup)
    width, height = SIZE[0] * CELL + 2 * MARGIN, SIZE[1] * ROW + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" '
        'font-size="13.3" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f'<rect width="100%" height="100%" rx="8" fill="#{PAPER}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
    ]
    for (layer, times), looks in sorted(groups.items()):
        form = '<path {} d="{}"/>' if layer == "path" else "<g {}>{}</g>"
        parts.append(shown_at(times, end, "".join(form.format(a, "".join(m)) for a, m in looks.items())))
    return "\n".join([*parts, "</g></svg>\n"])


def shown_at(times, end, markup):
    """It appears and disappears at each of the times in turn. A viewer that cannot animate shows time 0."""
    if times == (0,):
        return markup
    values = [("inline", "none")[index % 2] for index in range(len(times))]
    if times[0]:
        times, values = (0, *times), ["none", *values]
    return (
        f'<g display="{values[0]}"><animate attributeName="display" values="{";".join(values)}" '
        f'keyTimes="{";".join(map(str, times))}" calcMode="discrete" dur="{end:.1f}s" '
        f'repeatCount="indefinite"/>{markup}</g>'
    )


def draw():
    return svg(*record())


if __name__ == "__main__":
    PICTURE.write_bytes(draw().encode())
