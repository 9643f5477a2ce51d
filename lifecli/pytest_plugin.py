"""Gives pytest `--lifecli-update`. It loads in every run of pytest, so it imports nothing of weight."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest

PROPERTY = "lifecli"
"""The name of the test properties that hold lines for the summary."""


def pytest_addoption(parser: "pytest.Parser") -> None:
    parser.getgroup("lifecli").addoption(
        "--lifecli-update", action="store_true", help="Write the golden file of each scenario that holds."
    )


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """Show the scenarios' warnings, and each golden file that was written or changed."""
    reports = terminalreporter.stats.get("passed", [])
    lines = [line for report in reports for name, line in report.user_properties if name == PROPERTY]
    if lines:
        terminalreporter.section("lifecli")
        for line in lines:
            terminalreporter.write_line(line)
