"""Taking a tile from the one opponent who has any, at Millionaire Estates."""

import pytest

from at_table import Seated

TABLE = """
edition = "modern"
exact_decks = ["life_tile"]
players = [
  { name = "Ann", at = "card-1", career = "athlete" },
  { name = "Bob", at = "retirement", retired = "estates", tiles = [10_000, 50_000] },
]
"""


@pytest.mark.parametrize(
    ("typed", "tile"),
    [("", 10_000), ("yes", 10_000), ("1", 10_000), ("2", 50_000), ("steal bob newest", 50_000)],
)
def test_piped_answers_from_the_first_release_still_take_the_oldest(typed, tile):
    game = Seated.at(TABLE, 1)
    game.type("", typed)
    assert game.session.match.state.held["tiles"]["Ann"] == [tile]


def test_a_person_must_choose():
    game = Seated.at(TABLE, 1, pace="book")
    assert "Bob's newest" in game.type("")
    assert game.console.handle("").refused
