"""A player that a user wrote: a function in a Python file, named on the command line as FILE.py:FUNCTION.

This is the only place where lifecli runs a user's code. Only the command line calls `read_user_player`.
"""

import inspect
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import sha256
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import decode_source, module_from_spec
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from lifecli.api.arguments import read_command
from lifecli.api.neighbours import import_from
from lifecli.api.seat import Seat
from lifecli.api.values import Question, question_of
from lifecli.engine.game import check
from lifecli.engine.history import History
from lifecli.engine.questions import Answer
from lifecli.engine.questions import Question as Asked
from lifecli.engine.state import State
from lifecli.errors import FileError, Malformed, PlayerFailed, Refused
from lifecli.words import fold, listed, printable, quoted, unknown

Function = Callable[[Seat, Question], object]

_MOST_FRAMES = 6
_LONGEST_COMMAND = 10_000
_PACKAGE = Path(__file__).parents[1]


class Reply(NamedTuple):
    """What came of one call of a player. It is plain data, so that it can come from another process."""

    command: str = ""
    given: str = "none"
    """What the function returned, in words."""
    fault: str = ""
    """Why there is no command, if there is none."""
    message: str = ""
    """An exception's own text, which may hold anything that the player knows."""
    places: Sequence[str] = ()

    def answer(self, asked: Asked, state: State[Any]) -> Answer:
        """A legal answer, or PlayerFailed."""
        fault = f"{self.fault}: {self.message}" if self.message else self.fault
        if not fault:
            try:
                return _legal_answer(self.command, asked, state)
            except (Malformed, Refused) as error:
                fault = str(error)
        question = question_of(asked, state)
        lines = [
            f'  Question: {question.text} (kind "{question.kind}")',
            f"  It takes: {listed(map(quoted, question.answers), 'or')}",
            f"  Answer:   {self.given}",
            f"  Fault:    {fault}",
            *(f"  {place}" for place in self.places),
        ]
        raise PlayerFailed(*map(printable, lines))


@dataclass(frozen=True)
class UserPlayer:
    """A function and the source of its file, so that every worker process runs the very same code."""

    file: str
    """As it was typed."""
    name: str
    path: Path = field(repr=False)
    source: bytes = field(repr=False)

    def __str__(self) -> str:
        return printable(f"{self.file}:{self.name}")

    def function(self) -> Function:
        """Runs the file, once in each process. Raises FileError."""
        import_from(self.path.parent)
        module = _module(self.file, self.path, self.source)
        function: Function | None = vars(module).get(self.name)
        if function is None:
            own = [
                name
                for name, each in vars(module).items()
                if inspect.isfunction(each) and each.__module__ == module.__name__
            ]
            raise FileError(self.file, unknown("function", self.name, own))
        return function

    def load(self) -> None:
        """Run the file, and check that its function can be a player. Raises FileError."""
        function, name = self.function(), self.name
        try:
            inspect.signature(function).bind("seat", "question")
        except (TypeError, ValueError):
            fault = f"{name} should be a function of two arguments, as in: def {name}(seat, question)"
            raise FileError(self.file, fault, _first_line(function, self.path)) from None

    def reply(self, seat: Seat, question: Question) -> Reply:
        """Call the function in this process. What it prints goes to standard error."""
        function, call = self.function(), _Call(self.path)
        try:
            with redirect_stdout(sys.stderr):
                command = call.run(function, seat, question)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            places = self._places(error) or [self._place(self.path, _first_line(function, self.path))]
            return Reply(fault=type(error).__name__, message=str(error)[:500], places=places)
        line = call.frame.f_lineno if call.frame else _first_line(function, self.path)
        places = [self._place(self.path, line)]
        if isinstance(command, str):
            return Reply(command[:_LONGEST_COMMAND], quoted(command), places=places)
        given = "None" if command is None else f"a {type(command).__name__}"
        return Reply(given=given, fault="a player must return a command, as text", places=places)

    def answer(self, asked: Asked, history: History) -> Answer:
        """The function's legal answer to an open question, or PlayerFailed."""
        state = history.state
        return self.reply(Seat(asked, history), question_of(asked, state)).answer(asked, state)

    def _places(self, error: BaseException) -> list[str]:
        """The lines of the user's own files that an exception passed through, the innermost last."""
        frames = [(Path(each.filename), each.lineno) for each in traceback.extract_tb(error.__traceback__)]
        own = [
            (path, line)
            for path, line in frames
            if path == self.path or (path.parent == self.path.parent and not path.is_relative_to(_PACKAGE))
        ]
        return [self._place(path, line or 0) for path, line in own[-_MOST_FRAMES:]]

    def _place(self, path: Path, line: int) -> str:
        if path != self.path:
            return f"{Path(self.file).with_name(path.name)}:{line}"
        if not line:
            return self.file
        return f"{self.file}:{line}: {self._lines[line - 1].strip()}"

    @cached_property
    def _lines(self) -> list[str]:
        return decode_source(self.source).split("\n")


class _Call:
    """One call of a user's function. It keeps the function's frame, which knows the line that returned."""

    def __init__(self, path: Path) -> None:
        self.filename = str(path)
        self.frame: FrameType | None = None

    def run(self, function: Function, seat: Seat, question: Question) -> object:
        if sys.getprofile():
            return function(seat, question)
        sys.setprofile(self._keep_frame)
        try:
            return function(seat, question)
        finally:
            if not self.frame:
                sys.setprofile(None)

    def _keep_frame(self, frame: FrameType, event: str, argument: object) -> None:  # pragma: no cover
        """Python does not trace a profiler, so coverage cannot see this run."""
        if frame.f_code.co_filename == self.filename:
            self.frame = frame
            sys.setprofile(None)


def _legal_answer(command: str, asked: Asked, state: State[Any]) -> Answer:
    if fold(command).partition(" ")[0] == "spin":
        raise Malformed("a spin is not an answer; the wheel spins by itself")
    name, answer = read_command(command, state)
    if name not in ("", asked.player.name):
        raise Refused(f"it can answer only for {asked.player.name}")
    check(asked, answer)
    return answer


def read_user_player(text: str) -> UserPlayer:
    """Read FILE.py:FUNCTION, without running it. The last colon divides them, since a path may hold one."""
    file, _, name = text.rpartition(":")
    if not fold(file).endswith(".py") or not name:
        example = (
            f"{text.rstrip(':')}:careful" if fold(text.rstrip(":")).endswith(".py") else "mine.py:careful"
        )
        raise Malformed(f"{quoted(text)} should name a Python file and a function in it, as in {example}")
    try:
        path = Path(file).expanduser().absolute()
        if path.exists() and not path.is_file():
            raise FileError(file, "this is not a file")
        return UserPlayer(file, name, path, path.read_bytes())
    except (OSError, RuntimeError, ValueError) as error:
        raise FileError(file, f"cannot be read: {getattr(error, 'strerror', None) or error}") from None


@cache
def _module(file: str, path: Path, source: bytes) -> ModuleType:
    """The file, run as a module. It gets a name of ours, so that a random.py replaces nothing."""
    name = f"lifecli_player_{sha256(bytes(path)).hexdigest()[:12]}"
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, str(path))))
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        lines = [
            each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == str(path)
        ]
        if isinstance(error, SyntaxError) and not lines:
            raise FileError(file, f"{type(error).__name__}: {error.msg}", error.lineno) from None
        raise FileError(file, _described(error), lines[-1] if lines else None) from None
    return module


def _described(error: BaseException) -> str:
    name = type(error).__name__
    return f"{name}: {str(error)[:500]}" if str(error) else name


def _first_line(function: object, path: Path) -> int:
    """Where a function is defined; 0 if that is not in this file."""
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == str(path) else 0
