"""`lifecli run --step`: a scenario a turn at a time, with the table at hand."""

from collections.abc import Iterable
from pathlib import Path

from lifecli.cli import run_output
from lifecli.errors import Malformed
from lifecli.files.reader import read_toml
from lifecli.language import transcript
from lifecli.scenario import checking, report
from lifecli.scenario.report import ReportLine
from lifecli.scenario.suite import Suite
from lifecli.ui.table.draw.board import draw_board
from lifecli.ui.terminal.output import Output
from lifecli.ui.terminal.stdio import read_line
from lifecli.ui.text.status import status_table
from lifecli.words import fold, narrow_digits, plural, unknown

COMMANDS = {
    "next": "play the next turn (or just press Enter)",
    "continue": "play all the turns that are left",
    "status": "show the players",
    "board": "show the road",
    "play": "take over from here, at the table",
    "help": "show this list",
    "quit": "leave",
}


class Stepper:
    """Plays a scenario a turn at a time, and takes commands between the turns."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.run = checking.begin(read_toml(path))
        self.total = len(self.run.scenario.turns)
        self.suite = Suite()
        self.output = Output.detect()

    @property
    def done(self) -> int:
        return len(self.run.played) - 1

    @property
    def judged(self) -> bool:
        return bool(self.suite.verdicts)

    def take_commands(self) -> int:
        """Take commands until the person leaves. Returns the exit code for the turns that were played."""
        _say(self.run.transcript().splitlines())
        _say([f"Enter plays a turn. Also: {', '.join(list(COMMANDS)[1:])}."])
        try:
            while self._carry_out(self._ask()):
                pass
        except EOFError:
            # Input that runs out must not let unplayed turns pass.
            self._play_turns(self.total)
        except KeyboardInterrupt:
            self._say_where()
        return self.suite.exit_code

    def _ask(self) -> str:
        prompt = "End (Enter: quit) > " if self.judged else f"Turn {self.done + 1} of {self.total} > "
        while True:
            try:
                return _command(read_line(self.output, prompt))
            except Malformed as error:
                _say([str(error)])

    def _carry_out(self, command: str) -> bool:
        """Does what a command says. Returns whether to go on."""
        edition, view, output = self.run.scenario.edition, self.run.state.view(), self.output
        match command:
            case "next" | "continue" if not self.judged:
                self._play_turns(1 if command == "next" else self.total)
            case "status":
                output.show(status_table(edition, view, output.width))
            case "board":
                output.show(draw_board(edition, view, output.width, output.height, output.rich))
            case "help":
                _say(f"  {name:<10}{what}" for name, what in COMMANDS.items())
            case "play" if view.over:
                _say(["The game is over, so there is nothing to take over."])
            case "play":
                from lifecli.cli.play import take_over

                take_over(self.run)
                return False
            case _:
                self._say_where()
                return False
        return True

    def _play_turns(self, most: int) -> None:
        told = len(self.run.played[-1].events)
        for _, turn in zip(range(most), self.run.turns(), strict=False):
            fixes, told = self.run.played[-2].events[told:], len(turn.events)
            # A failure's report tells its turn.
            if not self.run.failure:
                _say(transcript.record(self.run.scenario.edition, fixes + turn.events))
        if not self.judged and (self.run.failure or self.done == self.total):
            self.suite.verdicts.append(checking.judge(self.path, self.run))
            run_output.show(report.warnings(self.suite.verdicts[0]))
            run_output.conclude(self.suite)

    def _say_where(self) -> None:
        if not self.judged:
            _say([f"Left with {plural(self.total - self.done, 'turn')} unchecked."])


def _command(typed: str) -> str:
    """The command that a line names. Any beginning will do, and so an empty line is the first."""
    word = fold(narrow_digits(typed))
    for command in COMMANDS:
        if command.startswith(word):
            return command
    raise Malformed(unknown("command", word, COMMANDS))


def _say(lines: Iterable[str]) -> None:
    run_output.show(map(ReportLine, lines))
