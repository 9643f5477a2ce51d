"""What is drawn over the bare road: cars, where each spin would land, and the cursor."""

from functools import lru_cache
from typing import NamedTuple

from lifecli.engine.chance import WHEEL
from lifecli.ui.table.draw.canvas import Canvas, shares
from lifecli.ui.table.draw.palette import (
    BLACK,
    GOLD,
    GRASS,
    WHITE,
    chip,
    ink,
    money_chip,
    player_chip,
    player_color,
)
from lifecli.ui.table.draw.players import as_player, pegs
from lifecli.ui.table.draw.road import Road, Spot
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.frame import clickable
from lifecli.ui.table.scene import Profile, Scene
from lifecli.ui.text.styled import Line, columns_of, line, width_of
from lifecli.words import in_short

_WIDEST_TAG = len(" +$480k ")


class Landing(NamedTuple):
    """A space where the coming spin could end, or to which a choice leads."""

    space: str
    numbers: tuple[int, ...]
    luck: int = 0
    """1 for the best landing, and -1 for the worst."""

    def label(self, room: int) -> str:
        """Its numbers, shortened if they would run into the next space's."""
        first, last = self.numbers[0], self.numbers[-1]
        run = self.numbers == tuple(range(first, last + 1))
        text = f"{first}-{last}" if run and len(self.numbers) > 2 else ",".join(map(str, self.numbers))
        if len(text) < room:
            return text
        return f"{first}+" if run and first < last == WHEEL[-1] else str(last)


@lru_cache(maxsize=32)
def marked(road: Road, scene: Scene, landings: tuple[Landing, ...], lit: int, cursor: str) -> list[Line]:
    """A road with its markers. `lit` is the number that the wheel or the arrows have reached."""
    layer = _Layer(road, _labels(scene.players, road.pitch))
    start = route_of(scene.edition.board).order[0]
    # The car whose turn it is comes first on its space.
    cars = sorted(scene.players, key=lambda player: player.name != scene.mover)
    parked = {
        car.at or start: [each for each in cars if (each.at or start) == (car.at or start)] for car in cars
    }
    spots = [(road.spots[at], here) for at, here in parked.items() if at in road.spots]
    for spot, here in spots:
        layer.cars(spot, here)
    for landing in sorted(landings, key=lambda landing: lit in landing.numbers):
        if landing.space in road.spots:
            layer.landing(road.spots[landing.space], landing, lit in landing.numbers)
    for spot, here in spots if not landings else ():
        layer.change(spot, here[0])
    if cursor in road.spots:
        layer.cursor(road.spots[cursor])
    return layer.canvas.lines()


class _Layer:
    """A copy of the road's canvas, to draw on."""

    def __init__(self, road: Road, labels: list[str]) -> None:
        self.labels = labels
        self.ground = road.ground
        self.pitch = road.pitch
        self.canvas: Canvas = road.ground.canvas.copy()
        self._tags: list[tuple[int, int]] = []
        """Where changes in cash have been drawn."""

    def cars(self, spot: Spot, cars: list[Profile]) -> None:
        """The cars on one space. They share it, and any that do not fit wait on the verge."""
        shown = cars[: self.pitch]
        x = spot.x
        for car, width in zip(shown, shares(self.pitch, len(shown)), strict=True):
            label = self.labels[car.seat]
            plate = _plate(label, width, spot.backward) if len(cars) == 1 else car.mark.center(width)
            self.canvas.put_line(x, spot.y, as_player(car, line((player_chip(car.color), plate))))
            if self.ground.rich and width > 1:
                self._bodywork(x, spot, width, car)
            x += width
        self._on_verge(spot, [(player_chip(car.color), car.mark) for car in cars[self.pitch :]])

    def _bodywork(self, left: int, spot: Spot, width: int, car: Profile) -> None:
        """Riders and wheels, which stick out over the grass so that a car catches the eye."""
        inset, y, color = int(width > 4), spot.y, player_color(car.color).fill
        # The driver sits at the front, and an empty seat shows the top of the door.
        seats = pegs(car)[:width].ljust(width - 1, "▄")
        seats = f"▄{seats}" if len(seats) < width else seats
        roof = seats if spot.backward else seats[::-1]
        wheels = " " * inset + "▀" + " " * (width - 2 - 2 * inset) + "▀" + " " * inset
        for row, pieces, paint in ((y - 1, roof, color), (y + 1, wheels if width > 2 else "", BLACK)):
            for x, piece in enumerate(pieces, left):
                if (x, row) not in self.ground.paved and (x, row) not in self.ground.signs:
                    self.canvas.put(x, row, piece, ink(paint if piece in "▄▀" else WHITE, GRASS))

    def landing(self, spot: Spot, landing: Landing, lit: bool) -> None:
        style = chip(BLACK, GOLD) if lit else money_chip(landing.luck) if landing.luck else chip(WHITE, BLACK)
        if not self.ground.rich:
            style = "car" if lit else "bold"
        [(style, label)] = clickable([(style, landing.label(self.pitch))], f"space {landing.space}")
        if abs(spot.verge - spot.y) > 1:
            # The middle lane of a fork has no verge beside it.
            self.canvas.put(spot.x, spot.y, label.center(self.pitch), style)
            return
        self._erase_signs(spot)
        text = spot.pointer + label if len(label) < self.pitch else label
        self._on_verge(spot, line((style, f"{text} " if len(text) + 2 <= self.pitch else text)))

    def change(self, spot: Spot, car: Profile) -> None:
        """What this turn has done to the driver's cash, unless that would cover another car's."""
        if car.change:
            if self.ground.kerbs:
                spot = spot._replace(verge=spot.past_kerb)
            text = f" {'+' if car.change > 0 else ''}{in_short(car.change)} "
            if all(y != spot.verge or abs(x - spot.x) >= _WIDEST_TAG for x, y in self._tags):
                self._tags.append((spot.x, spot.verge))
                self._erase_signs(spot)
                self._on_verge(spot, line((money_chip(car.change), text)))

    def cursor(self, spot: Spot) -> None:
        self.canvas.put(spot.x - 1, spot.y, "►", chip(GOLD, BLACK))
        self.canvas.put(spot.x + self.pitch, spot.y, "◄", chip(GOLD, BLACK))

    def _on_verge(self, spot: Spot, spans: Line) -> None:
        if 0 <= spot.x + self.pitch // 2 < self.canvas.width:
            x = spot.x + (self.pitch - width_of(spans)) // 2
            self.canvas.put_line(min(max(x, 0), self.canvas.width - width_of(spans)), spot.verge, spans)

    def _erase_signs(self, spot: Spot) -> None:
        """Clear the verge of a space. A sign that would be partly covered goes whole."""
        signs, y = self.ground.signs, spot.verge
        left, right = spot.x, spot.x + self.pitch - 1
        while (left, y) in signs and (left - 1, y) in signs:
            left -= 1
        while (right, y) in signs and (right + 1, y) in signs:
            right += 1
        for x in range(left, right + 1):
            if (x, y) in signs and self.canvas.cell(x, y) == self.ground.canvas.cell(x, y):
                self.canvas.put(x, y, " ", ink(fill=GRASS) if self.ground.rich else "")


def _labels(players: tuple[Profile, ...], width: int) -> list[str]:
    """What each seat's car says. Marks are all different, so they stand in for labels that are not."""
    labels = [_short_name(car.name, [each.name for each in players], width) for car in players]
    return [
        label if len(label) > 1 and labels.count(label) == 1 else car.mark
        for label, car in zip(labels, players, strict=True)
    ]


def _short_name(name: str, names: list[str], width: int) -> str:
    """The name or its start; if others start alike, its initial and the part that differs, as in Gma."""
    if columns_of(name) <= width:
        return name
    others = [other for other in names if other != name]
    shared = max(
        (n for n in range(len(name) + 1) for other in others if other.startswith(name[:n])), default=0
    )
    short = (name if shared < width - 1 else name[0] + name[shared:])[: width - 1].strip()
    return short if width > 3 and short.isascii() else ""


def _plate(text: str, width: int, backward: bool) -> str:
    """A car's label, with an arrow if there is room."""
    if columns_of(text) < width:
        text = f"◄{text}" if backward else f"{text}►"
    gap = width - columns_of(text)
    return " " * (gap // 2) + text + " " * (gap - gap // 2)
