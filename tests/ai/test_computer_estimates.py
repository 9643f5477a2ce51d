"""The odds, and the arithmetic behind the expert."""

from math import pi, sqrt
from statistics import NormalDist, mean, stdev

import pytest

from computer_tables import Asked, position
from lifecli.ai import strategy_for
from lifecli.ai.forecast import rolled_on
from lifecli.ai.odds import interval, odds
from lifecli.ai.outlook import Outlook, below, richer
from lifecli.ai.race import Curve
from lifecli.ai.standings import attacks_suffered
from lifecli.editions import edition_named
from lifecli.editions.classic.kinds.base import Finances
from lifecli.engine.game import TurnRecord
from lifecli.engine.questions import PASS
from lifecli.engine.turns import hand_turn_to
from lifecli.session.match import Match
from lifecli.simulate.games import play_game
from lifecli.simulate.plan import Plan

EFFORT = 8_000


def chances(game, effort=EFFORT):
    return odds(Match(0, [], game.state).imagined, effort)


def test_the_odds_find_a_chance_that_the_rules_give():
    # Only a 1, onto the stock buyout, takes Ann past Bob.
    ann = {"at": "reckoning", "cash": 500_000, "assets": ("stock",)}
    game = position("classic", ann, {"at": "millionaire", "cash": 900_000}, {"at": "bankrupt"})
    ann, bob, cy = chances(game, 30_000)
    assert ann.name == "Ann" and abs(ann.share - 0.1) < ann.margin < 0.04
    assert ann.share + bob.share == pytest.approx(1)
    assert cy == ("Cy", 0, 0)


def test_the_odds_come_from_public_facts_alone_and_change_nothing():
    def game(card, tile):
        ann = {"at": "risk-fork", "career": "doctor", "cards": [card], "tiles": [tile]}
        return position("modern", ann, {"at": "risk-fork", "career": "lawyer"}, seed=tile)

    poor, rich = game("patrol", 10_000), game("spin-4", 50_000)
    before = repr(poor.state)
    assert chances(poor) == chances(rich)
    assert repr(poor.state) == before
    assert 0.3 < chances(poor)[0].share < 0.95


def test_a_finished_game_has_no_margin():
    game = position("classic", *({"at": "millionaire", "cash": cash} for cash in (5, 5, 4)))
    hand_turn_to(game.state, 0)
    assert chances(game) == [("Ann", 0.5, 0), ("Bob", 0.5, 0), ("Cy", 0, 0)]


def test_the_odds_finish_a_retirement_that_is_under_way():
    game = position(
        "modern", {"at": "pension", "cash": 0}, {"at": "retirement", "retired": "acres", "cash": 5000}
    )
    match = Match(0, [TurnRecord(game.state)], game.state)
    match.begin_turn()
    while match.game.questions:
        match.answer(match.game.questions[0], PASS)
    match.spin(number=1)
    assert match.game.pending.kind == "retire"
    assert odds(match.imagined, 500)[0].share == 1  # Any tile at the Estates beats $5,000.


def test_the_odds_give_a_graduate_the_career_that_is_being_chosen():
    game = position("modern", {"at": "life-4"}, {"at": "payday-2", "career": "salesperson"})
    Asked(game, "career", [1])
    assert chances(game, 5_000)[0].share > 0.4


def test_wilsons_interval():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(0, 0) == (0, 1)


def test_the_normal_distribution_without_exp():
    for tenths in range(-60, 61):
        assert below(tenths / 10) == pytest.approx(NormalDist().cdf(tenths / 10), abs=0.002)


def test_the_richer_of_two_equal_normal_outlooks():
    best = richer(Outlook(0, 1e12), Outlook(0, 1e12))
    assert best == pytest.approx((1e6 / sqrt(pi), 1e12 * (1 - 1 / pi)), rel=0.005)


def test_wagers_add_to_the_chance_of_a_level_race():
    calm = Curve(stretch=1, edge=0, wagers=0, wager_edge=0, last_resort=0)
    assert calm.chance(0, 1e12) == 0.5
    # Three times the deviation while behind turns a level race into three chances in four.
    for lead in (-1, 0):
        assert calm._replace(wagers=8e12).chance(lead, 1e12) == pytest.approx(0.75, abs=1e-4)


def test_a_forecast_rolls_on_past_the_spaces_that_are_taken():
    forecast = strategy_for(edition_named("classic"), "expert").forecast
    moves = forecast.next_spin("oil-2", Finances(20_000, frozenset()))
    landings = [move.lands for move in rolled_on(moves, {"revenge-5", "europe"})]
    assert landings[:4] == ["lucky-day-6", "payday-16", "payday-16", "payday-16"]
    assert set(landings[6:]) == {"reckoning"}


def test_attacks_fall_on_the_rich_and_never_on_the_safe():
    means = {"Ann": 0, "Bob": 900_000, "Cy": 0, "Dee": 9e6}
    suffered = attacks_suffered(means, {"Ann": 2}, {"Ann": 1, "Bob": 1, "Cy": 1, "Dee": 0}, doubt=300_000)
    assert suffered["Bob"] > suffered["Cy"] > suffered["Dee"] == suffered["Ann"] == 0
    assert sum(suffered.values()) == pytest.approx(2)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "modern"])
def test_the_forecast_agrees_with_what_the_rules_pay(name):
    plan = Plan(edition_named(name), ("steady",) * 4, seed=1)
    worths = [seat.worth for game in range(1, 61) for seat in play_game(plan, game).seats]
    view = plan.lay_out(1).view()
    expert = strategy_for(edition_named(name), "expert")
    expected = expert.evidence(expert.as_onlooker(view), {})[plan.names[1]].outlook(expert.fits["onlooker"])
    assert expected.mean == pytest.approx(mean(worths), rel=0.1)
    assert sqrt(expected.variance) == pytest.approx(stdev(worths), rel=0.25)
