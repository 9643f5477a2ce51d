"""Keeps a table's game on disk as it is played."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from lifecli.errors import FileError
from lifecli.files.writer import write_whole
from lifecli.saves import folder
from lifecli.saves.format import RESTARTED, encode, load, read_heading
from lifecli.saves.lock import InUse, Lock
from lifecli.session.session import Session


class Autosave:
    def __init__(self, table: Session, game: str = "") -> None:
        """It saves nothing until it has a `path`."""
        self.table = table
        self.game = game or secrets.token_hex(8)
        self.path: Path | None = None
        self.failing = False
        self._lock: Lock | None = None
        self._remembered = False
        table.save = self.save

    @classmethod
    def for_new_game(cls, table: Session, path: Path | None) -> "Autosave":
        """Save to `path`, or else to a new file in the data folder."""
        autosave = cls(table)
        autosave.path = folder.absolute(path or folder.path_for(table.match.edition.name, autosave.game))
        autosave._check_free(autosave.path)
        autosave._lock = _lock_if_possible(autosave.path)
        return autosave

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        # What is no save gets no lock beside it.
        read_heading(path)
        lock = _lock_if_possible(path)
        try:
            game, table, restarted = load(path)
        except FileError:
            if lock:
                lock.release()
            raise
        autosave = cls(table, game)
        autosave.path, autosave._lock = folder.absolute(path), lock
        if restarted:
            table.tell_keyboard(RESTARTED)
        return autosave

    def save(self) -> None:
        """Play goes on whatever happens to the disk, with one warning."""
        if self.path is None:
            return
        was_failing = self.failing
        try:
            self._save_own(self.path)
        except FileError as error:
            if not was_failing:
                advice = "Play goes on; `save FILE` saves it somewhere else."
                self.table.tell_keyboard(f"Warning: the game is not being saved. {error}. {advice}")
            self.failing = True
        if was_failing and not self.failing:
            self.table.tell_keyboard("The game is being saved again.")

    def _save_own(self, path: Path) -> None:
        if self._lock is None or not self._lock.stands:
            self.close()
            self._lock = self._claim(path)
        write_whole(path, encode(self.table, self.game), private=True)
        if not self._remembered:
            folder.remember(path)
        self.failing, self._remembered = False, True

    def save_as(self, path: Path) -> bool:
        """Write a copy. If nothing is being saved, saving moves there instead, and it returns True."""
        path = folder.absolute(path)
        if self.path and folder.same_file(path, self.path):
            self._save_own(self.path)
            return True
        lock = self._claim(path)
        try:
            write_whole(path, encode(self.table, self.game), private=True)
        except FileError:
            lock.release()
            raise
        if self.path and not self.failing:
            lock.release()
            return False
        self.close()
        self.path, self._lock, self.failing = path, lock, False
        folder.remember(path)
        return True

    def _claim(self, path: Path) -> Lock:
        if path.parent == folder.home():
            folder.make_home()
        self._check_free(path)
        return Lock(path)

    def _check_free(self, path: Path) -> None:
        """Only an empty file, or a save of this very game, may be written over."""
        if not os.path.exists(path):
            return
        with suppress(FileError, OSError):
            if path.is_file() and (not path.stat().st_size or read_heading(path).game == self.game):
                return
        raise FileError(path, "already exists, and is not this game; choose another name, or resume it")

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _lock_if_possible(path: Path) -> Lock | None:
    """A folder that cannot hold a lock cannot hold the save either, and the first autosave says so."""
    try:
        return Lock(path)
    except InUse:
        raise
    except FileError:
        return None
