"""The stage: the rows under the story, with the question or with what the coming spin could do."""

from lifecli.session.prompt import ENTER, Prompt
from lifecli.ui.console.notices import notice_line
from lifecli.ui.table.display import Display
from lifecli.ui.table.draw.buttons import buttons
from lifecli.ui.table.draw.canvas import indented
from lifecli.ui.table.draw.choices import Card, card_room, cards_of, list_height, menu
from lifecli.ui.table.draw.forks import road_facts, road_in_brief
from lifecli.ui.table.draw.handoff import draw_stake
from lifecli.ui.table.draw.markers import Landing
from lifecli.ui.table.draw.palette import BLACK, chip, player_chip, player_text
from lifecli.ui.table.draw.pictures import card_picture
from lifecli.ui.table.frame import clickable
from lifecli.ui.text.ahead import Extreme, explained, extremes
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, bold, clip, flowed, line

_NARROWEST_ROAD_CARD, _WIDEST_ROAD_CARD = 30, 44
_SHORTEST_ROAD_CARD = 6
"""Its two edges, its length, its landing and two rows of spaces."""


def accent(display: Display) -> str:
    """The colour of whoever is asked."""
    names = display.prompt.names if display.prompt else ()
    asked = display.scene.player(names[0]) if len(names) == 1 else None
    return player_chip(asked.color) if asked else chip(BLACK, 250)


def stage(display: Display, width: int, most: int, rich: bool) -> list[Line]:
    """At most `most` rows."""
    prompt = display.prompt
    if display.cursor:
        title, *rest = display.inspected
        return indented([title, *_spins_to_cursor(display), *rest], width)[:most]
    if not prompt:
        return _spinning(display, width)[:most]
    notes, preface, question = _words(display, width, rich)
    if not prompt.choices:
        return [*preface, *_outlook(display, width), *notes, *question][-most:]
    words = [*notes, *preface, *question]
    room = max(most - len(words), 2)
    cards = _cards(display, prompt, width, room, rich)
    return [*words, *menu(cards, _marked(display, prompt), accent(display), width, room)][:most]


def _marked(display: Display, prompt: Prompt) -> int | None:
    """The choice that Enter would make."""
    ready = (i for i, choice in enumerate(prompt.choices) if choice.command == prompt.command_on(ENTER))
    return next(ready, None) if display.chosen is None else display.chosen


def rows_needed(display: Display, width: int, most: int, rich: bool) -> int:
    """The fewest rows that show the question with every choice; and with its pictures, if `most` allows."""
    prompt = display.prompt
    if not prompt or display.cursor:
        return 0
    edition, choices = display.scene.edition, prompt.choices
    if not choices or (not prompt.roads and card_picture(edition, choices[0].command, rich)):
        return len(stage(display, width, most, rich))
    words = sum(map(len, _words(display, width, rich)))
    return words + list_height(_cards(display, prompt, width, 0, rich), width)


def _words(display: Display, width: int, rich: bool) -> tuple[list[Line], list[Line], list[Line]]:
    """The prompt's notes, its preface, and its question with any picks."""
    if not (prompt := display.prompt):
        return [], [], []
    question = [line((accent(display), " ? "), " ", bold(prompt.text))] if prompt.text else []
    asked = draw_stake(prompt, accent(display), width, rich) if prompt.stake else indented(question, width)
    return (
        indented([notice_line(note) for note in prompt.notes], width),
        indented([] if display.remark else display.preface, width),
        [*asked, *_spaced(buttons(prompt.picks, display.marked, width, rich))],
    )


def _spaced(rows: list[Line]) -> list[Line]:
    """Buttons that touched would look like one."""
    return [*(each for row in rows for each in ([], row)), []] if 0 < len(rows) < 3 else rows


def _narrator(display: Display) -> Narrator:
    return Narrator(display.scene.edition, 0, plain=False)


def _extremes(display: Display) -> list[Extreme]:
    """Worked out once for each spin, since every frame needs them."""
    if not display.extremes or display.extremes[0] is not display.ahead:
        display.extremes = display.ahead, extremes(_narrator(display), display.ahead) if display.ahead else []
    return display.extremes[1]


def _outlook(display: Display, width: int) -> list[Line]:
    """The best landing and the worst, which a click widens to every spin."""
    found = _extremes(display)
    leads = [line("Any spin: ")]
    if len(found) > 1:
        leads = [
            line(("gain", "Best: "), bold(f"{found[0].numbers}, ")),
            line(("loss", "Worst: "), bold(f"{found[1].numbers}, ")),
        ]
    parts = [
        line(lead, explained(_narrator(display), each.outlook))
        for lead, each in zip(leads, found, strict=False)
    ]
    return [clickable(row, "spins") for row in indented(flowed(parts, width - 2, "   "), width)]


def _spins_to_cursor(display: Display) -> list[Line]:
    return [
        line(bold(f"  Spin {number}: "), explained(_narrator(display), outlook, notes=True))
        for number, outlooks in display.ahead.items()
        for outlook in outlooks
        if outlook.spaces[:1] == [display.cursor]
    ][-1:]


def _spinning(display: Display, width: int) -> list[Line]:
    """While the wheel turns: who spins, and what the lit number would do. Then the story takes over."""
    spin = display.spin
    player = display.scene.player(spin.player)
    if not (player and spin.number) or (spin.stopped and not display.ahead):
        return []
    told = line((player_text(player.color), player.name), f" spins {spin.purpose}".rstrip())
    told += line(" ", ("lit", f" {spin.number:>2} "), " ")
    if outlooks := display.ahead.get(spin.number):
        told += (
            explained(_narrator(display), outlooks[0]) if len(outlooks) == 1 else line("A fork in the road")
        )
    return [line(" ", clip(told, width - 2))]


def _cards(display: Display, prompt: Prompt, width: int, height: int, rich: bool) -> list[Card]:
    if not prompt.roads:
        return [
            card._replace(picture=card_picture(display.scene.edition, choice.command, rich))
            for card, choice in zip(cards_of(prompt.choices), prompt.choices, strict=True)
        ]
    narrator, room = _narrator(display), min(card_room(len(prompt.roads), width), _WIDEST_ROAD_CARD)
    brief = room < _NARROWEST_ROAD_CARD or height < _SHORTEST_ROAD_CARD
    return [
        Card(
            choice.label,
            road_in_brief(narrator, road) if brief else road_facts(narrator, road, room, height - 2, rich),
        )
        for choice, road in zip(prompt.choices, prompt.roads.values(), strict=True)
    ]


def landings(display: Display) -> tuple[Landing, ...]:
    """Each space where the coming spin could end; or at a fork, where each choice leads."""
    if display.prompt and display.prompt.roads:
        firsts = [(road.outlook.spaces or [road.spaces[0].id])[0] for road in display.prompt.roads.values()]
        numbered = list(enumerate(firsts, 1))
    else:
        outlooks = ((number, each) for number, several in display.ahead.items() for each in several)
        numbered = list(dict.fromkeys((number, each.spaces[0]) for number, each in outlooks if each.spaces))
    spaces = dict.fromkeys(space for _, space in numbered)
    found = _extremes(display)
    luck = {
        each.outlook.spaces[0]: sign for each, sign in zip(found, (1, -1), strict=False) if len(found) > 1
    }
    return tuple(
        Landing(space, tuple(n for n, each in numbered if each == space), luck.get(space, 0))
        for space in spaces
    )


def lit(display: Display) -> int:
    """The landing that the wheel or the arrow keys have reached, or 0."""
    if display.prompt:
        return 0 if display.chosen is None else display.chosen + 1
    return display.spin.number
