"""Keeps a table's game on disk as it is played, and other processes off its file."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lifecli.errors import FileError
from lifecli.files.guard import check_name
from lifecli.files.writer import remove_drafts, write_save
from lifecli.saves import folder
from lifecli.saves.format import RESTARTED, encode, load, read_heading
from lifecli.session.ending import Outcome, outcome_of
from lifecli.session.match import Match
from lifecli.session.session import Session


class InUse(FileError):
    """Another process is playing the game in this file."""


class Lock:
    """The sole right to write one save, until it is released or the process ends.

    The save is replaced at every step, so the lock is a file beside it.
    """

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


class Autosave:
    """Writes the game to its file after each answer. Without a `path` it writes nothing."""

    def __init__(self, session: Session, game: str = "") -> None:
        self.session = session
        self.game = game or secrets.token_hex(8)
        self.path: Path | None = None
        self.failing = False
        self._lock: Lock | None = None
        self._remembered = False
        self._written = b""
        self._earlier: dict[str, Outcome] | None = None
        session.save = self.save
        session.earlier_games = lambda: list(self._earlier_games().values())

    @classmethod
    def for_new_game(cls, session: Session, path: Path | None) -> "Autosave":
        """Save to `path`, or else to a new file in the data folder."""
        autosave = cls(session)
        if path:
            check_name(path)
        autosave.path = folder.absolute(path or folder.path_for(session.match.edition.name, autosave.game))
        autosave._check_free(autosave.path)
        autosave._lock = _lock_if_possible(autosave.path)
        return autosave

    @classmethod
    def resume(cls, path: Path) -> "Autosave":
        # A file that is no save gets no lock beside it.
        check_name(path)
        read_heading(path)
        lock = _lock_if_possible(path)
        try:
            game, session, restarted = load(path)
        except FileError:
            if lock:
                lock.release()
            raise
        autosave = cls(session, game)
        autosave.path, autosave._lock = folder.absolute(path), lock
        with suppress(OSError):
            autosave._written = path.read_bytes()
        if restarted:
            session.tell_host(RESTARTED)
        return autosave

    def for_rematch(self, session: Session) -> "Autosave":
        """The next game of a series. It counts this finished one, even if neither is saved."""
        rematch = Autosave.for_new_game(session, None) if self.path else Autosave(session)
        rematch._earlier = {**self._earlier_games(), self.game: outcome_of(self.session.match)}
        return rematch

    def _earlier_games(self) -> dict[str, Outcome]:
        """The same players' finished games. They are read when first needed, so as not to slow the start."""
        if self._earlier is None:
            from lifecli.saves import records

            self._earlier = records.earlier_games(list(self.session.seats), self.game)
        return self._earlier

    def save(self) -> None:
        """Write the game. If that fails, play goes on after one warning."""
        if self.path is None:
            return
        was_failing = self.failing
        try:
            self._save_own(self.path)
        except FileError as error:
            if not was_failing:
                advice = "Play goes on; `save FILE` saves it somewhere else."
                self.session.tell_host(f"Warning: the game is not being saved. {error}. {advice}")
            self.failing = True
        if was_failing and not self.failing:
            self.session.tell_host("The game is being saved again.")

    def _save_own(self, path: Path) -> None:
        if self._lock is None or not self._lock.intact:
            self._unlock()
            self._lock = self._claim(path)
        data = encode(self.session, self.game)
        # Waiting for a file that stays busy would hold up every answer.
        write_save(path, data, retry=not self.failing)
        self._written = data
        if not self._remembered:
            folder.remember(path)
        self.failing, self._remembered = False, True

    def save_as(self, path: Path) -> bool:
        """Write a copy. If nothing is being saved, saving moves there instead, and it returns True."""
        check_name(path)
        path = folder.absolute(path)
        if self.path and folder.same_file(path, self.path):
            self._save_own(self.path)
            return True
        lock = self._claim(path)
        data = encode(self.session, self.game)
        try:
            write_save(path, data)
        except FileError:
            lock.release()
            raise
        if self.path and not self.failing:
            lock.release()
            return False
        self._unlock()
        self.path, self._lock, self.failing, self._written = path, lock, False, data
        folder.remember(path)
        return True

    def _claim(self, path: Path) -> Lock:
        if path.parent == folder.home():
            folder.make_home()
        self._check_free(path)
        return Lock(path)

    def _check_free(self, path: Path) -> None:
        """Refuses any file but an empty one, or a save of this game with no move that this one lacks."""
        if not os.path.exists(path):
            return
        reason = "already exists, and is not this game"
        with suppress(FileError, OSError):
            if path.is_file() and (not path.stat().st_size or self._is_last_written(path)):
                return
            if path.is_file() and read_heading(path).game == self.game:
                reason = "holds a damaged copy of this game"
                theirs = _steps(load(path).session.match)
                if _steps(self.session.match)[: len(theirs)] == theirs:
                    return
                reason = "holds this game with later or other moves, which would be lost"
        raise FileError(path, f"{reason}; choose another name, or resume it")

    def _is_last_written(self, path: Path) -> bool:
        return path == self.path and path.read_bytes() == self._written

    def close(self) -> None:
        """Give up the file, after a last try if saving has been failing."""
        if self.path and self.failing and self._lock:
            with suppress(FileError):
                self._save_own(self.path)
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _steps(match: Match) -> list[object]:
    """Every spin, answer and fix of a game, in a form that compares across copies."""
    steps = (record.step for turn in match.turns for record in turn.taken)
    return [(step[0], str(step[1])) if isinstance(step, tuple) else step for step in steps]


def _lock_if_possible(path: Path) -> Lock | None:
    """The lock, or None in a folder that takes no files. The first attempt to save then reports that."""
    try:
        return Lock(path)
    except InUse:
        raise
    except FileError:
        return None
