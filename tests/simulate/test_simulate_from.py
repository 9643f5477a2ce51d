"""`lifecli simulate --from SCENARIO`."""

import csv
import re
from pathlib import Path

import pytest

from computer_tables import lifecli, simulate, summary
from lifecli.cli.from_scenario import played
from lifecli.simulate.position import position_after

DEAD_HEAT = """
players = [
  { name = "=Ann;@x", at = "cruise-2", cash = 100_000, cards = [] },
  { name = "Bob", at = "millionaire", cash = 100_000, cards = [] },
  { name = "Cy", at = "millionaire", cash = 500, cards = [] },
]
[[turns]]
play = ["spin 1", "millionaire", "spin 2"]
"""
# A 1 costs $20,000, and anything else ties with Bob.

STACKED = """
edition = "modern"
decks = { share = ["patrol"], career = ["athlete", "mechanic"] }
players = [{ name = "Ann" }, { name = "Bob", cards = ["pay"], tiles = [50_000] }, { name = "Cy" }]
[[turns]]
play = ["road career", "spin 1"]
"""


@pytest.fixture
def scenario(tmp_path):
    def write(text):
        (tmp_path / "from.toml").write_text(text)
        return tmp_path / "from.toml"

    return write


def test_it_plays_on_from_the_last_turn_and_splits_a_joint_win(scenario, tmp_path):
    found = summary("--from", scenario(DEAD_HEAT), "--games", 100, "--csv", tmp_path / "games.csv")
    ann, bob, cy = found["seats"]
    assert (ann["name"], ann["player"], found["shortest"], found["longest"]) == ("=Ann;@x", "steady", 1, 2)
    slips = found["turns"] - 100
    assert 0 < slips < 25
    assert (ann["wins"], bob["wins"], cy["wins"]) == ((100 - slips) / 2, (100 + slips) / 2, 0)
    with (tmp_path / "games.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert {(row["name"], row["order"], row["win"]) for row in rows[::3]} == {
        ("'=Ann;'@x", "1", "0.5"),
        ("'=Ann;'@x", "1", "0"),
    }


def test_cards_that_the_scenario_names_stay_and_the_rest_are_dealt_anew(scenario):
    position = position_after(played(scenario(STACKED), None))
    deals = [position.deal(seed) for seed in range(20)]

    def varies(pick):
        return len({repr(pick(state)) for state in deals}) > 1

    for state in deals:
        assert (state.held["cards"]["Ann"][0], state.held["cards"]["Bob"]) == ("patrol", ["pay"])
        assert (state.players[0].career, state.decks["career"][0]) == ("athlete", "mechanic")
        assert state.held["tiles"]["Bob"] == [50_000]
        cards = [*state.decks["share"], *(card for hand in state.held["cards"].values() for card in hand)]
        assert (len(cards), cards.count("spin-4"), cards.count("patrol")) == (22, 4, 1)
    assert varies(lambda state: state.held["cards"]["Ann"][1])
    assert varies(lambda state: state.held["cards"]["Cy"][0])
    assert varies(lambda state: state.decks["career"][1])
    assert varies(lambda state: sorted(state.decks["estates"]))


def test_a_hand_that_the_turns_expect_stays_and_so_does_a_card_under_the_deck(scenario):
    text = 'players = [{ name = "Ann", at = "start-business" }, { name = "Bob", cards = ["collect"] }]\n'
    [card] = position_after(played(scenario(text), None)).state.held["cards"]["Ann"]
    text += f'[[turns]]\nplay = ["spin 1", "Bob: play collect"]\nexpect.Ann.cards = ["{card}"]'
    position = position_after(played(scenario(text), None))
    for state in map(position.deal, range(10)):
        assert (state.held["cards"]["Ann"], state.decks["share"][-1]) == ([card], "collect")


def test_a_game_from_a_scenario_exports_with_its_house_rules(scenario, tmp_path):
    words = ["random", "steady", "random", "--from", scenario(STACKED), "--option", "salary_cards=false"]
    text = simulate(*words, "--export", 5).stdout
    assert 'first = "Bob"' in text and "options.salary_cards = false" in text
    (tmp_path / "game.toml").write_text(text)
    assert lifecli("run", tmp_path / "game.toml").exit_code == 0
    assert simulate(*words, "--games", 1).stdout.startswith(
        "1 game of the modern edition, salary_cards=false"
    )


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        (STACKED, ["steady", "steady"], "has 3 players (Ann, Bob and Cy), so give 3 levels, not 2"),
        (STACKED, ["--edition", "classic"], "is a modern game"),
        (DEAD_HEAT.replace("spin 2", "spin 9"), [], "its game is over"),
    ],
)
def test_a_scenario_that_does_not_fit_is_refused(scenario, text, words, message):
    result = simulate("--from", scenario(text), *words)
    assert result.exit_code == 2 and message in result.stderr


def test_the_csv_file_never_replaces_the_scenario(scenario):
    path = scenario(STACKED)
    assert "would overwrite" in simulate("--from", path, "--csv", path).stderr
    assert path.read_text() == STACKED


@pytest.mark.slow
def test_the_strategy_guide_runs_as_it_is_written(tmp_path, monkeypatch):
    guide = (Path(__file__).parents[2] / "docs" / "strategy.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"as `(\S+)`:\n\n```toml\n(.*?)```", guide, re.S):
        Path(name).write_text(text)
    own_player = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")
    Path("mine.py").write_text(re.search(r"file=mine.py\n(.*?)```", own_player, re.S)[1])
    commands = re.findall(r"^\$ lifecli simulate (.*)", guide, re.M)
    assert len(commands) > 10
    for command in commands:
        assert summary(*command.split(), "--games", 1)["games"] == 1


def test_a_scenario_that_fails_exits_as_it_does_everywhere(scenario):
    result = simulate("--from", scenario(STACKED + "expect.Ann.cash = 1"))
    assert result.exit_code == 1 and "from.toml:7: turn 1 fails: " in result.stderr
