"""The end of a game: how fortunes went, the count from last place to first, and the standings."""

from collections.abc import Callable

from lifecli.session.ending import Ending, Place
from lifecli.session.match import Match
from lifecli.ui.text.chart import chart
from lifecli.ui.text.ledger import entries
from lifecli.ui.text.spaces import money
from lifecli.ui.text.status import ordinal
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import DOT, Line, Span, bold, clip, dim, flowed, grid, line, pad, width_of
from lifecli.words import dollars, dollars_within, in_short, plural

_CHART_HEIGHT = 11
_SWINGS = 3
_NAME_WIDTH = 16
_LEAST_ROOM_FOR_A_LIFE = 36
_LIFE_ROWS = 2
_INDENT = " " * 6


def finale(narrator: Narrator, match: Match, ending: Ending) -> list[Line]:
    """The whole ending in lines. The standings come last, so that they are what stays on the screen."""
    width, plain = narrator.width, narrator.plain
    return [
        *_swings(narrator, match),
        *_worths(narrator, ending),
        *narrator.heading("The count"),
        *(row for place in reversed(ending.places) for row in _count(place, width, plain)),
        *narrator.heading("Final standings"),
        *standings(ending, width, plain),
    ]


def _name(place: Place) -> Span:
    return f"seat-{place.color}", place.name


# The count


def _count(place: Place, width: int, plain: bool) -> list[Line]:
    """What a player has, item by item."""
    if not place.rank:
        return [line(_name(place), " is bankrupt.")]
    rows = [line(_name(place))]
    rows += [_item(item.label, item.amount, plain) for item in place.items if not item.face_down]
    if tiles := [item for item in place.items if item.face_down]:
        rows.append(_item(plural(len(tiles), tiles[0].label), sum(tile.amount for tile in tiles), plain))
        if plain:
            rows.append(line("    turned over: ", ", ".join(dollars(tile.amount) for tile in tiles)))
        else:
            faces = [line(("tile", f"[{in_short(tile.amount)}]")) for tile in tiles]
            rows += [line("    ", row) for row in flowed(faces, width - 5, " ")]
    return [*rows, line(f"  {place.name} is worth ", bold(dollars(place.worth)), ".")]


def _item(label: str, amount: int, plain: bool) -> Line:
    return line(f"  {label}: {dollars(amount)}" if plain else f"  {label:<16}{dollars(amount):>12}")


# The standings


def standings(ending: Ending, width: int, plain: bool) -> list[Line]:
    """The places and the verdict. At 80 columns a player takes two rows, so that eight fit on 24."""
    rows = list(map(_in_words, ending.places)) if plain else _table(ending.places, width)
    verdict = line(("winner", ending.who_won), ending.how) if ending.winners else line(bold(ending.verdict))
    return [*rows, [], *(line(text) for text in (ending.remark, ending.series) if text), verdict]


def _in_words(place: Place) -> Line:
    result = (
        f"{ordinal(place.rank)}: {place.name}, {dollars(place.worth)}"
        if place.rank
        else f"Bankrupt: {place.name}"
    )
    life = "; ".join(place.life)
    return line(f"{result}.", f" {life[0].upper()}{life[1:]}." if life else "")


def _table(places: list[Place], width: int) -> list[Line]:
    worths = [
        line(bold(dollars_within(place.worth, width // 3)) if place.rank else ("loss", "bankrupt"))
        for place in places
    ]
    name_width = max(min(_NAME_WIDTH, width - len(_INDENT) - 3 - max(map(width_of, worths))), 1)
    heads = grid(
        [[clip(line(_name(place)), name_width), worth] for place, worth in zip(places, worths, strict=True)],
        right=[1],
    )
    head_width, most = max(map(width_of, heads)), max(place.worth for place in places)
    beside = width - 1 - len(_INDENT) - head_width - 3
    rows = []
    for place, head in zip(places, heads, strict=True):
        rank = ("winner" if place.rank == 1 else "dim", f" {ordinal(place.rank)} ")
        length = max(round(head_width * place.worth / most), 1) if place.worth > 0 else 0
        bar = line((_name(place)[0], "═" * length))
        if beside < _LEAST_ROOM_FOR_A_LIFE:
            rows.append(line(rank, " ", head))
            rows += [line(_INDENT, row) for row in _life(place, width - 1 - len(_INDENT))]
        else:
            life = _life(place, beside)
            first, second = (life[row] if row < len(life) else [] for row in range(_LIFE_ROWS))
            rows.append(line(rank, " ", head, line("   ", first) if first else ""))
            rows.append(line(_INDENT, line(pad(bar, head_width), "   ", second) if second else bar))
    return rows


def _life(place: Place, width: int) -> list[Line]:
    """A life in phrases. Each goes on the first row that has room for it, or is left out."""
    rows: list[Line] = [[] for _ in range(_LIFE_ROWS)]
    for phrase in place.life:
        for row in rows:
            more = line(dim(DOT), phrase) if row else line(phrase)
            if not row or width_of(row + more) <= width:
                row += more
                break
    return [clip(row, width) for row in rows if row]


# Looking back


def worth_chart(ending: Ending, width: int, height: int) -> list[Line]:
    """Everybody's worth, turn by turn; nothing if no turn was played."""
    worths = {_name(place): place.worths for place in sorted(ending.places, key=lambda place: place.seat)}
    if len(ending.places[0].worths) < 2:
        return []
    scale = min(0, *map(min, worths.values())), max(1, *map(max, worths.values()))
    return chart("Worth", worths, scale, lambda worth: in_short(round(worth)), (width, height))


def _worths(narrator: Narrator, ending: Ending) -> list[Line]:
    rows = worth_chart(ending, narrator.width - 1, _CHART_HEIGHT)
    if rows and narrator.plain:
        rows = [
            line(f"{place.name}: lowest {_at(place.worths, min)}, highest {_at(place.worths, max)}.")
            for place in sorted(ending.places, key=lambda place: place.seat)
        ]
    return [*narrator.heading("Worth over the game"), *rows] if rows else []


def _at(row: list[int], extreme: Callable[[list[int]], int]) -> str:
    worth = extreme(row)
    return f"{dollars(worth)} " + (f"after turn {row.index(worth)}" if row.index(worth) else "at the start")


def _swings(narrator: Narrator, match: Match) -> list[Line]:
    swings = [entry for entry in entries(narrator, match.events) if not entry.routine]
    gains = sorted((e for e in swings if e.gain > 0), key=lambda e: -e.gain)[:_SWINGS]
    losses = sorted((e for e in swings if e.gain < 0), key=lambda e: e.gain)[:_SWINGS]
    rows = [line(f"Turn {e.turn}, {e.name}: ", money(e.gain), f" ({e.reason})") for e in gains + losses]
    return [*narrator.heading("The biggest swings"), *rows] if rows else []
