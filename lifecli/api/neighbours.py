"""The modules that lie beside a user's player. Two folders may each hold a module of the same name."""

import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType


class _Folder:
    """The import path and the modules of the players in one folder, which are kept while another runs."""

    def __init__(self, folder: Path) -> None:
        # The folder comes after Python's own, so that a file called random.py replaces nothing. It comes
        # before the current one, which `python -m` adds and which may be another player's.
        current = [entry for entry in sys.path if os.path.abspath(entry) == os.getcwd()]
        self.shared = [entry for entry in sys.path if entry not in current]
        self.path = [*self.shared, str(folder), *current]
        self.modules: dict[str, ModuleType] = {}

    def enter(self) -> None:
        self.outer_path, self.outer_names = sys.path[:], set(sys.modules)
        sys.path[:] = self.path
        sys.modules.update(self.modules)

    def leave(self) -> None:
        self.path = sys.path[:]
        folders = {os.path.abspath(entry) for entry in self.path[len(self.shared) :]}
        folders |= {os.path.abspath(entry) for entry in self.path if entry not in self.shared}
        new = sys.modules.keys() - self.outer_names
        own = {name for name in new if "." not in name and _found_in(sys.modules[name], folders)}
        self.modules = {name: sys.modules.pop(name) for name in new if name.partition(".")[0] in own}
        sys.path[:] = self.outer_path


def _found_in(module: ModuleType, folders: set[str]) -> bool:
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
    return any(place and os.path.dirname(os.path.abspath(place)) in folders for place in places)


_folder = cache(_Folder)
_in_use: Path | None = None


def import_from(folder: Path | None) -> None:
    """From now on, `import` finds this folder's modules, and those of no other player's."""
    global _in_use
    if folder != _in_use:
        if _in_use:
            _folder(_in_use).leave()
        _in_use = folder
        if folder:
            _folder(folder).enter()
