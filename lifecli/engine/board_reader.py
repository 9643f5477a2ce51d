"""Reads a board, and checks each space against its kind."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lifecli.engine.board import Board, Space
from lifecli.engine.board_shape import driving_order, fault
from lifecli.engine.kinds import MAX_SPACES, Kind
from lifecli.engine.rules import MAX_FIGURE
from lifecli.errors import Impossible, Malformed
from lifecli.files import fields
from lifecli.files.fields import Field, accepts, described
from lifecli.files.reader import read_own_toml
from lifecli.words import fold, listed, pick, printable, quoted, tidy, unknown

if TYPE_CHECKING:
    from lifecli.engine.edition import Edition

EVERY_SPACE = ("name", "color", "kind", "text", "next", "roads", "landmark", "role")
"""The keys that a space of any kind may have."""
REQUIRED = ("name", "color", "kind")
MAX_ROADS = 4

_ID = re.compile(r"\w[\w-]{0,39}")
_ROAD = re.compile("[a-z][a-z0-9-]{0,19}")


@accepts(type="string")
def space_id(value: Any) -> str:
    if isinstance(value, str) and value.islower() and value.isascii() and _ID.fullmatch(value):
        return value
    if not _ID.fullmatch(found := fold(fields.text(value))):
        raise Malformed(f"{quoted(value)} cannot be an id, which is up to 40 letters, digits and hyphens")
    return found


@accepts(type="object", additionalProperties={"type": "string"})
def _roads(value: Any) -> dict[str, str]:
    roads = {fold(road): space_id(first) for road, first in fields.table(value).items()}
    if not 2 <= len(value) == len(roads) <= MAX_ROADS:
        raise Malformed(f"a fork has from 2 to {MAX_ROADS} roads, with different names")
    for road in roads:
        if not _ROAD.fullmatch(road):
            raise Malformed(f"{quoted(road)} cannot name a road; use up to 20 of a-z, digits and hyphens")
    return roads


def line_of_text(most: int, least: int = 0) -> Field[str]:
    """Reads words for the screen. Whatever a terminal would obey is spelled out."""

    @accepts(type="string", minLength=least, maxLength=most)
    def read(value: Any) -> str:
        found = printable(tidy(fields.text(value)))
        if not least <= len(found) <= most:
            raise Malformed(f"should be from {least} to {most} characters long, not {len(found):,}")
        return found

    return read


def _kind_of(kinds: Iterable[str]) -> Field[str]:
    """Reads a kind. Hyphens and spaces pass for underscores, since ids are written with hyphens."""

    @accepts(enum=list(kinds))
    def read(value: Any) -> str:
        word = fields.text(value)
        return pick("kind", word if word in kinds else re.sub("[- ]", "_", tidy(word)), kinds)

    return read


def space_keys(edition: "type[Edition[Any]]") -> dict[str, Field[Any]]:
    """How each key of a space is read, the id aside."""
    return {
        "name": described("What screens call the space.", line_of_text(60, least=1)),
        "color": described("When the space acts.", fields.one_of("color", [*edition.colors, "none"])),
        "kind": described("What the space does.", _kind_of(edition.kinds)),
        "text": described("A story line for a car that comes here.", line_of_text(300)),
        "amount": described("Dollars; or children or spaces, for those kinds.", fields.amount(0, MAX_FIGURE)),
        "next": described("The id of the space that follows.", space_id),
        "roads": described("At a fork, the id of each road's first space.", _roads),
        "landmark": described("A label on the drawn board.", line_of_text(30)),
        "role": described(
            "What the rules need this space for.", fields.one_of("role", edition.roles, or_none=True)
        ),
        "to": described("The id of the space that a jump leads to.", space_id),
        **edition.space_keys,
    }


def read_board(path: Path, edition: "type[Edition[Any]]") -> Board:
    keys = {"id": space_id, **space_keys(edition)}
    sections, spaces = {}, {}
    for section in read_own_toml(path).sections("spaces"):
        given = section.read(keys)
        name = given.pop("id", None) or section.need("id", space_id)
        if name in spaces:
            raise section.error(f'two spaces have the id "{name}"')
        sections[name], spaces[name] = section, given
    try:
        return build_board(spaces, edition)
    except Impossible as error:
        _, name, *key = error.where
        raise sections.get(str(name), section).error(str(error), *key) from None


def build_board(spaces: Mapping[str, Mapping[str, Any]], edition: "type[Edition[Any]]") -> Board:
    """A board from each space's keys. Impossible's `where` is "spaces", an id and perhaps a key."""
    if len(spaces) > MAX_SPACES:
        raise Impossible(f"a board has at most {MAX_SPACES} spaces", "spaces", list(spaces)[-1])
    for name, given in spaces.items():
        _check_keys(name, given, edition.kinds)
    board = Board(Space(name, **given, given=given) for name, given in spaces.items())
    for space in board:
        links = [
            ("next", space.next),
            ("to", space.to),
            *(("roads", first) for first in space.roads.values()),
        ]
        for key, other in links:
            if other and other not in spaces:
                raise fault(space.id, f"{key}: {unknown('space', other, spaces)}", key)
    _check_counts(board, edition.kinds)
    _check_roles(board, edition)
    board = Board(driving_order(board, edition.kinds))
    edition.check_board(board)
    return board


def _check_keys(name: str, given: Mapping[str, Any], kinds: Mapping[str, Kind[Any, Any]]) -> None:
    for key in REQUIRED:
        if key not in given:
            raise fault(name, f'"{key}" is missing')
    kind = kinds[given["kind"]]
    for key in kind.needs:
        if key not in given:
            raise fault(name, f'a {kind.name} space needs "{key}"', "kind")
    for key in given:
        if key not in EVERY_SPACE and key not in kind.needs and key not in kind.takes:
            raise fault(name, f'a {kind.name} space takes no "{key}"', key)
    if given["color"] not in kind.colors:
        colors = listed(kind.colors, "or")
        raise fault(name, f"the color of a {kind.name} space is {colors}, not {given['color']}", "color")
    if "amount" in given and given["amount"] not in kind.amounts:
        span = f"from {kind.amounts[0]:,} to {kind.amounts[-1]:,}"
        raise fault(name, f"the amount of a {kind.name} space is {span}, not {given['amount']:,}", "amount")
    if "next" in given and "roads" in given:
        raise fault(name, 'a space has "next" or "roads", not both', "next")


def _check_counts(board: Board, kinds: Mapping[str, Kind[Any, Any]]) -> None:
    found: dict[str, list[str]] = {name: [] for name in kinds}
    for space in board:
        found[space.kind].append(space.id)
    for name, spaces in found.items():
        count = kinds[name].count
        if len(spaces) < count[0]:
            raise Impossible(f"the rules need a space of the kind {name}", "spaces", "")
        if len(spaces) > count[-1]:
            raise fault(spaces[-1], f"a board has at most {count[-1]} of the kind {name}", "kind")


def _check_roles(board: Board, edition: "type[Edition[Any]]") -> None:
    for name, role in edition.roles.items():
        spaces = [space for space in board if space.role == name]
        if role.required and not spaces:
            raise Impossible(f'the rules need a space with role = "{name}": {role.about}', "spaces", "")
        if len(spaces) > 1:
            raise fault(spaces[1].id, f"{spaces[0].id} has the role {name} too, and only one may", "role")
        if spaces and role.kinds and spaces[0].kind not in role.kinds:
            reason = f"a space with the role {name} is of the kind {listed(role.kinds, 'or')}"
            raise fault(spaces[0].id, reason, "kind", "role")
