"""Finds the scenarios under a path, and the golden files that have lost theirs."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError
from lifecli.files.reader import parse_toml, read_text
from lifecli.scenario.golden import SUFFIX, golden_path, is_scenario
from lifecli.variants import is_variant_name
from lifecli.words import nearest

_SCENARIO_KEYS = ("players", "turns", "expect", "decks", "play")
_SAVE = re.compile(r"""^save *= *["'][0-9a-f]{16}["']""", re.M)
_PLAYERS = re.compile(r"""^[^\S\n]*+(?:\[[\[\s]*+)?["']?players["']?\s*+[\]=]""", re.M | re.I)
_TOOL_SETTINGS = ("pyproject", "ruff", "uv", "pylock", "poetry", "tox", "mise", "rustfmt", "taplo", "typos")


class ScenarioFiles(NamedTuple):
    """The scenarios under a path, the golden files that have none, and the folders that cannot be read."""

    scenarios: dict[str, Path]
    """By name: the path inside the folder that was searched, with forward slashes."""
    orphans: list[Path]
    errors: list[FileError]


def examples_folder() -> Path:
    """The scenarios that come with lifecli: inside a wheel, or beside the package in a checkout."""
    package = Path(__file__).parent.parent
    packaged = package / "_bundled" / "scenarios"
    return packaged if packaged.exists() else package.parent / "scenarios"


def discover(root: Path, *, unopened: bool = False) -> ScenarioFiles:
    """Search a folder at any depth, in name order. Any other path is a scenario, or its golden file.

    With `unopened`, no file is read, so any TOML file is taken for a scenario.
    """
    if not os.path.isdir(root):
        if root.name.endswith(SUFFIX):
            # As a shell gives it for "rules/*".
            root = _scenario_of(root)
        return ScenarioFiles({} if is_only_a_variant(root) else {root.name: root}, [], [])
    found = ScenarioFiles({}, [], [])
    _search(root, root, found, set(), unopened)
    if not found.scenarios and not found.errors:
        found.errors.append(
            FileError(root, "holds nothing to run: there is no .toml file in this folder that is a scenario")
        )
    return found


def _search(root: Path, folder: Path, found: ScenarioFiles, seen: set[str], unopened: bool) -> None:
    # A link may lead back to a folder that is already searched.
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        # Hidden names belong to Git, editors and virtual environments.
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        found.errors.append(FileError(folder, f"cannot be read: {error.strerror}"))
        return
    owned = {golden_path(Path(name)).name for name in names if is_scenario(name)}
    for path in map(folder.joinpath, names):
        if os.path.isdir(path):
            if not _holds_packages(path):
                _search(root, path, found, seen, unopened)
        elif is_scenario(path.name):
            if unopened or not (is_only_a_variant(path) or _is_something_else(path)):
                found.scenarios[path.relative_to(root).as_posix()] = path
        elif path.name.endswith(SUFFIX) and path.name not in owned:
            found.orphans.append(path)


def _scenario_of(golden: Path) -> Path:
    """The scenario beside a golden file, whatever the letter case of its extension, or without one."""
    stem = golden.name.removesuffix(SUFFIX)
    try:
        beside = [golden.with_name(name) for name in sorted(os.listdir(golden.parent), reverse=True)]
    except OSError:
        beside = []
    owners = (path for path in beside if path.name.startswith(stem) and golden_path(path) == golden)
    return next(filter(os.path.isfile, owners), golden.with_name(stem + ".toml"))


def _holds_packages(folder: Path) -> bool:
    return folder.name in ("node_modules", "site-packages") or os.path.exists(folder / "pyvenv.cfg")


def is_only_a_variant(path: Path) -> bool:
    """Whether a file is named as a variant, and has no players."""
    if not is_variant_name(path) or not os.path.isfile(path):
        return False
    try:
        return not _PLAYERS.search(read_text(path))
    except FileError:
        return False


def _is_something_else(path: Path) -> bool:
    """Whether a TOML file is a saved game or another program's. If in doubt, it is a faulty scenario."""
    if os.path.lexists(golden_path(path)) or not os.path.isfile(path):
        return False
    try:
        text = read_text(path)
        if _SAVE.search(text):
            return True
        if "[[turns]]" in text:
            return False
        data = parse_toml(text, str(path)).data
    except FileError:
        return False
    if any(nearest(key, _SCENARIO_KEYS, cutoff=0.75) for key in data):
        return False
    has_tables = any(isinstance(value, dict | list) for key, value in data.items() if key != "options")
    return has_tables or path.stem in _TOOL_SETTINGS
