"""`lifecli simulate`."""

import json
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

import click
from click.core import ParameterSource

from lifecli.cli import INTERRUPTED
from lifecli.cli.options import (
    FILE,
    chosen_edition,
    no_expect_option,
    read_house_rules,
    rules_options,
    seed_option,
)
from lifecli.cli.progress import watched
from lifecli.errors import LifeError, PlayerFailed
from lifecli.words import fold, pick, plural, printable, quoted, read_span

if TYPE_CHECKING:
    from lifecli.api.user_player import UserPlayer
    from lifecli.engine.edition import Edition
    from lifecli.simulate.corpus import Corpus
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
@click.option(
    "--against-option",
    "other_house_rules",
    multiple=True,
    metavar="NAME=VALUE",
    help="Play the same games with this house rule too, and compare.",
)
@click.option(
    "--against-variant", "other_variant", metavar="FILE", help="Play the same games under this variant too."
)
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--csv", type=FILE, metavar="FILE", help="Write a row for each seat of each game.")
@click.option("--export", metavar="GAMES", help="Give games as scenarios: one such as 17, or 3-7, or all.")
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="FOLDER",
    help="With --export, write each game here with its golden file.",
)
@click.option("--force", is_flag=True, help="With -o, replace the files that differ.")
@no_expect_option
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
    other_house_rules: tuple[str, ...],
    other_variant: str | None,
    as_json: bool,
    csv: Path | None,
    export: str | None,
    folder: Path | None,
    force: bool,
    no_expect: bool,
) -> None:
    """Play many games among computers, and report the results.

    Give a level for each seat: random, steady, expert, or FILE.py:FUNCTION for a player of your own.
    Ctrl-C reports the games played so far.

    \b
    Examples:
      lifecli simulate expert steady steady steady --games 4000
      lifecli simulate mine.py:careful steady steady --against steady
      lifecli simulate steady steady --against-option toll=30000
      lifecli simulate random random --seed 1 --export all -o corpus
    """
    from lifecli.ai import names_a_file
    from lifecli.simulate.games import export_game
    from lifecli.simulate.run import run
    from lifecli.ui.text.simulation import report
    from lifecli.workers import cores

    numbers = None if export is None else _games_meant(export, games)
    compares = against is not None or other_house_rules or other_variant is not None
    if numbers and (as_json or csv or compares):
        raise LifeError("--export gives games, so it does not go with --json or --csv, or --against")
    if not numbers and (folder or no_expect):
        raise LifeError("-o and --no-expect go with --export, as in: --export all -o corpus")
    if folder and folder.name.lower().endswith(".toml"):
        raise LifeError("-o names a folder, since a game takes two files; without it, one game is printed")
    if not folder and (force or (numbers and len(numbers) > 1)):
        raise LifeError(f"{'--force' if force else 'exporting several games'} needs a folder: add -o FOLDER")
    output = None
    if any(map(names_a_file, [*levels, against or ""])) and sys.stdout is sys.__stdout__:
        output = click.get_current_context().with_resource(_reserve_output())
        _catch_sudden_exits()
        if str(csv) in ("/dev/stdout", "/dev/fd/1"):
            csv = Path(f"/dev/fd/{output.fileno()}")
    try:
        plan = _plan(levels, edition, variant, house_rules, seed, scenario, against)
        if other_house_rules or other_variant is not None:
            plan = replace(
                plan, against_rules=_other_rules(plan, house_rules, other_variant, other_house_rules)
            )
        if numbers and folder:
            from lifecli.simulate.corpus import Corpus

            _write_corpus(Corpus(folder, numbers, force), plan, jobs or cores(), not no_expect, output)
            return
        if numbers:
            # As bytes, because a scenario is UTF-8 whatever the terminal is.
            click.echo(export_game(plan, numbers[0], not no_expect).encode(), output, nl=False)
            return
        if csv:
            _check_csv(csv, plan, scenario)
        summary = run(plan, games, jobs or cores(), csv, bar=watched())
    except PlayerFailed as failure:
        click.echo(f"Error: {failure}", err=True)
        raise SystemExit(2) from None
    click.echo(json.dumps(summary, indent=2) if as_json else report(summary), output)
    if summary["interrupted"]:
        raise SystemExit(INTERRUPTED)


def _games_meant(text: str, games: int) -> range:
    """The numbers that --export names. One game may lie past --games, since it depends on no other."""
    if fold(text) == "all":
        return range(1, games + 1)
    if (ends := read_span(text)) is None:
        raise LifeError(f"--export takes a game's number, a range such as 3-7, or all; not {quoted(text)}")
    first, last = ends
    if not 1 <= first <= last <= MAX_GAMES:
        raise LifeError(f"--export {text}: games are numbered upward, from 1 to {MAX_GAMES:,}")
    counted = click.get_current_context().get_parameter_source("games") is not ParameterSource.DEFAULT
    if counted and first < last > games:
        raise LifeError(f"--export {text} goes past --games {games}")
    return range(first, last + 1)


def _write_corpus(corpus: "Corpus", plan: "Plan", jobs: int, expect: bool, output: TextIO | None) -> None:
    """Says what was written, even if an error or Ctrl-C cuts it short."""
    try:
        corpus.write(plan, jobs, expect, bar=watched())
    finally:
        if counts := corpus.counts:
            words = {"written": "written", "replaced": "replaced", "kept": "there already"}
            done = ", ".join(f"{counts[key]:,} {word}" for key, word in words.items() if counts[key])
            games = f"{plural(counts.total(), 'game')} of seed {plan.seed}"
            click.echo(printable(f"{corpus.folder}: {games}, with golden files: {done}."), output)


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
        return Plan(_midway(position.state.edition, house_rules), levels, seed, position, users, against)
    if not levels:
        raise LifeError("give a level for each seat, as in: lifecli simulate expert steady steady steady")
    return Plan(chosen_edition(edition, variant, house_rules), levels, seed, None, users, against)


def _other_rules(
    plan: "Plan", house_rules: Sequence[str], variant: str | None, changes: Sequence[str]
) -> "Edition[Any]":
    """The plan's rules, with `variant` in place of its own and then with `changes`."""
    from lifecli.variants import load_variant

    rules = plan.edition
    if variant is not None:
        if plan.position:
            raise LifeError("with --from, the board is the scenario's; --against-option can still be used")
        other = load_variant(variant, rules.name)
        rules = other.with_options({**read_house_rules(rules, house_rules), **other.changed_options})
    if plan.position:
        return _midway(rules, changes, "--against-option")
    return rules.with_options(read_house_rules(rules, changes, "--against-option"))


def _midway(played_by: "Edition[Any]", house_rules: Sequence[str], flag: str = "--option") -> "Edition[Any]":
    """The rules of a game that has begun, with some house rules changed."""
    rules = played_by.with_options(read_house_rules(played_by, house_rules, flag))
    dealt = [(each.box, each.rules.starting_cards, each.rules.starting_cash) for each in (rules, played_by)]
    if dealt[0] != dealt[1]:
        advice = "change them in the scenario's `options`"
        raise LifeError(f"with --from, the cards are dealt already, and so is the cash; {advice}")
    return rules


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
