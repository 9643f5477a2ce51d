"""`lifecli board`, `lifecli rules` and `lifecli variants`."""

import json

import click

from lifecli.cli.options import chosen_edition, edition_option, plain_option, rules_options
from lifecli.editions import DEFAULT, NAMES, edition_named


@click.command()
@rules_options
@click.option("--list", "as_list", is_flag=True, help="List every space: id, colour, effect and successors.")
@click.option("--json", "as_json", is_flag=True, help="Print the spaces, cards and options as JSON.")
@plain_option
def board(
    edition: str | None,
    variant: str | None,
    house_rules: tuple[str, ...],
    as_list: bool,
    as_json: bool,
    plain: bool,
) -> None:
    """Draw the whole road.

    \b
    Example:
      lifecli board --edition modern
    """
    from lifecli.ui.table.draw.board import draw_board
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text.board import board_in_words
    from lifecli.ui.text.spaces import manifest

    rules = chosen_edition(edition, variant, house_rules)
    output = Output.detect(plain)
    if as_json:
        from lifecli.ui.json_log import board_data

        click.echo(json.dumps(board_data(rules), indent=2))
    elif as_list:
        click.echo("\n".join(manifest(rules)))
    elif plain:
        output.show(board_in_words(rules, None))
    else:
        output.show(draw_board(rules, None, output.width, output.height, output.rich))


@click.command()
@click.argument("topic", nargs=-1)
@rules_options
@plain_option
def rules(
    topic: tuple[str, ...],
    edition: str | None,
    variant: str | None,
    house_rules: tuple[str, ...],
    plain: bool,
) -> None:
    """Explain a rule in a few lines, or list the topics.

    \b
    Examples:
      lifecli rules revenge
      lifecli rules --edition modern spin to win
    """
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text import help_pages
    from lifecli.ui.text.styled import dim, line

    text = " ".join(topic)
    if edition is None and variant is None and not house_rules:
        # A topic that only one edition has is looked up there.
        edition = next((name for name in NAMES if help_pages.heading(edition_named(name), text)), DEFAULT)
    game = chosen_edition(edition, variant, house_rules)
    title = ": ".join(filter(None, [f"The {game.name} edition", game.variant.title]))
    Output.detect(plain).show([line(dim(title)), *help_pages.rules(game, text)])


@click.command()
@edition_option
@plain_option
def variants(edition: str | None, plain: bool) -> None:
    """List the built-in variants, and all that a variant can set.

    \b
    Examples:
      lifecli variants --edition modern
      lifecli new ours.variant.toml
      lifecli play --variant ours.variant.toml
    """
    from lifecli.ui.terminal.output import Output
    from lifecli.ui.text.variants import catalogue

    output = Output.detect(plain)
    for name in [edition] if edition else NAMES:
        output.show([*catalogue(edition_named(name), output.width - 1), []])
