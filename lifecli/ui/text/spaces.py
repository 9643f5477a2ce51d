"""Spaces in words: their marks, one in full, and the route manifest."""

from collections.abc import Callable
from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.state import Standing
from lifecli.errors import Malformed
from lifecli.ui.text.styled import Line, Span, bold, dim, line
from lifecli.words import fold, listed, signed_dollars, unknown

# One for each of an edition's colours, in its order, so that colour is never the only signal.
_SHAPES = "●◆■○▲"


def mark(edition: Edition[Any], color: str) -> Span:
    return color, dict(zip(edition.colors, _SHAPES, strict=False)).get(color, "◎")


def named(edition: Edition[Any], space: Space, plain: bool = False) -> Line:
    return line(space.name) if plain else line(mark(edition, space.color), " ", space.name)


def money(amount: int) -> Span:
    return ("gain" if amount > 0 else "loss", signed_dollars(amount)) if amount else ("", "")


def gist(edition: Edition[Any], space: Space) -> Line:
    """What a space does, at a glance."""
    kind = edition.kinds[space.kind]
    if not kind.sign:
        return line(dim("" if kind.obvious else edition.gist(space)))
    condition = edition.condition(space)
    return line(dim(condition and f"{condition} "), money(kind.sign * space.amount))


def find_spaces(edition: Edition[Any], text: str) -> list[Space]:
    """The spaces that a text names: by id, by name, or by part of either."""
    wanted = fold(text)
    board = edition.board
    if (as_id := wanted.replace(" ", "-")) in board.spaces:
        return [board[as_id]]
    found = [space for space in board if fold(space.name) == wanted]
    found = found or [
        space for space in board if wanted in fold(f"{space.name}/{space.landmark}") or as_id in space.id
    ]
    if not found:
        raise Malformed(unknown("space", text, dict.fromkeys(space.name for space in board)))
    return found


def _onward(space: Space, call: Callable[[str], str] = str) -> str:
    """The spaces that follow one, as `call` names each id."""
    roads = [f"{call(first)} ({road})" for road, first in space.roads.items()]
    return listed(roads, "or") if roads else call(space.next)


def explain_spaces(
    edition: Edition[Any], spaces: list[Space], standing: Standing[Any] | None = None, plain: bool = False
) -> list[Line]:
    """What some spaces do: in full if they all do the same, and otherwise a line each."""
    space, board = spaces[0], edition.board
    if len({edition.effect(other) for other in spaces}) > 1:
        unlike = {(other.name, edition.effect(other)): other for other in spaces}
        return [line(named(edition, other, plain), f": {effect}") for (_, effect), other in unlike.items()]
    lines = [
        line([] if plain else line(mark(edition, space.color), " "), bold(space.name)),
        line("  ", ("flavor", space.text)),
        line(f"  {edition.effect(space)}"),
    ]
    if space.color in edition.colors:
        lines.append(line(f"  {space.color.capitalize()}: {edition.colors[space.color]}."))
    if space.landmark and space.landmark != space.name:
        lines.append(line(f"  Landmark: {space.landmark}."))
    if space.id in edition.road.shared:
        lines.append(line("  It holds any number of cars."))
    if space.successors and len(spaces) == 1:
        lines.append(line(f"  Next: {_onward(space, lambda each: board[each].name)}."))
    ids = {other.id for other in spaces}
    if standing and (cars := [player.name for player in standing.players if player.at in ids]):
        lines.append(line(f"  Here: {listed(cars)}."))
    if len(spaces) > 1:
        lines.append(line(f"  The board has {len(spaces)} of these."))
    return [*lines, line(dim(f"  More: rules {edition.topic(space).lower()}"))]


def manifest(edition: Edition[Any]) -> list[str]:
    """One line a space: id, colour, effect and successors."""
    width = max(len(space.id) for space in edition.board)
    return [
        f"{space.id:<{width}}  {space.color:<6}  {space.name}: {edition.effect(space)}"
        + (f" Next: {_onward(space)}" if space.successors else "")
        for space in edition.board
    ]
