"""The board as `find` needs it: from where a car can reach a space."""

from typing import Any

from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition


class Approaches:
    """For each space, those from which one spin leads to it."""

    def __init__(self, edition: Edition[Any]) -> None:
        self.edition = edition
        self._behind: dict[str, list[str]] = {space: [] for space in edition.board.spaces}
        for space in edition.board:
            for successor in space.successors:
                self._behind[successor].append(space.id)
        self._found: dict[str, list[tuple[str, int]]] = {}

    def to(self, space: str) -> list[tuple[str, int]]:
        """Each with the number that it takes, nearest first."""
        if space not in self._found:
            found, row = self._found.setdefault(space, []), [space]
            for number in WHEEL:
                row = list(dict.fromkeys(earlier for each in row for earlier in self._behind[each]))
                found += [(each, number) for each in row]
        return self._found[space]

    def is_transit(self, at: str) -> bool:
        """Whether cars are sent on from this space at once, so that one would look odd parked there."""
        space = self.edition.board[at]
        passing = space.to or space.advance or at in self.edition.road.stops or not self._behind[at]
        return bool(space.successors and passing)
