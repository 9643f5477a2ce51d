"""One line on what the other players' turns did to somebody."""

from typing import Any

from lifecli.engine.state import View
from lifecli.session.viewpoint import Meanwhile
from lifecli.ui.text.ledger import LedgerRow, by_cause, entries
from lifecli.ui.text.spaces import money
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, dim, fits, joined, line
from lifecli.words import dollars, plural


def meanwhile(narrator: Narrator, since: Meanwhile, now: View[Any], you: bool) -> list[Line]:
    """Nothing if nothing did. Where there is not room for every sum, the smaller ones are added up."""
    own = (row for row in entries(narrator, since.events) if row.name == since.name)
    sums = sorted(by_cause(own), key=lambda rows: -abs(_total(rows)))
    changes = _changes(narrator, since, now)
    lead = ("notice", "Since your turn: " if you else f"Since {since.name}'s turn: ")
    for count in range(len(sums), -1, -1):
        parts = [*changes, *map(_told, sums[:count])]
        if rest := sum(map(_total, sums[count:])):
            parts.append(line(money(rest), dim(" besides" if count else " in all")))
        told = [line(lead, joined(parts, ", "), ".")] if parts else []
        if narrator.plain or fits(told, narrator.width):
            break
    return told


def _total(rows: list[LedgerRow]) -> int:
    return sum(row.gain for row in rows)


def _told(rows: list[LedgerRow]) -> Line:
    """Payments with one cause, as in "paid Cy $1,000 (baby gift)"."""
    gain, others, cause = _total(rows), {row.other for row in rows}, rows[0].cause
    other = others.pop() if len(others) == 1 else ""
    times = f", {len(rows)} times" if len(rows) > 1 else ""
    why = dim(f" ({cause[:1].lower()}{cause[1:]}{times})")
    if gain > 0:
        return line("got ", ("gain", dollars(gain)), other and f" from {other}", why)
    return line("paid ", other and f"{other} ", ("loss", dollars(-gain)), why)


def _changes(narrator: Narrator, since: Meanwhile, now: View[Any]) -> list[Line]:
    """All but money: being moved, and cards or tiles that have gone or come."""
    name, changes = since.name, []
    if (at := now.player(name).at) != since.before.player(name).at:
        changes.append(line(f"sent back to {narrator.edition.board[at].name}"))
    for key, counts in now.counts.items():
        if change := counts[name] - since.before.counts[key][name]:
            changes.append(
                line(f"{plural(abs(change), key.removesuffix('s'))} {'more' if change > 0 else 'fewer'}")
            )
    return changes
