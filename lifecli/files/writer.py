"""Writes a file whole or not at all."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from lifecli.errors import FileError


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path` atomically. A private file is readable by its owner only, from its first byte."""
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            # A device or a pipe, such as /dev/stdout, is written to and never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, private)
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be made a folder: {error.strerror}") from None


def _replace(path: Path, data: bytes, private: bool) -> None:
    draft = path.parent / f".{path.name}.draft"
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    try:
        draft.unlink(missing_ok=True)
        with open(os.open(draft, flags, 0o600 if private else 0o666), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if not private and path.exists():
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
