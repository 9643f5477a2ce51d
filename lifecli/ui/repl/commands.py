"""The commands that work at every prompt. One registry drives them, their help and their completion."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lifecli.ai import LEVELS
from lifecli.ui.render import manual
from lifecli.ui.render.text import Line, bold, dim, fits, grid, line
from lifecli.ui.repl import actions, queries
from lifecli.ui.repl.answering import candidates
from lifecli.ui.repl.context import Context, Reply


class Command(NamedTuple):
    run: Callable[[Context, str, str], Reply]
    """Takes the context, who speaks, and the rest of the line."""
    takes: str
    summary: str
    words: Callable[[Context], Iterable[str]] = lambda context: ()
    """What may follow it."""
    offered: Callable[[Context], bool] = lambda context: True


def _help(context: Context, speaker: str, rest: str) -> Reply:
    if rest:
        word = rest.casefold()
        return Reply(
            _listing(context, [word])
            if word in available(context)
            else manual.rules(context.edition.name, rest)
        )
    now = candidates(context)
    lines = [line(bold("Answers now: "), ", ".join(now))] if now else []
    lines += _listing(context, available(context))
    others = "" if context.table.online else ' To speak for another player, begin with the name: "Bob: hand".'
    return Reply([*lines, line(dim(f"{'' if context.plain else 'Tab completes.'}{others}".strip()))])


def _listing(context: Context, names: Iterable[str]) -> list[Line]:
    rows = [
        [line("  ", bold(name), f" {COMMANDS[name].takes}".rstrip()), line(COMMANDS[name].summary)]
        for name in names
    ]
    if not context.plain and fits(table := grid(rows), context.width):
        return table
    return [line(usage, ": ", summary) for usage, summary in rows]


def _topics(context: Context) -> list[str]:
    return [topic.lower() for topic in manual.topics(context.edition.name)]


COMMANDS = {
    "status": Command(queries.status, "", "where everybody stands"),
    "hand": Command(queries.hand, "", "your cards, in private"),
    "board": Command(queries.board, "[list]", "the whole road, with the cars", lambda context: ["list"]),
    "space": Command(
        queries.space, "[NAME]", "what a space does", lambda context: context.edition.board.spaces
    ),
    "log": Command(queries.log, "[TURNS]", "the last few turns again"),
    "ledger": Command(queries.ledger, "[NAME]", "every dollar in and out", lambda context: context.names),
    "rules": Command(queries.rules, "[TOPIC]", "a rule in a few lines", _topics),
    "hint": Command(queries.hint, "", "what the expert would do, and why"),
    "odds": Command(queries.odds, "", "everybody's chance of winning"),
    "undo": Command(actions.undo, "", "take back the last answer"),
    "wait": Command(actions.wait, "", "hold the coming spins open for your bets"),
    "always": Command(
        actions.always,
        "pass [below AMOUNT]",
        "pass card windows unasked; `always ask` ends it",
        lambda context: ["pass", "pass below 20k", "ask"],
    ),
    "fast": Command(
        actions.fast,
        "[off]",
        "drop the Continue pause",
        lambda context: ["off"],
        lambda context: bool(context.autosave),
    ),
    "away": Command(actions.away, "[LEVEL]", "let a computer mind your seat", lambda context: LEVELS),
    "back": Command(actions.back, "", "take your seat again"),
    "say": Command(actions.say, "TEXT", "talk to the table", offered=lambda context: context.table.online),
    "invites": Command(
        lambda context, speaker, rest: Reply(context.invites),
        "",
        "each guest's ssh command and code",
        offered=lambda context: bool(context.invites),
    ),
    "save": Command(
        actions.save, "[FILE]", "save a copy of the game", offered=lambda context: bool(context.autosave)
    ),
    "help": Command(_help, "[COMMAND]", "this list"),
    "quit": Command(lambda context, speaker, rest: Reply(leave=True), "", "leave the table"),
}
ALIASES = {"?": "help", "exit": "quit", "cards": "hand", "map": "board", "money": "status"}


def available(context: Context) -> dict[str, Command]:
    return {name: command for name, command in COMMANDS.items() if command.offered(context)}
