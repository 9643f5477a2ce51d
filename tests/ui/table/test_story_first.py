"""The story has the room, and what stands around it is short and true."""

import pytest

from at_live import Live
from at_table import Seated, two_players
from lifecli.editions import edition_named
from lifecli.engine.events import Event
from lifecli.files.reader import parse_toml
from lifecli.ui.table.draw.pictures import card_picture, picture_for
from lifecli.variants.reading import read_variant

CLASSIC, MODERN = edition_named("classic"), edition_named("modern")
DOCTOR = two_players('at = "payday-4", profession = "doctor", salary = 50_000, cash = 72_000, cards = []')


def before(space, steps=1, edition=CLASSIC):
    return f'at = "{edition.board.behind(space, steps)}", cards = []'


def words(text):
    return " ".join(text.split())


def test_the_story_has_more_rows_than_anything_else():
    with Live.new("Ann", "Bob", "cpu:Cy", "cpu:Di", pace="flow", animate=False, tips=True) as game:
        game.play_until(lambda: game.console.view().turn > 8 and game.console.prompt().ahead)
        assert sum(row.startswith("│") for row in game.rows) >= 6
        assert game.text.count("Tip:") <= 1


def test_spins_lists_every_number_and_is_a_click_or_a_menu_away():
    with Live.at(DOCTOR, 3, animate=False) as game:
        assert "Lucky Day" not in game.text
        assert "spins" in game.live.frame(80, 24).places()
        assert "Spins" in game.type("menu").text
        text = words(game.type("spins").text)
    assert "1 ● Lucky Day +$20,000" in text
    assert "9 ■ Taxes -$25,000, salary +$50,000" in text


def test_spins_is_refused_when_no_move_is_due():
    assert "just before a person spins" in Seated.new("Ann", "Bob").refuse("spins")


def test_a_payday_never_seems_to_cost_money():
    far_side = next(space.id for space in CLASSIC.board if space.role == "bridge_end")
    game = Seated.at(two_players(f"{before(far_side)}, salary = 8_000", 'at = "millionaire"'), 1)
    assert "less toll" in game.shown
    assert "salary +$8,000, toll -$24,000" in game.type("spins")


def test_a_setback_is_worse_than_any_bill_and_shows_no_gain():
    with Live.at(two_players(f"{before('tornado', 8)}, salary = 50_000"), 8, color=False) as game:
        assert "Worst: 8, A tornado, back to Start" in game.text
        game.play_until(lambda: game.display.scene.players[0].at == "start")
        assert game.display.scene.players[0].cash > 10_000
        assert "A   T O R N A D O" in game.text and "Ann: back to Start!" in game.text
        assert "▲" not in game.text and "+$" not in game.text


def test_a_setback_that_spares_the_player_has_no_banner():
    with Live.at(two_players(before("careless")), 1, animate=False) as game:
        assert "no fire insurance to lose" in game.type("").text
        assert game.display.banner is None


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (120, 40)], ids=str)
def test_the_salary_the_pegs_and_the_lucky_number_show(size):
    ann = 'at = "payday-4", salary = 24_000, children = 2'
    with Live.at(two_players(ann, 'at = "millionaire", lucky_number = 9'), 1, size=size) as game:
        assert "$24k" in game.text and "★9" in game.text
        assert "●●••__" in game.text or "__••●●" in game.text
        assert "hit a rival" not in game.text


def test_spaces_and_players_keep_their_targets_on_the_road():
    with Live.at(DOCTOR, 3, size=(120, 40), animate=False) as game:
        places = game.live.frame(120, 40).places()
    unparked = {space.id for space in CLASSIC.board} - {"payday-4", "europe", "bankrupt"}
    assert {f"space {space}" for space in unparked} | {"players Ann", "players Bob"} <= places.keys()


def test_every_career_and_house_has_a_picture_of_its_own():
    commands = [f"{verb} {name}" for verb in ("buy", "career") for name in MODERN.vocabulary[verb]]
    assert len({repr(card_picture(MODERN, command, True)) for command in [*commands, "no"]}) == 25
    assert picture_for(CLASSIC, Event("profession", what="physicist", amount=30_000))
    assert not card_picture(CLASSIC, "buy stock", True)
    assert not picture_for(MODERN, Event("house-sold", what="condo", amount=1, gain=1))


def test_a_variants_own_career_and_house_have_pictures():
    cards = """[cards.pilot]
deck = "career"
salary = 1000
taxes = 0
[cards.igloo]
deck = "starter_home"
price = 1000
resale = 1000"""
    edition = read_variant(parse_toml(f'edition = "modern"\n{cards}', "variant"))
    assert [] != card_picture(edition, "career pilot", True) != card_picture(edition, "buy igloo", True) != []


def test_houses_are_drawn_as_cards_with_pictures():
    home = MODERN.board.only("starter_home").id
    ann = f'{before(home, edition=MODERN)}, career = "doctor"'
    with Live.at(two_players(ann, 'at = "life-7"', "modern"), 1, animate=False) as game:
        rows = [row for row in game.type("").rows if "costs" in row]
    assert [row.count("costs") for row in rows] == [3, 3]
    assert all("▀" in row for row in rows)


def picking_a_salary(pace):
    ann = before(MODERN.board.only("job_search").id, edition=MODERN)
    game = Seated.at(two_players(ann, 'at = "life-7"', "modern"), 1, pace=pace)
    game.type("", "1")
    return game


def test_enter_takes_the_highest_salary_card():
    game = picking_a_salary("flow")
    drawn = game.question.drawn
    game.type("")
    assert game.player("Ann").salary_card == max(drawn) > min(drawn)


def test_piped_answers_must_still_name_a_salary_card():
    assert "this choice matters" in picking_a_salary("script").refuse("")


def test_the_best_tile_is_on_enter_only_behind_the_gate():
    ann = f'{before(MODERN.board.only("retirement").id, edition=MODERN)}, career = "doctor"'
    game = Seated.at(two_players(ann, 'at = "life-7"', "modern"), 1, pace="flow")
    while game.console.prompt().kind != "tile":
        game.type("retire estates" if game.console.prompt().kind == "retire" else "")
    assert not game.console.prompt().default
    assert game.in_private("Ann").default == f"tile {max(game.question.tiles)}"


def test_a_turn_without_a_choice_brings_at_most_one_tip():
    game = Seated.at(two_players(before("twins", 3)), 3, tips=True, pace="flow")
    told = game.shown + game.type("").partition("── Turn")[0]
    assert "welcomes 2 children" in told
    assert told.count("Tip:") == 1
