"""A modern variant's own careers, houses, salary cards and tiles."""

import pytest

from lifecli.editions import edition_named
from lifecli.editions.modern.ai.forecast import best_drawn
from lifecli.editions.modern.houses import BuyHouse
from lifecli.errors import FileError
from lifecli.files.mistakes import Mistakes
from lifecli.files.reader import parse_toml
from lifecli.language.rules_text import topics
from lifecli.variants.reading import edited, read_variant

PILOT = 'cards.pilot = { deck = "career", salary = 1, taxes = 1 }'
NO_BETTER_HOUSES = [
    f"cards.{house.id}.remove = true"
    for house in edition_named("modern").houses.values()
    if house.deck == "better_house"
]


def variant(*lines):
    return read_variant(parse_toml("\n".join(['edition = "modern"', *lines]), "ours.variant.toml"))


def changed(edition, text):
    return edited(edition, parse_toml(text, "scenario.toml"), Mistakes())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cards.pilot.salary = 1", 'a new one needs "deck"'),
        ("[cards.docter]", 'did you mean "doctor"?'),
        ("cards.pilot.remove = true", "there is no such card"),
        ('cards.pilot = { deck = "career", salary = 1 }', 'a career card needs "taxes"'),
        ('cards.boat = { deck = "better_house" }', 'needs "price" and "resale"'),
        ('cards.doctor.deck = "starter_home"', 'a starter_home card takes no "salary"'),
        ("cards.doctor = { remove = true, taxes = 1 }", 'removed takes no "taxes"'),
        ("cards.doctor.values = [1]", 'takes no "values"'),
        ('cards.teacher.name = "Log Cabin"', "the card log-cabin is called that too"),
        (PILOT.replace("pilot", "estates"), "another meaning in the game"),
        (PILOT.replace("pilot", '"r&d"'), "cannot be an id"),
        ("cards.log-cabin.price = 1\ncards.log_cabin.price = 2", "given twice"),
        ("cards.salary = [1, 2]", "under [cards.salary]"),
        ("cards.salary.remove = true", 'takes only "values"'),
        ("cards.salary.values = []", "salary_cards = false"),
        ("cards.salary.values = [0]", "from 1 to 10,000,000"),
        ("cards.salary.values = [{ value = 1, count = 21 }]", "has 21 cards, but holds at most 20"),
        ("cards.life_tile.values = [{ value = 1 }]", "count = 7"),
        ("cards.life_tile.values = [1, 2]", "estates_tiles is 3"),
        ("\n".join(NO_BETTER_HOUSES), "the better_house deck has no cards"),
        (
            "\n".join(f"cards.{card}.remove = true" for card in edition_named("modern").box["career"][1:]),
            "the career deck has one card, but needs one for each player",
        ),
    ],
    ids=lambda value: value[:40],
)
def test_cards_that_could_not_be_played_are_refused_with_the_line_and_cause(text, cause):
    with pytest.raises(FileError) as raised:
        variant(text)
    assert cause in raised.value.reason
    assert raised.value.line == (3 if cause == "given twice" else 2)


def test_a_box_without_the_stop_needs_no_better_houses():
    edition = variant('spaces.better-house.kind = "blank"', *NO_BETTER_HOUSES)
    assert "etter house" not in "".join(topics(edition)["Houses"])


def test_a_player_who_finds_every_house_taken_is_told_so():
    edition = edition_named("modern")
    question = BuyHouse(edition.player_type("Ann", house="condo"), edition, [])
    assert (question.text, question.options()) == ("No house is left for sale.", [])


def test_a_road_may_share_its_name_with_a_card_of_the_box():
    roads = edition_named("modern").board["family-fork"].roads
    edition = variant(
        f'spaces.family-fork.roads = {{ ranch = "{roads["family"]}", main = "{roads["main"]}" }}'
    )
    assert "ranch" in edition.vocabulary["road"] and "ranch" in edition.houses


def test_every_player_is_sure_of_a_career(write, cli):
    write("a.variant.toml", 'edition = "modern"\ncards.athlete.remove = true')
    command = ["simulate", "--games", "1", "--jobs", "1", "--variant", "a.variant.toml", *["random"] * 5]
    assert cli(*command).exit_code == 0
    assert (
        "the career deck has 5 cards, so the game is for 2 to 5 players, not 6"
        in cli(*command, "random").output
    )


def test_later_edits_build_on_earlier_ones():
    edition = variant(PILOT, "cards.doctor.taxes = 2", "cards.condo.remove = true")
    assert changed(edition, "cards.pilot.taxes = 3").careers["pilot"][2:4] == (1, 3)
    undone = "cards.pilot.remove = true\ncards.doctor.taxes = 45_000\ncards.condo.remove = false"
    assert changed(edition, undone).variant.cards == ()
    assert "doctor" not in changed(edition, "cards.doctor.remove = true").careers


def test_the_same_tiles_in_another_order_are_no_change():
    tiles = edition_named("modern").box["life_tile"]
    assert variant(f"cards.life_tile.values = {tiles[::-1]}").variant.cards == ()


def test_a_name_is_shown_as_written_and_serves_as_well_as_the_id():
    edition = variant('cards.police-officer.name = "FBI agent"')
    assert edition.player_keys["career"]("fbi agent") == "police-officer"
    assert edition.job(edition.player_type("Ann", career="police-officer")) == "FBI agent"
    assert "FBI agent" in topics(edition)["Patrol"][0] and "FBI agent" in edition.cards["patrol"]


def test_the_rules_name_no_card_that_is_gone():
    gone = ["police-officer", "doctor", "mobile-home"]
    text = str(topics(variant(*(f"cards.{card}.remove = true" for card in gone)))).lower()
    assert [word for word in ("police", "patrol card", "doctor", "mobile") if word in text] == []


def test_the_expert_counts_each_of_two_equal_cards():
    assert best_drawn([90, 90, 40, 10], 2) == pytest.approx({90: 5 / 6, 40: 1 / 6})


def test_the_expert_samples_a_large_deck():
    assert best_drawn(range(20, 0, -1), 1) == pytest.approx({18: 0.25, 13: 0.25, 8: 0.25, 3: 0.25})
