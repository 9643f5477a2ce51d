"""The fitted chances: everybody's in a position, and one player's after each answer."""

import ast
from itertools import product
from pathlib import Path

import pytest
from computer_games import EDITIONS, Table, deals, tables

import lifecli
from computer_tables import Asked, position
from lifecli.ai import decide
from lifecli.ai.chances import ERROR, chances, weigh
from lifecli.ai.standings import fitted
from lifecli.engine.questions import PASS, Answer
from lifecli.engine.turns import hand_turn_to

MILLION = 1_000_000


def millionaire(cash):
    return {"at": "millionaire", "cash": cash}


def weighed(asked, *others):
    return weigh(asked.question, asked.game.state.view(asked.question.player.name), *others)


@pytest.mark.parametrize("edition", EDITIONS)
def test_chances_start_about_even_and_add_up(edition):
    found = chances(position(edition, {}, {}, {}, {}).state.view())
    assert sum(found.values()) == pytest.approx(1)
    assert found == pytest.approx(dict.fromkeys(["Ann", "Bob", "Cy", "Dee"], 0.25), abs=0.03)


def test_chances_follow_the_money_and_leave_out_the_bankrupt():
    game = position(
        "classic", {"at": "fake-diamond", "cash": 2 * MILLION}, millionaire(MILLION), {"at": "bankrupt"}
    )
    assert chances(game.state.view()) == pytest.approx({"Ann": 1, "Bob": 0, "Cy": 0}, abs=1e-3)


def test_the_winners_of_a_finished_game_share_the_chance():
    game = position("classic", *map(millionaire, (5, 5, 4)))
    hand_turn_to(game.state, 0)
    assert chances(game.state.view()) == {"Ann": 0.5, "Bob": 0.5, "Cy": 0}


def test_chances_owe_nothing_to_the_viewers_hand():
    state = position("modern", {"cards": ["spin-4", "spin-4"]}, {"cards": ["patrol", "pay"]}).state
    assert chances(state.view("Ann")) == chances(state.view("Bob")) == chances(state.view())


def test_any_bet_is_weighed_by_the_numbers_that_would_win_the_game():
    # Whatever she spins, Ann finishes with $1,000,000, so Bob needs $100,000 from this one bet.
    game = position("classic", {"at": "fake-diamond", "cash": MILLION}, millionaire(900_000))
    bets = {((1_000,), (3,)): 0, ((20_000,), (3,)): 0.1, ((4_000, 20_000), (3, 4)): 0.1}
    expected = {
        Answer("bet", amounts=stakes, numbers=numbers): chance for (stakes, numbers), chance in bets.items()
    }
    found = weighed(Asked(game, "bet", who="Bob"), *expected)
    assert {bet: found[bet] for bet in expected} == pytest.approx(expected, abs=0.01)
    assert found[PASS] == pytest.approx(0, abs=0.01)


def test_a_tycoon_has_one_chance_in_ten_on_any_number():
    game = position("classic", {"at": "cruise-2", "cash": 3 * MILLION}, millionaire(MILLION))
    found = weighed(Asked(game, "tycoon", [1]), tycoon := Answer("tycoon", numbers=(9,)))
    assert found[tycoon] == 0.1 and found[Answer("millionaire")] > 0.99


def test_needless_loans_cost_some_chance():
    game = position("modern", *[{"at": "wedding", "cash": 200_000}] * 2)
    found = weighed(Asked(game, "borrow"), loans := Answer("borrow", numbers=(20,)))
    assert found[loans] < found[PASS] - ERROR


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("edition", "game"), list(product(EDITIONS[::-1], [0, 1, 2, 22])))
def test_every_answer_can_be_weighed_and_the_experts_is_the_best(edition, game):
    *_, deal = deals(tables(edition, "random", seed=1), game + 1)
    table = Table(*deal)
    for question in table.questions():
        best, other = (
            decide("expert", question, table.state, 0),
            question.sample(table.looks[table.state.answers]),
        )
        found = weigh(question, table.view(), other)
        assert 0 <= found[other] <= 1
        assert found[best] >= found[other] - 2 * ERROR, (question.text, best, other)


def test_a_hint_says_what_its_chances_assume():
    assert "the others play steadily" in Asked(position("classic", {}, {}), "road").hint().reason


def test_no_computer_player_uses_arithmetic_that_differs_between_platforms():
    package = Path(lifecli.__file__).parent
    # The odds only show their interval, and decide nothing by it.
    paths = [path for path in package.glob("**/ai/*.py") if path.name != "odds.py"]
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "math"]
    assert {name.name for node in imports for name in node.names} <= {"comb", "fsum", "prod", "sqrt"}
    assert imports and not any(isinstance(node, ast.Pow) for node in nodes)


@pytest.mark.slow
def test_the_fit_can_be_made_again():
    pytest.importorskip("numpy")
    from fit import fit_onlooker

    again, shipped = fit_onlooker("classic", 150, seed=5), fitted("classic")["onlooker"]
    assert {part: set(weights) for part, weights in again.items()} == {
        part: set(shipped[part]) for part in shipped
    }
    assert again["gain"]["road"] == pytest.approx(shipped["gain"]["road"], abs=0.15)
