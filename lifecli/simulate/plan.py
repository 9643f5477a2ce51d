"""What is to be simulated. Each game follows from the plan and its own number, and from nothing else."""

from dataclasses import dataclass
from typing import Any

from lifecli.engine.chance import Luck
from lifecli.engine.edition import Edition
from lifecli.engine.setup import Setup, check_seats, lay_out
from lifecli.engine.state import State
from lifecli.errors import Impossible
from lifecli.simulate.position import StartingPosition
from lifecli.words import listed, plural

SEEDS = 10**15
"""A spreadsheet keeps fifteen digits."""


@dataclass
class Plan:
    """The game, the players and the seed."""

    edition: Edition[Any]
    levels: tuple[str, ...]
    seed: int
    position: StartingPosition | None = None

    def __post_init__(self) -> None:
        if self.position is None:
            check_seats(self.edition, len(self.levels))
        elif len(self.levels) != len(self.names):
            raise Impossible(
                f"the scenario has {plural(len(self.names), 'player')} ({listed(self.names)}),"
                f" so give {len(self.names)} levels, not {len(self.levels)}"
            )

    @property
    def names(self) -> list[str]:
        if self.position:
            return [player.name for player in self.position.state.players]
        return [f"{level}-{seat}" for seat, level in enumerate(self.levels, 1)]

    def seed_of(self, game: int) -> int:
        """Games count from 1. Hashing keeps the games of neighbouring seeds apart."""
        return Luck(self.seed, f"game {game}")[0] % SEEDS

    def lay_out(self, game: int) -> State[Any]:
        if self.position:
            state = self.position.deal(self.seed_of(game))
            state.edition = self.edition
            return state
        names = self.names
        shift = (game - 1) % len(names)
        players = [{"name": name} for name in names[shift:] + names[:shift]]
        return lay_out(self.edition, Setup(players, self.seed_of(game)))
