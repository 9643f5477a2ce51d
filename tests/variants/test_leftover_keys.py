"""A key left over from what a space was does not stop an edit, and a real fault names its own edit."""

import pytest

from lifecli.errors import FileError
from lifecli.variants import load_variant

FORK = """edition = "modern"
[spaces.race-purse]
kind = "fork"
color = "orange"
roads = { marry = "wedding", single = "solo-trip" }
[spaces.solo-trip]
after = "race-purse"
road = "single"
name = "A trip alone"
color = "gold"
kind = "pay"
amount = 5_000
next = "life-9"
"""


@pytest.fixture
def board(write):
    return lambda text: load_variant(write("x.variant.toml", text)).board


def test_a_windfall_becomes_a_fork_without_its_amount(board):
    fork = board(FORK)["race-purse"]
    assert (fork.amount, fork.roads) == (0, {"marry": "wedding", "single": "solo-trip"})


def test_a_fork_with_a_school_road_keeps_the_amount_as_its_fee(board):
    assert board(FORK.replace("single", "school"))["race-purse"].amount == 10_000


def test_an_amount_that_the_edit_gives_is_still_refused(board):
    with pytest.raises(FileError, match=":4: race-purse: a fork's amount"):
        board(FORK.replace('kind = "fork"', 'kind = "fork"\namount = 5'))


def test_a_space_that_now_acts_in_passing_loses_its_spin(board):
    assert board('spaces.spun-eight.color = "red"')["spun-eight"].spun == 0


def test_a_job_that_becomes_a_bill_loses_its_role(board):
    job = board('title = "As printed"').roles["degree"].id
    assert "degree" not in board(f'spaces.{job}.kind = "pay"').roles


def test_an_edit_that_only_mends_another_fault_is_not_blamed(board):
    text = """edition = "modern"
spaces.race-purse.next = "detour"
spaces.school-fork = { kind = "pay", color = "gold" }
spaces.detour = { after = "race-purse", name = "A detour", color = "gold", kind = "taxes", next = "wedding" }
"""
    with pytest.raises(FileError, match=":3: "):
        board(text)
