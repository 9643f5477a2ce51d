"""The game line by line: for pipes, dumb terminals and screen readers. Output is only ever appended."""

import io
import sys

from lifecli.language.commands import MAX_LENGTH
from lifecli.ui.render.text import Line, line
from lifecli.ui.repl.console import Console
from lifecli.ui.tty.output import Output

NO_HIDING = "Plain mode cannot hide cards: whatever `hand` shows stays on the screen."


def prompt_text(console: Console) -> str:
    asking = console.asking()
    return f"{asking.name or 'Host'} ({'; '.join(asking.keys)}) > "


def read_line(output: Output, prompt: str) -> str:
    """Raises EOFError at the end of input."""
    output.write(output.fit(prompt))
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    try:
        text = rest = sys.stdin.readline(MAX_LENGTH + 2) if sys.stdin else ""
        # A line that is too long is refused, and its tail must not answer the next question.
        while rest and not rest.endswith("\n") and len(text) > MAX_LENGTH:
            rest = sys.stdin.readline(65_536)
        if not text:
            raise EOFError
    except (EOFError, KeyboardInterrupt):
        output.write("\n")
        raise
    text = text.rstrip("\r\n").removeprefix("\ufeff")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        output.show([line(text)])
    return text


def play_plain(console: Console, output: Output, opening: list[Line]) -> None:
    """Until the game is over, or its players leave."""
    people = any(not seat.level for seat in console.context.table.seats.values())
    output.show([*opening, line(NO_HIDING)] if people and not console.over else opening)
    while True:
        output.show(each for passage in console.news() for each in passage.lines)
        if console.over:
            return
        reply = console.handle(read_line(output, prompt_text(console)))
        output.show(reply.lines)
        if reply.leave:
            return
