"""What a player has gained and lost: every dollar in a ledger, or the latest in one line."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from lifecli.engine.events import Event
from lifecli.engine.state import View
from lifecli.engine.tellings import Fixed
from lifecli.language.transcript import recorded
from lifecli.session.viewpoint import Meanwhile
from lifecli.ui.text.spaces import money
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, bold, clip, dim, fits, grid, joined, line, text_of, width_of
from lifecli.words import dollars, plural

# These take their meaning from the space on which they happen.
_BY_SPACE = ("collect", "pay")


class LedgerRow(NamedTuple):
    """One gain or loss of one player."""

    turn: int
    name: str
    routine: bool
    cause: str
    other: str
    """The player on the other side; empty for the bank."""
    gain: int
    cash: int

    @property
    def reason(self) -> str:
        return f"{self.cause}, {'from' if self.gain > 0 else 'to'} {self.other}" if self.other else self.cause


def entries(narrator: Narrator, events: Iterable[Event], fixes: bool = False) -> Iterator[LedgerRow]:
    """Each transfer, once for each player that it touches. With `fixes`, also those that move no money."""
    edition = narrator.edition
    turn, space = 0, ""
    for event in events:
        turn = event.number if event.kind == "turn" else turn
        space = event.space or space
        if fixes and event.kind in (Fixed.FIX.kind, Fixed.FIX_AT.kind):
            fact = event.what or f"on {text_of(narrator.fill('{space}', event))}"
            yield LedgerRow(turn, event.player, True, f"Fix: {fact}", "", 0, 0)
        if not event.gain:
            continue
        reason = recorded(
            edition, narrator.telling(event).record, event._replace(what=edition.label(event.what))
        )
        if event.kind in _BY_SPACE and space in edition.board.spaces:
            reason = edition.board[space].name
        reason = reason[:1].upper() + reason[1:] if reason else event.kind
        sides = [(event.player, event.other, event.gain, event.cash)]
        sides += [(event.other, event.player, -event.gain, event.other_cash)] if event.other else []
        for name, other, gain, cash in sides:
            yield LedgerRow(turn, name, narrator.telling(event).routine, reason, other, gain, cash)


def by_cause(rows: Iterable[LedgerRow]) -> list[list[LedgerRow]]:
    """The rows that may be added up and told as one: gains, or losses, with the same cause."""
    groups: dict[tuple[str, bool], list[LedgerRow]] = {}
    for row in rows:
        groups.setdefault((row.cause, row.gain > 0), []).append(row)
    return list(groups.values())


def ledger(narrator: Narrator, events: Iterable[Event], name: str, start: int) -> list[Line]:
    own = [entry for entry in entries(narrator, events, fixes=True) if entry.name == name]
    gained = sum(entry.gain for entry in own if entry.gain > 0)
    spent = -sum(entry.gain for entry in own if entry.gain < 0)
    title = line(bold(f"{name}'s ledger"), f", from {dollars(start)}")
    total = line(f"In {dollars(gained)}, out {dollars(spent)}, leaving {dollars(start + gained - spent)}.")
    if narrator.plain:
        told = [
            line(f"Turn {e.turn}: {e.reason}", joined([[], *_figures(e, "leaving ")], ", "), ".") for e in own
        ]
        return [title, *told, total]
    rows = [[line(dim("Turn")), line(dim("For")), line(dim("Change")), line(dim("Cash"))]]
    rows += [[line(str(e.turn)), line(e.reason), *(_figures(e) or [[], []])] for e in own]
    figures = sum(max(width_of(row[column]) for row in rows) + 1 for column in (0, 2, 3))
    for row in rows:
        row[1] = clip(row[1], max(narrator.width - 1 - figures, 8))
    return [title, *(grid(rows, right=(0, 2, 3), gap=1) if own else []), total]


def _figures(row: LedgerRow, lead: str = "") -> list[Line]:
    """The change and the cash after it, if any money moved."""
    return [line(money(row.gain)), line(lead, dollars(row.cash))] if row.gain else []


def meanwhile(narrator: Narrator, since: Meanwhile, now: View[Any], you: bool) -> list[Line]:
    """One line on what the others' turns did to a player, if anything. Small sums are added up to fit."""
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
        fixed = any(event.kind == Fixed.FIX_AT.kind and event.player == name for event in since.events)
        changes.append(line(f"{'put on' if fixed else 'sent back to'} {narrator.edition.board[at].name}"))
    for key, counts in now.counts.items():
        if change := counts[name] - since.before.counts[key][name]:
            changes.append(
                line(f"{plural(abs(change), key.removesuffix('s'))} {'more' if change > 0 else 'fewer'}")
            )
    return changes
