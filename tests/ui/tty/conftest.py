import pytest

from at_table import LOTTERY, seed_for


@pytest.fixture
def from_scenario(tmp_path):
    """The arguments that start a game from a set-up, on a wheel that begins with the given spins."""

    def arguments(*spins, scenario=LOTTERY):
        path = tmp_path / "setup.toml"
        path.write_text(scenario, encoding="utf-8")
        return ["play", "--from", str(path), "--seed", str(seed_for(*spins)), "--no-tips"]

    return arguments
