"""Writes files: whole or not at all, and never over a saved game."""

import os
import re
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from lifecli import signals
from lifecli.errors import as_file_error
from lifecli.files import guard

_RETRY_DELAYS = (0.01, 0.02, 0.05, 0.1, 0.1, 0.2, 0.2, 0.3, 0.5, 0.5)


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace `path` atomically, unless it is a saved game.

    A private file is readable by its owner only, from its first byte.
    """
    guard.check_replaceable(path)
    with as_file_error(path, "cannot be written"):
        if guard.is_device(path):
            path.write_bytes(data)
        else:
            _replace(path, data, private, retry=True)


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replace several files that belong together. None is put in place until all are on the disk."""
    with ExitStack() as drafts:
        for path, data in files.items():
            guard.check_replaceable(path)
            drafts.enter_context(as_file_error(path, "cannot be written"))
            _fill(drafts.enter_context(_draft(path, private=False, retry=True)), data)


def write_save(path: Path, data: bytes, *, retry: bool = True) -> None:
    """Replace a saved game. The caller holds its lock, and has checked that nothing in it is lost."""
    with as_file_error(path, "cannot be written"):
        _replace(path, data, private=True, retry=retry)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A UTF-8 file to write bit by bit, unless it is a saved game."""
    guard.check_replaceable(path)
    with (
        as_file_error(path, "cannot be written"),
        open(_fresh_file(path), "w", encoding="utf-8", newline="") as file,
    ):
        yield file


def make_folder(path: Path, *, private: bool = False) -> None:
    guard.check_name(path)
    with as_file_error(path, "cannot be made a folder"):
        path.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)


def remove_drafts(path: Path) -> None:
    """Remove what killed writers of `path` left. The caller holds its lock, so none is in use."""
    pattern = re.compile(re.escape(_draft_prefix(path)) + r"([0-9a-f]{8}\.)?draft")
    with suppress(OSError):
        for name in filter(pattern.fullmatch, os.listdir(path.parent)):
            (path.parent / name).unlink()


def _draft_prefix(path: Path) -> str:
    # Cut short, so that the draft of the longest name still has a possible one.
    return f".{os.fsencode(path.name)[:200].decode(errors='ignore')}."


@contextmanager
def _draft(path: Path, private: bool, retry: bool) -> Iterator[int]:
    """Opens a new file that takes the place of `path` after the block. No two writers share one."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f"{_draft_prefix(path)}{os.urandom(4).hex()}.draft"
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    with signals.blocked():
        try:
            yield os.open(draft, flags, 0o600 if private else 0o666)
            if not private:
                with suppress(FileNotFoundError):
                    draft.chmod(stat.S_IMODE(path.stat().st_mode))
            _rename(draft, path, retry)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise


def _rename(draft: Path, path: Path, retry: bool) -> None:
    """Puts the draft in place. Windows refuses while a virus scanner or a backup has the file open."""
    for delay in _RETRY_DELAYS if retry else ():
        with suppress(PermissionError):
            return os.replace(draft, path)
        time.sleep(delay)
    return os.replace(draft, path)


def _replace(path: Path, data: bytes, private: bool, retry: bool) -> None:
    with _draft(path, private, retry) as descriptor:
        _fill(descriptor, data)


def _fill(descriptor: int, data: bytes) -> None:
    with open(descriptor, "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(descriptor)


def _fresh_file(path: Path) -> int | Path:
    """A new file in place of `path` where that can be done, so that two writers' rows do not mix."""
    if guard.WINDOWS or guard.is_device(path) or os.path.realpath(path.parent).startswith(("/dev", "/proc")):
        return path
    try:
        with _draft(path, private=False, retry=False) as descriptor:
            return descriptor
    except PermissionError:
        return path
