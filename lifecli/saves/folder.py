"""Where saved games are kept, and finding them again."""

import hashlib
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError, as_file_error
from lifecli.files.writer import make_folder, write_whole
from lifecli.saves.format import read_heading
from lifecli.saves.heading import Heading


class SavedGame(NamedTuple):
    """A save's file, with its heading or the reason why that cannot be read."""

    path: Path
    heading: Heading | FileError


def absolute(path: Path) -> Path:
    """The full path, so that the command that resumes a game works from any folder."""
    try:
        return path.absolute()
    except OSError:
        raise FileError(path, "the current folder no longer exists") from None


def same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(absolute(one)) == os.path.realpath(absolute(other))


def home() -> Path:
    if chosen := os.environ.get("LIFECLI_HOME"):
        return absolute(Path(os.path.expanduser(chosen)))
    from platformdirs import user_data_path

    return user_data_path("lifecli", appauthor=False)


def make_home() -> Path:
    make_folder(home(), private=True)
    return home()


def path_for(edition: str, game: str) -> Path:
    return home() / f"{datetime.now():%Y-%m-%d}-{edition}-{game[:6]}.toml"


def remember(path: Path) -> None:
    """Leave a pointer to a game that is saved elsewhere. It is a convenience, so it may fail."""
    if not same_file(path.parent, home()) or path.suffix != ".toml":
        target = os.fsencode(os.path.realpath(path))
        with suppress(FileError):
            write_whole(make_home() / f"{hashlib.sha256(target).hexdigest()[:16]}.link", target, private=True)


def saved_games() -> list[SavedGame]:
    """The saves in the data folder and those that it points to, latest first."""
    dated = {}
    for path in _listing():
        with suppress(OSError, ValueError):
            if path.suffix == ".link" and path.is_file():
                path = Path(os.fsdecode(path.read_bytes()))
            if path.is_file():
                dated[os.path.realpath(path)] = path.stat().st_mtime_ns, path
    return [_with_heading(path) for _, path in sorted(dated.values(), reverse=True)]


def locate(given: Path) -> Path:
    """The save that a user means: that file, or else a number or a file's name in the list of saved games."""
    if os.path.lexists(given) or len(given.parts) != 1:
        return given
    with suppress(FileError):
        paths = [game.path for game in saved_games()]
        found = [path for number, path in enumerate(paths, 1) if given.name in (str(number), path.name)]
        if len(found) == 1:
            return found[0]
    if given.name.isdecimal():
        raise FileError(given, "there is no such file, and no saved game has that number in `lifecli games`")
    return given


def _listing() -> list[Path]:
    with as_file_error(home(), "cannot be read"), suppress(FileNotFoundError):
        return sorted(path for path in home().iterdir() if path.suffix in (".toml", ".link"))
    return []


def _with_heading(path: Path) -> SavedGame:
    try:
        return SavedGame(path, read_heading(path))
    except FileError as error:
        return SavedGame(path, error)
