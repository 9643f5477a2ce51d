"""One line on what the other players' turns did to somebody."""

from collections import Counter
from typing import Any

from lifecli.engine.state import View
from lifecli.session.viewpoint import Meanwhile
from lifecli.ui.render.ledger import entries
from lifecli.ui.render.spaces import money
from lifecli.ui.render.story import Narrator
from lifecli.ui.render.text import Line, dim, fits, joined, line
from lifecli.words import plural


def meanwhile(narrator: Narrator, since: Meanwhile, now: View[Any], you: bool) -> list[Line]:
    """Nothing if nothing did. Where there is not room for every sum, the smaller ones are added up."""
    gains: Counter[str] = Counter()
    for entry in entries(narrator, since.events):
        if entry.name == since.name:
            gains[entry.reason[:1].lower() + entry.reason[1:]] += entry.gain
    sums = sorted(gains.items(), key=lambda item: -abs(item[1]))
    changes = _changes(narrator, since, now)
    lead = ("notice", "Since your turn: " if you else f"Since {since.name}'s turn: ")
    for count in range(len(sums), -1, -1):
        parts = [*changes, *(line(money(gain), dim(f" ({reason})")) for reason, gain in sums[:count] if gain)]
        if rest := sum(gain for _, gain in sums[count:]):
            parts.append(line(money(rest), dim(" besides" if count else " in all")))
        told = [line(lead, joined(parts, ", "), ".")] if parts else []
        if narrator.plain or fits(told, narrator.width):
            break
    return told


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
