"""`lifecli replay --watch`."""

from pathlib import Path

import pytest

from at_live import ESCAPE, PAGE_UP, Emulated
from at_table import Seated
from lifecli.ui.table.replay import Replay

GAME = Path(__file__).parents[2] / "games" / "modern-game-1.toml"


def watching(session, animate=False, paused=True):
    terminal = Emulated()
    return terminal.start(Replay(session, terminal.device, animate, paused).play())


@pytest.fixture(scope="module")
def finished():
    return Seated.at(GAME.read_text(encoding="utf-8")).session


def test_it_plays_on_pauses_steps_and_goes_back(finished):
    with watching(finished, animate=True, paused=False) as replay:
        assert "Turn 1 " not in replay.wait(12).rows[0]
        paused = replay.press(" ").text
        assert replay.wait(30).text == paused
        assert replay.press("\r").wait(30).rows[0] != paused.splitlines()[0]
        back = replay.press("b").text
        assert back.splitlines()[6:] == paused.splitlines()[6:]


@pytest.mark.no_cover
@pytest.mark.parametrize(("end", "back", "leave"), ["ebq", ("\x1b[F", "\x7f", ESCAPE)])
def test_it_ends_on_the_standings_with_any_keyboard_layout(finished, end, back, leave):
    with watching(finished) as replay:
        assert f"Winner: {finished.match.state.winners[0]}" in replay.press(end).text
        assert "Winner" not in replay.press(back).text
        assert "Backspace: back" in replay.text and "Esc: quit" in replay.text
        assert replay.press(leave).task.done()


@pytest.mark.no_cover
@pytest.mark.mostly_slow
def test_only_a_finished_game_shows_its_secrets(finished):
    game = Seated.new("Ann", "Bob", edition="modern")
    while len(game.session.match.past) < 20:
        game.type(game.usual_answer())
    for session in (finished, game.session):
        with watching(session) as replay:
            assert ("The game is not finished." in replay.press("e").text) != session.finished
            story = "".join(replay.press(PAGE_UP).text for _ in range(50))
            assert "takes a LIFE tile" in story
            assert ("The tile is worth" in story) == session.finished


def test_it_needs_a_terminal(cli):
    cli("play", "cpu:A", "cpu:B", "--save", "game.toml")
    refused = cli("replay", "game.toml", "--watch")
    assert refused.exit_code == 2
    assert "--watch needs a terminal" in refused.output
