from pathlib import Path

import pytest
from click.testing import CliRunner

from lifecli.cli import main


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
