"""Commands that we print for people to paste into their shell."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from lifecli.words import printable


def command_line(*arguments: str) -> str:
    """A command that runs this copy of lifecli, which need not be on the path."""
    program, *flags = _program()
    if sys.platform != "win32":
        return printable(shlex.join([program, *flags, *arguments]))
    # PowerShell takes a quoted program for a mere string.
    program = program if re.fullmatch(r"[\w.:\\-]+", program) else _quoted_for_cmd(program)
    return printable(" ".join([program, *flags, *map(_quoted_for_cmd, arguments)]))


def _program() -> list[str]:
    script = Path(sys.argv[0]).absolute()
    if script.stem != "lifecli":
        return [sys.executable, "-m", "lifecli"]
    # uvx and `uv run` set UV, and put us on a path that ends with this process.
    found = "UV" not in os.environ and shutil.which("lifecli")
    return ["lifecli" if found and Path(found).resolve().parent == script.resolve().parent else str(script)]


def _quoted_for_cmd(word: str) -> str:
    if re.fullmatch(r"[\w.-]+", word):
        return word
    # cmd expands %NAME% even between quotes. Backslashes before a quote are doubled, or they would escape it.
    return '"' + re.sub(r"(\\*)%", r'\1\1"^%"', word) + '"'
