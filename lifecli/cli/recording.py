"""`--record`: the game is written as a scenario, however it is left."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from lifecli import signals
from lifecli.cli.streams import discard_unwritten
from lifecli.errors import FileError
from lifecli.files.guard import check_target
from lifecli.saves import folder
from lifecli.saves.autosave import Autosave


@contextmanager
def playing(autosave: Autosave, record: Path | None = None) -> Iterator[None]:
    """Wraps the play of one game. A signal or a closed terminal ends the block as `quit` would.

    Afterwards the game is written to `record` and its save is closed, and no signal cuts that short.
    """

    def write_record() -> None:
        if record and len(autosave.session.match.past) > 1:
            from lifecli.cli.saved import export_session

            export_session(autosave.session, None, record)
        elif record:
            click.echo("No turn was completed, so nothing is recorded.", err=True)

    def last_resort() -> None:
        autosave.close()
        write_record()

    with _until_hang_up(), signals.handled(lambda: None), signals.console_close_handled(last_resort):
        try:
            _check_record(autosave, record)
            try:
                with signals.as_ctrl_c():
                    yield
            except KeyboardInterrupt:
                pass
            finally:
                write_record()
        finally:
            autosave.close()


def _check_record(autosave: Autosave, record: Path | None) -> None:
    """Before the game, while nothing is lost by refusing."""
    if record:
        check_target(record)
        if autosave.path and folder.same_file(record, autosave.path):
            raise FileError(record, "the game is saved here, so --record needs another file")


@contextmanager
def _until_hang_up() -> Iterator[None]:
    """Reading or writing a terminal that has been closed fails with EIO."""
    at_terminal = any(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    try:
        yield
    except OSError as error:
        if not (at_terminal and error.errno == errno.EIO):
            raise
        discard_unwritten()
