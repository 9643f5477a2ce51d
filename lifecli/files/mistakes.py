"""Gathers the mistakes in a file, so that its writer hears of them all at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from lifecli.errors import FileError, Malformed
from lifecli.files.fields import BadItem, Field
from lifecli.files.section import Section
from lifecli.words import printable

T = TypeVar("T")
D = TypeVar("D")

MAX_MISTAKES = 50


class SeveralErrors(FileError):
    """All the mistakes of one file. Its `reason` and `line` are the first one's; its text has a line each."""

    def __init__(self, errors: Sequence[FileError]) -> None:
        super().__init__(errors[0].path, errors[0].reason, errors[0].line)
        self.errors = list(errors)

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def each_error(error: FileError) -> list[FileError]:
    return error.errors if isinstance(error, SeveralErrors) else [error]


class Mistakes:
    """The mistakes found so far in one file. Reading goes on past each, up to a limit."""

    def __init__(self) -> None:
        self.errors: list[FileError] = []

    def add(self, error: FileError) -> None:
        if len(self.errors) == MAX_MISTAKES:
            last = FileError(error.path, f"there are more than {MAX_MISTAKES} mistakes; reading stops here")
            raise SeveralErrors([*self._in_order(), last])
        self.errors.append(error)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Adds any FileError that ends the block, and goes on after it."""
        try:
            yield
        except FileError as raised:
            if len(self.errors) == MAX_MISTAKES and isinstance(raised, SeveralErrors):
                raise
            for error in each_error(raised):
                self.add(error)

    def get(self, section: Section, key: str, field: Field[T], default: D) -> T | D:
        """A key's value, or `default` if it is left out or wrong. Each wrong item of a list is added."""
        if key not in section.data:
            return default
        value, skipped = section.data[key], 0
        while True:
            try:
                clean = field(value)
            except BadItem as error:
                self.add(section.error(f"{printable(key)}: {error}", key, skipped + error.index))
                value, skipped = value[error.index + 1 :], skipped + error.index + 1
            except Malformed as error:
                self.add(section.error(f"{printable(key)}: {error}", key))
                return default
            else:
                return default if skipped else clean

    def section(self, section: Section, key: str) -> Section:
        """An inner table; an empty one if it is left out or wrong."""
        try:
            return section.section(key)
        except FileError as error:
            self.add(error)
        return Section({}, section.file, section.source, (*section.where, key))

    def raise_any(self) -> None:
        if len(self.errors) > 1:
            raise SeveralErrors(self._in_order())
        if self.errors:
            raise self.errors[0]

    def _in_order(self) -> list[FileError]:
        return sorted(self.errors, key=lambda error: error.line or 0)
