"""The chart, and the review as drawn. The figures are made up, so no estimate can change what is expected."""

import pytest

from ended_games import ended, ending, finishers
from lifecli.engine.questions import PASS
from lifecli.session.review import Decision, Report, Review, TurningPoint
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.chart import chart
from lifecli.ui.text.review import ReviewText
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import text_of, width_of

GAME = "classic-game-3"


def report(name, luck=0.0, cost=0.0):
    return Report(name, luck, [Decision(12, 0, "Stock", "Do without", "Buy stock", PASS, cost)])


def text_for(players, game=GAME, turns=(), width=80, plain=False):
    match = ended(game).match
    chances = [dict.fromkeys((each.name for each in players), 1 / len(players)) for _ in match.past]
    points = [TurningPoint(turn, players[0].name, 0.31, 0.74, match.past[turn].events) for turn in turns]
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
            "Ann won mostly by luck: the wheel was kindest to Ann, and Bob played best.",
        ),
        (
            [report("Ann", -0.1, 0.0), report("Bob", 0.1, 0.6)],
            "Ann won mostly by skill: the wheel was kindest to Bob, and Ann played best.",
        ),
        (
            [report("Ann", 0.25, 0.0), report("Bob", -0.25, 0.3)],
            "Ann won by both luck and skill: the wheel was kindest to Ann, who also played best.",
        ),
        (
            [report("Ann", 0.001, 0.001), report("Bob", -0.001, 0.0)],
            "Ann won: the wheel favoured nobody, and nobody played better than the rest.",
        ),
        (
            [report("Ann", -0.2, 0.3), report("Bob", 0.2, 0.0)],
            "Ann won, although the wheel was kindest to Bob, who also played best.",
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

    assert "Buy stock" not in shown(0.004)
    said = '"Buy stock" would have been 20 points better than "Do without"'
    assert (said if plain else "Turn 12, Stock: Buy stock, not Do without (+20)") in shown(0.2)


def test_a_turning_point_tells_the_spin_and_what_came_of_it():
    players = [report("Ann"), report("Bob"), report("Cy")]
    assert [moment["text"] for moment in text_for(players, turns=[67, 82]).as_data()["moments"]] == [
        "Cy spins 3: An oil strike. Cy collects $480,000.",
        "Bob spins 6 for everything. Bob is a Tycoon, and wins outright!",
    ]
    (last,) = text_for(players, "modern-game-1", turns=[55]).as_data()["moments"]
    assert last["text"] == "The LIFE tiles are turned over."


@pytest.mark.parametrize("game", ["classic-game-2", "modern-game-1"])
def test_every_turn_of_a_game_can_be_told(game):
    match = ended(game).match
    players = [report(player.name) for player in match.state.players]
    for moment in text_for(players, game, range(1, len(match.past))).as_data()["moments"]:
        assert moment["text"][0].isupper() and moment["text"][-1] in ".!?" and ".." not in moment["text"]


def test_at_80_by_24_all_but_the_method_is_in_view():
    players = [report(name, cost=0.2) for name in ("Ann", "Bob", "Cy", "Di")]
    rows = Output(print, lambda: (80, 24)).rows(text_for(players, turns=[67, 73, 82]).lines(23, False))
    assert text_of(rows[-23]).startswith("Chance of winning")


@pytest.mark.parametrize("width", [20, 40, 60, 200])
def test_the_chart_fits_any_width_with_the_longest_names(width):
    players = [report(name) for name in ("李" * 40, "W" * 40, "Bob")]
    text = text_for(players, turns=[80, 81, 82], width=width)
    rows = [row for row in text.lines(24, True) if set(text_of(row)) & set("│┤╰")]
    assert len(rows) > 5 and max(map(width_of, rows)) < width
    assert text_of(rows[-1]).count("◆") == 3
