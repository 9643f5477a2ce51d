"""Turns a file, however an editor saved it, into TOML data, or says why it cannot."""

import re
import stat
from functools import cache
from pathlib import Path

# Not tomllib, which reads TOML 1.0 or 1.1 according to the version of Python.
import tomli

from lifecli.errors import FileError
from lifecli.files.section import Section
from lifecli.words import printable

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
# tomli takes quadratic time on a long dotted key, so that is refused before it starts.
_LONG_KEY = re.compile(rf"(?:^[ \t]*+\[{{0,2}}|[{{,])(?:[ \t]*+{_KEY}[ \t]*+\.){{{MAX_DEPTH}}}", re.M)
_TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep, which is the limit"
_ODD_SPACE = r"[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]"
_HEADER_WITH_CAPITALS = r"^[ \t]*+\[[\[ \t]*+[a-z_]*+[A-Z][A-Za-z_]*+(?=[ \t]*+[.\]])"
_ROUGH = re.compile(f"{_ODD_SPACE}|{_HEADER_WITH_CAPITALS}", re.M)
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


def read_toml(path: Path) -> Section:
    return load_toml(_read_bytes(path, MAX_BYTES), path)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain line ends."""
    return decode(_read_bytes(path, limit), path, limit)[0]


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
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
    """Says so once for each file: on standard error, unless the program has set up logging."""
    import logging

    logging.getLogger("lifecli").warning(
        "Note: %s is not Unicode, and was read as cp1252 (Western European), "
        "so other letters may be wrong. Save it as UTF-8.",
        printable(str(path)),
    )


def load_toml(data: bytes, path: Path) -> Section:
    text, encoding = decode(data, path)
    return parse_toml(text, str(path), encoding)


def parse_toml(text: str, name: str, encoding: str = "utf-8") -> Section:
    """`name` and `encoding` say where the text came from, for errors."""
    text = _smoothed(text)
    if long_key := _LONG_KEY.search(text):
        raise FileError(name, _TOO_DEEP, text.count("\n", 0, long_key.end()) + 1)
    try:
        data = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        from lifecli.files.syntax import syntax_error

        raise syntax_error(name, text, str(error), encoding) from None
    except RecursionError:
        raise FileError(name, _TOO_DEEP) from None
    except ValueError:
        raise FileError(name, "holds a number with thousands of digits") from None
    if _too_deep(data):
        raise FileError(name, _TOO_DEEP)
    return Section(data, name, text)


def _smoothed(text: str) -> str:
    """Outside quotes, spaces pasted from a web page become plain ones, and headers lose their capitals.

    To TOML, [[Turns]] and [[turns]] are two lists, and the order between them would be lost.
    """
    if not _ROUGH.search(text):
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
