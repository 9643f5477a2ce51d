"""Finds the scenarios under a path, and the golden files that have lost theirs."""

import os
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError
from lifecli.scenario.golden import SUFFIX, golden_path, is_scenario


class Found(NamedTuple):
    scenarios: dict[str, Path]
    """By name: the path inside the folder that was searched, with forward slashes."""
    orphans: list[Path]
    errors: list[FileError]


def find(root: Path) -> Found:
    """Search a folder at any depth, in name order. Any other path is a scenario, or its golden file."""
    if not os.path.isdir(root):
        if root.name.endswith(SUFFIX):
            # As a shell gives it for "rules/*".
            root = root.with_name(root.name.removesuffix(SUFFIX) + ".toml")
        return Found({root.name: root}, [], [])
    found = Found({}, [], [])
    _search(root, root, found, set())
    if not found.scenarios and not found.errors:
        found.errors.append(FileError(root, "holds nothing to run: there is no .toml file in this folder"))
    return found


def _search(root: Path, folder: Path, found: Found, seen: set[str]) -> None:
    # A link may lead back to a folder that is already searched.
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        # Hidden names belong to Git, editors and virtual environments.
        paths = [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]
    except OSError as error:
        found.errors.append(FileError(folder, f"cannot be read: {error.strerror}"))
        return
    owned = {golden_path(path) for path in paths if is_scenario(path.name)}
    for path in paths:
        if os.path.isdir(path):
            _search(root, path, found, seen)
        elif is_scenario(path.name):
            found.scenarios[path.relative_to(root).as_posix()] = path
        elif path.name.endswith(SUFFIX) and path not in owned:
            found.orphans.append(path)
