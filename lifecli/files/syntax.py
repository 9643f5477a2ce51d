"""Says why a file is not TOML, in terms of what its writer did."""

import re

from lifecli.errors import FileError
from lifecli.words import quoted

_LONGEST_LINE = 500
_TEXT_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|#.*""")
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


def syntax_error(name: str, text: str, message: str, encoding: str) -> FileError:
    """`message` is tomli's, which holds the position."""
    lines = text.rstrip("\n").split("\n")
    found = re.search(r" \(at line (\d+), column (\d+)\)$", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1]
    cause = message.rpartition(" (at ")[0] or message
    plainer = _PLAINER.get(cause, cause[:200])
    if not cause.startswith(("Cannot", "Duplicate")):
        bare = _bare(line) if len(line) <= _LONGEST_LINE else ""
        plainer = next((advice for sign, advice in _CAUSES if re.search(sign, bare)), plainer)
    # In a long line, show the part where reading stopped.
    start = max(int(found[2]) - 40, 0) if found and len(line) > 60 else 0
    shown = ("..." if start else "") + line[start:].strip()
    read_as = "" if encoding == "utf-8" else f" (the file was read as {encoding}; save it as UTF-8)"
    return FileError(name, f"not valid TOML: {plainer}, in {quoted(shown)}{read_as}", number)


def _bare(line: str) -> str:
    return _TEXT_OR_COMMENT.sub(lambda part: "" if part[0].startswith("#") else '""', line)
