"""Keeps a table's game on disk as it is played, and other processes off its file."""

import secrets
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from lifecli.errors import FileError
from lifecli.files.writer import write_whole
from lifecli.saves import folder
from lifecli.saves.format import encode, load, read_heading
from lifecli.table.table import Table


class InUse(FileError):
    """Another process is playing the game in this file."""


class Keeper:
    def __init__(self, table: Table, game: str = "") -> None:
        """It saves nothing until it has a `path`."""
        self.table = table
        self.game = game or secrets.token_hex(8)
        self.path: Path | None = None
        self.failing = False
        self._lock: BaseFileLock | None = None
        self._remembered = False
        table.save = self.autosave

    @classmethod
    def for_new_game(cls, table: Table, path: Path | None) -> "Keeper":
        """Save to `path`, or else to a new file in the data folder."""
        keeper = cls(table)
        keeper.path = path or folder.path_for(table.match.edition.name, keeper.game)
        keeper._check_free(keeper.path)
        keeper._lock = _lock_if_possible(keeper.path)
        return keeper

    @classmethod
    def resume(cls, path: Path) -> "Keeper":
        read_heading(path)
        lock = _lock_if_possible(path)
        try:
            game, table, restarted = load(path)
        except FileError:
            if lock:
                lock.release()
            raise
        keeper = cls(table, game)
        keeper.path, keeper._lock = path, lock
        if restarted:
            table.tell_keyboard(
                "The unfinished turn does not replay under this version's rules, so it starts again."
            )
        return keeper

    def autosave(self) -> None:
        """Play goes on whatever happens to the disk, with one warning."""
        if self.path is None:
            return
        try:
            if self.path.parent == folder.home():
                folder.make_home()
            if self._lock is None:
                self._check_free(self.path)
                self._lock = _lock(self.path)
            write_whole(self.path, encode(self.table, self.game), private=True)
        except FileError as error:
            if not self.failing:
                advice = "Play goes on; `save FILE` saves it somewhere else."
                self.table.tell_keyboard(f"Warning: the game is not being saved. {error}. {advice}")
            self.failing = True
            return
        if self.failing:
            self.table.tell_keyboard("The game is being saved again.")
        if not self._remembered:
            folder.remember(self.path, self.game)
        self.failing, self._remembered = False, True

    def save_as(self, path: Path) -> bool:
        """Write a copy. If nothing is being saved, saving moves there instead, and it returns True."""
        data = encode(self.table, self.game)
        if self.path and self._lock and path.resolve() == self.path.resolve():
            write_whole(path, data, private=True)
            self.failing = False
            return True
        self._check_free(path)
        lock = _lock(path)
        try:
            write_whole(path, data, private=True)
        except FileError:
            lock.release()
            raise
        if self.path and not self.failing:
            lock.release()
            return False
        self.close()
        self.path, self._lock, self.failing = path, lock, False
        folder.remember(path, self.game)
        return True

    def _check_free(self, path: Path) -> None:
        """Only an empty file, or a save of this very game, may be written over."""
        try:
            if not path.exists() or (path.is_file() and not path.stat().st_size):
                return
        except OSError as error:
            raise FileError(path, f"cannot be written: {error.strerror}") from None
        with suppress(FileError):
            if path.is_file() and read_heading(path).game == self.game:
                return
        raise FileError(path, "already exists, and is not this game; choose another name, or resume it")

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _lock(path: Path) -> BaseFileLock:
    """The save itself is replaced at every step, so the lock is a file beside it."""
    real = path.resolve()
    if not real.parent.is_dir():
        raise FileError(path, "cannot be written: its folder does not exist")
    lock = FileLock(real.with_name(f".{real.name}.lock"), mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse(path, "another lifecli is playing this game; leave that one first") from None
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None
    return lock


def _lock_if_possible(path: Path) -> BaseFileLock | None:
    """A folder that cannot hold a lock cannot hold the save either, and the first autosave says so."""
    try:
        return _lock(path)
    except InUse:
        raise
    except FileError:
        return None
