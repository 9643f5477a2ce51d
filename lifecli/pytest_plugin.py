"""Gives pytest `--lifecli-update`. It loads in every run of pytest, so it imports nothing of weight.

PYTEST_DONT_REWRITE keeps pytest from warning where this was imported before it started.
"""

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
    lines = []
    for report in terminalreporter.stats.get("passed", []):
        # Other people's tests and plugins may put anything here.
        for entry in getattr(report, "user_properties", None) or []:
            match entry:
                case (str(name), str(line)) if name == PROPERTY:
                    lines.append(line)
    if lines:
        terminalreporter.section("lifecli")
        for line in lines:
            terminalreporter.write_line(line)
