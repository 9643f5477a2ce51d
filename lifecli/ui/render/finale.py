"""The end of a game: the count, each player's fortunes, the biggest swings and the winner."""

from lifecli.engine.events import Event
from lifecli.session.match import Match
from lifecli.ui.render.ledger import entries
from lifecli.ui.render.spaces import money
from lifecli.ui.render.story import Narrator
from lifecli.ui.render.text import Line, bold, clip, dim, grid, line, width_of
from lifecli.words import dollars, listed

_BARS = "▁▂▃▄▅▆▇█"
_SWINGS = 3


def finale(narrator: Narrator, match: Match) -> list[Line]:
    """Only for a finished game, which has no secrets left."""
    events = match.past[-1].events
    return [
        *narrator.heading("The count"),
        *(row for player in match.state.players for row in _count(narrator, events, player.name)),
        *_chart(narrator, match),
        *_swings(narrator, match),
        [],
        _verdict(match),
    ]


def _count(narrator: Narrator, events: list[Event], name: str) -> list[Line]:
    items: dict[str, list[int]] = {}
    for event in events:
        if event.kind == "count" and event.player == name:
            items.setdefault(event.what, []).append(event.amount)
    if not items:
        return [line(bold(name), " is bankrupt.")]
    worth = next(event.amount for event in events if event.kind == "worth" and event.player == name)
    lines = [line(bold(name))]
    for item, amounts in items.items():
        label = narrator.edition.label(item) if len(amounts) == 1 else f"{len(amounts)} {item}s"
        lines.append(line(_item(narrator, label, sum(amounts))))
        if len(amounts) > 1:
            lines.append(line("    ", dim(" + ".join(map(dollars, amounts)))))
    return [*lines, line(f"  {name} is worth ", bold(dollars(worth)), ".")]


def _item(narrator: Narrator, label: str, amount: int) -> str:
    return f"  {label}: {dollars(amount)}" if narrator.plain else f"  {label:<16}{dollars(amount):>12}"


def _chart(narrator: Narrator, match: Match) -> list[Line]:
    positions = [turn.before for turn in match.turns[1:]]
    worths = {
        player.name: [match.edition.worth(state, state.player(player.name)) for state in positions]
        for player in match.state.players
    }
    if len(positions) < 2:
        return []
    if narrator.plain:
        return [
            *narrator.heading("Worth over the game"),
            *(
                line(f"{name}: lowest {_at(row, min(row))}, highest {_at(row, max(row))}.")
                for name, row in worths.items()
            ),
        ]
    low, high = min(map(min, worths.values())), max(map(max, worths.values()))
    names = {name: clip(line(name), narrator.width // 4) for name in worths}
    room = max(min(narrator.width - max(map(width_of, names.values())) - 3, 3 * len(positions)), 2)
    rows = []
    for name, row in worths.items():
        samples = [row[round(step * (len(row) - 1) / (room - 1))] for step in range(room)]
        bars = "".join(_BARS[(worth - low) * len(_BARS) // (high - low + 1)] for worth in samples)
        rows.append([names[name], line(("chart", bars))])
    scale = (
        f"Turns 1 to {len(positions) - 1}; {_BARS[0]} is {dollars(low)} and {_BARS[-1]} is {dollars(high)}."
    )
    return [*narrator.heading("Worth over the game"), *grid(rows), line(dim(scale))]


def _at(row: list[int], worth: int) -> str:
    return f"{dollars(worth)} " + (f"after turn {row.index(worth)}" if row.index(worth) else "at the start")


def _swings(narrator: Narrator, match: Match) -> list[Line]:
    swings = [entry for entry in entries(narrator, match.events) if not entry.routine]
    gains = sorted((e for e in swings if e.gain > 0), key=lambda e: -e.gain)[:_SWINGS]
    losses = sorted((e for e in swings if e.gain < 0), key=lambda e: e.gain)[:_SWINGS]
    rows = [line(f"Turn {e.turn}, {e.name}: ", money(e.gain), f" ({e.reason})") for e in gains + losses]
    return [*narrator.heading("The biggest swings"), *rows] if rows else []


def _verdict(match: Match) -> Line:
    state = match.state
    if not state.winners:
        return line(bold("No winner"), ": everybody is bankrupt.")
    worths = {event.player: event.amount for event in match.past[-1].events if event.kind == "worth"}
    worth = worths[state.winners[0]]
    how = f"with {dollars(worth)}" if state.player(state.winners[0]).finished else "outright"
    return line(("gain", f"Winner{'s' * (len(state.winners) > 1)}: {listed(state.winners)}"), f", {how}.")
