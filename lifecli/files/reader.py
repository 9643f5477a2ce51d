"""Turns a file, however an editor saved it, into TOML data, or says why it cannot."""

import codecs
import re
import stat
from pathlib import Path

# Not tomllib, which reads TOML 1.0 or 1.1 according to the version of Python.
import tomli

from lifecli.errors import FileError
from lifecli.files.section import Section

MAX_BYTES = 5_000_000
MAX_DEPTH = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    return parse_toml(read_text(path), str(path))


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A file's text, with plain line ends."""
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise FileError(path, "this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    except ValueError:
        raise FileError(path, "cannot be read: no file can have this name") from None
    return as_text(data, path, limit)


def as_text(data: bytes, path: Path, limit: int = MAX_BYTES) -> str:
    """The text in a file's bytes, with plain line ends. `path` is for errors."""
    if len(data) > limit:
        raise FileError(path, f"larger than the limit of {limit // 1_000_000} MB")
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        raise FileError(path, "not text in UTF-8, UTF-16 or cp1252; save it as UTF-8") from None
    if "\0" in text:
        raise FileError(path, "not a text file; save it as plain text in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Read as cp1252, a mix of the two would garble its UTF-8 names without a word.
        if re.search(rb"[\xc2-\xc5][\x80-\xbf]|[\xe2-\xef][\x80-\xbf]{2}", data):
            raise
        return data.decode("cp1252")


def parse_toml(text: str, name: str) -> Section:
    text = _smoothed(text)
    if long_key := _LONG_KEY.search(text):
        raise FileError(name, _TOO_DEEP, text.count("\n", 0, long_key.end()) + 1)
    try:
        data = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        from lifecli.files.syntax import syntax_error

        raise syntax_error(name, text, str(error)) from None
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
