"""A head start, and very large sums in the standings."""

import pytest

from at_table import Seated, two_players
from ended_games import ending, finishers
from lifecli.cli.starting import new_session
from lifecli.editions import edition_named
from lifecli.session.seats import Seat
from lifecli.ui.text.finale import standings
from lifecli.ui.text.status import standings_so_far
from lifecli.ui.text.styled import fits, text_of


def test_a_head_start_is_told_as_one_and_a_later_fix_as_a_fix():
    table = Seated(new_session(edition_named("classic"), [Seat("Ann"), Seat("Kit", head_start=50_000)], 1))
    assert "Kit gets a head start of $50,000 and has $60,000." in table.shown
    assert "Head start" in table.type("ledger Kit")
    assert "Fixed: Kit gets $50,000" in table.type("fix Kit cash +50k", "yes")


@pytest.mark.parametrize("width", [40, 60, 80])
def test_the_standings_keep_a_row_for_each_player_whatever_the_sums(width):
    setup = two_players('at = "cats", cash = 1_000_000_000_000', 'at = "twins", notes = 100_000_000')
    state = Seated.at(setup).session.match.state
    assert fits(standings_so_far(state.edition, state.view(), width), width)
    first = standings(ending(finishers(Grandmother_Jo=10**12, Bob=5)), width, False)[0]
    assert "Grandmother_Jo  $1" in text_of(first)
