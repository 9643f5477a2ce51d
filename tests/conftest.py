import gc
import importlib
import os
import pkgutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from coverage import Coverage

import lifecli
from lifecli.cli import main
from lifecli.editions import NAMES, edition_named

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


def untraced():
    """The body of a wrapper that turns off the tracer of coverage, but not that of a debugger."""
    if not Coverage.current():
        return (yield)
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        return (yield)
    finally:
        sys.settrace(tracer)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What runs only once is run first, since it would be missed if it fell to an untraced test."""
    if Coverage.current():
        for module in pkgutil.walk_packages(lifecli.__path__, "lifecli."):
            importlib.import_module(module.name)
        for name in NAMES:
            edition_named(name)
    return (yield from untraced())


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item):
    """pytest-cov's own `no_cover` stops neither child processes nor the other tracers of an xdist worker."""
    if not item.get_closest_marker("no_cover"):
        return (yield)
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)
        return (yield from untraced())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the terminal that runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LIFECLI_HOME", str(folder))
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONIOENCODING", "LIFECLI_SCROLL"):
        monkeypatch.delenv(name, raising=False)
    # Otherwise each process that a test starts would compile the package anew.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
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
