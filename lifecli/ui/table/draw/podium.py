"""The last picture of a game: the winner's banner, a podium, everybody's fortunes and the standings."""

from lifecli.session.ending import Ending, Place
from lifecli.ui.table.draw.banner import Banner, draw_banner
from lifecli.ui.table.draw.canvas import beside, block, centered, middle
from lifecli.ui.table.draw.letters import large
from lifecli.ui.table.draw.palette import BLACK, GOLD, chip, player_text
from lifecli.ui.table.draw.players import car
from lifecli.ui.table.scene import Scene
from lifecli.ui.text.finale import standings, worth_chart
from lifecli.ui.text.status import ordinal
from lifecli.ui.text.styled import Line, clip, line, width_of, wrap
from lifecli.words import listed

_WIDEST = 132
_STEP_WIDTH = 12
_METALS = {1: GOLD, 2: 250, 3: 173}
_PODIUM_ROWS, _TALLEST_CHART = 7, 16
_NARROWEST_CHART = 28


def draw_result(scene: Scene, ending: Ending, beat: int, width: int, height: int, rich: bool) -> list[Line]:
    """The result. The standings always show, and the rest takes whatever rows they leave."""
    inner = min(width, _WIDEST)
    table = [row for each in standings(ending, inner, False) for row in wrap(each, inner - 1)]
    table = [line(" ", row) for row in table]
    spare = height - len(table)
    beside_podium = spare - _PODIUM_ROWS - 1
    banner = min(spare, 7) if beside_podium < 3 else 7 if beside_podium > 7 else min(beside_podium, 5)
    rows = min(spare - banner - 1, _TALLEST_CHART)
    if rows >= _PODIUM_ROWS and ending.winners:
        steps = _podium(scene, ending.places, rows, rich)
        rest = inner - width_of(steps[0]) - 4
        if rest >= _NARROWEST_CHART and (chart := worth_chart(ending, rest, rows)):
            steps = beside(block([], 1, rows), steps, block([], 2, rows), block(chart, rest, rows))
        table = [*(centered(row, inner) for row in steps), [], *table]
    top = draw_banner(_banner(ending, beat, width), width, banner, rich) if banner > 0 else []
    body = [centered(row, width) for row in block(table, inner, len(table))]
    return [*top, *middle(body, width, height - len(top))]


def _banner(ending: Ending, beat: int, width: int) -> Banner:
    if not ending.winners:
        return Banner("No winner", "", "ruin", beat)
    headline = f"{listed(ending.winners)} {'wins' if len(ending.winners) == 1 else 'win'}!"
    if large(headline, width - 4):
        return Banner(headline, "", "fortune", beat)
    return Banner("Winners" if len(ending.winners) > 1 else "Winner", listed(ending.winners), "fortune", beat)


def _podium(scene: Scene, places: list[Place], height: int, rich: bool) -> list[Line]:
    """The best three in their cars, with the winner in the middle."""
    best = [place for place in places[:3] if place.rank]
    columns = []
    for place in [*best[1:2], *best[:1], *best[2:]]:
        tall = max(min(height - 4, 7) * (4 - place.rank) // 3, 1)
        name = clip(line((player_text(place.color), place.name)), _STEP_WIDTH - 1)
        rows = [
            centered(name, _STEP_WIDTH),
            *(line(" ", row) for row in car(scene.players[place.seat], rich)),
        ]
        faces = [ordinal(place.rank) if row == (tall - 1) // 2 else "" for row in range(tall)]
        rows += [line((chip(BLACK, _METALS[place.rank]), face.center(_STEP_WIDTH))) for face in faces]
        columns.append(block([*[[]] * (height - len(rows)), *rows], _STEP_WIDTH, height))
    return beside(*columns)
