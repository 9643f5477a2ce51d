"""The commands that work at every prompt. One registry drives them, their help and their completion."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from lifecli.ai import LEVELS
from lifecli.session.family import CHILDREN, SPOUSE
from lifecli.session.pace import PACES
from lifecli.session.prompt import Action, Menu, Prompt
from lifecli.session.prompting import prompt_for
from lifecli.session.viewpoint import Role
from lifecli.ui.console import actions, analysis, family, fixing, players, queries, settings
from lifecli.ui.console.context import Context, Exit, Reply
from lifecli.ui.console.notices import notice_line
from lifecli.ui.text import help_pages
from lifecli.ui.text.styled import Line, bold, dim, fits, grid, line


class Audience(NamedTuple):
    """The screens that have some command."""

    whom: str
    includes: Callable[[Context], bool]


_ALL = Audience("everybody", lambda context: True)
_ONLINE = Audience("a game played online", lambda context: context.session.online)
_DRAWN = Audience("a terminal that is not in plain mode", lambda context: not context.plain)
_HOST = Audience("the host", lambda context: context.viewpoint.hosts)
_KEYBOARD = Audience("a game at one keyboard", lambda context: context.role is Role.KEYBOARD)
_INVITER = Audience("the host of a game played online", lambda context: context.role is Role.HOST)
_FINISHED = Audience("a finished game, on its own machine", lambda context: context.viewpoint.offers_rematch)


class Command(NamedTuple):
    """A command that works at every prompt, with its help and its completions."""

    run: Callable[[Context, str, str], Reply]
    """Takes the context, who speaks, and the rest of the line."""
    takes: str
    summary: str
    words: Callable[[Context], Iterable[str]] = lambda context: ()
    """What may follow it."""
    only_for: Audience = _ALL
    button: str = ""
    """Its label in the menu that Escape opens; empty if it is not there."""


def _menu(context: Context, speaker: str, rest: str) -> Reply:
    """Only what can be done now is offered."""
    session = context.session
    playing = bool(speaker) and not session.finished
    left_out = [] if playing else ["undo", "hint"]
    left_out += [] if prompt_for(context.viewpoint).ahead else ["spins"]
    commands = {name: each for name, each in available(context).items() if name not in left_out}
    # Undo comes first, and the way out stays last.
    names = sorted((name for name in commands if commands[name].button), key=lambda name: name != "undo")
    saved = context.autosave and context.autosave.path and not session.finished
    labels = {"quit": "Save and leave"} if saved else {}
    choices = [Action(name, labels.get(name, commands[name].button)) for name in names]
    choices[1:1] = [Action("undo turn", "Undo the turn")] if playing else []
    return Reply(menu=Menu("Menu", choices))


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
    advice = [] if context.plain else ["Tab completes."]
    if len(context.viewpoint.speakers) > 1:
        advice.append('To speak for another player, begin with the name: "Bob: hand".')
    return Reply([*lines, line(dim(" ".join(advice)))])


def _listing(context: Context, names: Iterable[str]) -> list[Line]:
    rows = [
        [line("  ", bold(name), f" {COMMANDS[name].takes}".rstrip()), line(COMMANDS[name].summary)]
        for name in names
    ]
    if not context.plain and fits(aligned := grid(rows), context.width):
        return aligned
    return [line(usage, ": ", summary) for usage, summary in rows]


def _talk(context: Context, speaker: str, rest: str) -> Reply:
    lines = [notice_line(said) for said in context.session.talk]
    return Reply(lines or [line("Nobody has said anything yet; `say` talks to the table.")], from_end=True)


def _topics(context: Context) -> list[str]:
    return [topic.lower() for topic in help_pages.topics(context.edition)]


def _space_names(context: Context) -> list[str]:
    return [space.name.lower() for space in context.edition.board]


def _switch(name: str, summary: str, only_for: Audience) -> Command:
    """The command that turns one of a screen's preferences on or off."""
    return Command(
        partial(settings.switch, name), "[on|off]", summary, lambda context: ["on", "off"], only_for
    )


COMMANDS = {
    "status": Command(queries.status, "", "where everybody stands"),
    "hand": Command(queries.hand, "", "your cards, in private"),
    "hint": Command(queries.hint, "", "what the expert would do, and why", button="Hint"),
    "spins": Command(queries.spins, "", "where each number would take you", button="Spins"),
    "odds": Command(analysis.odds, "", "everybody's chance of winning", button="Odds"),
    "board": Command(
        queries.board, "[list]", "the whole road, with the cars", lambda context: ["list"], button="Board"
    ),
    "space": Command(queries.space, "[NAME]", "what a space does", _space_names),
    "log": Command(queries.log, "[TURNS]", "the last few turns again", button="Story"),
    "where": Command(queries.where, "[NAME]", "where you are, in one line", lambda context: context.names),
    "repeat": Command(queries.repeat, "", "the last turn and the question again"),
    "ledger": Command(queries.ledger, "[NAME]", "every dollar in and out", lambda context: context.names),
    "rules": Command(queries.rules, "[TOPIC]", "a rule in a few lines", _topics, button="Rules"),
    "undo": Command(
        actions.undo,
        "[turn]",
        "take back the last answer, or its whole turn",
        lambda context: ["turn"],
        button="Undo",
    ),
    "fix": Command(
        fixing.fix, "[NAME KEY VALUE]", "mend a mistake, as in `fix Ann cash +5k`", fixing.completions
    ),
    "wait": Command(actions.wait, "", "hold the coming spins open for your bets"),
    "always": Command(
        actions.always,
        "pass [below AMOUNT]",
        "stop being asked to play cards; `always ask` ends it",
        lambda context: ["pass", "pass below 20k", "ask"],
    ),
    "pace": Command(actions.pace, "[book|flow]", "how often the game stops", lambda context: PACES, _HOST),
    "fast": Command(actions.fast, "[off]", "drop Continue and every delay", lambda context: ["off"], _HOST),
    "players": Command(
        players.players, "[NAME]", "who plays each seat", lambda context: context.names, button="Players"
    ),
    "family": Command(
        family.family,
        "[WHO NAME]",
        "name your spouse or a child, as in `family child-1 Mia`",
        lambda context: [SPOUSE, *CHILDREN[:3]],
    ),
    "away": Command(actions.away, "[LEVEL]", "let a computer play for you", lambda context: LEVELS),
    "back": Command(actions.back, "", "take your seat again"),
    "join": Command(players.join, "NAME", "take over a computer's seat", only_for=_KEYBOARD),
    "leave": Command(players.leave, "[NAME]", "leave the game, while the others play on"),
    "say": Command(actions.say, "TEXT", "talk to the table", only_for=_ONLINE),
    "talk": Command(_talk, "", "all that has been said", only_for=_ONLINE, button="Talk"),
    "patience": Command(
        actions.patience, "SECONDS", "the wait before a computer may play for somebody", only_for=_INVITER
    ),
    "bell": _switch("bell", "ring, and change the title, when you are needed", _ONLINE),
    "animation": _switch("animation", "show the wheel and the cars moving", _DRAWN),
    "mouse": _switch("mouse", "take clicks and the mouse's wheel", _DRAWN),
    "ascii": _switch("ascii", "draw in ASCII, where rows do not line up", _DRAWN),
    "scroll": _switch("scroll", "print line after line, without the table", _DRAWN),
    "settings": Command(
        settings.settings, "[NAME VALUE]", "change what is remembered", settings.words, button="Settings"
    ),
    "invites": Command(
        lambda context, speaker, rest: Reply(context.invites),
        "",
        "each guest's ssh command and code",
        only_for=_INVITER,
    ),
    "save": Command(actions.save, "[FILE]", "save a copy of the game", only_for=_HOST),
    "menu": Command(_menu, "", "the most useful of these, to choose from"),
    "help": Command(_help, "[COMMAND]", "this list"),
    "review": Command(analysis.review, "", "at the end: who was lucky, and who played well"),
    "rematch": Command(
        lambda context, speaker, rest: Reply(exit=Exit.REMATCH),
        "",
        "play again, with the same players",
        only_for=_FINISHED,
    ),
    "quit": Command(
        lambda context, speaker, rest: Reply(exit=Exit.LEAVE), "", "leave the table", button="Leave"
    ),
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
    return {name: command for name, command in COMMANDS.items() if command.only_for.includes(context)}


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
    if typed.strip() and context.role is Role.KEYBOARD:
        for name, seat in context.session.seats.items():
            own = ["back", "hand"] if seat.away else ["hand", "hint", "always pass", "away"]
            lines += [f"{name}: {command}" for command in own if not seat.level]
    start = typed.lstrip().casefold()
    return [each for each in dict.fromkeys(lines) if each.casefold().startswith(start)]
