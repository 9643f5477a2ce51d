"""Finished games in words: who won one, and how each name has done in all."""

from collections.abc import Sequence

from lifecli.saves.records import Record
from lifecli.session.ending import Outcome
from lifecli.ui.text.styled import Line, Span, bold, clip, dim, fits, grid, line
from lifecli.words import dollars, listed, plural

_NAME_WIDTH = 24
_FIXED = "fixed by hand"


def who_won(outcome: Outcome) -> str:
    mark = f" ({_FIXED})" if outcome.fixed else ""
    if not outcome.winners:
        return f"nobody won{mark}"
    return f"{listed(outcome.winners)} won, worth {dollars(outcome.worths[outcome.winners[0]])}{mark}"


def records_table(records: Sequence[Record], width: int, plain: bool) -> list[Line]:
    rows = [[line(dim(title)) for title in ("Name", "Games", "Wins", "Best worth", "When")]]
    rows += [
        [
            line(clip(line(bold(record.name)), _NAME_WIDTH), _kind(record)),
            line(f"{record.games:,}", dim(_fixed(record))),
            line(f"{record.wins:,}"),
            line(dollars(record.best)),
            line(dim(_when(record))),
        ]
        for record in records
    ]
    if not plain and fits(table := grid(rows, right=(1, 2, 3)), width):
        return table
    return [
        line(
            bold(record.name),
            _kind(record),
            f": {plural(record.games, 'game')}{_fixed(record)}, {plural(record.wins, 'win')}, ",
            f"best worth {dollars(record.best)} ({_when(record)})",
        )
        for record in records
    ]


def _kind(record: Record) -> Span:
    return dim(" (computer)" if record.computer else "")


def _fixed(record: Record) -> str:
    return f" ({record.fixed:,} fixed)" if record.fixed else ""


def _when(record: Record) -> str:
    mark = f", {_FIXED}" if record.best_fixed else ""
    return f"{record.best_game.saved:%Y-%m-%d}, {record.best_game.rules}{mark}"
