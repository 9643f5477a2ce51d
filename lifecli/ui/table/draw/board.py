"""The whole board with its key, for `board` at any prompt and on the command line."""

from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.state import View
from lifecli.session.seats import Seating
from lifecli.ui.table.draw import road, tiles
from lifecli.ui.table.draw.markers import Landing, marked
from lifecli.ui.table.draw.palette import player_chip
from lifecli.ui.table.draw.pixels import without_gaps
from lifecli.ui.table.scene import Scene, scene_of
from lifecli.ui.text.board import board_in_words, whereabouts
from lifecli.ui.text.styled import Line, dim, flowed, line, trimmed


def draw_board(
    edition: Edition[Any],
    view: View[Any] | None,
    width: int,
    height: int,
    rich: bool,
    seats: Seating | None = None,
) -> list[Line]:
    """The board as lines to print above a prompt. A window that is too narrow for it gets words."""
    scene = scene_of(view, {}, seats) if view else Scene(edition, (), "", 0)
    rows = board_with_key(scene, (), width - 1, height - 2, rich)
    if not rows:
        return board_in_words(edition, view)
    # Unpainted grass would only be empty rows.
    return list(map(without_gaps, rows) if rich else filter(None, map(trimmed, rows)))


def board_with_key(
    scene: Scene, landings: tuple[Landing, ...], width: int, height: int, rich: bool
) -> list[Line]:
    """The board in `height` rows if it can be, and otherwise taller. Empty if a fork is too wide for it."""
    cars = [
        line(
            (player_chip(car.color), f" {car.mark} "), f" {car.name}", dim(whereabouts(car.at, not car.rank))
        )
        for car in scene.players
    ]
    key = [*flowed(tiles.legend(scene.edition, rich), width), *flowed(cars, width)]
    for rows in (height - len(key), height, 2 * height, 8 * height):
        if picture := road.winding(scene.edition, width, rows, rich):
            return [*marked(picture, scene, landings, 0, ""), *key]
    return []
