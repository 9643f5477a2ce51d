"""Buttons, menus and pickers on the drawn screen, by mouse and by the arrow keys."""

import json

import pytest

from at_live import DOWN, ESCAPE, LEFT, RIGHT, UP, Live
from at_table import two_players
from lifecli.cli.options import TableOptions
from lifecli.cli.starting import new_session, preferences_for, set_pace
from lifecli.editions import edition_named
from lifecli.saves import folder
from lifecli.session.seats import read_seats
from lifecli.ui.terminal.escapes import REPORT_CLICKS, UNREPORT_CLICKS

RICH = two_players('at = "lottery", cash = 100_000, notes = 3', 'at = "europe", cash = 50_000')
WHEEL_UP, WHEEL_DOWN = "\x1b[<64;5;5M", "\x1b[<65;5;5M"


def table(scenario=RICH, *spins, **how):
    return Live.at(scenario, *spins, **{"animate": False, "guarded": True, **how}).wait(1)


def click(game, *labels):
    for label in labels:
        game.click(label).wait(1)
    return game


def bar(game):
    return game.rows[-2].split()


def test_the_bar_shows_what_can_be_done_now():
    with table() as game:
        assert bar(game) == ["Spin", "Bet", "Repay", "Cards", "Menu"]
        assert bar(click(game, "Spin")) != ["Spin", "Bet", "Repay", "Cards", "Menu"]
        assert game.session.match.state.spins == 1


def test_the_wheel_and_the_named_keys_take_a_click():
    with table() as game:
        assert "The story so far" in click(game, "PgUp story").text
        assert "every dollar" in click(game, "Back", "help").text
        assert click(game, "Back").click((72, 14)).session.match.state.spins == 1


def test_without_colour_a_button_has_brackets():
    with table(color=False) as game:
        assert game.rows[-2].startswith(" [ Spin ]  [ Bet ]")
        assert game.press(RIGHT).rows[-2].startswith(" [ Spin ]  ► Bet ◄")


def test_a_bet_is_picked():
    with table() as game:
        assert "A hit wins $50,000." in click(game, "Bet", "$5,000 ").text
        assert "Noted for Bob: $5,000 on 7." in click(game, "  7  ").text
        assert (
            "$6,000 on 2 and $6,000 on 9"
            in click(game, "Bet", "More", "$6,000", "Two n", "  2  ", "  9  ").text
        )


def test_the_mark_stays_on_more():
    with table() as game:
        game.press(RIGHT).type("").press(RIGHT).press(DOWN).press(RIGHT).press(RIGHT)
        assert "Enter: More" in game.rows[-1]
        assert "$14,000 on which" in game.type("", "").press(LEFT).type("").text


def test_an_investment_leads_to_its_card_and_a_stray_enter_drops_nothing():

    board = edition_named("modern").board
    start = next(space.id for space in board if space.next and board[space.next].kind == "spin_to_win")
    with table(
        two_players(f'at = "{start}", cash = 90_000, cards = ["spin-2"]', "cash = 0", "modern"), 1
    ) as game:
        click(game, "Spin")
        game.type("Ann: invest")
        click(game, "Use a card", "turn them over", "Invest on", "$5,000 ", "Two numbers", "  3  ")
        assert "Pick one more number" in game.type("").text
        click(game, "  7  ")
        assert str(game.session.pace.wagers["Ann"]) == "invest 5000 on 3 7"


def test_notes_are_repaid_by_picking_how_many():
    with table() as game:
        text = click(game, "Repay").text
        assert "Repay 3 notes" in text and "Repay 5" not in text
        click(game, "Repay 2 notes")
        assert game.session.match.state.player("Ann").notes == 1


def test_a_modern_loan_is_picked():
    with table(two_players("cash = 0", "cash = 0", "modern")) as game:
        game.play_until(lambda: "Borrow" in bar(game))
        mover = game.session.match.state.player(game.session.match.now.player)
        before = mover.notes
        click(game, "Borrow", "Take 3 loans")
        assert mover.notes == before + 3


def test_a_real_wheels_number_is_picked():
    session = new_session(edition_named("classic"), read_seats(["Ann", "Bob"]), 1, real_wheel=True)
    with Live(session, animate=False) as game:
        assert "Ann spins 9" in click(game, "  9  ").type("log").text


def test_lucky_day_takes_two_picks():
    board = edition_named("classic").board
    lucky = next(space.id for space in board if space.next and board[space.next].name == "Lucky Day")
    with table(two_players(f'at = "{lucky}"'), 1) as game:
        click(game, "Spin", "Stake it on two numbers")
        four = game.place_of("  4  ")
        game.click(four).wait(1).click(four).wait(1)
        assert "You have 4. Pick one more number." in game.text
        click(game, "  8  ")
        answers = [taken.step[1] for turn in game.session.match.turns for taken in turn.taken if taken.by][1:]
        assert "gamble 4 8" in map(str, answers)


@pytest.mark.parametrize("gap", [0.02, 0.15])
def test_a_doubled_click_answers_once(gap):
    with table(RICH, 1) as game:
        place = game.place_of("Spin")
        game.click(place).wait(gap).click(place).wait(1)
        assert bar(game)[0] == "Continue"
        assert "too soon" in game.text


def test_a_click_on_nothing_and_the_other_buttons_do_nothing():
    with table() as game:
        x, y = game.place_of("Spin")
        before = game.text
        game.click((79, y)).wait(1).press(f"\x1b[<2;{x};{y + 1}M").wait(1).click((999, 999)).wait(1)
        assert game.text == before


def test_an_older_terminals_click_is_understood():
    with table() as game:
        x, y = game.place_of("Menu")
        game.press(f"\x1b[M {chr(33 + x)}").press(f"{chr(33 + y)}\x1b[M#!!").wait(1)
        assert "Settings" in game.text and game.rows[-1].endswith("←→")


def test_the_mouses_wheel_scrolls_the_story():
    with table() as game:
        assert "The story so far" in game.press(WHEEL_UP).text
        assert "The story so far" not in game.press(WHEEL_DOWN).text


def test_the_mouse_is_given_back():
    with table() as game:
        assert game.raw().count(REPORT_CLICKS) == 1
        assert UNREPORT_CLICKS in game.type("mouse off").raw()
        game.type("mouse on", "quit")
        assert game.raw().count(REPORT_CLICKS) == game.raw().count(UNREPORT_CLICKS) == 2


def test_escape_opens_the_menu_and_closes_it():
    with table() as game:
        before = game.text
        for label in ("Undo", "Hint", "Odds", "Board", "Rules", "Players", "Settings", "Leave"):
            assert label in game.text or label in game.press(ESCAPE).text
        assert game.press(ESCAPE).text == before


def test_the_arrows_move_through_a_menu_as_it_is_drawn():
    with table() as game:
        game.press(ESCAPE).press(DOWN)
        first = game.place_of("►1")
        below = game.press(DOWN).place_of("►")
        assert below[1] > first[1] and abs(below[0] - first[0]) < 2
        assert game.press(UP).place_of("►1") == first


def test_every_cell_of_a_card_picks_that_card():
    with table() as game:
        x, y = game.press(ESCAPE).wait(1).place_of("Players")
        assert "Which player?" in game.click((x, y - 1)).text


def test_a_number_in_a_menu_never_answers_the_question_under_it():
    with Live.new("Ann", "Bob", animate=False) as game:
        game.type("players Ann", "yes", "4")
        assert "choose from 1 to 3" in game.text
        assert "Which road?" in game.press(ESCAPE).text


def test_a_picked_profession_brings_its_salary():
    with table() as game:
        click(game, "Menu", "Players", "1 Ann", "Fix a mistake", "Profession", "Doctor", "1 Yes")
        assert game.session.match.state.player("Ann").salary == 50_000


def test_a_question_of_no_card_shows_none_and_gives_none_a_use():
    with Live.new("Ann", "cpu:Cy", animate=False) as game:
        question = game.play_until(lambda: game.console.prompt().roads).console.viewpoint.awaited.question
    assert (question.shown, question.effect("collect")) == ((), "")


def test_a_rule_is_picked():
    with table() as game:
        assert "$200,000" in click(game, "Menu", "Rules", "Revenge").text


def test_a_click_on_the_menu_pauses_the_computers():
    with Live.new("Ann", "cpu:Cy", "cpu:Di", pace="flow", animate=False) as game:
        game.play_until(lambda: game.console.prompt().delay)
        turn = game.click("Menu").session.match.state.turn
        assert game.wait(20).session.match.state.turn == turn
        assert bar(game.press(ESCAPE))[0] == "Continue"


def test_settings_are_remembered():
    with table() as game:
        game.console.context.preferences.remembered = True
        click(game, "Menu", "Settings", "Pace: book", "Tips: off", "Tips: on", "Speed: normal", "Mouse: on")
        click(game, "Turn it off")
        assert game.session.pace.name == "flow" and "Speed: quick" in game.text
    preferences = preferences_for(TableOptions())
    assert (preferences.speed, preferences.mouse) == ("quick", False)
    for piped, options, expected in [
        (False, TableOptions(), ("flow", False)),
        (False, TableOptions(pace="book", tips=True), ("book", True)),
        (True, TableOptions(), ("script", True)),
    ]:
        session = new_session(edition_named("classic"), read_seats(["Ann", "Bob"]), 1)
        set_pace(session, options, piped)
        assert (session.pace.name, session.tips) == expected


@pytest.mark.parametrize("text", ["[", "[1]", '{"speed": 7, "mouse": [], "what": "on"}'])
def test_a_damaged_settings_file_changes_nothing(text):
    (folder.make_home() / "settings.json").write_text(text)
    preferences = preferences_for(TableOptions())
    assert (preferences.speed, preferences.mouse) == ("normal", True)


def test_the_speed_scales_an_animation():
    def seconds(speed):
        with Live.at(RICH, 5) as game:
            game.device.preferences.speed = speed
            start = game.loop.now
            game.press("\r").watch()
            return game.loop.now - start

    assert seconds("quick") < 0.7 * seconds("normal")


def test_a_seat_goes_to_a_computer_and_back():
    with table() as game:
        click(game, "Menu", "Players", "2 Bob", "Let a computer play")
        assert game.session.people == ["Ann"]
        click(game, "Bob is back")
        assert game.session.people == ["Ann", "Bob"]


@pytest.mark.parametrize("lines", [["Bob: quit"], ["Bob: leave"], ["leave Bob"], ["leave", "2"]])
def test_one_who_leaves_does_not_end_the_game(lines):
    with table() as game:
        assert game.type(*lines).session.people == ["Ann"]
        assert not game.task.done()
        assert game.type("leave").task.done()


def test_a_script_that_names_who_quits_still_quits():
    with table(pace="script") as game:
        assert game.type("Bob: quit").task.done()


def test_a_latecomer_takes_over_a_computer_if_the_table_agrees():
    with table(computers=["cpu:Bob"]) as game:
        click(game, "Menu", "Players", "2 Bob", "Let a person", "2 No")
        assert game.session.people == ["Ann"]
        click(game, "2 Bob", "Let a person", "1 Yes")
        assert game.session.people == ["Ann", "Bob"]


def test_a_latecomer_is_not_left_with_the_other_persons_cards():
    scenario = two_players('at = "lottery", cards = ["exemption"]')
    with table(scenario, computers=["cpu:Bob"]) as game:
        assert "Exemption" in game.text
        game.type("join Bob", "yes")
        assert game.session.people == ["Ann", "Bob"]
        assert "Exemption" not in game.text + game.press(WHEEL_UP).text


def test_a_program_is_told_a_menus_commands(cli):
    printed = cli("play", "--json", "--no-save", "Ann", "Bob", input="players\nplayers Bob\n").output
    first, second = [row for row in map(json.loads, printed.splitlines()) if row.get("kind") == "menu"]
    assert first["answers"] == ["players Ann", "players Bob", "fix", "cancel"]
    assert "Bob: away" in second["answers"]
