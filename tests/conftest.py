import gc
import importlib
import os
import pkgutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import lifecli
from lifecli.cli import main

# The command does the same, but only once the tests have been imported, which makes many objects.
gc.set_threshold(20_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks are settled here, before `-m` selects by them."""
    quick = set()
    for item in items:
        if item.get_closest_marker("posix") and os.name != "posix":
            item.add_marker(pytest.mark.skip(reason="needs POSIX signals, modes, links or programs"))
        if item.get_closest_marker("mostly_slow") and not item.get_closest_marker("slow"):
            if item.function in quick:
                item.add_marker(pytest.mark.slow)
            quick.add(item.function)


def pytest_collection_finish(session):
    """A module that a `no_cover` test was the first to import would seem never to have been run."""
    if session.config.getoption("cov_source", None):
        for module in pkgutil.walk_packages(lifecli.__path__, "lifecli."):
            importlib.import_module(module.name)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, request):
    """No test touches the real data folder, or depends on the terminal that runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LIFECLI_HOME", str(folder))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONIOENCODING", "LIFECLI_SCROLL"):
        monkeypatch.delenv(name, raising=False)
    # Otherwise each process that a test starts would compile the package anew.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    if request.node.get_closest_marker("no_cover"):
        # The mark itself stops the measuring in this process only.
        monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
    return folder


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write():
    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def cli():
    """Runs a command. Any exception but an exit fails the test."""
    return lambda *words, **how: CliRunner().invoke(
        main, list(map(str, words)), catch_exceptions=False, **how
    )
