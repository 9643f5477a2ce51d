"""The names of a spouse and children, on the drawn screen and in what is kept."""

import re

import pytest
from click.testing import CliRunner

from at_live import ESCAPE, RIGHT, Live
from at_table import Seated, two_players
from lifecli.cli import main
from lifecli.engine.state import Player
from lifecli.errors import FileError
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import load
from lifecli.session.family import family_phrases
from lifecli.session.seats import Seat
from lifecli.ui.json_lines import JsonGame

WEDDING = two_players('at = "help-uncle", cards = []', 'at = "europe", cards = []')
PARENT = two_players('at = "cats", children = 2, cards = []', 'at = "help-uncle", cards = []')


def at_the_button(**how):
    live = Live.at(WEDDING, 1, animate=False, **how)
    assert "Name them" not in live.text
    return live.play_until(lambda: "Name them" in live.text)


@pytest.mark.mostly_slow
@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40)])
def test_a_spouse_is_named_by_two_clicks_and_the_game_does_not_move(size):
    with at_the_button(size=size) as live:
        events = list(live.session.match.events)
        assert "What is Ann's spouse called?" in live.click("Name them").wait(1).text
        assert "Ann is married to Maria." in live.click("Maria").wait(1).text
        assert "Name them" not in live.text
        assert list(live.session.match.events) == events
        assert "Ann is married to Maria!" in live.type("log").text


def test_the_arrows_reach_the_button_a_name_can_be_typed_and_the_panel_shows_it():
    with at_the_button(size=(120, 40)) as live:
        while "Enter: Name them" not in live.text:
            live.press(RIGHT)
        assert "cannot be a name: it is longer" in live.type("", "x" * 41).text
        assert "with Zoë {x}" in live.type("Zoë {x}").text


@pytest.mark.no_cover
def test_skipping_costs_no_press_and_the_button_goes_after_a_round():
    with at_the_button() as live:
        live.click("Name them").wait(1).press(ESCAPE)
        assert live.console.prompt().default == "spin"
        offered = {}
        while (turn := len(live.session.match.past)) < 6:
            offered[turn] = offered.get(turn) or "Name them" in live.text
            live.type(live.usual_answer())
        assert list(offered.values()) == [True, True, True, False, False]


def test_players_names_a_child_whose_name_is_then_not_offered_again():
    with Live.at(PARENT, animate=False) as live:
        live.press(ESCAPE)
        for words in "Players", "Ann", "Name the family", "Second child", "Mia":
            live.wait(1).click(words)
        assert "Ann's second child is called Mia." in live.wait(1).text
        assert "with Mia" in live.type("players Ann").text
        live.press(ESCAPE).wait(1).type("family child-1")
        assert [choice.label for choice in live.console.prompt().choices][:2] == ["Tom", "Lily"]


def test_twins_are_named_one_after_the_other():
    with Live.at(two_players('at = "revenge-1", cards = []'), 1, animate=False) as live:
        live.play_until(lambda: "Name them" in live.text)
        for name in "Mia", "Tom":
            live.click("Name them").wait(1).click(name).wait(1)
        assert live.session.seats["Ann"].family == {"child-1": "Mia", "child-2": "Tom"}
        assert "Name them" not in live.text


def test_a_name_is_hidden_by_an_undo_and_back_with_the_wedding():
    with at_the_button(size=(120, 40), computers=["cpu:Bob"]) as live:
        assert "with Sam" in live.type("family spouse Sam").text
        assert "with Sam" not in live.type("undo turn", "yes").text
        live.play_until(lambda: live.session.match.state.player("Ann").married)
        assert "with Sam" in live.text and "Ann is married to Sam!" in live.text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Bob: family", "Bob has no spouse or child"),
        ("family child-3 Al", "unknown family member"),
        ("family spouse A\x1b[2J", "control character"),
    ],
)
def test_a_name_that_cannot_be_given_is_refused(text, reason):
    table = Seated.at(PARENT)
    assert reason in table.refuse(text)
    assert not any(seat.family for seat in table.session.seats.values())


def test_names_are_saved_at_once_checked_on_loading_and_left_out_of_a_rematch(tmp_path):
    table, path = Seated.at(PARENT), tmp_path / "game.toml"
    autosave = Autosave(table.session)
    autosave.save_as(path)
    assert "spouse" not in path.read_text("utf-8")
    table.type('family spouse Sam "the Man"', "family child-2 Mia")
    autosave.close()
    seat = load(path).session.seats["Ann"]
    assert (seat.family, seat.for_rematch().family) == ({"spouse": 'Sam "the Man"', "child-2": "Mia"}, {})
    path.write_bytes(path.read_bytes().replace(b'"Mia"', b'"M\\u001b"'))
    with pytest.raises(FileError, match="control character"):
        load(path)


def test_the_story_and_the_ending_tell_the_names_and_json_does_not(tmp_path):
    near_the_end = 'at = "cruise-2", children = 2, cards = []'
    table = Seated.at(two_players(near_the_end, 'at = "europe", cards = []'))
    table.type("family spouse Sam", "family child-1 Mia", "family child-2 Tom")
    table.play_out()
    assert re.search(r"Ann collects \$\S+ for Mia and Tom", table.type("log 99"))
    life = next(place.life for place in table.session.ending.places if place.name == "Ann")
    assert {"married Sam", "raised Mia and Tom"} <= set(life)
    autosave = Autosave(table.session)
    autosave.save_as(tmp_path / "game.toml")
    autosave.close()
    replayed = CliRunner().invoke(main, ["replay", str(tmp_path / "game.toml")]).output
    assert "for Mia and Tom" in replayed and "married Sam" in replayed
    with (tmp_path / "out").open("w+") as stream:
        JsonGame(stream).play(Autosave(table.session))
        stream.seek(0)
        end = stream.readlines()[-1]
    assert "two children" in end and "Sam" not in end and "Mia" not in end


@pytest.mark.parametrize(
    ("family", "children", "phrases"),
    [
        ({}, 0, ["as before"]),
        ({"spouse": "Sam"}, 0, ["married Sam"]),
        ({"spouse": "Sam", "child-3": "Al"}, 2, ["married Sam", "as before"]),
        ({"child-2": "Mia"}, 3, ["raised Mia and two more children"]),
    ],
)
def test_the_ending_counts_those_who_have_no_name(family, children, phrases):
    player = Player("Ann", married=True, children=children)
    assert family_phrases(Seat("Ann", family=family), player, ["as before"]) == phrases
