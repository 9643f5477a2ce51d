"""What the live table says can be read whole, tells things apart, and is still true."""

import re

import pytest

from at_live import ESCAPE, RIGHT, Live

pytestmark = pytest.mark.no_cover

NAMES = ["Ida", "Max", "Annabel", "Roberto", "Cyrus", "Deedee", "Evelyn", "Fatima"]
LONG_NAMES = ["Wolfeschlegelstein", "山田太郎山田太郎", *(f"Great-grandchild {n}" for n in "ABCDEF")]
# An amount with an ellipsis after it, or with an incomplete group of digits.
CUT_AMOUNT = re.compile(r"\$[\d,]*…|\$[\d,]*,\d\d?(?![\d,])|\$[\d,]*,$\n\W*\d{3}", re.MULTILINE)


def table(*players):
    return "players = [" + ", ".join(f"{{ {each}, cards = [] }}" for each in players) + "]"


def before_revenge(names, cash):
    first, second, *rest = names
    return table(
        f'name = "{first}", at = "invention"',
        f'name = "{second}", at = "tennis", cash = {cash}',
        *(f'name = "{name}"' for name in rest),
    )


def words(text):
    return " ".join(text.split())


@pytest.mark.parametrize("size", [(80, 24), (100, 30)], ids=str)
def test_revenge_on_seven_rivals_is_a_player_and_then_a_way(size):
    with Live.at(before_revenge(NAMES, 300_000), 2, size=size, animate=False) as game:
        text = words(game.type("").text)
        assert all(f"{number} {name}" in text for number, name in enumerate([*NAMES[1:], "No revenge"], 1))
        assert "take $200,000 of $300,000" in words(game.type("1").text)
        assert "has only $10,000, so pays nothing" in words(game.press(ESCAPE).type("2").text)
        game.type("2")
        assert f"sends {NAMES[2]} back" in game.type("log").text


def test_a_small_window_turns_the_pages_of_a_menu_and_cuts_no_fact():
    with Live.at(before_revenge(NAMES, 300_000), 2, size=(40, 16), animate=False) as game:
        for choice in game.type("").console.prompt().choices:
            assert f"{choice.label} {choice.facts[0]}" in words(game.press(RIGHT).text)


@pytest.mark.parametrize("size", [(40, 16), (47, 30), (62, 20), (80, 24), (120, 36)], ids=str)
def test_no_amount_is_cut_short(size):
    with Live.at(before_revenge(LONG_NAMES, 987_654_321), 2, size=size, animate=False) as game:
        screens = [game.text, game.type("").text, game.type("1").text, game.type("1").text]
    assert "$987,654,321" in screens[2]
    for screen in screens:
        assert not CUT_AMOUNT.search(screen), screen


def test_a_space_at_the_windows_edge_shows_no_part_of_its_sum():
    for width in range(80, 86):
        with Live.at(before_revenge(NAMES[:2], 0), 2, size=(width, 24), animate=False) as game:
            assert not re.search(r"[-+]\d*$", game.rows[3])


def test_a_banner_does_not_repeat_the_story():
    scenario = """players = [
      { name = "Ann", at = "payday-4", cash = 21_000, cards = [] },
      { name = "Ben", cards = ["collect"] },
    ]"""
    with Live.at(scenario, 5, animate=False) as game:
        game.type("", "Ben: play collect")
        assert "$171,000" in game.rows[6]
        assert game.display.banner[:2] == ("+$300,000", "Ann")
        assert words(game.text).count("Ann collects $300,000") == 1


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (("Grandma", "Grandpa"), ["Gma", "Gpa"]),
        (("Player 1", "Player 2"), ["P1", "P2"]),
        (("Annabel", "Annabelle"), ["A", "Ale"]),
        (("Grandma", "Gma", "Grandpa"), ["G", "g", "Gpa"]),
        (("Roberto", "Rosalind"), ["Rober", "Rosal"]),
    ],
)
def test_no_two_cars_have_one_label(names, labels):
    places = ["payday-4", "twins", "lottery"]
    players = (f'name = "{name}", at = "{at}"' for name, at in zip(names, places, strict=False))
    with Live.at(table(*players), 1, size=(200, 50), animate=False) as game:
        road = "\n".join(row[:157] for row in game.rows[1:36])
    assert sorted(a or b for a, b in re.findall(r"(\w+)►|◄(\w+)", road)) == sorted(labels)


@pytest.mark.parametrize(
    ("edition", "shades"), [("classic", {"ffffaf", "ffff87"}), ("modern", {"ffd75f", "ffd700"})]
)
def test_ordinary_spaces_are_the_yellow_or_gold_that_the_tips_call_them(edition, shades):
    with Live.new("Ann", "Ben", edition=edition, size=(120, 40), animate=False) as game:
        cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {cell.bg for cell in cells if cell.data == "%" and cell.fg == "d70000"} <= shades
    assert {cell.bg for cell in cells if cell.data == "+" and cell.fg == "008700"} == shades


def test_no_block_that_touches_the_top_of_its_cell_is_sent():
    with Live.at(before_revenge(NAMES[:2], 300_000), 2, size=(120, 40), animate=False) as game:
        game.type("", "1")
        assert {"▀", "█"} <= set(game.text)
        assert not {"▀", "█"} & set(game.raw())


@pytest.mark.parametrize(
    ("cash", "shown"),
    [(300_000, "$300,000"), (98_765_432_100, "$98,765,432,100"), (987_654_321_000, "$987B")],
)
def test_names_give_way_to_cash_in_the_narrowest_window(cash, shown):
    with Live.at(before_revenge(NAMES, cash), 2, size=(40, 20), animate=False) as game:
        assert any(shown in row for row in game.rows if " M " in row)


@pytest.mark.parametrize("size", [(40, 16), (60, 20), (79, 23)], ids=str)
@pytest.mark.parametrize("count", [2, 8])
def test_a_small_window_shows_the_best_and_worst_spins_and_the_movers_cash(size, count):
    others = (f'name = "{name}"' for name in NAMES[1:count])
    scenario = table('name = "Ida", at = "payday-4", cash = 72_000, notes = 1', *others)
    with Live.at(scenario, 3, size=size, animate=False) as game:
        assert "Best: 5, The races +$300,000" in words(game.text)
        assert "Worst: 3, Fifty cats -$20,000" in words(game.text)
        assert "$72,000" in game.text


@pytest.mark.parametrize("size", [(40, 16), (60, 20)])
def test_a_fork_in_a_small_window_is_told_in_whole_words(size):
    with Live.at('players = [{ name = "Ann" }, { name = "Bob" }]', animate=False, size=size) as game:
        fork = words(game.text).partition("Which road?")[2]
        assert "earn $12,000" in fork and "$50,000" in fork and "…" not in fork
