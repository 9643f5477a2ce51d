"""What is asked before a game."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from lifecli.cli.setup_online import Online
from lifecli.cli.starting import edition_of
from lifecli.editions import edition_named
from lifecli.errors import LifeError
from lifecli.saves import folder
from lifecli.saves.autosave import Autosave
from lifecli.saves.heading import Heading
from lifecli.saves.last_table import TableSetup, read_last_table
from lifecli.session.pace import BOOK
from lifecli.session.prompt import Action
from lifecli.ui.setup import wizard
from lifecli.ui.setup.questions import GoBack, LineQuestions, SetupQuestion
from lifecli.ui.terminal.device import Device
from lifecli.words import listed

_RESUME, _AGAIN, _NEW = "resume", "again", "new"


def complete(device: Device, given: TableSetup, online: Online | None, piped: bool) -> TableSetup | Autosave:
    """Ask for what the command line left out. Bare `lifecli` may resume a game instead.

    Only bare `lifecli` gives `online`, which is filled in if some join online.

    A pipe is asked only for the edition and the players, whatever is remembered, so that its answers
    always meet the same questions. Raises EOFError or KeyboardInterrupt if the person leaves.
    """
    bare = online is not None
    if not bare and (piped or given.variant or given.house_rules):
        given = replace(given, edition=edition_of(given).name)
    last = None if piped else read_last_table()
    with wizard.questions_at(device) as questions:
        while True:
            offers = _offers(last) if bare and not piped else {}
            with suppress(GoBack):
                if online and offers and (taken := _take_offer(questions, offers, online)):
                    return taken
                return _new_table(questions, given, last or TableSetup(), piped, bool(offers), online)


def _offers(last: TableSetup | None) -> dict[Action, Path | TableSetup]:
    """An unfinished game comes first, unless another has been finished since."""
    offers: dict[Action, Path | TableSetup] = {}
    headings = []
    with suppress(LifeError):
        headings = [(path, it) for path, it in folder.saved_games() if isinstance(it, Heading)]
    for path, heading in [game for game in headings if not game[1].finished][:1]:
        progress = f"turn {heading.turn}" if heading.turn else "just begun"
        facts = (listed(seat.name for seat in heading.seats), heading.rules, progress)
        offers[Action(_RESUME, "Resume", (*facts, _day(heading.saved.date())))] = path
    if last:
        again = {Action(_AGAIN, "Play again", _summary(last)): last}
        offers = {**again, **offers} if headings and headings[0][1].finished else {**offers, **again}
    return offers


def _day(day: date) -> str:
    return {0: "today", 1: "yesterday"}.get((date.today() - day).days, day.isoformat())


def _summary(setup: TableSetup) -> tuple[str, ...]:
    gentle = edition_named(setup.edition).gentle
    house_rules = ("gentler",) if gentle and setup.house_rules == gentle else setup.house_rules
    facts = [wizard.described(setup.seats), setup.edition, Path(setup.variant).name, *house_rules]
    facts += ["" if setup.pace == BOOK else setup.pace, "fast" if setup.fast else ""]
    facts += ["a real wheel" if setup.real_wheel else "", "open hands" if setup.open_hands else ""]
    return tuple(filter(None, facts))


def _take_offer(
    questions: LineQuestions, offers: dict[Action, Path | TableSetup], online: Online
) -> TableSetup | Autosave | None:
    """None asks for a new table."""
    choices = [*offers, Action(_NEW, "New game", ("choose the players, the board and the pace",))]
    by_command = {choice.command: offer for choice, offer in offers.items()}
    question = SetupQuestion("What shall we play?", "Choice", choices, 0, goes_back=False)
    while offer := by_command.get(wizard.choose(questions, question)):
        try:
            if isinstance(offer, Path):
                return online.resume(questions, offer)
            edition_of(offer)
            online.network = None
            return offer
        except LifeError as error:
            questions.sorry(error)
    return None


def _new_table(
    questions: LineQuestions,
    given: TableSetup,
    last: TableSetup,
    piped: bool,
    offered: bool,
    online: Online | None,
) -> TableSetup:
    setup = replace(given, seats=[])

    def edition() -> None:
        setup.edition = wizard.ask_edition(questions, setup.edition or last.edition, offered)
        setup.variant, setup.house_rules = "", ()

    def where() -> None:
        assert online
        online.ask(questions, edition_of(setup).seats[-1] - 1)

    def players() -> None:
        guests = online.guests if online else 0
        wizard.ask_players(questions, edition_of(setup), setup.seats, last.seats, not given.edition, guests)

    def board() -> None:
        before = setup if setup.variant or setup.house_rules else last
        usual = wizard.BoardChoice(before.variant, before.house_rules)
        count = len(setup.seats) + (online.guests if online else 0)
        chosen = wizard.ask_variant(questions, setup.edition, count, usual, last.variant_file)
        setup.variant, setup.house_rules = chosen

    def pace() -> None:
        setup.pace, setup.real_wheel, setup.open_hands = wizard.ask_pace(
            questions, last.pace, given.real_wheel, setup.open_hands
        )

    steps: list[Callable[[], None]] = [players] if given.edition else [edition, players]
    if online and not piped:
        steps.insert(-1, where)
    if not (piped or given.variant or given.house_rules):
        steps.append(board)
    if not (piped or given.pace):
        steps.append(pace)
    step = 0
    while step < len(steps):
        try:
            steps[step]()
            step += 1
        except GoBack:
            if not step and offered:
                raise
            step = max(step - 1, 0)
    return setup
