"""The stage: the part of the live table that shows the question, or else the wheel or a big moment."""

from lifecli.engine.chance import WHEEL
from lifecli.session.prompt import Prompt, Stop
from lifecli.ui.console.notices import notice_line
from lifecli.ui.table.display import Display
from lifecli.ui.table.draw.banner import Banner, draw_banner
from lifecli.ui.table.draw.buttons import buttons
from lifecli.ui.table.draw.canvas import indented
from lifecli.ui.table.draw.choices import Card, card_room, cards_of, list_height, menu
from lifecli.ui.table.draw.forks import road_facts
from lifecli.ui.table.draw.markers import Landing
from lifecli.ui.table.draw.palette import BLACK, chip, player_chip, player_text
from lifecli.ui.table.draw.wheel import spin_card
from lifecli.ui.text.ahead import spins_ahead
from lifecli.ui.text.ledger import by_cause
from lifecli.ui.text.spaces import gist, money
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, bold, dim, joined, line

_NARROWEST_ROAD_CARD, _WIDEST_ROAD_CARD = 24, 44
_SHORTEST_ROAD_CARD = 4
"""Its two edges, its length and its landing."""
_NARROWEST_COLUMN, _NARROWEST_AT_FORK = 31, 28
"""Of the road ahead's two columns. Before a fork, one column would be too long."""
_ONE_COLUMN = 53
"""A width at which the road ahead is one list, with more room on each row."""
_MANY_OTHERS = 3


def accent(display: Display) -> str:
    """The colour of whoever is asked."""
    names = display.prompt.names if display.prompt else ()
    asked = display.scene.player(names[0]) if len(names) == 1 else None
    return player_chip(asked.seat) if asked else chip(BLACK, 250)


def stage(display: Display, width: int, usual: int, most: int, disc: bool, rich: bool) -> list[Line]:
    """The stage, in `usual` rows if it can be and never more than `most`. `disc` asks for the wheel."""
    prompt = display.prompt
    if display.cursor:
        return indented(display.inspected, width)[:most]
    notes, preface, question = _words(display, width, rich)
    words = [*preface, *question]
    if prompt and prompt.choices:
        room = max(most - len(words) - len(notes), 2)
        cards = menu(_cards(display, prompt, width, room, rich), display.chosen, accent(display), width, room)
        rows = [*notes, *words, *cards]
        return [[], *rows] if len(rows) < usual else rows[:most]
    if display.ahead and (prompt or not disc):
        heading, *rows = _road_ahead(display, width, usual - len(notes))
        rest = [*notes, *words[len(preface) :]]
        room = max(most - len(rest), 0)
        if len(rows) > room:
            rows[max(room - 1, 0) :] = [line(dim(" … a larger window shows more"))]
        top = [*preface, heading] if len(preface) + len(rows) + len(rest) < usual else preface
        return [*top[: max(room - len(rows), 0)], *rows, *rest][-most:]
    # A question with no menu stands just over the prompt, under what has led to it.
    rest = [*notes, *words]
    if prompt and prompt.stop is Stop.FORM:
        # The last spin's number would look like part of the wager.
        return [*[[]] * (usual - len(rest)), *rest][-most:]
    return [*_picture(display, width, min(usual, most - len(rest)), disc, rich), *rest][-most:]


def rows_needed(display: Display, width: int) -> int:
    """The fewest rows that show the question with every choice, or with every spin of the road ahead."""
    prompt = display.prompt
    if not prompt or display.cursor:
        return 0
    notes, preface, question = map(len, _words(display, width))
    if prompt.roads:
        shelves = len(prompt.roads) if card_room(len(prompt.roads), width) < _NARROWEST_ROAD_CARD else 1
        return notes + preface + question + shelves * _SHORTEST_ROAD_CARD
    if prompt.choices:
        return notes + preface + question + list_height(cards_of(prompt.choices), width)
    return notes + question + len(_road_ahead(display, width, 0)[1:]) if display.ahead else 0


def _words(display: Display, width: int, rich: bool = True) -> tuple[list[Line], list[Line], list[Line]]:
    """The prompt's notes, its preface, and its question with any picks."""
    if not (prompt := display.prompt):
        return [], [], []
    question = [line((accent(display), " ? "), " ", bold(prompt.text))] if prompt.text else []
    return (
        indented([notice_line(note) for note in prompt.notes], width),
        indented([] if display.remark else display.preface, width),
        [*indented(question, width), *_spaced(buttons(prompt.picks, display.marked, width, rich))],
    )


def _spaced(rows: list[Line]) -> list[Line]:
    """Buttons that touched would look like one."""
    return [*(each for row in rows for each in ([], row)), []] if 0 < len(rows) < 3 else rows


def _picture(display: Display, width: int, height: int, disc: bool, rich: bool) -> list[Line]:
    spin = display.spin
    if height < 1:
        return []
    if display.banner:
        return draw_banner(display.banner, width, height, rich)
    if not display.scene.turn:
        return draw_banner(Banner("Game of Life", "", "fortune"), width, height, rich)
    return spin_card(spin.number, spin.stopped, _caption(display), height if disc else 0, width, height, rich)


def _road_ahead(display: Display, width: int, height: int) -> list[Line]:
    """Under a heading, what each number would do. The one that the wheel has reached is lit."""
    forks = any(len(outlooks) > 1 for outlooks in display.ahead.values())
    listed = height > len(WHEEL) + 1 and not forks
    narrowest = _NARROWEST_AT_FORK if forks else _NARROWEST_COLUMN
    narrator = Narrator(display.scene.edition, min(width - 1, _ONE_COLUMN) if listed else width - 1, False)
    number = 0 if display.prompt else display.spin.number
    return [line(" ", row) for row in spins_ahead(narrator, display.ahead, number, narrowest)]


def _cards(display: Display, prompt: Prompt, width: int, height: int, rich: bool) -> list[Card]:
    if not prompt.roads:
        return cards_of(prompt.choices)
    room, rows = card_room(len(prompt.roads), width), height - 2
    if room < _NARROWEST_ROAD_CARD:
        room, rows = card_room(1, width), max(height // len(prompt.roads) - 2, 2)
    narrator = Narrator(display.scene.edition, width, plain=False)
    return [
        Card(choice.label, road_facts(narrator, road, min(room, _WIDEST_ROAD_CARD), rows, rich))
        for choice, road in zip(prompt.choices, prompt.roads.values(), strict=True)
    ]


def _caption(display: Display) -> list[Line]:
    """Beside the wheel: who spins, and what the lit number would do or has done."""
    scene, spin = display.scene, display.spin
    player = scene.player(spin.player or scene.following or scene.mover)
    if player is None:
        return []
    name = (player_text(player.seat), player.name)
    if not spin.number:
        return [line(name, " is next" if scene.following else " is at the wheel")]
    rows = [line(name, f" spins {spin.purpose}".rstrip())]
    if spin.landed:
        space = scene.edition.board[spin.landed]
        rows = [line(name, " is on ", bold(space.name), " ", gist(scene.edition, space))]
        if len({row.name for row in display.others}) < _MANY_OTHERS:
            rows.append(line(("flavor", space.text)))
    elif len(outlooks := display.ahead.get(spin.number, [])) == 1 and outlooks[0].spaces:
        space = scene.edition.board[outlooks[0].spaces[0]]
        return [*rows, line(bold(space.name)), line(money(outlooks[0].gain))]
    elif outlooks:
        return [*rows, line(bold("A fork in the road"))]
    if not spin.stopped:
        return rows
    if player.change:
        rows.append(line(money(player.change), dim(" in all this turn")))
    for other in scene.players:
        groups = by_cause(row for row in display.others if row.name == other.name)
        sums = [line(money(sum(row.gain for row in group)), dim(f" {group[0].cause}")) for group in groups]
        if sums and other is not player:
            rows.append(line((player_text(other.seat), other.name), " ", joined(sums, ", ")))
    return rows


def landings(display: Display) -> tuple[Landing, ...]:
    """Each space where the coming spin could end; or at a fork, where each choice leads."""
    if display.prompt and display.prompt.roads:
        firsts = [(road.outlook.spaces or [road.spaces[0].id])[0] for road in display.prompt.roads.values()]
        numbered = list(enumerate(firsts, 1))
    else:
        outlooks = ((number, each) for number, several in display.ahead.items() for each in several)
        numbered = list(dict.fromkeys((number, each.spaces[0]) for number, each in outlooks if each.spaces))
    spaces = dict.fromkeys(space for _, space in numbered)
    return tuple(Landing(space, tuple(n for n, each in numbered if each == space)) for space in spaces)


def lit(display: Display) -> int:
    """The landing that the wheel or the arrow keys have reached, or 0."""
    if display.prompt:
        return 0 if display.chosen is None else display.chosen + 1
    return display.spin.number
