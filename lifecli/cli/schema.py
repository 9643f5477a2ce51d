"""`lifecli schema`."""

import click

from lifecli import editions


@click.command(short_help="Print a JSON Schema, so that an editor completes scenarios.")
@click.option("--variant", is_flag=True, help="Print the schema of variants instead.")
@click.option(
    "--edition",
    type=click.Choice(editions.NAMES, case_sensitive=False),
    help="Leave out the keys and ids of the other edition.",
)
def schema(variant: bool, edition: str | None) -> None:
    """Print the JSON Schema (draft 7) of scenarios. Save it, and name it in a scenario's first line.

    \b
    Example:
      lifecli schema > scenario.schema.json
      #:schema ./scenario.schema.json
    """
    import json

    from lifecli.scenario.schema import scenario_schema, variant_schema

    make = variant_schema if variant else scenario_schema
    click.echo(json.dumps(make([edition] if edition else editions.NAMES), indent=1))
