"""Asks, before a game, which edition and who is playing."""

from typing import Any

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.errors import Malformed
from lifecli.saves.autosave import Autosave
from lifecli.session.seats import Seat, read_seats
from lifecli.ui.render.text import bold, dim, line
from lifecli.ui.repl.answering import NO, YES
from lifecli.ui.repl.console import Console
from lifecli.ui.tty.keyboard import Keyboard
from lifecli.words import fold, listed, pick

_AFTERWARDS = ("status", "board", "space", "log", "ledger", "rules")


def _sorry(keyboard: Keyboard, reason: object) -> None:
    keyboard.output.show([line(("warning", "Sorry: "), str(reason))])


def ask_edition(keyboard: Keyboard) -> str:
    numbered = {str(number): name for number, name in enumerate(editions.NAMES, 1)}
    menu = [
        line(f"  {n}  {name:<8}", dim(f"  {editions.edition_named(name).summary}"))
        for n, name in numbered.items()
    ]
    keyboard.output.show([line(bold("The Game of Life. Which edition?")), *menu])
    while True:
        text = keyboard.ask(f"Edition (Enter: {editions.DEFAULT}) › ")
        try:
            return numbered.get(text) or pick("edition", text or editions.DEFAULT, editions.NAMES)
        except Malformed as error:
            _sorry(keyboard, error)


def ask_players(keyboard: Keyboard, edition: Edition[Any]) -> list[Seat]:
    least, most = edition.seats[0], edition.seats[-1]
    keyboard.output.show(
        [
            line(bold("Who is playing?"), f" From {least} to {most} players, one name a line."),
            line(dim("cpu adds a computer (or cpu:NAME, or cpu:NAME:expert); undo removes the last player.")),
        ]
    )
    texts: list[str] = []
    while len(texts) < most:
        ready = len(texts) >= least
        text = keyboard.ask(f"Player {len(texts) + 1}{' (Enter: start)' * ready} › ")
        if not text and ready:
            break
        if not text:
            _sorry(keyboard, f"it takes {least} players; to play against a computer, type cpu.")
        elif fold(text) == "undo":
            texts = texts[:-1]
        elif fold(text) == "quit":
            raise EOFError
        else:
            texts += _entry(keyboard, text, texts)
    return read_seats(texts)


def _entry(keyboard: Keyboard, text: str, earlier: list[str]) -> list[str]:
    """The player that a line adds, if it adds one."""
    try:
        seat = read_seats([*earlier, text])[-1]
    except Malformed as error:
        _sorry(keyboard, error)
        return []
    keyboard.output.show(
        [line(dim(f"  {seat.name}, {f'a computer ({seat.level})' if seat.level else 'a person'}"))]
    )
    # By the name just shown, which a later player must not change.
    return [f"cpu:{seat.name}" if seat.level and ":" not in text else text]


def ask_rematch(keyboard: Keyboard, autosave: Autosave) -> bool:
    """The finished game can still be looked at meanwhile."""
    console = Console(keyboard.context(autosave))
    while (word := fold(text := keyboard.ask("A rematch? (yes, or Enter to leave) › "))) not in (
        *YES,
        *NO,
        "",
        "quit",
    ):
        if word.partition(" ")[0] in _AFTERWARDS:
            keyboard.output.show(console.handle(text).lines)
        else:
            _sorry(keyboard, f"answer yes or no, or look back with {listed(_AFTERWARDS, 'or')}.")
    return word in YES
