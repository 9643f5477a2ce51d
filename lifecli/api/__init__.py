"""The Python API, and the players that users write. It hands out copies, so the engine is free to change."""

from lifecli.api.game import Game
from lifecli.api.scenarios import Result, run_scenario
from lifecli.api.seat import Seat
from lifecli.api.values import Event, Position, Question, Space

__all__ = ["Event", "Game", "Position", "Question", "Result", "Seat", "Space", "run_scenario"]
