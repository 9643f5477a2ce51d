"""Builds the package, installs it in every way, and uses each copy: python tests/scripts/installs.py

Each install is a clean environment outside the checkout. Without --wheel-only it needs uv and git,
and the git URL installs what is committed.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = "Scripts" if sys.platform == "win32" else "bin"


def output_of(*command, folder, typed="", **env):
    env = {**os.environ, "LIFECLI_HOME": str(folder / "home"), **env}
    done = subprocess.run(command, cwd=folder, env=env, input=typed, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def with_pip(source, folder):
    output_of(sys.executable, "-m", "venv", "env", folder=folder)
    output_of(folder / "env" / BIN / "python", "-m", "pip", "install", source, folder=folder)
    return folder / "env"


def with_uv(source, folder):
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "links")}
    output_of("uv", "tool", "install", "--python", sys.executable, source, folder=folder, **places)
    return folder / "tools" / "lifecli"


def use(environment, folder):
    lifecli = environment / BIN / "lifecli"

    def expect(text, *command, typed=""):
        if text not in (printed := output_of(*command, folder=folder, typed=typed)):
            sys.exit(f"{' '.join(map(str, command))} did not print {text!r}:\n{printed[-2000:]}")

    expect("lifecli, version", environment / BIN / "python", "-m", "lifecli", "--version")
    for edition in ("classic", "modern"):
        # Whichever of Enter and 1 a prompt does not take is refused, and it asks again.
        expect("\nWinner", lifecli, "play", "Ann", "cpu:Cy:expert", "--edition", edition, typed="\n1\n" * 999)
        expect("Goal", lifecli, "rules", "goal", "--edition", edition)
    expect("finished", lifecli, "games")
    expect(" passed", lifecli, "run", "--examples", "--strict")
    expect("first.toml", lifecli, "new", "first.toml")
    expect('"win_rate"', lifecli, "simulate", "steady", "random", "--games", "20", "--json")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        dist = Path(scratch, "dist")
        output_of(sys.executable, "-m", "build", "--outdir", dist, ROOT, folder=Path(scratch))
        sources = {"wheel": next(dist.glob("*.whl"))}
        installers = [with_pip]
        if "--wheel-only" not in sys.argv:
            sources |= {"source package": next(dist.glob("*.tar.gz")), "git URL": f"git+{ROOT.as_uri()}"}
            installers.append(with_uv)
        for name, source in sources.items():
            for install in installers:
                folder = Path(tempfile.mkdtemp(dir=scratch))
                use(install(source, folder), folder)
                print(f"ok: the {name}, {install.__name__.replace('_', ' ')}")


if __name__ == "__main__":
    main()
