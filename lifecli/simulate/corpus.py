"""A corpus: simulated games as a folder of scenarios, each with its golden transcript."""

import os
import re
from collections import Counter
from functools import partial
from itertools import chain
from pathlib import Path

from lifecli import signals
from lifecli.errors import FileError, as_file_error
from lifecli.files.reader import parse_toml
from lifecli.files.writer import make_folder, write_together
from lifecli.scenario import checking
from lifecli.scenario.golden import golden_path
from lifecli.simulate.games import export_game
from lifecli.simulate.plan import Plan
from lifecli.simulate.run import results

_LEAST_DIGITS = 6
_BATCH = 4
"""Few games go to a worker at a time, since writing one out takes much longer than playing it."""


class Corpus:
    """Writes some games of a plan to a folder. `counts` says how many were written, replaced and kept."""

    def __init__(self, folder: Path, numbers: range, force: bool) -> None:
        self.folder = folder
        self.numbers = numbers
        self.force = force
        self.counts: Counter[str] = Counter()

    def write(self, plan: Plan, jobs: int, expect: bool, bar: bool) -> None:
        make_folder(self.folder)
        # Those already there go first, so that another corpus is noticed before anything is added to it.
        present = self._present()
        numbers = chain(sorted(present), (number for number in self.numbers if number not in present))
        texts = partial(_texts, expect=expect)
        with results(texts, plan, numbers, len(self.numbers), jobs, _BATCH, bar) as games:
            for number, scenario, golden in games:
                path = self._path(number)
                # Ctrl-C waits, so that the counts are those of the folder.
                with signals.blocked():
                    self.counts[self._store({path: scenario, golden_path(path): golden})] += 1

    def _path(self, number: int) -> Path:
        digits = max(_LEAST_DIGITS, len(str(self.numbers[-1])))
        return self.folder / f"game-{number:0{digits}}.toml"

    def _present(self) -> set[int]:
        with as_file_error(self.folder, "cannot be read"):
            found = (re.match(r"game-([0-9]+)\.", name) for name in os.listdir(self.folder))
        return {int(name[1]) for name in found if name and int(name[1]) in self.numbers}

    def _store(self, files: dict[Path, bytes]) -> str:
        old = [path for path in files if os.path.lexists(path)]
        differing = [path for path in old if _contents(path) != files[path]]
        if differing and not self.force:
            raise FileError(differing[0], "differs from the game that would be written; --force replaces it")
        changed = {path: data for path, data in files.items() if path in differing or path not in old}
        write_together(changed)
        return "replaced" if differing else "written" if changed else "kept"


def _contents(path: Path) -> bytes:
    """A file's bytes, but for the line ends that Git may give it on Windows."""
    with as_file_error(path, "cannot be read"):
        return path.read_bytes().replace(b"\r\n", b"\n")


def _texts(plan: Plan, number: int, expect: bool) -> tuple[int, bytes, bytes]:
    """A game's scenario and golden file. The scenario is played, so that the two are sure to agree."""
    text = export_game(plan, number, expect)
    run = checking.begin(parse_toml(text, f"game {number}")).finish()
    assert run.failure is None, run.failure
    return number, text.encode(), run.transcript().encode()
