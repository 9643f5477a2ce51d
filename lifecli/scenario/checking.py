"""Checks one scenario file: its turns first, then its golden transcript."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from lifecli.errors import FileError
from lifecli.files.mistakes import each_error
from lifecli.files.reader import STDIN
from lifecli.files.section import Section
from lifecli.scenario import golden
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.words import plural

Status = Literal["passed", "failed", "error"]
Golden = Literal["unchecked", "missing", "matches", "differs", "written", "updated", "orphaned"]

EXIT_CODES: dict[Status, int] = {"passed": 0, "failed": 1, "error": 2}


@dataclass
class Verdict:
    """What came of checking one file."""

    path: Path
    outcome: Status = "passed"
    run: Run | None = None
    faults: list[FileError] = field(default_factory=list)
    """All that is wrong, each with its file and line."""
    warnings: list[FileError] = field(default_factory=list)
    golden: Golden = "unchecked"
    diff: list[str] = field(default_factory=list)
    seconds: float = 0

    @property
    def title(self) -> str:
        return self.run.scenario.title if self.run else ""

    def fail(self, path: Path, reason: str, line: int | None = None) -> None:
        self.outcome = "failed"
        self.faults.append(FileError(path, reason, line))


def unreadable(path: Path, error: FileError) -> Verdict:
    return Verdict(path, "error", faults=each_error(error))


def orphaned(path: Path) -> Verdict:
    verdict = Verdict(path, golden="orphaned")
    verdict.fail(path, "this golden file has no scenario beside it; rename it or delete it")
    return verdict


def begin(top: Section) -> Run:
    """A run with no turn played yet. Raises FileError for a file that holds none."""
    scenario = read_scenario(top)
    if not scenario.turns:
        raise top.error("holds nothing to run: there are no [[turns]]", "turns")
    return Run(scenario)


def judge(
    path: Path, run: Run, *, update: bool = False, strict: bool = False, warnings_fail: bool = False
) -> Verdict:
    """Play what is left of a run. Raises FileError if a golden file cannot be written."""
    verdict = Verdict(path, run=run.finish())
    verdict.warnings = [FileError(path, message, line) for line, message in run.warnings]
    if run.failure:
        for problem in run.failure.problems:
            verdict.fail(path, f"turn {run.failure.turn}: {problem.message}", problem.line)
    elif warnings_fail and verdict.warnings:
        verdict.fail(path, f"{plural(len(verdict.warnings), 'warning')}, and --warnings-fail is given")
    elif path is STDIN:
        verdict.golden = "missing"
    elif update:
        _update(verdict, run.transcript())
    elif os.path.lexists(golden.golden_path(path)):
        _compare(verdict, run.transcript())
    else:
        verdict.golden = "missing"
        if strict:
            verdict.fail(path, f"there is no {golden.golden_path(path).name}; --update writes it")
    return verdict


def _compare(verdict: Verdict, transcript: str) -> None:
    path = golden.golden_path(verdict.path)
    verdict.golden = "differs"
    try:
        kept = golden.read_golden(path)
    except FileError as error:
        verdict.fail(path, error.reason)
        return
    if kept == transcript:
        verdict.golden = "matches"
    else:
        line, verdict.diff = golden.unified_diff(kept, transcript, str(path))
        verdict.fail(path, "the transcript differs from this golden file; --update accepts it", line)


def _update(verdict: Verdict, transcript: str) -> None:
    path = golden.golden_path(verdict.path)
    existed = os.path.lexists(path)
    if existed:
        _compare(verdict, transcript)
    if verdict.golden != "matches":
        golden.write_golden(path, transcript)
        verdict.outcome, verdict.faults = "passed", []
        verdict.golden = "updated" if existed else "written"
