"""What a review finds: the chances, the luck, and what was given away."""

from math import sqrt
from statistics import mean, stdev

import pytest

from ended_games import ended
from lifecli.cli.starting import new_session
from lifecli.editions import NAMES
from lifecli.session.review import review_of
from lifecli.session.seats import Seat
from lifecli.variants import load_variant

LEVELS = ("expert", "steady", "random")


def reviewed(scenario):
    review = review_of(ended(scenario).match.turns)
    return review, {report.name: report for report in review.players}


def tycoon(spin, ann=0, bob=3_000_000):
    """Every number takes Ann to the Day of Reckoning, where she stakes everything on 4."""
    return f"""
        players = [
          {{ name = "Ann", at = "cruise-2", cash = {ann} }},
          {{ name = "Bob", at = "millionaire", cash = {bob} }},
        ]
        [[turns]]
        play = ["spin 2", "tycoon 4", "spin {spin}"]
    """


@pytest.mark.parametrize(("spin", "luck", "winner"), [(4, 0.9, "Ann"), (5, -0.1, "Bob")])
def test_luck_is_the_number_that_came_less_the_average_of_the_ten(spin, luck, winner):
    review, players = reviewed(tycoon(spin))
    assert players["Ann"].luck == pytest.approx(luck, abs=0.01)
    assert players["Bob"].luck == pytest.approx(-luck, abs=0.01)
    assert len(review.chances) == 2
    assert review.chances[-1] == {"Ann": winner == "Ann", "Bob": winner == "Bob"}


def test_an_answer_is_judged_before_the_wheel_shows_how_it_turns_out():
    won, lost = (reviewed(tycoon(spin, ann=3_000_000, bob=1_000))[1]["Ann"] for spin in (4, 5))
    assert won.given_away == lost.given_away == pytest.approx(0.9, abs=0.05)
    assert (won.costliest.turn, won.costliest.better) == (1, "drive on to Millionaire")


def test_the_only_hope_is_no_mistake_though_it_fails():
    ann = reviewed(tycoon(5))[1]["Ann"]
    assert (len(ann.decisions), ann.given_away, ann.costliest) == (1, 0, None)


def test_a_fix_is_neither_luck_nor_a_mistake_nor_a_turning_point():
    review, players = reviewed("""
        players = [
          { name = "Cy", at = "cats", misses_turn = true },
          { name = "Ann", at = "cruise-2", cash = 0 },
          { name = "Bob", at = "millionaire", cash = 9_000_000 },
        ]
        [[turns]]
        [[turns]]
        fix = ["Bob gives Cy 9000000"]
        play = ["spin 2", "tycoon 4", "spin 4"]
    """)
    assert review.chances[0]["Bob"] > 0.5 > review.chances[1]["Bob"]
    assert (players["Bob"].luck, players["Bob"].given_away) == pytest.approx((0, 0), abs=0.05)
    assert [point.turn for point in review.turning_points] == [2]


def last_turn(tile):
    return f"""
        edition = "modern"
        players = [
          {{ name = "Ann", at = "pension", career = "athlete", cash = 100_000, cards = [] }},
          {{ name = "Bob", at = "retirement", retired = "acres", cash = 70_000, tiles = [{tile}] }},
        ]
        [[turns]]
        play = ["spin 1", "retire acres"]
    """


def test_a_face_down_tile_changes_nothing_but_the_result():
    (poor, poor_players), (rich, rich_players) = reviewed(last_turn(10_000)), reviewed(last_turn(50_000))
    assert (poor.chances[-1]["Bob"], rich.chances[-1]["Bob"]) == (0, 1)
    assert poor.chances[:-1] == rich.chances[:-1]
    assert poor_players["Ann"].decisions == rich_players["Ann"].decisions != []


def test_a_card_that_is_not_held_is_no_decision_and_an_unseen_one_no_matter():
    def windfall(bob, cy, answer=""):
        scenario = f"""
            options.side_bets = false
            options.turn_limit = 1
            players = [
              {{ name = "Ann", at = "birthday", cards = [] }},
              {{ name = "Bob", at = "cats", cards = ["{bob}"] }},
              {{ name = "Cy", at = "millionaire", cards = ["{cy}"] }},
            ]
            [[turns]]
            play = ["spin 1", {answer}]
        """
        return reviewed(scenario)[1]["Bob"].decisions

    assert windfall("pay", "pay") == []
    (kept,) = windfall("collect", "pay")
    assert kept.given == "save the card"
    assert windfall("collect", "exemption") == [kept]
    (played,) = windfall("collect", "pay", '"Bob: play collect"')
    assert played.given.startswith("play Collect for $")
    assert kept.best == played.best and min(kept.cost, played.cost) == 0 < max(kept.cost, played.cost)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["classic-game-3", "modern-game-2"])
def test_the_turning_points_are_the_greatest_changes_in_the_chart(game):
    review, _ = reviewed(game)
    chances = review.chances
    assert len(chances) == ended(game).match.state.turn + 1
    assert all(sum(each.values()) == pytest.approx(1) and min(each.values()) >= 0 for each in chances)
    changes = {
        turn: max(abs(chance - chances[turn - 1][name]) for name, chance in chances[turn].items())
        for turn in range(1, len(chances))
    }
    assert [point.turn for point in review.turning_points] == sorted(sorted(changes, key=changes.get)[-3:])
    for turn, name, before, after, *_ in review.turning_points:
        assert (before, after) == (chances[turn - 1][name], chances[turn][name])


@pytest.mark.parametrize(
    ("player", "play", "given"),
    [
        ('at = "payday-5"', '"spin 1", "revenge none"', "take no revenge"),
        ('at = "payday-5"', '"spin 1", "revenge Bob back"', "send Bob back"),
        ("cash = 10_000", '"road business", "spin 2"', "take the business road"),
        ("cash = 10_000", '"road business", "spin 2"', "do without insurance"),
    ],
)
def test_an_answer_is_put_in_words_that_can_follow_to(player, play, given):
    _, players = reviewed(f"""
        options = {{ side_bets = false, turn_limit = 1 }}
        players = [{{ name = "Ann", {player} }}, {{ name = "Bob", at = "cats", cards = [] }}]
        [[turns]]
        play = [{play}]
    """)
    assert given in [decision.given for decision in players["Ann"].decisions]


def many_reviews(name):
    """Each level's reports over some short games. Its seat moves round the table."""
    edition, reports = load_variant("short", name), {level: [] for level in LEVELS}
    for seed in range(18):
        levels = [LEVELS[(seed + seat) % 3] for seat in range(3)]
        session = new_session(edition, [Seat(level, level) for level in levels], seed)
        session.open()
        for report in review_of(session.match.turns).players:
            reports[report.name].append(report)
    return reports


@pytest.mark.slow
@pytest.mark.parametrize("edition", NAMES)
def test_over_many_games_luck_averages_nothing_and_better_players_give_away_less(edition):
    reports = many_reviews(edition)
    for own in reports.values():
        lucks = [report.luck for report in own]
        assert stdev(lucks) > 0.1
        assert abs(mean(lucks)) < 3.5 * stdev(lucks) / sqrt(len(lucks))
    expert, steady, random = (mean(report.given_away for report in reports[level]) for level in LEVELS)
    assert expert < steady < random
