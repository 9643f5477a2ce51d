"""`lifecli run`."""

from pathlib import Path

import click

from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option("--transcript", is_flag=True)
def run(paths: tuple[Path, ...], transcript: bool) -> None:
    """Run scenarios."""
    failed = False
    for path in [
        file for path in paths for file in (sorted(path.rglob("*.toml")) if path.is_dir() else [path])
    ]:
        played = Run(load_scenario(path)).finish()
        if transcript:
            click.echo(played.transcript(), nl=False)
        for problem in played.failure.problems if played.failure else ():
            failed = True
            click.echo(f"{path}:{problem.line}: {problem.message}")
    raise SystemExit(int(failed))
