"""The ways in which `lifecli run` reports: to people, as whole games, and to machines."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.cli.progress import Progress
from lifecli.files.writer import make_folder, write_whole
from lifecli.scenario import report
from lifecli.scenario.checking import Verdict
from lifecli.scenario.suite import Suite
from lifecli.ui.terminal.escapes import DUMB_TERMINALS, obeys_escapes
from lifecli.ui.terminal.output import paint
from lifecli.ui.text.styled import line
from lifecli.words import printable

if TYPE_CHECKING:
    from lifecli.scenario.watching import Watcher

_FILES_WORTH_COUNTING = 10
_STYLES = {"good": "passed", "bad": "failed", "warning": "doubtful", "heading": "bold"}


def _counted(suite: Suite, roots: list[Path], progress: Progress) -> Iterator[Verdict]:
    """Runs a suite, and keeps a terminal told of how far it has come."""
    for verdict in suite.run(roots):
        yield verdict
        done = min(len(suite.verdicts) + suite.deselected, suite.total)
        if suite.total >= _FILES_WORTH_COUNTING:
            progress.show(f"Checked {done:,} of {suite.total:,}")


def for_people(suite: Suite, roots: list[Path], quiet: bool, examples: Path | None) -> None:
    """Reports in words. Files in `examples` are listed by the names that `lifecli new --example` takes."""
    with Progress() as progress:
        for verdict in _counted(suite, roots, progress):
            path = verdict.path
            name = path.relative_to(examples) if examples and path.is_relative_to(examples) else path
            # A preview names only the files that would differ, at its end.
            lines = [] if quiet or suite.preview else [report.progress(verdict, str(name))]
            lines += report.warnings(verdict)
            lines += report.rewritten(verdict) if quiet else report.changes(verdict)
            if lines:
                progress.wipe()
                show(lines)
            if not verdict.faults:
                verdict.diff = ()
    show(report.few_written(suite) if quiet else ())
    conclude(suite)


def conclude(suite: Suite) -> None:
    ending = list(report.ending(suite))
    show([*ending, *([report.ReportLine()] if ending else []), report.summary(suite)])


def as_printed(suite: Suite, roots: list[Path]) -> None:
    """Prints each game, as the suite's printer has it. All else goes to standard error."""
    with Progress() as progress:
        for verdict in _counted(suite, roots, progress):
            notes = [*report.warnings(verdict), *report.changes(verdict)]
            if notes or sys.stdout.isatty():
                progress.wipe()
            # Bytes, so that neither the terminal's encoding nor Windows' line ends come into it.
            click.echo((verdict.printed or "").encode(), nl=False)
            verdict.printed = None
            show(notes, err=True)
    show(report.ending(suite), err=True)


def as_json(suite: Suite, roots: list[Path], with_transcripts: bool) -> None:
    from lifecli.scenario import machine

    with Progress() as progress:
        list(_counted(suite, roots, progress))
    click.echo(machine.as_json(suite, with_transcripts))


def watch(watcher: "Watcher", report_on: Callable[[Suite], None]) -> int:
    """Report on each round until Ctrl-C. Returns the exit code for the scenarios as they then stand."""
    with suppress(KeyboardInterrupt):
        for number, suite in enumerate(watcher.rounds()):
            if number:
                show([report.ReportLine(), report.ReportLine(time.strftime("%H:%M:%S"), "heading")], err=True)
            report_on(suite)
            watcher.note(suite)
            show([report.watching(list(watcher.verdicts.values()))], err=True)
    return watcher.exit_code


def write_junit(suite: Suite, path: Path) -> None:
    from lifecli.scenario import machine

    make_folder(path.parent)
    write_whole(path, machine.as_junit(suite))


def show(lines: Iterable[report.ReportLine], err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    # With None, click colours a terminal and nothing else.
    color = True if os.environ.get("FORCE_COLOR") else None
    # An unset TERM does not count as dumb here, since CI services that show colour may set none.
    old_console = stream.isatty() and not obeys_escapes(stream)
    if old_console or os.environ.get("NO_COLOR") or os.environ.get("TERM") in DUMB_TERMINALS:
        color = False
    for mark, tone, rest in lines:
        row = line((_STYLES.get(tone, tone), printable(mark)), printable(rest))
        click.echo(paint(row, color=True), err=err, color=color)
