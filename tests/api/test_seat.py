"""What a user's own player is given: all that it may know, and nothing else."""

import gc
import pickle
from collections import Counter
from dataclasses import FrozenInstanceError
from types import FunctionType, ModuleType

import pytest

from invented_variants import invented, invented_text
from lifecli import Game, Seat, run_scenario
from lifecli.editions import NAMES
from lifecli.engine.chance import Luck
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.state import State

PLAYERS = ["Ann", "Bob", "Cy", "Dee"]


def seat_at(game):
    seat = Seat(game._history.game.pending, game._history)
    seat._luck = 5  # Alike in games of different seeds.
    return seat


def questions(game, level="random"):
    """The game at each of its questions."""
    while not game.over:
        if game.question:
            yield game
            game.answer(game.suggest(level))
        else:
            game.spin()


def cards_in(game):
    state = game._history.game.state
    piles = [*state.decks.values(), *(pile for held in state.held.values() for pile in held.values())]
    piles += [[card for _, card in state.edition.face_up(player)] for player in state.players]
    return Counter(card for pile in piles for card in pile)


def check_imagined_games(game):
    kinds = set()
    for now in questions(game):
        seat, name = seat_at(now), now.question.player
        imagined = seat.imagine()
        assert (imagined.question, imagined.positions) == (now.question, now.positions)
        assert seat.positions == now.positions
        assert imagined.hand(name) == seat.hand == now.hand(name)
        assert cards_in(imagined) == cards_in(now)
        if now.question.kind not in kinds:
            assert imagined.events(name) == list(seat.events) == now.events(name)
            assert not list(questions(imagined, "steady")) or imagined.over
        kinds.add(now.question.kind)
    return kinds


@pytest.mark.slow
@pytest.mark.parametrize("edition", NAMES)
def test_an_imagined_game_looks_the_same_at_every_question(edition):
    kinds = check_imagined_games(Game(PLAYERS, edition=edition, seed=3))
    assert kinds >= {"collect", "pay", "exemption", "road"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("edition", "options"),
    [("classic", {"starting_cards": 3}), ("modern", {}), ("modern", {"patrol_on_any_spin": True})],
)
def test_an_imagined_game_looks_the_same_in_many_games(edition, options, seed):
    assert check_imagined_games(Game(PLAYERS, edition=edition, seed=seed, options=options))


def modern(write, bob, decks, ann='at = "starter-home", career = "athlete"'):
    players = f'[{{ name = "Ann", cards = ["pay"], {ann} }}, {{ name = "Bob", {bob} }}]'
    return Game.from_scenario(write("a.toml", f'edition = "modern"\nplayers = {players}\n{decks}'))


def test_seats_are_alike_byte_for_byte_whatever_is_hidden(write):
    secrets = [
        ('cards = ["collect"], tiles = [10_000]', "seed = 1"),
        ('cards = ["exemption"], tiles = [40_000]', "seed = 2"),
    ]
    one, other = (seat_at(modern(write, *each)) for each in secrets)
    assert pickle.dumps(one) == pickle.dumps(other)
    assert one.imagine().to_scenario() == other.imagine().to_scenario()


@pytest.mark.parametrize("edition", NAMES)
def test_nothing_secret_can_be_reached_from_a_seat(edition):
    seed = 987_654_321_987
    game = Game(PLAYERS, edition=edition, seed=seed)
    kinds = set()
    for now in questions(game):
        if now.question.kind in kinds:
            continue
        kinds.add(now.question.kind)
        seat, state = seat_at(now), now._history.game.state
        live = [state, *state.players, *state.decks.values(), *state.held["cards"].values()]
        found, waiting = {}, [seat]
        while waiting:
            each = waiting.pop()
            if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType | Edition):
                found[id(each)] = each
                waiting += gc.get_referents(each)
        assert not found.keys() & set(map(id, live))
        for each in found.values():
            assert not isinstance(each, Luck) and each != seed
            assert not isinstance(each, Event) or each.reader in (None, seat.name)
            if isinstance(each, State):
                hands = [hand for name, hand in each.held["cards"].items() if name != seat.name]
                tiles = [*each.held.get("tiles", {}).values(), each.decks.get("life_tile", [])]
                assert {card for pile in hands + tiles for card in pile} <= {None}
    assert len(kinds) > 6


def test_the_salary_cards_are_unknown_while_a_career_is_picked():
    game = Game(["Ann", "Bob"], edition="modern", seed=1)
    game.spin(2), game.spin(1), game.answer("road college"), game.answer("pass"), game.spin(10)
    assert game.question.kind == "career"
    seat, offers = seat_at(game), set()
    for _ in range(10):
        imagined = seat.imagine()
        imagined.answer(game.question.answers[0])
        offers.add(imagined.question.answers)
    assert len(offers) > 5


def test_an_answer_in_a_window_that_is_still_open_is_not_given_away(write):
    players = '{ name = "Ann", at = "lose-job-2" }, { name = "Bob", cards = ["spin-4"] }, { name = "Cy" }'
    game = Game.from_scenario(write("a.toml", f'edition = "modern"\nplayers = [{players}]'))
    game = next(now for now in questions(game, "steady") if now.question.kind == "invest")
    first, second = (asked.player.name for asked in game._history.game.questions[:2])
    seats = []
    for answer in ("pass", "invest 1000 on 3"):
        other = game.copy()
        other.answer(f"{first}: {answer}")
        seats.append(seat_at(other))
    assert seats[0].name == second and pickle.dumps(seats[0]) == pickle.dumps(seats[1])


def test_each_imagined_game_is_dealt_anew_unless_a_seed_repeats(write):
    seat = seat_at(modern(write, 'cards = ["collect", "collect"]', ""))
    assert len({seat.imagine().hand("Bob") for _ in range(20)}) > 5
    ends = []
    for seed in (1, 1, 2):
        list(questions(game := seat.imagine(seed), "steady"))
        ends.append(game.events())
    assert ends[0] == ends[1] != ends[2]
    assert run_scenario(write("imagined.toml", game.to_scenario()))


def test_a_seat_stays_as_it_was_and_cannot_be_changed():
    game = next(now for now in questions(Game(PLAYERS, seed=1)) if now.question.kind == "bet")
    seat, before = seat_at(game), (game.positions, game.events(game.question.player))
    advice = seat.suggest("expert")
    seat.positions.clear(), seat.position.counts.clear(), seat.board.clear()
    with pytest.raises(FrozenInstanceError):
        seat.position.cash = 10**6
    with pytest.raises(AttributeError):
        seat.hand = ("collect",)
    list(questions(game))
    assert (seat.positions, list(seat.events), seat.suggest("expert")) == (*before, advice)
    assert (seat.edition, seat.board) == ("classic", game.board)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 30))])
def test_copies_seats_and_scenarios_work_under_a_variant(seed, write):
    variant = write("a.variant.toml", invented_text(seed))
    game = Game(PLAYERS[:3], variant=variant, options={"turn_limit": 60}, seed=seed)
    variant.unlink()
    check_imagined_games(game)
    assert list(game.board) == [space.id for space in invented(seed).board]
    assert pickle.loads(pickle.dumps(game)).positions == game.positions
    assert Game.from_scenario(write("a.toml", game.to_scenario())).positions == game.positions
