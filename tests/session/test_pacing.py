"""Who is prompted, when, and how few keys it takes."""

import pytest

from at_table import Seated, two_players
from lifecli.session.prompt import Stop
from lifecli.ui.text.styled import text_of

QUIET = """players = [
  { name = "Ann", at = "furniture", assets = ["auto"], notes = 2, cash = 50_000 },
  { name = "Bob", at = "cats", cash = 30_000 },
  { name = "Cy", at = "twins", cash = 30_000 },
]"""
WEDDING = """players = [
  { name = "Ann", at = "furniture", assets = ["auto"] },
  { name = "Cy", at = "help-uncle" },
  { name = "Bob", at = "cats", cash = 30_000 },
]"""
LOTTERY = """players = [
  { name = "Ann", at = "father-in-law", cards = [] },
  { name = "Bob", at = "cats", cards = [] },
  { name = "Cy", at = "twins", cards = ["collect"] },
]"""
WAGERS = """edition = "modern"
players = [
  { name = "Ann", at = "lawsuit-1", career = "athlete", house = "condo", cards = ["spin-2"] },
  { name = "Bob", at = "life-5", career = "mechanic", cards = [] },
  { name = "Cy", at = "life-6", career = "teacher", cards = [] },
]"""


def test_a_quiet_turn_is_spin_and_continue():
    game = Seated.at(QUIET, 1)
    assert game.prompt == ("Ann", Stop.SPIN)
    assert "auto insurance covers it" in game.type("")
    assert game.prompt == ("Ann", Stop.CONTINUE)
    game.type("")
    assert game.prompt == ("Bob", Stop.SPIN)


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_four_people_average_under_five_prompts_a_turn(edition):
    game = Seated.new("Ann", "Bob", "Cy", "Dee", edition=edition, seed=5)
    assert game.play_out() / game.session.match.state.turn < 5


def test_bets_and_repaying_share_the_spin_prompt_in_any_order():
    game = Seated.at(QUIET, 1)
    assert "Noted for Cy: $2,000 on 1" in game.type("Cy: bet 2k on 1")
    game.type("repay 1", "bob: BET $5,000 on 7", "repay 1")
    assert game.prompt == ("Ann", Stop.SPIN)
    story = game.type("spin")
    assert [game.player(name).cash for name in ("Ann", "Bob", "Cy")] == [10_000, 25_000, 48_000]
    assert "Cy's bet wins, and pays $20,000" in story


def test_one_bet_each_and_none_on_your_own_spin():
    game = Seated.at(QUIET, 1)
    game.type("Bob: bet 1k on 2")
    assert "Bob has already answered" in game.refuse("Bob: bet 1k on 3")
    assert "before an opponent's spin" in game.refuse("bet 1k on 3")
    assert "$24,000" in game.refuse("Cy: bet 25k on 3")


@pytest.mark.no_cover
def test_people_bet_on_a_computer_from_the_continue_prompt():
    game = Seated.at(WEDDING, 1, 1, 9, 2, computers=["cpu:Cy"])
    game.type("")
    assert "bet 5k on 7 (Cy's spin)" in game.console.prompt().hints()
    assert "a stake cannot be borrowed" in game.refuse("bet 11k on 1")
    assert "Enter continues" in game.refuse("no")
    game.type("Bob: bet 3k on 1")
    assert "Bob has already answered" in game.refuse("Bob: bet 3k on 2")
    assert game.player("Bob").cash == 30_000
    assert "Cy spins 9 for wedding gifts" in game.type("")
    assert game.player("Bob").cash == 57_000
    assert game.prompt == ("Ann", Stop.CONTINUE)


def test_no_early_bet_on_a_person_or_on_a_missed_turn():
    game = Seated.at(QUIET, 1)
    game.type("")
    assert "cannot do that now" in game.refuse("Cy: bet 1k on 1")
    game = Seated.at(QUIET.replace('"cats"', '"cats", misses_turn = true'), 1, computers=["cpu:Bob"])
    game.type("")
    assert "cannot do that now" in game.refuse("Cy: bet 1k on 1")


def test_a_computers_later_spins_wait_only_after_wait():
    game = Seated.at(WEDDING, 1, 1, 9, 2, computers=["cpu:Cy"])
    assert "Cy is married" in game.type("", "wait", "")
    assert game.prompt == ("Ann", Stop.SPIN)
    assert game.console.prompt().hints()[0] == "Enter: let Cy spin for wedding gifts"
    game.type("Bob: bet 1k on 9", "")
    assert game.player("Bob").cash == 39_000
    assert game.prompt == ("Ann", Stop.SPIN)
    game.type("")
    assert game.prompt == ("Ann", Stop.CONTINUE)
    assert game.session.pace.waiters == []


def test_a_computer_that_goes_first_can_be_bet_on():
    game = Seated.at(QUIET, 1, computers=["cpu:Ann"])
    assert game.prompt == ("Bob", Stop.CONTINUE)
    game.type("bet 1k on 1", "")
    assert game.player("Bob").cash == 39_000


def test_fast_drops_the_pause_and_wait_holds_the_next_computer():
    game = Seated.at(QUIET, 1, 4, computers=["cpu:Bob"], fast=True)
    game.type("wait", "")
    assert (game.prompt, game.session.match.now.player) == (("Ann", Stop.SPIN), "Bob")
    game.type("fast off")
    assert not game.session.pace.fast
    assert "fast off" in game.refuse("fast forward")


def test_a_table_of_computers_never_pauses():
    game = Seated.new("cpu:Ann:random", "cpu:Bob")
    assert game.console.over


def test_a_card_window_is_one_enter_for_each_opponent_whatever_they_hold():
    game = Seated.at(LOTTERY, 1)
    game.type("")
    assert game.prompt == ("Bob", Stop.QUESTION)
    game.type("")
    assert game.prompt == ("Cy", Stop.QUESTION)
    game.type("")
    assert game.prompt == ("Ann", Stop.CONTINUE)


def test_a_card_window_takes_answers_out_of_order():
    game = Seated.at(LOTTERY, 1)
    game.type("", "Cy: play collect", "")
    assert game.prompt == ("Ann", Stop.QUESTION)
    game.type("pass")
    assert (game.player("Ann").cash, game.player("Cy").cash) == (58_000, 58_000)


@pytest.mark.parametrize(
    ("order", "asked"),
    [("pass", "Cy"), ("pass below 48001", "Cy"), ("pass below 48k", "Bob"), ("ask", "Bob")],
)
def test_a_standing_order_passes_windows_below_its_amount(order, asked):
    game = Seated.at(LOTTERY, 1)
    game.type("Bob: always pass", f"Bob: always {order}", "")
    assert game.prompt == (asked, Stop.QUESTION)
    assert ("always passes" in game.type("status")) == (order != "ask")


def test_spin_to_win_is_one_shared_window():
    game = Seated.at(WAGERS, 1, 3)
    game.type("")
    assert game.prompt == ("Ann", Stop.ROUND)
    assert "spin-2 card" in game.refuse("Bob: invest 1k on 1 2")
    game.type("Cy: invest 2k on 4", "invest 5k on 3 7")
    assert game.prompt == ("Bob", Stop.ROUND)
    game.type("")
    assert [game.player(name).cash for name in ("Ann", "Bob", "Cy")] == [55_000, 10_000, 8_000]


def test_the_table_stops_for_spin_to_win_on_a_computers_turn():
    game = Seated.at(WAGERS, 1, 3, computers=["cpu:Ann"])
    assert game.prompt == ("Bob", Stop.ROUND)


def test_a_seat_goes_to_a_computer_and_comes_back():
    game = Seated.at(QUIET, 1, 4)
    assert "plays for Bob" in game.type("away Bob")
    assert "a computer is playing for Bob" in game.refuse("Bob: bet 1k on 1")
    assert "away (steady computer)" in game.type("status")
    assert "Bob spins 4" in game.type("", "")
    assert game.prompt == ("Ann", Stop.CONTINUE)
    game.type("Bob: back")
    assert game.session.people == ["Ann", "Bob", "Cy"]
    assert "has not been away" in game.refuse("Bob: back")


def test_the_last_person_can_come_back_or_let_the_game_run():
    game = Seated.new("Ann", "cpu:Bob")
    assert "Nobody is left playing" in game.type("away expert")
    assert game.prompt == ("Ann", Stop.CONTINUE)
    game.type("fast")
    assert game.console.over
    assert "the game is over" in game.refuse("back")
    assert "the game is over" in game.refuse("spin")


def test_a_recap_tells_of_wagers_and_waits_that_no_event_has_told():
    game = Seated.at(WEDDING, 1, computers=["cpu:Cy"])
    game.type("", "Bob: bet 3k on 1", "wait")
    assert list(map(text_of, game.console.narration.recap(True)[-2:])) == [
        "Noted for Bob: $3,000 on 1.",
        "Ann has asked the wheel to wait.",
    ]


def test_a_spin_that_has_been_seen_invites_no_wager():
    game = Seated.at(two_players('at = "payday-4"'), 1, 5)
    assert game.console.prompt().hints() == ["Enter: spin", "Bob: bet 5k on 7"]
    game.type("", "yes", "undo", "yes")
    assert "takes no new wager" in game.refuse("gamble 5 6")
    game.type("undo", "yes")
    assert game.console.prompt().hints() == ["Enter: spin"]
