"""Runs many scenario files, whatever fails."""

import os
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from lifecli.errors import FileError, Malformed
from lifecli.files import fields
from lifecli.files.reader import read_toml
from lifecli.scenario import checking
from lifecli.scenario.checking import Verdict
from lifecli.scenario.coverage import Coverage, gaps, measure
from lifecli.scenario.discovery import discover
from lifecli.words import fold, listed, quoted

_ONLY_A_VARIANT = (
    "holds nothing to run: it is a variant, with no players; `lifecli board --variant FILE` checks one"
)


@dataclass
class Suite:
    """A run of many scenario files: its options and, once `run` has ended, its verdicts."""

    keywords: tuple[str, ...] = ()
    update: bool = False
    strict: bool = False
    stop_early: bool = False
    with_coverage: bool = False
    warnings_fail: bool = False
    only: Collection[Path] | None = None
    """If given, every other scenario is passed over."""

    verdicts: list[Verdict] = field(default_factory=list, init=False)
    orphans: list[Path] = field(default_factory=list, init=False)
    deselected: int = field(default=0, init=False)
    stopped: bool = field(default=False, init=False)
    coverage: Coverage | None = field(default=None, init=False)
    _seen: set[tuple[str, str]] = field(default_factory=set, init=False)

    def run(self, roots: Iterable[Path]) -> Iterator[Verdict]:
        for verdict in self._judge_all(roots):
            self.verdicts.append(verdict)
            yield verdict
            if self.stop_early and verdict.outcome != "passed":
                self.stopped = True
                break
        none_ran = all(verdict.golden == "orphaned" for verdict in self.verdicts)
        if self.deselected and none_ran and not self.stopped and self.only is None:
            raise Malformed(
                f"-k: no scenario's name or title holds {listed(map(quoted, self.keywords), 'or')}"
            )
        if self.with_coverage:
            self.coverage = measure(verdict.run for verdict in self.verdicts if verdict.run)

    @property
    def failing_gaps(self) -> int:
        return gaps(self.coverage) if self.strict and self.coverage else 0

    @property
    def exit_code(self) -> int:
        return max([int(self.failing_gaps > 0), *(checking.EXIT_CODES[v.outcome] for v in self.verdicts)])

    def count(self, outcome: checking.Status) -> int:
        return sum(verdict.outcome == outcome for verdict in self.verdicts)

    def _judge_all(self, roots: Iterable[Path]) -> Iterator[Verdict]:
        searched = {root: discover(root) for root in roots}
        if not any(found.scenarios or found.errors for found in searched.values()):
            for root in searched:
                yield checking.unreadable(root, FileError(root, _ONLY_A_VARIANT))
        for found in searched.values():
            self.orphans += filter(self._is_new, found.orphans)
            for error in found.errors:
                yield checking.unreadable(Path(error.path), error)
            for name, path in found.scenarios.items():
                wanted = self.only is None or path in self.only
                if wanted and self._is_new(path) and (verdict := self._judge(name, path)):
                    yield verdict
        if self.strict:
            yield from map(checking.orphaned, self.orphans)

    def _is_new(self, path: Path) -> bool:
        """Whether a file has not come up before, as it does where paths overlap."""
        place = os.path.realpath(path.parent), path.name
        new = place not in self._seen
        self._seen.add(place)
        return new

    def _judge(self, name: str, path: Path) -> Verdict | None:
        started = time.perf_counter()
        try:
            top = read_toml(path)
            if not self._selects(name, top.get("title", fields.text, "")):
                self.deselected += 1
                return None
            verdict = checking.judge(
                path,
                checking.begin(top),
                update=self.update,
                strict=self.strict,
                warnings_fail=self.warnings_fail,
            )
        except FileError as error:
            verdict = checking.unreadable(path, error)
        verdict.seconds = time.perf_counter() - started
        return verdict

    def _selects(self, name: str, title: str) -> bool:
        return not self.keywords or any(
            fold(word) in fold(text) for word in self.keywords for text in (name, title)
        )
