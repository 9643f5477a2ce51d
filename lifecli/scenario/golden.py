"""Golden files: where they live, and how a transcript differs from one."""

import re
from pathlib import Path

from lifecli.errors import FileError
from lifecli.files.reader import read_text
from lifecli.files.writer import write_whole
from lifecli.words import composed

SUFFIX = ".golden.txt"
MAX_BYTES = 50_000_000

_CONTEXT = 3
# difflib is quadratic at best, so it sees only this many lines from the first that differs.
_WINDOW = 1_000
_PACKAGE = Path(__file__).parent.parent
_RULE_LINES = re.compile(r"(?:(?:Option|Space|Card) \S+: (?!(?:at \S+|not begun), cash ).*\n)*")
"""A heading's house rules and edits. A player's line follows them, and a name could be "Space Cadet"."""


def is_scenario(name: str) -> bool:
    return name.lower().endswith(".toml")


def golden_path(scenario: Path) -> Path:
    return scenario.parent / ((scenario.stem if is_scenario(scenario.name) else scenario.name) + SUFFIX)


def read_golden(path: Path) -> str:
    text = read_text(path, MAX_BYTES)
    return text if text.isascii() else "\n".join(map(composed, text.split("\n")))


def write_in_place(path: Path, data: bytes) -> None:
    """Write a golden file or a scenario, unless it is one of the examples."""
    if path.parent.resolve().is_relative_to(_PACKAGE.resolve()):
        raise FileError(path, "is part of lifecli itself; copy the scenario with `lifecli new --example`")
    write_whole(path, data)


def split_rules(transcript: str) -> tuple[str, str]:
    """The lines of a transcript's heading that state its rules, and all the rest: the game."""
    version, line_end, rest = transcript.partition("\n")
    rules = _RULE_LINES.match(rest)
    assert rules
    return rules[0], version + line_end + rest[rules.end() :]


def differences(golden: str, transcript: str, name: str) -> tuple[int, list[str], bool]:
    """The first line that differs, a diff, and whether that is all in the heading's rules.

    Where the game differs too, the line is the game's.
    """
    (old_rules, old_game), (new_rules, new_game) = split_rules(golden), split_rules(transcript)
    if old_rules == new_rules:
        return *unified_diff(golden, transcript, name), False
    old_heading = golden.partition("\n")[0] + "\n" + old_rules
    new_heading = transcript.partition("\n")[0] + "\n" + new_rules
    line, diff = unified_diff(old_heading, new_heading, name)
    if old_game == new_game:
        return line, diff, True
    # Of a long transcript only the first difference is shown, and the rules must not hide the game's.
    line, more = unified_diff(golden, old_heading + transcript.removeprefix(new_heading), name)
    return line, diff + more[2:], False


def unified_diff(golden: str, transcript: str, name: str) -> tuple[int, list[str]]:
    """The first line at which two texts differ, and the differences from there on."""
    import difflib

    old, new = _lines(golden), _lines(transcript)
    pairs = enumerate(zip(old, new, strict=False))
    first = next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))
    start = max(first - _CONTEXT, 0)
    end = start + _WINDOW
    cut = max(len(old), len(new)) > end
    diff: list[str] = []
    for line in difflib.unified_diff(old[start:end], new[start:end], name, "transcript", n=_CONTEXT):
        if line.startswith("@@"):
            if cut and len(diff) > 2:
                # A later hunk may only show where the window ends.
                break
            line = re.sub(r"(?<=[-+])\d+", lambda number: str(int(number[0]) + start), line)
        diff += [line[:-1]] if line.endswith("\n") else [line, r"\ No newline at end of file"]
    return first + 1, [*diff, "(a long transcript: later differences are not shown)"] if cut else diff


def _lines(text: str) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", text)
