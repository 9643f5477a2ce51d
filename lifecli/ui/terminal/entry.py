"""The one line editor. It holds what is being entered: some text, or a place in a menu."""

from collections.abc import Callable, Hashable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from lifecli.language.commands import MAX_LENGTH
from lifecli.ui.text.styled import Line, flowed, line

_STEPS: dict[str, int] = {Keys.Left: -1, Keys.Up: -1, Keys.Right: 1, Keys.Down: 1}
_SAME_AS: dict[str, str] = {
    Keys.ControlA: Keys.Home,
    Keys.ControlE: Keys.End,
    Keys.ControlB: Keys.Left,
    Keys.ControlF: Keys.Right,
    Keys.ControlP: Keys.Up,
    Keys.ControlN: Keys.Down,
    Keys.ControlD: Keys.Delete,
}
# How far each key takes the cursor, and whether it deletes what it passes over.
_MOVES: dict[str, tuple[Callable[[Document], int | None], bool]] = {
    Keys.Left: (Document.get_cursor_left_position, False),
    Keys.Right: (Document.get_cursor_right_position, False),
    Keys.ControlLeft: (Document.find_previous_word_beginning, False),
    Keys.ControlRight: (Document.find_next_word_ending, False),
    Keys.Home: (Document.get_start_of_line_position, False),
    Keys.End: (Document.get_end_of_line_position, False),
    Keys.Backspace: (Document.get_cursor_left_position, True),
    Keys.Delete: (Document.get_cursor_right_position, True),
    Keys.ControlW: (Document.find_previous_word_beginning, True),
    Keys.ControlU: (Document.get_start_of_line_position, True),
    Keys.ControlK: (Document.get_end_of_line_position, True),
}


def step_of(key: str) -> int:
    """1 for a key that goes right or down, -1 for left or up, and 0 for any other."""
    return _STEPS.get(_SAME_AS.get(key, key), 0)


class Entry:
    """Each page has its own, so nothing that is typed in private gets into another's history."""

    def __init__(self, completions: Callable[[str], list[str]] = lambda typed: []) -> None:
        self.chosen: int | None = None
        """The place in the menu that the arrow keys have reached."""
        self.moment: Hashable = None
        """The console's moment for the prompt that is on the screen."""
        self._buffer = Buffer(multiline=False)
        self._completions = completions
        self._began: Hashable = None
        self._matches: list[str] = []
        self._history: list[str] = []
        self._recalled = 0
        """How many lines back in the history the text is from."""

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def deliberate(self) -> bool:
        """Whether something has been entered, which shows that the next Enter is meant."""
        return bool(self.text) or self.chosen is not None

    def around_cursor(self) -> tuple[str, str]:
        return self._buffer.document.text_before_cursor, self._buffer.document.text_after_cursor

    def take(self) -> tuple[str, Hashable]:
        """The line or the choice's number, and the moment when it was begun. The entry is then empty."""
        if self.text.strip() and self._history[-1:] != [self.text]:
            self._history.append(self.text)
        entered = self.text if self.chosen is None else str(self.chosen + 1), self._began or self.moment
        self.clear()
        return entered

    def clear(self) -> None:
        self._buffer.reset()
        self.chosen, self._began, self._matches, self._recalled = None, None, [], 0

    def mark(self, place: int) -> None:
        self.chosen, self._began = place, self.moment

    @property
    def recalls(self) -> bool:
        """Whether there is an earlier line for the up arrow to bring back."""
        return bool(self._history)

    def press(self, press: KeyPress) -> None:
        """Apply any key but Enter. A screen moves the mark itself, since that depends on its layout."""
        key = _SAME_AS.get(press.key, press.key)
        if key == Keys.Escape:
            self.clear()
        else:
            self._edit(key, press.data)
            self.chosen = None if self.text else self.chosen
        if self.text not in self._matches:
            self._matches = []
        self._began = (self._began or self.moment) if self.deliberate else None

    def _edit(self, key: str, pasted: str) -> None:
        buffer = self._buffer
        if key in _MOVES:
            find, deletes = _MOVES[key]
            distance = find(buffer.document) or 0
            if not deletes:
                buffer.cursor_position += distance
            elif distance < 0:
                buffer.delete_before_cursor(-distance)
            else:
                buffer.delete(distance)
        elif key in (Keys.Up, Keys.Down):
            self._recalled = min(max(self._recalled - _STEPS[key], 0), len(self._history))
            buffer.document = Document(self._history[-self._recalled] if self._recalled else "")
        elif key in (Keys.Tab, Keys.BackTab):
            self._complete(1 if key == Keys.Tab else -1)
        elif key == Keys.BracketedPaste or not isinstance(key, Keys):
            text = pasted if key == Keys.BracketedPaste else key
            # One over the limit, so that the line is refused and not taken cut short.
            buffer.insert_text((text if self.text else text.lstrip())[: MAX_LENGTH + 1 - len(self.text)])

    def _complete(self, step: int) -> None:
        """Tab fills in the first match, and then goes round them."""
        if len(self._matches) > 1:
            chosen = self._matches[(self._matches.index(self.text) + step) % len(self._matches)]
        else:
            self._matches = self._completions(self.text)
            chosen = next(iter(self._matches), self.text)
        self._buffer.document = Document(chosen)

    def match_rows(self, width: int) -> list[Line]:
        """The completions that Tab is going round, if any."""
        return flowed([line(("car" if match == self.text else "", match)) for match in self._matches], width)
