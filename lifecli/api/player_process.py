"""A user's player at a table. It runs in a process of its own, so nothing that it does can stop the game.

Requests are pickled to the process's input. Each reply is a marked line of JSON among whatever else it
prints, so the two keep their order.
"""

import io
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from lifecli import signals
from lifecli.api.player_child import MARK
from lifecli.api.seat import Seat
from lifecli.api.user_player import Reply, UserPlayer
from lifecli.api.values import Question
from lifecli.errors import FileError

_START = "import sys; sys.path[:] = sys.argv[1:]; from lifecli.api.player_child import serve; serve()"
_MOST_PRINTED = 20
"""How many of the lines that a player prints for one answer are kept."""
_LONGEST_LINE = 1 << 20
_TICK = 0.05
_SECONDS_TO_END = 1


class _NoReply(Exception):
    """The process has ended, or has run out of time."""


class PlayerProcess:
    """One seat's player. The process ends with this object, or with lifecli."""

    def __init__(self, player: UserPlayer, seconds: float) -> None:
        """`seconds` limits the loading and each answer, unless it is 0. Raises FileError."""
        self.player = player
        self.seconds = seconds
        self.printed: list[str] = []
        self._process = subprocess.Popen(
            [sys.executable, "-u", "-c", _START, *sys.path],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Away from our terminal and its signals, in a group with every process that it starts.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._output = io.BufferedReader(self._process.stdout)  # type: ignore[type-var]
        self.close = weakref.finalize(self, _close, self._process)
        try:
            # The time that Python takes to start is not the player's.
            self._ask(player, 0)
            fault = self._ask(None, seconds)
        except _NoReply as error:
            fault = f"while it was loading, {error}", None
        if fault:
            self.close()
            raise FileError(player.file, *fault)

    def __str__(self) -> str:
        return str(self.player)

    def reply(self, seat: Seat, question: Question) -> Reply:
        """The player's reply. Raises KeyboardInterrupt for Ctrl-C, or any other signal to end."""
        try:
            return Reply(*self._ask((seat, question), self.seconds))
        except _NoReply as error:
            return Reply(fault=str(error))

    def _ask(self, request: object, seconds: float) -> Any:
        replies: list[Any] = []
        exchange = threading.Thread(target=self._exchange, args=(pickle.dumps(request), replies), daemon=True)
        # Counted in ticks, so that the time for which lifecli is suspended is left out.
        waited = 0.0
        try:
            with signals.as_ctrl_c(), _ctrl_c_as_signal():
                exchange.start()
                while exchange.is_alive() and self._process.poll() is None:
                    if 0 < seconds <= waited:
                        raise _NoReply(f"it took over {seconds:g} s; --time-limit 0 lifts that limit")
                    exchange.join(_TICK)
                    waited += _TICK
        except BaseException:
            _kill(self._process)
            raise
        if not replies:
            self.close()
            raise _NoReply(f"its process ended with code {self._process.returncode}")
        return replies[0]

    def _exchange(self, request: bytes, replies: list[Any]) -> None:
        """Send a request and read its reply. It runs in a thread, because a pipe has no time limit."""
        assert self._process.stdin
        with suppress(OSError, ValueError):
            while request:
                request = request[self._process.stdin.write(request) :]
            while line := self._output.readline(_LONGEST_LINE):
                if line.startswith(MARK):
                    replies.append(json.loads(line.removeprefix(MARK)))
                    return
                if line.strip() and len(self.printed) < _MOST_PRINTED:
                    self.printed.append(line.decode(errors="replace").rstrip()[:500])


def _close(process: "subprocess.Popen[bytes]") -> None:
    """The end of its input gives the player a moment to finish its own files."""
    with process, suppress(subprocess.TimeoutExpired):
        assert process.stdin
        try:
            process.stdin.close()
            process.wait(_SECONDS_TO_END)
        finally:
            _kill(process)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":  # pragma: no cover
        process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def _ctrl_c_as_signal() -> Iterator[None]:
    """A screen takes Ctrl-C as a key, but reads no keys while a player thinks."""
    if not os.isatty(0):
        yield
    elif sys.platform == "win32":  # pragma: no cover
        import ctypes
        import msvcrt

        kernel, console = ctypes.windll.kernel32, ctypes.c_void_p(msvcrt.get_osfhandle(0))
        mode, processed_input = ctypes.c_ulong(), 1
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        kernel.SetConsoleMode(console, mode.value | processed_input)
        try:
            yield
        finally:
            kernel.SetConsoleMode(console, mode.value)
    else:
        import termios
        import tty

        before, during = termios.tcgetattr(0), termios.tcgetattr(0)
        raw = not before[tty.LFLAG] & termios.ISIG
        during[tty.LFLAG] |= termios.ISIG
        # Ctrl-Z stays a key, since only the screen can put the terminal back for the shell.
        during[tty.CC][termios.VSUSP] = os.fpathconf(0, "PC_VDISABLE")
        try:
            if raw:
                termios.tcsetattr(0, termios.TCSANOW, during)
            yield
        finally:
            if raw:
                with suppress(termios.error):
                    termios.tcsetattr(0, termios.TCSANOW, before)
