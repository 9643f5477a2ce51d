"""The chart, and the review as drawn. The figures are made up, so no estimate can change what is expected."""

import pytest

from ended_games import ended, ending, finishers
from lifecli.engine.events import Event
from lifecli.engine.questions import PASS
from lifecli.session.review import Decision, Report, Review, TurningPoint
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.chart import chart
from lifecli.ui.text.review import ReviewText
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import text_of, width_of

GAME = "classic-game-3"


def report(name, luck=0.0, cost=0.0):
    return Report(name, luck, [Decision(12, 0, "Stock", "do without stock", "buy stock", PASS, cost)])


def text_for(players, game=GAME, turns=(), width=80, plain=False, after=0.74):
    match = ended(game).match
    chances = [dict.fromkeys((each.name for each in players), 1 / len(players)) for _ in match.past]
    points = [TurningPoint(n, match.past[n].player, 0.31, after, match.past[n].events) for n in turns]
    result = ending(game)
    places = [result.places[index % 2]._replace(name=each.name) for index, each in enumerate(players)]
    result = result._replace(places=places)
    return ReviewText(Review(players, chances, points), result, Narrator(match.edition, width, plain))


def test_lines_are_told_apart_by_their_letters_and_the_winners_is_heavy():
    figures = {("seat-0", "Ann"): [2, 3, 3, 4], ("seat-1", "Al"): [2, 1, 0, 0]}
    assert [text_of(row) for row in chart("Cats", figures, (0, 4), "{} up".format, (40, 7), [2])] == [
        "Cats   A Ann   a Al",
        "4 up ┤                ┏━A",
        "     │    ┏━━━━━━A━━━━┛",
        "2 up ┤━A━a┛",
        "     │    ╰────╮",
        "0 up ┤         ╰───a────a",
        "turn ╰─────────◆────── 3 ",
    ]


@pytest.mark.parametrize(
    ("players", "verdict"),
    [
        (
            [report("Ann", 0.5, 0.1), report("Bob", -0.5, 0.01)],
            "Ann won mostly by luck: Ann had the luckiest spins, and Bob played best.",
        ),
        (
            [report("Ann", -0.1, 0.0), report("Bob", 0.1, 0.6)],
            "Ann won mostly by skill: Ann played best, and Bob had the luckiest spins.",
        ),
        (
            [report("Ann", 0.25, 0.0), report("Bob", -0.25, 0.3)],
            "Ann won by both luck and skill: Ann had the luckiest spins, and also played best.",
        ),
        (
            [report("Ann", 0.001, 0.001), report("Bob", -0.001, 0.0)],
            "Ann won: the luck was even, and everybody played equally well.",
        ),
        (
            [report("Ann", -0.2, 0.3), report("Bob", 0.2, 0.0)],
            "Ann won, although Bob had the luckiest spins, and also played best.",
        ),
    ],
)
def test_one_sentence_says_who_was_lucky_and_who_played_well(players, verdict):
    assert text_for(players, finishers(Ann=2, Bob=1)).verdict() == verdict


@pytest.mark.parametrize("plain", [False, True])
def test_a_difference_within_the_error_is_not_called_a_mistake(plain):
    def shown(cost):
        rows = text_for([report("Ann", cost=cost), report("Bob"), report("Cy")], plain=plain).lines(24, True)
        return " ".join(map(text_of, rows))

    assert "buy stock" not in shown(0.004)
    assert "On turn 12 it was better to buy stock than to do without stock." in shown(0.2)


@pytest.mark.parametrize(
    ("player", "said"),
    [
        (report("Ann", 0.6, 0.01), "Ann was very lucky, and played very well."),
        (report("Ann", -0.2, 0.1), "Ann was unlucky, but played well."),
        (report("Ann", 0.05, 0.3), "Ann was a bit lucky, and played fairly well."),
        (report("Ann", -0.6, 0.5), "Ann was very unlucky, and made some slips."),
        (
            Report("Ann", 0.0, report("Ann", cost=0.005).decisions * 200),
            "Ann had average luck, and played well.",
        ),
        (Report("Ann"), "Ann had average luck, and had no choices to make."),
    ],
)
def test_each_player_gets_a_sentence(player, said):
    assert said in map(text_of, text_for([player, report("Bob")], plain=True).lines(24, True))


@pytest.mark.parametrize(
    ("width", "rows"),
    [
        (80, [" " * 38 + "  luck  given away", "Ann was lucky, and played very well.     +25           1"]),
        (50, ["Ann was lucky, and played very well.", "  Luck +25, given away 1."]),
    ],
)
def test_the_figures_stand_beside_the_sentence_or_under_it(width, rows):
    shown = text_for([report("Ann", 0.25, 0.01), report("Bob", -0.25)], width=width).lines(24, True)
    assert list(map(text_of, shown[1:3])) == rows


def test_a_turning_point_tells_the_spin_and_what_came_of_it():
    players = [report("Ann"), report("Bob"), report("Cy")]
    assert [moment["text"] for moment in text_for(players, turns=[67, 82]).as_data()["moments"]] == [
        "Cy spins 3 and lands on An oil strike. Cy collects $480,000.",
        "Bob spins 6 for everything. Bob is a Tycoon, and wins outright!",
    ]
    (last,) = text_for(players, "modern-game-1", turns=[55]).as_data()["moments"]
    assert last["text"] == "The LIFE tiles are turned over."


RAISE = [Event("pass", "Ann", space="pension"), Event("raise", "Ann", amount=140_000)]
LANDING = Event("land", "Ann", space="pension")


@pytest.mark.parametrize(
    ("events", "after", "text"),
    [
        ([*RAISE, LANDING, Event("pay", "Ann", amount=50_000, gain=-50_000)], 0.1, "Ann pays $50,000."),
        ([LANDING, Event("pay", "Ann", amount=5_000, gain=-5_000)], 0.1, "It could have gone better."),
        ([LANDING, Event("collect", "Ann", amount=90_000, gain=90_000)], 0.1, "It could have gone better."),
        ([LANDING, Event("collect", "Bob", amount=90_000, gain=90_000)], 0.1, "Bob collects $90,000."),
        ([LANDING, Event("invest-won", "Bob", amount=30_000, gain=30_000)], 0.9, "It could have gone worse."),
        ([*RAISE, LANDING], 0.9, "It could have gone worse."),
    ],
)
def test_a_turning_point_names_only_what_can_explain_it(events, after, text):
    review = text_for([report("Ann"), report("Bob")], "modern-game-1")
    events = [Event("turn", "Ann"), Event("spin", "Ann", what="move", number=4), *events]
    review.review.turning_points.append(TurningPoint(9, "Ann", 0.5, after, events))
    space = review.narrator.edition.board["pension"].name
    assert review.as_data()["moments"][0]["text"] == f"Ann spins 4 and lands on {space}. {text}"


def test_reaching_millionaire_does_not_explain_a_fall():
    review = text_for([report("Ann"), report("Bob")])
    won = Event("bet-won", "Bob", amount=240_000, gain=240_000)
    events = [Event("turn", "Ann"), won, Event("later-millionaire", "Ann")]
    review.review.turning_points.append(TurningPoint(9, "Ann", 0.99, 0, events))
    assert review.as_data()["moments"][0]["text"] == "Bob's bet wins, and pays $240,000."


@pytest.mark.parametrize("game", ["classic-game-2", "modern-game-1"])
@pytest.mark.parametrize("after", [0.1, 0.7])
def test_every_turn_of_a_game_can_be_told(game, after):
    match = ended(game).match
    players = [report(player.name) for player in match.state.players]
    for moment in text_for(players, game, range(1, len(match.past)), after=after).as_data()["moments"]:
        assert moment["text"][0].isupper() and moment["text"][-1] in ".!?" and ".." not in moment["text"]


def test_at_80_by_24_all_but_the_method_is_in_view():
    players = [report("Ann", cost=0.2), report("Bob", cost=0.2), report("Cy"), report("Di")]
    rows = Output(print, lambda: (80, 24)).rows(text_for(players, turns=[67, 73, 82]).lines(23, False))
    assert any(text_of(row).startswith("Chance of winning") for row in rows[-23:])


@pytest.mark.parametrize("width", [20, 40, 60, 200])
def test_the_chart_fits_any_width_with_the_longest_names(width):
    players = [report(name) for name in ("Ann", "Bob", "Cy", "李" * 40, "W" * 40)]
    text = text_for(players, turns=[80, 81, 82], width=width)
    rows = [row for row in text.lines(24, True) if set(text_of(row)) & set("│┤╰")]
    assert len(rows) > 5 and max(map(width_of, rows)) < width
    assert text_of(rows[-1]).count("◆") == 3
