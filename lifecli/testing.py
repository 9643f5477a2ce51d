"""Puts a folder of scenarios under pytest: `test_rules = scenario_tests("scenarios")`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from lifecli.pytest_plugin import PROPERTY
from lifecli.scenario import checking, report
from lifecli.scenario.checking import Verdict
from lifecli.scenario.discovery import discover
from lifecli.scenario.suite import Suite

__all__ = ["scenario_tests"]


def scenario_tests(
    folder: str | os.PathLike[str], *, strict: bool = False, warnings_fail: bool = False
) -> Callable[..., None]:
    """A pytest test for each scenario in a folder, which is relative to the file that calls this.

    With `strict`, a missing or orphaned golden file fails. A folder with no scenario always does.
    With `warnings_fail`, so does a warning. `pytest --lifecli-update` writes the golden files.
    """
    import pytest

    root = Path(sys._getframe(1).f_globals.get("__file__", "")).parent / folder
    found = discover(root)

    cases: dict[str, Path | Verdict] = {**found.scenarios}
    settled = [checking.unreadable(Path(error.path), error) for error in found.errors]
    for verdict in [*settled, *map(checking.orphaned, found.orphans if strict else [])]:
        cases[Path(os.path.relpath(verdict.path, root)).as_posix()] = verdict

    @pytest.mark.parametrize("scenario", list(cases.values()), ids=list(cases))
    def test(scenario: Path | Verdict, request: pytest.FixtureRequest) -> None:
        update = bool(request.config.getoption("lifecli_update", default=False))
        suite = Suite(update=update, strict=strict, warnings_fail=warnings_fail)
        verdict = scenario if isinstance(scenario, Verdict) else next(suite.run([scenario]))
        for line in [*([] if verdict.faults else report.warnings(verdict)), *report.changes(verdict)]:
            # A property, unlike a variable, gets from a worker of xdist to the summary.
            request.node.user_properties.append((PROPERTY, str(line)))
        if verdict.faults:
            pytest.fail(report.as_text(verdict), pytrace=False)

    return test
