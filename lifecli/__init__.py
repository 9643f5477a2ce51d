"""The Game of Life, the board game, at the command line.

The names in `__all__`, and `lifecli.testing`, are the Python API. Every other module is private.

PYTEST_DONT_REWRITE keeps pytest from warning where this package, which holds a plugin, was imported first.
"""

from typing import TYPE_CHECKING

from lifecli.errors import FileError, Impossible, LifeError, Malformed, Refused

if TYPE_CHECKING:
    from lifecli.api import Event, Game, Position, Question, Result, Seat, Space, run_scenario

__version__ = "1.2.0"

__all__ = [
    "Event",
    "FileError",
    "Game",
    "Impossible",
    "LifeError",
    "Malformed",
    "Position",
    "Question",
    "Refused",
    "Result",
    "Seat",
    "Space",
    "run_scenario",
]

if not TYPE_CHECKING:
    # The rules load on first use, so that commands start quickly. Type checkers must not see
    # `__getattr__`, or they would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import lifecli.api

        return getattr(lifecli.api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
