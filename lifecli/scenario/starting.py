"""What `lifecli new` starts from: an edition's commented scenario, or one of the examples."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lifecli import editions
from lifecli.ai import DEFAULT_LEVEL, computers
from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.errors import Malformed
from lifecli.files.reader import read_text
from lifecli.files.values import as_toml
from lifecli.scenario.discovery import discover, examples_folder
from lifecli.scenario.export import play_entries
from lifecli.scenario.loading import load_scenario
from lifecli.words import fold, listed, quoted, unknown


def starter(edition: str) -> Path:
    return Path(__file__).with_name("starters") / f"{edition or editions.DEFAULT}.toml"


def starter_under(edition: Edition[Any], changes: Sequence[str]) -> str:
    """A starter for a game that the `changes` lines describe: a first turn, as a computer plays it."""
    names = ("Ann", "Bob")
    state = lay_out(edition, Setup([{"name": name} for name in names]))
    game, mover = Game(state, seed=0), state.players[0]
    turn = game.record()
    game.begin_turn()
    game.run(computers(edition, dict.fromkeys(names, DEFAULT_LEVEL), seed=0))
    lines = [
        read_text(starter(edition.name)).partition("\ntitle")[0],
        'title = "The first turn"',
        f"edition = {as_toml(edition.name)}",
        *changes,
        *(line for name in names for line in ("", "[[players]]", f"name = {as_toml(name)}")),
        "# More keys: at, cash, notes, salary, married, children, cards",
        "",
        "# Each [[turns]] is one player's whole turn. The first player listed begins.",
        "[[turns]]",
        f"play = {as_toml(play_entries(turn))}",
        f"expect.{mover.name} = {as_toml({'at': mover.at, 'cash': mover.cash})}",
    ]
    return "\n".join([*lines, ""])


def example(name: str, edition: str = "") -> Path:
    """The file of an example, named as "side-bets" or, as `run --examples` lists it, with its folder."""
    examples = {
        each.removesuffix(".toml"): path for each, path in discover(examples_folder()).scenarios.items()
    }
    wanted = fold(name).replace("\\", "/").removesuffix(".toml")
    matches = [each for each in examples if f"/{each}".endswith(f"/{wanted}")]
    if not matches:
        names = examples if "/" in wanted else [path.stem for path in examples.values()]
        raise Malformed(f"{unknown('example', name, names)} `lifecli run --examples` lists them.")
    if edition:
        matches = [each for each in matches if load_scenario(examples[each]).edition.name == edition]
    if not matches:
        raise Malformed(f"the example {quoted(name)} is not for the {edition} edition")
    if len(matches) > 1:
        raise Malformed(f"several examples are named {quoted(name)}; choose {listed(matches, 'or')}")
    return examples[matches[0]]
