"""The road ahead: what each spin would do, and where each road of a fork leads."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple

from lifecli.engine.kinds import Category
from lifecli.engine.road import LANDINGS
from lifecli.session.ahead import Outlook
from lifecli.session.prompt import Road
from lifecli.ui.text.ledger import entries
from lifecli.ui.text.spaces import gist, money, named
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import (
    Line,
    bold,
    clip,
    dim,
    joined,
    line,
    pad,
    side_by_side,
    text_of,
    trimmed,
    width_of,
)
from lifecli.words import plural, signed_dollars

_COLUMN = 38
_WIDEST = 52
_SHORTEST_NAME = 13
_HEADING = "What each spin would come to:"


def _setback(narrator: Narrator, outlook: Outlook) -> str:
    """The harm that a spin does, where that is not money; empty if none."""
    told = next(filter(None, map(narrator.setback, outlook.events)), "")
    return told or narrator.harm(narrator.edition.board[outlook.spaces[-1]], outlook.events[-1])


def _landing_index(outlook: Outlook) -> int:
    return next(index for index, event in enumerate(outlook.events) if event.space == outlook.spaces[0])


def _on_the_way(narrator: Narrator, outlook: Outlook) -> dict[str, int]:
    """The money that is not the landing's own, by its cause: a payday driven past, or a toll."""
    edition, events = narrator.edition, outlook.events
    landed, sums = _landing_index(outlook), Counter[str]()
    others = events[:landed]
    if edition.category(edition.board[outlook.spaces[0]]) is Category.PAYDAY:
        others += [event for event in events[landed:] if event.kind != "salary"]
    for row in entries(narrator, (event for event in others if event.kind != "borrow")):
        if row.name == events[0].player:
            sums[row.cause[:1].lower() + row.cause[1:]] += row.gain
    return {cause: gain for cause, gain in sums.items() if gain}


def _notes(narrator: Narrator, outlook: Outlook, pushes: bool = True) -> list[str]:
    """What else happens, apart from money. Beside a setback, none of it is worth a note."""
    if _setback(narrator, outlook):
        return []
    landed = _landing_index(outlook)
    # A condition on a space that is only driven past would read as if it were the landing's.
    events = [e for i, e in enumerate(outlook.events) if not e.gain and (i >= landed or not e.what)]
    notes = [f"on to {narrator.edition.board[space].name}" for space in outlook.spaces[1:]]
    notes += [narrator.note(event) for event in events if pushes or event.kind != "pushed"]
    if not any(event.kind in LANDINGS for event in outlook.events):
        notes.append("and maybe further")
    needed = {event.what for event in outlook.events[landed:] if event.what}
    notes += ["but you can buy it" for offer in outlook.offers if offer.word in needed]
    return list(dict.fromkeys(filter(None, notes)))


def _causes(narrator: Narrator, outlook: Outlook) -> list[str]:
    """What else a result includes, so that a payday never seems to cost money, nor a bill to pay any."""
    sums = {} if _setback(narrator, outlook) else _on_the_way(narrator, outlook)
    largest_first = sorted(sums, key=lambda cause: -abs(sums[cause]))
    return [f"{'plus' if sums[cause] > 0 else 'less'} {cause}" for cause in largest_first]


def _result(narrator: Narrator, outlook: Outlook, room: int = 1_000) -> Line:
    """The change in cash, or else a setback, which a payday on the way must not make look good."""
    setback = _setback(narrator, outlook)
    return clip(line(("loss", setback)), room) if setback else line(money(outlook.gain))


def landing_row(narrator: Narrator, start: Line, outlook: Outlook, width: int, widest_result: int) -> Line:
    """`start`, which names a landing; as many notes as there is room for; and the result at the right."""
    result = _result(narrator, outlook, widest_result)
    room, causes = _room_beside(result, width), _causes(narrator, outlook)
    if causes and width_of(line(start, ", ", causes[0])) > room:
        causes = ["in all"]
    for note in [*causes, *_notes(narrator, outlook)]:
        if width_of(line(start, ", ", note)) <= room:
            start = line(start, dim(f", {note}"))
    return _cell(start, result, width)


def _room_beside(right: Line, width: int) -> int:
    return width - width_of(right) - 1 if text_of(right) else width


def _cell(left: Line, right: Line, width: int) -> Line:
    return line(pad(clip(left, _room_beside(right, width)), width - width_of(right)), right)


def columns(width: int) -> tuple[bool, int]:
    """Whether two columns fit in a width, and the width of one."""
    two = width > 2 * _COLUMN + 2
    return two, min((width - 3) // 2 if two else width - 1, _WIDEST)


def _by_road(ahead: Mapping[int, list[Outlook]]) -> dict[str, dict[int, Outlook]]:
    """The spins that stay short of any fork, under no name, and then each road's."""
    roads: dict[str, dict[int, Outlook]] = {"": {}}
    for number, outlooks in ahead.items():
        for outlook in outlooks:
            roads.setdefault(outlook.road, {})[number] = outlook
    return roads


def spins_in_full(narrator: Narrator, ahead: Mapping[int, list[Outlook]]) -> list[Line]:
    """A row for each spin, with every sum on its own."""
    lines = []
    for road, spins in _by_road(ahead).items():
        lines += [line(("flavor", f"By the {road} road:"))] if road else []
        for run in _runs(narrator, spins):
            label = f"{_label(run)}: " if narrator.plain else f"{_label(run):>4}  "
            lines.append(line(bold(label), explained(narrator, spins[run[0]], notes=True)))
    return lines


def explained(narrator: Narrator, outlook: Outlook, notes: bool = False) -> Line:
    """A landing with what it does by itself, and then each sum that is met on the way."""
    edition, sums = narrator.edition, _on_the_way(narrator, outlook)
    space = edition.board[outlook.spaces[0]]
    setback, own = _setback(narrator, outlook), outlook.gain - sum(sums.values())
    start = named(edition, space, narrator.plain) if notes else line(space.name)
    if setback:
        # A plus sign would make it look like a good landing.
        return line(start, ", ", ("loss", setback))
    wages = ": salary " if edition.category(space) is Category.PAYDAY else " "
    parts = [line(start, wages, money(own)) if own else start]
    if edition.category(space) is Category.ATTACK:
        parts.append(line("up to ", money(space.amount)))
    parts += [line(dim(f"{cause} "), money(gain)) for cause, gain in sums.items()]
    return joined([*parts, *(line(dim(note)) for note in _notes(narrator, outlook) if notes)], ", ")


class Extreme(NamedTuple):
    """The best landing of the coming spin, or the worst."""

    numbers: str
    outlook: Outlook


def extremes(narrator: Narrator, ahead: Mapping[int, list[Outlook]]) -> list[Extreme]:
    """The best and then the worst; one, if every spin does the same; none, if they are all worth as much."""
    value = partial(_value, narrator)
    # At a fork the driver chooses, so a number is as good as its better road.
    spins = {number: max(outlooks, key=value) for number, outlooks in ahead.items()}
    found = [Extreme(_label(run), spins[run[0]]) for run in _runs(narrator, spins, pushes=False)]
    best, worst = (pick(found, key=lambda each: value(each.outlook)) for pick in (max, min))
    return found if len(found) == 1 else [] if best is worst else [best, worst]


def _value(narrator: Narrator, outlook: Outlook) -> tuple[int, int]:
    """A setback is worse than any bill, and the more so the further back it leaves the car."""
    edition = narrator.edition
    space = edition.board[outlook.spaces[-1]]
    if not _setback(narrator, outlook):
        return 0, outlook.gain + (space.amount if edition.category(space) is Category.ATTACK else 0)
    if edition.category(space) is Category.WAIT:
        return 0, min(outlook.gain, 0) - 1
    resting = [event.space for event in outlook.events if event.space][-1]
    return -len(edition.board.onward(resting)), outlook.gain


def spins_ahead(narrator: Narrator, ahead: Mapping[int, list[Outlook]]) -> list[Line]:
    """Every spin in few rows, for a screen that prints them before each turn."""
    roads = _by_road(ahead)
    if narrator.plain:
        told = [
            line(_label(run), f" by {road}, " if road else ", ", explained(narrator, spins[run[0]], True))
            for road, spins in roads.items()
            for run in _runs(narrator, spins)
        ]
        return [line(f"{_HEADING} ", joined(told, "; "), ".")]
    two, width = columns(narrator.width)
    before = _cells(narrator, roads.pop(""), width)
    half = (len(before) + 1) // 2
    forks = [
        [line(("flavor", f"   by the {road} road")), *_cells(narrator, spins, width)]
        for road, spins in roads.items()
    ]
    return [line(dim(_HEADING)), *in_columns([before[:half], before[half:]], two), *in_columns(forks, two)]


def _essence(narrator: Narrator, outlook: Outlook, pushes: bool = True) -> tuple[object, ...]:
    return outlook.spaces, outlook.gain, _notes(narrator, outlook, pushes)


def _runs(narrator: Narrator, spins: dict[int, Outlook], pushes: bool = True) -> list[list[int]]:
    """The numbers, with those that do the same, as at a stop, in one list."""
    return [list(run) for _, run in groupby(spins, lambda number: _essence(narrator, spins[number], pushes))]


def _label(run: list[int]) -> str:
    return f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0])


def _cells(narrator: Narrator, spins: dict[int, Outlook], width: int) -> list[Line]:
    cells, edition = [], narrator.edition
    runs = _runs(narrator, spins)
    digits = max([2, *(len(_label(run)) for run in runs)])
    for run in runs:
        number, outlook = run[0], spins[run[0]]
        lead = line(bold(f"{_label(run):>{digits}} "))
        push = next((event for event in outlook.events if event.kind == "pushed"), None)
        same = push and _essence(narrator, outlook, pushes=False)
        later = [n for n in spins if push and n > number and _essence(narrator, spins[n]) == same]
        if push and later and len(run) == 1:
            result = _result(narrator, outlook, width // 2)
            room = width - width_of(line(lead, " ", result))
            cells.append(_cell(line(lead, dim(_pushed(push.other, later[0], room))), result, width))
        else:
            start = line(lead, named(edition, edition.board[outlook.spaces[0]]))
            cells.append(
                landing_row(narrator, start, outlook, width, width - width_of(lead) - _SHORTEST_NAME)
            )
    return cells


def _pushed(blocker: str, number: int, room: int) -> str:
    """Says that a spin's space is taken, and so does the same as a higher `number`."""
    wordings = [f"{blocker} is there, so on to {number}", f"{blocker} is there: as {number}"]
    return next((text for text in wordings if width_of(line(text)) <= room), f"taken: as {number}")


def in_columns(blocks: list[list[Line]], two: bool) -> list[Line]:
    """Blocks side by side if `two`, and otherwise one under another."""
    return side_by_side(blocks) if two and blocks else [trimmed(row) for block in blocks for row in block]


def road_in_words(narrator: Narrator, road: Road) -> Line:
    """One road of a fork: its length, each space, and where the car would land if the spin is known."""
    spaces, outlook = road
    fee = f", {signed_dollars(outlook.fee)}" if outlook.fee else ""
    gists = [(space.name, text_of(gist(narrator.edition, space))) for space in spaces]
    sights = "; ".join(f"{name} ({told})" if told else name for name, told in gists)
    landing = line(" You land on ", explained(narrator, outlook, True), ".") if outlook.spaces else []
    return line(f" ({plural(len(spaces), 'space')}{fee}): {sights}.", landing)
