"""Keeps other processes off a save. The save is replaced at every step, so the lock is a file beside it."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lifecli.errors import FileError
from lifecli.files.writer import remove_drafts


class InUse(FileError):
    """Another process is playing the game in this file."""


class Lock:
    """The sole right to write one save, until it is released or the process ends."""

    def __init__(self, path: Path) -> None:
        """Take the lock, or raise FileError."""
        real = Path(os.path.realpath(path))
        self._file = real.parent / f".{real.name}.lock"
        # Left to itself, FileLock would make the folder.
        if not os.path.isdir(real.parent):
            raise FileError(path, "cannot be written: its folder does not exist")
        self._lock = FileLock(self._file, mode=0o600, thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InUse(path, "another lifecli is playing this game; leave that one first") from None
        except OSError as error:
            raise FileError(path, f"cannot be written: {error.strerror}") from None
        remove_drafts(real)

    @property
    def intact(self) -> bool:
        """False once somebody has deleted the lock file."""
        return os.path.exists(self._file)

    def release(self) -> None:
        # Removed while it is still held, so that it cannot be the next holder's.
        with suppress(OSError):
            self._file.unlink()
        self._lock.release()
