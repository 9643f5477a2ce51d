"""`lifecli board` and `lifecli rules`."""

import click

from lifecli.cli.options import edition_option, plain_option
from lifecli.editions import DEFAULT, NAMES, edition_named


@click.command()
@edition_option
@click.option("--list", "as_list", is_flag=True, help="List every space: id, colour, effect and successors.")
@plain_option
def board(edition: str | None, as_list: bool, plain: bool) -> None:
    """Draw the whole road.

    \b
    Example:
      lifecli board --edition modern
    """
    from lifecli.ui.render.board import draw_board
    from lifecli.ui.render.itinerary import board_in_words
    from lifecli.ui.render.spaces import manifest
    from lifecli.ui.tty.output import Output

    rules = edition_named(edition or DEFAULT)
    output = Output.detect(plain)
    if as_list:
        click.echo("\n".join(manifest(rules)))
    else:
        output.show(
            board_in_words(rules, None) if plain else draw_board(rules, None, output.width, output.height)
        )


@click.command()
@click.argument("topic", nargs=-1)
@edition_option
@plain_option
def rules(topic: tuple[str, ...], edition: str | None, plain: bool) -> None:
    """Explain a rule in a few lines, or list the topics.

    \b
    Examples:
      lifecli rules revenge
      lifecli rules --edition modern spin to win
    """
    from lifecli.ui.render import manual
    from lifecli.ui.render.text import dim, line
    from lifecli.ui.tty.output import Output

    text = " ".join(topic)
    # With no edition given, a topic that only one edition has is looked up there.
    name = edition or next((name for name in NAMES if manual.heading(name, text)), DEFAULT)
    Output.detect(plain).show([line(dim(f"The {name} edition")), *manual.rules(name, text)])
