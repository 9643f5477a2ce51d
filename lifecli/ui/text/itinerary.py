"""The whole road in words, for those who cannot use the drawing."""

from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.state import Standing
from lifecli.ui.text.board import stretches, whereabouts
from lifecli.ui.text.styled import Line, line
from lifecli.words import fold, listed, plural


def board_in_words(edition: Edition[Any], view: Standing[Any] | None) -> list[Line]:
    """The road for a screen reader: its landmarks, forks and cars, in driving order."""
    lines = [line(f"The {edition.name} road, in driving order:")]
    gap = 0
    for index, stretch in enumerate(stretches(edition.board)):
        told = [_sight(space, view) for space in next(iter(stretch.roads.values()))]
        if len(stretch.roads) == 1 and not told[0]:
            gap += 1
            continue
        if gap:
            lines.append(line(f"{plural(gap, 'space')} of road."))
        gap = 0
        if len(stretch.roads) == 1:
            lines.append(line(f"{told[0]}."))
            continue
        lines.append(line("A choice of roads, which meet again:"))
        for road, spaces in stretch.roads.items():
            sights = [
                f"; at space {i}, {s}" for i, space in enumerate(spaces, 1) if (s := _sight(space, view))
            ]
            # Where a game has several starts, their roads have no names.
            name = road if index else spaces[0].name
            lines.append(line(f"  {name}: {plural(len(spaces), 'space')}{''.join(sights)}."))
    if gap:
        lines.append(line(f"{plural(gap, 'space')} of road."))
    off_road = (
        [p.name + whereabouts(view, p.name) for p in view.players if whereabouts(view, p.name)]
        if view
        else []
    )
    return [*lines, line(f"Not on the road: {listed(off_road)}.")] if off_road else lines


def _sight(space: Space, view: Standing[Any] | None) -> str:
    cars = [player.name for player in view.players if player.at == space.id] if view else []
    place = space.name if fold(space.landmark) in fold(space.name) else f"{space.landmark}: {space.name}"
    return f"{place}, with {listed(cars)}" if cars else place if space.landmark else ""
