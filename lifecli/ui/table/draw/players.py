"""The players: a panel each beside the board, a row each in a small window, and their places on the road."""

from functools import lru_cache

from lifecli.ui.table.draw.canvas import Canvas, beside, block, fitted, spread
from lifecli.ui.table.draw.palette import ink, player_chip, player_color, player_text
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.frame import clickable
from lifecli.ui.table.scene import Profile, Scene
from lifecli.ui.text.status import ordinal
from lifecli.ui.text.styled import (
    Line,
    bold,
    clip,
    clip_text,
    columns_of,
    dim,
    flowed,
    joined,
    line,
    pad,
    width_of,
)
from lifecli.words import dollars, dollars_within, in_short, listed, rounded

_CAR_WIDTH = 10
_SEATS_IN_A_CAR = 6
_EMPTY_SEAT = "_"
_ROW_WITH_SEATS, _ROOMY_ROW = 28, 60
TALL_PANEL = 5
"""The most rows that a panel fills."""


def as_player(player: Profile, spans: Line) -> Line:
    """The same spans, on which a click asks about the player."""
    return clickable(spans, f"players {player.name}")


def pegs(player: Profile) -> str:
    """A large peg for each adult and a small one for each child, up to more than any car shows."""
    return ("●●" if player.married else "●") + "•" * min(player.children, 2 * _SEATS_IN_A_CAR)


def _seats(player: Profile) -> str:
    """A car's seats, from the driver's back. A family that is too large for them is counted."""
    riders = pegs(player)
    counted = f"{riders.rstrip('•')}•x{player.children}"
    return (riders if len(riders) <= _SEATS_IN_A_CAR else counted).ljust(_SEATS_IN_A_CAR, _EMPTY_SEAT)


def car(player: Profile, rich: bool) -> list[Line]:
    """Three rows: the pegs, the body and the wheels."""
    body, paint = player_chip(player.color), ink(player_color(player.color).fill)
    seats = _seats(player)
    taken = seats.rstrip(_EMPTY_SEAT)
    # The car faces right, so the driver comes last; but a count is read from the left.
    riders = taken[::-1] if taken == pegs(player) else taken
    top = line(" ", dim(seats[len(taken) :]), (player_text(player.color), riders))
    if not rich:
        return [top, line((body, f"[__{player.mark}____\\")), line(" (o)-(o)")]
    return [
        line(top, dim("╲")),
        line((paint, "▐"), (body, f"   {player.mark}   "), (paint, "▄")),
        line(" ", (paint, "▀"), bold("◉"), (paint, "▀▀▀"), bold("◉"), (paint, "▀▀")),
    ]


def _change(player: Profile) -> Line:
    tone, arrow = ("gain", "▲") if player.change > 0 else ("loss", "▼")
    return line((tone, arrow + rounded(abs(player.change)))) if player.change else []


def _income(player: Profile, named: bool = True) -> Line:
    """What brings a player money: the job with its salary, or the lucky number. It need not be `named`."""
    if player.lucky_number:
        return line("Lucky number " if named else "", ("lit", f" ★{player.lucky_number} "))
    salary = in_short(player.salary) if player.salary else ""
    if named:
        return line(player.job, dim(salary and f" {salary}"))
    return line(dim(salary and f"pay {salary}"))


def _holdings(player: Profile) -> list[Line]:
    debt = [line(("loss", player.debt))] if player.debt else []
    # The lucky number comes last among the belongings, and has a place of its own.
    things = player.belongings[:-1] if player.lucky_number else player.belongings
    return [*debt, *(line(dim(each)) for each in (*things, *player.held))]


def _family(player: Profile) -> list[Line]:
    return [line((player_text(player.color), f"with {listed(player.family)}"))] if player.family else []


def panels(scene: Scene, width: int, height: int, rich: bool) -> list[Line]:
    """Every player's panel, as tall as there is room for. Never more than `height` rows."""
    rows = min(height // len(scene.players), TALL_PANEL + 1)
    return [
        as_player(player, row)
        for player in scene.players
        for row in _panel(player, player.name == scene.mover, width, rows, rich)
    ]


@lru_cache(maxsize=128)
def _panel(player: Profile, moving: bool, width: int, height: int, rich: bool) -> list[Line]:
    style = player_chip(player.color) if moving else player_text(player.color)
    cash = line((style if moving else "bold", f" {dollars_within(player.cash, width // 2)} "))
    title = line((style, f"{'►' if moving else ' '}{ordinal(player.rank)}  {player.name} "))
    under_car = _family(player) if height > TALL_PANEL else []
    others = _holdings(player) + ([] if under_car else _family(player))
    for remark in player.remarks:
        if width_of(title) + columns_of(remark) + 3 <= width - width_of(cash):
            title.append((style if moving else "dim", f"({remark}) "))
        else:
            others.append(line(dim(remark)))
    title = clip(title, width - width_of(cash))
    gap = width - width_of(title) - width_of(cash)
    filler = (style, " " * gap) if moving else (ink(player_color(player.color).text), "─" * gap)
    room, rows = width - _CAR_WIDTH - 2, min(height, TALL_PANEL) - 1
    figure = dollars_within(player.worth, room - len("worth  ") - width_of(_change(player)))
    worth = line(dim("worth "), figure) if player.rank and player.worth != player.cash else []
    facts = [_income(player, width_of(_income(player)) <= room), *flowed(others, room, ", ")]
    if len(facts) >= rows:
        facts[rows - 2 :] = [joined(facts[rows - 2 :], ", ")]
    facts.append(spread(worth, _change(player), room))
    picture = block([line(" ", row) for row in car(player, rich)], _CAR_WIDTH + 1, height - 1)
    panel = [line(title, filler, cash), *beside(picture, block(facts[:rows], room, height - 1))]
    return [*panel[:-1], fitted(line("  ", *under_car), width)] if under_car else panel


@lru_cache(maxsize=32)
def rows(scene: Scene, width: int, most: int) -> list[Line]:
    """A row for each player, in two columns if that would be more than `most` rows."""
    count = len(scene.players)
    if count <= most:
        return [_row(scene, player, width) for player in scene.players]
    cells = [_row(scene, player, width // 2) for player in scene.players]
    half = (count + 1) // 2
    return beside(block(cells[:half], width // 2, half), block(cells[half:], width - width // 2, half))


def mover_row(scene: Scene, width: int) -> list[Line]:
    """Only the row of the player whose turn it is, for a window with no room for them all."""
    return [_row(scene, player, width) for player in scene.players if player.name == scene.mover]


def _row(scene: Scene, player: Profile, width: int) -> Line:
    return as_player(player, fitted(_facts(scene, player, width), width))


def _facts(scene: Scene, player: Profile, width: int) -> Line:
    """The car, the name and the cash, and as much more as fits. A sum is whole or left out."""
    richest = max(len(dollars(each.cash)) for each in scene.players)
    seats = f"{_seats(player)} " if width - richest >= _ROW_WITH_SEATS else ""
    # The cash stays whole. The rank gives way to it first, and then the name, for which the mark can stand.
    room = width - len(f"► A {seats} ")
    cash = max(8, *(len(dollars_within(each.cash, room)) for each in scene.players))
    longest = max(width_of(line(each.name)) for each in scene.players)
    names = min(longest, 16 if width > _ROOMY_ROW else 8, room - cash - 1)
    rank = f" {ordinal(player.rank)}"
    start = line(
        bold("►" if player.name == scene.mover else " "),
        (player_chip(player.color), f" {player.mark} {seats}"),
        line(" ", fitted(line((player_text(player.color), player.name)), names)) if names > 1 else "",
        dim(rank if names + len(rank) + cash + len(" pay $100k") < room else ""),
        bold(f" {dollars_within(player.cash, room):>{cash}}"),
    )
    if width - width_of(start) < 3:
        return start
    start += line(" ")
    if width < _ROOMY_ROW:
        extras = [_change(player)] if player.change else [_income(player), _income(player, named=False)]
        return start + next((each for each in extras if width_of(start + each) <= width), [])
    start += pad(_change(player), 6)
    # Rank goes by worth, which would otherwise look like a mistake.
    differs = player.rank and player.worth != player.cash
    worth = [line(dim(f"worth {in_short(player.worth)}"))] if differs else []
    facts = [_income(player), *(line(dim(each)) for each in player.remarks), *worth, *_holdings(player)]
    first, *more = flowed([*facts, *_family(player)], width - width_of(start) - 1, ", ")
    return line(start, first, dim("…" if more else ""))


@lru_cache(maxsize=32)
def strip(scene: Scene, width: int) -> Line:
    """The whole road on one row, with its landmarks and every car that is still in the game."""
    board = scene.edition.board
    route = route_of(board)
    finish = board[route.order[-1]]
    start, end = line(dim(" Start ")), clip(line(dim(f" {finish.landmark or finish.name} ")), 16)
    length = width - width_of(start) - width_of(end)
    canvas = Canvas(length, 1)

    def place(at: str) -> int:
        return route.column(at) * (length - 1) // max(route.length - 1, 1)

    canvas.put(0, 0, "─" * length, "dim")
    for space in route.order:
        if board[space].landmark:
            canvas.put(place(space), 0, "┼", "dim")
    if mover := scene.player(scene.mover):
        canvas.put(0, 0, "━" * place(mover.at), ink(player_color(mover.color).text))
    # Cars keep their order, and make room for each other.
    cars = sorted((each for each in scene.players if each.rank), key=lambda player: route.column(player.at))
    x = -1
    for index, player in enumerate(cars):
        x = min(max(place(player.at), x + 1), length - len(cars) + index)
        canvas.put_line(x, 0, as_player(player, line((player_chip(player.color), player.mark))))
    return line(start, canvas.lines()[0], end)


def name_of(player: Profile, width: int) -> Line:
    """A name in its player's colour, as a prompt's label or a heading."""
    return as_player(player, line((player_chip(player.color), f" {clip_text(player.name, width)} ")))
