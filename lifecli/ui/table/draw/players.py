"""The players: a panel each beside the board, a row each in a small window, and their places on the road."""

from functools import lru_cache

from lifecli.ui.table.draw.canvas import Canvas, beside, block, fitted, spread
from lifecli.ui.table.draw.palette import ink, player_chip, player_color, player_text
from lifecli.ui.table.draw.route import route_of
from lifecli.ui.table.scene import Profile, Scene
from lifecli.ui.text.status import ordinal
from lifecli.ui.text.styled import (
    Line,
    bold,
    clip,
    columns_of,
    dim,
    flowed,
    joined,
    line,
    pad,
    text_of,
    width_of,
)
from lifecli.words import dollars, dollars_within, in_short, rounded

_CAR_WIDTH = 10
_SEATS_IN_A_CAR = 6
SHORT_PANEL, TALL_PANEL = 4, 5
"""The fewest rows of a panel, and the most that it fills."""


def pegs(player: Profile) -> Line:
    """A large peg for each adult and a small one for each child. A crowd of children is counted."""
    adults = "●●" if player.married else "●"
    room = _SEATS_IN_A_CAR - len(adults)
    children = "•" * player.children if player.children <= room else f"•x{player.children}"
    return line((player_text(player.seat), adults), bold(children))


def car(player: Profile, rich: bool) -> list[Line]:
    """Three rows: the pegs, the body and the wheels."""
    body, paint = player_chip(player.seat), ink(player_color(player.seat).fill)
    riders = line(" ", pad(line(" " * (_SEATS_IN_A_CAR - width_of(pegs(player))), pegs(player)), 6))
    if not rich:
        return [riders, line((body, f"[__{player.mark}____\\")), line(" (o)-(o)")]
    return [
        line(riders, dim("╲")),
        line((paint, "▐"), (body, f"   {player.mark}   "), (paint, "▄")),
        line(" ", (paint, "▀"), bold("◉"), (paint, "▀▀▀"), bold("◉"), (paint, "▀▀")),
    ]


def _change(player: Profile) -> Line:
    tone, arrow = ("gain", "▲") if player.change > 0 else ("loss", "▼")
    return line((tone, arrow + rounded(abs(player.change)))) if player.change else []


def _job(player: Profile) -> Line:
    return line(player.job, dim(f" {dollars(player.salary)}") if player.salary else "")


def _holdings(player: Profile) -> list[Line]:
    debt = [line(("loss", player.debt))] if player.debt else []
    return [*debt, *map(line, player.held), *map(line, player.belongings)]


def panels(scene: Scene, width: int, height: int, rich: bool) -> list[Line]:
    """Every player's panel, as tall as there is room for. Never more than `height` rows."""
    rows = min(height // len(scene.players), TALL_PANEL + 1)
    return [
        row
        for player in scene.players
        for row in _panel(player, player.name == scene.mover, width, rows, rich)
    ]


@lru_cache(maxsize=128)
def _panel(player: Profile, moving: bool, width: int, height: int, rich: bool) -> list[Line]:
    style = player_chip(player.seat) if moving else player_text(player.seat)
    cash = line((style if moving else "bold", f" {dollars_within(player.cash, width // 2)} "))
    title = line((style, f"{'►' if moving else ' '}{ordinal(player.rank)}  {player.name} "))
    others = _holdings(player)
    for remark in player.remarks:
        if width_of(title) + columns_of(remark) + 3 <= width - width_of(cash):
            title.append((style if moving else "dim", f"({remark}) "))
        else:
            others.append(line(dim(remark)))
    title = clip(title, width - width_of(cash))
    gap = width - width_of(title) - width_of(cash)
    filler = (style, " " * gap) if moving else (ink(player_color(player.seat).text), "─" * gap)
    room, rows = width - _CAR_WIDTH - 2, min(height, TALL_PANEL) - 1
    figure = dollars_within(player.worth, room - len("worth  ") - width_of(_change(player)))
    worth = line(dim("worth "), figure) if player.rank else []
    facts = [spread(worth, _change(player), room)]
    if len(rest := flowed(others, room, ", ")) <= rows - 2:
        facts += [_job(player) if width_of(_job(player)) <= room else line(player.job), *rest]
    else:
        facts += flowed([line(player.job), *others], room, ", ")
    if len(facts) > rows:
        facts[rows - 1] = joined(facts[rows - 1 :], ", ")
    picture = block([line(" ", row) for row in car(player, rich)], _CAR_WIDTH + 1, height - 1)
    return [line(title, filler, cash), *beside(picture, block(facts[:rows], room, height - 1))]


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
    roomy = width > 60
    # The cash stays whole. The rank gives way to it first, and then the name, for which the mark can stand.
    room = width - len("► A  ")
    cash = max(8, *(len(dollars_within(each.cash, room)) for each in scene.players))
    names = min(max(width_of(line(each.name)) for each in scene.players), 16 if roomy else 8, room - cash - 1)
    rank = f" {ordinal(player.rank)}"
    start = line(
        bold("►" if player.name == scene.mover else " "),
        (player_chip(player.seat), f" {player.mark} "),
        line(" ", fitted(line((player_text(player.seat), player.name)), names)) if names > 1 else "",
        dim(rank if names + len(rank) + cash + 1 < room else ""),
        bold(f" {dollars_within(player.cash, room):>{cash}}"),
    )
    if width - width_of(start) < 3:
        return fitted(start, width)
    start += line(" ")
    if not roomy:
        # A part of a sum or of a family would mislead, so each is whole or left out.
        extras = (
            [_change(player)] if player.change else [line(pegs(player), " ", dim(player.job)), pegs(player)]
        )
        fitting = (each for each in extras if width_of(start + each) <= width)
        return fitted(start + next(fitting, []), width)
    riders = max(width_of(pegs(each)) for each in scene.players)
    start += line(pad(_change(player), 7), pad(pegs(player), riders), " ")
    # Rank goes by worth, which would otherwise look like a mistake.
    facts = (
        [line(dim("worth "), in_short(player.worth))] if player.rank and player.worth != player.cash else []
    )
    facts += [line(player.job), *_holdings(player), *(line(dim(each)) for each in player.remarks)]
    first, *more = flowed(facts, width - width_of(start) - 1, ", ")
    return fitted(line(start, first, dim("…" if more else "")), width)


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
        canvas.put(0, 0, "━" * place(mover.at), ink(player_color(mover.seat).text))
    # Cars keep their order, and make room for each other.
    cars = sorted((each for each in scene.players if each.rank), key=lambda player: route.column(player.at))
    x = -1
    for index, player in enumerate(cars):
        x = min(max(place(player.at), x + 1), length - len(cars) + index)
        canvas.put(x, 0, player.mark, player_chip(player.seat))
    return line(start, canvas.lines()[0], end)


def name_of(player: Profile, width: int) -> Line:
    """A name in its player's colour, as a prompt's label or a heading."""
    return line((player_chip(player.seat), f" {text_of(clip(line(player.name), width))} "))
