"""Asks, before a game, which edition and who is playing."""

from typing import Any

from lifecli import editions
from lifecli.engine.edition import Edition
from lifecli.errors import Malformed
from lifecli.screens.text import bold, dim, line
from lifecli.table.seats import Seat, read_seats
from lifecli.terminal.keyboard import Keyboard
from lifecli.words import fold, pick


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
            line(dim("For a computer, type cpu:NAME, or cpu:NAME:LEVEL with random, steady or expert.")),
        ]
    )
    texts: list[str] = []
    while len(texts) < most:
        ready = len(texts) >= least
        text = keyboard.ask(f"Player {len(texts) + 1}{' (Enter: start)' * ready} › ")
        if not text and ready:
            break
        try:
            if not text:
                raise Malformed(f"it takes {least} players; to play against a computer, type cpu:Cy.")
            read_seats([*texts, text])
            texts.append(text)
        except Malformed as error:
            _sorry(keyboard, error)
    return read_seats(texts)


def ask_rematch(keyboard: Keyboard) -> bool:
    while (word := fold(keyboard.ask("A rematch? (yes or no) › "))) not in (
        "y",
        "yes",
        "n",
        "no",
        "",
        "quit",
    ):
        _sorry(keyboard, "answer yes or no.")
    return word in ("y", "yes")
