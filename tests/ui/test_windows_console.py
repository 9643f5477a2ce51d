"""Windows consoles, with their system calls stood in for. tests/scripts/wine.py runs the real Python."""

import ctypes
import io
import sys
from types import SimpleNamespace

import pytest

from lifecli.cli import main
from lifecli.ui.terminal import device, escapes, key_input
from scenario_samples import PASSING

WRAPS_AND_OBEYS = 0x2 | 0x4


class Console(io.StringIO):
    """Standard output at a console, which has a mode. An old one refuses to obey escape sequences."""

    encoding = "utf-8"
    mode = 0
    old = False

    def isatty(self):
        return True

    def fileno(self):
        return 1

    def set_mode(self, handle, mode):
        self.mode = self.mode if self.old else mode
        return not self.old


@pytest.fixture
def console(monkeypatch):
    console = Console()
    kernel32 = SimpleNamespace(GetConsoleMode=lambda handle, mode: True, SetConsoleMode=console.set_mode)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda number: number))
    monkeypatch.setattr(escapes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setenv("TERM", "xterm")
    return console


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("command", ["board", "rules", "run a.toml"])
def test_colour_is_turned_on_first_or_else_left_out(console, monkeypatch, write, command, old):
    write("a.toml", PASSING)
    console.old = old
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(sys, "stdout", console)
        main(command.split())
    assert console.getvalue()
    assert ("\x1b" in console.getvalue()) is not old
    assert console.mode & WRAPS_AND_OBEYS == (0 if old else WRAPS_AND_OBEYS)


@pytest.mark.parametrize("old", [False, True])
def test_a_console_that_cannot_obey_gets_the_plain_game(console, monkeypatch, old):
    console.old = old
    monkeypatch.setattr(device, "sys", SimpleNamespace(stdin=console, stdout=console))
    monkeypatch.setattr(key_input, "create_input", lambda: None)
    assert device.Device.own().output.plain is old
