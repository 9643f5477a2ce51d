"""An edition is a value, so games on different boards share a process and nothing else."""

from itertools import zip_longest

import pytest

from lifecli.ai import computers
from lifecli.editions import edition_named
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.variants import load_variant

LEVELS = {"Ann": "expert", "Bob": "steady", "Cy": "steady"}


def turns(edition):
    """Plays a game, and yields each turn's events."""
    state = lay_out(edition, Setup([{"name": name} for name in LEVELS], seed=1))
    game, sources = Game(state, seed=1), computers(edition, LEVELS, seed=1)
    while not state.over:
        state.events = []
        game.begin_turn()
        game.run(sources)
        yield state.events


@pytest.mark.slow
def test_two_classic_games_with_different_boards_and_tolls_take_turns():
    box, ours = edition_named("classic"), load_variant("short").with_options({"toll": 777})
    together = zip(*zip_longest(turns(box), turns(ours)), strict=True)
    for edition, toll, played in zip((box, ours), (24_000, 777), together, strict=True):
        events = [event for turn in played for event in turn or ()]
        assert {event.amount for event in events if event.kind == "toll"} == {toll}
        assert ("payday-2" in {event.space for event in events}) == (edition is box)
        assert events == [event for turn in turns(edition) for event in turn]
