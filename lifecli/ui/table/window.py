"""The full-screen window: it draws one page at a time, gives it the keys, and plays its animations."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Protocol, Self

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.ui.console.preferences import SPEEDS
from lifecli.ui.table.frame import Frame
from lifecli.ui.table.renderer import Renderer
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.enter_guard import ShownPrompt

Frames = Iterator[float]
"""Changes a page, and yields the seconds for which each frame stays. Skipping is not waiting."""

_RESIZE_CHECK = 0.5


class Shown(Protocol):
    """What a window needs of a page."""

    @property
    def deliberate(self) -> bool: ...

    def start(self) -> None: ...

    def take(self, key: KeyPress) -> None: ...

    def frame(self, width: int, height: int) -> Frame: ...

    def question(self) -> ShownPrompt | None:
        """What Enter would answer; None if nothing."""


class Window:
    """The alternate screen, within a `with`. It is blanked row by row however it is left.

    Everything happens in callbacks of the event loop, so it never blocks others who share that loop.
    While nothing moves there is no timer, and so no work.
    """

    def __init__(self, device: Device) -> None:
        assert device.keys
        self.device = device
        self.shown = Frame([])
        """What is on the screen, and so what a click is aimed at."""
        self.clicked_at = (-1, -1)
        self.keys, self.output = device.keys, device.output
        self.watched = False
        """Whether the last frames took some time, and were not skipped."""
        self._renderer = Renderer(device)
        self._page: Shown | None = None
        self._closed: asyncio.Future[None] | None = None
        self._drawing: asyncio.Handle | None = None
        self._frames: Frames | None = None
        self._then: Callable[[], None] = lambda: None
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._renderer.leave()

    async def show(self, page: Shown) -> None:
        """Until `close`. Raises EOFError for Ctrl-C and the end of input, and whatever a callback raised."""
        self._page, self._closed = page, asyncio.get_running_loop().create_future()
        # Were only the changes sent, their length would tell of a hand on the page before.
        self._renderer.forget()
        try:
            with self._own_signals(), self.keys.attach(self):
                self.call(page.start)
                await self._closed
        finally:
            self._page = None
            self.stop()

    def close(self, error: Exception | None = None) -> None:
        if self._closed and not self._closed.done():
            if error:
                self._closed.set_exception(error)
            else:
                self._closed.set_result(None)

    @contextmanager
    def _own_signals(self) -> Iterator[None]:
        """This process's own terminal tells of a resize or a Ctrl-Z by a signal. Windows has to be asked."""
        loop = asyncio.get_running_loop()
        with ExitStack() as undo:
            if self.device.local and sys.platform == "win32":  # pragma: no cover
                undo.callback(loop.create_task(self._follow_size()).cancel)
            elif self.device.local:
                loop.add_signal_handler(signal.SIGWINCH, self.redraw)
                undo.callback(loop.remove_signal_handler, signal.SIGWINCH)
            if self.device.suspends:
                loop.add_signal_handler(signal.SIGTSTP, self.press, KeyPress(Keys.ControlZ))
                undo.callback(loop.remove_signal_handler, signal.SIGTSTP)
            yield

    async def _follow_size(self) -> None:  # pragma: no cover
        while True:
            size = self.output.size()
            await asyncio.sleep(_RESIZE_CHECK)
            if self.output.size() != size:
                self.redraw()

    # Keys

    @property
    def deliberate(self) -> bool:
        return bool(self._page and self._page.deliberate)

    def press(self, key: KeyPress) -> None:
        if key.key == Keys.ControlC:
            self.close(EOFError())
        elif page := self._page:
            self.call(lambda: page.take(key))
        if key.key == Keys.ControlL:
            self._renderer.forget()
        if key.key == Keys.ControlZ and self.device.suspends:
            self._renderer.leave()
            self.device.suspend()

    # Drawing

    def call(self, action: Callable[[], None]) -> None:
        """Run a callback, and draw what it changed. A fault in it ends `show`, so that it is not lost."""
        try:
            action()
        except Exception as error:
            self.close(error)
        self.redraw()

    def redraw(self) -> None:
        """Soon, and only once however often it is asked for."""
        self._drawing = self._drawing or asyncio.get_running_loop().call_soon(self.draw_now)

    def draw_now(self) -> None:
        self._drawing = None
        if self._page and self._closed and not self._closed.done():
            try:
                self.shown = self._page.frame(*self.output.size())
                self._renderer.draw(self.shown)
                self._renderer.report_clicks(self.device.preferences.mouse)
                self.keys.drawn(self._page.question())
            except Exception as error:
                self.close(error)

    # Animation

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
        seconds *= SPEEDS[self.device.preferences.speed]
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
