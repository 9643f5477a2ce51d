"""The questions before a game: the edition, the players, the board and the pace."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.engine.setup import check_seats
from lifecli.errors import LifeError, Malformed
from lifecli.session.pace import BOOK, FLOW
from lifecli.session.prompt import Action
from lifecli.session.seats import COLORS, HEAD_START, Seat, Seating, computer_name, read_seats
from lifecli.ui.setup.questions import GoBack, LineQuestions, SetupQuestion
from lifecli.ui.table.draw.palette import player_chip
from lifecli.ui.table.frame import clickable
from lifecli.ui.terminal.device import Device
from lifecli.ui.text.styled import Line, dim, line
from lifecli.variants import built_in, load_variant
from lifecli.words import dollars, fold, listed, narrow_digits, pick, plural

_BOX = "full"
_PACES = (
    Action(BOOK, "By the book", ("Enter ends every turn, as the rule book asks",)),
    Action(FLOW, "Flow", ("quicker: the game stops only for spins and choices",)),
)
_REAL_WHEEL = Action("wheel", "With a real wheel", ("spin your own, and type each number",))
_OPEN_HANDS = {
    False: Action("open-hands", "Open hands: off", ("show everybody's cards, for young children",)),
    True: Action("open-hands", "Open hands: on", ("everybody's cards stay in view",)),
}
_COMPUTERS = {
    "steady": ("Add a steady computer", "it plays sensibly"),
    "expert": ("Add an expert computer", "it is hard to beat"),
    "random": ("Add a random computer", "it is easy to beat"),
}
_START = Action("", "That is everybody")
_SAME = Action("same", "The same as last time")
_REMOVE = Action("remove", "Remove a player")
_HEAD_START = Action("head start", "Give a head start", ("extra cash for a young player",))
# No name holds a colon, so these commands are never taken for one.
_PERSON = Action("add:person", "Add a person")
_COLOR = Action("color:", "Choose a colour")
_HEAD_STARTS = (50_000, 100_000, 250_000, 0)


class BoardChoice(NamedTuple):
    """An answer to "Which board?"."""

    variant: str
    """A built-in variant's name, or a file; "" for the box."""
    house_rules: tuple[str, ...]


@contextmanager
def questions_at(device: Device) -> Iterator[LineQuestions]:
    """The best way of asking that this terminal has."""
    if device.output.plain:
        yield LineQuestions(device.output)
        return
    from lifecli.ui.setup.page import page_questions

    with page_questions(device) as questions:
        yield questions


def choose(questions: LineQuestions, question: SetupQuestion) -> str:
    """The command of the choice that is made. It can also be typed."""
    while not isinstance(answer := questions.ask(question), Action):
        try:
            commands = [choice.command for choice in question.choices]
            return pick(question.label.lower(), narrow_digits(answer), commands)
        except Malformed as error:
            questions.sorry(error)
    return answer.command


def _place(choices: Sequence[Action], command: str) -> int:
    return next((place for place, choice in enumerate(choices) if choice.command == command), 0)


def ask_edition(questions: LineQuestions, usual: str, goes_back: bool) -> str:
    choices = [Action(name, name.title(), (editions.edition_named(name).summary,)) for name in editions.NAMES]
    text = "Which edition?" if questions.has_menus else "The Game of Life. Which edition?"
    default = _place(choices, usual or editions.DEFAULT)
    return choose(questions, SetupQuestion(text, "Edition", choices, default, goes_back=goes_back))


def ask_variant(
    questions: LineQuestions, edition: str, players: int, usual: BoardChoice, file: str
) -> BoardChoice:
    """The box's game, a built-in variant, or `file` if that suits this table; each also in a gentler form."""
    box = editions.edition_named(edition)
    boards = {Action(_BOX, "The full game", ("the whole road, as in the box",)): BoardChoice("", ())}
    for variant in filter(None, [*built_in(edition), file]):
        with suppress(LifeError):
            game = load_variant(variant, edition)
            check_seats(game, players)
            half = round(4 * len(game.board.spaces) / len(box.board.spaces)) == 2
            facts = [
                "about half as long" if half else "",
                f"from {Path(file).name}" if variant == file else "",
            ]
            choice = Action(variant, game.variant.title or "Your own board", tuple(filter(None, facts)))
            boards[choice] = BoardChoice(variant, ())
    for choice, board in list(boards.items()) if box.gentle else ():
        command = f"gentle-{choice.command}" if board.variant else "gentle"
        boards[Action(command, f"{choice.label}, gentler", (box.gentle_summary,))] = BoardChoice(
            board.variant, box.gentle
        )
    commands = {choice.command: board for choice, board in boards.items()}
    is_gentle = set(box.gentle) <= set(usual.house_rules)
    usual = BoardChoice(usual.variant, box.gentle if is_gentle else ())
    default = next((place for place, board in enumerate(boards.values()) if board == usual), 0)
    return commands[choose(questions, SetupQuestion("Which board?", "Board", list(boards), default))]


def ask_pace(
    questions: LineQuestions, usual: str, real_wheel: bool, open_hands: bool
) -> tuple[str, bool, bool]:
    """The pace, whether the wheel is a real one, and whether hands are open. The last is a switch."""
    choices = [*_PACES, *([] if real_wheel else [_REAL_WHEEL]), _OPEN_HANDS[open_hands]]
    text = "With open hands, how do you like to play?" if open_hands else "How do you like to play?"
    answer = choose(questions, SetupQuestion(text, "Pace", choices, _place(choices, usual)))
    if answer == choices[-1].command:
        return ask_pace(questions, usual, real_wheel, not open_hands)
    return (FLOW, True, open_hands) if answer == _REAL_WHEEL.command else (answer, real_wheel, open_hands)


def described(seats: Sequence[Seat]) -> str:
    return listed(f"{seat.name} ({_note(seat)})" if _note(seat) else seat.name for seat in seats)


def _note(seat: Seat) -> str:
    head_start = f"{dollars(seat.head_start)} head start" if seat.head_start else ""
    return ", ".join(filter(None, [seat.title if seat.level else "", head_start]))


def ask_players(
    questions: LineQuestions,
    edition: Edition[Any],
    seats: list[Seat],
    last: Sequence[Seat],
    goes_back: bool,
    guests: int = 0,
) -> None:
    """Fill `seats`, which keeps those that were entered if the person goes back. `guests` join online."""
    room = range(max(edition.seats[0] - guests, 1), edition.seats[-1] - guests + 1)
    least, most = room[0], room[-1]
    del seats[most:]
    while len(seats) < most or questions.has_menus:
        question = _players_menu(room, seats, last) if questions.has_menus else _players_lines(room, seats)
        where = "Who is playing at this keyboard?" if guests else question.text
        answer = questions.ask(question._replace(text=where, goes_back=goes_back))
        text = answer.command if isinstance(answer, Action) else answer
        if fold(narrow_digits(text)).partition(":")[0] in ("cpu", "computer", "done", "start", "undo"):
            text = narrow_digits(text)
        if questions.has_menus:
            computer = f"cpu:{computer_name(seats)}"
            text = {"done": "", "start": "", "cpu": computer, "computer": computer}.get(fold(text), text)
        if not text and len(seats) >= least:
            return
        if isinstance(answer, Action) and text == _SAME.command:
            seats += last
        elif answer == _REMOVE:
            _remove_player(questions, seats)
        elif seats and fold(text) == _HEAD_START.command:
            _give_head_start(questions, seats)
        elif question.picks and seats and text in [_COLOR.command + name for name in ("", *Seating(seats))]:
            _choose_color(questions, seats, text.removeprefix(_COLOR.command))
        elif text.isdecimal() and questions.has_menus:
            questions.sorry("type one player's name at a time, and press Enter after each.")
        elif not text:
            advice = (
                "type a name, or add a player"
                if questions.has_menus
                else "to play against a computer, type cpu"
            )
            questions.sorry(f"it takes {plural(least, 'player')}; {advice}.")
        elif fold(text) == "undo":
            del seats[-1:]
        elif len(seats) == most:
            questions.sorry(f"the {edition.name} edition is for {edition.seats[-1]} players at most.")
        elif question.picks and text == _PERSON.command:
            _add_person(seats)
        else:
            _add_player(questions, text, seats)


def _add_player(questions: LineQuestions, text: str, seats: list[Seat]) -> None:
    try:
        seats.append(read_seats([*(seat.text for seat in seats), text])[-1])
    except Malformed as error:
        questions.sorry(error)
        return
    if not questions.has_menus:
        kind = f"a computer ({seats[-1].level})" if seats[-1].level else "a person"
        questions.output.show([line(dim(f"  {seats[-1].name}, {kind}"))])


def _add_person(seats: list[Seat]) -> None:
    """For somebody who cannot type: the name is that of a colour, which is a free one if possible."""
    held = [COLORS[place] for place in Seating(seats).colors.values()]
    names = [fold(seat.name) for seat in seats]
    color = min((color for color in COLORS if color not in names), key=lambda color: color in held)
    seats.append(Seat(color.capitalize(), color="" if color in held else color))


def _choose_color(questions: LineQuestions, seats: list[Seat], name: str) -> None:
    """Whoever has the chosen colour gets the old one in exchange."""
    colors = {each: COLORS[place] for each, place in Seating(seats).colors.items()}
    holders = {color: each for each, color in colors.items()}
    cars = {color: line(_car(color), dim(f" {holders.get(color, '')}")) for color in COLORS}
    with suppress(GoBack):
        if not name and len(seats) > 1:
            names, theirs = [Action(each, each) for each in colors], list(map(_car, colors.values()))
            name = choose(questions, SetupQuestion("Whose car?", "Player", names, 0, pictures=theirs))
        name = name or seats[0].name
        choices, old = [Action(color, color.capitalize()) for color in COLORS], colors[name]
        question = SetupQuestion(f"Which colour is {name}'s car?", "Colour", choices, COLORS.index(old))
        new = choose(questions, question._replace(pictures=list(cars.values())))
        colors |= {holders.get(new, name): old, name: new}
        # A player who is named after a colour stays so, unless somebody else has that name.
        renamed = [
            colors[seat.name].capitalize() if fold(seat.name) == seat.color else seat.name for seat in seats
        ]
        clash = len(set(map(fold, renamed))) < len(seats)
        seats[:] = [
            replace(seat, name=seat.name if clash else called, color=colors[seat.name])
            for seat, called in zip(seats, renamed, strict=True)
        ]


def _car(color: str) -> Line:
    return line((player_chip(COLORS.index(color)), " ●___ "))


def _remove_player(questions: LineQuestions, seats: list[Seat]) -> None:
    choices = [Action(seat.name, seat.name, (seat.title,) if seat.level else ()) for seat in seats]
    with suppress(GoBack):
        name = choose(questions, SetupQuestion("Remove whom?", "Player", choices, len(seats) - 1))
        seats[:] = [seat for seat in seats if seat.name != name]


def _give_head_start(questions: LineQuestions, seats: list[Seat]) -> None:
    names = [Action(seat.name, seat.name) for seat in seats]
    sums = [Action(str(amount), dollars(amount) if amount else "None") for amount in _HEAD_STARTS]
    with suppress(GoBack):
        name = choose(questions, SetupQuestion("Who gets a head start?", "Player", names, len(seats) - 1))
        question = SetupQuestion(f"How much more does {name} start with?", "Sum", sums, 1)
        while True:
            answer = questions.ask(question._replace(detail="Pick a sum, or type one such as 20k."))
            try:
                amount = HEAD_START(answer.command if isinstance(answer, Action) else answer)
                break
            except Malformed as error:
                questions.sorry(f"a head start: {error}")
        seats[:] = [replace(seat, head_start=amount) if seat.name == name else seat for seat in seats]


def _players_lines(room: range, seats: list[Seat]) -> SetupQuestion:
    least, most = room[0], room[-1]
    advice = "cpu adds a computer (or cpu:NAME, or cpu:NAME:expert); undo removes the last player."
    more = "For a young player, head start gives extra cash."
    return SetupQuestion(
        "Who is playing?",
        f"Player {len(seats) + 1}{' (Enter: start)' if len(seats) >= least else ''}",
        detail=f"From {least} to {most} players, one name a line.",
        lines=[line(dim(advice)), line(dim(more))],
    )


def _players_menu(room: range, seats: list[Seat], last: Sequence[Seat]) -> SetupQuestion:
    """Each choice keeps its number as players are added."""
    least, most = room[0], room[-1]
    name, colors = computer_name(seats), Seating(seats).colors
    choices = [Action(f"cpu:{name}:{level}", label, (about,)) for level, (label, about) in _COMPUTERS.items()]
    if seats:
        choices += [_START, _REMOVE, _HEAD_START]
    elif len(last) in room:
        choices.append(_SAME._replace(facts=(described(last),)))
    ready = len(seats) >= least or (not seats and len(choices) > len(_COMPUTERS))
    return SetupQuestion(
        "Who is playing?",
        f"Player {len(seats) + 1}'s name" if len(seats) < most else "Players",
        choices,
        len(_COMPUTERS) if ready else None,
        f"Type each name and press Enter. There is room for {most}.",
        [_seat_line(seat, COLORS[colors[seat.name]]) for seat in seats],
        keys="A name or the arrow keys, then Enter",
        picks=[_PERSON, _COLOR] if seats else [_PERSON],
    )


def _seat_line(seat: Seat, color: str) -> Line:
    name = line((f"seat-{COLORS.index(color)}", f"● {seat.name}"), dim(f"  {_note(seat)}".rstrip()))
    return line("   ", clickable(name, _COLOR.command + seat.name))
