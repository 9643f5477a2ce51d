"""How long one save takes on the last turn of an eight-player game.

Run it with `python tests/scripts/benchmarks/saving.py [FOLDER]`. It exits 1 if a target is missed.
Of 20 seeded games of random computers, the longest is played again, and saved many times at its start and
end: encoding, writing, fsync and the rename. The file is in FOLDER, or else in the temporary folder.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from lifecli.cli.starting import new_session
from lifecli.editions import edition_named
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import encode, load
from lifecli.session.seats import Seat

TARGET_MS = 13
LOAD_TARGET_MS = 420
ROUNDS = 200


def table_of_eight(seed):
    names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
    return new_session(edition_named("classic"), [Seat(name, "random") for name in names], seed)


def length(seed):
    session = table_of_eight(seed)
    session.open()
    return session.match.state.turn


def milliseconds(action):
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def measure(path):
    session = table_of_eight(max(range(20), key=length))
    match = session.match

    def save_as_a_turn_ends():
        # The dearest save of a turn is its last, which also seals it.
        match.past[-1].sealed = b""
        autosave.save()

    with closing(Autosave.for_new_game(session, path)) as autosave:
        first = [milliseconds(save_as_a_turn_ends) for _ in range(ROUNDS)]
        session.open()
        last = sorted(milliseconds(save_as_a_turn_ends) for _ in range(ROUNDS))
        encoding = [milliseconds(lambda: encode(session, autosave.game)) for _ in range(ROUNDS)]
        assert not autosave.failing and load(path).session.match.state.over
    median = statistics.median(last)
    print(f"Before turn 1: median {statistics.median(first):.1f} ms")
    print(f"Turn {match.state.turn}, the last, {path.stat().st_size / 1000:,.0f} kB: ", end="")
    print(f"median {median:.1f} ms (target {TARGET_MS}), 95th percentile {last[ROUNDS * 95 // 100]:.1f} ms")
    print(f"Encoding alone: median {statistics.median(encoding):.1f} ms")
    loading = min(milliseconds(lambda: load(path)) for _ in range(5))
    print(f"Loading it: best {loading:.0f} ms (target {LOAD_TARGET_MS})")
    return median <= TARGET_MS and loading <= LOAD_TARGET_MS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder:
        os.environ["LIFECLI_HOME"] = folder
        met = measure(Path(folder) / "game.toml")
    sys.exit(0 if met else 1)
