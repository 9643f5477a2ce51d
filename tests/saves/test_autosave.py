"""Saving as play goes on: where, for whose eyes, and when the disk or another process is in the way."""

import errno
import os
import re
import shlex
import shutil
import stat
import sys
import tomllib
from pathlib import Path

import pytest
from filelock import FileLock

from lifecli.editions import NAMES, edition_named
from lifecli.errors import FileError
from lifecli.saves import folder
from lifecli.saves.format import load
from lifecli.session.prompt import Stop
from lifecli.ui.text.styled import text_of
from saved_games import Evening, finished, lifecli, midway

PLAY = ("play", "Ann", "Bob", "--seed", "3", "--no-tips")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games" / "game.toml"


def fail_with(number):
    def fail(*args, **kwargs):
        raise OSError(number, os.strerror(number))

    return fail


def steps_in(path):
    return [str(taken.step[1]) for taken in load(path).session.match.now.taken]


@pytest.mark.posix
def test_play_saves_privately_in_the_data_folder_and_says_how_to_resume(home):
    left = lifecli(*PLAY, typing=["road business", "quit"])
    (path,) = home.iterdir()
    assert [stat.S_IMODE(each.stat().st_mode) for each in (home, path)] == [0o700, 0o600]
    assert shlex.split(left.output.splitlines()[-1]) == [sys.executable, "-m", "lifecli", "resume", str(path)]
    assert steps_in(path) == ["road business"]


@pytest.mark.skipif(sys.platform != "linux", reason="names the usual folder of Linux")
def test_without_lifecli_home_it_is_the_platforms_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("LIFECLI_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert folder.home() == tmp_path / "lifecli"


def test_every_answer_and_spin_is_on_disk_before_any_screen_hears_of_it(path):
    evening = Evening.new(path=path)
    heard = []
    evening.console.inbox.wake = lambda: heard.append(load(path).session.match.events == evening.match.events)
    lines = list(zip(range(12), evening.at_random(0), strict=False))
    evening.autosave.close()
    assert heard == [True] * len(lines)


def test_no_save_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "The game is not saved." in lifecli(*PLAY, "--no-save", typing=["1"]).output
    assert not list(tmp_path.iterdir())
    assert "not both" in lifecli(*PLAY, "--no-save", "--save", "x").stderr


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", NAMES)
def test_a_save_names_its_edition_options_and_seats_and_shows_no_card(path, edition):
    text = midway(edition).saved_in(path).read_text()
    top = tomllib.loads(text)
    assert (top["format"], top["edition"], top["options"]) == (1, edition, edition_named(edition).options)
    assert [(seat["name"], seat.get("level")) for seat in top["seats"]] == [
        ("Ann", None),
        ("Bob", None),
        ("Cy", "random"),
    ]
    assert not re.search("|".join(["seed", *edition_named(edition).cards]), text)


@pytest.mark.posix
@pytest.mark.parametrize("name", ["an evening's ü.toml", "-x", ".hidden", "game.link"])
def test_the_printed_command_resumes_an_oddly_named_file_from_anywhere(path, monkeypatch, name):
    monkeypatch.chdir(path.parent)
    command = shlex.split(lifecli(*PLAY, f"--save={name}", typing=["road business"]).output.splitlines()[-1])
    assert os.listdir() == [name]
    monkeypatch.chdir(path.parent.parent)
    assert "auto insurance" in lifecli(*command[command.index("resume") :]).output
    assert "auto insurance" in lifecli("resume").output


@pytest.mark.parametrize("data", [None, b"a shopping list", b'save = "x"\nformat = 2\n'])
def test_nothing_but_an_empty_file_is_saved_over(path, data):
    path.write_bytes(data or Evening.new().saved_in(path).read_bytes())
    data = path.read_bytes()
    result = lifecli(*PLAY, "--save", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "already exists" in result.stderr
    assert "already exists" in Evening.new().refusal(f"save {path}")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (data, [path])
    path.write_bytes(b"")
    assert lifecli(*PLAY, "--save", path).exit_code == 0


@pytest.mark.posix
def test_a_second_process_is_refused_also_through_a_link(path, tmp_path):
    first = Evening.new(path=path)
    (tmp_path / "link.toml").symlink_to(path)
    for args in (["resume"], ["resume", path], ["resume", tmp_path / "link.toml"]):
        result = lifecli(*args)
        assert result.exit_code == 2
        assert "another lifecli is playing this game" in result.stderr
    assert lifecli("replay", path).exit_code == 0
    first.autosave.close()
    assert lifecli("resume", tmp_path / "link.toml", typing=["road business"]).exit_code == 0
    assert (tmp_path / "link.toml").is_symlink()
    assert steps_in(path) == ["road business"]


@pytest.mark.posix
def test_a_folder_that_is_cleared_during_play_is_saved_to_and_locked_again(home):
    evening = Evening.at(Evening.new().session, home / "game.toml")
    shutil.rmtree(home)
    evening.type("road business")
    assert steps_in(home / "game.toml") == ["road business"]
    assert lifecli("resume").exit_code == 2
    evening.autosave.close()


def test_what_a_killed_process_left_is_no_obstacle_and_is_tidied(path):
    Evening.new().saved_in(path)
    path.with_name(".game.toml.lock").touch()
    for draft in (".game.toml.draft", ".game.toml.0123abcd.draft"):
        path.with_name(draft).write_text("half a sa")
    assert lifecli("resume", path).exit_code == 0
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_gets_one_warning_and_saving_goes_on_once_there_is_room(path, monkeypatch):
    evening = Evening.new(path=path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail_with(errno.ENOSPC))
        told = evening.type("road business", "buy auto").news()
        assert told.count("Warning: the game is not being saved") == 1
        assert "No space left on device" in told
        assert "No space left" in evening.refusal(f"save {path.with_name('other.toml')}")
        assert steps_in(path) == []
    assert "being saved again" in evening.type("undo").news()
    evening.autosave.close()
    assert (steps_in(path), list(path.parent.iterdir())) == (["road business"], [path])


def test_in_a_read_only_folder_play_goes_on_and_save_moves_the_game_elsewhere(path, tmp_path, monkeypatch):
    saved = Evening.new().saved_in(path).read_bytes()
    really_open, really_lock = os.open, FileLock.acquire

    def unless_in_folder(real, where):
        refuse = fail_with(errno.EACCES)
        return lambda first, *args, **kw: (refuse if Path(where(first)).parent == path.parent else real)(
            first, *args, **kw
        )

    monkeypatch.setattr(os, "open", unless_in_folder(really_open, os.fspath))
    monkeypatch.setattr(FileLock, "acquire", unless_in_folder(really_lock, lambda held: held.lock_file))
    assert "not saved as it stands" in lifecli("resume", path, typing=["road business"]).output
    other = tmp_path / "other.toml"
    told = lifecli("resume", path, typing=["road business", f"save {other}", "buy auto"]).output
    assert told.count("Warning") == 1
    assert "Permission denied" in told
    assert (path.read_bytes(), steps_in(other)) == (saved, ["road business", "buy auto"])
    assert folder.saved_games()[0].path == other


def test_a_data_folder_that_cannot_be_made_gets_one_warning(home, path):
    home.touch()
    told = lifecli(*PLAY, typing=["1", "yes", ""]).output
    assert told.count("Warning") == 1
    assert "spins" in told.partition("Warning")[2]
    assert "cannot be read" in lifecli("games").stderr
    assert "Warning" not in lifecli(*PLAY, "--save", path).output
    assert "its folder does not exist" in lifecli(*PLAY, "--save", path.parent / "no" / "x").output


@pytest.mark.posix
def test_a_current_folder_that_has_gone_is_named(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    path.parent.rmdir()
    with pytest.raises(FileError, match="the current folder no longer exists"):
        folder.absolute(Path("game.toml"))


def test_save_writes_a_copy_and_the_game_goes_on_in_its_own_file(path):
    copy = path.with_name("copy.toml")
    evening = Evening.new(path=path).type("road business", f"save {copy}", "save", "buy auto")
    assert (steps_in(copy), len(steps_in(path))) == (["road business"], 2)
    evening.type(f"save {copy}").autosave.close()
    assert steps_in(copy) == steps_in(path)
    assert sorted(path.parent.iterdir()) == [copy, path]


@pytest.mark.no_cover
@pytest.mark.parametrize("stop", [Stop.QUESTION, Stop.SPIN, Stop.ROUND, Stop.CONTINUE, Stop.CONSENT])
def test_save_works_at_any_prompt_and_resume_asks_the_same(path, stop):
    evening = Evening.new("modern", "Ann cpu:Bob:random")
    next(None for _ in evening.at_random(1, undoing=True) if evening.prompt.stop is stop)
    evening.type(f"save {path}").autosave.close()
    if stop is Stop.CONSENT:
        # An undo that nobody has agreed to is dropped.
        evening.type("no").autosave.close()
    again = Evening.resume(path)
    again.autosave.close()
    assert again.moment() == evening.moment()


def test_resume_recaps_and_the_same_spin_comes_however_often_it_is_reloaded(path):
    lifecli(*PLAY, "--save", path, typing=["road business", "no"])
    saved, told = path.read_bytes(), []
    for _ in range(2):
        path.write_bytes(saved)
        told.append(lifecli("resume", path, typing=[""]).output)
    assert told[0] == told[1]
    assert told[0].index("takes the business road") < told[0].index("Enter: spin")


def test_pace_is_saved_and_the_command_line_overrides_it(path):
    lifecli(*PLAY, "--save", path, "--fast")
    lifecli("resume")
    assert (load(path).session.pace.fast, load(path).session.tips) == (True, False)
    lifecli("resume", "--no-fast", "--tips")
    assert (load(path).session.pace.fast, load(path).session.tips) == (False, True)


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_a_finished_game_shows_its_count_again_and_is_left_alone(path, edition):
    saved = finished(edition).saved_in(path).read_bytes()
    told = lifecli("resume", path).output
    assert told.splitlines() == list(map(text_of, finished(edition).console.narration.finale()))
    assert path.read_bytes() == saved


def test_games_lists_the_latest_first_and_resume_takes_the_latest_unfinished(home, path):
    assert "no saved games" in lifecli("games").output
    assert "no unfinished game" in lifecli("resume").stderr
    lifecli("play", "Dee", "Eve", "--save", path)
    older, done = Evening.new().saved_in(home / "older.toml"), finished("modern").saved_in(home / "done.toml")
    (home / "cut.toml").write_bytes(older.read_bytes().partition(b"[[turns]]")[0])
    (home / "folder.toml").mkdir()
    (home / "gone.link").write_bytes(b"no\0where")
    for age, each in enumerate([home / "cut.toml", done, path, older]):
        os.utime(each, (2e9 - age, 2e9 - age))
    rows = [
        re.sub(r"^\d{4}-\d\d-\d\d \d\d:\d\d", "DATE", row) for row in lifecli("games").output.splitlines()
    ]
    assert rows[1::2] == [f"  {each}" for each in (home / "cut.toml", done, path, older)]
    assert [row.partition(";")[0] for row in rows[::2]] == [
        'Unreadable: damaged or cut short: "turns" is missing',
        f"DATE  modern, finished in turn {len(finished('modern').match.past) - 1}: Ann, Bob and Cy",
        "DATE  classic, turn 1: Dee and Eve",
        "DATE  classic, turn 1: Ann and Bob",
    ]
    resumed = lifecli("resume")
    assert "with Dee and Eve" in resumed.stdout
    assert "Passing over" in resumed.stderr
