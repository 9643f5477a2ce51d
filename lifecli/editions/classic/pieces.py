"""The classic board, and what a classic player has."""

from dataclasses import dataclass
from pathlib import Path

from lifecli.engine.board import read_board
from lifecli.engine.state import Player, State

BOARD = read_board(Path(__file__).with_name("board.toml"))
SHARED = frozenset({"start", "wedding", "reckoning", "millionaire", "bankrupt"})
"""The spaces that hold any number of cars."""
ASSETS = {"auto": "auto insurance", "life": "life insurance", "fire": "fire insurance", "stock": "stock"}
"""Transcripts use these names, so they are fixed."""


@dataclass(slots=True, eq=False)
class ClassicPlayer(Player):
    at: str = "start"
    assets: tuple[str, ...] = ()
    profession: str = ""
    road: str = "business"
    lucky_number: int = 0
    crossed: int = 0
    """Of the cars across the toll bridge, the lowest owns it; 0 for a car that is not among them."""

    @property
    def finished(self) -> bool:
        return self.at in ("millionaire", "bankrupt")

    @property
    def bankrupt(self) -> bool:
        return self.at == "bankrupt"


ClassicState = State[ClassicPlayer]
