"""Open hands, and the small card windows that a new `flow` game passes unasked."""

import json

import pytest

from at_table import Seated, seed_for, two_players
from at_terminal import Terminal
from lifecli.cli.starting import rematch_of
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import load
from lifecli.saves.last_table import read_last_table
from lifecli.session.prompt import Stop

# On a 1, Ann collects $240,000. Of the three who hold cards, only Dan has a Collect.
CLAIM = """players = [
  { name = "Ann", at = "father-in-law", cards = ["pay"] },
  { name = "Bob", at = "tennis", cards = ["pay", "pay"] },
  { name = "Cat", at = "invention", cards = ["exemption"] },
  { name = "Dan", at = "cats", cards = ["collect"] },
]"""


@pytest.fixture
def claim(write):
    return ["play", "--from", write("claim.toml", CLAIM), "--seed", seed_for(1), "--no-tips"]


def opened(game):
    game.session.seats.open_hands = True
    return game


@pytest.mark.parametrize("pace", ["script", "book", "flow"])
def test_only_those_who_can_play_are_asked_and_there_is_no_gate(pace):
    game = opened(Seated.at(CLAIM, 1, pace=pace))
    shown = game.type("")
    assert game.prompt == ("Dan", Stop.QUESTION)
    assert "Bob holds Pay and Pay; Cat holds Exemption; Dan holds Collect" in shown
    assert not game.console.prompt().command_on("Space") and not game.console.handle("Cat: hand").owner
    assert "Ann hands Dan half" in game.type("1")


def test_open_hands_are_saved_and_last_through_a_rematch(cli, claim, tmp_path):
    path = tmp_path / "open.toml"
    assert "Cat holds Exemption" in cli(*claim, "cpu:Cat", "--open-hands", "--save", path, input="").output
    assert "Cat holds Exemption" in cli("resume", path, input="").output
    assert rematch_of(Autosave(load(path).session)).session.seats.open_hands
    assert "Exemption" not in cli(*claim, input="").output


def test_a_drawn_card_is_told_but_a_tile_is_still_a_secret():
    bob = 'at = "millionaire", cards = []'
    scenario = 'decks.share = ["exemption"]\n' + two_players('at = "furniture", assets = ["auto"]', bob)
    assert "The card is" in opened(Seated.at(scenario, 1, 3)).type("", "", "")
    scenario = "decks.estates = [10000, 50000]\n" + two_players('at = "pension"', 'at = "life-5"', "modern")
    game = opened(Seated.at(scenario, 1, pace="book"))
    assert "50,000" not in game.type("", "retire estates").partition("Millionaire Estates")[2]
    assert game.console.prompt().command_on("Space") and not game.console.prompt().choices


def test_computers_play_as_if_hands_were_hidden(cli):
    table = [
        "play",
        "--edition",
        "modern",
        "--seed",
        4,
        "--json",
        "--no-save",
        "cpu:A:expert",
        "cpu:B",
        "cpu:C",
    ]
    hidden, shown = (cli(*table, *flag, input="").output.splitlines() for flag in ([], ["--open-hands"]))
    assert len(hidden) > 100
    assert [each for each in shown if json.loads(each).get("kind") != "card"] == hidden


def windfall(amount, pace="flow"):
    scenario = two_players('at = "father-in-law", cards = []', 'at = "cats", cards = ["collect"]')
    game = Seated.at(f"{scenario}\n[spaces.lottery]\namount = {amount}", 1, pace=pace)
    game.session.seats["Bob"].passes_small = True
    return game


@pytest.mark.parametrize(
    ("amount", "pace", "order", "asked"),
    [
        (20_000, "flow", [], False),
        (22_000, "flow", [], True),
        (20_000, "script", [], True),
        (20_000, "flow", ["Bob: always ask"], True),
        (20_000, "flow", ["Bob: always pass below 10k"], True),
        (20_000, "flow", ["Ann: always ask"], False),
    ],
)
def test_a_window_for_ten_thousand_or_less_is_passed_until_an_order_is_typed(amount, pace, order, asked):
    game = windfall(amount, pace)
    game.type(*order, "")
    assert (game.console.prompt().kind == "collect") == asked


def test_the_patrol_is_still_offered():
    ann, bob = 'at = "life-5", career = "police-officer"', 'at = "lawsuit-1", cards = ["patrol"]'
    game = Seated.at(two_players(ann, bob, "modern"), 10, pace="flow")
    game.session.seats["Bob"].passes_small = True
    game.type("")
    assert game.console.prompt().kind == "patrol"


@pytest.mark.parametrize("flags", [["--pace", "flow"], ["--pace", "flow", "--json"]])
def test_a_pipe_is_asked_as_before(cli, claim, tmp_path, flags):
    cli(*claim, *flags, "--save", tmp_path / "game.toml", input="")
    assert not any(seat.passes_small for seat in load(tmp_path / "game.toml").session.seats.values())


@pytest.mark.slow
@pytest.mark.parametrize(("pace", "passes"), [("flow", True), ("book", False)])
def test_a_new_flow_game_at_a_terminal_says_so_once(claim, tmp_path, pace, passes):
    path = tmp_path / "game.toml"
    for command, said in (([*claim, "--pace", pace, "--save", path], passes), (["resume", path], False)):
        with Terminal(*command) as terminal:
            assert ("$10,000 or less" in terminal.at("Ann › Enter").text) == said
            assert terminal.send("quit\r").end() == 0
        assert [seat.passes_small for seat in load(path).session.seats.values()] == [passes] * 4


@pytest.mark.slow
@pytest.mark.parametrize("flag", [[], ["--open-hands"]])
def test_set_up_switches_open_hands_and_remembers_them(tmp_path, flag):
    path = tmp_path / "game.toml"
    with Terminal("play", "--variant", "short", "--save", path, *flag) as terminal:
        terminal.at("Player 1").send("Ann\r").at("Player 2").send("Bob\r").at("Player 3").send("\r").at(
            "Pace"
        )
        terminal.send("4\r").see("Open hands: off" if flag else "Open hands: on").send("1\r")
        assert terminal.see("Turn 1").send("\x03").end() == 0
    assert load(path).session.seats.open_hands == read_last_table().open_hands == (not flag)
