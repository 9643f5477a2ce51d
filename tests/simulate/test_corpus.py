"""`simulate --export` to a folder: many scenarios, each with its golden file."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

SHORT = ("simulate", "random", "steady", "--seed", 1, "--option", "turn_limit=6", "--jobs", 1)


def files(folder="corpus"):
    return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


@pytest.mark.mostly_slow
@pytest.mark.parametrize("rules", ["--variant short", "--edition modern", "--edition modern --no-expect"])
def test_a_corpus_passes_a_strict_run(cli, rules):
    done = cli(*f"simulate random random --seed 1 --games 2 --export all -o a/b {rules}".split())
    assert done.stdout == f"{Path('a/b')}: 2 games of seed 1, with golden files: 2 written.\n"
    assert cli("run", "a", "--strict", "-q").stdout == "2 passed\n"
    assert (b"expect" in files("a/b")["game-000002.toml"]) != ("--no-expect" in rules)


def test_a_corpus_can_start_from_a_scenario(cli, write):
    write("late.toml", 'players = [{ name = "Ann", at = "yacht" }, { name = "Bob", at = "millionaire" }]')
    cli("simulate", "--from", "late.toml", "--export", "1-2", "-o", "corpus")
    assert cli("run", "corpus", "--strict", "-q").stdout == "2 passed\n"


def test_a_range_holds_the_games_that_are_printed_one_by_one(cli):
    cli(*SHORT, "--export", "9-10", "-o", "corpus")
    assert [name for name in files() if name.endswith(".toml")] == ["game-000009.toml", "game-000010.toml"]
    assert files()["game-000010.toml"] == cli(*SHORT, "--export", 10).stdout_bytes


@pytest.mark.slow
def test_any_number_of_jobs_writes_the_same_files(cli):
    for jobs in (1, 2):
        cli(*SHORT, "--games", 45, "--export", "all", "-o", jobs, "--jobs", jobs)
    assert len(files("1")) == 90
    assert files("1") == files("2")


@pytest.mark.parametrize("name", ["game-000003.toml", "game-000003.golden.txt"])
def test_a_file_that_differs_stays_without_force_and_nothing_is_added(cli, write, name):
    cli(*SHORT, "--export", 3, "-o", "corpus")
    right = files()
    write(f"corpus/{name}", "mine")
    before = files()
    refused = cli(*SHORT, "--export", "1-3", "-o", "corpus")
    assert (refused.exit_code, files()) == (2, before)
    assert f"{name}: differs" in refused.stderr
    assert "2 written, 1 replaced" in cli(*SHORT, "--export", "1-3", "-o", "corpus", "--force").stdout
    assert right.items() < files().items()


def test_the_same_games_are_left_as_they_are(cli, write):
    cli(*SHORT, "--export", 1, "-o", "corpus")
    for name, data in files().items():
        write(f"corpus/{name}", data.replace(b"\n", b"\r\n"))
    before = files()
    assert "1 there already" in cli(*SHORT, "--export", 1, "-o", "corpus").stdout
    assert files() == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--export 7-3 -o corpus", "numbered upward"),
        ("--export 0 -o corpus", "numbered upward"),
        ("--export 3- -o corpus", "a range such as 3-7"),
        ("--export 1,2 -o corpus", "a range such as 3-7"),
        ("--export 1-9999999999 -o corpus", "to 1,000,000,000"),
        ("--export 3-7 --games 5 -o corpus", "goes past --games 5"),
        ("--export 3-7", "needs a folder"),
        ("--export 3 --force", "needs a folder"),
        ("--export 3 -o game.toml", "names a folder"),
        ("-o corpus", "go with --export"),
        ("--export all -o corpus --against-option toll=1", "does not go with"),
    ],
)
def test_a_bad_command_writes_nothing(cli, words, message):
    refused = cli(*SHORT, *words.split())
    assert (refused.exit_code, refused.stdout, os.listdir()) == (2, "", [])
    assert message in refused.stderr


def test_a_full_disk_leaves_only_whole_pairs(cli, monkeypatch):
    room = iter(range(3))

    def fsync(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    failed = cli(*SHORT, "--export", "1-3", "-o", "corpus")
    assert (failed.exit_code, list(files())) == (2, ["game-000001.golden.txt", "game-000001.toml"])
    assert "game-000002.golden.txt: cannot be written: No space left on device" in failed.stderr
    assert "1 written" in failed.stdout


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_a_corpus_that_passes(cli, jobs):
    words = [*SHORT, "--games", 10**9, "--export", "all", "-o", "corpus", "--jobs", jobs]
    command = [sys.executable, "-m", "lifecli", *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as process:
        while process.poll() is None and len(list(Path().glob("corpus/*.toml"))) < 5:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate(timeout=60)[0]
    games = len(files()) // 2
    assert (process.returncode, f"{games:,} written" in said) == (130, True)
    assert cli("run", "corpus", "--strict", "-q").stdout == f"{games:,} passed\n"


@pytest.mark.slow
@pytest.mark.posix
def test_a_full_disk_leaves_only_whole_games_in_a_csv_file():
    import resource

    done = subprocess.run(
        [sys.executable, "-m", "lifecli", *map(str, SHORT), "--csv", "a.csv"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3_000, 3_000)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
    )
    text = Path("a.csv").read_text()
    assert (done.returncode, b"a.csv: cannot be written" in done.stderr) == (2, True)
    # The header, and two rows for each game.
    assert (len(text) > 2_500, text[-1], text.count("\n") % 2) == (True, "\n", 1)
