"""The lobby's prompts and commands, which serve the table and line mode alike."""

import asyncio
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from lifecli.engine.events import Event
from lifecli.errors import Refused
from lifecli.language.commands import check_length
from lifecli.online.attendee import Attendee
from lifecli.online.console import OnlineConsole
from lifecli.online.lobby import COMPUTERS, DROP, Lobby
from lifecli.session.prompt import Action, Menu, Notice, Prompt, Stop, on_enter
from lifecli.session.seats import COLORS, Seat
from lifecli.ui.console.commands import ALIASES, available
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.console.narration import Narration
from lifecli.ui.text.styled import Line, bold, dim, line
from lifecli.words import counted, fold, listed

_AS_IN_A_GAME = (
    "say",
    "talk",
    "invites",
    "patience",
    "settings",
    "bell",
    "animation",
    "mouse",
    "ascii",
    "scroll",
    "quit",
)
_NEXT_PASS = 0.005
"""Seconds. A timer this long ends after the one that begins the game."""
_WAYS = {DROP: "Drop them, and begin", COMPUTERS: "Let computers take them"}


class LobbyNarration(Narration):
    """Tells who has come, and nothing of a game that will be laid out again."""

    def welcome(self) -> list[Line]:
        title = line(bold(f"The Game of Life, {self.context.edition.name} edition"), ". This is the lobby.")
        return [title, *self.seat_lines()]

    def commands(self) -> list[Line]:
        return [line(dim("At any prompt: help, say, status, quit."))]

    def recap(self, with_status: bool) -> list[Line]:
        return []

    def seat_lines(self) -> list[Line]:
        session, lines = self.context.session, []
        for name, place in session.seats.colors.items():
            seat, here = session.seats[name], name not in session.absent
            if seat.open and not seat.user:
                lines.append(line(dim(f"  ○ {name}: {'typing a name' if here else 'an open seat'}")))
            elif seat.open and not seat.color and here:
                lines.append(line("  ○ ", bold(name), dim(": picking a colour")))
            else:
                state = seat.title if seat.level else "here" if here else "not connected"
                lines.append(line((f"seat-{place}", f"  ● {name}"), dim(f": {COLORS[place]}, {state}")))
        return lines


class LobbyConsole(OnlineConsole):
    """Asks a guest for a name and a colour, and lets the host start."""

    def __init__(self, context: Context, attendee: Attendee) -> None:
        self.lobby = Lobby(attendee.roster)
        super().__init__(context, attendee)
        self.narration: LobbyNarration = LobbyNarration(context)

    @property
    def _own(self) -> list[Seat]:
        return [self.context.session.seats[name] for name in self.attendee.seats]

    @property
    def _asked(self) -> Seat | None:
        """The first of this screen's seats that lacks a name or a colour."""
        return next((seat for seat in self._own if seat.open and not (seat.user and seat.color)), None)

    def close(self) -> None:
        # Otherwise it would start the first turn, before the game's own screens are there to show it.
        self.inbox.keeps_time = False
        super().close()

    # What a screen shows

    @property
    def moment(self) -> Hashable:
        asked, menu = self._asked, self.viewpoint.menu
        return menu and menu.text, asked and (asked.name, asked.user)

    def news(self) -> list[Event | Notice]:
        """Who goes first is not told until the seats are settled."""
        return [item for item in super().news() if isinstance(item, Notice)]

    def own_prompt(self) -> Prompt:
        seat, names = self._asked, tuple(filter(None, [self.attendee.speaker]))
        if self.viewpoint.menu:
            return replace(super().own_prompt(), names=names)
        if seat and not seat.user:
            text = f"What is the name of {seat.name}?" if len(self._own) > 1 else "What is your name?"
            return Prompt(Stop.QUESTION, "name", text, [], "type it, and press Enter", (seat.name,))
        if seat:
            free = next(color for color in COLORS if color not in self.lobby.holders())
            actions = [on_enter(f"color {free}", free), *self._colors()]
            return Prompt(
                Stop.QUESTION, "color", f"Which colour is your car, {seat.name}?", actions, "", (seat.name,)
            )
        actions = (
            [Action("start", "Start", id="start", hint="start: begin now")] if self.viewpoint.hosts else []
        )
        actions += [Action("color", "Colour", id="color")] if self._own else []
        actions += [Action("invites", "Invitations", id="invites")] if self.viewpoint.hosts else []
        left = len(self.lobby.unnamed)
        advice = f"Waiting for {counted(left, 'more guest')}" if left else "The game is about to begin"
        return Prompt(Stop.WAITING, "lobby", "", actions, advice, names)

    def _colors(self) -> list[Action]:
        """All of them, so that a number keeps its meaning while others pick."""
        return [Action(f"color {color}", color.capitalize()) for color in COLORS]

    def completions(self, typed: str) -> list[str]:
        return [name for name in self._commands() if name.startswith(fold(typed))]

    # What is typed

    def _commands(self) -> dict[str, tuple[str, Callable[[str], Reply]]]:
        """Each with its help."""
        commands = {"status": ("who has come", lambda rest: Reply(self.narration.seat_lines()))}
        if any(seat.open for seat in self._own):
            commands["name"] = "change your name", self._name
        if self._own:
            commands["color"] = "change your colour", self._color
        if self.viewpoint.hosts:
            commands["start"] = (
                "begin now; `start drop` or `start computers` settles the open seats",
                self._start,
            )
        for verb, command in available(self.context).items():
            if verb in _AS_IN_A_GAME:
                commands[verb] = command.summary, partial(self._run_command, verb, "")
        return {
            **commands,
            "menu": ("some of these, to choose from", self._menu),
            "help": ("this list", self._help),
        }

    def _handle(self, text: str, stale: bool = False) -> Reply:
        check_length(text)
        # If this line begins the game, what was typed after it is for the game's own screen.
        self.keys.hold_for(asyncio.create_task(asyncio.sleep(_NEXT_PASS)))
        prompt = self.prompt()
        text = self._command_for(prompt, text).strip() or prompt.default
        verb, _, rest = text.partition(" ")
        verb = {**ALIASES, "colour": "color", "leave": "quit"}.get(fold(verb), fold(verb))
        # At the question of a name, "Money" is a name and "Start" is too.
        if command := self._commands().get(fold(text.partition(" ")[0]) if prompt.kind == "name" else verb):
            return command[1](rest.strip())
        if prompt.kind in ("name", "color"):
            return self._name(text) if prompt.kind == "name" else self._color(text)
        raise Refused("the game has not begun; `help` lists what works in the lobby")

    def _changing(self, seats: list[Seat]) -> Seat:
        """The seat that a command is for. A change is told to everybody, so it is rationed as talk is."""
        self.ration()
        return self._asked or seats[-1]

    def _name(self, text: str) -> Reply:
        self.lobby.name(self._changing([seat for seat in self._own if seat.open]), text)
        return Reply()

    def _color(self, text: str) -> Reply:
        if not text:
            return Reply(menu=Menu("Which colour?", self._colors(), typed="color"))
        self.lobby.color(self._changing(self._own), text)
        return Reply()

    def _start(self, way: str) -> Reply:
        lobby = self.lobby
        if way or not lobby.unnamed:
            lobby.start(way or DROP)
            return Reply()
        ways = [Action(f"start {each}", _WAYS[each]) for each in lobby.ways_to_start()]
        text = f"What about the seats that are still open ({listed(seat.name for seat in lobby.unnamed)})?"
        return Reply(menu=Menu(text, ways, typed="start"))

    def _menu(self, rest: str) -> Reply:
        usual = available(self.context)
        buttons = [Action(verb, usual[verb].button) for verb in _AS_IN_A_GAME if verb in usual]
        return Reply(menu=Menu("Menu", [each for each in buttons if each.label]))

    def _help(self, rest: str) -> Reply:
        return Reply([line("  ", bold(verb), f": {words}") for verb, (words, _) in self._commands().items()])
