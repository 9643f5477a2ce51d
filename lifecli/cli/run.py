"""`lifecli run`."""

from pathlib import Path

import click

from lifecli.words import printable


@click.command(short_help="Run scenarios, and check their golden transcripts.")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True))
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
@click.option("--warnings-fail", is_flag=True, help="Fail a scenario that has a warning.")
@click.option("--coverage", is_flag=True, help="List the spaces and rule outcomes never reached.")
@click.option("--transcript", is_flag=True, help="Print the transcript; with --json, inside the report.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--junit", type=click.Path(path_type=Path, dir_okay=False), help="Also write a JUnit XML report."
)
@click.option("--step", is_flag=True, help="Walk through one scenario, a turn at a time.")
@click.option("--watch", is_flag=True, help="Keep going, and run again whatever changes.")
def run(
    paths: tuple[str, ...],
    examples: bool,
    keywords: tuple[str, ...],
    stop_early: bool,
    quiet: bool,
    update: bool,
    strict: bool,
    warnings_fail: bool,
    coverage: bool,
    transcript: bool,
    as_json: bool,
    junit: Path | None,
    step: bool,
    watch: bool,
) -> None:
    """Run scenario files, and the *.toml files at any depth in folders. The path - is standard input.

    The exit code is 0 when all pass, 1 for a failure or a changed transcript, and 2 for a file
    that is no scenario.

    \b
    Examples:
      lifecli run revenge.toml --update
      lifecli run rules --watch
      lifecli run --examples -k bridge
    """
    from lifecli.cli import run_output
    from lifecli.files.reader import STDIN
    from lifecli.scenario.discovery import examples_folder
    from lifecli.scenario.suite import Suite

    if "-" in paths and (update or step or watch):
        raise click.UsageError("--update, --step and --watch need a file, not standard input")
    if step:
        from lifecli.cli.step import Stepper

        others = (examples, keywords, stop_early, quiet, update, strict, coverage, transcript, as_json, junit)
        if len(paths) != 1 or any(others) or warnings_fail or watch:
            raise click.UsageError("--step takes one scenario file, and no other option")
        raise SystemExit(Stepper(Path(paths[0])).take_commands())
    if not paths and not examples:
        raise click.UsageError("name a scenario file or a folder, or try --examples")
    if examples and update:
        raise click.UsageError("--update does not change the examples; copy one with `lifecli new --example`")
    if watch and (as_json or junit):
        raise click.UsageError("--watch never ends, so it has no --json or --junit report")
    if junit and junit.name.lower().endswith((".toml", ".golden.txt")):
        raise click.UsageError(f"--junit would overwrite {printable(str(junit))}; name an .xml file")
    roots = [STDIN if path == "-" else Path(path) for path in paths]
    roots += [examples_folder()] if examples else []
    suite = Suite(keywords, update, strict, stop_early, coverage, warnings_fail)

    def report_on(suite: Suite) -> None:
        if as_json:
            run_output.as_json(suite, roots, transcript)
        elif transcript:
            run_output.as_transcripts(suite, roots)
        else:
            run_output.for_people(suite, roots, quiet, roots[-1] if examples else None)

    if watch:
        from lifecli.scenario.watching import Watcher

        raise SystemExit(run_output.watch(Watcher(suite, roots), report_on))
    report_on(suite)
    if junit:
        run_output.write_junit(suite, junit)
    raise SystemExit(suite.exit_code)
