"""`lifecli find`."""

from pathlib import Path

import click

from lifecli.cli.options import FILE, rules_options, seed_option

TRIES = 30_000


@click.command(short_help="Write a small scenario in which something happens.")
@click.argument("wanted", nargs=-1)
@rules_options
@seed_option
@click.option(
    "--tries",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=f"Give up after trying this many turns.  [default: {TRIES}]",
)
@click.option("--in", "game", type=FILE, help="Take the turn from this saved game or scenario.")
@click.option("--turn", type=click.IntRange(1), metavar="N", help="With --in, the turn to take.")
@click.option(
    "--missing",
    type=click.Path(path_type=Path, readable=False),
    metavar="FOLDER",
    help="Write a scenario for each gap in this folder's coverage.",
)
@click.option("--dry-run", is_flag=True, help="With --missing, list the files and write none.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    help="Write here, not to standard output. With --missing, a folder.",
)
@click.option("--list", "as_list", is_flag=True, help="List the rule outcomes.")
def find(
    wanted: tuple[str, ...],
    edition: str | None,
    variant: str | None,
    house_rules: tuple[str, ...],
    seed: int | None,
    tries: int | None,
    game: Path | None,
    turn: int | None,
    missing: Path | None,
    dry_run: bool,
    output: Path | None,
    as_list: bool,
) -> None:
    """Write a small scenario in which everything WANTED happens in one turn.

    Name rule outcomes, which --list gives, or spaces, which `lifecli board --list` gives.
    The exit code is 1 if nothing is found.

    \b
    Examples:
      lifecli find bridge-inherited -o bridge.toml
      lifecli find contest-won exemption
      lifecli find new-roof --variant ours.variant.toml
      lifecli find revenge-short --in evening.toml
      lifecli find --missing rules --dry-run
    """
    from lifecli.cli import finding
    from lifecli.files.reader import STDIN

    if game and not (wanted or missing or as_list):
        raise click.UsageError("name what happens in the turn to take, as in `lifecli find toll --in FILE`")
    if sum(map(bool, [wanted, missing, as_list])) != 1:
        raise click.UsageError("name what should happen, such as `toll`; or else give --list or --missing")
    if game and not wanted:
        raise click.UsageError("--in goes with what should happen, not with --list or --missing")
    if game and (seed is not None or tries):
        raise click.UsageError("--in does not search, so it takes no --seed or --tries")
    if dry_run and not missing:
        raise click.UsageError("--dry-run goes with --missing")
    if turn and not game:
        raise click.UsageError("--turn goes with --in")
    if as_list and (output or tries or seed is not None):
        raise click.UsageError("--list does not search, so it takes no -o, --seed or --tries")
    if output == Path("-"):
        if missing:
            raise click.UsageError("--missing writes several files, so -o must name a folder")
        output = None
    request = finding.Request(edition, variant, house_rules, seed or 0, tries or TRIES, output)
    if as_list:
        finding.list_outcomes(request)
    elif missing:
        finding.fill_gaps(request, missing, dry_run)
    elif game:
        finding.take_from(request, wanted, STDIN if game == Path("-") else game, turn)
    else:
        finding.search_for(request, wanted)
