"""Turns a file, however an editor saved it, into TOML data, or says why it cannot."""

import os
import re
import sys
from functools import cache
from pathlib import Path

# Not tomllib, which reads TOML 1.0 or 1.1 according to the version of Python.
import tomli

from lifecli.errors import FileError, as_file_error
from lifecli.files.section import Section
from lifecli.words import printable, quoted

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
STDIN = Path("<stdin>")
"""Stands for standard input. Compare with `is`: a file may have this name."""

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
# tomli takes quadratic time on a long dotted key, so that is refused before it starts.
_LONG_KEY = re.compile(rf"(?:^[ \t]*+\[{{0,2}}|[{{,])(?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_DEPTH}}}", re.M)
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep, which is the limit"
_ODD_SPACE = r"[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]"
_HEADER_WITH_CAPITALS = r"^[ \t]*+\[[\[ \t]*+[a-z_]*+[A-Z][A-Za-z_]*+(?=[ \t]*+[.\]])"
_NEEDS_NORMALIZING = re.compile(f"{_ODD_SPACE}|{_HEADER_WITH_CAPITALS}", re.M)
# Each matches to the end when it is never closed, which keeps a search linear.
_TEXT_OR_COMMENT = "|".join(
    [
        r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}',
        r"'''(?:[^']++|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]++|\\.)*+"?',
        r"'[^'\n]*+'?",
        r"#[^\n]*+",
    ]
)

_LONGEST_LINE = 500
_TEXT_OR_COMMENT_IN_LINE = r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|#.*"""
# Each sign is looked for in the line, with its strings emptied and its comment gone.
_CAUSES = (
    (r"^(<{7}|={7}|>{7})", "a merge conflict is still marked here"),
    (r"[“”‘’„]", 'curly quotes are not TOML; use straight ones (")'),
    (r"^\s*```", "a Markdown fence was copied with it; delete this line"),
    (r'^[^"]*(?:""[^"]*)*"[^"]*$', "a closing quote is missing"),
    (r"[–—−]\s*\$?\d", "a minus sign is written with a plain hyphen"),
    (
        r"\$\d|\d,000|= *-?\d+[, ]\d{3}\b|(?<![\w-])-?[\d.]+[kKmM]\b",
        'write an amount as 5_000, or in quotes: "$5,000"',
    ),
    (r"= *(?!true|false)(?i:true|false)\b", "true and false are written in small letters"),
    (r"^\s*(//|;)", "a comment begins with #"),
    (r"^\s*[\w.]+\s*:", 'write "key = value", with no colon'),
    (r"^[^=]*[^\x00-\x7f][^=]*=", 'a key with accents needs quotes: expect."Zoë"'),
    (r"^\s*[\w.]+[ ']+[\w. ']*\w\s*=", 'a key with spaces or marks needs quotes: expect."Mary Ann"'),
    (r"=[ \[]*(?!true|false)[A-Za-z]", "text needs quotes"),
    (r'"" +""', "a comma is missing"),
)
_PLAINER = {
    "Cannot overwrite a value": "this key is given twice",
    "Unclosed array": "a comma or a closing ] is missing, here or just before",
    "Unclosed inline table": "a comma or a closing } is missing, here or just before",
}


def read_toml(path: Path) -> Section:
    text, encoding = decode(_read_bytes(path, MAX_BYTES), path)
    return parse_toml(text, str(path), encoding)


def read_own_toml(path: Path) -> Section:
    """Reads a file that comes with lifecli. It is UTF-8, so start-up need not import the decoder."""
    return parse_toml(path.read_text("utf-8"), str(path))


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain line ends."""
    return decode(_read_bytes(path, limit), path, limit)[0]


def _read_bytes(path: Path, limit: int) -> bytes:
    with as_file_error(path, "cannot be read"):
        if path is STDIN:
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        if os.path.isdir(path):
            raise FileError(path, "this is a folder, not a file")
        try:
            with path.open("rb") as file:
                return file.read(limit + 1)
        except ValueError:
            raise FileError(path, "cannot be read: no file can have this name") from None


def decode(data: bytes, path: Path, limit: int = MAX_BYTES) -> tuple[str, str]:
    """The text in a file's bytes, with plain line ends, and its encoding. `path` is for messages."""
    from charset_normalizer import from_bytes

    if len(data) > limit:
        raise FileError(path, f"larger than the limit of {limit // 1_000_000} MB")
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise FileError(path, "not a text file; save it as plain text in UTF-8")
    if match.encoding == "cp1252":
        _note_not_unicode(path)
    encoding = "utf-8" if match.encoding == "ascii" else match.encoding.replace("_", "-")
    return str(match).replace("\r\n", "\n").replace("\r", "\n"), encoding


@cache
def _note_not_unicode(path: Path) -> None:
    """Warns once for each file: on standard error, unless the program has set up logging."""
    import logging

    logging.getLogger("lifecli").warning(
        "Note: %s is not Unicode, and was read as cp1252 (Western European), "
        "so other letters may be wrong. Save it as UTF-8.",
        printable(str(path)),
    )


def parse_toml(text: str, name: str, encoding: str = "utf-8") -> Section:
    """The top table of a TOML text. `name` and `encoding` say where it came from, for errors."""
    text = _normalized(text)
    if long_key := _LONG_KEY.search(text):
        raise FileError(name, _TOO_DEEP, text.count("\n", 0, long_key.end()) + 1)
    try:
        data = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _syntax_error(name, text, error, encoding) from None
    except RecursionError:
        raise FileError(name, _TOO_DEEP) from None
    except ValueError:
        raise FileError(name, "holds a number with thousands of digits") from None
    if _too_deep(data):
        raise FileError(name, _TOO_DEEP)
    return Section(data, name, text)


def _normalized(text: str) -> str:
    """The text with plain spaces for those pasted from a web page, and with headers in small letters.

    Quoted text is left alone. To TOML, [[Turns]] and [[turns]] are two lists, whose order would be lost.
    """
    if not _NEEDS_NORMALIZING.search(text):
        return text
    outside = f"(?ms)({_TEXT_OR_COMMENT})|"
    text = re.sub(outside + _ODD_SPACE, lambda found: found[1] or " ", text)
    return re.sub(outside + _HEADER_WITH_CAPITALS, lambda found: found[1] or found[0].lower(), text)


def _too_deep(data: object) -> bool:
    level = [data]
    for _ in range(MAX_DEPTH):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)  # type: ignore[attr-defined]
            if isinstance(inner, dict | list)
        ]
    return bool(level)


def _syntax_error(name: str, text: str, error: tomli.TOMLDecodeError, encoding: str) -> FileError:
    """Says why a file is not TOML, in terms of what its writer did."""
    lines = text.rstrip("\n").split("\n")
    number = min(error.lineno, len(lines))
    line = lines[number - 1]
    cause = _PLAINER.get(error.msg, error.msg[:200])
    if not error.msg.startswith(("Cannot", "Duplicate")) and len(line) <= _LONGEST_LINE:
        bare = re.sub(_TEXT_OR_COMMENT_IN_LINE, lambda part: "" if part[0][0] == "#" else '""', line)
        cause = next((advice for sign, advice in _CAUSES if re.search(sign, bare)), cause)
    # In a long line, show the part where reading stopped.
    start = max(error.colno - 40, 0) if error.pos < len(text) and len(line) > 60 else 0
    shown = ("..." if start else "") + line[start:].strip()
    read_as = "" if encoding == "utf-8" else f" (the file was read as {encoding}; save it as UTF-8)"
    return FileError(name, f"not valid TOML: {cause}, in {quoted(shown)}{read_as}", number)
