"""Standard input as each platform provides it: whether it is a terminal, and how it is encoded."""

import codecs
import io
import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from lifecli.language.commands import MAX_LENGTH
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import line

# A terminal that edits the line itself leaves in it what arrows, function keys and Escape send.
_STRAY_KEYS = re.compile(r"\x1b(?:\[\[?[0-?]*[$@-~]|O[@-~])|[\x00-\x08\x0b-\x1f]")


def is_terminal(stream: IO[Any] | None) -> bool:
    """Like `isatty`, which on Windows is also true of NUL."""
    try:
        return stream is not None and stream.isatty() and _is_console(stream)
    except (OSError, ValueError):
        return False


def _is_console(stream: IO[Any]) -> bool:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def _input_encoding() -> str:
    """A terminal has its own encoding, a file is read like any other, and a pipe is UTF-8."""
    if is_terminal(sys.stdin):
        return sys.stdin.encoding
    encoding = "utf-8"
    # Under nohup it cannot be read, and it may be closed.
    with suppress(OSError, ValueError, AttributeError):
        descriptor = sys.stdin.fileno()
        if stat.S_ISREG(os.fstat(descriptor).st_mode):
            from lifecli.files.reader import MAX_BYTES, decode

            data = os.read(descriptor, MAX_BYTES + 1)
            os.lseek(descriptor, -len(data), os.SEEK_CUR)
            encoding = decode(data, Path("<stdin>"))[1]
    return "utf-8-sig" if encoding == "utf-8" else encoding


def input_decoder() -> codecs.IncrementalDecoder:
    """A decoder for the bytes of standard input, for code that reads those itself."""
    return codecs.getincrementaldecoder(_input_encoding())("replace")


def prepare_input() -> None:
    """Give `sys.stdin` its encoding, and make it never fail on a bad byte. Call it before reading."""
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(encoding=_input_encoding(), errors="replace")


def read_line(output: Output, prompt: str) -> str:
    """Show a prompt and read one line. Raises EOFError at the end of input."""
    prepare_input()
    output.write(output.fit(prompt))
    try:
        text = rest = sys.stdin.readline(MAX_LENGTH + 2) if sys.stdin else ""
        # A line that is too long is refused, and its tail must not answer the next question.
        while rest and not rest.endswith("\n") and len(text) > MAX_LENGTH:
            rest = sys.stdin.readline(65_536)
        if not text:
            raise EOFError
    except (EOFError, KeyboardInterrupt):
        output.write("\n")
        raise
    text = text.rstrip("\r\n").removeprefix("\ufeff")
    if is_terminal(sys.stdin):
        text = _STRAY_KEYS.sub("", text)
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        output.show([line(text)])
    return text
