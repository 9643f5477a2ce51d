"""The live table as a player meets it: keys in, screens out."""

import re

import pytest

from at_live import DOWN, ESCAPE, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP, Live
from at_table import LOTTERY, two_players
from lifecli.ui.front_end import FrontEnd
from lifecli.ui.line_mode import LineMode
from lifecli.ui.table.game_page import GamePage
from lifecli.ui.terminal.enter_guard import IGNORED
from lifecli.ui.text.styled import text_of

QUIET = two_players('at = "father-in-law", cards = []', 'at = "europe", cards = []')
EIGHT = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


def test_everybody_is_in_view_at_80_columns():
    with Live.new(*EIGHT) as game:
        for name in EIGHT:
            assert re.search(rf"{name} +1st +\$10,000", game.text)
        assert re.search("Start .*ABCDEFGH.* Millionaire", game.rows[1])


def test_rank_goes_by_public_worth():
    setup = two_players('at = "cats", cash = 100_000, notes = 5', 'at = "europe", cash = 50_000')
    with Live.at(setup) as game:
        assert re.search(r"Ann +2nd +\$100,000", game.text)
        assert re.search(r"Bob +1st +\$50,000", game.text)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_landings_are_marked_on_the_road(size):
    with Live.at(two_players('at = "starter-home"', 'at = "life-7"', "modern"), size=size) as game:
        marks = re.findall(r"[▾▴](\d+)", "\n".join(game.rows[2 : 6 if size[0] == 80 else 23]))
        assert set(map(int, marks)) == set(range(1, 11))


def test_a_choice_waits_for_the_arrow_keys():
    with Live.new("Ann", "Bob", edition="modern", animate=False) as game:
        game.type("")
        assert "Sorry" in game.text
        assert "Enter: College" in game.press(RIGHT).press(RIGHT).rows[-1]
        assert "Enter: Career" in game.press(LEFT).rows[-1]
        assert "Enter:" not in game.press(ESCAPE).press(ESCAPE).rows[-1]
        game.press(UP).type("")
        assert [event.what for event in game.session.match.events if event.kind == "road"] == ["college"]


def test_the_prompt_completes_and_recalls():
    with Live.at(QUIET) as game:
        assert game.press("led").press("\t").rows[-1].endswith("› ledger")
        game.type("")
        assert game.press(UP).rows[-1].endswith("› ledger")


def test_a_long_reply_is_read_in_full_and_dismissed():
    with Live.at(QUIET) as game:
        table = game.text
        game.type("board list")
        assert "more below" in game.text
        for _ in range(20):
            game.press(PAGE_DOWN)
        assert "more below" not in game.text
        assert "millionaire" in game.text
        assert game.type("").text == table
        assert not game.session.match.has_spun


@pytest.mark.slow
def test_the_whole_story_can_be_scrolled():
    with Live.new("Ann", "Bob", animate=False) as game:
        game.play_until(lambda: game.console.view().turn > 8)
        table = game.text
        assert "goes first" not in game.press(PAGE_UP).text
        for _ in range(5):
            game.press(PAGE_UP)
        assert "goes first" in game.text
        for _ in range(6):
            game.press(PAGE_DOWN)
        assert game.text == table


def test_a_cursor_inspects_any_space():
    with Live.at(QUIET) as game:
        assert "1 space ahead of Ann" in game.press(HOME).press(RIGHT).text
        for _ in range(20):
            game.press(DOWN)
        assert "spaces ahead of Ann" in game.text
        assert game.display.cursor == "millionaire"
        assert "Enter: spin" in game.type("").rows[-1]
        assert not game.session.match.has_spun


def test_undo_takes_the_car_back():
    with Live.at(QUIET, 3) as game:
        before = game.display.scene.players
        assert game.type("").display.scene.players != before
        assert game.type("undo", "yes").display.scene.players == before


@pytest.mark.no_cover
def test_a_hand_shows_only_behind_the_handoff():
    with Live.at(LOTTERY, 1) as game:
        game.type("", "Bob: hand")
        assert "look away" in game.text
        assert "Exemption" not in game.raw()
        assert "Exemption" in game.wait(1).press(" ").wait(1).text
        assert "Millionaire" not in game.text
        game.type("")
        assert "Exemption" not in game.text
        assert "Millionaire" in game.text


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("animate", [True, False])
@pytest.mark.parametrize("first_repeat", [0.04, 0.25, 0.5, 0.66])
def test_a_held_enter_never_passes_a_card_window(animate, first_repeat):
    with Live.at(LOTTERY, 1, guarded=True, animate=animate) as game:
        game.wait(1).press("\r").wait(first_repeat)
        for _ in range(120):
            game.press("\r").wait(0.033)
        assert game.wait(1).console.prompt().private
        assert IGNORED in game.text
        assert not game.type("").console.prompt().private


def test_an_enter_just_too_late_to_skip_answers_nothing():
    with Live.at(QUIET, 3, guarded=True) as game:
        game.wait(1).press("\r").watch()
        moment = game.console.moment
        assert game.wait(0.1).press("\r").wait(1).console.moment == moment
        assert game.type("").console.moment != moment


def test_any_key_pauses_the_computers():
    with Live.at(QUIET, 3, computers=["cpu:Bob"], pace="flow") as game:
        game.press("\r").watch()
        assert "any key pauses" in game.rows[-1]
        turn = game.press(" ").console.view().turn
        assert game.wait(30).console.view().turn == turn
        assert "Enter: continue" in game.rows[-1]


def test_nothing_runs_while_it_waits():
    with Live.at(QUIET) as game:
        game.wait(1)
        assert [timer for timer in game.loop._scheduled if not timer.cancelled()] == []


@pytest.mark.parametrize("keys", ["quit\r", "\x03", "\x04"])
def test_leaving_restores_the_terminal_and_prints_the_standings(keys):
    with Live.at(QUIET) as game:
        assert game.press(keys).task.done()
        after = game.raw().rpartition("\x1b[?1049l")[2]
        assert "Standings in turn 1" in after
        assert "\x1b[?1049h" not in after


@pytest.mark.mostly_slow
@pytest.mark.parametrize(
    ("size", "scroll", "kind"),
    [
        ((40, 16), False, GamePage),
        ((80, 24), True, LineMode),
        ((39, 24), False, LineMode),
        ((80, 15), False, LineMode),
    ],
)
def test_only_the_smallest_windows_get_line_mode_unasked(size, scroll, kind):
    with Live.at(QUIET, size=size) as game:
        game.console.context.preferences.scroll = scroll
        assert type(FrontEnd(game.console, game.device).screen) is kind


def test_a_menu_records_where_each_choice_is_drawn():
    with Live.new("Ann", "Bob", edition="modern", animate=False) as game:
        frame = game.live.frame(80, 24)
        y, row = next((y, row) for y, row in enumerate(game.rows) if "2 College" in row)
        assert [frame.command_at(row.index(label), y) for label in ("1 Career", "2 College")] == ["1", "2"]
        assert frame.command_at(0, 0) == ""


@pytest.mark.slow
def test_a_hint_is_whole_even_where_a_menu_leaves_the_story_no_room():
    with Live.new(*EIGHT, animate=False) as game:
        hint = " ".join(text_of(each) for each in game.console.handle("hint").lines)
        assert hint in " ".join(game.type("hint").text.replace("│", "").split())


def test_cars_with_one_initial_keep_letters():
    with Live.new("Dad", "Cy", "Dot", "Éa", "Di") as game:
        assert "Start DCdE5" in game.rows[1]


def test_a_game_joined_between_turns_says_who_is_next():
    with Live.at(QUIET, 3) as game:
        session = game.type("").session
    with Live(session, resumed=True) as joined:
        assert re.search("Turn 1 +Ann +Bob is next", joined.rows[0])
