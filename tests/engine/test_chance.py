"""A seed means the same game everywhere, and for good."""

import os
import subprocess
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from lifecli.engine.chance import MAX_SEED, WHEEL, Luck, Wheel, fresh_seed, shuffled
from random_games import fingerprint


@pytest.mark.slow
def test_the_same_seeds_and_answers_give_the_same_games_in_another_process():
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", "import random_games; print(random_games.fingerprint())"],
        cwd=Path(__file__).parents[1] / "support",
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == fingerprint()


# The pinned values come from SHAKE-128 of "7/wheel/0" and so on, worked out apart from this package.
def test_the_wheel_never_changes():
    wheel = Wheel(7)
    assert [wheel.number(spin) for spin in (0, 1, 2, 3, 4, 127, 128, 1_000, 0)] == [2, 6, 6, 4, 1, 8, 8, 9, 2]


def test_a_shuffle_never_changes():
    assert "".join(shuffled("abcdefghij", Luck(7, "share"))) == "dibaghfejc"


def test_the_wheel_is_fair():
    wheel = Wheel(0)
    counts = Counter(wheel.number(spin) for spin in range(10_000))
    assert set(counts) == set(WHEEL)
    # Four standard deviations of 30.
    assert all(abs(count - 1_000) < 120 for count in counts.values())


def test_every_order_of_a_deck_is_as_likely():
    counts = Counter(tuple(shuffled("abc", Luck(seed, "share"))) for seed in range(6_000))
    assert set(counts) == set(permutations("abc"))
    assert all(abs(count - 1_000) < 120 for count in counts.values())


def test_fresh_seeds_differ_and_fit_a_scenario():
    seeds = {fresh_seed() for _ in range(5)}
    assert len(seeds) == 5
    assert all(0 <= seed <= MAX_SEED for seed in seeds)


def test_the_first_numbers_are_those_read_by_index():
    for count in (0, 5, 130):
        assert Luck(7, "share").first(count) == [Luck(7, "share")[index] for index in range(count)]
