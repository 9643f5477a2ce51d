"""`odds` takes about a second, so online it is worked out beside the game, once for each position."""

import asyncio
import sys
from collections.abc import Hashable
from copy import copy
from dataclasses import replace

from lifecli.console import looking
from lifecli.console.desk import Desk, Reply
from lifecli.engine.game import Game

_SWITCH_SECONDS = 0.0002


class Odds:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._position: Hashable = None
        self._reply = Reply()

    async def reply(self, desk: Desk) -> Reply:
        async with self._one_at_a_time:
            state = desk.table.match.state
            position = (desk.table.rewinds, state.turn, state.spins, state.answers)
            if position != self._position:
                # The game gives way to the thread at every write, and by default for 5 ms.
                usual = sys.getswitchinterval()
                sys.setswitchinterval(_SWITCH_SECONDS)
                try:
                    self._reply = await asyncio.to_thread(looking.odds, _frozen(desk), "", "")
                finally:
                    sys.setswitchinterval(usual)
                self._position = position
            return self._reply


def _frozen(desk: Desk) -> Desk:
    """A desk at which the game stands still."""
    table = copy(desk.table)
    table.match = copy(table.match)
    table.match.game = Game(desk.edition, table.match.state.copy())
    return replace(desk, table=table)
