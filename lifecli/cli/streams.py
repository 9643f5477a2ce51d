"""Standard output and standard error, which may be closed, full, or in a poor encoding."""

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

from lifecli.words import printable


@contextmanager
def checked_output() -> Iterator[None]:
    """Output that cannot be written ends the program with a message and exit code 2.

    Code that uses files or sockets reports its own errors, so an OSError that gets here is a stream's.
    """
    _prepare()
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        closed_pipe = _is_closed_pipe(error)
        if not closed_pipe:
            with suppress(OSError):
                what = printable(str(error.filename or "the output cannot be written"))
                click.echo(f"Error: {what}: {error.strerror or error}", err=True)
        discard_unwritten()
        raise SystemExit(1 if closed_pipe else 2) from None


def discard_unwritten() -> None:
    """Drops what the streams could not write. Python would flush it at exit, and fail once more."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())


def _prepare() -> None:
    # Python sets a stream that was closed from the start to None. Writing to that must fail, not vanish.
    sys.stdout = sys.stdout or _null_stream(os.O_RDONLY)
    sys.stderr = sys.stderr or _null_stream(os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        # A name that the terminal's encoding lacks must not end the program.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _null_stream(access: int) -> TextIO:
    return open(os.open(os.devnull, access), "w", encoding="utf-8")


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has stopped, as `head` does. Windows calls that EINVAL."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:  # pragma: no cover
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return error.errno == errno.EPIPE
