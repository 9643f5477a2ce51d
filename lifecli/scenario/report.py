"""Verdicts in words, for people."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from lifecli.scenario.checking import Verdict
from lifecli.scenario.coverage import Coverage
from lifecli.scenario.golden import golden_path
from lifecli.scenario.suite import Suite
from lifecli.words import plural, printable

_WIDTH = 80
_LONGEST_LINE = 200
_LONGEST_DIFF = 200
_MARKS = {"passed": ("ok   ", "good"), "failed": ("FAIL ", "bad"), "error": ("ERROR", "bad")}
_DIFF_TONES = {"-": "bad", "+": "good", "@": "note"}


class ReportLine(NamedTuple):
    """One line of a report: a `mark` in a tone (good, bad, warning, note, heading), then plain `rest`."""

    mark: str = ""
    tone: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return printable(self.mark + self.rest)


def progress(verdict: Verdict, name: str) -> ReportLine:
    return ReportLine(*_MARKS[verdict.outcome], f" {name}")


def changes(verdict: Verdict) -> Iterator[ReportLine]:
    """What --update did."""
    if verdict.golden in ("written", "updated"):
        yield ReportLine(
            "wrote" if verdict.golden == "written" else "updated", "note", f" {golden_path(verdict.path)}"
        )
        yield from _diff(verdict.diff)


def warnings(verdict: Verdict) -> Iterator[ReportLine]:
    for warning in verdict.warnings:
        place = f"{warning.path}:{warning.line}" if warning.line else warning.path
        yield ReportLine(f"{place}: warning:", "warning", f" {warning.reason}")


def details(verdict: Verdict) -> Iterator[ReportLine]:
    """The report on a file that failed: its turn first, and its faults last, where they are seen."""
    title = f": {_clipped(verdict.title)}" if verdict.title else ""
    yield ReportLine(f"=== {verdict.path}{title} ".ljust(_WIDTH - 3, "=") + "===", "heading")
    source: list[str] = []
    if verdict.run and verdict.run.failure:
        source = verdict.run.scenario.section.source.split("\n")
        if story := verdict.run.failure.transcript:
            yield from map(ReportLine, [*story, ""])
    yield from _diff(verdict.diff)
    for number, faults in groupby(verdict.faults, lambda fault: fault.line):
        if source and number:
            yield ReportLine(
                f"{number:>5} |", "note", f" {_clipped(source[number - 1].strip().expandtabs(1))}"
            )
        yield from (ReportLine(str(fault), "bad") for fault in faults)


def as_text(verdict: Verdict) -> str:
    return "\n".join(map(str, [*details(verdict), *warnings(verdict)])) if verdict.faults else ""


def _diff(diff: list[str]) -> Iterator[ReportLine]:
    for line in diff[:_LONGEST_DIFF]:
        yield ReportLine(_clipped(line), _DIFF_TONES.get(line[:1], ""))
    if len(diff) > _LONGEST_DIFF:
        yield ReportLine(f"(and {plural(len(diff) - _LONGEST_DIFF, 'more line')})")


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."


def ending(suite: Suite) -> Iterator[ReportLine]:
    """All that follows the last file, but the summary."""
    for verdict in suite.verdicts:
        if verdict.faults:
            yield ReportLine()
            yield from details(verdict)
    if suite.coverage:
        yield ReportLine()
        yield from unreached(suite.coverage)
    if not suite.strict:
        for orphan in suite.orphans:
            yield ReportLine("orphan", "note", f" {orphan} has no scenario beside it")


def unreached(coverage: Coverage) -> Iterator[ReportLine]:
    import textwrap

    for edition, reaches in coverage.items():
        for what, (total, missed) in reaches.items():
            score = f"{edition}: {total - len(missed)} of {total} {what} reached"
            yield ReportLine(f"{score}; never reached:", "note") if missed else ReportLine(score, "good")
            for row in textwrap.wrap(" ".join(missed), _WIDTH - 2, break_on_hyphens=False):
                yield ReportLine(f"  {row}")


def summary(suite: Suite) -> ReportLine:
    goldens = [verdict.golden for verdict in suite.verdicts]
    counts = [
        (suite.count("failed"), "failed", "failed"),
        (suite.count("passed"), "passed", "passed"),
        (suite.count("error"), "error", ""),
        (sum(len(verdict.warnings) for verdict in suite.verdicts), "warning", ""),
        (suite.deselected, "deselected", "deselected"),
        (goldens.count("written"), "golden file written", "golden files written"),
        (goldens.count("updated"), "golden file updated", "golden files updated"),
        (suite.failing_gaps, "gap in coverage", "gaps in coverage"),
    ]
    parts = [plural(*count) for count in counts if count[0]]
    if suite.update and not {"written", "updated"} & {*goldens}:
        parts.append("no golden file changed")
    if suite.stopped:
        parts.append("stopped at the first failure")
    return ReportLine(", ".join(parts) or "nothing to run", "bad" if suite.exit_code else "good")


def watching(verdicts: list[Verdict]) -> ReportLine:
    """How all the watched scenarios stand, since a round runs only some."""
    bad = [verdict.path for verdict in verdicts if verdict.outcome != "passed"]
    named = ", ".join([*map(str, bad[:3]), *(["..."] if bad[3:] else [])])
    state = f"{len(bad)} not passing ({named})" if bad else "all passing"
    return ReportLine(f"Watching {plural(len(verdicts), 'scenario')}, {state}.", "note", " Ctrl-C stops.")
