"""`lifecli simulate`."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

import click

from lifecli.cli import INTERRUPTED
from lifecli.cli.options import FILE, chosen_edition, read_house_rules, rules_options, seed_option
from lifecli.errors import LifeError, PlayerFailed
from lifecli.words import pick

if TYPE_CHECKING:
    from lifecli.api.user_player import UserPlayer
    from lifecli.simulate.plan import Plan

MAX_GAMES = 1_000_000_000


@click.command()
@click.argument("levels", nargs=-1, metavar="LEVEL...")
@click.option(
    "--games", type=click.IntRange(1, MAX_GAMES), default=1000, metavar="N", help="How many (default: 1000)."
)
@rules_options
@seed_option
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes to use (default: all cores).")
@click.option(
    "--from",
    "scenario",
    type=FILE,
    metavar="SCENARIO",
    help="Play a scenario's turns, and simulate on from there.",
)
@click.option(
    "--against", metavar="LEVEL", help="Play the same games with this level in the first seat, and compare."
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--csv", type=FILE, metavar="FILE", help="Write a row for each seat of each game.")
@click.option(
    "--export", type=click.IntRange(1, MAX_GAMES), metavar="N", help="Print only game N, as a scenario."
)
def simulate(
    levels: tuple[str, ...],
    games: int,
    edition: str | None,
    variant: str | None,
    house_rules: tuple[str, ...],
    seed: int | None,
    jobs: int | None,
    scenario: Path | None,
    against: str | None,
    as_json: bool,
    csv: Path | None,
    export: int | None,
) -> None:
    """Play many games among computers, and report the results.

    Give a level for each seat: random, steady, expert, or FILE.py:FUNCTION for a player of your own.
    Ctrl-C reports the games played so far.

    \b
    Examples:
      lifecli simulate expert steady steady steady --games 4000
      lifecli simulate mine.py:careful steady steady --against steady
    """
    from lifecli.ai import names_a_file
    from lifecli.simulate.games import export_game
    from lifecli.simulate.run import run
    from lifecli.simulate.workers import cores
    from lifecli.ui.text.simulation import report

    output = None
    if any(map(names_a_file, [*levels, against or ""])) and sys.stdout is sys.__stdout__:
        output = click.get_current_context().with_resource(_reserve_output())
        _catch_sudden_exits()
        if str(csv) in ("/dev/stdout", "/dev/fd/1"):
            csv = Path(f"/dev/fd/{output.fileno()}")
    try:
        plan = _plan(levels, edition, variant, house_rules, seed, scenario, against)
        if export:
            if as_json or csv or plan.against:
                raise LifeError(
                    "--export prints one game, so it does not go with --json or --csv, or --against"
                )
            # As bytes, because a scenario is UTF-8 whatever the terminal is.
            click.echo(export_game(plan, export).encode(), output, nl=False)
            return
        if csv:
            _check_csv(csv, plan, scenario)
        summary = run(plan, games, jobs or cores(), csv)
    except PlayerFailed as failure:
        click.echo(f"Error: {failure}", err=True)
        raise SystemExit(2) from None
    click.echo(json.dumps(summary, indent=2) if as_json else report(summary), output)
    if summary["interrupted"]:
        raise SystemExit(INTERRUPTED)


def _reserve_output() -> TextIO:
    """Standard output, for us alone. What a player, its threads or its children write there goes to errors.

    That lasts until the program ends, because they may too.
    """
    own = os.dup(1)
    os.dup2(sys.stderr.fileno(), 1)
    return open(own, "w", encoding=sys.stdout.encoding, errors=sys.stdout.errors)


def _catch_sudden_exits() -> None:
    """A player's `os._exit(0)` would pass for success. Make it fail as `sys.exit` does, outside forks."""
    own, sudden_exit = os.getpid(), os._exit

    def leave(status: int) -> NoReturn:
        if os.getpid() != own:
            sudden_exit(status)
        raise SystemExit(status)

    os._exit = leave


def _check_csv(csv: Path, plan: "Plan", scenario: Path | None) -> None:
    if str(csv) == "-":
        raise LifeError("--csv needs the name of a file")
    if scenario and os.path.exists(csv) and csv.samefile(scenario):
        raise LifeError(f"--csv would overwrite the scenario {scenario}")
    for player in plan.user_players.values():
        if os.path.exists(csv) and csv.samefile(player.path):
            raise LifeError(f"--csv would overwrite the player {player.file}")


def _plan(
    levels: tuple[str, ...],
    edition: str | None,
    variant: str | None,
    house_rules: tuple[str, ...],
    seed: int | None,
    scenario: Path | None,
    against: str | None,
) -> "Plan":
    from lifecli.ai import DEFAULT_LEVEL
    from lifecli.cli.from_scenario import played
    from lifecli.engine.chance import fresh_seed
    from lifecli.simulate.plan import Plan
    from lifecli.simulate.position import position_after

    users: dict[str, UserPlayer] = {}
    levels = tuple(_level(level, users) for level in levels)
    against = "" if against is None else _level(against, users)
    seed = fresh_seed() % 1_000_000_000 if seed is None else seed
    if scenario and variant is not None:
        raise LifeError("with --from, a variant comes from the scenario's `variant`")
    position = position_after(played(scenario, edition)) if scenario else None
    if position:
        levels = levels or (DEFAULT_LEVEL,) * len(position.state.players)
    elif not levels:
        raise LifeError("give a level for each seat, as in: lifecli simulate expert steady steady steady")
    if not position:
        return Plan(chosen_edition(edition, variant, house_rules), levels, seed, None, users, against)
    played_by = position.state.edition
    rules = played_by.with_options(read_house_rules(played_by, house_rules))
    dealt = [(each.box, each.rules.starting_cards, each.rules.starting_cash) for each in (rules, played_by)]
    if dealt[0] != dealt[1]:
        advice = "change them in the scenario's `options`"
        raise LifeError(f"with --from, the cards are dealt already, and so is the cash; {advice}")
    return Plan(rules, levels, seed, position, users, against)


def _level(text: str, users: dict[str, "UserPlayer"]) -> str:
    """A built-in level, or the name under which a user's player has been added to `users`."""
    from lifecli.ai import LEVELS, names_a_file

    if not names_a_file(text):
        return pick("level", text, LEVELS)
    from lifecli.api.user_player import read_user_player

    player = read_user_player(text)
    player.load()
    users[str(player)] = player
    return str(player)
