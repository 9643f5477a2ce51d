"""The readable top of a save, which anyone may know."""

import re
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from lifecli import editions
from lifecli.ai import LEVELS
from lifecli.engine.edition import UNCHANGED
from lifecli.errors import FileError, Malformed
from lifecli.files import fields
from lifecli.files.reader import parse_toml
from lifecli.files.section import Section
from lifecli.language.names import read_name
from lifecli.session.family import CHILDREN, SPOUSE, read_family_name
from lifecli.session.seats import COLORS, HEAD_START, Seat
from lifecli.session.session import Session
from lifecli.words import fold, printable

FORMAT = 1

_BANNER = "# A saved game of lifecli. `lifecli resume FILE` continues it.\n"
_KEYS = ("save", "format", "edition", "saved", "turn", "finished", "fast", "tips", "now", "options", "seats")
_LONGEST_PROGRAM = 1_000
_LONGEST_TITLE = 200


def _user(value: Any) -> str:
    if not re.fullmatch("[a-z][a-z0-9]{0,19}", user := fields.text(value)):
        raise Malformed("should be a user name of small letters and digits")
    return user


_LEVEL = fields.one_of("level", LEVELS, or_none=True)
_SEAT_FIELDS: fields.Keys = {
    "level": _LEVEL,
    "away": _LEVEL,
    "passes_below": fields.amount(),
    "passes_small": fields.flag,
    "program": lambda value: printable(fields.text(value)[:_LONGEST_PROGRAM]),
    "color": fields.one_of("color", COLORS),
    "open": fields.flag,
    "user": _user,
    "head_start": HEAD_START,
}
"""How each field of a seat that is saved beside its name is read."""


class Heading(NamedTuple):
    """What a save says of its game without being unsealed."""

    game: str
    """The id that tells this game from every other."""
    edition: str
    saved: datetime
    turn: int
    finished: bool
    seats: list[Seat]
    variant: str = ""
    """Its title, for lists of games."""

    @property
    def rules(self) -> str:
        return f"{self.edition} ({self.variant})" if self.variant else self.edition


def heading_bytes(session: Session, game: str, now: str) -> bytes:
    state = session.match.state
    top = {
        "save": game,
        "format": FORMAT,
        "edition": session.match.edition.name,
        "saved": datetime.now().astimezone().replace(microsecond=0),
        "turn": state.turn,
        "finished": session.finished,
        "fast": session.pace.fast,
        "tips": session.tips,
        "now": now,
        "options": state.edition.options,
    }
    if session.seats.open_hands:
        top["open_hands"] = True
    if session.pace.chosen:
        top["pace"] = session.pace.chosen
    if (variant := state.edition.variant) != UNCHANGED:
        top["variant"] = variant.title or "a variant"
    if not session.match.past:
        top["turns"] = []
    seats = [
        {key: getattr(seat, key) for key in ("name", *_SEAT_FIELDS) if getattr(seat, key)} | seat.family
        for seat in session.seats.values()
    ]
    return (_BANNER + tomli_w.dumps(top)).encode() + b"".join(array_item("seats", seat) for seat in seats)


def array_item(array: str, data: dict[str, Any]) -> bytes:
    return f"\n[[{array}]]\n{tomli_w.dumps(data)}".encode()


def parse(path: Path, text: str) -> Section:
    try:
        top = parse_toml(text, str(path))
    except FileError as error:
        raise FileError(path, f"not a saved game, or damaged: {error.reason}", error.line) from None
    if "save" not in top:
        advice = "; to play on from a scenario, use `lifecli play --from FILE`" if "players" in top else ""
        raise FileError(path, f"not a saved game, or damaged{advice}")
    top.check_format("save", FORMAT)
    for key in (*_KEYS, "turns"):
        if key not in top and key != "options":
            raise top.error(f'damaged or cut short: "{key}" is missing')
    top.allow([*_KEYS, "turns", "open_hands", "pace", "variant"])
    return top


def heading_of(top: Section) -> Heading:
    seats: list[Seat] = []
    for section in top.sections("seats"):
        seats.append(seat := _seat_of(section, [other.name for other in seats]))
        if seat.open and (seat.level or top.need("turn", fields.whole())):
            raise section.error("only a person's seat can be open, and only before the game", "open")
    return Heading(
        top.need("save", _game_id),
        top.need("edition", fields.one_of("edition", editions.NAMES)),
        top.need("saved", _date),
        top.need("turn", fields.whole()),
        top.need("finished", fields.flag),
        seats,
        printable(top.get("variant", fields.text, "")[:_LONGEST_TITLE]),
    )


def _seat_of(section: Section, others: list[str]) -> Seat:
    section.allow(["name", *_SEAT_FIELDS, SPOUSE, *CHILDREN])
    name = section.need("name", lambda value: read_name(fields.text(value), others))
    given = {key: section.need(key, field) for key, field in _SEAT_FIELDS.items() if key in section}
    seat = Seat(name, **given)
    seat.program = seat.program if seat.level else ""
    for member in (each for each in (SPOUSE, *CHILDREN) if each in section):
        seat.family[member] = section.need(member, lambda value: read_family_name(fields.text(value)))
    return seat


def _game_id(value: Any) -> str:
    if not re.fullmatch("[0-9a-f]{16}", game := fold(fields.text(value))):
        raise Malformed("should be the game's id, 16 hexadecimal digits")
    return game


def _date(value: Any) -> datetime:
    # Not every platform can place an earlier or later date in its time zone.
    if not isinstance(value, datetime) or not 1970 < value.year < 3000:
        raise Malformed("should be a date and time, without quotes, such as 2031-05-17 20:15:00")
    return value.astimezone()
