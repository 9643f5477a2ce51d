"""The game line by line: for pipes, dumb terminals and screen readers. Output is only ever appended."""

import math
import re
import sys
import time

from lifecli.language.commands import MAX_LENGTH
from lifecli.ui.console.console import Console
from lifecli.ui.terminal import enter_guard
from lifecli.ui.terminal.enter_guard import IGNORED, EnterGuard, ShownPrompt, shown_prompt
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.stdio import input_waiting, is_terminal, prepare_input
from lifecli.ui.text.styled import Line, line

NO_HIDING = "Plain mode cannot hide cards: whatever `hand` shows stays on the screen."
# A terminal that edits the line itself leaves in it what arrows, function keys and Escape send.
_STRAY_KEYS = re.compile(r"\x1b(?:\[\[?[0-?]*[$@-~]|O[@-~])|[\x00-\x08\x0b-\x1f]")


def prompt_text(console: Console) -> str:
    prompt = console.prompt()
    return f"{prompt.title} ({'; '.join(prompt.keys)}) > "


def read_line(output: Output, prompt: str) -> str:
    """Show a prompt and read one line. Raises EOFError at the end of input."""
    output.write(output.fit(prompt))
    prepare_input()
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
    if is_terminal(sys.stdin):
        text = _STRAY_KEYS.sub("", text)
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        output.show([line(text)])
    return text


def read_guarded(output: Output, prompt: str, shown: ShownPrompt, guard: EnterGuard) -> str:
    """Read a line from a terminal, passing over a doubled or held Enter."""
    while True:
        early = input_waiting(0)
        guard.show(shown, time.monotonic())
        text = read_line(output, prompt)
        enters = [guard.visible_at - 0.001 if early else time.monotonic()]
        if not text.strip() and guard.accepts(enters[:1], enters[0]):
            return text
        # The rest of a run of Enters is read here, so that the prompt is not printed again for each.
        while not text.strip() and input_waiting(enter_guard.LOOK_AHEAD_SECONDS):
            text = read_line(output, "")
            enters.append(time.monotonic())
        if text.strip():
            guard.record(time.monotonic())
            return text
        accepted = guard.accepts(enters, math.inf)
        guard.ignore(enters[-1])
        if accepted:
            return text
        # The terminal echoed an early Enter before the prompt, which is therefore still open.
        output.show([[]] * early + [line(IGNORED)])


def play_plain(console: Console, output: Output, opening: list[Line]) -> bool:
    """Until the game is over, or its players leave. Returns whether it is over."""
    shares_hands = any(not seat.level for seat in console.context.session.seats.values())
    warns = shares_hands and not (console.viewpoint.viewer or console.over)
    output.show([*opening, line(NO_HIDING)] if warns else opening)
    console.context.working = lambda text: output.show([line(text)])
    guard = EnterGuard() if is_terminal(sys.stdin) else None
    while True:
        output.show(each for passage in console.news() for each in passage.lines)
        if console.over:
            return True
        prompt = prompt_text(console)
        text = (
            read_guarded(output, prompt, shown_prompt(console), guard) if guard else read_line(output, prompt)
        )
        reply = console.handle(text)
        output.show(reply.lines)
        if reply.leave:
            return False
