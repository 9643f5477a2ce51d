"""The count in progress: the places that are settled, and a card for each player being counted."""

from typing import NamedTuple

from lifecli.session.ending import Ending, Item, Place
from lifecli.ui.table.draw.banner import Banner, draw_banner
from lifecli.ui.table.draw.canvas import beside, block, centered, fitted, middle, spread
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import (
    BLACK,
    GOLD,
    WHITE,
    chip,
    fill_of,
    ink,
    player_chip,
    player_color,
    player_text,
)
from lifecli.ui.table.draw.players import car
from lifecli.ui.table.scene import Scene
from lifecli.ui.text.status import ordinal
from lifecli.ui.text.styled import DOT, Line, bold, clip, dim, flowed, line, pad, width_of, wrap
from lifecli.words import dollars, dollars_within, in_short

_WIDEST, _WIDEST_CARD, _TALLEST_CARD = 124, 60, 18
_BANNER_ROWS = 5
_CARD_WITH_CAR = 16
_TILE_WIDTH = 6
_BACK, _FACE = 26, 229


class Tally(NamedTuple):
    """One player's count so far."""

    place: Place
    counted: int = 0
    """How many items have been added, those that lie face up first."""
    total: int = 0
    finished: bool = False


def draw_count(
    scene: Scene, ending: Ending, placed: int, tallies: tuple[Tally, ...], width: int, height: int, rich: bool
) -> list[Line]:
    """One frame of the count, in which the last `placed` places are settled."""
    ranking = _ranking(scene, ending, placed, min(width, _WIDEST) - 2)
    room = height - len(ranking) - 1
    banner = _BANNER_ROWS if room >= _BANNER_ROWS + 14 else 0
    top = draw_banner(Banner("The count", "", "suspense"), width, banner, rich) if banner else []
    across, tall = min(width // 2, _WIDEST_CARD), min(room - banner, _TALLEST_CARD)
    cards = beside(*(_card(scene, tally, across, tall, rich) for tally in tallies))
    rows = [centered(row, width) for row in (*ranking, [], *cards)]
    return [*top, *middle(rows, width, height - banner)]


def _ranking(scene: Scene, ending: Ending, placed: int, width: int) -> list[Line]:
    """A row for each place. Bars go by the most that is known so far, so that they tell nothing early."""
    places = ending.places
    hidden, settled = len(places) - placed, places[len(places) - placed :]
    figures = max([13, *(len(dollars(place.worth)) + 1 for place in settled)])
    names = min(max(width_of(line(place.name)) for place in places), 16, width - figures - 7)
    most = max([place.worth for place in settled] + [player.worth for player in scene.players])
    rows = [line(dim(f"{ordinal(rank)}  ?")) for rank in range(1, hidden + 1)]
    for place in settled:
        worth = bold(dollars(place.worth)) if place.rank else ("loss", "bankrupt")
        name = fitted(line((player_text(place.color), place.name)), names)
        start = line(f"{ordinal(place.rank)}  ", name, pad(line(worth), figures, right=True), "  ")
        length = (width - width_of(start)) * place.worth // most if place.worth > 0 else 0
        rows.append(line(start, (ink(player_color(place.color).fill), "■" * length)))
    return block(rows, width, len(rows))


def _card(scene: Scene, tally: Tally, width: int, height: int, rich: bool) -> list[Line]:
    place, inner = tally.place, width - 6
    face_up = [item for item in place.items if not item.face_down]
    face_down = [item for item in place.items if item.face_down]
    figure = dollars_within(tally.total, width - 2)
    digits = (rich and height > 8 and large(figure, width - 2)) or [figure]
    picture = car(scene.players[place.seat], rich) if height >= _CARD_WITH_CAR else []
    room = max(height - 2 - len(digits) - len(picture), 1)
    items = [
        spread(line(item.label), line(dollars_within(item.amount, inner - 2)), inner)
        if index < tally.counted
        else []
        for index, item in enumerate(face_up)
    ]
    tiles = _tiles(face_down, tally.counted - len(face_up), inner, room - len(items), rich)
    rows = [*items, [], *tiles] if tiles and len(items) + len(tiles) < room else [*items, *tiles]
    if tally.finished and room - len(rows) > 1:
        rows += [[], *wrap(line(("flavor", DOT.join(place.life))), inner)][: room - len(rows)]
    body = [centered(row, width - 2) for row in block(picture, 10, len(picture))]
    body += [line("  ", row, "  ") for row in block(rows[-room:], inner, room)]
    body += [centered(line((player_text(place.color), row)), width - 2) for row in digits]
    edge = ink(player_color(place.color).text)
    title = clip(line((player_chip(place.color), f" {place.name} ")), max(width - 12, 1))
    if tally.finished:
        title.append((chip(BLACK, GOLD if place.rank == 1 else 250), f" {ordinal(place.rank)} "))
    return [
        line((edge, "╭─"), title, (edge, "─" * (width - 3 - width_of(title)) + "╮")),
        *(line((edge, "│"), row, (edge, "│")) for row in body),
        line((edge, "╰" + "─" * (width - 2) + "╯")),
    ]


def _tiles(items: list[Item], turned: int, width: int, height: int, rich: bool) -> list[Line]:
    """The face-down items, three rows tall if there is room, or else one."""
    faces = [
        (in_short(item.amount), BLACK, GOLD if index == turned - 1 else _FACE)
        if index < turned
        else ("LIFE", WHITE, _BACK)
        for index, item in enumerate(items)
    ]
    if not rich:
        return flowed(
            [line(("dim" if fill == _BACK else "bold", f"[{text}]")) for text, _, fill in faces], width, ""
        )
    rows = flowed(
        [line((chip(tone, fill), text.center(_TILE_WIDTH))) for text, tone, fill in faces], width, " "
    )
    if 3 * len(rows) > height:
        return rows
    return [each for row in rows for each in (_edge(row, "▄"), row, _edge(row, "▀"))]


def _edge(row: Line, half: str) -> Line:
    return [(ink(fill_of(style)), half * len(text)) if style else (style, text) for style, text in row]
