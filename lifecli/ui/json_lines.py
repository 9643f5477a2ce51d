"""The game for programs in any language: it reads the usual lines, and prints one JSON object a line."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TextIO

import click

from lifecli.api.values import event_of, positions_of, terms_of
from lifecli.engine.events import Event
from lifecli.saves.autosave import Autosave
from lifecli.session.ending import ending_of
from lifecli.session.prompt import Prompt
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context, Reply
from lifecli.ui.console.notices import notice_text
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.stdio import read_line
from lifecli.ui.text.styled import Line, text_of

Message = dict[str, Any]

_NO_TERMS = {"amount": 0, "other": "", "space": ""}


class JsonConsole(Console):
    """A console that gives its news, its prompt and its replies as messages."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._data: Message | None = None

    def news_messages(self) -> Iterator[Message]:
        for item in self.news():
            if not isinstance(item, Event):
                yield {"type": "text", "text": notice_text(item)}
            elif item.reader is None:
                yield {"type": "event", **asdict(event_of(self.context.edition, item))}

    def prompt_message(self) -> Message:
        prompt = self.prompt()
        question = self.viewpoint.awaited.question
        # An aside is open at the spin prompt, but is not what that prompt asks.
        terms = terms_of(question, self.view()) if question and question.kind == prompt.kind else _NO_TERMS
        return {
            "type": "prompt",
            "player": prompt.name,
            "players": prompt.names,
            "kind": prompt.kind,
            "text": prompt.text or prompt.hints()[0],
            "answers": _answers(prompt),
            "default": prompt.default or None,
            **terms,
        }

    def reply_messages(self, text: str) -> tuple[list[Message], bool]:
        """What a line gets back, and whether it asks to leave."""
        self._data = None
        reply = self.handle(text)
        if reply.refused:
            return [{"type": "refused", "reason": reply.refused}], False
        if self._data:
            return [self._data], False
        return [_text(reply.lines)] if reply.lines else [], bool(reply.exit)

    def run(self, verb: str, speaker: str, rest: str) -> Reply:
        # The usual command goes first, so that it refuses what it always refuses.
        reply = super().run(verb, speaker, rest)
        if verb == "status":
            self._data = self._status()
        elif verb == "hand":
            self._data = self._hand_of(speaker)
            # A program is given no numbered menu with it.
            self.viewpoint.show_openly("")
        return reply

    def _status(self) -> Message:
        view, seats = self.view(), self.context.session.seats
        players = [
            {**asdict(position), "computer": seats[name].computer or None}
            for name, position in positions_of(view).items()
        ]
        return {"type": "status", "edition": view.edition.name, "turn": view.turn, "players": players}

    def _hand_of(self, name: str) -> Message:
        question = self.viewpoint.private_question(name)
        return {
            "type": "hand",
            "player": name,
            "cards": self.viewpoint.view(name).hand,
            "answers": [str(answer) for answer in question.legal()] if question else [],
        }


def _answers(prompt: Prompt) -> list[str]:
    """A secret choice shows no answers, but its menu always has a first line."""
    return list(dict.fromkeys([*filter(None, [prompt.default]), *prompt.answers])) or ["1"]


def _text(lines: list[Line]) -> Message:
    return {"type": "text", "text": "\n".join(map(text_of, lines))}


class JsonGame:
    """Runs a game on standard input and output, when a program is at the other end of them."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.output = Output(lambda text: None, lambda: (80, 24), plain=True)

    def play(self, autosave: Autosave, resumed: bool = False) -> bool:
        session = autosave.session
        console = JsonConsole(Context(session, self.output, autosave=autosave))
        with suppress(EOFError, KeyboardInterrupt):
            if not session.finished:
                if resumed:
                    session.advance()
                else:
                    session.open()
            self._converse(console)
        session.close()
        self._send(*console.news_messages())
        if session.finished:
            self._send({"type": "end", **ending_of(session.match).as_data()})
        return False

    def _converse(self, console: JsonConsole) -> None:
        leaving = False
        while not (leaving or console.over):
            self._send(*console.news_messages(), console.prompt_message())
            messages, leaving = console.reply_messages(read_line(self.output, ""))
            self._send(*messages)

    def _send(self, *messages: Message) -> None:
        # JSON's own escapes keep the output ASCII, whatever the names and the encoding.
        click.echo("".join(json.dumps(message) + "\n" for message in messages), self.stream, nl=False)
