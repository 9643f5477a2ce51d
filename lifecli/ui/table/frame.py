"""A whole screen as styled rows. The rows themselves record where each action is drawn."""

from typing import NamedTuple

from lifecli.ui.text.styled import Line, columns_of


class _Target(str):
    """A style that also names a command. As a style, it stays with its text through any layout."""

    command: str


def clickable(spans: Line, command: str) -> Line:
    """The same spans, marked as the place of an action."""
    marked: Line = []
    for style, text in spans:
        target = _Target(style)
        target.command = command
        marked.append((target, text))
    return marked


class Frame(NamedTuple):
    """Each row is exactly as wide as the window."""

    rows: list[Line]
    cursor: tuple[int, int] | None = None
    """Column and row."""

    def places(self) -> dict[str, tuple[int, int]]:
        """The column and the row at which each command's action begins."""
        places: dict[str, tuple[int, int]] = {}
        for y, row in enumerate(self.rows):
            x = 0
            for style, text in row:
                if isinstance(style, _Target):
                    places.setdefault(style.command, (x, y))
                x += columns_of(text)
        return places

    def command_at(self, x: int, y: int) -> str:
        """The command of the action that covers a cell; empty if none does."""
        for style, text in self.rows[y] if 0 <= y < len(self.rows) else ():
            if (x := x - columns_of(text)) < 0:
                return style.command if isinstance(style, _Target) else ""
        return ""
