"""The command line. Each command's module loads only when needed, and keeps heavy imports inside."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from lifecli import __version__
from lifecli.cli.streams import checked_output
from lifecli.errors import LifeError
from lifecli.words import fold, nearest, printable

INTERRUPTED = 130

# Each command is the function of that name in the module given.
COMMANDS = {
    "play": "play",
    "resume": "play",
    "host": "host",
    "games": "saved",
    "records": "saved",
    "replay": "saved",
    "review": "review",
    "export": "saved",
    "board": "reference",
    "rules": "reference",
    "variants": "reference",
    "run": "run",
    "new": "new",
    "find": "find",
    "schema": "new",
    "simulate": "simulate",
}

# What else people call each command.
_SYNONYMS = {
    "play": "start begin game go",
    "resume": "continue load open restore reload",
    "host": "serve server online invite multiplayer",
    "games": "list ls saves saved",
    "records": "record scores stats leaderboard winners",
    "replay": "watch retell",
    "review": "analyze analyse analysis luck",
    "board": "map road spaces",
    "rules": "rule manual explain instructions",
    "variants": "variant options",
    "run": "test check verify scenario",
    "new": "init create template",
    "find": "search example generate shrink",
    "simulate": "sim simulation",
    "--help": "help usage",
    "--version": "version",
}


class UserError(click.ClickException):
    """A LifeError, for click to print."""

    exit_code = 2


@contextmanager
def _exit_on_interrupt() -> Iterator[None]:
    """Exits with 130 at Ctrl-C. click would exit with 1, which means a failure or nothing found."""
    try:
        yield
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        raise SystemExit(INTERRUPTED) from None


def _meant(word: str) -> str | None:
    """What to type in place of a word that is no command, if there is good reason to know."""
    for command, synonyms in _SYNONYMS.items():
        if word in synonyms.split():
            return command
    if fold(word) in COMMANDS:
        return fold(word)
    if fold(word).endswith(".toml"):
        from lifecli.files.guard import is_readable_save

        return f"{'resume' if is_readable_save(Path(word)) else 'run'} {word}"
    if word[:1].isupper() or word.startswith("cpu:"):
        return f"play {word}"
    # A slip of the fingers keeps the first letter, and about the length.
    alike = [name for name in COMMANDS if name[0] == word[:1] and abs(len(name) - len(word)) < 2]
    return nearest(word, alike, cutoff=0.75)


class _Commands(click.Group):
    """Loads each command as it is needed, and turns errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    @_exit_on_interrupt()
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            play = self.get_command(ctx, "play")
            of_play = play and any(error.option_name in param.opts for param in play.params)
            if of_play and not COMMANDS.keys() & set(typed):
                ctx.fail(printable(f"{error.message} Did you mean: lifecli play {' '.join(typed)}"))
            raise

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        word = args[0]
        if word not in COMMANDS and not word.startswith("-") and not ctx.resilient_parsing:
            meant = _meant(word)
            advice = f" Did you mean: lifecli {' '.join([meant, *args[1:]])}" if meant else ""
            ctx.fail(printable(f'No such command "{word}".{advice}'))
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Most objects last as long as the program, so collecting often, or on the way out, only costs time.
        gc.set_threshold(20_000)
        atexit.register(gc.freeze)
        with checked_output():
            return super().main(*args, **kwargs)

    @_exit_on_interrupt()
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except LifeError as error:
            raise UserError(printable(str(error))) from None


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="lifecli")
@click.pass_context
def main(ctx: click.Context) -> None:
    """The Game of Life, the board game, at the command line. With no command, it starts or resumes a game.

    \b
    Example:
      lifecli play Ann Bob cpu:Cy
    """
    if ctx.invoked_subcommand is None:
        from lifecli.cli.play import play

        ctx.invoke(play, bare=True)
