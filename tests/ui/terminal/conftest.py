import pytest

from at_table import LOTTERY, seed_for


@pytest.fixture(params=["table", "scroll"])
def either_screen(request, monkeypatch):
    """Runs a test on the table that people get by default, and again with LIFECLI_SCROLL."""
    monkeypatch.setenv("LIFECLI_SCROLL", str(int(request.param == "scroll")))


@pytest.fixture
def from_scenario(tmp_path):
    """The arguments that start a game from a set-up, on a wheel that begins with the given spins."""

    def arguments(*spins, scenario=LOTTERY):
        path = tmp_path / "setup.toml"
        path.write_text(scenario, encoding="utf-8")
        return ["play", "--from", str(path), "--seed", str(seed_for(*spins)), "--no-tips"]

    return arguments
