"""Runs the real program on a pseudo-terminal, and reads its screen as a terminal would draw it."""

import os
import re
import sys
import time

import pexpect
import pytest

from emulator import Emulator

AS_INSTALLED = (sys.executable, "-m", "lifecli")
PATIENCE = 30
READING_SECONDS = 0.4
"""A bare Enter or Space that comes sooner than this after a prompt is taken for a slip."""


class _Screen(Emulator):
    """The worst case for a secret: no alternate screen, and clearing copies the screen to scrollback."""

    def __init__(self, columns, rows):
        super().__init__(columns, rows)
        self.scrollback = []

    def index(self):
        top, bottom = self.margins or (0, self.lines - 1)
        if self.cursor.y == bottom:
            self.scrollback.append(self.buffer[top])
        super().index()

    def erase_in_display(self, how=0, *args, **kwargs):
        if how == 2 or (how == 0 and (self.cursor.x, self.cursor.y) == (0, 0)):
            self.scrollback.extend(self.buffer[y].copy() for y in range(self.lines))
        super().erase_in_display(how, *args, **kwargs)


class Terminal:
    def __init__(self, *arguments, size=(80, 24), command=AS_INSTALLED, **env):
        if sys.platform == "win32":
            pytest.skip("needs a pseudo-terminal")
        self.screen = _Screen(*size)
        self.raw = b""
        self.process = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env={**os.environ, "TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8", **env},
            dimensions=size[::-1],
        )
        self.process.delaybeforesend = None
        self.process.ptyproc.delayafterclose = self.process.delayafterclose = 0.01

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.close(force=True)

    def _read(self, seconds):
        try:
            data = self.process.read_nonblocking(65_536, seconds)
        except pexpect.TIMEOUT:
            return False
        self.raw += data
        self.screen.feed(data)
        return True

    @property
    def text(self):
        return "\n".join(self.screen.rows).rstrip()

    @property
    def everything(self):
        """The scrollback and the screen."""
        return "\n".join([*map(self.screen.text_of, self.screen.scrollback), self.text])

    @property
    def prompt(self):
        """The row that the cursor is on, with single spaces. That of --scroll is put as the table has it."""
        row = " ".join(self.screen.rows[self.screen.cursor.y].split())
        scrolled = re.fullmatch(r"(.*?) ?\((.*)\) › ?(.*)", row)
        return f"{scrolled[1]} › {scrolled[3] or scrolled[2]}".strip() if scrolled else row

    def until(self, happened):
        # The deadline only turns a hang into a failure.
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline, f"still showing:\n{self.text}"
            try:
                self._read(0.05)
            except pexpect.EOF:
                assert happened(), f"ended with:\n{self.everything}"
        return self

    def see(self, text):
        return self.until(lambda: text in self.text)

    def at(self, prompt):
        return self.until(lambda: self.prompt.startswith(prompt))

    def send(self, keys):
        if keys in ("\r", " "):
            time.sleep(READING_SECONDS)
        self.process.send(keys)
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def end(self):
        """Waits for the program to leave, and returns its exit code."""
        try:
            while self._read(60):
                pass
        except pexpect.EOF:
            self.process.wait()
        assert b"Traceback" not in self.raw, self.everything
        return self.process.exitstatus
