"""The live table's start-up, response, pace and memory: python tests/scripts/benchmarks/terminal.py

It exits 1 if a target is missed.
"""

import compileall
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
import pyte

import lifecli
from lifecli.ui.table.draw.banner import THEMES

RUNS = 15
SPINS = 60
EIGHT = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
PROMPT = "\x1b[?25h"
"""The cursor is shown only when a prompt has been drawn."""
UNGUARDED = (
    "from lifecli.ui.terminal import enter_guard as g; g.EnterGuard._judge = lambda *_: True; "
    "from lifecli.cli import main; main()"
)
BANNERS = {pyte.graphics.FG_BG_256[theme.fill] for theme in THEMES.values()}


def report(what, figure, unit, target):
    print(f"{what}: {figure:.2f} {unit} (target {target})", flush=True)
    return figure <= target


def spawn(*arguments, size=(120, 40)):
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "", "LIFECLI_SCROLL": ""}
    child = pexpect.spawn(sys.executable, list(arguments), env=env, encoding="utf-8", dimensions=size[::-1])
    child.delaybeforesend = child.delayafterread = None
    child.maxread = 65_536
    return child


def seconds_until(text, *arguments, **how):
    start = time.perf_counter()
    child = spawn(*arguments, **how)
    child.expect_exact(text)
    elapsed = time.perf_counter() - start
    child.close(force=True)
    return elapsed


def start_up(size):
    imports, prompts = [], []
    for _ in range(RUNS):
        imports.append(seconds_until(pexpect.EOF, "-c", "import click, prompt_toolkit"))
        prompts.append(seconds_until(PROMPT, "-m", "lifecli", "play", *EIGHT[:3], "--seed", "3", size=size))
    base, first = statistics.median(imports), statistics.median(prompts)
    return report(f"first prompt at {size}, in {first * 1000:.0f} ms", first / base, "times the imports", 1.5)


class Game:
    """Eight people at 120x40, saved at every answer. Enter is not guarded, since it comes so quickly."""

    def __init__(self, *options):
        self.child = spawn("-c", UNGUARDED, "play", *EIGHT, "--seed", "1", *options)
        self.screen = pyte.Screen(120, 40)
        self.stream = pyte.Stream(self.screen)
        self.banner = False
        self.press("")

    def press(self, keys):
        """The seconds until the next prompt, or the standings, have been drawn."""
        start = time.perf_counter()
        self.child.send(keys)
        self.child.expect_exact([PROMPT, "leave the table"])
        elapsed = time.perf_counter() - start
        self.banner = False
        for frame in (self.child.before + self.child.after).split("\x1b[?25l"):
            self.stream.feed(frame)
            self.banner |= any(self.screen.buffer[y][0].bg in BANNERS for y in range(28, 38))
        return elapsed

    @property
    def foot(self):
        return "".join(self.screen.buffer[39][x].data for x in range(120))

    def answer(self):
        if "› Enter" not in self.foot:
            self.press("1 2" if "with a space" in self.foot else "1")
        return self.press("\r")

    def process(self, file):
        return Path(f"/proc/{self.child.pid}/{file}").read_text()


def spread(what, seconds, median, slowest):
    yield report(f"{what}, median", statistics.median(seconds) * 1000, "ms", median)
    yield report(f"{what}, slowest", max(seconds) * 1000, "ms", slowest)


def whole_game():
    game = Game("--no-animation")
    echoes = [game.press(key) for key in "status\x7f\x7f\x7f\x7f\x7f\x7f" * 20]
    yield from spread("key echoed", echoes, median=2, slowest=50)
    time.sleep(0.5)
    before = int(game.process("schedstat").split()[0])
    time.sleep(10)
    yield report(
        "CPU in 10 s of waiting", (int(game.process("schedstat").split()[0]) - before) / 1e6, "ms", 1
    )
    waits = []
    while "leave the table" not in game.foot:
        waits.append(game.answer())
    yield from spread(f"{len(waits)} answers", waits, median=15, slowest=90)
    peak = re.search(r"VmHWM:\s+(\d+)", game.process("status"))[1]
    yield report("peak memory", int(peak) * 1024 / 1e6, "MB", 70)
    game.child.close(force=True)


def turns():
    """An ordinary turn is a movement spin that brings no banner."""
    game, ordinary = Game(), []
    while len(ordinary) < SPINS:
        moves = re.search(r"Enter: spin( ·|  )", game.foot)
        seconds = game.answer()
        ordinary += [seconds] * bool(moves and not game.banner)
    yield from spread(f"{SPINS} ordinary turns", ordinary, median=1150, slowest=1500)
    game.child.close(force=True)


if __name__ == "__main__":
    # As an install does, and as the libraries that it is measured against have been.
    compileall.compile_dir(Path(lifecli.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LIFECLI_HOME"] = home
        met = [*map(start_up, [(80, 24), (120, 40), (200, 50)]), *whole_game(), *turns()]
    sys.exit(0 if all(met) else 1)
