"""`lifecli new`."""

import os
from pathlib import Path

import click

from lifecli import editions
from lifecli.errors import FileError
from lifecli.words import printable


@click.command(short_help="Write a scenario to start from.")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--edition",
    type=click.Choice(editions.NAMES, case_sensitive=False),
    help=f"The edition that it plays.  [default: {editions.DEFAULT}]",
)
@click.option("--example", metavar="NAME", help="Copy one of those that `lifecli run --examples` lists.")
def new(file: Path, edition: str | None, example: str | None) -> None:
    """Write FILE, a commented scenario that passes, to change into your own. It never overwrites.

    \b
    Examples:
      lifecli new argument.toml
      lifecli new --example side-bets bets.toml
    """
    from lifecli.files.guard import check_name
    from lifecli.files.reader import read_text
    from lifecli.files.writer import make_folder, write_whole
    from lifecli.scenario import golden, starting

    source = starting.starter(edition or "") if example is None else starting.example(example, edition or "")
    check_name(file)
    if os.path.lexists(file):
        raise FileError(file, "exists already, and is left as it is; choose another name")
    if os.path.lexists(kept := golden.golden_path(file)):
        raise FileError(kept, "would be taken for the new scenario's golden file; choose another name")
    make_folder(file.parent)
    write_whole(file, read_text(source).encode())
    name = printable(str(file))
    argument = f'"{name}"' if " " in name else name
    click.echo(f"Wrote {name}. Run it with: lifecli run {argument}")
    if not golden.is_scenario(file.name):
        click.echo("Its name does not end in .toml, so running its folder will not find it.", err=True)
