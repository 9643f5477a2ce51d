"""The line that is being typed at a prompt, with its history and completions."""

from collections.abc import Callable, Hashable

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory

from lifecli.language.commands import MAX_LENGTH
from lifecli.ui.text.styled import Line, flowed, line


class TypedLine:
    """Nothing private is typed here, so the history is shared by everybody at the keyboard."""

    def __init__(self, completions: Callable[[str], list[str]]) -> None:
        self.buffer = Buffer(multiline=False, history=InMemoryHistory(), on_text_changed=self._changed)
        self.moment: Hashable = None
        """The console's moment for the prompt that is on the screen."""
        self._completions = completions
        self._began: Hashable = None
        self._matches: list[str] = []

    @property
    def text(self) -> str:
        return self.buffer.text

    def take(self) -> tuple[str, Hashable]:
        """The line, and the moment when its first key was pressed."""
        self.buffer.append_to_history()
        return self.text, self._began or self.moment

    def clear(self) -> None:
        self.buffer.reset()
        self._began, self._matches = None, []

    def complete(self, step: int) -> None:
        """Tab fills in the first match, and then goes round them."""
        if len(self._matches) > 1:
            chosen = self._matches[(self._matches.index(self.text) + step) % len(self._matches)]
        else:
            self._matches = self._completions(self.text)
            chosen = next(iter(self._matches), self.text)
        self.buffer.document = Document(chosen)

    def match_rows(self, width: int) -> list[Line]:
        """The completions that Tab is going round, if any."""
        return flowed([line(("car" if match == self.text else "", match)) for match in self._matches], width)

    def _changed(self, buffer: Buffer) -> None:
        if len(buffer.text) > MAX_LENGTH + 1:
            # One over the limit, so that the line is refused and not taken cut short.
            buffer.text = buffer.text[: MAX_LENGTH + 1]
        if buffer.text not in self._matches:
            self._matches = []
        self._began = (self._began or self.moment) if buffer.text else None
