"""Puts a folder of scenarios under pytest: `test_rules = scenario_tests("scenarios")`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from lifecli.scenario import checking, report
from lifecli.scenario.checking import Verdict
from lifecli.scenario.discovery import find
from lifecli.scenario.suite import Suite

__all__ = ["scenario_tests"]


def scenario_tests(folder: str | os.PathLike[str], *, strict: bool = False) -> Callable[..., None]:
    """A pytest test for each scenario in a folder, which is relative to the file that calls this.

    With `strict`, a missing or orphaned golden file fails. A folder with no scenario always does.
    """
    import pytest

    root = Path(sys._getframe(1).f_globals.get("__file__", "")).parent / folder
    found = find(root)

    cases: dict[str, Path | Verdict] = {**found.scenarios}
    settled = [checking.unreadable(Path(error.path), error) for error in found.errors]
    for verdict in [*settled, *map(checking.orphaned, found.orphans if strict else [])]:
        cases[Path(os.path.relpath(verdict.path, root)).as_posix()] = verdict

    @pytest.mark.parametrize("scenario", list(cases.values()), ids=list(cases))
    def test(scenario: Path | Verdict) -> None:
        verdict = scenario if isinstance(scenario, Verdict) else next(Suite(strict=strict).run([scenario]))
        if verdict.faults:
            pytest.fail(report.as_text(verdict), pytrace=False)

    return test
