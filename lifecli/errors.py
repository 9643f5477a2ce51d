"""Everything that lifecli raises on purpose. Each message is written for the user."""

from collections.abc import Iterator
from contextlib import contextmanager

Where = tuple[str | int, ...]
"""A place in a TOML file, as keys and indexes: ("turns", 3, "play")."""


class LifeError(Exception):
    """The base of all of them."""


class Malformed(LifeError):
    """Text that cannot be read as what it should be: a command, an amount, a name."""


class Refused(LifeError):
    """A well-formed answer that the rules do not allow now. Nothing has changed."""


class Impossible(LifeError):
    """A set-up that no game could have."""

    def __init__(self, message: str, *where: str | int) -> None:
        super().__init__(message)
        self.where: Where = where


class FileError(LifeError):
    """A file that cannot be read or written as what it should be."""

    def __init__(self, path: object, reason: str, line: int | None = None) -> None:
        super().__init__(f"{path}:{line}: {reason}" if line else f"{path}: {reason}")
        self.path = str(path)
        self.reason = reason
        self.line = line

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        return FileError, (self.path, self.reason, self.line)


class PlayerFailed(LifeError):
    """A user's own player raised an exception, or answered illegally. Each argument is a line about it."""

    def __str__(self) -> str:
        return "\n".join(self.args)


@contextmanager
def as_file_error(path: object, failure: str) -> Iterator[None]:
    """Turns an OSError into "PATH: FAILURE: the system's reason". A closed pipe is left to end quietly."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(path, f"{failure}: {error.strerror}") from None
