"""Line mode: the game as lines that are only ever appended, for pipes, screen readers and `--scroll`."""

from collections.abc import Hashable, Sequence
from typing import Protocol

from lifecli.session.prompt import Prompt
from lifecli.session.viewpoint import Role
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Exit, Reply
from lifecli.ui.console.narration import Passage
from lifecli.ui.table.draw.choices import menu_in_lines
from lifecli.ui.table.draw.forks import fork
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.escapes import enter_full_screen, leave_full_screen
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.stdio import read_line
from lifecli.ui.text import status
from lifecli.ui.text.ahead import explained, spins_ahead
from lifecli.ui.text.styled import DOT, Line, bold, dim, flowed, joined, line, text_of, trimmed

NO_HIDING = "Plain mode cannot hide cards: whatever `hand` shows stays on the screen."
_ON_REQUEST = "`spins` lists your landings, `where` says where you are, and `repeat` tells the turn in full."


class LineSource(Protocol):
    """Where line mode's input comes from. It also shows the lines, so as not to cut into one being typed."""

    def show(self, lines: Sequence[Line]) -> None: ...

    async def read(self, label: Line) -> tuple[str, Hashable] | None:
        """A line and the moment when it was begun, or None if there may be news. Raises EOFError."""


class _Pipe:
    """Standard input, where nothing else goes on while a line is awaited."""

    def __init__(self, output: Output) -> None:
        self.output = output

    def show(self, lines: Sequence[Line]) -> None:
        self.output.show(lines)

    async def read(self, label: Line) -> tuple[str, Hashable]:
        return read_line(self.output, text_of(label)), None


class LineMode:
    """Runs a game on any terminal or pipe. Only the handoff is drawn and erased again."""

    def __init__(self, console: Console, device: Device) -> None:
        self.console = console
        self.device = device
        self._brief = bool(device.output.plain and device.keys and device.keys.guarded)
        """Whether it may be read aloud to a person, who would rather ask for more than sit through it."""
        self._printer = NewsPrinter(console, self._brief)
        self._hinted: dict[str, Hashable] = {}
        self._told_finale = False
        self._source: LineSource = _Pipe(device.output)
        if device.keys:
            from lifecli.ui.terminal.line_reader import LineReader

            self._source = LineReader(console, device)
        console.inbox.keeps_time = not device.output.plain

    def opening(self, recap: bool) -> list[Line]:
        narration, viewpoint = self.console.narration, self.console.viewpoint
        lines = [*narration.welcome(), *narration.goal(), *narration.commands()]
        lines += [line(_ON_REQUEST)] if self._brief else []
        lines += narration.recap(with_status=True) if recap else []
        people = any(not seat.level for seat in viewpoint.session.seats.values())
        shared = len(viewpoint.seats) > 1 or (people and viewpoint.role is Role.KEYBOARD)
        exposed = shared and not (viewpoint.can_hide or viewpoint.viewer or self.device.erases)
        return [*lines, line(NO_HIDING)] if exposed and not viewpoint.session.seats.open_hands else lines

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> Reply:
        """Until the game is over or somebody leaves. Raises EOFError for Ctrl-C and the end of input."""
        console, source = self.console, self._source
        console.context.show_now = lambda reply, command: source.show(reply.lines)
        source.show([*opening, [], *notice, []] if notice else opening)
        with self.device.raw_mode():
            while True:
                source.show(self._printer.lines())
                if console.over and not console.awaits_rematch:
                    return Reply(exit=Exit.LEAVE)
                if console.over and not self._told_finale:
                    self.finish()
                    source.show([line(bold(console.prompt().text))])
                typed = await source.read(self._label())
                while typed:
                    reply, typed = console.handle(*typed), None
                    if reply.exit:
                        return reply
                    if self.device.erases and console.viewpoint.shown_openly:
                        typed = await self._show_and_erase(reply)
                    else:
                        source.show(await self._hand_off(reply) if reply.owner else reply.lines)

    def _label(self) -> Line:
        prompt, moment = self.console.prompt(), self.console.moment
        hints = prompt.hints()
        if self._brief:
            # What is only typed is offered once, and not at every prompt.
            typed = {action.hint: action.id for action in prompt.actions if action.hint and not action.key}
            hints = [
                h for h in hints if h not in typed or self._hinted.setdefault(typed[h], moment) == moment
            ]
        return _label(prompt.title, hints)

    async def _show_and_erase(self, reply: Reply) -> tuple[str, Hashable] | None:
        """Show a hand on the alternate screen until the next line, which it returns if not empty."""
        output, viewpoint, typed = self.device.output, self.console.viewpoint, None
        output.write(f"{enter_full_screen(output.height)}\x1b[H")
        try:
            self._source.show([*reply.lines, *self._printer.lines()])
            while not typed:
                typed = await self._source.read(_label(viewpoint.shown_openly, ["Enter: hide the cards"]))
        finally:
            output.write(leave_full_screen(output.height))
        if not typed[0].strip():
            viewpoint.show_openly("")
        return typed if typed[0].strip() else None

    async def _hand_off(self, reply: Reply) -> list[Line]:
        from lifecli.ui.table.handoff import hand_off
        from lifecli.ui.table.window import Window

        with Window(self.device) as window:
            return await hand_off(window, self.console, reply)

    def finish(self) -> None:
        """Tell the count, once, if the game is over."""
        if self.console.over and not self._told_finale:
            self._told_finale = True
            self._source.show(self.console.narration.finale())


def _label(title: str, hints: list[str]) -> Line:
    name = [bold(title), ("", " ")] if title else []
    return line(name, dim(f"({'; '.join(hints)})"), " › ")


class NewsPrinter:
    """Makes the lines that come before a prompt. It remembers them, so that none is printed twice."""

    def __init__(self, console: Console, brief: bool = False) -> None:
        self.console = console
        self._brief = brief
        self._asked: object = None
        self._question: tuple[int, list[Line]] = (-1, [])
        self._hand: list[Line] = []
        self._turn: int | None = None
        self._forks: dict[tuple[str, ...], Prompt] = {}

    def lines(self) -> list[Line]:
        """The news, and then whatever is new about the prompt."""
        console = self.console
        passages = console.narration.passages(console.news())
        lines = [each for passage in passages for each in self._lines_of(passage)]
        prompt, rewinds = console.prompt(), console.context.session.rewinds
        asked = console.moment, prompt.stop, prompt.choices
        if asked == self._asked or console.over:
            return lines
        first, self._asked = self._asked is None, asked
        told = any(passage.event for passage in passages)
        # The road ahead is long, and still on the screen after a bet's few lines.
        if prompt.ahead and not (first or told) and self._question[0] == rewinds:
            return lines
        # A window asks one thing of several players, so it is printed once.
        if (question := (rewinds, self._question_lines(prompt))) != self._question or told:
            lines += [
                *self._meanwhile(),
                *self._new_hand(),
                *console.narration.tip(prompt.topics),
                *question[1],
            ]
        self._question = question
        return lines

    def _lines_of(self, passage: Passage) -> list[Line]:
        """In brief, a space's joke and the asides on who has how much are left to `repeat`."""
        if not (self._brief and passage.event):
            return passage.lines
        return [
            trimmed([span for span in each if span[0] not in ("dim", "flavor")]) for each in passage.lines
        ]

    def _meanwhile(self) -> list[Line]:
        earlier, self._turn = self._turn, self.console.view().turn
        return [] if earlier == self._turn or self._brief else self.console.narration.meanwhile()

    def _new_hand(self) -> list[Line]:
        """A hand that may stay in view is told when it changes, and when it matters."""
        console = self.console
        own = [status.hand_in_brief(console.view())] if console.viewpoint.viewer else []
        earlier, self._hand = self._hand, status.open_hands_in_words(console.context.session) or own
        prompt = console.prompt()
        return self._hand if earlier != self._hand or (prompt.private and prompt.text) else []

    def _question_lines(self, prompt: Prompt) -> list[Line]:
        context, plain = self.console.context, self.console.context.plain
        text = [line(bold(prompt.text))] if prompt.text else []
        if prompt.roads and self._brief and self._forks.setdefault(tuple(prompt.roads), prompt) != prompt:
            # Its spaces have been read out once, and `repeat` has them.
            landings = [road.outlook for road in prompt.roads.values()]
            facts = [[explained(context.narrator, each)] if each.spaces else [] for each in landings]
            rows = enumerate(zip(prompt.choices, facts, strict=True), 1)
            return [*text, *(joined([line(f"  {n}  {each.label}"), *more], ": ") for n, (each, more) in rows)]
        if prompt.roads:
            return [*text, *fork(context.narrator, prompt.choices, prompt.roads)]
        if self._brief or not prompt.ahead:
            return [*text, *menu_in_lines(prompt.choices, context.width - 1, plain)]
        view = self.console.view()
        known = status.facts(context.edition, view, view.players[view.mover])
        summary = [line("; ".join(known))] if plain else flowed(map(line, known), context.width - 1, DOT)
        return [*summary, *spins_ahead(context.narrator, prompt.ahead), *text]
