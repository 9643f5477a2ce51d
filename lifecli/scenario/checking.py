"""Checks one scenario file: its turns first, then its golden transcript."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lifecli.errors import FileError
from lifecli.files.mistakes import each_error
from lifecli.files.reader import STDIN
from lifecli.files.section import Section
from lifecli.scenario import golden
from lifecli.scenario.coverage import Reached
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Failure, Run
from lifecli.words import plural

Status = Literal["passed", "failed", "error", "skipped"]
Golden = Literal["unchecked", "missing", "matches", "differs", "written", "updated", "orphaned"]

EXIT_CODES: dict[Status, int] = {"passed": 0, "failed": 1, "error": 2, "skipped": 0}


@dataclass(slots=True)
class Verdict:
    """What came of checking one file. It holds no game, since thousands are kept and come from workers."""

    path: Path
    outcome: Status = "passed"
    title: str = ""
    faults: Sequence[FileError] = ()
    """All that is wrong, each with its file and line."""
    warnings: Sequence[FileError] = ()
    failure: Failure | None = None
    source: Mapping[int, str] | None = None
    """The lines of the file at which that turn fails, by number."""
    golden: Golden = "unchecked"
    diff: Sequence[str] = ()
    heading_only: bool = False
    """Whether the diff is all in the heading's house rules and edits, so that the game is the same."""
    rewritten: Sequence[FileError] = ()
    """Each expected value that has been replaced."""
    printed: str | None = None
    """The game as text, if that was asked for."""
    reached: Reached | None = None
    seconds: float = 0

    def fail(self, path: Path, reason: str, line: int | None = None) -> None:
        self.outcome = "failed"
        self.faults = [*self.faults, FileError(path, reason, line)]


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
    verdict = Verdict(path, title=run.scenario.title, failure=run.finish().failure)
    verdict.warnings = tuple(FileError(path, message, line) for line, message in run.warnings)
    if run.failure:
        lines = run.scenario.section.source.split("\n")
        verdict.source = {line: lines[line - 1] for line, _ in run.failure.problems if line}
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
        line, verdict.diff, verdict.heading_only = golden.differences(kept, transcript, str(path))
        what = "only the heading" if verdict.heading_only else "the transcript"
        verdict.fail(path, f"{what} differs from this golden file; --update accepts it", line)


def _update(verdict: Verdict, transcript: str) -> None:
    path = golden.golden_path(verdict.path)
    existed = os.path.lexists(path)
    if existed:
        _compare(verdict, transcript)
    if verdict.golden != "matches":
        golden.write_in_place(path, transcript.encode())
        verdict.outcome, verdict.faults = "passed", ()
        verdict.golden = "updated" if existed else "written"
