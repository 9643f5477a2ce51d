"""`lifecli review`: which game it takes, what it refuses, and what it prints."""

import json
import os
from pathlib import Path

import pytest

from ended_games import finishers
from lifecli.engine.events import Event
from saved_games import Evening, midway

SAVES = Path(__file__).parents[1] / "saves"
LAST_STAKE = """
players = [{ name = "Ann", at = "cruise-2", cash = 0 }, { name = "Bob", at = "millionaire", cash = 3000000 }]
[[turns]]
play = ["spin 2", "tycoon 4", "spin 4"]
"""


def test_json_has_the_players_the_chances_and_the_moments(cli, write):
    found = json.loads(cli("review", write("game.toml", LAST_STAKE), "--json").stdout)
    ann, bob = found["players"]
    assert ann == {
        "name": "Ann",
        "luck": pytest.approx(0.9, abs=0.01),
        "given_away": 0,
        "decisions": 1,
        "costliest": None,
    }
    assert bob["luck"] == pytest.approx(-ann["luck"])
    first, last = found["chances"]
    assert last == {"Ann": 1, "Bob": 0}
    text = "Ann spins 4 for everything. Ann is a Tycoon, and wins outright!"
    assert found["moments"] == [
        {"turn": 1, "player": "Ann", "before": first["Ann"], "after": 1, "text": text}
    ]


def test_a_pipe_gets_words_alone(cli, write):
    shown = cli("review", write("game.toml", LAST_STAKE))
    assert shown.stdout.startswith("Was it luck? Ann won mostly by luck: Ann had the luckiest spins, ")
    assert "Ann was very lucky, and played very well.\n  Luck +90, given away 0." in shown.stdout
    assert "face-down card or tile" in shown.stdout
    assert shown.stdout.isascii() and shown.stderr == ""


def test_a_choice_that_lost_the_game_is_its_moment(cli, write):
    game = LAST_STAKE.replace("3000000", "1000").replace("cash = 0", "cash = 3000000")
    shown = cli("review", write("game.toml", game.replace("spin 4", "spin 5"))).stdout
    assert "Turn 1: Ann chooses to try for Tycoon. Ann's chance falls from " in shown
    assert "On turn 1 it was better to drive on to Millionaire than to try for Tycoon." in shown


@pytest.mark.parametrize(
    ("cash", "verdict"),
    [({"Ann": 5, "Bob": 5}, "Ann and Bob won: "), ({"Ann": None, "Bob": None}, "Nobody won: ")],
)
def test_a_game_without_a_turn_or_without_one_winner(cli, write, cash, verdict):
    found = json.loads(cli("review", write("game.toml", finishers(**cash)), "--json").stdout)
    assert found["verdict"].startswith(verdict)
    assert (len(found["chances"]), found["moments"]) == (1, [])


def test_by_default_it_takes_the_latest_finished_game_and_a_number_picks_one(cli, write, home):
    assert "there is no finished game in" in cli("review").stderr
    home.mkdir()
    for age, (name, evening) in enumerate(
        {
            "midway": midway("classic", lines=3),
            "newer": Evening.after(LAST_STAKE.replace("Ann", "Dee")),
            "older": Evening.after(LAST_STAKE),
        }.items()
    ):
        os.utime(evening.saved_in(home / f"{name}.toml"), (10**9 - age,) * 2)
    os.utime(write(home / "torn.toml", "save = "), (10**9 + 1,) * 2)
    latest = cli("review")
    assert "Dee won" in latest.stdout and "Passing over" in latest.stderr
    assert "Ann won" in cli("review", 4).stdout


def test_an_unfinished_game_is_refused(cli, write):
    save = midway("modern", lines=3).saved_in(Path("save.toml"))
    scenario = write("part.toml", LAST_STAKE.partition("[[turns]]")[0])
    at_the_last_continue = Evening.after(LAST_STAKE)
    at_the_last_continue.session.pace.paused = True
    for path in (save, scenario, at_the_last_continue.saved_in(Path("paused.toml"))):
        refused = cli("review", path, "--json")
        assert (refused.exit_code, refused.stdout) == (2, "")
        assert f"{path}: this game is not finished, and a review would show its secrets" in refused.stderr


def test_a_save_that_no_longer_fits_the_rules_is_refused_with_the_cause(cli):
    def refusal(change):
        evening = Evening.after(LAST_STAKE)
        change(evening.match.past[1])
        refused = cli("review", evening.saved_in(Path("old.toml")))
        assert (refused.exit_code, refused.stdout) == (2, "")
        return refused.stderr.partition("turn 1 does not fit this version's rules: ")[2].strip()

    assert refusal(lambda turn: turn.taken.insert(0, turn.taken[0])) != ""
    assert refusal(lambda turn: turn.taken.pop()) == 'it told "Ann spins 4 (tycoon)", and now tells nothing'
    assert refusal(lambda turn: turn.events.insert(1, Event("married", "Ann"))) == (
        'it told "Ann marries", and now tells "Ann spins 2 (move)"'
    )
    assert "gone" in refusal(lambda turn: setattr(turn.before.players[0], "at", "gone"))


def test_a_scenario_that_fails_is_refused_with_its_line(cli, write):
    refused = cli("review", write("game.toml", LAST_STAKE.replace("tycoon 4", "tycoon 11")))
    assert refused.exit_code and "game.toml:4: turn 1 fails: " in refused.stderr


@pytest.mark.slow
@pytest.mark.parametrize("save", sorted(SAVES.glob("*/*-finished.toml")), ids=lambda path: path.stem)
def test_the_finished_saves_of_every_release_are_reviewed(cli, save):
    found = json.loads(cli("review", save, "--json").stdout)
    (winner,) = (name for name, chance in found["chances"][-1].items() if chance == 1)
    assert f"Winner: {winner}" in cli("replay", save).stdout
    assert 1 <= len(found["moments"]) <= 3
