"""The last table that was set up at a terminal, so that the same people can start again at once.

It is a convenience: a file that cannot be read or written is treated as if there were none.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lifecli import editions
from lifecli.errors import LifeError, Malformed
from lifecli.files import fields
from lifecli.files.section import Section
from lifecli.files.writer import write_whole
from lifecli.saves import folder
from lifecli.session.pace import PACES
from lifecli.session.seats import COLORS, HEAD_START, Seat, read_seats

_NAME = "last-table.json"
_MAX_BYTES = 100_000


@dataclass
class TableSetup:
    """What is chosen before a game begins. An empty value has not been chosen."""

    edition: str = ""
    seats: list[Seat] = field(default_factory=list)
    variant: str = ""
    """A built-in variant's name, or a file's path."""
    house_rules: tuple[str, ...] = ()
    """Each as NAME=VALUE."""
    pace: str = ""
    fast: bool = False
    real_wheel: bool = False
    variant_file: str = ""
    """The last variant file that was played, which set-up offers even after games without it."""
    open_hands: bool = False


def read_last_table() -> TableSetup | None:
    with suppress(LifeError, OSError, ValueError, RecursionError):
        if (path := _path()).is_file() and path.stat().st_size <= _MAX_BYTES:
            return _setup_of(Section(fields.table(json.loads(path.read_bytes())), _NAME))
    return None


def write_last_table(setup: TableSetup) -> None:
    """Remembers a set-up. A user's own player is left out, so its seat comes back as a built-in computer."""
    data: dict[str, Any] = {key: value for key, value in vars(setup).items() if value and key != "seats"}
    data["players"] = [seat.text for seat in setup.seats]
    data["head_starts"] = [seat.head_start for seat in setup.seats]
    data["colors"] = {seat.name: seat.color for seat in setup.seats if seat.color}
    with suppress(LifeError, OSError):
        folder.make_home()
        if _path().is_file() or not _path().exists():
            write_whole(_path(), json.dumps(data, indent=2).encode() + b"\n", private=True)


def _path() -> Path:
    return folder.home() / _NAME


def _setup_of(top: Section) -> TableSetup:
    texts = fields.list_of(fields.text)
    setup = TableSetup(
        top.need("edition", fields.one_of("edition", editions.NAMES)),
        # With no loader given, this refuses any player that names a file.
        read_seats(top.need("players", texts)),
        top.get("variant", fields.text, ""),
        tuple(top.get("house_rules", texts, ())),
        top.get("pace", fields.one_of("pace", PACES), ""),
        top.get("fast", fields.flag, False),
        top.get("real_wheel", fields.flag, False),
        top.get("variant_file", fields.text, ""),
        top.get("open_hands", fields.flag, False),
    )
    if len(setup.seats) not in editions.edition_named(setup.edition).seats:
        raise Malformed("too few or too many players")
    head_starts = top.get("head_starts", fields.list_of(HEAD_START), ())
    for seat, amount in zip(setup.seats, head_starts, strict=False):
        seat.head_start = amount
    colors = top.get("colors", fields.table, dict[str, Any]())
    for seat in (seat for seat in setup.seats if seat.name in colors):
        seat.color = fields.one_of("color", COLORS)(colors[seat.name])
    return setup
