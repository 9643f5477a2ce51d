"""The ending as data: ranks, lives, how the game was won, and the series."""

import pytest

from ended_games import ended, ending, finishers
from lifecli.editions import edition_named
from lifecli.editions.classic.lives import ClassicLife
from lifecli.editions.modern.lives import ModernLife
from lifecli.engine.events import Event
from lifecli.engine.lives import whom
from lifecli.session.ending import Item, Outcome
from lifecli.words import counted

TYCOON = """players = [
  { name = "Ann", at = "cruise-2", cash = 610_000 },
  { name = "Bob", at = "millionaire", cash = 900_000 },
]
[[turns]]
play = ["spin 1", "tycoon 7", "spin %d"]"""
TILES = """edition = "modern"
players = [
  { name = "Ann", at = "retirement", retired = "acres", cash = 100_000, tiles = [50_000, 10_000] },
  { name = "Bob", at = "retirement", retired = "acres", cash = 120_000, tiles = [20_000] },
]"""


def ranks(scenario):
    return [(place.rank, place.name, place.worth) for place in ending(scenario).places]


@pytest.mark.no_cover
def test_places_go_by_worth_with_the_bankrupt_last():
    assert ranks("classic-game-2") == [
        (1, "Gus", 2_362_000),
        (2, "Bob", 1_417_500),
        (3, "Ann", 1_417_000),
        (4, "Eve", 1_401_000),
        (5, "Fay", 1_214_000),
        (6, "Dee", 421_000),
        (0, "Cy", 0),
        (0, "Hal", 0),
    ]


def test_a_tie_shares_its_rank_and_a_debt_still_beats_bankruptcy():
    game = finishers(Ann=None, Bob=-5_000, Cy=9_000, Di=9_000)
    assert ranks(game) == [(1, "Cy", 9_000), (1, "Di", 9_000), (3, "Bob", -5_000), (0, "Ann", 0)]
    assert ending(game).remark == "A dead heat, to the dollar."


def test_a_tycoon_comes_first_whatever_the_others_have():
    assert ranks(TYCOON % 7) == [(1, "Ann", 610_000), (2, "Bob", 900_000)]
    assert ending(TYCOON % 7).places[0].life[0] == "staked everything on 7, and it came up"
    assert ending(TYCOON % 7).remark == "Ann was $290,000 behind Bob, and one spin changed everything."


def test_a_bankrupts_life_begins_with_the_spin_that_did_it():
    assert ending(TYCOON % 8).places[1].life[0] == "staked $610,000 on 7, and the wheel said 8"
    assert ending(TYCOON % 8).remark == "Only Bob stayed out of bankruptcy."


def test_a_game_that_stops_at_its_limit_is_won_on_worth():
    game = """options.turn_limit = 1
    players = [{ name = "Ann", at = "payday-1" }, { name = "Bob", at = "payday-3", cash = 90_000 }]
    turns = [{ play = ["spin 1"] }]"""
    assert ending(game).verdict == "Winner: Bob, with $90,000."
    assert ending(game).remark == "The game stopped at a limit, with cars still on the road."


def test_each_tile_is_an_item_and_they_can_decide_the_game():
    tiles = [Item("LIFE tile", 50_000, face_down=True), Item("LIFE tile", 10_000, face_down=True)]
    assert ending(TILES).places[0].items == [Item("cash", 100_000), *tiles]
    assert ending(TILES).remark == "Bob was $20,000 ahead until the LIFE tiles were turned over."


@pytest.mark.parametrize(
    ("cash", "first", "remark"),
    [
        (900_000, "Ann", "Ann led all the way, and finished $640,000 ahead of Bob."),
        (300_000, "Ann", "Ann led from turn 1 on, and finished $40,000 ahead of Bob."),
        (600_000, "Bob", "Bob led from turn 1 on, and finished $140,000 ahead of Ann."),
    ],
)
def test_the_remark_says_since_when_the_winner_led(cash, first, remark):
    # The first to reach Millionaire collects $240,000.
    game = f"""first = "{first}"
    players = [
      {{ name = "Ann", at = "reckoning", cash = {cash} }},
      {{ name = "Bob", at = "reckoning", cash = 500_000 }},
    ]
    turns = [{{ play = ["spin 4", "spin 1"] }}, {{ play = ["spin 4"] }}]"""
    assert ending(game).remark == remark


def test_a_lead_can_come_with_the_last_turn():
    game = """players = [
      { name = "Ann", at = "reckoning", cash = 5_000, assets = ["life"] },
      { name = "Bob", at = "millionaire", cash = 250_000 },
    ]
    turns = [{ play = ["spin 4"] }]"""
    # The policy pays $240,000 on the way, and counts $8,000.
    assert ending(game).remark == "Ann took the lead in the very last turn, and finished $3,000 ahead of Bob."


@pytest.mark.parametrize("game", ["classic-game-2", "classic-game-3", "modern-game-1"])
def test_the_items_add_up_and_the_course_ends_on_the_worth(game):
    for place in ending(game).places:
        assert sum(item.amount for item in place.items) == place.worth == place.worths[-1]
        assert len(place.worths) == ended(game).match.state.turn + 1
        assert len(place.life) >= 3


def told(life_type, *events, **player):
    edition = edition_named("classic" if life_type is ClassicLife else "modern")
    life = life_type(edition, edition.player_type("Ann", **player), events)
    highlights = [*life.highlights(), *life.common_highlights()]
    return [life.work(), *life.family(), *(each.text for each in highlights if each.weight)]


def moved(kind, player, gain, other=""):
    return Event(kind, player, other, amount=abs(gain), gain=gain)


def test_a_classic_life_tells_only_what_happened_to_that_player():
    assert told(
        ClassicLife,
        *[moved("bet", "Ann", -5_000)] * 3,
        moved("bet-won", "Ann", 50_000),
        moved("bet-won", "Bob", 240_000),
        Event("bridge-inherited", "Ann"),
        moved("revenge", "Ann", 200_000, "Bob"),
        Event("revenge-back", "Ann", "Bob"),
        moved("revenge", "Cy", 200_000, "Ann"),
        Event("back", "Bob"),
        Event("land", "Ann", space="everest"),
        Event("land", "Ann", space="yacht"),
        moved("pay", "Ann", -60_000),
        profession="doctor",
        children=4,
    ) == [
        "Doctor",
        "four children",
        "owned the toll bridge",
        "took Revenge on Bob twice",
        "lost $200,000 to Revenge",
        "made $35,000 on side bets",
        "a yacht cost $60,000",
    ]


def test_a_modern_life_does_too():
    assert told(
        ModernLife,
        Event("career", "Ann", what="hair-stylist"),
        Event("career", "Bob", what="athlete"),
        Event("sue", "Bob", "Ann"),
        moved("damages", "Ann", -100_000, "Bob"),
        Event("tile-stolen", "Ann", "Bob"),
        moved("invest", "Ann", -50_000),
        moved("pay-half", "Bob", -7_500, "Ann"),
        career="doctor",
        married=True,
    ) == [
        "Hair stylist, then doctor",
        "married",
        "paid $100,000 in damages",
        "stole one LIFE tile",
        "lost $50,000 at Spin to Win",
        "made $7,500 on Share the Wealth",
    ]


def test_counts_and_names_in_words():
    assert [counted(1, "turn"), counted(11, "turn")] == ["one turn", "11 turns"]
    assert [whom("AAA"), whom("ABA"), whom("ABC")] == ["A three times", "A and B", "three players"]


def test_the_series_counts_this_game_too():
    game, earlier = finishers(Ann=1_000, Bob=2_000, Cy=0), [Outcome(("ANN", "Bob"), {}), Outcome((), {})]
    assert ending(game).series == ""
    assert ending(game, earlier).series == "The series, after three games: Bob 2, Ann 1, Cy 0."


def test_the_ending_for_programs():
    data = ending(finishers(Ann=None, Bob=2_000)).as_data()
    assert data["winners"] == ["Bob"]
    assert [[row[key] for key in ("player", "rank", "worth", "bankrupt")] for row in data["standings"]] == [
        ["Bob", 1, 2_000, False],
        ["Ann", None, 0, True],
    ]
