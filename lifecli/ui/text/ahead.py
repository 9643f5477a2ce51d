"""The road ahead: what each spin would do, and the roads of a fork side by side."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from lifecli.engine.board import Space
from lifecli.engine.kinds import Category
from lifecli.engine.road import LANDINGS
from lifecli.session.ahead import Outlook
from lifecli.session.prompt import Choice, Road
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
        return [moved] * bool(outlook.gain)
    edition = narrator.edition
    first, *onward = outlook.spaces
    landed = next(index for index, event in enumerate(outlook.events) if event.space == first)
    # A condition on a space that is only driven past would read as if it were the landing's.
    events = [e for i, e in enumerate(outlook.events) if i >= landed or e.gain or not e.what]
    notes = [f"to {edition.board[space].name}" for space in onward]
    notes += [narrator.note(event) for event in events if pushes or event.kind != "pushed"]
    notes += ["then on"] * (not any(event.kind in LANDINGS for event in outlook.events))
    bill = edition.category(edition.board[first]) in (Category.LOSS, Category.TAX)
    if bill and outlook.gain > 0:
        notes.insert(0, "after pay")
    needed = {event.what for event in outlook.events[landed:] if event.what}
    notes += ["but you can buy it" for offer in outlook.offers if offer.word in needed]
    return list(dict.fromkeys(filter(None, notes)))


def _described(narrator: Narrator, outlook: Outlook, room: int = 1_000) -> Line:
    """Where the car lands, and as many of the notes as there is room for."""
    told = named(narrator.edition, narrator.edition.board[outlook.spaces[0]], narrator.plain)
    for note in _notes(narrator, outlook):
        if width_of(line(told, ", ", note)) <= room:
            told.append(dim(f", {note}"))
    return told


def _result(narrator: Narrator, outlook: Outlook, room: int = 1_000) -> Line:
    """The change in cash, or else a setback, which a payday on the way must not make look good."""
    setback = _setback(narrator, outlook)
    return clip(line(("loss", setback)), room) if setback else line(money(outlook.gain))


def _outlook_cell(narrator: Narrator, lead: Line, outlook: Outlook, width: int) -> Line:
    result = _result(narrator, outlook, width - width_of(lead) - _SHORTEST_NAME)
    room = width - width_of(lead) - width_of(result) - bool(text_of(result))
    return _cell(line(lead, _described(narrator, outlook, room)), result, width)


def _cell(left: Line, right: Line, width: int) -> Line:
    room = width - width_of(right) - bool(text_of(right))
    return line(pad(clip(left, room), width - width_of(right)), right)


def _columns(width: int) -> tuple[bool, int]:
    """Whether two columns fit, and the width of one."""
    two = width > 2 * _COLUMN + 2
    return two, min((width - 3) // 2 if two else width - 1, _WIDEST)


def spins_ahead(narrator: Narrator, ahead: Mapping[int, list[Outlook]]) -> list[Line]:
    """The spins that stay short of any fork, and then each road's."""
    roads: dict[str, dict[int, Outlook]] = {"": {}}
    for number, outlooks in ahead.items():
        for outlook in outlooks:
            roads.setdefault(outlook.road, {})[number] = outlook
    if narrator.plain:
        told = [
            line(
                f"{numbers}{f' by {road}' * bool(road)}, ",
                _described(narrator, outlook),
                _spoken(narrator, outlook),
            )
            for road, spins in roads.items()
            for numbers, _, outlook in _runs(narrator, spins)
        ]
        return [line(f"{_HEADING} ", joined(told, "; "), ".")]
    two, width = _columns(narrator.width)
    before = _cells(narrator, roads.pop(""), width)
    half = (len(before) + 1) // 2
    forks = [
        [line(("flavor", f"   by the {r} road")), *_cells(narrator, spins, width)]
        for r, spins in roads.items()
    ]
    return [line(dim(_HEADING)), *_beside([before[:half], before[half:]], two), *_beside(forks, two)]


def _essence(narrator: Narrator, outlook: Outlook, pushes: bool = True) -> tuple[object, ...]:
    return outlook.spaces, outlook.gain, _notes(narrator, outlook, pushes)


def _runs(narrator: Narrator, spins: dict[int, Outlook]) -> Iterator[tuple[str, int, Outlook]]:
    """Spins that do the same, as at a stop, are told once: "4-10"."""
    for _, run in groupby(spins, key=lambda number: _essence(narrator, spins[number])):
        first, *more = run
        yield f"{first}-{more[-1]}" if more else str(first), first, spins[first]


def _cells(narrator: Narrator, spins: dict[int, Outlook], width: int) -> list[Line]:
    cells = []
    runs = list(_runs(narrator, spins))
    digits = max([2, *(len(numbers) for numbers, _, _ in runs)])
    for numbers, number, outlook in runs:
        lead = line(bold(f"{numbers:>{digits}} "))
        push = next((event for event in outlook.events if event.kind == "pushed"), None)
        same = push and _essence(narrator, outlook, pushes=False)
        later = [n for n in spins if push and n > number and _essence(narrator, spins[n]) == same]
        if push and later and numbers.isdecimal():
            result = _result(narrator, outlook, width // 2)
            room = width - width_of(line(lead, " ", result))
            cells.append(_cell(line(lead, dim(_pushed(push.other, later[0], room))), result, width))
        else:
            cells.append(_outlook_cell(narrator, lead, outlook, width))
    return cells


def _pushed(blocker: str, number: int, room: int) -> str:
    """Says that a spin's space is taken, and so does the same as a higher `number`."""
    wordings = [f"{blocker} is there, so on to {number}", f"{blocker} is there: as {number}"]
    return next((text for text in wordings if width_of(line(text)) <= room), f"taken: as {number}")


def _spoken(narrator: Narrator, outlook: Outlook) -> Line:
    result = _result(narrator, outlook)
    return line(", ", result) if text_of(result) else []


def _beside(blocks: list[list[Line]], two: bool) -> list[Line]:
    return side_by_side(blocks) if two and blocks else [trimmed(row) for block in blocks for row in block]


def fork(narrator: Narrator, choices: Sequence[Choice], roads: Mapping[str, Road]) -> list[Line]:
    """A menu of roads, each with its spaces, and with where the car would land if the spin is known."""
    blocks = []
    for number, (choice, (spaces, outlook)) in enumerate(zip(choices, roads.values(), strict=True), 1):
        fee = f", {signed_dollars(outlook.fee)}" if outlook.fee else ""
        title = line(bold(f"{number}  {choice.label}"), dim(f" ({plural(len(spaces), 'space')}{fee})"))
        blocks.append((_road_in_words if narrator.plain else _road)(narrator, title, spaces, outlook))
    return _beside(blocks, _columns(narrator.width)[0] and not narrator.plain)


def _road(narrator: Narrator, title: Line, spaces: list[Space], outlook: Outlook) -> list[Line]:
    edition, width = narrator.edition, _columns(narrator.width)[1]
    rows = [title]
    if outlook.spaces:
        rows.append(line("   You land on ", _described(narrator, outlook, width - 15)))
        result = _result(narrator, outlook, width - _SHORTEST_NAME)
        lead = "   And then" if _setback(narrator, outlook) else "   Net change in cash"
        rows.append(_cell(line(lead), result if text_of(result) else line("none"), width))
    for space in spaces:
        pointer = bold(" ► " if space.id in outlook.spaces[:1] else "   ")
        rows.append(_cell(line(pointer, named(edition, space)), gist(edition, space), width))
    return rows


def _road_in_words(narrator: Narrator, title: Line, spaces: list[Space], outlook: Outlook) -> list[Line]:
    gists = [text_of(gist(narrator.edition, space)) for space in spaces]
    sights = [
        f"{space.name} ({told})" if told else space.name for space, told in zip(spaces, gists, strict=True)
    ]
    ending = (
        line(" You land on ", _described(narrator, outlook), _spoken(narrator, outlook), ".")
        if outlook.spaces
        else []
    )
    return [line(title, f": {'; '.join(sights)}.", ending)]
