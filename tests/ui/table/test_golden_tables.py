"""The live table at three sizes, against golden files. LIFECLI_UPDATE_SCREENS=1 rewrites them."""

import os
from pathlib import Path

import picture
import pytest

from at_live import Live

GOLDEN = Path(__file__).with_name("golden")
PLAYERS = {
    "classic": [
        'name = "Ann", at = "payday-4", profession = "doctor", salary = 50_000, cash = 72_000, notes = 1',
        'name = "Bob", at = "twins", cash = 131_000, children = 3, assets = ["auto", "life", "fire"]',
        'name = "Cy", at = "lottery", cash = 96_000, misses_turn = true',
        'name = "Dee", at = "painting", profession = "lawyer", salary = 50_000, cash = 640_000',
        'name = "Eve", at = "uranium", cash = 252_000',
        'name = "Fay", at = "tennis", cash = 9_000, notes = 7, children = 6',
        'name = "Gus", at = "gold-mine", cash = 815_000, assets = ["stock"], children = 1',
        'name = "Hal", at = "millionaire", lucky_number = 9, cash = 1_250_000',
    ],
    "modern": [
        'name = "Ann", at = "payday-4", career = "doctor", cash = 72_000, notes = 5, tiles = [10_000]',
        'name = "Bob", at = "twins-1", career = "athlete", cash = 130_000, children = 2',
        'name = "Cy", at = "life-7", career = "teacher", cash = 96_000',
        'name = "Dee", at = "life-15", career = "mechanic", cash = 240_000, tiles = [20_000, 50_000]',
        'name = "Eve", at = "life-13", career = "salesperson", cash = 15_000, notes = 2',
        'name = "Fay", at = "quiz-show-prize", career = "lawyer", cash = 505_000, children = 4',
    ],
}


@pytest.mark.no_cover
@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 50)], ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize(("edition", "count"), [("classic", 2), ("classic", 8), ("modern", 2), ("modern", 6)])
def test_tables_match_their_goldens(edition, count, size):
    """Before a spin, and when the car has come to rest."""
    players = ", ".join(f"{{ {each}, cards = [] }}" for each in PLAYERS[edition][:count])
    with Live.at(f'edition = "{edition}"\nplayers = [{players}]', 3, size=size, animate=False) as game:
        text = f"{game.text}\n\n{game.type('').text}\n"
    golden = GOLDEN / f"{edition}-{count}-players-{size[0]}x{size[1]}.txt"
    if os.environ.get("LIFECLI_UPDATE_SCREENS"):
        golden.write_bytes(text.encode())
    assert text == golden.read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_readmes_picture_is_of_todays_program():
    current = picture.draw() == picture.PICTURE.read_text("utf-8")
    assert current, "run: python tests/scripts/picture.py"
