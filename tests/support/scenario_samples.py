"""Small scenarios that the tests of the tool share. Revenge takes $200,000."""

from pathlib import Path

from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run

TABLE = """\
title = "Revenge pays"
players = [
  { name = "Ann", at = "invention", cash = 5_000, cards = [] },
  { name = "Bob", at = "tennis", cash = 250_000, cards = [] },
]
"""

PASSING = f"""\
{TABLE}
[[turns]]
play = ["spin 2", "revenge Bob collect"]
expect.Ann = {{ at = "revenge-2", cash = 205_000 }}
expect.Bob.cash = 50_000
"""

FAILING = PASSING.replace("50_000\n", "60_000\n")

TRANSCRIPT = """\
lifecli transcript 1, classic edition
Ann: at invention, cash $5,000, salary $12,000, married
Bob: at tennis, cash $250,000, salary $12,000, married
Turn 1: Ann
  Ann spins 2 (move)
  Ann lands on revenge-2
  Bob pays Ann $200,000: revenge (Bob $50,000, Ann $205,000)
"""

ACCENTED = PASSING.replace("expect.Ann", 'expect."Ann"').replace("Ann", "Zoë")
ACCENTED_TRANSCRIPT = TRANSCRIPT.replace("Ann", "Zoë")


def turn(play, more=""):
    """The table, with `play` on line 8."""
    return f"{TABLE}\n[[turns]]\nplay = [{play}]\n{more}\n"


def events_of(path):
    return Run(load_scenario(Path(path))).finish().events
