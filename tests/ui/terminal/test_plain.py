"""The game through a pipe."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from lifecli.cli import main


def piped(arguments, text):
    result = CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_a_whole_game_line_by_line(edition):
    # Whichever of the two a prompt does not take is refused, and it asks again.
    output = piped(["play", "Ann", "cpu:Cy", "--edition", edition, "--seed", "4", "--no-save"], "\n1\n" * 400)
    assert output.count("cannot hide cards") == 1
    assert output.splitlines()[-1].startswith("Winner: ")
    assert output.isascii()
    assert "\x1b" not in output


def test_the_same_seed_tells_the_same_story_and_never_the_seed():
    arguments = ["play", "cpu:Ann", "cpu:Bob:random", "--seed", "987654321", "--no-save"]
    story = piped(arguments, "")
    assert story == piped(arguments, "")
    assert "987654321" not in story


def test_the_end_of_input_leaves_cleanly_even_before_the_game():
    assert piped(["play"], "Ann\n").endswith("Player 2 > \n")
    assert "The game is not saved." in piped(["play", "--no-save"], "Ann\nBob\n\n")


def test_a_house_rule_is_set_in_play():
    arguments = ["play", "Ann", "Bob", "--edition", "modern", "--seed", "1", "--no-save", "--fast"]
    typed = "road college\n\n" * 12 + "1\n" * 2
    assert "salary to come" in piped(arguments, typed)
    assert "salary to come" not in piped([*arguments, "--option", "Salary_Cards=FALSE"], typed)


def test_hand_is_shown_only_when_asked_for(from_scenario):
    assert "Exemption" not in piped(from_scenario(), "status\nhand\nquit\n")
    assert "Exemption" in piped(from_scenario(), "\ufeffBob: hand\r\n")


def test_a_long_line_or_bad_bytes_cost_only_that_line(from_scenario):
    output = piped(from_scenario(), b"x" * 100_000 + b"\n\xff\xfe\nstatus\n")
    assert output.count("Sorry") == 2
    assert "Ann spins" not in output
    assert "Bob, at Fifty cats" in output


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["Ann"], "for 2 to 8 players, not 1"),
        (["--edition", "modern", *"ABCDEFG"], "for 2 to 6 players, not 7"),
        (["Ann", "ann"], "already a player named Ann"),
        (["Ann", "Bob", "--option", "salary_cards=false"], "an option of the modern edition"),
        (
            ["Ann", "Bob", "--edition", "modern", "--option", "salary_card=false"],
            'did you mean "salary_cards"',
        ),
        (["Ann", "Bob", "--edition", "modern", "--option", "salary_cards"], "it needs a value"),
        (["--from", "missing.toml"], "cannot be read"),
    ],
)
def test_a_wrong_command_line_is_explained(arguments, why):
    result = CliRunner().invoke(main, ["play", *arguments])
    assert result.exit_code == 2
    assert why in result.output


@pytest.mark.no_cover
def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "lifecli", "play", "cpu:Ann", "cpu:Bob", "--no-save"]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as game:
        game.stdout.close()
        assert game.stderr.read() == b""


@pytest.mark.parametrize(
    ("typed", "meant"), [("Ann Bob", "play Ann Bob"), ("x.toml", "run x.toml"), ("resmue", "resume")]
)
def test_a_missing_or_mistyped_command_is_supplied(typed, meant):
    result = CliRunner().invoke(main, typed.split())
    assert result.exit_code == 2
    assert f"Did you mean: lifecli {meant}\n" in result.output
