import pytest

# Ann wins the lottery on a 1. Only Bob's hand holds the word "exemption".
LOTTERY = """players = [
  { name = "Ann", at = "father-in-law", cards = [] },
  { name = "Bob", at = "cats", cards = ["exemption", "collect"] },
  { name = "Cy", at = "twins", cards = [] },
]"""


@pytest.fixture
def from_scenario(tmp_path):
    """The arguments that start a game from a set-up, on a wheel that begins with the given spins."""
    from at_table import seed_for

    def arguments(*spins, scenario=LOTTERY):
        path = tmp_path / "setup.toml"
        path.write_text(scenario, encoding="utf-8")
        return ["play", "--from", str(path), "--seed", str(seed_for(*spins)), "--no-tips"]

    return arguments
