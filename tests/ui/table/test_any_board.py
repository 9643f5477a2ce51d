"""The live table draws whatever board a variant makes."""

import pytest

from at_live import Live
from invented_variants import invented
from lifecli.cli.starting import new_session
from lifecli.session.seats import read_seats
from lifecli.ui.table.draw import road
from lifecli.ui.table.layout import board_for_pager
from lifecli.ui.text.styled import width_of

pytestmark = pytest.mark.no_cover

SIZES = [(80, 24), (120, 36), (200, 50)]
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))]


@pytest.mark.parametrize("seed", SEEDS)
def test_every_space_has_a_place_of_its_own(seed):
    edition = invented(seed)
    on_the_road = {space.id for space in edition.board if not edition.kinds[space.kind].off_road}
    picture = road.winding(edition, 200, 200, True)
    assert picture.spots.keys() == on_the_road
    assert len({(spot.x, spot.y) for spot in picture.spots.values()}) == len(on_the_road)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_on_an_invented_board_fills_every_window(seed):
    session = new_session(invented(seed), read_seats(["Ann", "cpu:Bob", "cpu:Cy"]), seed, False)
    with Live(session, pace="flow", animate=False) as game:
        for turn in range(0, 24, 4):
            game.play_until(lambda turn=turn: game.console.over or game.console.view().turn > turn)
            for width, height in SIZES:
                rows = game.live.frame(width, height).rows
                assert [width_of(row) for row in rows] == [width] * height
        assert all(width_of(row) <= 80 for row in board_for_pager(game.display, 80, 24, True))
