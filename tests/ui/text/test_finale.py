"""The count and the standings, as drawn."""

import pytest

from ended_games import ended, ending, finishers
from lifecli.session.ending import Outcome, ending_of
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.finale import finale, standings
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import text_of, width_of

pytestmark = pytest.mark.no_cover


def drawn(game, width=80, plain=False):
    match = ended(game).match
    return [text_of(row) for row in finale(Narrator(match.edition, width, plain), match, ending_of(match))]


@pytest.mark.parametrize("plain", [False, True])
def test_the_count_goes_from_last_place_to_first_and_the_winner_is_the_last_line(plain):
    rows = drawn("classic-game-5", plain=plain)
    counted = [row.split()[0] for row in rows if " is worth " in row or " is bankrupt" in row]
    assert counted == ["Fay", "Cy", "Bob", "Ann", "Eve", "Dee"]
    assert rows[-1] == "Winner: Dee, with $2,166,500."


def test_the_count_turns_every_tile_over():
    assert any(row.strip().startswith("[$50k] [$30k] [") for row in drawn("modern-game-1"))


def test_eight_players_fit_80_by_24_with_a_heading_and_a_prompt():
    result = ending("classic-game-2", [Outcome(("Hal",), {})])
    rows = Output(print, lambda: (80, 24)).rows(standings(result, 80, plain=False))
    assert len(rows) <= 21
    assert text_of(rows[0]).split()[:3] == ["1st", "Gus", "$2,362,000"]
    assert text_of(rows[14]).split()[:4] == ["out", "Hal", "bankrupt", "staked"]


@pytest.mark.parametrize("width", [20, 40, 60, 80, 200])
def test_the_table_fits_any_width_with_the_longest_names(width):
    game = finishers(**{"李" * 40: 2_500_000, "W" * 40: -300_000, "Cy": None})
    for result in (ending(game), ending("modern-game-1")):
        rows = standings(result, width, plain=False)
        assert max(map(width_of, rows[: rows.index([])])) < width


def test_plain_standings_are_sentences():
    rows = drawn(finishers(Ann=None, Bob=2_000), plain=True)
    assert rows[rows.index("Final standings") + 1 :][:2] == [
        "1st: Bob, $2,000. Business; married.",
        "Bankrupt: Ann. Business; married.",
    ]
