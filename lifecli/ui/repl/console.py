"""A console: tells the table's news, words the prompt, and acts on each line. It does no input or output."""

import unicodedata
from collections.abc import Hashable
from itertools import groupby
from typing import NamedTuple

from lifecli.ai import LEVELS
from lifecli.engine.events import Event
from lifecli.errors import LifeError, Malformed, Refused
from lifecli.language.commands import check_length, split_speaker
from lifecli.session.prompts import Stop
from lifecli.session.session import Inbox, Notice
from lifecli.ui.render import manual, status
from lifecli.ui.render.finale import finale
from lifecli.ui.render.text import Line, bold, dim, line
from lifecli.ui.repl import answering, asking, queries
from lifecli.ui.repl.commands import ALIASES, COMMANDS, available
from lifecli.ui.repl.context import Context, Reply
from lifecli.words import fold, listed, nearest, printable, quoted

_UNWATCHED_SPINS = ("opening", "contest")


class Passage(NamedTuple):
    lines: list[Line]
    spinner: str = ""
    """Set if the lines tell a spin that is worth watching."""


class Console:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.inbox = Inbox(context.viewer)
        context.table.inboxes.append(self.inbox)
        self._taught = {"Goal"}
        self._asked: Hashable = None
        self._preamble: list[Line] = []
        self._rewinds = context.table.rewinds

    def close(self) -> None:
        self.context.table.inboxes.remove(self.inbox)

    @property
    def over(self) -> bool:
        return self.context.prompt.stop is Stop.OVER

    @property
    def moment(self) -> Hashable:
        """Changes whenever an answer typed at this screen's prompt would come to mean something else."""
        table, prompt = self.context.table, self.context.prompt
        state = table.match.state
        return (
            table.rewinds,
            state.turn,
            state.spins,
            table.pace.paused,
            table.vote,
            prompt.name,
            prompt.question,
        )

    # What to show

    def welcome(self) -> list[Line]:
        context = self.context
        seats = [
            f"{name} ({seat.level} computer)" if seat.level else name
            for name, seat in context.table.seats.items()
        ]
        lines = [line(bold(f"The Game of Life, {context.edition.name} edition"), f", with {listed(seats)}.")]
        if context.table.tips:
            lines.append(line(manual.gists(context.edition.name)["Goal"]))
        if context.table.online:
            own = "hand, hint, undo" if context.viewer else "log, odds"
            lines.append(line(dim(f"At any prompt: help, say, status, board, {own}, quit.")))
        elif context.table.people:
            lines.append(line(dim("At any prompt: help, status, hand, board, hint, undo, quit.")))
        return lines

    def recap(self) -> list[Line]:
        """For someone who joins a game in progress: the last turns, and where everybody stands."""
        context = self.context
        match = context.table.match
        self._taught |= {context.narrator.topic(event) for event in match.events}
        self._taught |= {"Spaces", "Roads", *asking.TIPS} if len(match.past) > len(context.names) else set()
        if self.over:
            return []
        pending = list(context.table.open_wagers().values())
        pending += [f"{name} has asked the wheel to wait." for name in context.table.pace.waiters]
        notices = [line(("notice", text)) for text in pending]
        return [[], *queries.status(context).lines, *queries.recent_turns(context, 3), *notices]

    def news(self) -> list[Passage]:
        """All that has happened since the last call, and then what stands above a new prompt."""
        context = self.context
        items, self.inbox.news = self.inbox.news, []
        if context.autosave:
            items, context.table.for_keyboard = [*items, *context.table.for_keyboard], []
        passages = []
        for _, group in groupby(items, key=_is_event):
            run = list(group)
            passages += [Passage([line((n.style, printable(n.text)))]) for n in run if isinstance(n, Notice)]
            for event, lines in context.narrator.passages(item for item in run if isinstance(item, Event)):
                watched = event.kind == "spin" and event.what not in _UNWATCHED_SPINS and context.table.people
                lines += self._tip([context.narrator.topic(event)])
                passages.append(Passage(lines, event.player if watched else ""))
        if (asked := (self.moment, context.prompt.stop)) != self._asked and not self.over:
            preamble = asking.preamble(context)
            # A window asks one thing of several players, and a bet changes nothing on the road ahead.
            if (
                preamble != self._preamble
                or self._rewinds != context.table.rewinds
                or any(map(_is_event, items))
            ):
                passages.append(Passage([*self._tip(asking.topics(context)), *preamble]))
            self._asked, self._preamble, self._rewinds = asked, preamble, context.table.rewinds
        return passages

    def _tip(self, topics: list[str]) -> list[Line]:
        """One line at a time, on the first topic that is new."""
        table = self.context.table
        tips = {**manual.gists(self.context.edition.name), **asking.TIPS}
        topic = next((topic for topic in topics if topic in tips and topic not in self._taught), "")
        if not (topic and table.tips and table.people):
            return []
        self._taught.add(topic)
        return [line(("tip", f"Tip: {tips[topic]}"))]

    def asking(self) -> asking.Asking:
        return asking.asking(self.context)

    def bar(self) -> list[Line]:
        """What stays in view under the prompt."""
        context = self.context
        rows = [status.bar(context.edition, context.view(), context.prompt.name, context.width)]
        if context.autosave and (
            absent := [name for name in context.table.people if name in context.table.absent]
        ):
            rows.append(line(("warning", f"Not connected: {listed(absent)}")))
        return [*rows, status.hand_in_brief(context.view(context.viewer))] if context.viewer else rows

    def private_screen(self, name: str) -> Reply:
        return queries.hand(self.context, name, "")

    def finale(self) -> list[Line]:
        return finale(self.context.narrator, self.context.table.match)

    # What is typed

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        """`moment` is when the typing began. An answer to a moment that has passed is refused."""
        try:
            return self._handle(text, stale=moment is not None and moment != self.moment)
        except LifeError as error:
            return _refusal(error)

    def handle_private(self, name: str, text: str) -> Reply:
        """A line typed behind the handoff, where only that player's private question may be answered."""
        try:
            if fold(text) == "hint":
                return queries.hint(self.context, name, "")
            if not (question := asking.private_question(self.context, name)):
                raise Refused("no card can be played just now; Enter hides this")
            if not answering.take_private(self.context, question, text):
                raise Malformed("type one of the answers shown, or press Enter to hide this")
        except LifeError as error:
            return _refusal(error)
        return Reply()

    def _handle(self, text: str, stale: bool) -> Reply:
        context = self.context
        named, text = self._split(text)
        speaker = named or context.prompt.name
        verb, _, rest = text.partition(" ")
        verb, rest = ALIASES.get(fold(verb), fold(verb)), rest.strip()
        if verb in ("hand", "away", "back") and fold(rest) not in LEVELS and (other := self._named(rest)):
            speaker, rest = other, ""
        if (
            context.table.online
            and speaker != context.viewer
            and not (context.autosave and verb in ("away", "back"))
        ):
            raise Refused(f"you cannot speak for {speaker}")
        if verb in available(context):
            command = COMMANDS[verb]
            if rest and not command.takes:
                raise Malformed(f'"{verb}" takes nothing after it')
            return self.run(verb, speaker, rest)
        if verb in COMMANDS:
            raise Refused(
                f'"{verb}" is only for {"the host" if context.table.online else "a game played online"}'
            )
        if stale:
            raise Refused("the game moved on while you typed, so that answer was not used")
        if not answering.take(context, speaker, text):
            raise Malformed(f"unknown command {quoted(verb)}; {self._advice(text)}")
        return Reply()

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        """Online, some commands are rationed or put off."""
        return COMMANDS[verb].run(self.context, speaker, rest)

    def _split(self, text: str) -> tuple[str, str]:
        """Who is named, if anyone, and the rest of the line."""
        check_length(text)
        speaker, colon, rest = text.partition(":")
        if colon and (name := self._named(speaker)):
            return name, rest.strip()
        if fold(speaker).partition(" ")[0] in ("say", "save"):
            # The colon is part of a remark, or of a Windows path.
            return "", text.strip()
        return split_speaker(text, self.context.names)

    def _named(self, text: str) -> str:
        """The player meant: by the whole name, or else by a start that fits only one, accents aside."""
        names, start = self.context.names, _unaccented(text)
        meant = [name for name in names if fold(name) == fold(text)]
        meant = meant or [name for name in names if len(start) > 2 and _unaccented(name).startswith(start)]
        return meant[0] if len(meant) == 1 else ""

    def _advice(self, text: str) -> str:
        """The nearest legal line. It keeps the player's own figures, if any were typed."""
        first, _, rest = text.partition(" ")
        if name := self._named(first):
            return f"to speak for {name}, put a colon after the name"
        choices = self._choices()
        if any(map(str.isdigit, text)):
            verbs = {choice.rpartition(": ")[2].partition(" ")[0] for choice in choices}
            guess = (verb := nearest(first, sorted(verbs), cutoff=0.6)) and f"{verb} {rest}"
        else:
            guess = nearest(text, choices, cutoff=0.6) or nearest(first, choices, cutoff=0.6)
        return f"did you mean {quoted(guess)}?" if guess else "`help` lists what you can type"

    def _choices(self) -> list[str]:
        return [*answering.candidates(self.context), *available(self.context)]

    def completions(self, typed: str) -> list[str]:
        """Whole lines that begin as `typed` does. No hand affects them."""
        context = self.context
        lines = self._choices()
        if " " in typed.lstrip():
            lines += [
                f"{name} {word}"
                for name, command in available(context).items()
                for word in command.words(context)
            ]
        if typed.strip() and not context.table.online:
            for name, seat in context.table.seats.items():
                own = ["back", "hand"] if seat.away else ["hand", "hint", "always pass", "away"]
                lines += [f"{name}: {command}" for command in own if not seat.level]
        start = typed.lstrip().casefold()
        return [each for each in dict.fromkeys(lines) if each.casefold().startswith(start)]


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(c))


def _is_event(item: Event | Notice) -> bool:
    return isinstance(item, Event)


def _refusal(error: LifeError) -> Reply:
    reason = printable(str(error))
    return Reply([line(("warning", "Sorry: "), reason + "." * (reason[-1] not in ".?"))], refused=True)
