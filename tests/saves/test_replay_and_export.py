"""`replay`, `export`, `--record` and `--from`."""

import errno
import os
import stat
import sys
import tomllib

import pytest

from lifecli.cli import play
from lifecli.editions import NAMES
from lifecli.files import guard
from lifecli.saves import folder
from lifecli.saves.format import load
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from lifecli.ui import local_game
from saved_games import Evening, finished, lifecli, midway

# Ann lands exactly on a Pay Day, and draws the top card.
PAYDAY = """
decks.share = ["exemption"]
players = [{ name = "Ann", at = "horse-race", cards = ["pay"] }, { name = "Bob", at = "cruise-2" }]

[[turns]]
play = ["spin 1"]
"""
TYCOON = '\n[[turns]]\nplay = ["spin 1", "tycoon 7", "spin 7"]\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def scenario(tmp_path):
    (tmp_path / "start.toml").write_text(PAYDAY)
    return tmp_path / "start.toml"


def test_replay_shows_secrets_only_for_a_finished_game(path):
    told = lifecli("replay", Evening.after(PAYDAY).saved_in(path)).output
    assert "Ann draws a Share the Wealth card." in told
    assert told.endswith("The game is not finished.\n")
    assert "exemption" not in told.lower() and "dealt" not in told
    told = lifecli("replay", Evening.after(PAYDAY + TYCOON).saved_in(path)).output
    assert "Ann is dealt Pay." in told
    assert "the card is exemption." in told.lower()
    assert told.endswith("Winner: Bob, outright.\n")


def test_an_unfinished_replay_is_the_same_whatever_the_tiles_are(path):
    text = 'edition = "modern"\nplayers = [{ name = "Ann", at = "card-1" }, { name = "Bob" }]\n'
    games = [f'decks.life_tile = [{tile}]\n{text}[[turns]]\nplay = ["spin 1"]' for tile in (10_000, 50_000)]
    one, other = (lifecli("replay", Evening.after(game).saved_in(path)).output for game in games)
    assert one == other
    assert "LIFE tile" in one


def test_replay_steps_a_turn_at_a_time(path):
    evening = finished("modern")
    evening.saved_in(path)
    for stop in "q0ｑ":
        told = lifecli("replay", path, "--step", typing=["", "", stop, ""]).output
        assert "Turn 3:" in told and "Turn 4:" not in told
    turns = len(evening.match.past) - 1
    told = lifecli("replay", path, "--step", typing=[""] * turns).output
    assert (told.count("Enter: next turn"), told.count("Winner")) == (turns - 1, 1)


@pytest.mark.parametrize("edition", NAMES)
def test_a_range_is_set_up_as_the_game_stood_and_expects_something_of_every_turn(path, edition):
    match = finished(edition).match
    result = lifecli("export", finished(edition).saved_in(path), "--turns", "40-42")
    assert result.stderr == ""
    top = tomllib.loads(result.stdout)
    assert (top["format"], top["decks"]) == (1, match.past[40].before.decks)
    assert [turn["player"] for turn in top["turns"] if turn["expect"]] == [
        t.player for t in match.past[40:43]
    ]
    assert [p.get("cash", 10_000) for p in top["players"]] == [p.cash for p in match.past[40].before.players]


def test_the_export_of_an_unfinished_game_warns_and_leaves_out_the_turn_in_hand(path, tmp_path):
    evening, out = midway("classic"), tmp_path / "out.toml"
    result = lifecli("export", evening.saved_in(path), "-o", out)
    assert "shows all of its secrets" in result.stderr
    assert len(load_scenario(out).turns) == evening.match.state.turn - 1
    assert lifecli("run", out).exit_code == 0
    assert sys.platform == "win32" or stat.S_IMODE(out.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("0", "within the 1 completed turn"),
        ("1-2", "within"),
        ("2-1", "within"),
        ("1..2", "such as 40 or 40-42"),
    ],
)
def test_a_range_that_is_not_there_is_refused(path, turns, message):
    result = lifecli("export", Evening.after(PAYDAY).saved_in(path), "--turns", turns)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_game_without_a_completed_turn_has_nothing_to_export_or_record(path, tmp_path):
    assert "nothing to export" in lifecli("export", Evening.new().saved_in(path)).stderr
    assert "nothing is recorded" in lifecli("resume", path, "--record", tmp_path / "out.toml").stderr
    assert not (tmp_path / "out.toml").exists()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data,
        lambda data: data[:40],
        lambda data: data[150:],
        lambda data: bytes(600) + data[600:],
        lambda data: data.replace(b"format = 1", b"format = 2"),
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_a_scenario_never_overwrites_a_save_even_a_damaged_or_newer_one(path, tmp_path, spoil):
    target = tmp_path / "target.toml"
    target.write_bytes(data := spoil(Evening.after(PAYDAY).saved_in(path).read_bytes()))
    for args in (["export", path, "-o"], ["resume", path, "--record"], ["play", "Ann", "Bob", "--record"]):
        result = lifecli(*args, target)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "this is a saved game" in result.stderr
        assert target.read_bytes() == data


def test_an_older_export_is_overwritten_but_not_a_file_that_cannot_be_looked_into(
    path, scenario, monkeypatch
):
    assert lifecli("export", Evening.after(PAYDAY + TYCOON).saved_in(path), "-o", scenario).exit_code == 0
    assert len(load_scenario(scenario).turns) == 2

    def denied(path):
        raise OSError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(guard, "seems_a_save", denied)
    assert "cannot be read: Permission denied" in lifecli("export", path, "-o", scenario).stderr


def test_record_is_checked_before_the_game_begins(path):
    assert "needs another file" in lifecli("play", "Ann", "Bob", "--save", path, "--record", path).stderr
    assert "folder does not exist" in lifecli("play", "Ann", "Bob", "--record", path / "out.toml").stderr
    assert not list(path.parent.iterdir())
    assert lifecli("play", "Ann", "Bob", "--record", os.devnull).exit_code == 0


def test_record_writes_a_whole_game_as_it_ends(tmp_path):
    out = tmp_path / "out.toml"
    result = lifecli("play", "cpu:Ann", "cpu:Bob", "--edition", "modern", "--no-save", "--record", out)
    assert "Warning" not in result.stderr
    run = Run(load_scenario(out)).finish()
    assert (run.failure, run.state.over) == (None, True)
    assert run.state.winners[0] in result.stdout.splitlines()[-1]


def test_record_writes_when_the_game_is_left_or_its_terminal_closes(scenario, tmp_path, monkeypatch):
    out = tmp_path / "out.toml"
    assert "secrets" in lifecli("play", "--from", scenario, "--record", out, typing=["quit"]).stderr
    recorded = out.read_bytes()
    out.unlink()

    def hung_up(*args):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(local_game, "farewell", hung_up)
    assert lifecli("play", "--from", scenario, "--record", out).exit_code == 2
    assert out.read_bytes() == recorded


def test_from_saves_the_scenarios_turns_and_seats_the_computers_named(scenario, path):
    lifecli("play", "cpu:ann:random", "--from", scenario, "--save", path)
    session = load(path).session
    assert [seat.level for seat in session.seats.values()] == ["random", ""]
    assert session.match.state.held["cards"]["Ann"] == ["pay", "exemption"]
    assert "Ann spins 1" in lifecli("resume").output


@pytest.mark.parametrize(
    ("more", "args", "code", "message"),
    [
        ("", ["--edition", "modern"], 2, "this is a classic game"),
        ("", ["--option", "salary_cards=false"], 2, "house rules come from the scenario"),
        ("", ["cpu:Zed"], 2, 'unknown player "Zed"'),
        ("expect.Ann.cash = 1", [], 1, "turn 1 fails"),
    ],
)
def test_from_refuses_what_does_not_fit_and_saves_nothing(scenario, home, more, args, code, message):
    scenario.write_text(PAYDAY + more)
    result = lifecli("play", "--from", scenario, *args)
    assert (result.exit_code, home.exists()) == (code, False)
    assert message in result.stderr


def test_taking_over_a_run_that_failed_in_mid_turn_saves_that_moment(scenario, monkeypatch):
    scenario.write_text(PAYDAY + '[[turns]]\nplay = ["spin 1"]')
    monkeypatch.setattr(sys, "stdin", None)
    play.take_over(Run(load_scenario(scenario)).finish())
    assert "Tycoon" in load(folder.saved_games()[0].path).session.match.game.pending.text


def test_no_expect_leaves_out_the_expectations_and_nothing_else(path):
    whole = lifecli("export", Evening.after(PAYDAY + TYCOON).saved_in(path)).stdout.splitlines()
    bare = lifecli("export", path, "--no-expect").stdout.splitlines()
    assert whole != bare == [line for line in whole if not line.startswith("expect.")]
