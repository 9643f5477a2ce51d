"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

import click

from lifecli.editions import DEFAULT, NAMES, edition_named, option_named
from lifecli.errors import Malformed
from lifecli.words import quoted

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition

F = TypeVar("F", bound=Callable[..., Any])

FILE = click.Path(path_type=Path, dir_okay=False)
TIME_LIMIT = 10
"""The seconds that a user's own player has for each answer at a table."""

edition_option = click.option(
    "--edition",
    type=click.Choice(NAMES, case_sensitive=False),
    help=f"The rules to use.  [default: {DEFAULT}]",
)
house_rules_option = click.option(
    "--option", "house_rules", multiple=True, metavar="NAME=VALUE", help="Set a house rule."
)
variant_option = click.option(
    "--variant",
    metavar="FILE",
    help="Use a variant's board and house rules: a file, or a name from `lifecli variants`.",
)
no_expect_option = click.option(
    "--no-expect", is_flag=True, help="Leave out the expectations, so that a golden file is the only check."
)


def _check_seed(ctx: click.Context, param: click.Parameter, seed: int | None) -> int | None:
    from lifecli.engine.chance import MAX_SEED

    if seed is not None and abs(seed) > MAX_SEED:
        raise Malformed(f"--seed should be from {-MAX_SEED} to {MAX_SEED}")
    return seed


seed_option = click.option(
    "--seed",
    type=int,
    callback=_check_seed,
    metavar="N",
    help="The same seed gives the same wheel and decks.",
)


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


def plain_option(command: F) -> F:
    """--plain, and --ascii, which `Output.detect` finds in the context."""
    add: Callable[[F], F] = together(
        click.option(
            "--ascii",
            is_flag=True,
            expose_value=False,
            callback=lambda ctx, param, on: ctx.meta.update(ascii=on),
            help="Draw in ASCII, for a terminal where rows do not line up.",
        ),
        click.option("--plain", is_flag=True, help="Words only, line by line; suits a screen reader."),
    )
    return add(command)


def _packed(name: str, record: type[Any]) -> Callable[[F], F]:
    """Gives a command one argument, `name`, in place of the options that are fields of `record`."""

    def pack(command: F) -> F:
        @wraps(command)
        def call(**given: Any) -> Any:
            values = record(*(given.pop(field) for field in record._fields))
            return command(**given, **{name: values})

        return cast(F, call)

    return pack


class NewGame(NamedTuple):
    """What the command line says of a new game."""

    players: tuple[str, ...] = ()
    edition: str | None = None
    variant: str | None = None
    house_rules: tuple[str, ...] = ()
    seed: int | None = None
    scenario: Path | None = None
    real_wheel: bool = False
    save: Path | None = None
    no_save: bool = False
    open_hands: bool = False


class TableOptions(NamedTuple):
    """What the command line says of how a game is played and shown. None leaves a setting as it was saved."""

    pace: str | None = None
    fast: bool | None = None
    tips: bool | None = None
    no_animation: bool = False
    no_mouse: bool = False
    scroll: bool = False
    plain: bool = False


def new_game_options(command: F) -> F:
    """The command gets them as `new`."""
    add: Callable[[F], F] = together(
        click.argument("players", nargs=-1),
        rules_options,
        seed_option,
        click.option(
            "--from", "scenario", type=FILE, metavar="SCENARIO", help="Play on from a scenario's end."
        ),
        click.option("--real-wheel", is_flag=True, help="Spin a wheel of your own, and type each number."),
        click.option(
            "--open-hands", is_flag=True, help="Show everybody's cards all the time. Saved with the game."
        ),
        click.option("--save", type=FILE, help="Save here, not in the data folder."),
        click.option("--no-save", is_flag=True, help="Do not save the game."),
        _packed("new", NewGame),
    )
    return add(command)


def table_options(command: F) -> F:
    """The command gets them as `table`."""
    add: Callable[[F], F] = together(
        click.option(
            "--pace",
            type=click.Choice(("book", "flow", "script"), case_sensitive=False),
            help="book ends each turn on Continue, flow stops only for spins and choices, and script "
            "is for piped answers. Saved with the game.  [default: book at a terminal]",
        ),
        click.option(
            "--fast/--no-fast", default=None, help="Drop Continue and every delay. Saved with the game."
        ),
        click.option("--tips/--no-tips", default=None, help="Explain each rule as it first comes up."),
        click.option("--no-animation", is_flag=True, help="Show each turn's result at once."),
        click.option("--no-mouse", is_flag=True, help="Leave the mouse to the terminal, for selecting text."),
        click.option(
            "--scroll", is_flag=True, help="Print the game line after line, without the live table."
        ),
        plain_option,
        click.option(
            "--time-limit",
            type=click.FloatRange(0),
            default=TIME_LIMIT,
            metavar="SECONDS",
            expose_value=False,
            callback=lambda ctx, param, seconds: ctx.meta.update(time_limit=seconds),
            help=f"How long a player of your own may think; 0 is no limit.  [default: {TIME_LIMIT}]",
        ),
        _packed("table", TableOptions),
    )
    return add(command)


def rules_options(command: F) -> F:
    """The options that `chosen_edition` takes."""
    add: Callable[[F], F] = together(edition_option, variant_option, house_rules_option)
    return add(command)


def chosen_edition(name: str | None, variant: str | None, house_rules: Sequence[str]) -> "Edition[Any]":
    """The game that --edition, --variant and --option describe."""
    from lifecli.variants import load_variant

    edition = edition_named(name or DEFAULT) if variant is None else load_variant(variant, name)
    return edition.with_options(read_house_rules(edition, house_rules))


def read_house_rules(edition: "Edition[Any]", texts: Sequence[str], flag: str = "--option") -> dict[str, Any]:
    options = {}
    for text in texts:
        name, _, value = text.partition("=")
        option = option_named(edition, name)
        usual = str(edition.all_options[option].default).lower()
        try:
            if not value.strip():
                raise Malformed(f"it needs a value, as in {option}={usual}")
            options[option] = edition.all_options[option].read(value)
        except Malformed as error:
            raise Malformed(f"{flag} {quoted(text)}: {error}") from None
    return options
