"""No key shows a hand by mistake, or answers for somebody else. It all goes by keys and the screen."""

import pytest

from at_live import ESCAPE, RIGHT, Live
from at_table import LOTTERY, seed_for, two_players
from at_terminal import Terminal

# On a 1, Ann collects $240,000, and the other three are asked for a Collect card.
CLAIM = """players = [
  { name = "Ann", at = "birthday", cards = ["exemption"] },
  { name = "Bob", at = "tennis", cards = ["collect", "pay"] },
  { name = "Cat", at = "invention", cards = ["pay"] },
  { name = "Dan", at = "cats", cards = ["collect", "exemption"] },
]"""
QUIET = two_players('at = "father-in-law", cards = ["exemption"]', 'at = "europe", cards = []')


def table(scenario=LOTTERY, spin=1, **how):
    return Live.at(scenario, spin, guarded=True, **{"animate": False, **how})


def hold(game, key, first_repeat):
    game.press(key).wait(first_repeat)
    for _ in range(40):
        game.press(key).wait(0.033)
    return game.wait(1)


def test_a_gate_comes_before_every_hand():
    with table() as game:
        game.wait(1).type("").press(" ")
        assert "look away" in game.text
        assert "Exemption" not in game.raw()
        assert "Exemption" in game.wait(1).press(" ").text


@pytest.mark.no_cover
@pytest.mark.parametrize("first_repeat", [0.04, 0.25, 0.5, 0.66])
def test_a_doubled_or_held_space_stops_at_the_gate(first_repeat):
    with table() as game:
        hold(game.wait(1).type(""), " ", first_repeat)
        assert "look away" in game.text
        assert "Exemption" not in game.raw()


@pytest.mark.parametrize("pace", ["book", "flow"])
def test_space_leads_to_no_hand_where_people_press_it_to_go_on(pace):
    with table(QUIET, 3, pace=pace) as game:
        for _ in range(4):
            game.wait(1).press(" ").wait(1).press(" ").wait(1)
            assert "Space" not in game.text and "look away" not in game.text
            game.type("")
        assert "Exemption" not in game.raw()


@pytest.mark.parametrize("ahead", ["pass\r", " ", "play collect\r"])
def test_keys_typed_ahead_do_not_reach_the_next_player(ahead):
    with table() as game:
        game.wait(1).press(f"spin\r{ahead}").wait(2)
        assert "Bob" in game.rows[-1] and "Enter: pass" in game.rows[-1]


@pytest.mark.no_cover
@pytest.mark.parametrize("first_repeat", [0.04, 0.5])
def test_a_held_enter_passes_no_card_window(first_repeat):
    with table() as game:
        hold(game.wait(1), "\r", first_repeat)
        assert "Bob" in game.rows[-1] and "Enter: pass" in game.rows[-1]


def test_a_doubled_enter_is_one_answer():
    with table(QUIET, 3) as game:
        game.wait(1).press("\r").wait(0.1).press("\r").wait(1)
        assert "Enter: continue" in game.rows[-1]


def test_an_enter_just_too_late_to_skip_answers_nothing():
    with table(QUIET, 3, animate=True) as game:
        game.wait(1).press("\r").watch()
        assert "Enter: continue" in game.wait(0.1).press("\r").wait(1).rows[-1]
        assert "Bob" in game.type("").rows[-1]


def test_hiding_the_cards_answers_nothing_and_leaves_none_in_view():
    with table() as game:
        game.wait(1).type("").press(" ").wait(1).press(" ").press(ESCAPE).wait(1)
        assert "Space" in game.rows[-1] and "Exemption" not in game.text


def test_a_wager_that_was_begun_in_private_does_not_go_on_in_the_open():
    with table(two_players('at = "lawsuit-1", cards = ["spin-2"]', 'at = "life-5"', "modern")) as game:
        game.wait(1).type("", "Ann: hand").press(" ").wait(1).type("invest", "5k")
        assert "two numbers" in game.text
        assert "Turn 1" in game.press(ESCAPE).rows[0]
        assert "$5,000 on" not in game.text


@pytest.mark.no_cover
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_tables_that_differ_only_in_a_hand_are_drawn_alike(size):
    sent = []
    for hand in ('"exemption", "collect"', '"pay", "pay"'):
        with table(LOTTERY.replace('"exemption", "collect"', hand), size=size) as game:
            game.wait(1).type("", "help", "").press("play \t").press(ESCAPE).press(" ").wait(1).type(
                "", "", "", ""
            )
            sent.append(game.raw())
    assert sent[0] == sent[1]


INVEST = two_players('at = "lawsuit-1", cards = ["spin-2"]', 'at = "life-5", cards = ["pay"]', "modern")
REVEAL = "Space: turn them over"


def press_slowly(game, *keys):
    for key in keys:
        game.wait(1).press(key)
    return game.wait(1)


@pytest.mark.no_cover
@pytest.mark.parametrize("animate", [True, False])
def test_the_handoff_sends_the_same_bytes_at_the_same_times_but_for_the_hand_itself(animate):
    seen = []
    for hand in ('"exemption", "collect"', '"pay", "pay"'):
        with table(LOTTERY.replace('"exemption", "collect"', hand), animate=animate, size=(60, 20)) as game:
            before = list(press_slowly(game.wait(1).type(""), " ").writes)
            game.press(" ")
            turning = [game.wait(0.1).live.window.playing for _ in range(8)]
            shown = len(game.writes)
            seen.append((before, turning, press_slowly(game, "\r").writes[shown:]))
            assert any(turning) == animate and "answered in private" in game.text
    assert seen[0] == seen[1]


def test_the_table_comes_back_whole_and_not_as_changes_to_the_hand():
    with table(color=False, size=(60, 20)) as game:
        shown = len(press_slowly(game.wait(1).type(""), " ", " ").writes)
        back = press_slowly(game, ESCAPE).raw(shown)
        assert back == game.press("\x0c").wait(1).writes[-1][1]


@pytest.mark.parametrize("key", ["\r", " ", RIGHT])
def test_a_key_skips_the_turning_of_the_cards_and_answers_nothing(key):
    with table(animate=True) as game:
        press_slowly(game.wait(1).type(""), " ").press(" ").wait(0.25)
        assert "Exemption" not in game.text
        assert "Take $48,000 from Ann" in game.press(key).text


@pytest.mark.parametrize("arrows", range(4))
def test_no_arrow_key_lets_enter_open_the_gate(arrows):
    with table() as game:
        press_slowly(game.wait(1).type(""), " ", *[RIGHT] * arrows, "\r")
        assert "Exemption" not in game.raw() and "Enter: pass" in game.rows[-1]


def test_the_button_that_shows_a_hand_is_never_under_the_last_click():
    with table() as game:
        usual = press_slowly(game.wait(1).type(""), " ").place_of(REVEAL)
        press_slowly(game, ESCAPE).click(usual).wait(1).press(" ")
        assert game.wait(1).place_of(REVEAL)[1] != usual[1]
        assert "Exemption" not in game.click(usual).wait(1).raw()
        assert "Exemption" in game.click(REVEAL).text
        assert "Bob plays a Collect card" in game.wait(1).click("Take $48,000").wait(1).text


@pytest.mark.parametrize(("scenario", "names"), [(CLAIM, ["Bob", "Cat", "Dan"]), (INVEST, ["Ann", "Bob"])])
def test_each_person_looks_and_declines_in_three_presses(scenario, names):
    with table(scenario, size=(60, 20)) as game:
        game.wait(1).type("")
        for name in names:
            assert f"For {name} alone" in press_slowly(game, " ", " ").text
            game.press("\r")
        assert "Enter: continue" in game.wait(1).rows[-1]


@pytest.mark.parametrize("typed", ["3", "3\r"])
def test_so_does_one_who_is_not_first_at_a_window(typed):
    with table(f"{CLAIM}\n[spaces.uranium]\namount = 30_000", size=(60, 20)) as game:
        assert "For Dan alone" in press_slowly(game.wait(1).type(""), typed, " ").text
        assert press_slowly(game, "\r").console.prompt().names == ("Bob", "Cat")


@pytest.mark.no_cover
@pytest.mark.parametrize("skips", [True, False])
def test_the_enter_that_skips_or_follows_a_banner_waives_no_claim(skips):
    sued = two_players('at = "life-12"', 'at = "pension", cards = ["exemption"]', "modern")
    with table(f"{sued}\n[spaces.lawsuit-1]\namount = 40_000", animate=True, size=(60, 20)) as game:
        game.wait(1).press("\r")
        game.wait(1).press("\r") if skips else game.wait(5)
        assert game.display.banner and "$40,000 is at stake for Bob!" in game.text
        assert "Enter: pass" in hold(game.wait(1), "\r", 0.5).rows[-1]
        assert "Enter: continue" in press_slowly(game, "\r").rows[-1]


@pytest.mark.mostly_slow
@pytest.mark.parametrize("size", [(60, 20), (40, 16), (120, 40), (30, 8)])
@pytest.mark.parametrize("look", [{}, {"color": False}, {"encoding": "ascii"}])
def test_a_hand_of_fifteen_is_shown_whole(size, look):
    cards = ["collect", "pay", "exemption"] * 4 + ["spin-2", "spin-4", "patrol"]
    with table(
        two_players('at = "life-5"', f'at = "lawsuit-1", cards = {cards}', "modern"), size=size, **look
    ) as game:
        assert "look away" in " ".join(press_slowly(game, "Bob: hand\r").text.split())
        shown = press_slowly(game, " ").text
        assert all(card.capitalize() in shown for card in cards) and shown.count("x4") == 3


def test_open_hands_stay_on_the_table():
    with table(CLAIM) as game:
        game.session.seats.open_hands = True
        game.wait(1).type("")
        assert "Dan: Collect Exemption" in " ".join(game.text.split())
        assert "1 Play Collect" in game.text and "Space" not in game.text


def test_an_undo_is_agreed_to_without_a_letter_and_wide_letters_are_read():
    with table(QUIET, 3) as game:
        assert "Enter: spin" in game.wait(1).type("", "Ann: ｕｎｄｏ", "1").rows[-1]


@pytest.fixture
def claim(write):
    return ["play", "--from", write("claim.toml", CLAIM), "--seed", seed_for(1), "--no-tips"]


@pytest.mark.parametrize(
    ("typed", "told", "untold"),
    [
        ("1\n2\n", "1  Cat looks", "Cat's hand:"),
        ("1\nstatus\n1\npass\npass\n", "Bob plays a Collect card", "Cat's hand:"),
        ("3\n1\npass\npass\n", "Dan plays a Collect card", "Bob's hand:"),
        ("1\n3\n", "that menu has no 3", "Dan's hand:"),
        ("2\n1\n", "2  Dan looks", "Bob's hand:"),
        ("Cat: pass\n", "2  Dan looks", "Dan's hand:"),
        ("1\nhelp\n2\n", "Answers now: 1 (Play Collect), 2 (Pass)", "Cat's hand:"),
    ],
)
def test_a_number_means_the_menu_that_was_shown_last(cli, claim, typed, told, untold):
    output = cli(*claim, "--pace", "book", input=f"\n{typed}").output
    assert told in output
    assert untold not in output


@pytest.mark.slow
def test_plain_mode_at_a_terminal_passes_for_bob_and_shows_no_other_hand(claim):
    with Terminal(*claim, "--plain") as terminal:
        terminal.at("Ann (Enter: spin").send("spin\r\r\r").see("3  Dan looks").send("1\r")
        terminal.see("2  Pass").send("2\r").see("2  Dan looks")
        assert "Bob's hand:" in terminal.everything and "Cat's hand:" not in terminal.everything
