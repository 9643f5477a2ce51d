"""Animations decorate a turn. They never change it, delay its save, or give it away."""

import pytest

from at_live import DOWN, LEFT, PAGE_UP, Live
from at_table import two_players

pytestmark = pytest.mark.no_cover

QUIET = two_players('at = "father-in-law", cards = []', 'at = "europe", cards = []')


@pytest.mark.mostly_slow
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_nothing_gives_a_spin_away(size):
    seconds = set()
    for number in (1, 6, 10):
        with Live.at(QUIET, number, size=size) as game:
            before = game.display.scene, game.display.story.lines()
            game.press("\r")
            start = game.loop.now
            while not game.display.spin.stopped:
                assert (game.display.scene, game.display.story.lines()) == before
                assert f"spins {number}." not in game.text
                game.wait(0.02)
            seconds.add(round(game.loop.now - start, 2))
            assert game.display.spin.number == number
    assert len(seconds) == 1
    assert seconds.pop() > 0.4


def test_the_car_drives_space_by_space_and_is_paid_as_it_passes():
    with Live.at(two_players('at = "wedding", cards = [], salary = 20_000'), 8) as game:
        board, seen = game.session.match.edition.board, []
        game.press("\r")
        while game.moving:
            ann = game.display.scene.players[0]
            seen += [(ann.at, ann.cash)] * (seen[-1:] != [(ann.at, ann.cash)])
            game.wait(0.01)
        spaces = list(dict.fromkeys(at for at, _ in seen))
        assert len(spaces) == 9
        assert [board[at].next for at in spaces[:-1]] == spaces[1:]
        first_paid = next(at for at, cash in seen if cash != seen[0][1])
        assert board[first_paid].kind.startswith("payday")


@pytest.mark.mostly_slow
@pytest.mark.parametrize("key", ["\r", " ", "x", "1", DOWN, LEFT, PAGE_UP, "\t"])
def test_any_key_skips_and_answers_nothing(key):
    with Live.at(QUIET, 3) as game:
        moment = game.press("\r").wait(0.3).console.moment
        assert game.moving
        assert not game.press(key).moving
        assert game.console.moment == moment


def test_the_game_is_saved_before_the_wheel_stops(tmp_path):
    with Live.at(QUIET, 3) as game:
        save = tmp_path / "game.toml"
        game.console.context.autosave.save_as(save)
        before = save.read_bytes()
        game.press("\r")
        assert not game.display.spin.stopped
        saved = save.read_bytes()
        assert saved != before
        game.watch()
        assert save.read_bytes() == saved


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_animation_changes_nothing(edition):
    ends = []
    for animate in (True, False):
        with Live.new("Ann", "Bob", "cpu:Cy", edition=edition, animate=animate) as game:
            game.play_until(lambda: game.console.view().turn > 6)
            ends.append((game.session.match.events, game.text))
    assert ends[0] == ends[1]


def test_without_animation_a_turn_takes_no_time():
    with Live.at(QUIET, 3, animate=False) as game:
        assert "Enter: continue" in game.press("\r").rows[-1]
