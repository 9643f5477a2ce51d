"""Whether a stream obeys escape sequences, and those that every full screen uses."""

import os
import sys
from typing import TextIO

DUMB_TERMINALS = ("dumb", "unknown")
"""The names of terminals that can only print one line after another."""
# Processed output, wrapping at the end of a line, and escape sequences.
_CONSOLE_MODE = 0x1 | 0x2 | 0x4
MARK_PASTES, UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"
REPORT_CLICKS, UNREPORT_CLICKS = "\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"


def enter_full_screen(height: int) -> str:
    """To the alternate screen, where the mouse wheel must not arrive as arrow keys (mode 1007).

    A terminal may have no such screen, so new lines first move what it shows into its scrollback.
    """
    return "\x1b[?1049h\x1b[?1007l" + "\n" * height


def leave_full_screen(height: int) -> str:
    """Row by row, since some terminals copy a screen that is cleared whole into their scrollback."""
    return "".join(f"\x1b[{y + 1};1H\x1b[2K" for y in range(height)) + "\x1b[H\x1b[?1007h\x1b[?1049l"


def unwrapped(drawing: str) -> str:
    """Autowrap is off only within one write, so a lost connection does not leave it off."""
    return f"\x1b[?7l{drawing}\x1b[?7h"


def dumb_terminal() -> bool:
    """Whether this process's own terminal is one. Only on Windows does a capable one have no name."""
    return os.environ.get("TERM", "" if sys.platform == "win32" else "dumb").lower() in DUMB_TERMINALS


def obeys_escapes(stream: TextIO) -> bool:
    """True of a terminal. A Windows console has to be asked to obey them, and the oldest ones cannot."""
    if not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        console, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        kernel = ctypes.windll.kernel32
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _CONSOLE_MODE)
        )
    return True
