"""The prompt-toolkit application behind a live table: it draws a display, runs frames and reads keys."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

from prompt_toolkit.application import Application, create_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Layout
from prompt_toolkit.layout import Window as Pane

from lifecli.ui.table.animation import Frames
from lifecli.ui.table.display import Display
from lifecli.ui.table.layout import Frame, compose
from lifecli.ui.table.renderer import FrameRenderer
from lifecli.ui.terminal.device import Device

NAMED_KEYS = "enter space tab s-tab escape up down pagedown home end delete c-h"
"""Keys with bindings of their own, which `<any>` therefore does not catch."""
_RESIZE_CHECK = 0.5


class Window:
    """Everything happens in callbacks of the event loop, so it never blocks others who share that loop.

    While nothing moves there is no timer, and so no work.
    """

    def __init__(self, device: Device, display: Display, buffer: Buffer | None = None) -> None:
        self.device = device
        self.display = display
        self.keys = KeyBindings()
        self.before_drawing: Callable[[], None] = lambda: None
        self.after_drawing: Callable[[], None] = lambda: device.keys.drawn(None)
        self.rich = device.output.rich
        self.watched = False
        """Whether the last frames took some time, and were not skipped."""
        self._frames: Frames | None = None
        self._then: Callable[[], None] = lambda: None
        self._timer: asyncio.TimerHandle | None = None
        self._suspends = device.suspends and hasattr(signal, "SIGTSTP")
        polls = device.local and (sys.platform == "win32" or not device.alone)
        self.app: Application[None] = Application(
            Layout(Pane(BufferControl(buffer or Buffer(read_only=True)))),
            key_bindings=self.keys,
            full_screen=True,
            erase_when_done=True,
            after_render=lambda app: None if app.is_done else self.after_drawing(),
            max_render_postpone_time=None,
            terminal_size_polling_interval=_RESIZE_CHECK if polls else None,
            input=device.keys,
            output=device.screen,
        )
        self.app.renderer = FrameRenderer(device, self._compose)
        self.bind("c-c", lambda event: self.close(EOFError()))
        self.bind("c-z", lambda event: self._suspend())

    async def run(self, start: Callable[[], None]) -> None:
        """Until `close`. Raises EOFError for Ctrl-C and the end of input, and whatever a callback raised."""
        loop = asyncio.get_running_loop()
        if self._suspends:
            loop.add_signal_handler(signal.SIGTSTP, self.call, self._suspend)
        try:
            with create_app_session(self.device.keys, self.device.screen):
                await self.app.run_async(
                    lambda: self.call(start), set_exception_handler=False, handle_sigint=False
                )
        finally:
            self.stop()
            if self._suspends:
                loop.remove_signal_handler(signal.SIGTSTP)

    def _suspend(self) -> None:
        """Give the terminal back to the shell until `fg`. The table is then drawn whole."""
        if self._suspends:
            self.app.renderer.erase()
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            with self.device.keys.cooked_mode():
                os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    def close(self, error: Exception | None = None) -> None:
        if self.app.future and not self.app.future.done():
            self.app.exit(exception=error) if error else self.app.exit()

    def call(self, action: Callable[[], None]) -> None:
        """Run a callback, and draw what it changed. A fault in it ends `run`, so that it is not lost."""
        try:
            action()
        except Exception as error:
            self.close(error)
        self.app.invalidate()

    def draw_now(self) -> None:
        """Before work that will keep the loop busy."""
        self.app.renderer.render(self.app, self.app.layout)

    def bind(self, keys: str, action: Callable[[KeyPressEvent], None], **options: Any) -> None:
        """`keys` are alternatives, with spaces between them."""
        for key in keys.split():
            self.keys.add(key, eager=key != "<any>", **options)(
                lambda event: self.call(lambda: action(event))
            )

    def _compose(self, width: int, height: int) -> Frame:
        try:
            self.before_drawing()
            return compose(self.display, width, height, self.rich)
        except Exception as error:
            self.close(error)
            return Frame([])

    # Frames

    @property
    def playing(self) -> bool:
        return self._frames is not None

    def play(self, frames: Frames, then: Callable[[], None]) -> None:
        self.stop()
        self._frames, self._then, self.watched = frames, then, False
        self._next_frame()

    def skip(self) -> None:
        """Go straight to the end of whatever is playing."""
        if self._frames is not None:
            for _ in self._frames:
                pass
            self.watched = False
            self._next_frame()

    def wait(self, seconds: float, then: Callable[[], None]) -> None:
        self._cancel_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.call, then)

    def stop(self) -> None:
        """Drop what is playing or awaited."""
        self._frames = None
        self._cancel_timer()

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _next_frame(self) -> None:
        if self._frames is not None and (seconds := next(self._frames, None)) is not None:
            self.watched = True
            self.wait(seconds, self._next_frame)
        else:
            self.stop()
            self._then()
