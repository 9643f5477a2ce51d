"""The command line. Each command's module loads only when needed, and keeps heavy imports inside."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from lifecli import __version__
from lifecli.errors import LifeError
from lifecli.words import nearest, printable

# Each command is the function of that name in the module given.
COMMANDS = {
    "play": "play",
    "resume": "play",
    "host": "host",
    "games": "saved",
    "replay": "saved",
    "export": "saved",
    "board": "reference",
    "rules": "reference",
    "run": "run",
    "new": "new",
    "simulate": "simulate",
}


class UserError(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        word = args[0]
        if word not in COMMANDS and not word.startswith("-") and not ctx.resilient_parsing:
            guess = (
                nearest(word, COMMANDS, cutoff=0.7) or f"{'run' if word.endswith('.toml') else 'play'} {word}"
            )
            ctx.fail(
                printable(f'No such command "{word}". Did you mean: lifecli {" ".join([guess, *args[1:]])}')
            )
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A name that the terminal's encoding lacks must not end the program.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        return super().main(*args, **kwargs)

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
    """The Game of Life, the board game, at the command line. With no command, it starts a game.

    \b
    Example:
      lifecli play Ann Bob cpu:Cy
    """
    if ctx.invoked_subcommand is None:
        from lifecli.cli.play import play

        ctx.invoke(play, ask_edition=True)
