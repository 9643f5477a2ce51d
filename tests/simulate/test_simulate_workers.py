"""Simulation over several processes, and Ctrl-C."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent import futures
from contextlib import contextmanager
from functools import partial

import pytest

from computer_tables import simulate
from lifecli import workers
from lifecli.editions import edition_named
from lifecli.simulate.plan import Plan
from lifecli.simulate.tally import Tally
from lifecli.ui.text.simulation import report


@pytest.fixture
def spawning(monkeypatch):
    """Start workers as macOS and Windows do."""
    pool = partial(futures.ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))
    monkeypatch.setattr(futures, "ProcessPoolExecutor", pool)
    monkeypatch.setattr("lifecli.simulate.run.BATCH", 2)


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_result(tmp_path, spawning):
    scenario = tmp_path / "late.toml"
    scenario.write_text('players = [{ name = "Ann", at = "goat" }, { name = "Bob", at = "bail" }]')
    words = ["expert", "random", "--from", scenario, "--games", 25, "--json"]
    alone = simulate(*words, "--csv", tmp_path / "alone.csv")
    shared = simulate(*words, "--csv", tmp_path / "shared.csv", "--jobs", 2)
    assert json.loads(alone.stdout)["games"] == 25
    assert shared.stdout == alone.stdout
    assert (tmp_path / "shared.csv").read_bytes() == (tmp_path / "alone.csv").read_bytes()


@pytest.mark.slow
def test_a_worker_that_dies_is_an_error_and_not_a_hang(spawning):
    games = workers.in_order(abs, range(10**9), jobs=2, size=2)
    others = set(multiprocessing.active_children())
    next(games)
    (set(multiprocessing.active_children()) - others).pop().kill()
    with pytest.raises(workers.LifeError, match="a worker process failed"):
        list(games)


def test_ctrl_c_reports_the_games_so_far(monkeypatch, tmp_path):
    def interrupt(tally, result, add=Tally.add):
        add(tally, result)
        if tally.games == 3:
            signal.raise_signal(signal.SIGINT)

    whole = simulate("random", "random", "--games", 3).stdout
    before = signal.getsignal(signal.SIGINT)
    monkeypatch.setattr(Tally, "add", interrupt)
    result = simulate("random", "random", "--games", 10**9, "--csv", tmp_path / "games.csv")
    assert (result.exit_code, result.stdout) == (130, f"Interrupted after {whole}")
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 1 + 3 * 2
    assert signal.getsignal(signal.SIGINT) is before


def test_a_report_of_no_games_divides_by_nothing():
    summary = Tally(Plan(edition_named("classic"), ("random", "random"), seed=1)).summary(interrupted=True)
    assert report(summary) == "Interrupted after 0 games of the classic edition, seed 1"


@contextmanager
def endless(csv):
    command = [
        sys.executable,
        "-m",
        "lifecli",
        "simulate",
        "random",
        "random",
        "--jobs=2",
        "--games=1000000000",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--json", f"--csv={csv}"], start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_rows(process, csv):
    while not (csv.exists() and csv.stat().st_size):
        assert process.poll() is None
        time.sleep(0.02)


@pytest.mark.slow
@pytest.mark.posix
def test_ctrl_c_at_a_terminal_reaches_the_workers_too_and_they_keep_quiet(tmp_path):
    with endless(tmp_path / "games.csv") as process:
        wait_for_rows(process, tmp_path / "games.csv")
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert (process.returncode, err, found["interrupted"]) == (130, b"", True)
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 1 + found["games"] * 2


@pytest.mark.no_cover
@pytest.mark.posix
def test_workers_do_not_outlive_a_killed_command(tmp_path):
    with endless(tmp_path / "games.csv") as process:
        wait_for_rows(process, tmp_path / "games.csv")
        process.kill()
        # The pipes stay open for as long as any worker lives.
        assert process.communicate(timeout=60)[0] == b""


@pytest.mark.posix
def test_a_closed_pipe_ends_it_quietly():
    with endless("/dev/stdout") as process:
        assert process.stdout.readline().startswith(b"game,seed,")
        process.stdout.close()
        assert process.stderr.read() == b""


INTERRUPTED_AT_START = """
import multiprocessing, os, signal, sys
from multiprocessing.process import BaseProcess
from lifecli.cli import main

def start_and_interrupt(process, start=BaseProcess.start):
    start(process)
    os.killpg(0, signal.SIGINT)

BaseProcess.start = start_and_interrupt
multiprocessing.set_start_method(sys.argv[1])
main("simulate random random --jobs 2 --games 1000000000".split())
"""


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize(
    "method", ["fork", *(pytest.param(name, marks=pytest.mark.slow) for name in ("spawn", "forkserver"))]
)
def test_ctrl_c_while_the_workers_start_is_heard_and_leaves_no_traceback(method):
    command = [sys.executable, "-c", INTERRUPTED_AT_START, method]
    done = subprocess.run(command, start_new_session=True, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, "")
    assert done.stdout.startswith("Interrupted after")
