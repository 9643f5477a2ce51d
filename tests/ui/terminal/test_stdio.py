"""Standard input, as pipes and platforms provide it."""

import ctypes
import io
import sys
from types import SimpleNamespace

import pytest

from lifecli.ui.terminal import stdio

TYPED = "Zoë\r\n李😀\r\n\r\nquit\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


def lines_read():
    stdio.prepare_input()
    return sys.stdin.read().splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pipe_is_utf_8_whatever_the_platform_expects(monkeypatch, encoding):
    data = TYPED.encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "cp1252"))
    decoder = stdio.input_decoder()
    assert "".join(decoder.decode(bytes([byte])) for byte in data) == TYPED
    assert lines_read() == TYPED.splitlines()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [*((TYPED, each) for each in ENCODINGS), ("Zoë\r\nquit\r\n", "cp1252"), ("", "utf-8")],
)
def test_a_redirected_file_is_read_like_any_other_file(monkeypatch, tmp_path, text, encoding):
    answers = tmp_path / "answers.txt"
    answers.write_bytes(text.encode(encoding))
    with answers.open(encoding="ascii") as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert stdio.input_decoder().decode(answers.read_bytes()) == text
        assert lines_read() == text.splitlines()


@pytest.mark.parametrize("console", [False, True])
def test_on_windows_only_a_console_is_a_terminal_and_nul_is_not(monkeypatch, console):
    kernel32 = SimpleNamespace(GetConsoleMode=lambda handle, mode: console)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda number: number))
    monkeypatch.setattr(stdio, "sys", SimpleNamespace(platform="win32"))
    assert stdio.is_terminal(SimpleNamespace(isatty=lambda: True, fileno=lambda: 0)) is console
