"""Where saved games are kept, and finding them again."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError
from lifecli.files.writer import write_whole
from lifecli.saves.format import Heading, read_heading


class Found(NamedTuple):
    path: Path
    heading: Heading | FileError


def home() -> Path:
    if chosen := os.environ.get("LIFECLI_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("lifecli", appauthor=False)


def make_home() -> Path:
    try:
        home().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(home(), f"cannot be created: {error.strerror}") from None
    return home()


def path_for(edition: str, game: str) -> Path:
    return home() / f"{datetime.now():%Y-%m-%d}-{edition}-{game[:6]}.toml"


def remember(path: Path, game: str) -> None:
    """Leave a pointer to a game that is saved elsewhere. It is a convenience, so it may fail."""
    if path.resolve().parent != home().resolve() or path.suffix != ".toml":
        with suppress(FileError):
            name = "".join(filter(str.isalnum, game))[:32]
            write_whole(make_home() / f"{name}.link", os.fsencode(path.resolve()), private=True)


def saved_games() -> list[Found]:
    """The latest first."""
    paths = list(home().glob("*.toml"))
    for link in home().glob("*.link"):
        with suppress(OSError):
            paths.append(Path(os.fsdecode(link.read_bytes())))
    dated = {}
    for path in paths:
        with suppress(OSError, ValueError):
            dated[path] = path.stat().st_mtime_ns
    return [_look_at(path) for path in sorted(dated, key=dated.__getitem__, reverse=True)]


def _look_at(path: Path) -> Found:
    try:
        return Found(path, read_heading(path))
    except FileError as error:
        return Found(path, error)
