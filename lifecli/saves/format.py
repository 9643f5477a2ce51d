"""Save format 1: a readable heading, then the sealed moment and the sealed finished turns."""

from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from lifecli import editions
from lifecli.bots import LEVELS
from lifecli.engine.edition import Edition
from lifecli.engine.setup import deck_field, player_keys
from lifecli.engine.state import State
from lifecli.errors import FileError, Malformed
from lifecli.files import fields
from lifecli.files.reader import parse_toml, read_text
from lifecli.files.section import Section
from lifecli.language.names import read_name
from lifecli.saves.sealing import answer_data, answer_from, seal, turn_data, turn_from, unseal
from lifecli.table.match import Match, Seen, Turn
from lifecli.table.seats import Seat
from lifecli.table.table import Pace, Table
from lifecli.words import fold

FORMAT = 1
MAX_BYTES = 64_000_000
"""Room for a game that went on from the longest scenario."""

_BANNER = b"# A saved game of lifecli. `lifecli resume FILE` continues it.\n"
_KEYS = ("save", "format", "edition", "saved", "turn", "finished", "fast", "tips", "options", "seats")


class Heading(NamedTuple):
    """What anyone may know of a saved game."""

    game: str
    edition: str
    saved: datetime
    turn: int
    finished: bool
    seats: list[Seat]


class Loaded(NamedTuple):
    game: str
    """The id that tells this game from every other."""
    table: Table
    restarted: bool
    """Whether the unfinished turn no longer replayed, and starts again."""


def encode(table: Table, game: str) -> bytes:
    match, pace = table.match, table.pace
    now = {
        # Its events come back when its steps are replayed.
        "turn": turn_data(Turn(match.now.before, match.now.taken)),
        "begun": match.game.pending is not None,
        "seed": match.seed,
        "spins_seen": match.seen.spins,
        "wagers": sorted(match.seen.wagers),
        "paused": pace.paused,
        "held": pace.held,
        "waiters": pace.waiters,
        "early": {name: answer_data(answer) for name, answer in pace.early.items()},
        "codes": table.codes,
    }
    top = {
        "save": game,
        "format": FORMAT,
        "edition": match.edition.name,
        "saved": datetime.now().astimezone().replace(microsecond=0),
        "turn": match.state.turn,
        "finished": match.state.over,
        "fast": pace.fast,
        "tips": table.tips,
        "now": seal(now),
        "options": match.state.options,
    }
    parts = [_BANNER, tomli_w.dumps(top).encode()]
    parts += [_item("seats", {k: v for k, v in asdict(seat).items() if v}) for seat in table.seats.values()]
    for turn in match.past:
        turn.sealed = turn.sealed or _item("turns", {"sealed": seal(turn_data(turn))})
        parts.append(turn.sealed)
    return b"".join(parts)


def _item(array: str, data: dict[str, Any]) -> bytes:
    return f"\n[[{array}]]\n{tomli_w.dumps(data)}".encode()


def read_heading(path: Path) -> Heading:
    """Quick, because the finished turns are left unread."""
    return _heading(_top(path, read_text(path, MAX_BYTES).partition("\n[[turns]]")[0]))


def _top(path: Path, text: str) -> Section:
    try:
        top = parse_toml(text, str(path))
    except FileError as error:
        raise FileError(path, f"not a saved game, or damaged: {error.reason}", error.line) from None
    if "save" not in top:
        advice = "; to play on from a scenario, use `lifecli play --from FILE`" if "players" in top else ""
        raise FileError(path, f"not a saved game, or damaged{advice}")
    if (version := top.need("format", fields.whole(1))) > FORMAT:
        raise top.error(
            f"save format {version} is newer than this lifecli reads ({FORMAT}); upgrade it", "format"
        )
    top.allow([*_KEYS, "now", "turns"])
    return top


def _heading(top: Section) -> Heading:
    level = fields.one_of("level", LEVELS, or_none=True)
    seats: list[Seat] = []
    for section in top.sections("seats"):
        section.allow(("name", "level", "away", "passes_below"))
        name = section.need("name", lambda value: read_name(fields.text(value), [s.name for s in seats]))
        below = section.get("passes_below", fields.amount(), 0)
        seats.append(Seat(name, section.get("level", level, ""), section.get("away", level, ""), below))
    return Heading(
        fold(top.need("save", fields.text)),
        top.need("edition", fields.one_of("edition", editions.NAMES)),
        top.need("saved", _date),
        top.need("turn", fields.whole()),
        top.need("finished", fields.flag),
        seats,
    )


def _date(value: Any) -> datetime:
    if not isinstance(value, datetime) or not 1970 < value.year < 3000:
        raise Malformed("should be a date and time")
    return value.astimezone()


def load(path: Path) -> Loaded:
    top = _top(path, read_text(path, MAX_BYTES))
    heading = _heading(top)
    edition = editions.edition_named(heading.edition)
    options = {**edition.options, **top.section("options").read(dict.fromkeys(edition.options, fields.flag))}
    try:
        return _load(top, heading, edition, options)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise FileError(path, f"damaged: its sealed part is not a {edition.name} game") from None


def _unseal(section: Section, key: str) -> Any:
    try:
        return unseal(section.need(key, fields.text))
    except ValueError:
        raise section.error("damaged: this sealed part has been changed or cut short", key) from None


def _load(top: Section, heading: Heading, edition: Edition[Any], options: dict[str, bool]) -> Loaded:
    now = _unseal(top, "now")
    past = [turn_from(_unseal(section, "sealed"), edition, options) for section in top.sections("turns")]
    turn = turn_from(now["turn"], edition, options)
    if not past or [each.before.turn for each in [*past[1:], turn]] != list(range(len(past))):
        raise top.error("damaged: some of its turns are missing or out of order", "turns")
    names = [player.name for player in turn.before.players]
    if [fold(seat.name) for seat in heading.seats] != list(map(fold, names)):
        raise top.error("damaged: its seats are not those of the game", "seats")
    for seat, name in zip(heading.seats, names, strict=True):
        seat.name = name
    try:
        check_position(edition, turn.before)
    except Malformed as error:
        raise top.error(f"this version of lifecli cannot continue it: {error}", "now") from None
    match = Match(edition, now["seed"], past, turn.before)
    match.seen = Seen(now["spins_seen"], frozenset(map(tuple, now["wagers"])))
    restarted = now["begun"] and not match.return_to(turn)
    early = {name: answer_from(answer) for name, answer in now["early"].items()}
    pace = Pace(top.need("fast", fields.flag), now["paused"], now["waiters"], early, now["held"])
    table = Table(match, heading.seats, pace, top.need("tips", fields.flag))
    table.codes = now["codes"]
    return Loaded(heading.game, table, restarted)


def check_position(edition: Edition[Any], state: State[Any]) -> None:
    """Raise Malformed if a position names a space or card that today's edition lacks. Amounts may differ."""
    for player in state.players:
        for key, field in player_keys(edition).items():
            value = state.held[key][player.name] if key in state.held else getattr(player, key)
            if isinstance(value, str):
                field(value)
            elif isinstance(value, list | tuple):
                field([item for item in value if isinstance(item, str)])
    for deck, cards in state.decks.items():
        deck_field(edition, deck)([card for card in cards if isinstance(card, str)])
