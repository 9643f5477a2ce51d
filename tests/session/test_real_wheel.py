"""--real-wheel: people type what a cardboard wheel shows."""

from pathlib import Path

import pytest

from at_table import Seated
from lifecli.session.prompt import Stop
from saved_games import lifecli


def wheel(*players, **how):
    return Seated.new(*players, real_wheel=True, pace="book", **how)


def spins(game):
    return [(event.player, event.number) for event in game.session.match.events if event.kind == "spin"]


def test_every_spin_is_asked_for_from_the_opening_on():
    game = wheel("Ann", "cpu:Cy")
    assert "Spin the wheel for Ann" in game.console.prompt().text
    game.type("2")
    assert "Spin the wheel for Cy" in game.console.prompt().text
    game.type("spin 9")
    while len(spins(game)) < 3:
        game.type("4" if game.prompt[1] is Stop.SPIN else "")
    assert spins(game) == [("Ann", 2), ("Cy", 9), ("Cy", 4)]


@pytest.mark.parametrize("typed", ["", "spin", "0", "11", "-3", "spin 99999999999999"])
def test_only_a_number_of_the_wheel_is_taken(typed):
    assert "1 to 10" in wheel("Ann", "Bob").refuse(typed)


def test_undo_asks_for_a_mistyped_number_again():
    game = wheel("Ann", "Bob", edition="modern")
    game.type("9", "2", "road college")
    while game.prompt[1] is not Stop.SPIN:
        game.type("1")
    game.type("1", "undo")
    assert game.prompt == ("Ann", Stop.SPIN)
    game.type("2")
    assert spins(game)[2:] == [("Ann", 2)]


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["script", "book", "flow"])
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_a_whole_game_takes_only_the_numbers_that_were_typed(edition, pace):
    game, typed = Seated.new("Ann", "cpu", "cpu", edition=edition, real_wheel=True, pace=pace), []
    while not game.console.over:
        if game.prompt[1] is Stop.SPIN and not game.console.prompt().default:
            typed.append(len(typed) * 7 % 10 + 1)
            game.type(str(typed[-1]))
        elif game.console.prompt().kind == "tile":
            game.in_private("Ann", "1")
        else:
            game.type(game.usual_answer())
    assert [number for _, number in spins(game)] == typed


def test_it_resumes_with_a_real_wheel_and_records_a_scenario_that_passes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start = ["play", "--real-wheel", "--edition", "modern", "Ann", "Bob", "--save", "game.toml"]
    assert lifecli(*start, typing=["9"]).exit_code == 0
    resumed = lifecli("resume", "game.toml", "--record", "out.toml", typing=["2", "road college", "3", ""])
    assert "Spin the wheel for Bob" in resumed.output and "Ann spins 3" in resumed.output
    assert "spin 3" in Path("out.toml").read_text("utf-8")
    assert lifecli("run", "out.toml").exit_code == 0
