"""Whether a stream obeys escape sequences."""

import sys
from typing import TextIO

# Processed output, wrapping at the end of a line, and escape sequences.
_CONSOLE_MODE = 0x1 | 0x2 | 0x4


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
