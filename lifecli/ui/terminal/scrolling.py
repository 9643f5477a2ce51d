"""The scrolling game: the story printed line after line, above a prompt that can be edited."""

import asyncio
from collections.abc import Coroutine, Hashable, Sequence
from contextlib import suppress
from typing import Any

from lifecli import signals
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Reply
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.editor import Editor, Typed
from lifecli.ui.terminal.handoff import hand_off
from lifecli.ui.terminal.wheel import spin_wheel
from lifecli.ui.text.styled import Line, bold, dim, line


class ScrollingScreen:
    """Runs the scrolling game on one terminal, which is shared or a guest's own."""

    def __init__(self, console: Console, device: Device, animate: bool) -> None:
        self.console = console
        self.device = device
        self.animate = animate
        self.editor = Editor(console, device)
        self._prompted = ""
        self._moment: Hashable = None
        console.keep_time()
        console.context.working = lambda text: device.output.show([line(dim(text))])

    async def play(self, opening: list[Line], notice: Sequence[Line] = ()) -> None:
        """Until the game is over or the player quits. Raises EOFError for Ctrl-C and the end of input."""
        self.device.output.show([*opening, [], *notice, []] if notice else opening)
        # Raw between prompts too, or keys pressed meanwhile would be echoed into the story.
        with self.device.keys.raw_mode():
            await self._take_turns()
            if self.device.local:
                # Or the shell would get them.
                self.device.keys.discard()

    async def _take_turns(self) -> None:
        console = self.console
        while True:
            await self._tell_news()
            if console.over:
                return
            typed = await self._read()
            if typed is None:
                continue
            if typed.wants_hand:
                reply = console.private_screen(self.editor.prompt.name)
            else:
                self._echo(typed.text)
                reply = console.handle(typed.text, typed.moment)
            await self._show(reply)
            if reply.leave:
                return

    async def _tell_news(self) -> None:
        watching = self.animate and self.console.allows_animation
        while passages := self.console.news():
            for passage in passages:
                if watching and passage.spinner:
                    watching = await spin_wheel(self.device, passage.spinner)
                self.device.output.show(passage.lines)

    async def _read(self) -> Typed | None:
        self.editor.refresh()
        prompt, moment = self.editor.prompt, self.console.moment
        if self._prompted not in ("", prompt.name) or (prompt.offers_hand and moment != self._moment):
            self.device.keys.discard()
        self._prompted, self._moment = prompt.name, moment
        self.console.inbox.wake = self._show_news_at_prompt
        try:
            return await self.editor.read()
        finally:
            self.console.inbox.wake = lambda: None

    def _show_news_at_prompt(self) -> None:
        """News from another screen, while this one's prompt is open."""
        self.editor.interject([each for passage in self.console.news() for each in passage.lines])

    def _echo(self, text: str) -> None:
        default = self.editor.prompt.default
        # The story tells a spin, and a Continue is nothing to remember.
        if text.strip() or default not in ("spin", "continue", "pause"):
            self.device.output.show([line(self.editor.label(), text if text.strip() else dim(default))])

    async def _show(self, reply: Reply) -> None:
        if reply.owner:
            if await hand_off(self.console, self.device, reply.owner, reply.lines):
                self.device.output.show([line(bold(reply.owner), " › ", dim("answered in private"))])
        else:
            self.device.output.show(reply.lines)


def run_until_signalled(main: Coroutine[Any, Any, None]) -> bool:
    """Run `main`, and return False if a signal to end has cancelled it.

    Cancelling hides a hand and restores the terminal on the way out.
    """

    async def guarded() -> bool:
        task, loop = asyncio.ensure_future(main), asyncio.get_running_loop()
        # Not the loop's own handlers: as it closes it resets them, and the next signal would kill at once.
        with (
            signals.handled(lambda: loop.call_soon_threadsafe(task.cancel)),
            suppress(asyncio.CancelledError),
        ):
            await task
        return not task.cancelled()

    return asyncio.run(guarded())
