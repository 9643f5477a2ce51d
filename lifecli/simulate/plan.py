"""What is to be simulated. Each game follows from the plan and its own number, and from nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from lifecli.engine.chance import Luck
from lifecli.engine.edition import Edition
from lifecli.engine.setup import Setup, check_seats, lay_out
from lifecli.engine.state import State
from lifecli.errors import Impossible
from lifecli.simulate.position import StartingPosition
from lifecli.words import listed, plural

if TYPE_CHECKING:
    from lifecli.api.user_player import UserPlayer

SEEDS = 10**15
"""A spreadsheet keeps fifteen digits."""
_LONGEST_NAME = 30


@lru_cache(maxsize=1)
def _seed_of(seed: int, game: int) -> int:
    return Luck(seed, f"game {game}")[0] % SEEDS


@dataclass
class Plan:
    """The game, the players and the seed."""

    edition: Edition[Any]
    levels: tuple[str, ...]
    """For each seat, a built-in level or a key of `user_players`."""
    seed: int
    position: StartingPosition | None = None
    user_players: Mapping[str, "UserPlayer"] = field(default_factory=dict)
    against: str = ""
    """The level that plays every game again in the first seat, if any."""
    against_rules: Edition[Any] | None = None
    """The rules under which every game is played again, if any."""

    def __post_init__(self) -> None:
        if self.position is None:
            check_seats(self.edition, len(self.levels))
        elif len(self.levels) != len(self.names):
            raise Impossible(
                f"the scenario has {plural(len(self.names), 'player')} ({listed(self.names)}),"
                f" so give {len(self.names)} levels, not {len(self.levels)}"
            )

    @cached_property
    def again(self) -> "Plan | None":
        """The same games, with `against` in the first seat and under `against_rules`, if there is either."""
        if not self.against and not self.against_rules:
            return None
        levels = (self.against or self.levels[0], *self.levels[1:])
        edition = self.against_rules or self.edition
        return replace(self, edition=edition, levels=levels, against="", against_rules=None)

    @cached_property
    def names(self) -> list[str]:
        if self.position:
            return [player.name for player in self.position.state.players]
        short = {level: player.name[:_LONGEST_NAME] for level, player in self.user_players.items()}
        return [f"{short.get(level, level)}-{seat}" for seat, level in enumerate(self.levels, 1)]

    def seed_of(self, game: int) -> int:
        """The seed of a game, counted from 1. Hashing keeps the games of neighbouring seeds apart."""
        return _seed_of(self.seed, game)

    def lay_out(self, game: int) -> State[Any]:
        if self.position:
            state = self.position.deal(self.seed_of(game))
            state.edition = self.edition
            return state
        names = self.names
        shift = (game - 1) % len(names)
        players = [{"name": name} for name in names[shift:] + names[:shift]]
        return lay_out(self.edition, Setup(players, self.seed_of(game)))
