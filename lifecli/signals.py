"""The signals that ask the program to end, handled alike on every platform."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager


def _named(*names: str) -> list[signal.Signals]:
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


INTERRUPTS = _named("SIGINT", "SIGBREAK")
"""Ctrl-C, and Ctrl-Break on Windows."""
ENDING = INTERRUPTS + _named("SIGTERM", "SIGHUP", "SIGQUIT")

_CTRL_C_EVENT = 0
_SECONDS_TO_LEAVE = 2


@contextmanager
def handled(action: Callable[[], object], numbers: Iterable[signal.Signals] = ENDING) -> Iterator[None]:
    """Call `action` for each of these signals, and put the earlier handlers back afterwards.

    A hang-up that is ignored, as under nohup, stays ignored. Only the main thread can have handlers.
    """
    before = {}
    try:
        if threading.current_thread() is threading.main_thread():
            for number in numbers:
                if number.name != "SIGHUP" or signal.getsignal(number) is not signal.SIG_IGN:
                    before[number] = signal.signal(number, lambda *_: action())
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def as_ctrl_c() -> Iterator[None]:
    """The first signal to end raises KeyboardInterrupt. A closing terminal sends more, which do nothing."""
    raised = False

    def interrupt() -> None:
        nonlocal raised
        if not raised:
            raised = True
            raise KeyboardInterrupt

    with handled(interrupt):
        yield


@contextmanager
def blocked(numbers: Iterable[signal.Signals] = ENDING) -> Iterator[None]:
    """Keep signals waiting until the end of the block. Windows cannot, and delivers them at once."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def console_close_handled(last_resort: Callable[[], object]) -> Iterator[None]:
    """On Windows, give the block time to end when the console closes or Ctrl-Break is pressed.

    Windows ends the process as soon as its handler returns, which is before Python's would run. If the block
    is stuck, as in reading a pipe, `last_resort` is called from another thread and the process exits.
    """
    if sys.platform == "win32":  # pragma: no cover
        import ctypes

        done = threading.Event()

        def on_event(event: int) -> bool:
            if event == _CTRL_C_EVENT:
                return False
            signal.raise_signal(signal.SIGBREAK)
            if not done.wait(_SECONDS_TO_LEAVE):
                try:
                    last_resort()
                finally:
                    os._exit(0)
            return True

        callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, True)
        try:
            yield
        finally:
            done.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, False)
    else:
        yield
