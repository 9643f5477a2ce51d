"""Runs the live table in this process, on a terminal emulator and a clock that never really waits."""

import asyncio
import selectors
from types import SimpleNamespace
from unittest import mock

from at_table import seed_for
from emulator import Emulator
from lifecli.cli.starting import new_session, session_after
from lifecli.editions import edition_named
from lifecli.files.reader import parse_toml
from lifecli.saves.autosave import Autosave
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.seats import read_seats
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.front_end import FrontEnd
from lifecli.ui.terminal import key_input
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.output import Output

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
PAGE_UP, PAGE_DOWN, HOME, ESCAPE = "\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b"


class InstantLoop(asyncio.SelectorEventLoop):
    """An event loop whose clock jumps to the next timer."""

    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        select = selector.select

        def jump(timeout):
            self.now += timeout or 0
            return select(0)

        selector.select = jump
        super().__init__(selector)
        # By Windows' own clock, every timer within 16 ms would be due at once.
        self._clock_resolution = 1e-9

    def time(self):
        return self.now


class Emulated:
    """A terminal with a clock of its own, for whatever `start` is given. Use it in a `with`."""

    def __init__(self, size=(80, 24), color=True, encoding="utf-8", guarded=False):
        self.loop = InstantLoop()
        self.size = size
        self.writes = []
        """Each piece of output, after its time."""
        self._screen, self._fed = Emulator(*size), 0
        output = Output(
            lambda text: self.writes.append((self.loop.now, text)), lambda: self.size, color, encoding
        )
        self.device = Device(output, key_input.KeyInput(guarded))
        self._clock = mock.patch.object(key_input, "time", SimpleNamespace(monotonic=self.loop.time))

    def start(self, playing):
        self._clock.start()
        self.task = self.loop.create_task(playing)
        return self.wait(0)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.task.cancel()
        self.loop.run_until_complete(asyncio.wait([self.task]))
        self.loop.close()
        self._clock.stop()

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds + 0.001))
        if self.task.done() and not isinstance(self.task.exception(), EOFError):
            self.task.result()
        return self

    def press(self, keys):
        self.loop.call_soon(self.device.keys.feed, keys)
        # An Escape is known to be a whole key only when nothing follows it.
        return self.wait(0.11 if keys == ESCAPE else 0)

    def place_of(self, words):
        """The column and the row where the words are last seen, above the line that is typed on."""
        y = max(y for y, row in enumerate(self.rows[:-1]) if words in row)
        return self.rows[y].index(words) + len(words) // 2, y

    def click(self, where):
        """Presses and releases the left button, on some words or at a place."""
        x, y = self.place_of(where) if isinstance(where, str) else where
        return self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    @property
    def screen(self):
        self._screen.feed(self.raw(self._fed).replace("\n", "\r\n").encode())
        self._fed = len(self.writes)
        return self._screen

    def raw(self, first=0):
        return "".join(text for _, text in self.writes[first:])

    @property
    def rows(self):
        return self.screen.rows

    @property
    def text(self):
        return "\n".join(self.rows)


class Live(Emulated):
    """A game on the live table."""

    def __init__(self, session, pace="book", animate=True, tips=False, fast=False, resumed=False, **terminal):
        super().__init__(**terminal)
        self.session = session
        session.tips, session.pace.name, session.pace.fast = tips, pace, fast
        self.console = Console(
            Context(session, self.device.output, autosave=Autosave(session), preferences=Preferences(animate))
        )
        self.front_end = FrontEnd(self.console, self.device)
        session.advance() if resumed else session.open()
        self.start(self._play())

    @property
    def live(self):
        return self.front_end.screen

    @property
    def display(self):
        return self.live.display

    async def _play(self):
        try:
            return await self.front_end.play(self.live.opening(recap=False))
        finally:
            self.live.finish()

    @classmethod
    def at(cls, scenario, *spins, computers=(), **how):
        run = Run(read_scenario(parse_toml(scenario, "scenario"))).finish()
        assert run.failure is None
        return cls(session_after(run, computers, seed_for(*spins)), **how)

    @classmethod
    def new(cls, *players, edition="classic", seed=1, **how):
        return cls(new_session(edition_named(edition), read_seats(players), seed), **how)

    @property
    def moving(self):
        return self.live.window.playing and not self.task.done()

    def watch(self):
        """Lets the animation play to its end, and returns each screen that it showed."""
        screens = []
        while self.moving:
            screens += [self.text] * (screens[-1:] != [self.text])
            self.wait(0.04)
        return screens

    def type(self, *lines):
        """Enters each line, lets its animation play, and then reads for a second."""
        for each in lines:
            self.press(f"{each}\r")
            while self.moving:
                self.wait(0.1)
            self.wait(0 if self.console.prompt().delay else 1)
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.size = (columns, rows)
        self.loop.call_soon(self.console.inbox.wake)
        return self.wait(0)

    def usual_answer(self):
        """Enter wherever it will do, and otherwise the first choice."""
        prompt = self.console.prompt()
        return (
            ""
            if prompt.default
            else "1 2"
            if "two numbers" in prompt.text and prompt.kind == "numbers"
            else "1"
        )

    def play_until(self, reached):
        """Gives the usual answers, and lets computers play."""
        while not reached():
            assert not self.console.over
            prompt = self.console.prompt()
            if prompt.delay:
                self.wait(0.5)
            elif prompt.command_on("Space") and not (prompt.default or prompt.choices):
                self.wait(1).press(" ").wait(1).press(" ").wait(1).type("1")
            else:
                self.type(self.usual_answer())
        while self.moving and not self.console.over:
            self.wait(0.1)
        return self
