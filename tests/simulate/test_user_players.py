"""`lifecli simulate` with a user's own player, and `--against`."""

import csv
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent import futures
from functools import partial
from pathlib import Path
from statistics import mean, stdev

import pytest

from computer_tables import simulate, summary
from lifecli import run_scenario
from lifecli.api.neighbours import import_from
from lifecli.editions import NAMES
from lifecli.simulate.tally import Differences

MINE = """\
import random, sys

def follow(seat, question):
    return seat.suggest("steady")

def coin(seat, question):
    print("thinking")
    return random.choice(question.answers)

def illegal(seat, question):
    if question.kind == "buy":
        return "buy stock"
    return seat.suggest()

def raises(seat, question):
    return helper(seat)

def helper(seat):
    return seat.positions["\\x1b[2JZed"]

def forgets(seat, question):
    seat.suggest()

def leaves(seat, question):
    sys.exit(0)

def spins(seat, question):
    return "spin 10"

def meddles(seat, question):
    return "steady-2: pass"

def hangs(seat, question):
    open("hanging", "w").close()
    while True:
        pass

number = 3
"""


@pytest.fixture(autouse=True)
def mine(write):
    yield write("mine.py", MINE)
    import_from(None)


def rows_of(path, *columns):
    return [[row[key] for key in columns] for row in csv.DictReader(Path(path).read_text().splitlines())]


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_a_player_that_follows_steady_plays_the_very_same_games(edition):
    for name, level in [("a.csv", "mine.py:follow"), ("b.csv", "steady")]:
        found = summary(level, "random", "steady", "--edition", edition, "--games", 6, "--csv", name)
        assert found["seats"][0]["player"] == level
    columns = ["seed", "order", "win", "worth", "turns", "decisions", "choices"]
    assert rows_of("a.csv", *columns) == rows_of("b.csv", *columns)
    assert rows_of("a.csv", "name")[0] == ["follow-1"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "method",
    [
        pytest.param(method, marks=[pytest.mark.slow] * (method != "spawn"))
        for method in multiprocessing.get_all_start_methods()
    ],
)
def test_jobs_change_nothing_even_for_a_player_that_uses_random(method, monkeypatch, write):
    pool = partial(futures.ProcessPoolExecutor, mp_context=multiprocessing.get_context(method))
    monkeypatch.setattr(futures, "ProcessPoolExecutor", pool)
    write("my bots/beside_it.py", "from random import choice")
    write("my bots/json.py", "import beside_it\nbot = lambda seat, asked: beside_it.choice(asked.answers)")
    words = ["my bots/json.py:bot", "steady", "--against", "mine.py:illegal", "--games", 5]
    alone, shared = simulate(*words), simulate(*words, "--jobs", 2)
    assert (shared.exit_code, shared.stderr) == (2, alone.stderr)
    words[3] = "mine.py:follow"
    assert summary(*words, "--jobs", 2) == summary(*words)


def test_what_a_player_prints_does_not_spoil_the_json():
    result = simulate("mine.py:coin", "steady", "--games", 1, "--json")
    assert json.loads(result.stdout)["games"] == 1 and result.stderr.startswith("thinking\n")


LOUD = """\
import atexit, os, subprocess, sys
os.write(1, b"loading\\n")
atexit.register(print, "leaving")
subprocess.run([sys.executable, "-S", "-c", "print('child')"])

def play(seat, question):
    os.write(1, b"thinking\\n")
    return seat.suggest()
"""


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("words", ["--export 1", "--games 5 --json --jobs 1", "--games 5 --json --jobs 2"])
def test_standard_output_holds_only_our_own_data(words, write):
    write("bot.py", LOUD)
    words = ["bot.py:play", "steady", "--seed", "1", *words.split()]
    done = subprocess.run([sys.executable, "-m", "lifecli", "simulate", *words], capture_output=True)
    assert set(done.stderr.split()) == {b"loading", b"child", b"thinking", b"leaving"}
    write("bot.py", "play = lambda seat, question: seat.suggest()")
    assert done.stdout.decode().splitlines() == simulate(*words).stdout.splitlines()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "jobs"),
    [("os._exit(0)", "1"), ("play = lambda *_: os._exit(0)", "1"), ("play = lambda *_: os._exit(0)", "2")],
)
def test_a_player_that_ends_its_process_is_no_success(source, jobs, write):
    write("bot.py", f"import os\n{source}")
    command = [sys.executable, "-m", "lifecli", "simulate", "bot.py:play", "steady", "--jobs", jobs]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "bot.py" in done.stderr and "Traceback" not in done.stderr


TWINS = {
    "module": ("tuning.py", "import tuning\nplay = lambda seat, _: seat.suggest(tuning.LEVEL)"),
    "late": ("tuning.py", "def play(seat, _):\n import tuning\n return seat.suggest(tuning.LEVEL)"),
    "package": (
        "kit/tuning.py",
        "import kit\ndef play(seat, _):\n import kit.tuning as t\n return seat.suggest(t.LEVEL)",
    ),
    "own path": (
        "lib/tuning.py",
        "import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + '/lib')\nimport tuning\n"
        "play = lambda seat, _: seat.suggest(tuning.LEVEL)",
    ),
}


def write_twins(write, kind):
    neighbour, source = TWINS[kind]
    for folder, level in [("v1", "steady"), ("v2", "random")]:
        write(f"{folder}/bot.py", source)
        write(f"{folder}/{neighbour}", f"LEVEL = {level!r}")


def worths(found):
    return [each["mean_worth"] for each in [*found["seats"], found["against"]]]


@pytest.mark.no_cover
@pytest.mark.parametrize("kind", TWINS)
def test_each_player_gets_its_own_neighbours(kind, write):
    write_twins(write, kind)
    found = summary("v1/bot.py:play", "v2/bot.py:play", "--against", "v2/bot.py:play", "--games", 1)
    assert worths(found) == worths(summary("steady", "random", "--against", "random", "--games", 1))


@pytest.mark.slow
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_so_it_does_in_workers_and_from_the_folder_of_one_of_them(method, monkeypatch, write):
    pool = partial(futures.ProcessPoolExecutor, mp_context=multiprocessing.get_context(method))
    monkeypatch.setattr(futures, "ProcessPoolExecutor", pool)
    write_twins(write, "late")
    monkeypatch.chdir("v1")
    monkeypatch.syspath_prepend(os.getcwd())
    found = summary("bot.py:play", "steady", "--against", "../v2/bot.py:play", "--games", 5, "--jobs", 2)
    assert worths(found) == worths(summary("steady", "steady", "--against", "random", "--games", 5))


def test_a_players_game_can_be_exported_and_can_start_from_a_scenario(write):
    assert run_scenario(write("a.toml", simulate("mine.py:follow", "random", "--export", 2).stdout))
    write("late.toml", 'players = [{ name = "Ann", at = "goat" }, { name = "Bob", at = "bail" }]')
    found = summary("mine.py:follow", "random", "--from", "late.toml", "--games", 5, "--against", "steady")
    assert found["seats"][0]["name"] == "Ann" and found["against"]["worth_interval"] == [0, 0]


@pytest.mark.parametrize(
    ("function", "parts"),
    [
        ("illegal", ["Buy auto insurance for $1,000?", '"buy stock"', 'mine.py:12: return "buy stock"']),
        ("raises", ["KeyError", "mine.py:16: return helper(seat)", "mine.py:19: return seat.positions"]),
        ("forgets", ["Answer:   None", "must return a command", "mine.py:22: seat.suggest()"]),
        ("leaves", ["SystemExit", "mine.py:25: sys.exit(0)"]),
        ("spins", ["a spin is not an answer", "mine.py:28"]),
        ("meddles", ["only for meddles-1", "mine.py:31"]),
    ],
)
def test_a_failure_names_the_game_the_question_the_answer_and_the_line(function, parts):
    result = simulate(f"mine.py:{function}", "steady")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"Error: mine.py:{function} failed in game 1 of seed 1, as {function}-1")
    assert [part for part in ["Question: ", *parts] if part not in result.stderr] == []
    assert "\x1b" not in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("player", "source", "message"),
    [
        ("mine.py", "", "as in mine.py:careful"),
        ("mine:follow", "", "should name a Python file"),
        ("mine.py:folow", "", 'did you mean "follow"'),
        ("mine.py:helper", "", "mine.py:18: helper should be a function of two arguments"),
        ("mine.py:number", "", "number should be a function"),
        (r"C:\bots\none.py:follow", "", r"C:\bots\none.py: cannot be read"),
        ("other.py:bot", "x = 1\ndef bot(:", "other.py:2: SyntaxError"),
        ("other.py:bot", "\nimport no_such_thing", "other.py:2: ModuleNotFoundError"),
        ("other.py:bot", "raise SystemExit", "other.py:1: SystemExit"),
        ("other.py:bot", b"\xff\xfex\0", "other.py"),
    ],
)
def test_a_player_that_cannot_be_loaded_says_why(player, source, message, write):
    write("other.py", source)
    result = simulate(player, "steady")
    assert result.exit_code == 2 and message in result.stderr


def test_a_file_is_read_as_python_reads_it(write):
    source = "\ufefffrom dataclasses import dataclass\r\n@dataclass\r\nclass Bot:\r\n    level: 'str'\r\n"
    source += "    def __call__(self, seat, question):\r\n        return seat.suggest(self.level)\r\n"
    write("=é.PY", source + "bot = Bot('steady')\r\nif __name__ == '__main__':\r\n    1 / 0")
    assert simulate("=é.PY:bot", "steady", "--games", 1, "--csv", "a.csv").exit_code == 0
    assert ",'=é.PY:bot," in Path("a.csv").read_text("utf-8")


def test_the_csv_does_not_replace_the_player(mine):
    assert simulate("mine.py:follow", "steady", "--csv", "mine.py").exit_code == 2
    assert mine.read_text() == MINE


@pytest.mark.posix
@pytest.mark.parametrize("jobs", ["1", pytest.param("2", marks=pytest.mark.slow)])
def test_a_second_ctrl_c_stops_a_player_that_never_answers(jobs):
    command = [sys.executable, "-m", "lifecli", "simulate", "mine.py:hangs", "steady", "--jobs", jobs]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as process:
        try:
            while not Path("hanging").exists():
                assert process.poll() is None
                time.sleep(0.02)
            for _ in range(2):
                os.killpg(process.pid, signal.SIGINT)
                time.sleep(0.3)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, err) == (130, "") and out.startswith("Interrupted after 0 games")


@pytest.mark.slow
def test_the_paired_difference_is_that_of_two_runs_on_the_same_seed():
    found = summary("random", "steady", "--against", "steady", "--games", 31, "--csv", "a.csv")
    other = summary("steady", "steady", "--games", 31, "--csv", "b.csv")["seats"][0]
    against = found.pop("against")
    assert found == summary("random", "steady", "--games", 31)
    assert all(against[key] == other[key] for key in ("player", "wins", "interval", "mean_worth"))
    for column, places in [("win", 1e-4), ("worth", 50)]:
        firsts = [[float(row[0]) for row in rows_of(name, column)[::2]] for name in ("a.csv", "b.csv")]
        differences = [a - b for a, b in zip(*firsts, strict=True)]
        # The printed tables give 2.0423 for Student's t with 30 degrees of freedom.
        middle, reach = mean(differences), 2.0423 * stdev(differences) / 31**0.5
        assert against[f"{column}_difference"] == pytest.approx(middle, abs=places)
        assert against[f"{column}_interval"] == pytest.approx([middle - reach, middle + reach], abs=places)


def test_the_report_ends_with_the_comparison_in_words():
    def ending(*words):
        return " ".join(simulate(*words).stdout.split())

    assert ending("steady", "steady", "--against", "random", "--games", 60).endswith(
        "Beside random, steady wins more often, and ends richer."
    )
    assert ending("steady", "steady", "--against", "steady", "--games", 2).endswith("difference in worth.")
    assert ending("steady", "steady", "--against", "steady", "--games", 1).endswith("Difference +0.00% +$0")
    assert simulate("steady", "steady", "--against", "random", "--export", 1).exit_code == 2


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (4, 3.182), (10, 2.262), (1000, 1.962)])
def test_the_interval_is_students(count, student):
    differences = Differences()
    for each in [1, -1] * (count // 2):
        differences.add(each)
    assert differences.interval()[1] == pytest.approx(student / (count - 1) ** 0.5, rel=0.002)
