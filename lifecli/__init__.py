"""The Game of Life, the board game, at the command line."""

__version__ = "1.0.0"
