"""Who won the finished games in the data folder."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lifecli.errors import FileError
from lifecli.files import fields
from lifecli.files.guard import MAX_SAVE_BYTES
from lifecli.files.reader import read_text
from lifecli.saves import folder
from lifecli.saves.format import load
from lifecli.saves.heading import Heading, parse
from lifecli.saves.sealing import MONEY, has_shape, unseal
from lifecli.session.ending import Outcome, outcome_of
from lifecli.words import fold

_TURN = "\n[[turns]]"


class Finished(NamedTuple):
    """A finished game's heading, and how it ended."""

    heading: Heading
    outcome: Outcome


@dataclass
class Record:
    """How one name has done."""

    name: str
    best: int
    """The highest final worth."""
    best_game: Heading
    computer: bool = True
    """Whether no person has played under this name."""
    games: int = 0
    wins: int = 0
    """A joint win counts for each of the winners."""
    fixed: int = 0
    """How many of the games had a fix."""
    best_fixed: bool = False


def read_outcome(path: Path, heading: Heading) -> Outcome:
    """How a finished game ended. It unseals only the end, since whole games would slow a long list."""
    names = {fold(seat.name) for seat in heading.seats}
    text = read_text(path, MAX_SAVE_BYTES)
    with suppress(FileError, ValueError, LookupError, TypeError):
        top = parse(path, text.partition(_TURN)[0] + _TURN + text.rpartition(_TURN)[2])
        now = unseal(top.need("now", fields.text))
        winners = now["turn"]["winners"]
        events = unseal(top.sections("turns")[-1].need("sealed", fields.text))["events"]
        worths = {event["player"]: event.get("amount", 0) for event in events if event["kind"] == "worth"}
        well_formed = has_shape([*worths], [str]) and has_shape([*worths.values()], [MONEY])
        if well_formed and set(map(fold, worths)) == names and has_shape(winners, [set(worths)]):
            return Outcome(tuple(winners), worths, "fixed" in now)
    # An editor has put things in another order, or the file is damaged and this says how.
    return outcome_of(load(path).session.match)


def finished_games(
    players: Collection[str] = (), unreadable: list[FileError] | None = None
) -> Iterator[Finished]:
    """The finished games, latest first, and each only once. With `players`, only games of just those."""
    seen = set()
    for path, heading in folder.saved_games():
        try:
            if isinstance(heading, FileError):
                raise heading
            theirs = not players or {fold(seat.name) for seat in heading.seats} == set(map(fold, players))
            if heading.finished and theirs and heading.game not in seen:
                yield Finished(heading, read_outcome(path, heading))
                seen.add(heading.game)
        except FileError as error:
            if unreadable is not None:
                unreadable.append(error)


def earlier_games(players: Collection[str], game: str) -> dict[str, Outcome]:
    """The other finished games of these players, by id. A series is a nicety, so a fault leaves it short."""
    try:
        return {
            each.heading.game: each.outcome for each in finished_games(players) if each.heading.game != game
        }
    except FileError:
        return {}


def records_of(games: Iterable[Finished]) -> list[Record]:
    """A record for each name, by wins and then best worth. A name is spelled as in its first game given."""
    found: dict[str, Record] = {}
    for heading, outcome in games:
        computers = {fold(seat.name) for seat in heading.seats if seat.level}
        for name, worth in outcome.worths.items():
            record = found.setdefault(fold(name), Record(name, worth, heading, best_fixed=outcome.fixed))
            record.computer &= fold(name) in computers
            record.games += 1
            record.wins += name in outcome.winners
            record.fixed += outcome.fixed
            if worth > record.best:
                record.best, record.best_game, record.best_fixed = worth, heading, outcome.fixed
    return sorted(found.values(), key=lambda record: (-record.wins, -record.best))
