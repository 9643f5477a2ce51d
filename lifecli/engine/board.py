"""Spaces, and the road that joins them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any


@dataclass(slots=True, eq=False)
class Space:
    """One place for a car. Its kind says what it does, and which of the later fields it uses."""

    id: str
    name: str
    color: str
    kind: str
    text: str = ""
    """Its story line, if it has one."""
    amount: int = 0
    next: str = ""
    roads: dict[str, str] = field(default_factory=dict)
    """At a fork, each road's first space."""
    landmark: str = ""
    role: str = ""
    """What the rules need this one space for, beyond its kind, such as the start of the bridge."""
    has: str = ""
    lacks: str = ""
    spun: int = 0
    """`has`, `lacks` and `spun` are conditions: an asset, an asset and the movement spin."""
    asset: str = ""
    to: str = ""
    advance: int = 0
    given: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Its keys as they were written, which a variant edits."""

    @property
    def successors(self) -> list[str]:
        return [self.next] if self.next else list(self.roads.values())


class Board:
    """The spaces, in driving order. `board_reader.build_board` makes one that has been checked."""

    def __init__(self, spaces: Iterable[Space]) -> None:
        self.spaces = {space.id: space for space in spaces}
        self.roles = {space.role: space for space in self if space.role}
        self._last_of_kind = {space.kind: space for space in self}
        self._onward: dict[str, frozenset[str]] = {}

    def __getitem__(self, space: str) -> Space:
        return self.spaces[space]

    def __iter__(self) -> Iterator[Space]:
        return iter(self.spaces.values())

    def of_kind(self, *kinds: str) -> list[Space]:
        return [space for space in self if space.kind in kinds]

    def only(self, kind: str) -> Space:
        """The space of a kind that every board has exactly once."""
        return self._last_of_kind[kind]

    def onward(self, start: str) -> frozenset[str]:
        """A space, and every space that lies past it."""
        if start not in self._onward:
            found: set[str] = set()
            ahead = [start]
            while ahead:
                if (space := ahead.pop()) not in found:
                    found.add(space)
                    ahead += self[space].successors
            self._onward[start] = frozenset(found)
        return self._onward[start]

    def within(self, start: str, steps: int) -> list[Space]:
        """The spaces that lie from one to so many steps ahead, by any road."""
        found: list[str] = []
        front = {start}
        for _ in range(steps):
            front = {successor for space in front for successor in self[space].successors}
            found += sorted(front)
        return [self[space] for space in dict.fromkeys(found)]

    def from_role(self, role: str) -> frozenset[str]:
        """The space with a role, and every space past it; nothing if no space has the role."""
        return self.onward(self.roles[role].id) if role in self.roles else frozenset()

    def from_kind(self, kind: str) -> frozenset[str]:
        """The `only` space of a kind, and every space past it."""
        return self.onward(self.only(kind).id)

    def branches(self, roads: Mapping[str, str]) -> dict[str, list[Space]]:
        """The spaces of each road, from its first up to where the roads meet again."""
        shared = frozenset.intersection(*map(self.onward, roads.values()))
        branches: dict[str, list[Space]] = {road: [] for road in roads}
        for road, at in roads.items():
            while at not in shared:
                branches[road].append(self[at])
                at = self[at].next
        return branches

    @cached_property
    def _behind(self) -> dict[str, str]:
        """The space behind each space. For a join, it is on the shorter road, or the first of two equal."""
        queue = [next(iter(self.spaces))]
        behind = {queue[0]: queue[0]}
        for space in queue:
            for successor in self[space].successors:
                if successor not in behind:
                    behind[successor] = space
                    queue.append(successor)
        return behind

    def behind(self, at: str, count: int = 1) -> str:
        """The space so many back along a road that has one start, and that start at the furthest."""
        for _ in range(count):
            at = self._behind[at]
        return at
