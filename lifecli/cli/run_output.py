"""The ways in which `lifecli run` reports: to people, as transcripts, and to machines."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from lifecli.files.writer import make_folder, write_whole
from lifecli.scenario import report
from lifecli.scenario.suite import Suite
from lifecli.words import printable

_COLORS = {"good": "green", "bad": "red", "note": "cyan"}


def for_people(suite: Suite, roots: list[Path], quiet: bool, examples: Path | None) -> None:
    """Files in the `examples` folder are listed by the names that `lifecli new --example` takes."""
    for verdict in suite.run(roots):
        path = verdict.path
        if not quiet:
            name = path.relative_to(examples) if examples and path.is_relative_to(examples) else path
            show([report.progress(verdict, str(name))])
        show(report.changes(verdict))
    conclude(suite)


def conclude(suite: Suite) -> None:
    ending = list(report.ending(suite))
    show([*ending, *([report.Line()] if ending else []), report.summary(suite)])


def as_transcripts(suite: Suite, roots: list[Path]) -> None:
    for verdict in suite.run(roots):
        if verdict.run:
            # Bytes, so that neither the terminal's encoding nor Windows' line ends come into it.
            click.echo(verdict.run.transcript().encode(), nl=False)
        show(report.changes(verdict), err=True)
    show(report.ending(suite), err=True)


def as_json(suite: Suite, roots: list[Path]) -> None:
    from lifecli.scenario import machine

    list(suite.run(roots))
    click.echo(machine.as_json(suite))


def write_junit(suite: Suite, path: Path) -> None:
    from lifecli.scenario import machine

    make_folder(path.parent)
    write_whole(path, machine.as_junit(suite))


def show(lines: Iterable[report.Line], err: bool = False) -> None:
    # With None, click colours a terminal and nothing else.
    color = True if os.environ.get("FORCE_COLOR") else None
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") in ("dumb", "unknown"):
        color = False
    for mark, tone, rest in lines:
        text = printable(mark)
        if tone:
            text = click.style(text, fg=_COLORS.get(tone), bold=tone == "heading" or None)
        click.echo(text + printable(rest), err=err, color=color)
