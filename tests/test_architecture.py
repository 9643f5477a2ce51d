"""Imports point down only, and nothing outside the editions knows one from another."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import lifecli
from lifecli.editions import NAMES, edition_named

pytestmark = pytest.mark.no_cover

PACKAGE = Path(lifecli.__file__).parent
LAYERS = [
    "errors signals",
    "words workers",
    "files",
    "engine",
    "ai",
    "editions",
    "variants",
    "language",
    "scenario",
    "api",
    "session simulate testing",
    "saves",
    "ui",
    "online",
    "cli",
    "__main__",
]
LEVEL = {name: level for level, layer in enumerate(LAYERS) for name in layer.split()}
MODULES = {
    path.relative_to(PACKAGE).with_suffix("").parts: path
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py"
}


@cache
def nodes():
    """Each (module, node of its syntax tree)."""
    return [
        (module, node) for module, path in MODULES.items() for node in ast.walk(ast.parse(path.read_bytes()))
    ]


def imports():
    """Each (module, what it imports), as the parts of their names after "lifecli"."""
    for module, node in nodes():
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{module} has a relative import"
            base = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                package, *parts = (base + alias.name).split(".")
                if package == "lifecli" and parts[0] in LEVEL:
                    yield module, tuple(parts)


def test_imports_point_down():
    upward = [
        (module, imported)
        for module, imported in imports()
        if imported[0] != module[0] and LEVEL[imported[0]] >= LEVEL[module[0]]
    ]
    assert upward == []


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside a function count too. The rules are exempt, since their types name each other."""
    graph = {module: set() for module in MODULES}
    for module, imported in imports():
        if module[0] not in ("engine", "editions"):
            graph[module].add(imported if imported in MODULES else imported[:-1])
    assert sum(map(len, graph.values())) > 500
    TopologicalSorter(graph).prepare()


def test_every_class_has_a_docstring():
    assert [
        (".".join(module), node.name)
        for module, node in nodes()
        if isinstance(node, ast.ClassDef) and not ast.get_docstring(node)
    ] == []


def test_the_folders_of_tests_mirror_the_packages():
    tests = Path(__file__).parent
    folders = {path.parent.relative_to(tests) for path in tests.rglob("test_*.py")}
    assert [folder.name for folder in folders if not (PACKAGE / folder).is_dir()] == ["promises"]


def test_only_an_edition_imports_its_own_modules():
    inside = [(module, imported) for module, imported in imports() if set(imported[1:2]) & set(NAMES)]
    assert len(inside) > 20
    assert [(module, imported) for module, imported in inside if module[:2] != imported[:2]] == []


def test_nothing_outside_the_editions_names_one():
    naming = {module[0] for module, node in nodes() if isinstance(node, ast.Constant) and node.value in NAMES}
    assert naming == {"editions"}


def test_nothing_outside_an_edition_names_a_kind_or_a_verb_that_is_only_its_own():
    one, other = ({*each.kinds, *each.verbs} for each in map(edition_named, NAMES))
    # These are also an event of every edition, or ordinary words of the screens.
    own = (one ^ other) - {"back", "bankrupt", "bet", "borrow", "salary", "start", "tile"}
    assert {"revenge", "tycoon", "lucky_day", "steal", "spin_to_win"} <= own
    naming = {
        (module, node.value)
        for module, node in nodes()
        if module[0] != "editions" and isinstance(node, ast.Constant) and node.value in own
    }
    assert naming == set()


def run_without(missing, *arguments):
    """Runs a command where importing any of the `missing` modules fails."""
    script = f"import sys, click; sys.modules.update(dict.fromkeys({missing})); "
    script += "import lifecli.cli; lifecli.cli.main()"
    return subprocess.run(
        [sys.executable, "-c", script, *arguments], input="", text=True, capture_output=True
    )


@pytest.mark.parametrize(
    "command", ["--help", "run --examples -k bridge-out", "simulate random random --games 1 --jobs 1"]
)
def test_heavy_imports_wait(command):
    done = run_without(["prompt_toolkit", "asyncssh"], *command.split())
    assert (done.returncode, done.stderr) == (0, "")


def test_playing_and_saving_need_nothing_that_only_posix_has(home):
    done = run_without(["termios", "fcntl", "pwd", "grp", "resource", "pty", "tty"], "play", "cpu:A", "cpu:B")
    assert "Winner" in done.stdout, done.stderr
    assert len(list(home.glob("*.toml"))) == 1
