"""Turns the text that a terminal sends into the keys that the game uses.

Every other key is dropped whole. Left to prompt-toolkit, some would start a selection, a search, a
macro or a repeat count, and the sequences that it does not know would be typed as letters.
"""

import re
from collections.abc import Iterator

from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.language.commands import MAX_LENGTH

PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"

_SEQUENCE = re.compile(
    r"\x1b(?:\[M...|\[\[[A-E]|\[[0-?]{0,32}[$@-~]|O[0-9;]{0,4}[@-~]|[bf\x7f])|[\ud800-\udbff][\udc00-\udfff]|.",
    re.DOTALL,
)
_UNFINISHED = re.compile(r"(?:\x1b(?:\[M.{0,2}|\[\[|\[[0-?]{0,32}|O[0-9;]{0,4})?|[\ud800-\udbff])\Z")
# Two ways in which newer terminals report a key: by its code, and a number for Shift, Alt and Ctrl.
_BY_CODE = re.compile(
    r"\x1b\[(?:(?P<code>\d+)(?:;(?P<held>\d+))?u|27;(?P<held_first>\d+);(?P<code_last>\d+)~)"
)
CLICK = Keys.Vt100MouseEvent
"""Its data is the column and the row, from 0, with a space between."""
_MOUSE = re.compile(r"\x1b\[(?:<(\d+);(\d+);(\d+)M|M(...))")
_BUTTONS = {0: CLICK, 64: Keys.ScrollUp, 65: Keys.ScrollDown}
_KEYPAD_BY_CODE = dict(enumerate("0123456789./*-+\r=", 57399))
_KEYPAD = dict(zip("pqrstuvwxyjklmnoXM", "0123456789*+,-./=\r", strict=True))

_MOVES = ("left", "right", "up", "down", "home", "end", "pageup", "pagedown", "delete")
_USED = {
    **{f"{held}{name}": Keys(name) for name in _MOVES for held in ("", "s-", "c-", "c-s-")},
    **{name: Keys(name) for name in ("escape", "s-tab", "c-left", "c-right")},
    **{f"c-{letter}": Keys(f"c-{letter}") for letter in "abcdefhiklmnpuwz"},
}
_NAMED = {
    **{
        text: _USED[key.value]
        for text, key in ANSI_SEQUENCES.items()
        if isinstance(key, Keys) and key in _USED
    },
    "\n": Keys.Enter,
    "\x1bb": Keys.ControlLeft,
    "\x1bf": Keys.ControlRight,
    "\x1b[1;3D": Keys.ControlLeft,
    "\x1b[1;3C": Keys.ControlRight,
    "\x1b\x7f": Keys.ControlW,
}


class KeyDecoder:
    """Decodes one terminal's input, which may arrive cut at any point.

    An unused key comes out as Keys.Ignore, and a paste as one Keys.BracketedPaste on a single line.
    """

    def __init__(self) -> None:
        self.unfinished = ""
        """The start of a sequence. If nothing follows soon, call `flush`."""
        self._previous = ""
        self._paste: str | None = None

    @property
    def in_line(self) -> bool:
        """Whether anything has come since the last Enter."""
        return self._previous not in ("", "\r", "\n")

    def feed(self, text: str) -> Iterator[KeyPress]:
        if self.unfinished == "\x1b" and self._paste is None and text[:1] not in "[O":
            yield from self.flush()
        text = self.unfinished + text
        end = tail.start() if (tail := _UNFINISHED.search(text, max(0, len(text) - 40))) else len(text)
        self.unfinished, at = text[end:], 0
        while at < end:
            if self._paste is not None and len(self._paste) > 2 * MAX_LENGTH:
                # The line is too long already, so the rest of the paste need not be looked at.
                at = text.find(PASTE_END, at)
            if at < 0 or not (found := _SEQUENCE.match(text, at, end)):
                return
            at = found.end()
            yield from self._keys(_plain_form(found[0]))

    def flush(self) -> Iterator[KeyPress]:
        """Nothing followed the start of a sequence, so it was Escape, or Alt with a key."""
        if self._paste is None:
            text, self.unfinished = self.unfinished, ""
            for character in text if text in ("\x1b", "\x1bO") else "":
                yield from self._keys(character)

    def _keys(self, sequence: str) -> Iterator[KeyPress]:
        if self._paste is not None and sequence not in (PASTE_END, "\x03"):
            self._paste += " " if sequence.isspace() else sequence if _is_text(sequence) else ""
            return
        if sequence in ("\x1bb", "\x1bf") and not self.in_line:
            # There is no word to move over, so this is Escape and then a command's first letter.
            yield from self._keys("\x1b")
            sequence = sequence[1]
        pasted, self._paste = self._paste, "" if sequence == PASTE_START else None
        if pasted is not None and sequence == PASTE_END:
            yield KeyPress(Keys.BracketedPaste, re.sub(" +", " ", pasted))
        elif _is_text(sequence):
            yield KeyPress(sequence)
        elif mouse := _MOUSE.fullmatch(sequence):
            # An older terminal sends each number as one character.
            button, x, y = [ord(each) - 32 for each in mouse[4]] if mouse[4] else map(int, mouse.groups()[:3])
            yield KeyPress(_BUTTONS.get(button, Keys.Ignore), f"{x - 1} {y - 1}")
        else:
            key = Keys.Ignore if self._previous + sequence == "\r\n" else _NAMED.get(sequence, Keys.Ignore)
            yield KeyPress(key, "")
        if sequence not in ("\x1b", "\ufeff"):
            self._previous = sequence


def _is_text(sequence: str) -> bool:
    return len(sequence) == 1 and sequence >= " " and sequence not in "\x7f\ufeff"


def _plain_form(sequence: str) -> str:
    """The character that a keypad key, a key code or a pair of surrogates stands for, if there is one."""
    if "\ud800" <= sequence[0] <= "\udfff":
        return sequence.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    if sequence.startswith("\x1bO"):
        return _KEYPAD.get(sequence[-1], sequence)
    if found := _BY_CODE.fullmatch(sequence):
        code = int(found["code"] or found["code_last"])
        control = (int(found["held"] or found["held_first"] or 1) - 1) & 4
        if code < 128:
            return chr(code & 31 if control and code >= 32 else code)
        return _KEYPAD_BY_CODE.get(code, sequence)
    return sequence
