"""Builds the package, installs it in every way, and uses each copy: python tests/scripts/installs.py

Each install is a clean environment outside the checkout. Without --wheel-only it needs uv and git,
and the git URL installs what is committed.

With --platforms it checks instead that every dependency has a wheel on each common platform. That needs uv.
"""

import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = "Scripts" if sys.platform == "win32" else "bin"
PYTHONS = ("3.11", "3.14")
# Each platform as uv names it, and the tags of the wheels that it takes.
PLATFORMS = {
    "x86_64-pc-windows-msvc": "win_amd64",
    "i686-pc-windows-msvc": "win32",
    "aarch64-pc-windows-msvc": "win_arm64",
    "x86_64-apple-darwin": "macosx_11_0_x86_64",
    "aarch64-apple-darwin": "macosx_11_0_arm64",
    "x86_64-manylinux_2_28": "manylinux_2_28_x86_64 manylinux2014_x86_64",
    "aarch64-manylinux_2_28": "manylinux_2_28_aarch64 manylinux2014_aarch64",
    "x86_64-unknown-linux-musl": "musllinux_1_2_x86_64 musllinux_1_1_x86_64",
}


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


def download_wheels(python, platform, folder):
    """uv picks the latest versions for the platform, as pip would there. pip then takes only wheels."""
    resolve = f"uv pip compile --extra online --python-version {python} --python-platform {platform}"
    (folder / "pins.txt").write_text(output_of(*resolve.split(), ROOT / "pyproject.toml", folder=folder))
    download = f"-m pip download --no-deps --only-binary :all: --python-version {python} -r pins.txt"
    tags = [f"--platform={tag}" for tag in PLATFORMS[platform].split()]
    output_of(sys.executable, *download.split(), *tags, folder=folder)
    print(f"ok: wheels alone for Python {python} on {platform}", flush=True)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        if "--platforms" in sys.argv:
            for python, platform in product(PYTHONS, PLATFORMS):
                download_wheels(python, platform, Path(scratch))
            return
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
