"""Standard input as each platform provides it: whether it is a terminal, and how it is encoded."""

import codecs
import io
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Any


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


def input_waiting(seconds: float) -> bool:
    """Whether the terminal has something to read within that time."""
    if sys.platform == "win32":
        import msvcrt

        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.01)
        return msvcrt.kbhit()
    import select

    return bool(select.select([sys.stdin], [], [], seconds)[0])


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
