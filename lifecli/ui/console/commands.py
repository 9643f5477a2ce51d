"""The commands that work at every prompt. One registry drives them, their help and their completion."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lifecli.ai import LEVELS
from lifecli.session.pace import PACES
from lifecli.session.prompt import Prompt
from lifecli.session.prompting import prompt_for
from lifecli.ui.console import actions, queries
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.text import help_pages
from lifecli.ui.text.styled import Line, bold, dim, fits, grid, line


class Command(NamedTuple):
    """A command that works at every prompt, with its help and its completions."""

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
            else help_pages.rules(context.edition, rest)
        )
    prompt = prompt_for(context.viewpoint)
    in_menu = {choice.command for choice in prompt.choices}
    now = [f"{number} ({choice.label})" for number, choice in enumerate(prompt.choices, 1)]
    now += [answer for answer in prompt.answers if answer not in in_menu]
    lines = [line(bold("Answers now: "), ", ".join(now))] if now else []
    lines += _listing(context, available(context))
    others = ' To speak for another player, begin with the name: "Bob: hand".' * context.viewpoint.shared
    return Reply([*lines, line(dim(f"{'' if context.plain else 'Tab completes.'}{others}".strip()))])


def _listing(context: Context, names: Iterable[str]) -> list[Line]:
    rows = [
        [line("  ", bold(name), f" {COMMANDS[name].takes}".rstrip()), line(COMMANDS[name].summary)]
        for name in names
    ]
    if not context.plain and fits(aligned := grid(rows), context.width):
        return aligned
    return [line(usage, ": ", summary) for usage, summary in rows]


def _topics(context: Context) -> list[str]:
    return [topic.lower() for topic in help_pages.topics(context.edition)]


def _space_names(context: Context) -> list[str]:
    return [space.name.lower() for space in context.edition.board]


def _switch(name: str, summary: str, in_plain_mode: bool = False) -> Command:
    """The command that turns one of a screen's preferences on or off."""

    def run(context: Context, speaker: str, rest: str) -> Reply:
        assert context.preferences
        return Reply(context.preferences.switch(name, rest))

    def offered(context: Context) -> bool:
        return context.preferences is not None and (in_plain_mode or not context.plain)

    return Command(run, "[on|off]", summary, lambda context: ["on", "off"], offered)


COMMANDS = {
    "status": Command(queries.status, "", "where everybody stands"),
    "hand": Command(queries.hand, "", "your cards, in private"),
    "board": Command(queries.board, "[list]", "the whole road, with the cars", lambda context: ["list"]),
    "space": Command(queries.space, "[NAME]", "what a space does", _space_names),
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
    "pace": Command(
        actions.pace,
        "[book|flow]",
        "how often the game stops",
        lambda context: PACES,
        lambda context: context.viewpoint.hosts,
    ),
    "fast": Command(
        actions.fast,
        "[off]",
        "drop Continue and every delay",
        lambda context: ["off"],
        lambda context: context.viewpoint.hosts,
    ),
    "away": Command(actions.away, "[LEVEL]", "let a computer mind your seat", lambda context: LEVELS),
    "back": Command(actions.back, "", "take your seat again"),
    "say": Command(
        actions.say, "TEXT", "talk to the table", offered=lambda context: not context.viewpoint.shared
    ),
    "bell": _switch("bell", "ring, and change the title, when you are needed", in_plain_mode=True),
    "animation": _switch("animation", "show the wheel and the cars moving"),
    "scroll": _switch("scroll", "have the scrolling game in place of the live table"),
    "invites": Command(
        lambda context, speaker, rest: Reply(context.invites),
        "",
        "each guest's ssh command and code",
        offered=lambda context: bool(context.invites),
    ),
    "save": Command(
        actions.save, "[FILE]", "save a copy of the game", offered=lambda context: context.viewpoint.hosts
    ),
    "help": Command(_help, "[COMMAND]", "this list"),
    "quit": Command(lambda context, speaker, rest: Reply(leave=True), "", "leave the table"),
}
ALIASES = {
    "?": "help",
    "exit": "quit",
    "cards": "hand",
    "map": "board",
    "money": "status",
    "flow": "pace flow",
}


def available(context: Context) -> dict[str, Command]:
    return {name: command for name, command in COMMANDS.items() if command.offered(context)}


def _in_words(context: Context, answers: Iterable[str]) -> list[str]:
    """An id may be typed with spaces, as in "buy log cabin"."""
    ids = {word for words in context.edition.vocabulary.values() for word in words if not word[-1].isdigit()}
    return [
        " ".join(word.replace("-", " ") if word in ids else word for word in answer.split(" "))
        for answer in answers
    ]


def completions(context: Context, prompt: Prompt, typed: str) -> list[str]:
    """Whole lines that begin as `typed` does. On a shared screen, no hand affects them."""
    commands = available(context)
    lines = [*(prompt.answers if "-" in typed else _in_words(context, prompt.answers)), *commands]
    if " " in typed.lstrip():
        lines += [f"{name} {word}" for name, command in commands.items() for word in command.words(context)]
    if typed.strip() and context.viewpoint.shared:
        for name, seat in context.session.seats.items():
            own = ["back", "hand"] if seat.away else ["hand", "hint", "always pass", "away"]
            lines += [f"{name}: {command}" for command in own if not seat.level]
    start = typed.lstrip().casefold()
    return [each for each in dict.fromkeys(lines) if each.casefold().startswith(start)]
