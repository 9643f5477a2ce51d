"""A console: gives a screen its news and its prompt, and acts on each line. It does no input or output."""

from collections.abc import Hashable
from typing import Any

from lifecli.ai import LEVELS
from lifecli.engine.events import Event
from lifecli.engine.state import View
from lifecli.errors import LifeError, Malformed, Refused
from lifecli.session.forms import CANCEL
from lifecli.session.prompt import ANY_KEY, PICK, SPACE, Menu, Notice, Prompt, Stop
from lifecli.session.prompting import prompt_for
from lifecli.session.viewpoint import Role
from lifecli.ui.console import answering, reading, wagers
from lifecli.ui.console.commands import ALIASES, COMMANDS, available, completions
from lifecli.ui.console.context import Context, Job, Reply
from lifecli.ui.console.narration import Narration
from lifecli.ui.text.styled import Line, line
from lifecli.words import dollars, fold, printable, quoted

_LARGE_STAKE = 50_000
_AT_THE_END = {
    **dict.fromkeys(("", "2", *answering.NO_WORDS), "quit"),
    **dict.fromkeys(("1", "r", "again", "play again", *answering.YES_WORDS), "rematch"),
}


def apology(error: LifeError) -> Reply:
    reason = printable(str(error))
    sentence = reason if reason[-1] in ".?" else f"{reason}."
    return Reply([line(("warning", "Sorry: "), sentence)], refused=reason)


class Console:
    """All that a screen knows of the game. The table, line mode and JSON all use it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.viewpoint = context.viewpoint
        self.inbox = self.viewpoint.inbox
        self.narration = Narration(context)
        self._prompt: tuple[object, Prompt] | None = None
        self._warned_at: Hashable = None
        context.session.inboxes.append(self.inbox)

    def close(self) -> None:
        playing = self.viewpoint.awaited.stop is Stop.PLAYING
        self.context.session.inboxes.remove(self.inbox)
        if playing and self.inbox.keeps_time and self.context.session.online:
            # This may have been the last screen that would start the computer's turn.
            self.context.session.advance()

    # What a screen shows

    @property
    def over(self) -> bool:
        return self.context.session.finished

    @property
    def awaits_rematch(self) -> bool:
        """Whether the screen stays open at a finished game, because another may follow."""
        return self.viewpoint.offers_rematch

    @property
    def moment(self) -> Hashable:
        return self.viewpoint.moment

    def prompt(self) -> Prompt:
        viewpoint = self.viewpoint
        shown = viewpoint.looking, viewpoint.shown_openly, viewpoint.menu
        key = self.context.session.changes, self.moment, shown
        if self._prompt is None or self._prompt[0] != key:
            self._prompt = key, prompt_for(viewpoint)
        return self._prompt[1]

    def view(self) -> View[Any]:
        return self.viewpoint.view()

    def news(self) -> list[Event | Notice]:
        """All that has happened since the last call."""
        session = self.context.session
        news, self.inbox.news = self.inbox.news, []
        if self.viewpoint.hosts:
            news, session.host_only = [*news, *session.host_only], []
        return news

    def completions(self, typed: str) -> list[str]:
        """Whole lines that begin as `typed` does."""
        return completions(self.context, self.prompt(), typed)

    def prompt_shown(self) -> None:
        """A screen calls this whenever it takes up the prompt. Online, that may ring a bell."""

    # Time

    @property
    def animates(self) -> bool:
        return self.context.preferences.animation and not self.context.session.pace.fast

    def play_on(self, moment: Hashable) -> None:
        """Let the computer take its turn, unless the game has moved since `moment`."""
        if self.viewpoint.awaited.stop is Stop.PLAYING and moment == self.moment:
            self.context.session.play_on()

    def pause(self) -> None:
        """A key was pressed, which stops computers that are playing on."""
        session = self.context.session
        if self.prompt().command_on(ANY_KEY):
            if session.online:
                session.announce("paused", name=self.prompt().name)
            session.pause()

    # What is typed

    def has_looked(self) -> None:
        """Somebody who has looked at their cards needs no warning before passing."""
        if self.prompt().stop is Stop.QUESTION:
            self._warned_at = self.moment

    def warn_of_stake(self, after_banner: bool = False) -> list[Line]:
        """What a screen says in place of taking the first bare Enter, if that would pass up a large claim."""
        prompt, pace = self.prompt(), self.context.session.pace.settings
        matters = prompt.stake >= _LARGE_STAKE or (prompt.stake and after_banner)
        if not matters or pace.asks_everything or self._warned_at == self.moment:
            return []
        self._warned_at = self.moment
        ways = "Space shows the cards; Enter" if prompt.command_on(SPACE) else "Enter"
        return [line(("warning", f"Wait! {dollars(prompt.stake)} is at stake. "), f"{ways} again passes.")]

    def handle(self, text: str, moment: Hashable = None) -> Reply:
        """`moment` is when the typing began. An answer to a moment that has passed is refused."""
        viewpoint, stale = self.viewpoint, moment is not None and moment != self.moment
        menu, viewpoint.menu = viewpoint.menu, None
        try:
            reply = self._from_menu(menu, text) if menu and not stale else self._handle(text, stale)
            viewpoint.menu = reply.menu and reply.menu.opened_from(menu)
            return reply
        except LifeError as error:
            viewpoint.menu = menu
            return apology(error)

    def _from_menu(self, menu: Menu, text: str) -> Reply:
        word = answering.plain_words(text)
        if choice := answering.chosen([each for each in menu.actions if each.id != PICK], word):
            return Reply(menu=choice.opens) if choice.opens else self._handle(choice.command)
        if word in ("", "back", *CANCEL):
            return Reply(menu=menu.parent)
        if menu.typed and not reading.is_command(word.partition(" ")[0]):
            return self._handle(f"{menu.typed} {text}")
        if word.isdecimal() or word in answering.YES_WORDS:
            # It must not answer the question that the menu covers.
            raise Refused(f"choose from 1 to {len(menu.actions)}, or type cancel")
        return self._handle(text)

    def _handle(self, text: str, stale: bool = False) -> Reply:
        context, viewpoint, prompt = self.context, self.viewpoint, self.prompt()
        text = text if stale else self._command_for(prompt, text)
        for action in prompt.actions:
            if action.opens and fold(action.command) == fold(text):
                return Reply(menu=action.opens)
        named, text = reading.split(text, context.names)
        verb, _, rest = text.partition(" ")
        verb, _, rest = f"{ALIASES.get(fold(verb), fold(verb))} {rest.strip()}".strip().partition(" ")
        if verb in ("hand", "away", "back") and fold(rest) not in LEVELS:
            other = reading.player_meant(rest, context.names)
            named, rest = (other, "") if other else (named, rest)
        speaker = named or (viewpoint.awaited.name if viewpoint.form else prompt.name)
        if verb == "hint" and not named and viewpoint.form and len(viewpoint.form.names) == 1:
            speaker = viewpoint.form.names[0]
        minds_seats = context.role is Role.HOST and verb in ("away", "back")
        if speaker and not (viewpoint.speaks_for(speaker) or minds_seats):
            raise Refused(f"you cannot speak for {speaker}")
        if verb == "always" and prompt.stop is Stop.WINDOW and not named:
            # This prompt speaks for several people, and so does an order that is given at it.
            return [self._run_command(verb, name, rest) for name in prompt.names][-1]
        if verb == "quit" and named and not context.session.pace.settings.asks_everything:
            verb = "leave"
        if verb == "leave" and named:
            rest = named
        if verb in COMMANDS and not (prompt.kind == "who" and text in prompt.names):
            return self._run_command(verb, speaker, rest)
        if stale:
            raise Refused("the game moved on while you typed, so that answer was not used")
        if form := viewpoint.form:
            if not wagers.leaves_form(named, verb, rest):
                word = reading.player_meant(text, form.names, 1) if prompt.kind == "who" else ""
                wagers.fill_in(context, form, prompt, word or answering.plain_words(text))
                return Reply()
            viewpoint.form = None
            prompt = self.prompt()
        if not text and prompt.command_on(ANY_KEY):
            self.pause()
        elif not answering.take(context, prompt, named, text):
            advice = reading.advice(text, [*prompt.answers, *available(context)], context.names)
            asks = answering.expected(context, prompt) if prompt.choices or not prompt.default else ""
            raise Malformed(f"unknown command {quoted(verb)}; {advice or asks or reading.SEE_HELP}")
        return Reply()

    def _command_for(self, prompt: Prompt, text: str) -> str:
        """The command that a menu's number or label stands for; or else the text itself."""
        word = answering.plain_words(text)
        if prompt.stop is Stop.OVER:
            return _AT_THE_END.get(word, text)
        if self.viewpoint.shown_openly and prompt.private and prompt.choices:
            # That menu is one player's, so only its numbers speak for that player.
            if word.isdecimal() and not answering.chosen(prompt.choices, word):
                raise Refused(f"that menu has no {word}; answer {answering.numbered(prompt.choices)}")
            word = word if word.isdecimal() else ""
        choice = answering.chosen(prompt.choices, word)
        return choice.command if choice else text

    def _run_command(self, verb: str, speaker: str, rest: str) -> Reply:
        if self.viewpoint.looking and verb != "hint":
            raise Refused(f'"{verb}" works once the cards are hidden, which Esc does')
        if verb not in available(self.context):
            raise Refused(f'"{verb}" is only for {COMMANDS[verb].only_for.whom}')
        if rest and not COMMANDS[verb].takes:
            raise Malformed(f'"{verb}" takes nothing after it')
        return self.run(verb, speaker, rest)

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        """Run a command. Online, some are rationed."""
        reply = COMMANDS[verb].run(self.context, speaker, rest)
        return self.work(verb, reply, reply.job) if reply.job else reply

    def work(self, verb: str, meanwhile: Reply, job: Job) -> Reply:
        self.context.show_now(meanwhile, verb)
        return job.reply(job.compute(job.progress) if job.progress else job.compute())
