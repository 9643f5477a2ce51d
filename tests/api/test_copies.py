"""Suggestions, copies, scenarios and the board, from Python."""

import copy
import csv
import pickle
from pathlib import Path

import pytest

from computer_tables import simulate
from lifecli import FileError, Game, Malformed, Refused, Space, run_scenario
from lifecli.editions import NAMES
from scenario_samples import FAILING, PASSING

COPIERS = [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


def step(game, level="random"):
    game.answer(game.suggest(level)) if game.question else game.spin()


def finished(game, level="random"):
    while not game.over:
        step(game, level)
    return game


def all_of(game):
    names = list(game.positions)
    return game.question, game.positions, [(game.hand(name), game.events(name)) for name in names]


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
@pytest.mark.parametrize("level", ["random", "steady", "expert"])
def test_following_the_suggestions_plays_the_simulators_game(edition, level):
    simulate(level, level, "--edition", edition, "--games", 1, "--csv", "a.csv")
    rows = list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    game = finished(Game(["Ann", "Bob"], edition=edition, seed=int(rows[0]["seed"])), level)
    assert [each.worth for each in game.positions.values()] == [int(row["worth"]) for row in rows]


def test_a_suggestion_needs_a_question_and_a_level():
    game = Game(["Ann", "Bob"])
    with pytest.raises(Refused, match="Ann is to spin"):
        game.suggest("steady")
    with pytest.raises(Malformed, match='did you mean "expert"'):
        game.suggest("exprt")


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_a_game_copied_at_every_step_is_the_same_game(edition):
    options = {"starting_cash": 50_000}
    game, copied = (Game(["Ann", "Bob", "Cy"], edition=edition, seed=4, options=options) for _ in range(2))
    count = 0
    while not game.over:
        count += 1
        copied = COPIERS[count % 4 if count % 13 == 0 else 0](copied)
        assert copied.question == game.question
        step(game), step(copied)
    assert all_of(copied) == all_of(game) == all_of(game.copy())
    assert copied.to_scenario() == game.to_scenario()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_made_in_an_open_window_goes_its_own_way(copier):
    game = Game(["Ann", "Bob", "Cy"], seed=1)
    game.spin(9), game.spin(2), game.spin(3), game.answer("road business"), game.answer("pass")
    game.answer("Cy: bet 2k on 4")
    before, other = all_of(game), copier(game)
    other.answer("pass"), other.spin(4)
    assert other.positions["Cy"].cash == 28_000
    finished(other)
    assert all_of(game) == before


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", NAMES)
def test_a_game_becomes_a_scenario_that_passes_and_that_leads_back_to_it(edition, write):
    game = Game(["Ann", "Bob"], edition=edition, seed=2, options={"starting_cash": "30k"})
    assert Game.from_scenario(write("unbegun.toml", game.to_scenario())).positions == game.positions
    for _ in range(60):
        step(game)
    assert run_scenario(write("part.toml", game.to_scenario()))
    resumed = finished(Game.from_scenario("part.toml"))
    assert run_scenario(write("whole.toml", resumed.to_scenario()))
    ended = Game.from_scenario(Path("whole.toml"))
    assert ended.over and all_of(ended) == all_of(resumed)


def test_a_scenario_gives_the_position_and_a_seed_gives_the_rest(write):
    game = Game.from_scenario(write("a.toml", PASSING))
    assert game.positions["Bob"].cash == 50_000 and "revenge" in [event.kind for event in game.events()]
    ends = [finished(Game.from_scenario("a.toml", seed=seed)).events() for seed in (1, 1, 2)]
    assert ends[0] == ends[1] != ends[2]
    with pytest.raises(FileError, match=r"b\.toml:10: turn 1 fails: expect\.Bob\.cash"):
        Game.from_scenario(write("b.toml", FAILING))
    with pytest.raises(FileError, match="cannot be read"):
        Game.from_scenario("c.toml")


def test_worth_leaves_out_a_tile_until_the_count_shows_it(write):
    ann = '{ name = "Ann", at = "retirement", retired = "acres", cash = 100_000, tiles = [40_000] }'
    bob = '{ name = "Bob", at = "starter-home", career = "athlete", cash = 60_000, notes = 2 }'
    game = Game.from_scenario(write("a.toml", f'edition = "modern"\nplayers = [{ann}, {bob}]'))
    assert [each.worth for each in game.positions.values()] == [100_000, 60_000 - 2 * 25_000]
    ann = finished(game, "steady").positions["Ann"]
    assert ann.worth == ann.cash + 40_000


def test_the_board_is_a_road_that_shows_the_house_rules():
    board = Game(["Ann", "Bob"], options={"revenge_amount": 70_000}).board
    assert next(iter(board)) == "start" and board["millionaire"].next == ()
    assert all(onto in board for space in board.values() for onto in space.next)
    assert all(len(space.roads) == len(space.next) > 1 for space in board.values() if space.roads)
    revenge = board["revenge-2"]
    assert isinstance(revenge, Space) and (revenge.kind, revenge.amount) == ("revenge", 70_000)
    assert revenge.effect.startswith("Take $70,000")
    board.clear()
    assert Game(["Ann", "Bob"]).board["revenge-2"].amount == 200_000
