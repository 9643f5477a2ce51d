"""`lifecli run`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.bundled import bundled
from lifecli.words import printable

if TYPE_CHECKING:
    from lifecli.scenario.report import Line
    from lifecli.scenario.suite import Suite

_COLORS = {"good": "green", "bad": "red", "note": "cyan"}


@click.command(short_help="Run scenarios, and check their golden transcripts.")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--examples", is_flag=True, help="Run the scenarios that come with lifecli.")
@click.option(
    "-k", "keywords", metavar="TEXT", multiple=True, help="Run only those with TEXT in their name or title."
)
@click.option("-x", "stop_early", is_flag=True, help="Stop at the first failure.")
@click.option("-q", "--quiet", is_flag=True, help="Leave out the line for each file.")
@click.option("--update", is_flag=True, help="Write the golden file of each scenario that holds.")
@click.option(
    "--strict", is_flag=True, help="Fail on a missing or orphaned golden file, and on gaps in --coverage."
)
@click.option("--coverage", is_flag=True, help="List the spaces and rule outcomes never reached.")
@click.option("--transcript", is_flag=True, help="Print the transcript, and all else to stderr.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--junit", type=click.Path(path_type=Path, dir_okay=False), help="Also write a JUnit XML report."
)
def run(
    paths: tuple[Path, ...],
    examples: bool,
    keywords: tuple[str, ...],
    stop_early: bool,
    quiet: bool,
    update: bool,
    strict: bool,
    coverage: bool,
    transcript: bool,
    as_json: bool,
    junit: Path | None,
) -> None:
    """Run scenario files, and the *.toml files at any depth in folders.

    Exits 0 if all hold, 1 if one fails or differs from its golden transcript, and 2 if a file
    cannot be read as a scenario.

    \b
    Examples:
      lifecli run revenge.toml --update
      lifecli run --examples -k bridge
    """
    from lifecli.scenario.suite import Suite

    if not paths and not examples:
        raise click.UsageError("name a scenario file or a folder, or try --examples")
    if examples and update:
        raise click.UsageError("--update does not change the examples; copy one with `lifecli new --example`")
    if transcript and as_json:
        raise click.UsageError("--transcript and --json both print to stdout; choose one")
    if junit and junit.name.lower().endswith((".toml", ".golden.txt")):
        raise click.UsageError(f"--junit would overwrite {printable(str(junit))}; name an .xml file")
    roots = [*paths, *([bundled("scenarios")] if examples else [])]
    suite = Suite(keywords, update, strict, stop_early, coverage)
    if as_json:
        _run_for_json(suite, roots)
    elif transcript:
        _run_for_transcripts(suite, roots)
    else:
        _run_for_people(suite, roots, quiet, roots[-1] if examples else None)
    if junit:
        _write_junit(suite, junit)
    raise SystemExit(suite.exit_code)


def _run_for_people(suite: "Suite", roots: list[Path], quiet: bool, examples: Path | None) -> None:
    from lifecli.scenario import report

    for verdict in suite.run(roots):
        path = verdict.path
        if not quiet:
            name = path.relative_to(examples) if examples and path.is_relative_to(examples) else path
            show([report.progress(verdict, str(name))])
        show(report.changes(verdict))
    ending = list(report.ending(suite))
    show([*ending, *([report.Line()] if ending else []), report.summary(suite)])


def _run_for_transcripts(suite: "Suite", roots: list[Path]) -> None:
    from lifecli.scenario import report

    for verdict in suite.run(roots):
        if verdict.run:
            # Bytes, so that neither the terminal's encoding nor Windows' line ends come into it.
            click.echo(verdict.run.transcript().encode(), nl=False)
        show(report.changes(verdict), err=True)
    show(report.ending(suite), err=True)


def _run_for_json(suite: "Suite", roots: list[Path]) -> None:
    from lifecli.scenario.machine import as_json

    list(suite.run(roots))
    click.echo(as_json(suite))


def _write_junit(suite: "Suite", path: Path) -> None:
    from lifecli.files.writer import make_folder, write_whole
    from lifecli.scenario.machine import as_junit

    make_folder(path.parent)
    write_whole(path, as_junit(suite))


def show(lines: Iterable["Line"], err: bool = False) -> None:
    # With None, click colours a terminal and nothing else.
    color = True if os.environ.get("FORCE_COLOR") else None
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        color = False
    for mark, tone, rest in lines:
        text = printable(mark)
        if tone:
            text = click.style(text, fg=_COLORS.get(tone), bold=tone == "heading" or None)
        click.echo(text + printable(rest), err=err, color=color)
