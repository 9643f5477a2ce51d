"""Positions whose right answer follows from the rules."""

import pytest

from computer_tables import Asked, position
from lifecli.ai import strategy_for
from lifecli.editions import edition_named
from lifecli.engine.questions import Answer

BOTH = pytest.mark.parametrize("level", ["steady", "expert"])
MILLION = 1_000_000
TYCOON = Answer("tycoon", numbers=(1,))


def classic(*players):
    return position("classic", *({"salary": 20_000, **player} for player in players))


def modern(*players, **setup):
    return position("modern", *players, **setup)


def retired(cash, **more):
    return {"at": "retirement", "retired": "acres", "cash": cash, **more}


def millionaire(cash, **more):
    return {"at": "millionaire", "cash": cash, **more}


# Classic


@pytest.mark.mostly_slow
@BOTH
def test_university_and_stock_pay_for_themselves(level):
    assert Asked(position("classic", {}, {}), "road").says(level) == "road university"
    assert Asked(classic({"at": "taxes-1"}, {"at": "twins"}), "buy", [1]).says(level) == "buy stock"


@BOTH
def test_notes_are_repaid_before_they_cost_more(level):
    assert Asked(classic({"at": "cats", "cash": 45_000, "notes": 3}, {}), "repay").says(level) == "repay 2"


def test_the_expert_picks_the_road_that_its_spin_suits():
    # Three spaces down the mountain road is a $280,000 prize, and two down the valley a $480,000 one.
    def road(spin, bob="cats"):
        return Asked(classic({"at": "son-2"}, {"at": bob}), "road", [spin]).says()

    assert (road(2), road(3)) == ("road valley", "road mountain")
    assert road(2, bob="painting") == "road mountain"


@pytest.mark.parametrize(("cash", "verb"), [(MILLION, "tycoon"), (3 * MILLION, "millionaire")])
def test_the_expert_tries_tycoon_only_when_driving_on_is_worse(cash, verb):
    asked = Asked(classic({"at": "cruise-2", "cash": cash}, millionaire(2 * MILLION)), "tycoon", [1])
    assert asked.answer().verb == verb
    assert asked.says("steady") == "millionaire"
    assert "Bob for $2,00" in asked.hint().reason and "Tycoon 10%" in asked.hint().reason


def test_the_last_player_standing_drives_on_however_poor():
    asked = Asked(classic({"at": "cruise-2", "cash": 0, "notes": 9}, {"at": "bankrupt"}), "tycoon", [1])
    assert asked.says() == "millionaire"
    assert "no rival left" in asked.hint().reason


def bet_on_anns_last_spin(bob):
    # Whatever she spins, Ann finishes with $1,000,000, and Bob with what he has.
    return Asked(classic({"at": "fake-diamond", "cash": MILLION}, millionaire(bob)), "bet", who="Bob")


def test_the_expert_bets_what_it_takes_to_get_ahead():
    assert bet_on_anns_last_spin(MILLION + 300_000).says() == "pass"
    assert bet_on_anns_last_spin(MILLION - 150_000).answer().amounts == (24_000,)
    assert len(bet_on_anns_last_spin(MILLION - 40_000).answer().numbers) == 2
    assert bet_on_anns_last_spin(MILLION - 150_000).says("steady") == "pass"


def test_a_leader_insures_against_the_one_spin_that_would_beat_it():
    # A 1 sells Ann's stock for $600,000, and takes her from $1,000,000 to just past Bob.
    ann = {"at": "reckoning", "cash": 880_000, "assets": ("stock",)}
    asked = Asked(classic(ann, millionaire(1_300_000)), "bet", who="Bob")
    assert asked.answer().numbers == (1,)


def test_nobody_backs_the_number_that_would_end_the_game():
    ann = {"at": "cruise-2"}
    asked = Asked(
        classic(ann, millionaire(MILLION), millionaire(MILLION + 150_000)), "bet", [1], "Bob", [TYCOON]
    )
    assert asked.answer().numbers not in [(), (1,)]
    alone = Asked(classic(ann, millionaire(MILLION)), "bet", [1], "Bob", [TYCOON])
    assert alone.says() == "pass"


def test_a_leader_insures_against_the_spin_that_brings_revenge_on_it():
    # Ann is far behind, but a 2 takes her to a Revenge space, and Bob is the one who would pay.
    ann, cy = {"at": "oil-2", "cash": 0}, millionaire(2_000_000)
    bob = {"at": "cruise-2", "cash": 2_150_000}
    assert 2 in Asked(classic(ann, bob, cy), "bet", who="Bob").answer().numbers


def test_a_stake_can_leave_a_leader_too_little_for_revenge():
    # A 2 takes Ann to Revenge. Bob's children put him far ahead, so that he has no other reason to bet.
    def bet(cash):
        ann, bob = {"at": "oil-2", "cash": 0}, {"at": "cruise-2", "cash": cash, "children": 20}
        return Asked(classic(ann, bob, millionaire(900_000)), "bet", who="Bob").hint()

    spared, insured = bet(205_000), bet(245_000)
    assert sum(spared.answer.amounts) > 5_000 and 2 not in spared.answer.numbers
    assert 2 in insured.answer.numbers
    assert "Revenge" in spared.reason and "Revenge" not in insured.reason


def test_a_collect_card_is_insurance_enough_against_a_windfall():
    # A 1 sells Ann's stock for $600,000. Bob is beaten by all of that, but not if he takes half.
    ann = {"at": "reckoning", "cash": 880_000, "assets": ("stock",)}
    assert Asked(classic(ann, millionaire(1_300_000, cards=["collect"])), "bet", who="Bob").says() == "pass"


def test_the_expert_counts_on_its_tycoon_attempt_to_come():
    def chance(ann, bob):
        state = classic(ann, bob).state
        expert = strategy_for(state.edition, "expert")
        return expert.race(expert.informed(state.view()), state.players[0]).chance

    assert chance({"at": "cruise-2", "cash": 0}, millionaire(9 * MILLION)) == pytest.approx(0.1, abs=1e-4)
    assert chance({"at": "reckoning", "cash": 0}, millionaire(9 * MILLION)) == pytest.approx(0, abs=1e-4)


def test_revenge_falls_on_the_likely_winner_and_not_on_the_most_cash():
    # Cy's children, stock and policy are worth far more than Bob's extra cash.
    bob = {"at": "goat", "cash": 900_000}
    cy = {"at": "bail", "cash": 700_000, "children": 6, "assets": ("life", "stock")}
    asked = Asked(classic({"at": "atlantis", "cash": MILLION}, bob, cy), "revenge", [1])
    assert asked.says() == "revenge Cy collect"
    assert asked.says("steady") == "revenge Bob collect"


def test_steady_sends_back_the_car_in_front_when_nobody_can_pay():
    asked = Asked(classic({"at": "payday-5"}, {"at": "cats"}, {"at": "goat"}), "revenge", [1])
    assert asked.says("steady") == "revenge Cy back"


@BOTH
@pytest.mark.parametrize(("at", "says"), [("payday-1", "pass"), ("start-business", "play collect")])
def test_a_collect_card_waits_for_a_sum_that_is_worth_it(level, at, says):
    game = classic({"at": at}, {"at": "lion", "cards": ["collect"]})
    assert Asked(game, "play", [1], "Bob").says(level) == says


def test_the_expert_spends_a_card_on_its_last_chance_however_small():
    ann = {"at": "life-benefit", "cash": MILLION, "cards": ["pay"]}
    asked = Asked(classic(ann, millionaire(MILLION)), "play", [1])
    assert (asked.says(), asked.says("steady")) == ("play pay Bob", "pass")


def test_a_safe_leader_leaves_a_wager_that_pays_on_average():
    # Keeping the $20,000 puts Ann out of reach far more often than one gamble in five does.
    ann = {"at": "oil-2", "cash": 2 * MILLION}
    asked = Asked(classic(ann, millionaire(1_900_000)), "gamble", [1])
    assert (asked.says(), asked.answer("steady").verb) == ("pass", "gamble")


# Modern


@BOTH
def test_college_the_best_career_and_the_best_salary(level):
    assert Asked(modern({}, {}), "road").says(level) == "road college"
    decks = {"college_career": ["teacher", "doctor", "accountant"], "salary": [40_000, 90_000, 50_000]}
    assert Asked(modern({"at": "life-4"}, {}, decks=decks), "career", [1]).says(level) == "career doctor"
    assert Asked(modern({"at": "life-4"}, {}, decks=decks), "salary", [1]).says(level) == "salary 90000"


@BOTH
@pytest.mark.parametrize(("career", "says"), [("salesperson", "retrain"), ("doctor", "raise")])
def test_school_ends_in_a_new_career_only_for_the_badly_paid(level, career, says):
    game = modern({"at": "holiday-course-fee", "career": career}, {})
    assert Asked(game, "retrain", [1]).says(level) == says


def test_school_is_weighed_with_the_careers_that_are_left():
    careers = edition_named("modern").box["college_career"]
    players = [{"at": "wedding", "career": career} for career in careers]
    game = modern({**players[0], "at": "holiday-course-fee"}, *players[1:])
    assert Asked(game, "retrain", [1]).says() == "raise"


@BOTH
def test_a_house_is_bought_only_if_it_pays(level):
    assert Asked(modern({"at": "taxes-1", "cash": 125_000}, {}), "buy", [1]).says(level) == "buy log-cabin"
    owner = {"at": "world-class-award", "cash": MILLION, "house": "condo"}
    assert Asked(modern(owner, {}), "buy", [1]).says(level) == "pass"


def test_the_expert_borrows_for_a_stake_only_when_spin_to_win_is_near():
    def loans(rivals_at):
        ann = {"at": "pension", "cash": 0, "cards": ["spin-4"]}
        game = modern(ann, *[{"at": "wedding", "cash": 200_000}] * 3)
        for rival in game.state.players[1:]:
            rival.at = rivals_at
        return Asked(game, "borrow").says()

    assert (loans("raise-6"), loans("wedding")) == ("borrow 3", "pass")


@BOTH
def test_the_tile_picked_at_the_estates_is_the_one_to_steal(level):
    bob = retired(MILLION, retired="estates", tiles=edition_named("modern").box["life_tile"][:22])
    asked = Asked(modern({"at": "custom-homepage", "cash": MILLION}, bob), "steal", [1])
    assert asked.says(level) == "steal Bob newest"


def last_spin_to_win(ann, bob):
    return Asked(modern({"at": "raise-6", "career": "teacher", **ann}, retired(bob)), "invest", [1])


@BOTH
def test_a_spin_to_win_card_takes_the_full_stake(level):
    answer = last_spin_to_win({"cash": MILLION, "cards": ["spin-2", "spin-4"]}, 1_400_000).answer(level)
    assert (answer.amounts, len(answer.numbers)) == ((50_000,), 4)


def test_steady_keeps_a_spin_to_win_card_until_it_has_a_stake():
    assert last_spin_to_win({"cash": 5_000, "cards": ["spin-4"]}, 0).says("steady") == "pass"


def test_one_number_is_for_catching_up():
    behind = last_spin_to_win({"cash": MILLION}, 1_400_000)
    assert (behind.answer().amounts, behind.says("steady")) == ((50_000,), "pass")
    assert last_spin_to_win({"cash": MILLION}, 900_000).says() == "pass"


@pytest.mark.parametrize(("bob", "says"), [(1_900_000, "road risky"), (MILLION, "road safe")])
def test_the_risky_road_is_for_catching_up(bob, says):
    game = modern({"at": "tax-refund", "career": "teacher", "cash": MILLION}, retired(bob))
    assert Asked(game, "road", [1]).says() == says


def test_the_expert_sues_a_rival_who_cannot_block():
    bob = retired(MILLION + 10_000, cards=["pay"] * 4 + ["collect"] * 2)
    game = modern({"at": "major-surgery", "cash": 900_000}, bob, retired(MILLION))
    asked = Asked(game, "sue", [1])
    assert (asked.says(), asked.says("steady")) == ("sue Cy", "sue Bob")


@BOTH
def test_tiles_come_from_the_leader_and_the_estates(level):
    tiles = edition_named("modern").box["life_tile"]
    bob = {"at": "pension", "cash": MILLION, "tiles": tiles[:11]}
    cy = {"at": "gala-night", "cash": 0, "tiles": tiles[11:22]}
    assert (
        Asked(modern({"at": "custom-homepage", "cash": MILLION}, bob, cy), "steal", [1]).says(level)
        == "steal Bob"
    )
    estates = {"estates": [10_000, 40_000, 20_000]}
    assert (
        Asked(modern({"at": "pension"}, retired(0), decks=estates), "retire", [1]).says(level)
        == "retire estates"
    )
    assert (
        Asked(modern({"at": "pension"}, retired(0), decks=estates), "tile", [1]).says(level) == "tile 40000"
    )


def test_the_expert_guards_its_tiles_when_the_pile_is_empty_and_rivals_have_far_to_go():
    ann = {"at": "pension", "cash": 3 * MILLION, "tiles": edition_named("modern").box["life_tile"][:22]}
    asked = Asked(modern(ann, {"at": "better-house"}, {"at": "school-fork"}), "retire", [1])
    assert (asked.says(), asked.says("steady")) == ("retire acres", "retire estates")


@BOTH
def test_the_patrol_card_is_always_played(level):
    game = modern({"at": "wedding", "career": "police-officer"}, {"cards": ["patrol"]})
    assert Asked(game, "play", [10], "Bob").says(level) == "play patrol"
