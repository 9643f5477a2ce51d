"""`simulate --against-option` and `--against-variant`, against the two simulations run apart."""

import csv
import json
from pathlib import Path

import pytest

from lifecli import Game

GAMES = 6
COMMAND = ("simulate", "random", "random", "--seed", 2, "--games", GAMES, "--jobs", 1)


def rows(cli, *rules):
    cli(*COMMAND, *rules, "--csv", "a.csv")
    return list(csv.DictReader(Path("a.csv").read_text().splitlines()))


def means(rows):
    first_seat = [row for row in rows if row["seat"] == "1"]
    totals = {
        "length": sum(int(row["turns"]) for row in first_seat),
        "bankruptcies": sum(int(row["bankrupt"]) for row in rows),
        "first_mover_wins": sum(float(row["win"]) for row in rows if row["first"] == "1"),
        "win": sum(float(row["win"]) for row in first_seat),
    }
    return {name: total / GAMES for name, total in totals.items()}


@pytest.mark.parametrize(
    ("given", "against", "other"),
    [
        ("--option payout=5", "--against-option turn_limit=9", "--option payout=5 --option turn_limit=9"),
        ("--option payout=5", "--against-variant short", "--option payout=5 --variant short"),
    ],
)
def test_each_difference_is_the_game_as_given_less_the_other(cli, given, against, other):
    found = json.loads(cli(*COMMAND, *given.split(), *against.split(), "--json").stdout)["against"]
    ours, theirs = means(rows(cli, *given.split())), means(rows(cli, *other.split()))
    assert ours["length"] > theirs["length"]
    assert ours["bankruptcies"] > 0
    for name in ours:
        assert found[f"{name}_difference"] == pytest.approx(ours[name] - theirs[name])
        assert found[f"{name}_interval"][0] <= found[f"{name}_difference"] <= found[f"{name}_interval"][1]
    assert (found["length"], found["options"]["payout"]) == (pytest.approx(theirs["length"]), 5)


def test_the_report_ends_with_the_comparison(cli):
    report = cli(*COMMAND, "--option", "turn_limit=7", "--against-option", "turn_limit=5").stdout
    assert "Other: the classic edition, turn_limit=5" in report
    assert "Turns a game 7.0 5.0 +2.0 +2.0 to +2.0" in " ".join(report.split())


def test_the_new_columns_agree_with_the_exported_game(cli, write):
    seats = [row for row in rows(cli, "--edition", "modern") if row["game"] == "2"]
    text = cli(*COMMAND, "--edition", "modern", "--export", 2).stdout
    positions = Game.from_scenario(write("game.toml", text)).positions
    assert [f'first = "{row["name"]}"' in text for row in seats] == [row["first"] == "1" for row in seats]
    careers = [positions[row["name"]].extras["career"] for row in seats]
    assert [row["job"].lower().replace(" ", "-") for row in seats] == careers


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--against-option toll=lots", '--against-option "toll=lots"'),
        ("--against-variant none.toml", "no such file"),
        ("--from a.toml --against-variant short", "the board is the scenario's"),
        ("--from a.toml --against-option starting_cash=1", "dealt already"),
    ],
)
def test_rules_that_cannot_be_compared_are_refused(cli, write, words, message):
    write("a.toml", 'players = [{ name = "Ann" }, { name = "Bob" }]')
    refused = cli(*COMMAND, *words.split())
    assert (refused.exit_code, message in refused.stderr) == (2, True)
