"""Spaces, and the road that joins them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lifecli.files import fields
from lifecli.files.reader import read_toml
from lifecli.words import unknown


@dataclass(slots=True, eq=False)
class Space:
    id: str
    name: str
    color: str
    kind: str
    text: str
    amount: int = 0
    next: str = ""
    roads: dict[str, str] = field(default_factory=dict)
    """At a fork, each road's first space."""
    landmark: str = ""
    has: str = ""
    lacks: str = ""
    spun: int = 0
    """`has`, `lacks` and `spun` are conditions: an asset, an asset and the movement spin."""
    asset: str = ""
    to: str = ""
    advance: int = 0

    @property
    def successors(self) -> list[str]:
        return [self.next] if self.next else list(self.roads.values())


class Board:
    def __init__(self, spaces: list[Space]) -> None:
        self.spaces = {space.id: space for space in spaces}
        self._onward: dict[str, frozenset[str]] = {}

    def __getitem__(self, space: str) -> Space:
        return self.spaces[space]

    def __iter__(self) -> Iterator[Space]:
        return iter(self.spaces.values())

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

    def branches(self, roads: Mapping[str, str]) -> dict[str, list[Space]]:
        """The spaces of each road, from its first up to where the roads meet again."""
        shared = frozenset.intersection(*map(self.onward, roads.values()))
        branches: dict[str, list[Space]] = {road: [] for road in roads}
        for road, at in roads.items():
            while at not in shared:
                branches[road].append(self[at])
                at = self[at].next
        return branches


def read_board(path: Path) -> Board:
    words = ("id", "name", "color", "kind", "text", "next", "landmark", "has", "lacks", "asset", "to")
    keys: dict[str, fields.Field[object]] = {
        **dict.fromkeys(words, fields.text),
        **dict.fromkeys(("amount", "spun", "advance"), fields.whole()),
        "roads": fields.table,
    }
    sections = read_toml(path).sections("spaces")
    for section in sections:
        for key in ("id", "name", "color", "kind", "text"):
            section.need(key, fields.text)
    spaces = [Space(**section.read(keys)) for section in sections]
    board = Board(spaces)
    for section, space in zip(sections, spaces, strict=True):
        if board[space.id] is not space:
            raise section.error(f'two spaces have the id "{space.id}"')
        for other in filter(None, [*space.successors, space.to]):
            if other not in board.spaces:
                raise section.error(unknown("space", other, board.spaces))
    return board
