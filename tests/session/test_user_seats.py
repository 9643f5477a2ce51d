"""A user's own player at a table, and that nothing but the command line runs it."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from at_table import LOTTERY, Seated
from lifecli.cli.seating import seats_named
from lifecli.editions import NAMES
from lifecli.errors import FileError, Malformed
from lifecli.session.seats import read_seats

MINE = """\
open("loaded", "a").close()

def follow(seat, question):
    imagined = seat.imagine()
    assert imagined.question == question and imagined.hand(seat.name) == seat.hand
    return seat.suggest("steady")

def frugal(seat, question):
    print("no \\x1b[2Jthanks")
    return question.answers[0]

def broken(seat, question):
    return "buy stock"

def tells(seat, question):
    if question.kind == "collect":
        raise ValueError(seat.hand)
    return seat.suggest()
"""
LOADED = Path("loaded")


@pytest.fixture(autouse=True)
def mine(write):
    write("mine.py", MINE)


def play(cli, *players, typed=""):
    result = cli("play", *players, "--seed", 3, "--save", "game.toml", input=typed)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_a_player_that_follows_steady_plays_steadys_game(cli, edition):
    words = ["play", "--edition", edition, "--seed", 3, "--no-save", "cpu:Al:random", "cpu:Bo:random"]
    own, steady = (cli(*words, f"cpu:Cy:{level}").output.split() for level in ("mine.py:follow", "steady"))
    assert "(follow" in own and " ".join(own).replace("(follow", "(steady") == " ".join(steady)


@pytest.mark.no_cover
def test_its_answers_count_and_what_it_prints_stays_text(cli):
    shown = play(cli, "cpu:Al", "cpu:Cy:mine.py:frugal")
    assert "Cy prints: no \\x1b[2Jthanks" in shown and "Al buys" in shown and "Cy buys" not in shown


@pytest.mark.no_cover
def test_steady_takes_over_from_a_player_that_fails(cli):
    shown = play(cli, "cpu:Al", "cpu:Cy:mine.py:broken")
    assert shown.count("Cy's program has failed, so the steady computer takes over.") == 1
    assert 'mine.py:13: return "buy stock"' in shown and "Winner" in shown


def test_a_failure_does_not_show_the_players_hand():
    seated = Seated.at(LOTTERY, 1, computers=["cpu:Ann", "cpu:Bob:mine.py:tells"])
    told = " ".join(seated.type("").split())
    assert "could give away its cards" in told and "exemption" not in told


@pytest.mark.mostly_slow
@pytest.mark.parametrize("command", [["resume"], ["host", "--resume"]])
def test_a_save_runs_nothing_and_asks_for_the_player(cli, command, write):
    play(cli, "Ann", "cpu:Cy:mine.py:follow")
    saved = Path("game.toml").read_bytes()
    write("mine.py", MINE + "# changed")
    LOADED.unlink()
    result = cli(*command, "game.toml")
    assert result.exit_code == 2 and "Cy was played by mine.py:follow" in result.output
    for other in (["games"], ["records"], ["replay", "game.toml"], ["export", "game.toml"]):
        cli(*other)
    assert not LOADED.exists() and Path("game.toml").read_bytes() == saved


def test_the_command_shown_on_leaving_resumes_with_the_player(cli, write):
    write("my bots/a:b.py" if sys.platform != "win32" else "my bots/a.py", MINE)
    path = next(Path("my bots").iterdir()).absolute()
    left = play(cli, "Ann", f"cpu:Mary Lou:{path}:follow")
    words = shlex.split(re.search(r"lifecli (resume .*)", left)[1])
    assert "Mary Lou (follow computer)" in " ".join(cli(*words).output.split())
    assert "Mary Lou (expert computer)" in " ".join(cli("resume", "cpu:mary lou:expert").output.split())
    assert cli("resume").exit_code == 0
    assert "Ann is a person" in cli("resume", "cpu:Ann").output
    assert "one file at most" in cli("resume", "game.toml", "Ann").output


def test_neither_a_prompt_nor_a_saved_level_nor_the_set_up_can_name_one(cli):
    assert "only the command line" in play(cli, "Ann", "Bob", typed="Ann: away mine.py:follow\n")
    with pytest.raises(Malformed, match="only the command line"):
        read_seats(["cpu:Cy:mine.py:follow"])
    text = Path("game.toml").read_text().replace('name = "Bob"', 'name = "Bob"\nlevel = "mine.py:follow"')
    Path("game.toml").write_text(text)
    assert "unknown level" in cli("resume", "game.toml").output
    assert not LOADED.exists()


def test_a_windows_path_keeps_its_drive_and_a_missing_name_is_explained():
    with pytest.raises(FileError) as raised:
        seats_named([r"cpu:Cy:C:\bots\none.py:careful"])
    assert raised.value.path == r"C:\bots\none.py"
    with pytest.raises(Malformed, match="needs a name before its file"):
        seats_named(["cpu:mine.py:follow"])


@pytest.mark.no_cover
def test_a_rematch_keeps_the_player():
    (seat,) = seats_named(["cpu:Cy:mine.py:follow"])
    assert seat.for_rematch() == seat and seat.user_player
