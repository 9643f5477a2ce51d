"""Finished games, from scenarios."""

from functools import cache
from pathlib import Path

from lifecli.cli.starting import session_after
from lifecli.files.reader import parse_toml
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.ending import ending_of

GAMES = Path(__file__).parents[1] / "games"


@cache
def ended(scenario):
    """The table after a scenario's text, or the game of that name in tests/games. It is shared."""
    text = scenario if "=" in scenario else (GAMES / f"{scenario}.toml").read_text("utf-8")
    run = Run(read_scenario(parse_toml(text, "scenario"))).finish()
    assert run.failure is None
    return session_after(run)


def ending(scenario, earlier=()):
    return ending_of(ended(scenario).match, earlier)


def finishers(**cash):
    """A classic game that is over as it is set up. A player whose cash is None is bankrupt."""
    players = [
        f'name = "{name}", '
        + ('at = "bankrupt"' if amount is None else f'at = "millionaire", cash = {amount}')
        for name, amount in cash.items()
    ]
    return f"players = [{{ {' }, { '.join(players)} }}]"
