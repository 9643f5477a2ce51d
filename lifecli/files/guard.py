"""The checks on a file that is about to be written. No output may replace a saved game."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from lifecli.errors import FileError, as_file_error

_SIGNS_OF_A_SAVE = re.compile(rb"""(?im)^[^\w\n]*+(a saved game of lifecli|(save|now|sealed)["']?[ \t]*+=)""")
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\..*)?")
_WINDOWS_FORBIDS = re.compile(r'[<>:"|?*\0-\x1f]|(?<!\.)\.$| $')
WINDOWS = sys.platform == "win32"
MAX_SAVE_BYTES = 64_000_000
"""Room for a game that went on from the longest scenario."""


def seems_a_save(path: Path) -> bool:
    """Whether a file looks like a save, even a damaged or newer one. Raises OSError.

    It searches the bytes, since a damaged save may not decode at all.
    """
    with path.open("rb") as file:
        data = file.read(MAX_SAVE_BYTES)
    return bool(_SIGNS_OF_A_SAVE.search(data.replace(b"\0", b"").replace(b"\r", b"\n")))


def is_readable_save(path: Path) -> bool:
    try:
        return os.path.isfile(path) and seems_a_save(path)
    except OSError:
        return False


def check_name(path: Path) -> None:
    """Refuse a name that no file can have here. Windows takes `con.toml` for its console."""
    try:
        possible = b"\0" not in os.fsencode(path)
    except UnicodeError:
        possible = False
    if not possible:
        raise FileError(path, "no file can have this name")
    if WINDOWS:
        windows_path = PureWindowsPath(path)
        for part in windows_path.parts[bool(windows_path.anchor) :]:
            if _WINDOWS_DEVICE.fullmatch(part):
                raise FileError(path, "Windows keeps this name for a device; choose another")
            if _WINDOWS_FORBIDS.search(part):
                raise FileError(path, 'on Windows a name cannot hold < > : " | ? *, or end in a dot or space')


def is_device(path: Path) -> bool:
    """Whether it is a device or a pipe, such as /dev/stdout or NUL: written to, and never replaced."""
    if WINDOWS:
        return str(path).lower() in ("nul", "con")
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def check_replaceable(path: Path) -> None:
    """Raise FileError unless whatever is at `path` may be replaced."""
    if is_device(path):
        return
    check_name(path)
    with as_file_error(path, "may be a saved game, and cannot be read"), suppress(FileNotFoundError):
        if os.path.isfile(path) and seems_a_save(path):
            raise FileError(path, "this is a saved game, and writing here would overwrite it")


def check_target(path: Path) -> None:
    """Raise FileError unless `path` can be written. For the start of long work whose result goes there."""
    check_replaceable(path)
    if not is_device(path):
        try:
            folder = os.path.dirname(os.path.realpath(path))
        except OSError:
            folder = ""
        if not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
            raise FileError(path, "cannot be written: its folder does not exist, or is read-only")
