"""The expert's estimate of what the classic road will bring a car. Each kind of space has its own part."""

from lifecli.ai.forecast import Forecast, Prospect
from lifecli.editions.classic.edition import Classic
from lifecli.editions.classic.kinds.base import Finances
from lifecli.editions.classic.moving import FIRST_FORK
from lifecli.editions.classic.pieces import BUSINESS, UNIVERSITY, ClassicPlayer
from lifecli.engine.board import Space


def finances_of(player: ClassicPlayer) -> Finances:
    return Finances(player.salary, frozenset(player.assets), "" if player.salary else player.road)


class ClassicForecast(Forecast[Finances]):
    """The prospects on one classic board."""

    def __init__(self, edition: Classic) -> None:
        super().__init__(edition)
        self.edition = edition
        self.rules = edition.rules
        self.child = self.board.only("reckoning").amount
        """What a child brings on the Day of Reckoning."""
        self.reckoned = self.board.from_kind("reckoning")
        """Where a car has had that day."""
        self.first_prize = self.board.only("millionaire").amount
        self.attack_amount = self.mean_amount("revenge")
        """What Revenge takes."""
        self.revenges = {space.id for space in self.board.of_kind("revenge")}
        self.windfalls = {
            space.id: space
            for space in self.board.of_kind("collect", "sell_stock")
            if space.id not in self.active and not space.spun
        }
        """The spaces that a Collect card can share in."""

    def applies(self, space: Space, finances: Finances) -> bool:
        return (not space.has or space.has in finances.assets) and space.lacks not in finances.assets

    def roads(self, fork: Space, finances: Finances) -> list[str]:
        return [fork.roads[finances.road or BUSINESS]] if fork.role == FIRST_FORK else fork.successors

    def prospect(self, player: ClassicPlayer) -> Prospect:
        if player.finished:
            return Prospect()
        finances = finances_of(player) if player.begun else Finances(0, frozenset({"auto"}), UNIVERSITY)
        ahead = self.resting(player.at, finances)
        return ahead.plus(turns=1) if player.misses_turn else ahead
