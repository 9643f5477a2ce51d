"""`lifecli new` and `lifecli schema`: the files that somebody who writes scenarios starts from."""

import os
from pathlib import Path

import click

from lifecli.cli.options import FILE, chosen_edition, rules_options
from lifecli.editions import NAMES
from lifecli.errors import FileError
from lifecli.ui.shell import command_line
from lifecli.words import printable


@click.command(short_help="Write a scenario or a variant to start from.")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@rules_options
@click.option("--example", metavar="NAME", help="Copy one of those that `lifecli run --examples` lists.")
def new(
    file: Path, edition: str | None, variant: str | None, house_rules: tuple[str, ...], example: str | None
) -> None:
    """Write FILE, a commented scenario that passes, to change into your own. It never overwrites.

    If FILE ends in .variant.toml, it is a variant instead: your own board and house rules.

    \b
    Examples:
      lifecli new argument.toml
      lifecli new --example side-bets bets.toml
      lifecli new ours.variant.toml
    """
    from lifecli.files.guard import check_name
    from lifecli.files.reader import read_text
    from lifecli.files.writer import make_folder, write_whole
    from lifecli.scenario import golden, starting
    from lifecli.variants import is_variant_name
    from lifecli.variants.writing import naming_lines, starter_text

    changed = variant is not None or bool(house_rules)
    if example is not None and (changed or is_variant_name(file)):
        raise click.UsageError("--example copies a scenario as it is, so it takes no variant or option")
    if example is not None:
        text = read_text(starting.example(example, edition or ""))
    elif is_variant_name(file):
        text = starter_text(chosen_edition(edition, variant, house_rules))
    elif changed:
        game = chosen_edition(edition, variant, house_rules)
        text = starting.starter_under(game, naming_lines(game, variant, file.parent))
    else:
        text = read_text(starting.starter(edition or ""))
    check_name(file)
    if os.path.lexists(file):
        raise FileError(file, "exists already, and is left as it is; choose another name")
    if os.path.lexists(kept := golden.golden_path(file)):
        raise FileError(kept, "would be taken for the new scenario's golden file; choose another name")
    make_folder(file.parent)
    write_whole(file, text.encode())
    name = printable(str(file))
    if is_variant_name(file):
        click.echo(f"Wrote {name}. Edit it, and play it with: {command_line('play', '--variant', str(file))}")
        return
    click.echo(f"Wrote {name}. Run it with: {command_line('run', str(file))}")
    if not golden.is_scenario(file.name):
        click.echo("Its name does not end in .toml, so running its folder will not find it.", err=True)


@click.command(short_help="Print a JSON Schema, so that an editor completes scenarios.")
@click.option("--variant", is_flag=True, help="Print the schema of variants instead.")
@click.option(
    "--edition",
    type=click.Choice(NAMES, case_sensitive=False),
    help="Leave out the keys and ids of the other edition.",
)
@click.option("-o", "--output", type=FILE, help="Write here, not to standard output.")
def schema(variant: bool, edition: str | None, output: Path | None) -> None:
    """Print the JSON Schema (draft 7) of scenarios. Save it, and name it in a scenario's first line.

    \b
    Example:
      lifecli schema -o scenario.schema.json
      #:schema ./scenario.schema.json
    """
    import json

    from lifecli.files.writer import write_whole
    from lifecli.scenario.schema import scenario_schema, variant_schema

    make = variant_schema if variant else scenario_schema
    text = json.dumps(make([edition] if edition else NAMES), indent=1)
    if output is None or output == Path("-"):
        click.echo(text)
    elif output.suffix.lower() == ".toml":
        raise click.UsageError("-o names the schema's own file, such as scenario.schema.json")
    else:
        write_whole(output, f"{text}\n".encode())
