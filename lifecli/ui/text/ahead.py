"""The road ahead: what each spin would do, and where each road of a fork leads."""

from collections.abc import Mapping
from itertools import groupby

from lifecli.engine.kinds import Category
from lifecli.engine.road import LANDINGS
from lifecli.session.ahead import Outlook
from lifecli.session.prompt import Road
from lifecli.ui.text.spaces import gist, money, named
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import (
    Line,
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
from lifecli.words import dollars, plural, signed_dollars

_COLUMN = 38
_WIDEST = 52
_SHORTEST_NAME = 13
_HEADING = "Each spin's landing and net change:"


def _setback(narrator: Narrator, outlook: Outlook) -> str:
    """The harm that a spin does, where that is not money; empty if none."""
    edition, last = narrator.edition, outlook.events[-1]
    if told := next(filter(None, map(narrator.setback, outlook.events)), ""):
        return told
    # A space that spares the player tells nothing, or ends on a note that says why.
    acted = last.kind not in LANDINGS and not narrator.note(last)
    space = edition.board[outlook.spaces[-1]]
    return edition.gist(space) if acted and edition.category(space) is Category.SETBACK else ""


def _notes(narrator: Narrator, outlook: Outlook, pushes: bool = True) -> list[str]:
    """What else happens on the way. Beside a setback, only the money is worth a note."""
    if _setback(narrator, outlook):
        # A plus sign would make it look like a good landing.
        moved = f"{dollars(abs(outlook.gain))} {'paid' if outlook.gain < 0 else 'collected'} on the way"
        return [moved] if outlook.gain else []
    edition = narrator.edition
    first, *onward = outlook.spaces
    landed = next(index for index, event in enumerate(outlook.events) if event.space == first)
    # A condition on a space that is only driven past would read as if it were the landing's.
    events = [e for i, e in enumerate(outlook.events) if i >= landed or e.gain or not e.what]
    notes = [f"to {edition.board[space].name}" for space in onward]
    notes += [narrator.note(event) for event in events if pushes or event.kind != "pushed"]
    if not any(event.kind in LANDINGS for event in outlook.events):
        notes.append("then on")
    bill = edition.category(edition.board[first]) in (Category.LOSS, Category.TAX)
    if bill and outlook.gain > 0:
        notes.insert(0, "after pay")
    needed = {event.what for event in outlook.events[landed:] if event.what}
    notes += ["but you can buy it" for offer in outlook.offers if offer.word in needed]
    return list(dict.fromkeys(filter(None, notes)))


def _result(narrator: Narrator, outlook: Outlook, room: int = 1_000) -> Line:
    """The change in cash, or else a setback, which a payday on the way must not make look good."""
    setback = _setback(narrator, outlook)
    return clip(line(("loss", setback)), room) if setback else line(money(outlook.gain))


def landing_row(narrator: Narrator, start: Line, outlook: Outlook, width: int, widest_result: int) -> Line:
    """`start`, which names a landing; as many notes as there is room for; and the result at the right."""
    result = _result(narrator, outlook, widest_result)
    for note in _notes(narrator, outlook):
        if width_of(line(start, ", ", note)) <= _room_beside(result, width):
            start = line(start, dim(f", {note}"))
    return _cell(start, result, width)


def _room_beside(right: Line, width: int) -> int:
    return width - width_of(right) - 1 if text_of(right) else width


def _cell(left: Line, right: Line, width: int) -> Line:
    return line(pad(clip(left, _room_beside(right, width)), width - width_of(right)), right)


def columns(width: int, narrowest: int = _COLUMN) -> tuple[bool, int]:
    """Whether two columns of at least `narrowest` fit in a width, and the width of one."""
    two = width > 2 * narrowest + 2
    return two, min((width - 3) // 2 if two else width - 1, _WIDEST)


def spins_ahead(
    narrator: Narrator, ahead: Mapping[int, list[Outlook]], lit: int = 0, narrowest: int = _COLUMN
) -> list[Line]:
    """The spins that stay short of any fork, and then each road's. The number `lit` stands out."""
    roads: dict[str, dict[int, Outlook]] = {"": {}}
    for number, outlooks in ahead.items():
        for outlook in outlooks:
            roads.setdefault(outlook.road, {})[number] = outlook
    if narrator.plain:
        told = [
            line(_label(run), f" by {road}, " if road else ", ", _spoken(narrator, spins[run[0]]))
            for road, spins in roads.items()
            for run in _runs(narrator, spins)
        ]
        return [line(f"{_HEADING} ", joined(told, "; "), ".")]
    two, width = columns(narrator.width, narrowest)
    before = _cells(narrator, roads.pop(""), lit, width)
    half = (len(before) + 1) // 2
    forks = [
        [line(("flavor", f"   by the {road} road")), *_cells(narrator, spins, lit, width)]
        for road, spins in roads.items()
    ]
    return [line(dim(_HEADING)), *in_columns([before[:half], before[half:]], two), *in_columns(forks, two)]


def _essence(narrator: Narrator, outlook: Outlook, pushes: bool = True) -> tuple[object, ...]:
    return outlook.spaces, outlook.gain, _notes(narrator, outlook, pushes)


def _runs(narrator: Narrator, spins: dict[int, Outlook]) -> list[list[int]]:
    """The numbers, with those that do the same, as at a stop, in one list."""
    return [list(run) for _, run in groupby(spins, key=lambda number: _essence(narrator, spins[number]))]


def _label(run: list[int]) -> str:
    return f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0])


def _cells(narrator: Narrator, spins: dict[int, Outlook], lit: int, width: int) -> list[Line]:
    cells, edition = [], narrator.edition
    runs = _runs(narrator, spins)
    digits = max([2, *(len(_label(run)) for run in runs)])
    for run in runs:
        number, outlook = run[0], spins[run[0]]
        lead = line(("lit" if lit in run else "bold", f"{_label(run):>{digits}} "))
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


def _spoken(narrator: Narrator, outlook: Outlook) -> Line:
    """A landing with all its notes and its result, for plain mode."""
    result = _result(narrator, outlook)
    parts = [narrator.edition.board[outlook.spaces[0]].name, *_notes(narrator, outlook), text_of(result)]
    return line(", ".join(filter(None, parts)))


def in_columns(blocks: list[list[Line]], two: bool) -> list[Line]:
    """Blocks side by side if `two`, and otherwise one under another."""
    return side_by_side(blocks) if two and blocks else [trimmed(row) for block in blocks for row in block]


def road_in_words(narrator: Narrator, road: Road) -> Line:
    """One road of a fork: its length, each space, and where the car would land if the spin is known."""
    spaces, outlook = road
    fee = f", {signed_dollars(outlook.fee)}" if outlook.fee else ""
    gists = [(space.name, text_of(gist(narrator.edition, space))) for space in spaces]
    sights = "; ".join(f"{name} ({told})" if told else name for name, told in gists)
    landing = line(" You land on ", _spoken(narrator, outlook), ".") if outlook.spaces else []
    return line(f" ({plural(len(spaces), 'space')}{fee}): {sights}.", landing)
