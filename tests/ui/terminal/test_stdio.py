"""Standard input, as pipes and platforms provide it."""

import ctypes
import io
import sys
from types import SimpleNamespace

import pytest

from lifecli.ui.terminal import stdio

TYPED = "Zoë\r\n李😀\r\n\r\nquit\r\n"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_piped_text_is_read_whatever_the_platform_expects(monkeypatch, encoding):
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.terminal.plain import read_line

    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TYPED.encode(encoding)), "cp1252"))
    output = Output(lambda text: None, lambda: (80, 24))
    assert [read_line(output, "") for _ in range(4)] == TYPED.splitlines()
    with pytest.raises(EOFError):
        read_line(output, "")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", [TYPED, "\r\n1"])
def test_it_may_arrive_a_byte_at_a_time(encoding, text):
    decoder = stdio.PipeDecoder()
    pieces = [decoder.decode(bytes([byte])) for byte in text.encode(encoding)]
    assert "".join(pieces) + decoder.decode(b"", final=True) == text


def test_a_line_in_the_systems_own_encoding_still_reads(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    assert stdio.PipeDecoder().decode("Zoë\n".encode("cp1252") + "Zoë\n".encode()) == "Zoë\nZoë\n"


@pytest.mark.parametrize("console", [False, True])
def test_on_windows_only_a_console_is_a_terminal_and_nul_is_not(monkeypatch, console):
    kernel32 = SimpleNamespace(GetConsoleMode=lambda handle, mode: console)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda number: number))
    monkeypatch.setattr(stdio, "sys", SimpleNamespace(platform="win32"))
    assert stdio.is_terminal(SimpleNamespace(isatty=lambda: True, fileno=lambda: 0)) is console
