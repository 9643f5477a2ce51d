"""Runs many scenario files, whatever fails."""

import os
import sys
import time
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lifecli import workers
from lifecli.errors import FileError, Malformed
from lifecli.files import fields, guard
from lifecli.files.reader import STDIN, read_toml
from lifecli.files.section import Section
from lifecli.scenario import checking
from lifecli.scenario.checking import Verdict
from lifecli.scenario.coverage import Coverage, Reached, gaps, measure, reached_by
from lifecli.scenario.discovery import discover
from lifecli.scenario.runner import Run
from lifecli.words import fold, listed, quoted

if TYPE_CHECKING:
    from lifecli.scenario.preview import Preview

Case = tuple[str, Path] | FileError
"""A scenario's name and path, or a folder that cannot be searched."""

_BYTES_WORTH_SHARING = 500_000
"""Scenarios of this size take about a second, which repays the start of other processes."""
_LARGEST_BATCH = 8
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
    update_expect: bool = False
    preview: "Preview | None" = None
    printer: Callable[[Run], str] | None = None
    """Makes each verdict's `printed`."""
    jobs: int | None = 1
    """How many processes to use. None is all cores, if there is much to do."""

    verdicts: list[Verdict] = field(default_factory=list, init=False)
    orphans: list[Path] = field(default_factory=list, init=False)
    deselected: int = field(default=0, init=False)
    stopped: bool = field(default=False, init=False)
    coverage: Coverage | None = field(default=None, init=False)
    reached: dict[tuple[str, str | None], Reached] = field(default_factory=dict, init=False)
    """With coverage: by edition and variant."""
    total: int = field(default=0, init=False)
    """How many files there are to look at."""
    _seen: set[tuple[str, str]] = field(default_factory=set, init=False)

    def run(self, roots: Iterable[Path]) -> Iterator[Verdict]:
        with closing(self._judge_all(roots)) as verdicts:
            for verdict in verdicts:
                if verdict.reached:
                    self._note_reach(verdict.reached)
                    verdict.reached = None
                self.verdicts.append(verdict)
                yield verdict
                if self.stop_early and verdict.faults:
                    self.stopped = True
                    break
        none_ran = all(verdict.golden == "orphaned" for verdict in self.verdicts)
        if self.deselected and none_ran and not self.stopped and self.only is None:
            raise Malformed(
                f"-k: no scenario's name or title holds {listed(map(quoted, self.keywords), 'or')}"
            )
        if self.with_coverage:
            self.coverage = measure(self.reached.values())

    @property
    def failing_gaps(self) -> int:
        return gaps(self.coverage) if self.strict and self.coverage else 0

    @property
    def exit_code(self) -> int:
        return max([int(self.failing_gaps > 0), *(checking.EXIT_CODES[v.outcome] for v in self.verdicts)])

    def count(self, outcome: checking.Status) -> int:
        return sum(verdict.outcome == outcome for verdict in self.verdicts)

    def _judge_all(self, roots: Iterable[Path]) -> Generator[Verdict, None, None]:
        searched = {root: discover(root) for root in roots}
        if not any(found.scenarios or found.errors for found in searched.values()):
            for root in searched:
                yield checking.unreadable(root, FileError(root, _ONLY_A_VARIANT))
        cases: list[Case] = []
        for found in searched.values():
            self.orphans += filter(self._is_new, found.orphans)
            cases += found.errors
            for name, path in found.scenarios.items():
                if (self.only is None or path in self.only) and self._is_new(path):
                    cases.append((name, path))
        self.total, jobs = len(cases), self._jobs_for(cases)
        size = max(1, min(len(cases) // (4 * jobs), _LARGEST_BATCH))
        # A worker is sent a copy that has the options and no verdicts.
        with closing(workers.in_order(replace(self, only=None)._judge, cases, jobs, size)) as verdicts:
            for verdict in verdicts:
                if verdict:
                    yield verdict
                else:
                    self.deselected += 1
        if self.strict:
            yield from map(checking.orphaned, self.orphans)

    def _jobs_for(self, cases: list[Case]) -> int:
        paths = [case[1] for case in cases if isinstance(case, tuple)]
        # A worker cannot read our input, and would write files past the first failure.
        if any(path is STDIN or guard.is_device(path) for path in paths):
            return 1
        if self.stop_early and (self.update or self.update_expect):
            return 1
        large = sum(map(os.path.getsize, filter(os.path.isfile, paths))) > _BYTES_WORTH_SHARING
        return max(1, min(self.jobs or (workers.cores() if large else 1), len(paths)))

    def _note_reach(self, reached: Reached) -> None:
        so_far = self.reached.setdefault((reached.named.edition.name, reached.named.variant), reached)
        so_far.spaces.update(reached.spaces)
        so_far.outcomes.update(reached.outcomes)

    def _is_new(self, path: Path) -> bool:
        """Whether a file has not come up before, as it does where paths overlap."""
        place = sys.intern(os.path.realpath(path.parent)), path.name
        new = place not in self._seen
        self._seen.add(place)
        return new

    def _judge(self, case: Case) -> Verdict | None:
        """None for a scenario that the keywords leave out."""
        if isinstance(case, FileError):
            return checking.unreadable(Path(case.path), case)
        (name, path), started = case, time.perf_counter()
        try:
            top = read_toml(path)
            if not self._selects(name, top.get("title", fields.text, "")):
                return None
            verdict = self.preview.judge(path, top) if self.preview else self._check(path, top)
        except FileError as error:
            verdict = checking.unreadable(path, error)
        verdict.seconds = time.perf_counter() - started
        return verdict

    def _check(self, path: Path, top: Section) -> Verdict:
        run = checking.begin(top)
        rewritten: list[FileError] = []
        if self.update_expect:
            from lifecli.scenario.updating import update_expectations

            run, rewritten = update_expectations(path, run.scenario, self.warnings_fail)
        verdict = checking.judge(
            path, run, update=self.update, strict=self.strict, warnings_fail=self.warnings_fail
        )
        verdict.rewritten = tuple(rewritten)
        verdict.printed = self.printer(run) if self.printer else None
        verdict.reached = reached_by(run) if self.with_coverage else None
        return verdict

    def _selects(self, name: str, title: str) -> bool:
        return not self.keywords or any(
            fold(word) in fold(text) for word in self.keywords for text in (name, title)
        )
