"""The handoff: a page that shows one player's secrets, and leaves no trace of them."""

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.console.console import Console
from lifecli.ui.console.prompt_lines import private_choices
from lifecli.ui.terminal.device import Device, next_key
from lifecli.ui.terminal.enter_guard import LOOK_AHEAD_SECONDS, EnterGuard, ShownPrompt
from lifecli.ui.terminal.page import Entry, Page, Suspend, suspend
from lifecli.ui.text.styled import DOT, Line, bold, dim, line, rule


async def hand_off(console: Console, device: Device, name: str, secret: list[Line]) -> bool:
    """Show `secret` to `name` alone, and return whether a question was answered there."""
    answered = False
    device.keys.discard()
    try:
        async with device.key_presses() as pressed:
            with _stop_signal_as_key(pressed), Page(device) as page:
                if await _confirm(page, pressed, name):
                    answered = await _show_secret(page, pressed, console, name, secret)
    except Suspend:
        suspend(device)
    finally:
        console.hide()
    device.keys.discard()
    return answered


@contextmanager
def _stop_signal_as_key(pressed: "asyncio.Queue[KeyPress]") -> Iterator[None]:
    if not hasattr(signal, "SIGTSTP"):
        yield
        return
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTSTP, pressed.put_nowait, KeyPress(Keys.ControlZ))
    try:
        yield
    finally:
        loop.remove_signal_handler(signal.SIGTSTP)


async def _confirm(page: Page, pressed: "asyncio.Queue[KeyPress]", name: str) -> bool:
    """Ask the others to look away. Only Space goes on, and not one that is doubled or held."""
    now, guard = asyncio.get_running_loop().time, EnterGuard()
    guard.ignore(now())
    guard.show(ShownPrompt("gate", name, risky=True), now())
    while True:
        lines = [
            rule(f"For {name} alone", page.output.width),
            [],
            line("Everyone but ", bold(name), ", look away."),
        ]
        page.draw([*lines, []], line(dim("Space: show · Enter: go back ")))
        key = (await page.key(pressed)).key
        if key == Keys.Enter:
            return False
        spaces = [now()] if key == " " else []
        while spaces and (verdict := guard.accepts(spaces, now())) is None:
            spaces += [now()] if await next_key(pressed, LOOK_AHEAD_SECONDS + 0.001) else []
        if spaces and verdict:
            return True


async def _show_secret(
    page: Page, pressed: "asyncio.Queue[KeyPress]", console: Console, name: str, secret: list[Line]
) -> bool:
    """Show the secret and take private lines. Returns whether one of them answered a question."""
    entry = Entry()
    refusal: list[Line] = []
    while True:
        choices = private_choices(console.context, name)
        typed = entry.text or ("" if entry.place is None else choices[entry.place].label)
        keys = ["Esc: take that back" if typed else "Enter: hide"]
        if console.viewpoint.private_question(name):
            keys += ["a number or the arrow keys choose" if choices else "or answer here", "hint"]
        title = rule(f"For {name} alone", page.output.width)
        page.draw([title, *secret, [], *refusal, line(dim(DOT.join(keys)))], line(bold(name), " › "), typed)
        key = await page.key(pressed)
        if key.key == Keys.Enter and not typed:
            return False
        if key.key == Keys.Enter:
            reply = console.handle_private(name, entry.text or str((entry.place or 0) + 1))
            if not reply.lines:
                return True
            secret, refusal = (secret, reply.lines) if reply.refused else (reply.lines, [])
            entry = Entry()
        elif key.key != Keys.Ignore:
            entry.edit(key, len(choices))
            if entry.text or key.key in (Keys.Escape, Keys.Backspace, Keys.ControlU):
                entry.place = None
