"""`lifecli find --in` and `--missing`, which start from what a user already has."""

import json
import re
import shutil
import tomllib
from pathlib import Path

import pytest

from lifecli import run_scenario
from lifecli.scenario.coverage import Reach
from lifecli.scenario.discovery import examples_folder
from scenario_samples import FAILING, PASSING, events_of

TESTS = Path(__file__).parents[1]
SAVES = TESTS / "saves" / "format-1"

LONG = """\
players = [
  { name = "Zoë", at = "tennis", cash = 251_500, children = 2, assets = ["auto"] },
  { name = "Mary Ann", at = "invention", cash = 5_500, notes = 3 },
  { name = "Kit", at = "lion", cards = ["pay"] },
]
turns = [
  { play = ["spin 1"] },
  { play = ["Kit: bet 3000 on 9", "spin 2", "revenge Zoë collect"] },
]
"""


def test_a_turn_of_a_scenario_keeps_its_people_and_loses_the_rest(cli, write):
    result = cli("find", "revenge", "--in", write("long.toml", LONG), "-o", "short.toml")
    assert "This is turn 2 of long.toml." in result.stderr
    data = tomllib.loads(Path("short.toml").read_text("utf-8"))
    mover, victim = data["players"]
    assert (mover["name"], set(mover)) == ("Mary Ann", {"name", "at", "cards"})
    assert victim == {"name": "Zoë", "cash": 200_000, "cards": []}
    assert data["turns"][0]["play"][1:] == ["revenge Zoë collect"]
    assert data["turns"][0]["expect"]["Mary Ann"] == {"at": "revenge-2", "gain": 200_000}
    assert run_scenario("short.toml").passed


@pytest.mark.parametrize("name", ["classic-finished", "modern-finished"])
def test_the_last_turn_of_a_saved_game(name, cli):
    result = cli("find", "winner", "--in", SAVES / f"{name}.toml", "-o", "end.toml")
    assert "Warning" not in result.stderr
    assert Path("end.toml").read_text().count("\n") < 25
    assert run_scenario("end.toml").passed


def test_an_unfinished_game_gets_a_warning_and_turn_picks_among_several(cli):
    save = SAVES / "modern-mid-turn.toml"
    result = cli("find", "salary", "--in", save)
    assert "this game is not finished" in result.stderr
    first, second = re.search(r"It happens in turns (\d+), (\d+)", result.stderr).groups()
    assert f"This is turn {first} " in result.stderr
    other = cli("find", "salary", "--in", save, "--turn", second)
    assert f"This is turn {second} " in other.stderr
    assert other.stdout != result.stdout


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("toll", 1, "None of the 2 completed turns of long.toml has toll."),
        ("revenge --turn 1", 1, "try --turn 2"),
        ("revenge --turn 3", 2, "there is no turn 3"),
        ("revenge --edition modern", 2, "this is a classic game"),
        ("revenge -o ./long.toml", 2, "-o must name another"),
    ],
)
def test_a_turn_that_is_not_there(words, code, message, cli, write):
    path = write("long.toml", LONG)
    result = cli("find", "--in", path, *words.split())
    assert (result.exit_code, result.stdout, path.read_text("utf-8")) == (code, "", LONG)
    assert message in result.stderr


def test_a_dash_is_standard_input_or_output(cli):
    result = cli("find", "revenge", "--in", "-", "-o", "-", input=LONG)
    assert "revenge Zoë collect" in result.stdout
    assert not Path("-").exists()


def test_a_turn_whose_expectation_fails_can_still_be_taken(cli, write):
    result = cli("find", "revenge", "--in", write("wrong.toml", FAILING))
    assert "turn 1 of wrong.toml fails" in result.stderr
    assert run_scenario(write("right.toml", result.stdout)).passed


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_every_outcome_of_a_whole_game_can_be_taken_from_it(edition, cli):
    game = TESTS / "games" / f"{edition}-game-1.toml"
    for kind in dict.fromkeys(event.kind for event in events_of(game)):
        assert cli("find", kind, "--in", game, "-o", "taken.toml").exit_code == 0, kind
        assert run_scenario("taken.toml").passed, kind
        assert Path("taken.toml").read_text("utf-8").count("\n") < 25, kind


def gaps(cli, folder):
    coverage = json.loads(cli("run", folder, "--coverage", "--json").stdout)["coverage"]
    return [each for edition in coverage.values() for part in edition.values() for each in part["unreached"]]


@pytest.mark.slow
def test_missing_fills_the_gaps_of_a_real_suite(cli):
    shutil.copytree(examples_folder(), "rules")
    for path in Path("rules").rglob("*bridge*"):
        path.unlink()
    missing = gaps(cli, "rules")
    assert "bridge-out" in missing
    result = cli("find", "--missing", "rules")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, len(missing))
    assert gaps(cli, "rules") == []
    assert cli("run", "rules").exit_code == 0
    assert "Nothing is missing" in cli("find", "--missing", "rules").stderr


def test_a_dry_run_of_missing_lists_and_counts_the_files_and_writes_none(cli, write):
    only = write("rules/a.toml", PASSING)
    dry = cli("find", "--missing", "rules", "--dry-run")
    listed = dry.stdout.splitlines()
    assert f"would write {Path('rules/classic-insured.toml')}" in listed
    assert f"would write up to {len(listed)} scenarios" in dry.stderr
    assert list(Path("rules").iterdir()) == [only]


@pytest.fixture
def two_gaps(write, monkeypatch):
    """A folder that lacks little. A real one takes hundreds of files."""
    coverage = {"classic": {"spaces": Reach(162, ["lion"]), "outcomes": Reach(92, ["no-winner"])}}
    monkeypatch.setattr("lifecli.scenario.finding.gaps.measure", lambda runs, also: coverage)
    return write("rules/classic-no-winner.toml", PASSING)


@pytest.mark.slow
def test_missing_writes_a_file_for_each_gap_and_replaces_none(cli, two_gaps):
    assert cli("find", "--missing", "rules").exit_code == 0
    assert two_gaps.read_text() == PASSING
    assert "no-winner" in [event.kind for event in events_of("rules/classic-no-winner-2.toml")]
    assert "lion" in [event.space for event in events_of("rules/classic-space-lion.toml")]


def test_missing_says_how_many_first_and_names_what_it_could_not_find(cli, two_gaps):
    result = cli("find", "--missing", "rules", "--tries", 1, "-o", "new")
    assert result.exit_code == 1
    assert result.output.startswith("Writing up to 2 scenarios")
    assert re.search(r"Found nothing for no-winner \(classic\).*no proof", result.stderr)


def test_missing_stops_at_a_file_that_it_cannot_read(cli, write):
    write("rules/broken.toml", "players = [")
    result = cli("find", "--missing", "rules")
    assert (result.exit_code, list(Path("rules").iterdir())) == (2, [Path("rules/broken.toml")])
