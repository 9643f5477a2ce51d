import os
import stat
from pathlib import Path

import pytest

from lifecli import FileError, run_scenario
from lifecli.files.writer import write_whole
from lifecli.scenario.export import export
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from scenario_samples import ACCENTED, ACCENTED_TRANSCRIPT

GAMES = Path(__file__).parent.parent / "games"


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.posix
def test_a_file_keeps_its_mode_and_its_links_unless_it_is_private(write):
    path, link = write("a", "old"), Path("link")
    path.chmod(0o640), link.symlink_to(path)
    write_whole(link, b"new")
    assert (path.read_text(), mode(path), link.is_symlink()) == ("new", 0o640, True)
    write_whole(path, b"secret", private=True)
    assert mode(path) == 0o600


def test_a_failed_write_leaves_the_old_file_and_no_draft(write, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write("a", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_whole(path, b"new")
    assert [each.read_text() for each in Path().iterdir()] == ["old"]


@pytest.mark.posix
def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_whole(Path("pipe"), b"through")
    assert os.read(reader, 99) == b"through"
    os.close(reader)


def exported(path, title):
    run = Run(load_scenario(path))
    return export(title, [*run.turns(), run.game.record()])


def test_an_export_with_odd_text_plays_the_same(write):
    result = run_scenario(write("b.toml", exported(write("a.toml", ACCENTED), 'a "b" \x7f')))
    assert (result.passed, result.title, result.transcript) == (True, 'a "b" \\x7f', ACCENTED_TRANSCRIPT)


@pytest.mark.no_cover
@pytest.mark.parametrize("game", ["classic-game-1.toml", "modern-game-2.toml"])
def test_an_exported_game_plays_the_same(write, game):
    result = run_scenario(write("a.toml", exported(GAMES / game, "")))
    assert result.passed
    assert (
        result.transcript.partition("Turn 1:")[2]
        == run_scenario(GAMES / game).transcript.partition("Turn 1:")[2]
    )
