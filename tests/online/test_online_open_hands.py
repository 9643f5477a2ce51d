"""Open hands in a hosted game."""

import pytest

from at_table import LOTTERY
from hosted import hosted, in_loop, session_at


@pytest.mark.slow
@in_loop
async def test_a_guest_sees_every_hand_and_waits_only_for_who_can_play():
    session = session_at(LOTTERY.replace('"twins", cards = []', '"twins", cards = ["pay"]'), 1)
    session.seats.open_hands = True
    async with hosted(session, live=True) as game:
        ann = await game.join("Ann", "xterm")
        await ann.shows("Bob:  Exemption   Collect")
        ann.press("spin\r")
        await ann.shows("Waiting for Bob (not connected) to answer")
