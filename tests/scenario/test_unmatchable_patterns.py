"""A pattern that no event can match gets a warning, and one that a real event matches never does."""

from pathlib import Path

import pytest

from lifecli.editions import NAMES, edition_named
from lifecli.files.reader import parse_toml
from lifecli.scenario.loading import load_scenario, read_scenario
from lifecli.scenario.runner import Run
from lifecli.scenario.unmatchable import PatternChecker, fields_of
from lifecli.words import fold

KEYS = ("kind", "player", "other", "space", "what", "number", "amount", "gain")


def scenario(pattern, edition="classic"):
    return f"""edition = "{edition}"
players = [{{ name = "Ann", at = "{"birthday" if edition == "classic" else ""}" }}, {{ name = "Bob" }}]
[[turns]]
play = ["spin 1"]
expect.game.no_events = [{{ {pattern} }}]"""


def warnings(pattern, edition="classic"):
    return [text for _, text in read_scenario(parse_toml(scenario(pattern, edition), "x")).oddities]


def test_the_warning_has_its_line_and_can_fail_the_run(cli, write):
    path = write("x.toml", scenario('kind = "collect", space = "uranium"'))
    result = cli("run", path, "--warnings-fail")
    assert result.exit_code == 1
    assert "x.toml:5: warning: turn 1:" in result.output
    assert '{ kind = "land", space = "uranium" }' in result.output


@pytest.mark.parametrize(
    ("edition", "pattern", "advice"),
    [
        ("classic", 'kind = "married", space = "wedding"', '{ kind = "stop", space = "wedding" }'),
        ("classic", 'kind = "pass", space = "uranium"', 'write { kind = "land", space = "uranium" }'),
        ("classic", 'kind = "land", space = "millionaire"', 'write { kind = "stop"'),
        ("classic", 'kind = "jump", space = "start"', 'write "polar-trip"'),
        ("classic", 'kind = "salary", other = "Bob"', "use `amount`, `gain` or `player`"),
        ("classic", 'kind = "no-winner", player = "Bob"', "has no `player`; leave it out"),
        ("classic", 'kind = "toll", other = ""', "give its value"),
        ("classic", 'kind = "toll", gain = 24_000', "write gain = -24_000"),
        ("classic", 'kind = "salary", gain = -5', "write gain = 5"),
        ("classic", 'kind = "salary", amount = 0', "give its value"),
        ("classic", 'kind = "profession", gain = 5', "write `amount`"),
        ("classic", 'kind = "spin", number = 11', "from 1 to 10"),
        ("classic", 'kind = "buy", what = "mountain"', '"auto"'),
        ("classic", 'kind = "gamble", what = "3"', '"1 and 2"'),
        ("classic", 'player = "Ann", other = "ann"', "name the other player"),
        ("classic", "amount = 5, gain = -6", "just one of them"),
        ("classic", 'space = "uranium", amount = 5', "a pattern for each key"),
        ("modern", 'what = "zzzz"', "add the `kind`"),
        ("modern", 'kind = "invest", what = "1, 2 and 3"', "write one such as"),
        ("modern", 'kind = "land", space = "wedding"', 'write { kind = "stop", space = "wedding" }'),
    ],
)
def test_each_says_what_to_write_instead(edition, pattern, advice):
    (warning,) = warnings(pattern, edition)
    assert "can never match" in warning
    assert advice in warning


@pytest.mark.parametrize(
    "pattern", ['kind = "salary", other = "", number = 0', 'what = "3 and 7"', "gain = 0"]
)
def test_a_pattern_that_can_match_has_none(pattern):
    assert warnings(pattern) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_tellings_declare_what_the_rules_really_tell(name):
    seen = set()
    for path in (Path(__file__).parents[2] / "scenarios" / name).glob("*.toml"):
        if path.name.endswith(".variant.toml"):
            continue
        run = Run(load_scenario(path)).finish()
        checker = PatternChecker(run.scenario.edition)
        for event in run.events:
            pattern = {key: getattr(event, key) for key in KEYS} | {"what": fold(event.what)}
            assert checker.fault(pattern) == "", event
            seen |= {(event.kind, key) for key in KEYS if pattern[key]}
    tellings = edition_named(name).tellings
    assert {(kind, key) for kind, told in tellings.items() for key in fields_of(told)} - seen == set()
