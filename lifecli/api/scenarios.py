"""Running a scenario from Python."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from lifecli.files.reader import read_toml
from lifecli.scenario import checking, report


@dataclass(frozen=True, kw_only=True)
class Result:
    """What came of a scenario. It is true if the scenario passed."""

    passed: bool
    title: str
    problems: tuple[str, ...]
    """Each begins with its file and line."""
    transcript: str = field(repr=False)
    report: str = field(repr=False)
    """The failure as `lifecli run` shows it; empty if there is none."""

    def __bool__(self) -> bool:
        return self.passed


def run_scenario(path: str | os.PathLike[str], *, update: bool = False, strict: bool = False) -> Result:
    """Run one file, as `lifecli run` does. Raises FileError where that would exit 2."""
    file = Path(path)
    run = checking.begin(read_toml(file))
    verdict = checking.judge(file, run, update=update, strict=strict)
    return Result(
        passed=verdict.outcome == "passed",
        title=verdict.title,
        problems=tuple(map(str, verdict.faults)),
        transcript=run.transcript(),
        report=report.as_text(verdict),
    )
