"""The count builds from last place to first, and rests on the standings."""

import re

import pytest

from at_live import PAGE_UP, Live
from at_table import two_players

# Ann's spin ends the game. Cy leads until the tiles are turned over.
LAST_MOVE = """edition = "modern"
players = [
  { name = "Ann", at = "pension", career = "teacher", cash = 1_000, tiles = [10_000], cards = [] },
  { name = "Bob", at = "retirement", retired = "acres", cash = 500_000, tiles = [20_000, 50_000] },
  { name = "Cy", at = "retirement", retired = "acres", cash = 540_000, tiles = [] },
  { name = "Dee", at = "retirement", retired = "acres", cash = 300_000, tiles = [40_000] },
]"""


def to_the_count(game):
    game.type("", "2")
    return game.press("\r")


@pytest.mark.no_cover
def test_places_are_settled_from_last_to_first_and_tiles_turned_one_by_one():
    with Live.at(LAST_MOVE, 1) as game:
        screens = [each for each in to_the_count(game).watch() if "1st  ?" in each or "1st  Bob " in each]
    settled = [re.findall(r"(?m)^ \d\w\w  (\w+) +\$", each) for each in screens]
    orders = list(dict.fromkeys(map(tuple, settled)))
    assert orders == [(), ("Ann",), ("Dee", "Ann"), ("Bob", "Cy", "Dee", "Ann")]
    final_two = [each for each in screens if "─ Bob ─" in each]
    assert all("─ Cy ─" in each for each in final_two)
    tiles = [tuple(re.findall(r"\$\d\dk|LIFE", each)) for each in final_two]
    assert list(dict.fromkeys(tiles)) == [("LIFE", "LIFE"), ("$20k", "LIFE"), ("$20k", "$50k")]


def test_an_enter_skips_to_the_standings_and_only_a_later_one_leaves():
    with Live.at(LAST_MOVE, 1, guarded=True) as game:
        to_the_count(game.wait(1)).wait(2)
        assert "Winner" not in game.text
        game.press("\r").wait(0.25).press("\r").wait(60)
        assert "Winner: Bob, with $570,000." in game.text
        assert not game.task.done()
        assert game.type("").task.done()


def test_the_story_and_replies_can_still_be_read():
    with Live.at(LAST_MOVE, 1, animate=False) as game:
        standings = to_the_count(game).text
        assert "Final standings" in game.press(PAGE_UP).text
        assert game.type("").text == standings
        assert "more below" in game.type("rules tiles", "board list").text
        assert not game.type("").task.done()
        assert game.type("").task.done()


@pytest.mark.slow
@pytest.mark.parametrize("look", [{}, pytest.param({"encoding": "ascii"}, marks=pytest.mark.slow)])
def test_eight_standings_fit_the_smallest_table(look):
    names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
    with Live.new(*(f"cpu:{name}:random" for name in names), animate=False, fast=True, **look) as game:
        places = game.console.context.session.ending.places
        assert re.findall(r"(?m)^ +(?:\d\w\w|out) +(\w+)", game.text) == [place.name for place in places]
        assert "Winner: " in game.text


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("number", "told"), [(3, "Winner: Ann, outright."), (4, "Ann is bankrupt")])
def test_a_tycoons_spin_fills_the_window_and_is_slow(number, told):
    with Live.at(two_players('at = "cruise-2", cards = []'), 1, number) as game:
        start = game.type("", "2", "3").press("\r").loop.now
        while not game.display.spin.stopped:
            assert "Ann stakes it all on 3." in game.text
            assert "Bob" not in game.text
            game.wait(0.1)
        assert game.loop.now - start > 4
        screens = "".join([*game.watch(), *game.press("\r").watch(), game.text])
        assert told in screens
        assert "1st  ?" not in screens


@pytest.mark.no_cover
def test_the_last_car_stays_in_view_until_the_count():
    with Live.at(LAST_MOVE, 1) as game:
        screens = [each for each in to_the_count(game).watch() if "PgUp story" in each]
        assert screens
        assert all("▾Retirement" in each or "Retirement▾" in each for each in screens)
