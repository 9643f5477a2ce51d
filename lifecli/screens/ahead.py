"""The road ahead: what each spin would do, and the roads of a fork side by side."""

from lifecli.engine.board import Space
from lifecli.screens.spaces import gist, money, named
from lifecli.screens.story import Narrator
from lifecli.screens.text import Line, bold, clip, dim, joined, line, pad, side_by_side, text_of, width_of
from lifecli.table.ahead import Outlook
from lifecli.words import plural

_COLUMN = 38
_WIDEST = 52


def _described(narrator: Narrator, outlook: Outlook, room: int = 1_000) -> Line:
    """Where the car ends up, and as much of what happens on the way as there is room for."""
    first, *onward = [narrator.edition.board[space] for space in outlook.spaces]
    landed = next(index for index, event in enumerate(outlook.events) if event.space == first.id)
    # A condition on a space that is only driven past would read as if it were the landing's.
    events = [e for i, e in enumerate(outlook.events) if i >= landed or e.gain or not e.what]
    notes = [f"to {space.name}" for space in onward]
    notes += [*filter(None, map(narrator.note, events)), *(f"{offer}?" for offer in outlook.offers)]
    told = named(narrator.edition, first, narrator.plain)
    for note in dict.fromkeys(notes):
        if width_of(told) + len(note) + 2 > room:
            return line(told, dim("…"))
        told.append(dim(f", {note}"))
    return told


def _outlook_cell(narrator: Narrator, lead: Line, outlook: Outlook, width: int) -> Line:
    gain = line(money(outlook.gain))
    room = width - width_of(lead) - width_of(gain) - bool(outlook.gain)
    return _cell(line(lead, _described(narrator, outlook, room)), gain, width)


def _cell(left: Line, right: Line, width: int) -> Line:
    room = width - width_of(right) - bool(text_of(right))
    return line(pad(clip(left, room), width - width_of(right)), right)


def _columns(width: int) -> tuple[bool, int]:
    """Whether two columns fit, and the width of one."""
    two = width > 2 * _COLUMN + 2
    return two, min((width - 3) // 2 if two else width - 1, _WIDEST)


def spins_ahead(narrator: Narrator, ahead: dict[int, list[Outlook]]) -> list[Line]:
    if narrator.plain:
        told = [
            line(f"{number}{f' by {o.road}' * bool(o.road)}, ", _described(narrator, o), _spoken(o.gain))
            for number, outlooks in ahead.items()
            for o in outlooks
        ]
        return [line("Ahead: ", joined(told, "; "), ".")]
    two, width = _columns(narrator.width)

    def cell(number: int, outlook: Outlook) -> Line:
        return _outlook_cell(narrator, line(bold(f"{number:>2} ")), outlook, width)

    before = [cell(number, outlooks[0]) for number, outlooks in ahead.items() if len(outlooks) == 1]
    half = (len(before) + 1) // 2
    lines = side_by_side([before[:half], before[half:]]) if two and len(before) > 1 else before
    roads: dict[str, list[Line]] = {}
    for number, outlooks in ahead.items():
        for outlook in outlooks if len(outlooks) > 1 else ():
            roads.setdefault(outlook.road, [line(("flavor", f"   by the {outlook.road} road"))])
            roads[outlook.road].append(cell(number, outlook))
    return [*lines, *_beside(list(roads.values()), two)]


def _spoken(gain: int) -> Line:
    return line(", ", money(gain)) if gain else []


def _beside(blocks: list[list[Line]], two: bool) -> list[Line]:
    return side_by_side(blocks) if two and blocks else [row for block in blocks for row in block]


def fork(narrator: Narrator, branches: dict[str, list[Space]], outlooks: dict[str, Outlook]) -> list[Line]:
    """A menu of roads, each with its spaces, and with where the car would land if the spin is known."""
    two, width = _columns(narrator.width)
    blocks = []
    for number, (road, spaces) in enumerate(branches.items(), 1):
        outlook = outlooks[road]
        fee = f", {text_of(line(money(cost)))}" if (cost := outlook.fee) else ""
        title = line(bold(f"{number}  road {road}"), dim(f" ({plural(len(spaces), 'space')}{fee})"))
        landing = line("lands on ", _described(narrator, outlook)) if outlook.spaces else []
        if narrator.plain:
            sights = [line(space.name, " " * bool(text_of(gist(space))), gist(space)) for space in spaces]
            ending = line(" This spin ", landing, _spoken(outlook.gain), ".") if landing else []
            blocks.append([line(title, ": ", joined(sights, "; "), ".", ending)])
            continue
        rows = [
            _cell(
                line(
                    bold(" ► ") if space.id in outlook.spaces[:1] else "   ", named(narrator.edition, space)
                ),
                gist(space),
                width,
            )
            for space in spaces
        ]
        summary = [_outlook_cell(narrator, line("   to "), outlook, width)] if landing else []
        blocks.append([title, *summary, *rows])
    return _beside(blocks, two and not narrator.plain)
