"""Standard input as each platform provides it: whether it is a terminal, and how a pipe is encoded."""

import codecs
import io
import locale
import sys
import time
from typing import IO, TYPE_CHECKING, Any

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

_PIPE_CODEC = "lifecli_pipe"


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


class PipeDecoder(codecs.IncrementalDecoder):
    """Decodes piped text, whatever the platform's default is. It returns whole lines of 8-bit text.

    The first two bytes tell UTF-16, which Windows PowerShell writes. Anything else is UTF-8, and a
    line that is not valid UTF-8 is read in the system's own encoding.
    """

    def __init__(self, errors: str = "replace") -> None:
        super().__init__(errors)
        self._held = b""
        self._begun = False
        self._utf16: codecs.IncrementalDecoder | None = None

    def decode(self, input: "ReadableBuffer", final: bool = False) -> str:
        data, self._held = self._held + bytes(input), b""
        if not self._begun and len(data) >= 2 and (encoding := _utf16_encoding(data)):
            self._utf16 = codecs.getincrementaldecoder(encoding)("replace")
        self._begun |= len(data) >= 2 or data == b"\n"
        if self._utf16:
            return self._utf16.decode(data, final)
        # A line that is far too long is refused anyway, and must not pile up here.
        if not final and len(data) < 65_536:
            end = data.rfind(b"\n") + 1
            data, self._held = data[:end], data[end:]
        return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _utf16_encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    return {(False, True): "utf-16-le", (True, False): "utf-16-be"}.get((not start[0], not start[1]), "")


def _decode_line(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode(locale.getencoding(), "replace")


def input_decoder() -> codecs.IncrementalDecoder:
    """A decoder for the bytes of standard input, for code that reads those itself."""
    if is_terminal(sys.stdin):
        return codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
    return PipeDecoder()


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != _PIPE_CODEC:
        return None
    utf8 = codecs.lookup("utf-8")
    return codecs.CodecInfo(
        utf8.encode,
        utf8.decode,
        incrementalencoder=utf8.incrementalencoder,
        incrementaldecoder=PipeDecoder,
        name=name,
    )


def prepare_input() -> None:
    """Make `sys.stdin` read any usual encoding, and never fail on a bad byte. Call it before reading."""
    stdin = sys.stdin
    if not isinstance(stdin, io.TextIOWrapper) or stdin.errors == "replace":
        return
    codecs.register(_find_codec)
    stdin.reconfigure(encoding=stdin.encoding if is_terminal(stdin) else _PIPE_CODEC, errors="replace")
