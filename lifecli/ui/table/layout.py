"""Where everything goes in a window of a given size."""

from functools import lru_cache

from lifecli.session.prompt import ENTER, Stop
from lifecli.ui.table import stage
from lifecli.ui.table.display import Display, Pager
from lifecli.ui.table.draw import players, road, wheel
from lifecli.ui.table.draw.banner import draw_banner
from lifecli.ui.table.draw.board import board_with_key
from lifecli.ui.table.draw.canvas import beside, block, centered, fitted, spread, titled_rule
from lifecli.ui.table.draw.markers import marked
from lifecli.ui.table.draw.palette import BLACK, GOLD, HEADER, chip, ink
from lifecli.ui.table.draw.players import name_of
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.draw.talk import draw_talk
from lifecli.ui.table.draw.title import signpost
from lifecli.ui.table.frame import clickable
from lifecli.ui.table.scene import Scene
from lifecli.ui.text.styled import DOT, Line, bold, clip, clip_text, dim, line, width_of, wrap
from lifecli.words import plural

WIDE = (120, 36)
"""From this size, each player has a panel."""
_UNDER_THE_PLAYERS = 11
"""Rows for the story and the prompt. A small window gives up the road, and then the players, for them."""
_KEYS = line(clickable([dim("PgUp story")], "PgUp"), dim(DOT), clickable([dim("Home spaces")], "Home"))
_LATEST_LINES, _LEAST_STORY = 2, 4
_BANNER_ROWS = range(3, 8)
_NEAR_PITCHES = (6, 5, 4, 3)
_SIDE_WHEEL = range(9, 14)
"""The rows of a wheel that has its own place under the players."""


def compose(display: Display, width: int, room: int, height: int, rich: bool) -> list[Line]:
    """The `room` rows above the foot. `rich` says that the terminal can paint backgrounds."""
    if display.pager:
        return _paged(display.pager, width, room)
    if display.cover:
        talk = draw_talk(display.talk, width, room // 8)
        rows = room - 1 - len(talk)
        return [_header(display, width, rich), *block(display.cover(width, rows, rich), width, rows), *talk]
    return [_header(display, width, rich), *_table(display, width, height, room - 1, rich)]


def _header(display: Display, width: int, rich: bool) -> Line:
    scene = display.scene
    bar, faint = (ink(255, HEADER), ink(249, HEADER)) if rich else ("", "dim")
    left = signpost(rich)
    more = ""
    if mover := scene.player(scene.mover):
        left += line((bar, f"  Turn {max(scene.turn, 1)}  "), name_of(mover, 16))
        fewest, most = route_of(scene.edition.board).to_go(mover.at)
        to_go = f"{fewest}-" if fewest < most else ""
        to_go += f"{plural(most, 'space')} to go" if most else ""
        more = f"{scene.following} is next" if scene.following else to_go
    else:
        left.append((bar, f"  The end, after {plural(scene.turn, 'turn')}"))
    edition = clip_text(scene.edition.variant.title or scene.edition.name, width // 5)
    right = line((faint, f"{edition}{DOT}"), clickable([(faint, f"{display.title} ")], display.title))
    if display.warning:
        right = clip(line((chip(BLACK, GOLD), f" {display.warning} ")), width // 2)
    elif width_of(left + right) >= width:
        right = []
    if width_of(line(left, "  ", more, right)) < width:
        left.append((faint, f"  {more}"))
    return spread(left, right, width, bar)


def _table(display: Display, width: int, height: int, room: int, rich: bool) -> list[Line]:
    """The `room` rows between the header and the foot. The board shrinks only for a tall question."""
    if width >= WIDE[0] and height >= WIDE[1]:
        side = 35 if width < 160 else 42
        left = width - side - 1
        below = 12 + (height - WIDE[1]) // 4
        free = room - stage.rows_needed(display, left, room - 1, rich) - 1
        board = _whole_board(display, left, min(height - 2 - below, free), rich) or _near(display, left, rich)
        panels, has_wheel = _side(display.scene, _on_the_wheel(display), side, height - 3, rich)
        main = [*board, *_lower(display, left, room - len(board), not has_wheel, rich)]
        return [
            [*row, ("", " "), *panel]
            for row, panel in zip(main[:room], block(panels, side, room), strict=True)
        ]
    names = players.rows(display.scene, width, max(height - 20, 4 if width < 60 else 2))
    whole = road.winding(display.scene.edition, width, height - 14 - len(names), rich)
    board = _marked(display, whole) if whole and whole.pitch > 2 else _near(display, width, rich)
    needed = stage.rows_needed(display, width, room - 1, rich)
    # Going by the window and not by the room, the road does not come and go with the buttons.
    most = min(room - needed - 1, height - _UNDER_THE_PLAYERS)
    strip, mover = players.strip(display.scene, width), players.mover_row(display.scene, width)
    tops = ([*board, *names], [strip, *names], names, [strip, *mover], mover)
    top = next((each for each in tops if len(each) <= most), [])
    return [*top, *_lower(display, width, room - len(top), True, rich)]


def board_for_pager(display: Display, width: int, height: int, rich: bool) -> list[Line]:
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
    """The panels, with the wheel if there is room; and whether the wheel is."""
    spare = height - len(scene.players) * players.TALL_PANEL
    disc = wheel.disc(lit, min(spare, _SIDE_WHEEL[-1]), rich) if spare >= _SIDE_WHEEL[0] else []
    panels = players.panels(scene, width, height - len(disc), rich)
    gap = height - len(panels) - len(disc)
    middle = [*[[]] * (gap - gap // 2), *(centered(row, width) for row in disc), *[[]] * (gap // 2)]
    return block([*panels, *middle], width, height), bool(disc)


def _lower(display: Display, width: int, height: int, with_wheel: bool, rich: bool) -> list[Line]:
    """The story, over any talk and the stage. It has every row that they leave."""
    hand = line("Your cards: ", bold(display.hand)) if display.hand else []
    most = max(height - 1, 1)
    if display.prompt and display.prompt.roads and not display.cursor:
        # A fork's cards grow to fill their room, so they get the story's latest lines only if they must.
        most = min(max(most - _LATEST_LINES, stage.rows_needed(display, width, most, rich)), most)
    shown = stage.stage(display, width, most, rich)
    # Talk has a row even where a question leaves none for the story.
    talk = draw_talk(display.talk, width, min(height // 4, (height - len(shown)) // 2))
    room = height - 1 - len(shown) - len(talk)
    gap: list[Line] = [[]] if shown and not talk and room > _LEAST_STORY else []
    story = _story(display, width, max(room - len(gap), 0), with_wheel, rich)
    return block(
        [titled_rule(hand, _KEYS, width), *story, *talk, *gap, *shown],
        width,
        height,
    )


def _on_the_wheel(display: Display) -> int:
    """The number to light. Before a spin there is none, or it would seem to have been made."""
    return 0 if display.prompt and display.ahead else display.spin.number


def _story(display: Display, width: int, height: int, with_wheel: bool, rich: bool) -> list[Line]:
    """The latest lines, with the wheel beside them; or under a big moment, until a question needs the eye."""
    prompt = display.prompt
    asking = bool(prompt and (prompt.choices or prompt.picks or prompt.stop is Stop.FORM))
    top: list[Line] = []
    side: list[Line] = []
    if display.banner and not (asking or display.ahead or display.cursor) and height >= _BANNER_ROWS[0]:
        rows = min(max(height - 3, _BANNER_ROWS[0]), _BANNER_ROWS[-1] if height > 11 else 5)
        top = draw_banner(display.banner, width, rows, rich)
    elif with_wheel and not asking:
        side = wheel.beside_story(_on_the_wheel(display), display.spin.stopped, width, height, rich)
        side = [clickable(row, ENTER) for row in side] if prompt and prompt.default == "spin" else side
    across, down = width - (width_of(side[0]) if side else 0), height - len(top)
    lines = display.story.last_rows(across - 1, down)
    story = block([*[[]] * (down - len(lines)), *lines], across, down)
    return beside(story, side) if side else [*top, *story]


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
