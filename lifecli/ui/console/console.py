"""A console: gives a screen its news and its prompt, and acts on each line. It does no input or output."""

from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from lifecli.ai import LEVELS
from lifecli.engine.events import Event
from lifecli.engine.state import View
from lifecli.errors import LifeError, Malformed, Refused
from lifecli.language.commands import narrowed
from lifecli.session.awaited import Stop
from lifecli.session.ending import Ending
from lifecli.session.forms import CANCEL
from lifecli.session.news import Notice
from lifecli.session.prompt import Prompt
from lifecli.session.prompting import prompt_for
from lifecli.ui.console import answering, queries, reading, wagers
from lifecli.ui.console.commands import ALIASES, COMMANDS, available, completions
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.console.prompt_lines import behind_handoff, preamble, private_choices
from lifecli.ui.console.tips import TABLE_TIPS, Tips
from lifecli.ui.text import help_pages, status
from lifecli.ui.text.finale import finale
from lifecli.ui.text.ledger import meanwhile
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import fold, listed, printable, quoted

_UNWATCHED_SPINS = ("opening", "contest")


class Passage(NamedTuple):
    """The lines that tell one event or notice."""

    lines: list[Line]
    spinner: str = ""
    """Set if the lines tell a spin that is worth watching."""
    event: Event | None = None


def worth_watching(event: Event) -> bool:
    """Whether an event is a spin for which a screen should show the wheel."""
    return event.kind == "spin" and event.what not in _UNWATCHED_SPINS


class Console:
    """All that a screen knows of the game. The live, scrolling, plain and JSON screens all use it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.viewpoint = context.viewpoint
        self.inbox = self.viewpoint.inbox
        context.session.inboxes.append(self.inbox)
        self.offers_rematch = self.wants_rematch = self.declines_rematch = False
        """Whether a screen may offer another game at the end, and what the answer was."""
        self._tips = Tips(context)
        self._prompt: tuple[Hashable, Prompt] | None = None
        self._asked: Hashable = None
        self._preamble: tuple[int, list[Line]] = (-1, [])
        self._hand: Line = []
        self._recapped: Hashable = None
        self._open_menu: tuple[Hashable, str] | None = None
        """When a player's own menu was last shown in the open, and whose it was."""

    def close(self) -> None:
        playing = self.viewpoint.awaited.stop is Stop.PLAYING
        self.context.session.inboxes.remove(self.inbox)
        if playing and self.inbox.keeps_time and not self.viewpoint.shared:
            # This may have been the last screen that would start the computer's turn.
            self.context.session.advance()

    @property
    def over(self) -> bool:
        return self.context.session.finished

    @property
    def moment(self) -> Hashable:
        return self.viewpoint.moment

    @property
    def rewinds(self) -> int:
        """How many times the game has gone back."""
        return self.context.session.rewinds

    # The game as data

    def prompt(self) -> Prompt:
        key = (self.context.session.changes, self.moment)
        if self._prompt is None or self._prompt[0] != key:
            self._prompt = key, prompt_for(self.viewpoint)
        return self._prompt[1]

    def view(self) -> View[Any]:
        return self.viewpoint.view()

    def last_mover(self) -> str:
        """Whose turn it is, or between turns, whose it was. Empty before the first."""
        match = self.context.session.match
        between = match.game.pending is None
        return "" if not self.view().turn else match.past[-1].player if between else match.now.player

    def seating(self) -> dict[str, str]:
        return status.seat_notes(self.context.session, brief=True)

    # Time

    @property
    def allows_animation(self) -> bool:
        return not self.context.session.pace.fast

    def prompt_shown(self) -> None:
        """A screen calls this whenever it takes up the prompt. Online, that may ring a bell."""

    def keep_time(self) -> None:
        """Promise to call `play_on` after each prompt's delay. Otherwise computers do not wait."""
        self.inbox.keeps_time = True

    def play_on(self, moment: Hashable) -> None:
        """Let the computer take its turn, unless the game has moved since `moment`."""
        if self.viewpoint.awaited.stop is Stop.PLAYING and moment == self.moment:
            self.context.session.play_on()

    def pause(self) -> None:
        """A key was pressed while computers play."""
        if self.prompt().default == "pause":
            self.context.session.pause()

    # The game as text

    def welcome(self) -> list[Line]:
        context, screen = self.context, self.viewpoint
        seats = [
            f"{name} ({seat.title})" if seat.level else name for name, seat in context.session.seats.items()
        ]
        lines = [line(bold(f"The Game of Life, {context.edition.name} edition"), f", with {listed(seats)}.")]
        lines += [] if context.shows_players else self.goal()
        if not screen.shared:
            own = "hand, hint, undo" if screen.seat else "log, odds"
            lines.append(line(dim(f"At any prompt: help, say, status, board, {own}, quit.")))
        elif screen.speakers:
            lines.append(line(dim("At any prompt: help, status, hand, board, hint, undo, quit.")))
        return lines

    def goal(self) -> list[Line]:
        """How the game is won, unless tips are off."""
        context = self.context
        return [line(help_pages.gists(context.edition)["Goal"])] if context.session.tips else []

    def recap(self) -> list[Line]:
        """For someone who joins a game in progress: the last turns, and where everybody stands."""
        context = self.context
        match = context.session.match
        self._tips.taught |= {context.narrator.topic(event) for event in match.events}
        if len(match.past) > len(context.names):
            self._tips.taught |= {"Spaces", "Roads", *TABLE_TIPS}
        if self.over:
            return []
        waits = [f"{name} has asked the wheel to wait." for name in context.session.pace.waiters]
        notices = [line(("notice", text)) for text in (*context.session.open_wagers().values(), *waits)]
        standing = [] if context.shows_players else queries.status(context).lines
        return [[], *standing, *queries.recent_turns(context, 3), *notices]

    def take_news(self) -> list[Event | Notice]:
        """All that has happened since the last call."""
        session = self.context.session
        items, self.inbox.news = self.inbox.news, []
        if self.viewpoint.hosts:
            items, session.host_only = [*items, *session.host_only], []
        return items

    def story(self) -> list[Passage]:
        """The same in words: one passage for each event and notice."""
        groups = groupby(self.take_news(), key=lambda item: isinstance(item, Event))
        return [passage for _, group in groups for passage in self._passages(list(group))]

    def _passages(self, items: list[Event | Notice]) -> Iterator[Passage]:
        context, session = self.context, self.context.session
        yield from (Passage([line((n.style, printable(n.text)))]) for n in items if isinstance(n, Notice))
        for event, lines in context.narrator.passages(item for item in items if isinstance(item, Event)):
            watched = worth_watching(event)
            watched &= not session.match.real_wheel and bool(session.people or not session.finished)
            tip = self._tips.first_new([context.narrator.topic(event)]) if lines else []
            yield Passage(lines + tip, event.player if watched else "", event)

    def news(self) -> list[Passage]:
        """The story, and then what a screen that scrolls prints above a new prompt."""
        passages = self.story()
        prompt = self.prompt()
        asked, rewinds = (self.moment, prompt.stop, prompt.choices), self.context.session.rewinds
        if asked == self._asked or self.over:
            return passages
        first, self._asked = self._asked is None, asked
        told = any(passage.event for passage in passages)
        # The road ahead is long, and still on the screen after a bet's few lines.
        if prompt.ahead and not (first or told) and self._preamble[0] == rewinds:
            return passages
        above = (rewinds, preamble(self.context, prompt))
        # A window asks one thing of several players, so it is printed once.
        if told or above != self._preamble:
            passages.append(Passage([*self._new_meanwhile(), *self._new_hand(), *self.tip(), *above[1]]))
        self._preamble = above
        return passages

    def tip(self) -> list[Line]:
        """A tip on the open prompt, unless this screen has had them all."""
        return self._tips.first_new(self.prompt().topics)

    def meanwhile(self) -> list[Line]:
        """At the start of a person's turn, one line on what the other turns did to them."""
        since = self.viewpoint.meanwhile()
        you = len(self.viewpoint.speakers) == 1
        return meanwhile(self.context.narrator, since, self.view(), you) if since else []

    def _new_meanwhile(self) -> list[Line]:
        recapped, self._recapped = self._recapped, self.view().turn
        return [] if recapped == self._recapped else self.meanwhile()

    def _new_hand(self) -> list[Line]:
        """Plain mode has no bar to keep a hand in view, so it is told when it changes and when it matters."""
        if not (self.context.plain and self.viewpoint.viewer):
            return []
        told, self._hand = self._hand, status.hand_in_brief(self.view())
        return [self._hand] if told != self._hand or self.prompt().private else []

    def bar(self) -> list[Line]:
        """What stays in view under the prompt."""
        context, screen, view = self.context, self.viewpoint, self.view()
        rows = [status.bar(context.edition, view, screen.awaited.name, context.width)]
        absent = [name for name in context.session.people if name in context.session.absent]
        if absent and screen.hosts:
            rows.append(line(("warning", f"Not connected: {listed(absent)}")))
        return [*rows, status.hand_in_brief(view)] if screen.viewer else rows

    def warning(self) -> str:
        """A trouble that lasts, for a screen that can keep it in view."""
        autosave = self.context.autosave
        return "The game is not being saved" if autosave and autosave.failing else ""

    def private_screen(self, name: str) -> Reply:
        return queries.hand(self.context, name, "")

    def ending(self) -> Ending:
        return self.context.session.ending

    def finale(self) -> list[Line]:
        return finale(self.context.narrator, self.context.session.match, self.ending())

    # What is typed

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        """`moment` is when the typing began. An answer to a moment that has passed is refused."""
        try:
            return self._handle(text, stale=moment is not None and moment != self.moment)
        except LifeError as error:
            return _refusal(error)

    def handle_private(self, name: str, text: str) -> Reply:
        """A line typed behind the handoff. A reply with no lines says that the question is answered."""
        context, screen = self.context, self.viewpoint
        text = narrowed(text, context.names)
        try:
            if fold(text) == "hint":
                return queries.hint(context, name, "")
            if not (question := screen.private_question(name)):
                raise Refused("no card can be played just now; Enter hides this")
            if form := screen.form:
                wagers.fill_in(context, form, form.prompt(context.session, True), answering.plain_words(text))
                if screen.form or fold(text) in CANCEL:
                    return Reply(behind_handoff(context, name), name)
            elif not answering.take_private(context, question, text):
                raise Malformed("type one of the answers shown, or press Enter to hide this")
        except LifeError as error:
            return _refusal(error)
        return Reply(behind_handoff(context, name), name) if screen.form else Reply()

    def hide(self) -> None:
        """The handoff has closed. A form that was begun behind it must not go on in the open."""
        self.viewpoint.form = None

    def _handle(self, text: str, stale: bool) -> Reply:
        context, screen, prompt = self.context, self.viewpoint, self.prompt()
        word, (shown, owner) = answering.plain_words(text), self._open_menu or (None, "")
        own_menu = private_choices(context, owner) if shown == (self.moment, prompt.choices) else ()
        if own_menu and word.isdecimal():
            if not (choice := answering.chosen(own_menu, word)):
                raise Refused(f"{owner}'s menu has no {word}; answer {answering.numbered(own_menu)}")
            text = f"{owner}: {choice.command}"
        elif not stale and (choice := answering.chosen(prompt.choices, word)):
            text = choice.command
        named, text = reading.split(text, context.names)
        verb, _, rest = text.partition(" ")
        verb, _, rest = f"{ALIASES.get(fold(verb), fold(verb))} {rest.strip()}".strip().partition(" ")
        if verb in ("hand", "away", "back") and fold(rest) not in LEVELS:
            other = reading.player_meant(rest, context.names)
            named, rest = (other, "") if other else (named, rest)
        speaker = named or (screen.awaited.name if screen.form else prompt.name)
        if not screen.shared and speaker != screen.seat and not (screen.hosts and verb in ("away", "back")):
            raise Refused(f"you cannot speak for {speaker}")
        picks_name = prompt.kind == "who" and text in prompt.names
        if verb == "always" and prompt.stop is Stop.WINDOW and not named:
            # This prompt speaks for several people, and so does an order that is given at it.
            return [self._run_command(verb, name, rest) for name in prompt.names][-1]
        if verb in COMMANDS and not picks_name:
            return self._run_command(verb, speaker, rest)
        if stale:
            raise Refused("the game moved on while you typed, so that answer was not used")
        if form := screen.form:
            if not wagers.leaves_form(named, verb, rest):
                word = reading.player_meant(text, form.names, 1) if prompt.kind == "who" else ""
                wagers.fill_in(context, form, prompt, word or answering.plain_words(text))
                return Reply()
            screen.form = None
            prompt = self.prompt()
        if not answering.take(context, prompt, named, text):
            choices = [*prompt.answers, *available(context)]
            advice = reading.advice(text, choices, context.names)
            asks = answering.expected(context, prompt) if prompt.choices or not prompt.default else ""
            raise Malformed(f"unknown command {quoted(verb)}; {advice or asks or reading.SEE_HELP}")
        return Reply()

    def _run_command(self, verb: str, speaker: str, rest: str) -> Reply:
        if verb not in available(self.context):
            whom = "a terminal that is not in plain mode" if verb in ("animation", "scroll") else "the host"
            whom = "a game played online" if self.viewpoint.shared else whom
            raise Refused(f'"{verb}" is only for {whom}')
        if rest and not COMMANDS[verb].takes:
            raise Malformed(f'"{verb}" takes nothing after it')
        if verb in ("hand", "hint") and self.viewpoint.hides:
            self.hide()
        reply = self.run(verb, speaker, rest)
        if verb == "hand" and self.context.shows_menus and not reply.owner and not self.viewpoint.viewer:
            if private_choices(self.context, speaker):
                self._open_menu, self._preamble = ((self.moment, self.prompt().choices), speaker), (-1, [])
        elif verb == "help" and not rest and self.prompt().choices:
            self._open_menu = None
        return reply

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        """Run a command. Online, some are rationed or put off."""
        return COMMANDS[verb].run(self.context, speaker, rest)

    def completions(self, typed: str) -> list[str]:
        """Whole lines that begin as `typed` does."""
        return completions(self.context, self.prompt(), typed)


def _refusal(error: LifeError) -> Reply:
    reason = printable(str(error))
    return Reply([line(("warning", "Sorry: "), reason + "." * (reason[-1] not in ".?"))], refused=reason)
