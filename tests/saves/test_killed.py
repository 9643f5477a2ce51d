"""The real program, killed at random moments while it takes answers as fast as it can."""

import random
import subprocess
import sys
import time
from itertools import islice

import pytest

from lifecli.editions import NAMES
from saved_games import Evening

LINES = 8
PROMPT = b") > "
PLAYERS = "Ann Bob Cy cpu:Dee:random"


def answers_shown(path, lines, patience, delay):
    """Kills a resumed game `delay` seconds after it has shown `patience` results; returns how many it had."""
    command = [sys.executable, "-m", "lifecli", "resume", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        # Input stays open, so that the program never leaves by itself.
        process.stdin.write("".join(f"{text}\n" for text in lines).encode())
        told = b""
        while told.count(PROMPT) <= patience:
            told += (more := process.stdout.read(65_536))
            assert more, told.decode()
        time.sleep(delay)
        assert process.poll() is None
        process.kill()
        return (told + process.stdout.read()).count(PROMPT) - 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "kills"),
    [("classic", 3), *(pytest.param(name, 26, marks=pytest.mark.slow) for name in NAMES)],
)
def test_after_a_kill_the_file_holds_the_last_answer_or_the_one_before(tmp_path, monkeypatch, edition, kills):
    # A killed process reports no coverage, so measuring it would only slow it down.
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
    whole = Evening.new(edition, PLAYERS)
    path = whole.saved_in(tmp_path / "game.toml")
    moments, lines = [whole.moment()], []
    for text in islice(whole.at_random(0), kills * LINES):
        lines.append(text)
        moments.append(whole.moment())
    luck, done = random.Random(edition), 0
    assert not whole.match.state.over
    for _ in range(kills):
        done += answers_shown(path, lines[done : done + LINES], luck.randrange(3), luck.random() / 100)
        again = Evening.resume(path)
        again.autosave.close()
        # Nothing that was shown is lost; the answer in hand may or may not have been saved.
        assert again.moment() in moments[done : done + 2]
        done += again.moment() != moments[done]
    assert done >= kills // 2
    assert list(tmp_path.glob("*game*")) == [path]
