"""The commands that work at every prompt. One registry drives them, their help and their completion."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lifecli.bots import LEVELS
from lifecli.console import looking, steering
from lifecli.console.answering import candidates
from lifecli.console.desk import Desk, Reply
from lifecli.screens import manual
from lifecli.screens.text import Line, bold, dim, fits, grid, line


class Command(NamedTuple):
    run: Callable[[Desk, str, str], Reply]
    """Takes the desk, who speaks, and the rest of the line."""
    takes: str
    summary: str
    words: Callable[[Desk], Iterable[str]] = lambda desk: ()
    """What may follow it."""
    offered: Callable[[Desk], bool] = lambda desk: True


def _help(desk: Desk, speaker: str, rest: str) -> Reply:
    if rest:
        word = rest.casefold()
        return Reply(
            _listing(desk, [word]) if word in available(desk) else manual.rules(desk.edition.name, rest)
        )
    now = candidates(desk)
    lines = [line(bold("Answers now: "), ", ".join(now))] if now else []
    lines += _listing(desk, available(desk))
    others = "" if desk.table.online else ' To speak for another player, begin with the name: "Bob: hand".'
    return Reply([*lines, line(dim(f"{'' if desk.plain else 'Tab completes.'}{others}".strip()))])


def _listing(desk: Desk, names: Iterable[str]) -> list[Line]:
    rows = [
        [line("  ", bold(name), f" {COMMANDS[name].takes}".rstrip()), line(COMMANDS[name].summary)]
        for name in names
    ]
    if not desk.plain and fits(table := grid(rows), desk.width):
        return table
    return [line(usage, ": ", summary) for usage, summary in rows]


def _topics(desk: Desk) -> list[str]:
    return [topic.lower() for topic in manual.topics(desk.edition.name)]


COMMANDS = {
    "status": Command(looking.status, "", "where everybody stands"),
    "hand": Command(looking.hand, "", "your cards, in private"),
    "board": Command(looking.board, "[list]", "the whole road, with the cars", lambda desk: ["list"]),
    "space": Command(looking.space, "[NAME]", "what a space does", lambda desk: desk.edition.board.spaces),
    "log": Command(looking.log, "[TURNS]", "the last few turns again"),
    "ledger": Command(looking.ledger, "[NAME]", "every dollar in and out", lambda desk: desk.names),
    "rules": Command(looking.rules, "[TOPIC]", "a rule in a few lines", _topics),
    "hint": Command(looking.hint, "", "what the expert would do, and why"),
    "odds": Command(looking.odds, "", "everybody's chance of winning"),
    "undo": Command(steering.undo, "", "take back the last answer"),
    "wait": Command(steering.wait, "", "hold the coming spins open for your bets"),
    "always": Command(
        steering.always,
        "pass [below AMOUNT]",
        "pass card windows unasked; `always ask` ends it",
        lambda desk: ["pass", "pass below 20k", "ask"],
    ),
    "fast": Command(
        steering.fast,
        "[off]",
        "drop the Continue pause",
        lambda desk: ["off"],
        lambda desk: bool(desk.keeper),
    ),
    "away": Command(steering.away, "[LEVEL]", "let a computer mind your seat", lambda desk: LEVELS),
    "back": Command(steering.back, "", "take your seat again"),
    "say": Command(steering.say, "TEXT", "talk to the table", offered=lambda desk: desk.table.online),
    "invites": Command(
        lambda desk, speaker, rest: Reply(desk.invites),
        "",
        "each guest's ssh command and code",
        offered=lambda desk: bool(desk.invites),
    ),
    "save": Command(
        steering.save, "[FILE]", "save a copy of the game", offered=lambda desk: bool(desk.keeper)
    ),
    "help": Command(_help, "[COMMAND]", "this list"),
    "quit": Command(lambda desk, speaker, rest: Reply(leave=True), "", "leave the table"),
}
ALIASES = {"?": "help", "exit": "quit", "cards": "hand", "map": "board", "money": "status"}


def available(desk: Desk) -> dict[str, Command]:
    return {name: command for name, command in COMMANDS.items() if command.offered(desk)}
