"""Where everything goes in a window of a given size."""

from functools import lru_cache
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.ui.table import stage
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.draw import players, road, tiles, wheel
from lifecli.ui.table.draw.board import board_with_key
from lifecli.ui.table.draw.canvas import beside, block, centered, fitted, spread, titled_rule
from lifecli.ui.table.draw.markers import marked
from lifecli.ui.table.draw.palette import BLACK, GOLD, HEADER, WHITE, chip, ink
from lifecli.ui.table.draw.players import name_of
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.scene import Scene
from lifecli.ui.text.styled import DOT, Line, bold, clip, dim, flowed, line, text_of, wrap
from lifecli.words import plural

WIDE = (120, 36)
"""From this size, each player has a panel."""
_LOGO = (("L", 162), ("I", 26), ("F", 34), ("E", 208))
_STAGE_ROWS = 7
_STAGE_COLUMNS = 84
_SIDE_BY_SIDE = _STAGE_COLUMNS + 54
"""From this width, the story stands beside the stage."""
_NEAR_PITCHES = (6, 5, 4, 3)
_SIDE_WHEEL = range(9, 14)
"""The rows of a wheel that has its own place under the players."""


def compose(display: Display, width: int, room: int, height: int, rich: bool) -> list[Line]:
    """The `room` rows above the foot. `rich` says that the terminal can paint backgrounds."""
    if display.pager:
        return _paged(display.pager, width, room)
    if display.cover:
        return [_header(display, width, rich), *display.cover(width, room - 1, rich)]
    return [_header(display, width, rich), *_table(display, width, height, room - 1, rich)]


def _header(display: Display, width: int, rich: bool) -> Line:
    scene = display.scene
    bar, faint = (ink(255, HEADER), ink(249, HEADER)) if rich else ("", "dim")
    left = line([(chip(WHITE, fill), f" {letter} ") for letter, fill in _LOGO] if rich else bold(" LIFE "))
    if mover := scene.player(scene.mover):
        left += line((bar, f"  Turn {max(scene.turn, 1)}  "), name_of(mover, 16))
        fewest, most = route_of(scene.edition.board).to_go(mover.at)
        to_go = f"{fewest}-" if fewest < most else ""
        to_go += f"{plural(most, 'space')} to go" if most else ""
        left.append((faint, f"  {scene.following} is next" if scene.following else f"  {to_go}"))
    else:
        left.append((bar, f"  The end, after {plural(scene.turn, 'turn')}"))
    edition = text_of(clip(line(scene.edition.variant.title or scene.edition.name), width // 5))
    right = line((faint, f"{edition}{DOT}{display.title} "))
    if display.warning:
        right = clip(line((chip(BLACK, GOLD), f" {display.warning} ")), width // 2)
    return spread(left, right, width, bar)


def _table(display: Display, width: int, height: int, room: int, rich: bool) -> list[Line]:
    """The `room` rows between the header and the foot. The board's size never depends on the foot's."""
    if width >= WIDE[0] and height >= WIDE[1]:
        side = 35 if width < 160 else 42
        left = width - side - 1
        below = 12 + (height - WIDE[1]) // (3 if left < _SIDE_BY_SIDE else 7)
        board = _whole_board(display, left, height - 2 - below, rich)
        if not board or room - len(board) <= stage.rows_needed(display, _stage_width(left)):
            board = _near(display, left, rich)
        panels, has_wheel = _side(display.scene, display.spin.number, side, height - 2, rich)
        main = [*board, *_lower(display, left, room - len(board), not has_wheel, rich)]
        return [[*row, ("", " "), *panel] for row, panel in zip(main[:room], panels, strict=False)]
    names = players.rows(display.scene, width, max(4, height - 22))
    whole = road.winding(display.scene.edition, width, height - 14 - len(names), rich)
    board = _marked(display, whole) if whole and whole.pitch > 2 else _near(display, width, rich)
    # A small window gives up the road, and then the players, before any of the question.
    needed = max(_STAGE_ROWS + 1, stage.rows_needed(display, _stage_width(width)))
    strip, mover = players.strip(display.scene, width), players.mover_row(display.scene, width)
    tops = ([*board, *names], [strip, *names], names, [strip, *mover], mover)
    top = next((each for each in tops if room - len(each) > needed), [])
    return [*top, *_lower(display, width, room - len(top), True, rich)]


def board_page(display: Display, width: int, height: int, rich: bool) -> list[Line]:
    """The whole board over its key, for the pager; empty if the window is too narrow for it."""
    return board_with_key(display.scene, stage.landings(display), width, height - 3, rich)


def _whole_board(display: Display, width: int, height: int, rich: bool) -> list[Line]:
    """The winding road with its cars; empty if it cannot be made to fit."""
    picture = road.winding(display.scene.edition, width, height, rich)
    return _marked(display, picture) if picture else []


def _marked(display: Display, picture: road.Road) -> list[Line]:
    return marked(picture, display.scene, stage.landings(display), stage.lit(display), display.cursor)


def _near(display: Display, width: int, rich: bool) -> list[Line]:
    """The whole road on one row, over the stretch around the car that is moving."""
    scene = display.scene
    route = route_of(scene.edition.board)
    driver = scene.player(display.driver or scene.mover)
    # When the game is over, the view stays with the last car that moved.
    followed = display.cursor or (driver.at if driver else None)
    column = display.first_column if followed is None else route.column(followed)
    if (landings := stage.landings(display)) and not display.cursor:
        reach = max(route.column(landing.space) for landing in landings) - column + 1
        fitting = (pitch for pitch in _NEAR_PITCHES if reach * pitch < width)
        display.pitch, display.first_column = next(fitting, _NEAR_PITCHES[-1]), column
    shown = (width - 1) // display.pitch
    if not display.first_column <= column < display.first_column + shown:
        display.pitch, shown = _NEAR_PITCHES[0], (width - 1) // _NEAR_PITCHES[0]
        backward = column == display.first_column - 1
        display.first_column = column - (shown - 2 if backward else 1)
    first = max(min(display.first_column, route.length - shown), 0)
    picture = road.straight(scene.edition, first, display.pitch, width, rich)
    return [fitted(players.strip(scene, width), width), *_marked(display, picture)]


@lru_cache(maxsize=32)
def _side(scene: Scene, lit: int, width: int, height: int, rich: bool) -> tuple[list[Line], bool]:
    """The panels, with the wheel and the key to the spaces if there is room; and whether the wheel is."""
    key = _key(scene.edition, width, rich)
    key = key if height - len(key) >= len(scene.players) * players.SHORT_PANEL else []
    spare = height - len(key) - len(scene.players) * players.TALL_PANEL
    disc = wheel.disc(lit, min(spare, _SIDE_WHEEL[-1]), rich) if spare >= _SIDE_WHEEL[0] else []
    panels = players.panels(scene, width, height - len(key) - len(disc), rich)
    gap = height - len(panels) - len(disc) - len(key)
    middle = [*[[]] * (gap - gap // 2), *(centered(row, width) for row in disc), *[[]] * (gap // 2)]
    return block([*panels, *middle, *key], width, height), bool(disc)


@lru_cache(maxsize=8)
def _key(edition: Edition[Any], width: int, rich: bool) -> list[Line]:
    entries = [fitted(line(" ", each), width // 2) for each in tiles.legend(edition, rich)]
    return [titled_rule([], [], width), *flowed(entries, width, "")]


def _stage_width(width: int) -> int:
    return _STAGE_COLUMNS if width >= _SIDE_BY_SIDE else width


def _lower(display: Display, width: int, height: int, disc: bool, rich: bool) -> list[Line]:
    """The story and the stage: side by side if there is room, or else one over the other."""
    hand = line("Your cards: ", bold(display.hand)) if display.hand else []
    keys = line(dim(f"PgUp story{DOT}Home spaces"))
    if width >= _SIDE_BY_SIDE:
        rest = width - _STAGE_COLUMNS - 1
        shown = stage.stage(display, _STAGE_COLUMNS, height - 1, height - 1, disc, rich)
        left = block([titled_rule(hand, [], _STAGE_COLUMNS), *shown], _STAGE_COLUMNS, height)
        story = block([titled_rule([], keys, rest), *_story(display, rest, height - 1)], rest, height)
        return beside(left, block([], 1, height), story)
    usual = max(min(_STAGE_ROWS + 2 if height > 18 else _STAGE_ROWS, height - 3), 1)
    # Both roads of a fork, or a long menu, can need every row, and they matter more than the story.
    crowded = display.ahead or stage.rows_needed(display, width) > height - 3
    shown = stage.stage(display, width, usual, max(height - (1 if crowded else 3), usual), disc, rich)
    story = _story(display, width, height - 1 - max(len(shown), usual))
    return block([*story, titled_rule(hand, keys, width), *shown], width, height)


def _story(display: Display, width: int, height: int) -> list[Line]:
    rows = display.story.last_rows(width - 1, max(height, 0))
    return [*[[]] * (height - len(rows)), *rows]


def _paged(pager: Pager, width: int, height: int) -> list[Line]:
    if width not in pager.rows:
        pager.rows = {width: [row for each in pager.lines for row in wrap(each, width)]}
    rows = pager.rows[width]
    pager.page = max(height - 2, 1)
    pager.last_top = max(len(rows) - pager.page, 0)
    pager.top = min(pager.last_top if pager.top < 0 else pager.top, pager.last_top)
    last = min(pager.top + pager.page, len(rows))
    place = line(dim(f"{pager.top + 1}-{last} of {len(rows)}")) if pager.last_top else []
    more = line(bold("more below")) if last < len(rows) else []
    shown = block(rows[pager.top : last], width, pager.page)
    return [titled_rule(line(bold(pager.title)), place, width), *shown, titled_rule(more, [], width)]
