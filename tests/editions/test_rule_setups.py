"""Boards and set-ups: what is refused, and what can be played from the middle of a turn."""

import pytest

from lifecli.ai import strategy_for
from lifecli.editions import NAMES, edition_named
from lifecli.engine.board_reader import read_board
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.engine.state import Player
from lifecli.errors import FileError, Impossible
from lifecli.files.reader import parse_toml
from lifecli.scenario.loading import read_scenario
from random_games import PLAYERS


def game_of(name, *players):
    edition = edition_named(name)
    seated = [{"name": player, **keys} for player, keys in zip(PLAYERS, players, strict=False)]
    return Game(lay_out(edition, Setup(seated)))


@pytest.mark.parametrize(("name", "seats"), [("classic", 1), ("classic", 9), ("modern", 1), ("modern", 7)])
def test_too_few_or_too_many_players(name, seats):
    with pytest.raises(Impossible, match=f"players, not {seats}"):
        lay_out(edition_named(name), Setup([{"name": f"P{seat}"} for seat in range(seats)]))


@pytest.mark.parametrize(
    ("name", "top", "ann", "bob", "reason"),
    [
        ("classic", "", 'at = "cats"', 'at = "cats"', "both at cats"),
        ("classic", f"decks.share = {['collect'] * 8}", 'cards = ["collect"]', "", 'only 8 of "collect"'),
        ("classic", "", 'assets = ["auto", "auto"]', "", "at most one of each"),
        ("classic", 'bridge = ["Ann"]', 'at = "luxury-car"', "", "Ann is at luxury-car, so has not crossed"),
        ("classic", 'bridge = ["Ann", "Ann"]', 'at = "storm"', "", "Ann is named twice"),
        ("classic", "", 'at = "storm", lucky_number = 3', "", "lucky number"),
        ("classic", "", *['at = "millionaire", lucky_number = 3'] * 2, "only one player has a lucky number"),
        ("modern", "", 'at = "retirement"', "", "go together"),
        ("modern", "", 'at = "pension", retired = "acres"', "", "go together"),
        ("modern", "", 'house = "condo"', 'house = "condo"', "only one condo"),
        ("modern", "", 'career = "doctor"', 'career = "doctor"', 'only 1 of "doctor"'),
        ("modern", "decks.salary = [40_000]", "salary_card = 40_000", "", 'only 1 of "40000"'),
        ("modern", f"decks.estates = {[50_000] * 3}", "tiles = [50_000]", "", 'only 3 of "50000"'),
        ("modern", "", 'career = "mechanic", salary = 61_000', "", r"at most \$60,000"),
    ],
)
def test_an_impossible_set_up_is_refused(name, top, ann, bob, reason):
    players = [f'{{ name = "{who}"{keys and ", "}{keys} }}' for who, keys in (("Ann", ann), ("Bob", bob))]
    text = f'edition = "{name}"\n{top}\nplayers = [{", ".join(players)}]\n[[turns]]\nplay = []\n'
    with pytest.raises(FileError, match=reason):
        read_scenario(parse_toml(text, "impossible.toml"))


def test_an_unknown_player_is_not_found():
    with pytest.raises(KeyError, match="Zed"):
        game_of("classic", {}, {}).state.player("Zed")


def test_each_edition_must_say_when_a_player_has_finished():
    with pytest.raises(NotImplementedError):
        _ = Player("Ann").finished


@pytest.mark.parametrize(
    ("second", "reason"),
    [('id = "home"', 'two spaces have the id "home"'), ('id = "shop"\nnext = "hone"', '"hone".*"home"')],
)
def test_a_faulty_board_is_refused(tmp_path, second, reason):
    space = '[[spaces]]\nname = "A place"\ncolor = "red"\nkind = "pay"\namount = 1\ntext = "Here."\n'
    path = tmp_path / "board.toml"
    path.write_text(f'{space}id = "home"\n{space}{second}\n')
    with pytest.raises(FileError, match=reason):
        read_board(path, type(edition_named("classic")))


@pytest.mark.parametrize(
    ("name", "fork", "lengths"),
    [
        ("classic", "lion", {"business": 4, "university": 12}),
        ("classic", "son-2", {"mountain": 6, "valley": 7}),
        ("classic", "adoption", {"highway": 4, "polar": 7}),
        ("modern", "school-fork", {"school": 7, "main": 7}),
        ("modern", "family-fork", {"family": 6, "main": 4}),
        ("modern", "risk-fork", {"risky": 8, "safe": 4}),
    ],
)
def test_the_roads_of_a_fork_end_where_they_meet(name, fork, lengths):
    board = edition_named(name).board
    branches = board.branches(board[fork].roads)
    assert {road: len(spaces) for road, spaces in branches.items()} == lengths
    assert len({spaces[-1].next for spaces in branches.values()}) == 1


@pytest.mark.parametrize("name", NAMES)
def test_a_strategy_decides_as_it_advises(name):
    game = game_of(name, {}, {})
    game.begin_turn()
    strategy, view = strategy_for(game.edition, "steady"), game.state.view("Ann")
    answer = strategy.decide(game.pending, view, 0)
    assert answer == strategy.advise(game.pending, view, 0).answer
    assert answer in game.pending.legal()
