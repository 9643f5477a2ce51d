"""`run --watch`: notices which scenarios have changed, by looking at their files a few times a second."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lifecli.errors import FileError
from lifecli.files.reader import read_toml
from lifecli.scenario.checking import EXIT_CODES, Verdict
from lifecli.scenario.discovery import discover
from lifecli.scenario.golden import golden_path
from lifecli.scenario.suite import Suite

INTERVAL = 0.25

Stamp = tuple[int, ...]
"""Differs once a file has been written, replaced or removed."""


class Watcher:
    """Runs a suite again on what has changed, and remembers how every scenario stands."""

    def __init__(self, suite: Suite, roots: list[Path]) -> None:
        self.first = suite
        self.roots = roots
        self.verdicts: dict[Path, Verdict] = {}
        self._variants: dict[Path, tuple[Stamp, list[Path]]] = {}
        self._seen: dict[Path, list[Stamp]] = {}

    @property
    def exit_code(self) -> int:
        return max((EXIT_CODES[verdict.outcome] for verdict in self.verdicts.values()), default=0)

    def rounds(self) -> Iterator[Suite]:
        """The whole suite, and then one after each change. The caller runs it, and gives it to `note`."""
        self._seen = self._stamps()
        yield self.first
        while True:
            changed = self._wait()
            self.verdicts = {
                path: verdict
                for path, verdict in self.verdicts.items()
                if path in self._seen and path not in changed
            }
            # Coverage is of all the scenarios, and -x may have left some of them unrun.
            everything = self.first.with_coverage or self.first.stop_early
            yield replace(self.first, only=set(self._seen) if everything else changed)

    def note(self, suite: Suite) -> None:
        for verdict in suite.verdicts:
            self.verdicts[verdict.path] = verdict
            if verdict.golden in ("written", "updated") and verdict.path in self._seen:
                # Its own writing is no change.
                self._seen[verdict.path][0] = _stamp(golden_path(verdict.path))

    def _wait(self) -> set[Path]:
        """Wait for a change, and then until the files are still: an editor may save in several steps."""
        latest = self._seen
        while True:
            time.sleep(INTERVAL)
            previous, latest = latest, self._stamps()
            if latest == previous != self._seen:
                changed = {path for path in latest if latest[path] != self._seen.get(path)}
                self._seen = latest
                return changed

    def _stamps(self) -> dict[Path, list[Stamp]]:
        """For each scenario, those of its golden file, its own file and its variant's."""
        paths = [path for root in self.roots for path in discover(root, unopened=True).scenarios.values()]
        return {path: [*map(_stamp, [golden_path(path), path, *self._variant(path)])] for path in paths}

    def _variant(self, path: Path) -> list[Path]:
        """The file that a scenario names as its `variant`, if it names one."""
        stamp = _stamp(path)
        if path not in self._variants or self._variants[path][0] != stamp:
            try:
                name = read_toml(path).data.get("variant") if os.path.isfile(path) else None
            except FileError:
                name = None
            self._variants[path] = stamp, [path.parent / name] if isinstance(name, str) else []
        return self._variants[path][1]


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
