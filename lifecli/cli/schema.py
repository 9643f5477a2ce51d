"""`lifecli schema`."""

from pathlib import Path

import click

from lifecli import editions
from lifecli.cli.options import FILE


@click.command(short_help="Print a JSON Schema, so that an editor completes scenarios.")
@click.option("--variant", is_flag=True, help="Print the schema of variants instead.")
@click.option(
    "--edition",
    type=click.Choice(editions.NAMES, case_sensitive=False),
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
    text = json.dumps(make([edition] if edition else editions.NAMES), indent=1)
    if output is None or output == Path("-"):
        click.echo(text)
    elif output.suffix.lower() == ".toml":
        raise click.UsageError("-o names the schema's own file, such as scenario.schema.json")
    else:
        write_whole(output, f"{text}\n".encode())
