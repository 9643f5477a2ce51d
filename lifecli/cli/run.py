"""`lifecli run`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lifecli.errors import LifeError
from lifecli.words import printable

if TYPE_CHECKING:
    from lifecli.scenario.preview import Preview


@click.command(short_help="Run scenarios, and check their golden transcripts.")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True))
@click.option("--examples", is_flag=True, help="Run the scenarios that come with lifecli.")
@click.option(
    "-k", "keywords", metavar="TEXT", multiple=True, help="Run only those with TEXT in their name or title."
)
@click.option("-x", "stop_early", is_flag=True, help="Stop at the first failure.")
@click.option(
    "-q", "--quiet", is_flag=True, help="Leave out the line for each file, and the diffs of --update."
)
@click.option("--update", is_flag=True, help="Write the golden file of each scenario that holds.")
@click.option("--update-expect", is_flag=True, help="Rewrite the expected values that no longer hold.")
@click.option(
    "--option",
    "house_rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="Preview a house rule: list the scenarios that would turn out differently.",
)
@click.option("--variant", metavar="FILE", help="Preview a variant, in the same way.")
@click.option(
    "--strict", is_flag=True, help="Fail on a missing or orphaned golden file, and on gaps in --coverage."
)
@click.option("--warnings-fail", is_flag=True, help="Fail a scenario that has a warning.")
@click.option("--coverage", is_flag=True, help="List the spaces and rule outcomes never reached.")
@click.option("--transcript", is_flag=True, help="Print the transcript; with --json, inside the report.")
@click.option("--events", is_flag=True, help="Print each whole game as JSON lines, secrets included.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--junit", type=click.Path(path_type=Path, dir_okay=False), help="Also write a JUnit XML report."
)
@click.option(
    "--jobs",
    type=click.IntRange(1),
    metavar="N",
    help="Processes to use (default: all cores, for a large folder).",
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
    update_expect: bool,
    house_rules: tuple[str, ...],
    variant: str | None,
    strict: bool,
    warnings_fail: bool,
    coverage: bool,
    transcript: bool,
    events: bool,
    as_json: bool,
    junit: Path | None,
    jobs: int | None,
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
      lifecli run rules --option toll=30000
      lifecli run --examples -k bridge
    """
    from lifecli.cli import run_output
    from lifecli.files.reader import STDIN
    from lifecli.scenario.discovery import examples_folder
    from lifecli.scenario.runner import Run
    from lifecli.scenario.suite import Suite

    previews = bool(house_rules) or variant is not None
    if "-" in paths and (update or update_expect or step or watch):
        raise click.UsageError(
            "--update-expect, --update, --step and --watch need a file, not standard input"
        )
    if step:
        from lifecli.cli.step import Stepper

        others = (examples, keywords, stop_early, quiet, update, strict, coverage, transcript, as_json, junit)
        if len(paths) != 1 or any(others) or warnings_fail or watch or update_expect or previews or events:
            raise click.UsageError("--step takes one scenario file, and no other option")
        raise SystemExit(Stepper(Path(paths[0])).take_commands())
    if not paths and not examples:
        raise click.UsageError("name a scenario file or a folder, or try --examples")
    if examples and (update or update_expect):
        raise click.UsageError("--update does not change the examples; copy one with `lifecli new --example`")
    if watch and (as_json or junit):
        raise click.UsageError("--watch never ends, so it has no --json or --junit report")
    if watch and update_expect:
        raise click.UsageError("--update-expect would rewrite a file as you edit it, so it takes no --watch")
    if events and (as_json or transcript):
        raise click.UsageError("--events has the output to itself, so it takes no --json or --transcript")
    if previews and any((update, update_expect, coverage, transcript, events, watch)):
        raise click.UsageError(
            "--option and --variant only preview a change, so they take no --update, --update-expect,"
            " --coverage, --transcript, --events or --watch"
        )
    if junit and junit.name.lower().endswith((".toml", ".golden.txt")):
        raise click.UsageError(f"--junit would overwrite {printable(str(junit))}; name an .xml file")
    roots = [STDIN if path == "-" else Path(path) for path in paths]
    roots += [examples_folder()] if examples else []
    # A preview looks at no golden file, so --strict has nothing to be strict about.
    suite = Suite(keywords, update, strict and not previews, stop_early, coverage, warnings_fail)
    suite.update_expect, suite.jobs = update_expect, jobs
    if previews:
        suite.preview = _preview(variant, house_rules)
    elif events:
        from lifecli.ui.json_log import game_log

        suite.printer = game_log
    elif transcript:
        suite.printer = Run.transcript

    def report_on(suite: Suite) -> None:
        if as_json:
            run_output.as_json(suite, roots, transcript)
        elif suite.printer:
            run_output.as_printed(suite, roots)
        else:
            run_output.for_people(suite, roots, quiet, roots[-1] if examples else None)

    if watch:
        from lifecli.scenario.watching import Watcher

        raise SystemExit(run_output.watch(Watcher(suite, roots), report_on))
    report_on(suite)
    if junit:
        run_output.write_junit(suite, junit)
    raise SystemExit(suite.exit_code)


def _preview(variant: str | None, house_rules: tuple[str, ...]) -> "Preview":
    """The rules to preview, for each edition that they fit. It is an error if they fit none."""
    from lifecli.cli.options import chosen_edition, read_house_rules
    from lifecli.editions import NAMES
    from lifecli.scenario.preview import Preview
    from lifecli.variants import built_in_owner

    options = {}
    for name in NAMES:
        with suppress(LifeError):
            options[name] = read_house_rules(chosen_edition(name, variant, house_rules), house_rules)
    if not options:
        # This raises the error of the edition that was most likely meant.
        from lifecli.cli.finding import likeliest_edition

        named = variant is not None and not built_in_owner(variant, None)
        chosen_edition(None if named else likeliest_edition([], house_rules), variant, house_rules)
    return Preview(variant, options)
