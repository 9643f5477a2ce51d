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


class Line(NamedTuple):
    """A `mark` in a tone (good, bad, note, heading or none), then plain `rest`."""

    mark: str = ""
    tone: str = ""
    rest: str = ""

    def __str__(self) -> str:
        return printable(self.mark + self.rest)


def progress(verdict: Verdict, name: str) -> Line:
    return Line(*_MARKS[verdict.outcome], f" {name}")


def changes(verdict: Verdict) -> Iterator[Line]:
    """What --update did."""
    if verdict.golden in ("written", "updated"):
        yield Line(
            "wrote" if verdict.golden == "written" else "updated", "note", f" {golden_path(verdict.path)}"
        )
        yield from _diff(verdict.diff)


def details(verdict: Verdict) -> Iterator[Line]:
    """The story first and the faults last, where the eye lands."""
    title = f": {_clipped(verdict.title)}" if verdict.title else ""
    yield Line(f"=== {verdict.path}{title} ".ljust(_WIDTH - 3, "=") + "===", "heading")
    source: list[str] = []
    if verdict.run and verdict.run.failure:
        source = verdict.run.scenario.section.source.split("\n")
        if story := verdict.run.failure.transcript:
            yield from map(Line, [*story, ""])
    yield from _diff(verdict.diff)
    for number, faults in groupby(verdict.faults, lambda fault: fault.line):
        if source and number:
            yield Line(f"{number:>5} |", "note", f" {_clipped(source[number - 1].strip().expandtabs(1))}")
        yield from (Line(str(fault), "bad") for fault in faults)


def as_text(verdict: Verdict) -> str:
    return "\n".join(map(str, details(verdict))) if verdict.faults else ""


def _diff(diff: list[str]) -> Iterator[Line]:
    for line in diff[:_LONGEST_DIFF]:
        yield Line(_clipped(line), _DIFF_TONES.get(line[:1], ""))
    if len(diff) > _LONGEST_DIFF:
        yield Line(f"(and {plural(len(diff) - _LONGEST_DIFF, 'more line')})")


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."


def ending(suite: Suite) -> Iterator[Line]:
    """All that follows the last file, but the summary."""
    for verdict in suite.verdicts:
        if verdict.faults:
            yield Line()
            yield from details(verdict)
    if suite.coverage:
        yield Line()
        yield from unreached(suite.coverage)
    if not suite.strict:
        for orphan in suite.orphans:
            yield Line("orphan", "note", f" {orphan} has no scenario beside it")


def unreached(coverage: Coverage) -> Iterator[Line]:
    import textwrap

    for edition, tallies in coverage.items():
        for what, (total, missed) in tallies.items():
            score = f"{edition}: {total - len(missed)} of {total} {what} reached"
            yield Line(f"{score}; never reached:", "note") if missed else Line(score, "good")
            for row in textwrap.wrap(" ".join(missed), _WIDTH - 2, break_on_hyphens=False):
                yield Line(f"  {row}")


def summary(suite: Suite) -> Line:
    goldens = [verdict.golden for verdict in suite.verdicts]
    counts = [
        (suite.count("failed"), "failed", "failed"),
        (suite.count("passed"), "passed", "passed"),
        (suite.count("error"), "error", ""),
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
    return Line(", ".join(parts), "bad" if suite.exit_code else "good")
