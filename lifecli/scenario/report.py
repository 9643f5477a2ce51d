"""Verdicts in words, for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lifecli.scenario.checking import Golden, Verdict
from lifecli.scenario.coverage import Coverage
from lifecli.scenario.golden import golden_path
from lifecli.scenario.suite import Suite
from lifecli.words import plural, printable

_WIDTH = 80
_LONGEST_LINE = 200
_LONGEST_DIFF = 200
_MOST_NAMED = 3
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
    """What --update-expect and --update did."""
    yield from rewritten(verdict)
    if verdict.golden in ("written", "updated"):
        yield _golden_written(verdict)
        yield from _diff(verdict.diff)


def rewritten(verdict: Verdict) -> Iterator[ReportLine]:
    for change in verdict.rewritten:
        yield ReportLine(f"{change.path}:{change.line}:", "note", f" {change.reason}")


def _golden_written(verdict: Verdict) -> ReportLine:
    rest = f" {golden_path(verdict.path)}{' (only its heading)' if verdict.heading_only else ''}"
    return ReportLine("wrote" if verdict.golden == "written" else "updated", "note", rest)


def few_written(suite: Suite) -> list[ReportLine]:
    """For a quiet report: the golden files that were written, unless they are too many to name."""
    written = [verdict for verdict in suite.verdicts if verdict.golden in ("written", "updated")]
    return list(map(_golden_written, written)) if len(written) <= _MOST_NAMED else []


def warnings(verdict: Verdict) -> Iterator[ReportLine]:
    for warning in verdict.warnings:
        place = f"{warning.path}:{warning.line}" if warning.line else warning.path
        yield ReportLine(f"{place}: warning:", "warning", f" {warning.reason}")


def details(verdict: Verdict) -> Iterator[ReportLine]:
    """The report on a file that failed: its turn first, and its faults last, where they are seen."""
    title = f": {_clipped(verdict.title)}" if verdict.title else ""
    yield _heading(f"{verdict.path}{title}")
    if verdict.failure and verdict.failure.transcript:
        yield from map(ReportLine, [*verdict.failure.transcript, ""])
    yield from _diff(verdict.diff)
    for number, faults in groupby(verdict.faults, lambda fault: fault.line):
        if verdict.source and number:
            line = verdict.source[number].strip().expandtabs(1)
            yield ReportLine(f"{number:>5} |", "note", f" {_clipped(line)}")
        yield from (ReportLine(str(fault), "bad") for fault in faults)


def _heading(text: str) -> ReportLine:
    return ReportLine(f"=== {text} ".ljust(_WIDTH - 3, "=") + "===", "heading")


def _heading_changes(verdicts: Sequence[Verdict]) -> Iterator[ReportLine]:
    """The golden files whose games are the same. Those that share a variant share a change, shown once."""
    by_change: dict[tuple[str, ...], list[Verdict]] = {}
    for verdict in verdicts:
        change = tuple(line for line in verdict.diff[2:] if line.startswith(("-", "+")))
        by_change.setdefault(change, []).append(verdict)
    for change, alike in by_change.items():
        yield ReportLine()
        yield _heading(f"Only the heading differs, and the game is the same: {plural(len(alike), 'file')}")
        yield from _diff(change)
        yield from (ReportLine(str(verdict.faults[0]), "warning") for verdict in alike)


def as_text(verdict: Verdict) -> str:
    return "\n".join(map(str, [*details(verdict), *warnings(verdict)])) if verdict.faults else ""


def _diff(diff: Sequence[str]) -> Iterator[ReportLine]:
    for line in diff[:_LONGEST_DIFF]:
        yield ReportLine(_clipped(line), _DIFF_TONES.get(line[:1], ""))
    if len(diff) > _LONGEST_DIFF:
        yield ReportLine(f"(and {plural(len(diff) - _LONGEST_DIFF, 'more line')})")


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."


def ending(suite: Suite) -> Iterator[ReportLine]:
    """All that follows the last file, but the summary."""
    failed = [verdict for verdict in suite.verdicts if verdict.faults]
    yield from _heading_changes([verdict for verdict in failed if verdict.heading_only])
    for verdict in failed:
        if not verdict.heading_only:
            yield ReportLine()
            yield from details(verdict)
    if suite.coverage:
        yield ReportLine()
        yield from unreached(suite.coverage)
    if not suite.strict and not suite.preview:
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
    verdicts = suite.verdicts
    goldens = Counter(verdict.golden for verdict in verdicts)
    headings = Counter(verdict.golden for verdict in verdicts if verdict.heading_only)
    values = [len(verdict.rewritten) for verdict in verdicts if verdict.rewritten]
    rewritten = f"rewritten in {plural(len(values), 'file')}"

    def told_apart(golden: Golden) -> str:
        same, changed = headings[golden], goldens[golden] - headings[golden]
        return f" ({same:,} only in the heading, {changed:,} in the game)" if same else ""

    failed, passed = ("would differ", "the same") if suite.preview else ("failed", "passed")
    failed, updated = failed + told_apart("differs"), "updated" + told_apart("updated")
    skipped = "skipped for being of another edition"
    counts = [
        (suite.count("failed"), failed, failed),
        (suite.count("passed"), passed, passed),
        (suite.count("skipped"), skipped, skipped),
        (suite.count("error"), "error", ""),
        (sum(len(verdict.warnings) for verdict in verdicts), "warning", ""),
        (suite.deselected, "deselected", "deselected"),
        (sum(values), f"expected value {rewritten}", f"expected values {rewritten}"),
        (goldens["written"], "golden file written", "golden files written"),
        (goldens["updated"], f"golden file {updated}", f"golden files {updated}"),
        (suite.failing_gaps, "gap in coverage", "gaps in coverage"),
    ]
    parts = [plural(*count) for count in counts if count[0]]
    if suite.update_expect and not values:
        parts.append("no expected value changed")
    if suite.update and not {"written", "updated"} & {*goldens}:
        parts.append("no golden file changed")
    if suite.stopped:
        parts.append("stopped at the first failure")
    return ReportLine(", ".join(parts) or "nothing to run", "bad" if suite.exit_code else "good")


def watching(verdicts: list[Verdict]) -> ReportLine:
    """How all the watched scenarios stand, since a round runs only some."""
    bad = [verdict.path for verdict in verdicts if verdict.outcome != "passed"]
    named = ", ".join([*map(str, bad[:_MOST_NAMED]), *(["..."] if bad[_MOST_NAMED:] else [])])
    state = f"{len(bad)} not passing ({named})" if bad else "all passing"
    return ReportLine(f"Watching {plural(len(verdicts), 'scenario')}, {state}.", "note", " Ctrl-C stops.")
