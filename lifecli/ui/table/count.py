"""The count, played from last place to first. It rests on the standings."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest

from lifecli.session.ending import Ending, Place
from lifecli.ui.table import sound
from lifecli.ui.table.display import Display
from lifecli.ui.table.draw.podium import draw_result
from lifecli.ui.table.draw.tallies import Tally, draw_count
from lifecli.ui.table.window import Frames

_LAST_TURN = 1.2
_INTRODUCTION = 0.7
_ROLL = (0.05,) * 4
"""The frames in which a total rolls up to its next figure."""
_ITEM, _TILE, _LAST_TILE = 0.3, 0.35, 1.4
_PLACED = 1.6
_BEATS, _BEAT = 12, 0.15


def play_count(display: Display, ending: Ending) -> Frames:
    yield _LAST_TURN
    if not ending.outright:
        yield from _count(display, ending)
    display.tune = sound.WIN
    for beat in range(_BEATS):
        display.cover = partial(draw_result, display.scene, ending, beat)
        yield _BEAT


def _count(display: Display, ending: Ending) -> Frames:
    """Count each player. The best two go side by side, since either alone would name the winner."""
    placed = sum(not place.rank for place in ending.places)
    solvent = [place for place in ending.places if place.rank]
    groups = [*([place] for place in solvent[:1:-1]), sorted(solvent[:2], key=lambda place: place.seat)]
    for group in filter(None, groups):
        for tallies, seconds in _steps(group):
            display.cover = partial(draw_count, display.scene, ending, placed, tallies)
            yield seconds
        placed += len(group)
        finished = tuple(tally._replace(finished=True) for tally in tallies)
        display.cover = partial(draw_count, display.scene, ending, placed, finished)
        yield _PLACED


def _steps(group: Sequence[Place]) -> Iterator[tuple[tuple[Tally, ...], float]]:
    """Each frame with its seconds: first all that lies face up, and then the tiles by turns."""
    tallies = [Tally(place) for place in group]
    yield tuple(tallies), _INTRODUCTION
    order = []
    for face_down in (False, True):
        own = [
            [(index, item) for item in place.items if item.face_down == face_down]
            for index, place in enumerate(group)
        ]
        order += [step for steps in zip_longest(*own) for step in steps if step]
    for step, (index, item) in enumerate(order, 1):
        if item.face_down and step == len(order) and len(group) > 1:
            yield tuple(tallies), _LAST_TILE
        before = tallies[index]
        for frame, seconds in enumerate(_ROLL, 1):
            total = before.total + item.amount * frame // len(_ROLL)
            tallies[index] = before._replace(counted=before.counted + 1, total=total)
            yield tuple(tallies), seconds
        yield tuple(tallies), _TILE if item.face_down else _ITEM
