"""`lifecli schema`, judged by real validators."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator

from lifecli import editions
from lifecli.cli import main

ROOT = Path(__file__).parents[2]
VARIANTS = sorted(path for top in ("lifecli", "scenarios") for path in (ROOT / top).rglob("*.variant.toml"))
SCENARIOS = sorted(
    path
    for top in ("scenarios", "lifecli/scenario/starters", "tests/games")
    for path in (ROOT / top).rglob("*.toml")
    if path not in VARIANTS
)
SHIPPED = {"": SCENARIOS, "--variant": VARIANTS}


def printed(flags):
    return CliRunner().invoke(main, ["schema", *flags.split()], catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def validators():
    return {flags: Draft7Validator(json.loads(printed(flags))) for flags in SHIPPED}


def faults(validator, text):
    return [error.message for error in validator.iter_errors(tomllib.loads(text))]


@pytest.mark.slow
@pytest.mark.parametrize("flags", SHIPPED)
def test_it_is_a_schema_and_every_shipped_file_meets_it(flags, validators):
    Draft7Validator.check_schema(validators[flags].schema)
    assert len(SHIPPED[flags]) >= 2
    for path in SHIPPED[flags]:
        assert faults(validators[flags], path.read_text("utf-8")) == [], path


@pytest.mark.skipif(not shutil.which("taplo"), reason="taplo comes with the dev extra")
@pytest.mark.parametrize("flags", SHIPPED)
def test_taplo_accepts_every_shipped_file_and_follows_the_documented_line(flags, write):
    schema = write("scenario.schema.json", printed(flags)).resolve()
    lint = ["taplo", "lint", "--no-auto-config"]
    done = subprocess.run(
        [*lint, "--schema", schema.as_uri(), *SHIPPED[flags]], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    wrong = write("wrong.toml", '#:schema ./scenario.schema.json\nplayers = []\nedition = "vintage"\n')
    done = subprocess.run([*lint, wrong], capture_output=True, text=True)
    assert done.returncode == 1
    assert '"vintage" is not one of' in done.stderr


def undescribed(schema, path=()):
    for key, inner in schema.get("properties", {}).items():
        if not inner.get("description"):
            yield (*path, key)
        yield from undescribed(inner, (*path, key))
    others = [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", [])]
    for inner in filter(None, [*others, *schema.get("patternProperties", {}).values()]):
        yield from undescribed(inner, path)


@pytest.mark.parametrize("flags", SHIPPED)
def test_every_key_has_a_description(flags, validators):
    assert list(undescribed(validators[flags].schema)) == []


@pytest.mark.parametrize("name", editions.NAMES)
def test_an_editions_spaces_are_the_choices(name):
    schema = json.loads(printed(f"--edition {name}"))
    choices = schema["properties"]["players"]["items"]["properties"]["at"]["anyOf"][0]["enum"]
    assert list(filter(None, choices)) == list(editions.edition_named(name).board.spaces)


def scenario(top="", ann="", turn=""):
    return f'{top}\n[[players]]\nname = "Ann"\n{ann}\n[[players]]\nname = "Bob"\n[[turns]]\n{turn}\n'


MODERN = 'edition = "modern"\n'
ROOF = 'spaces.roof = { after = "house", name = "Roof", color = "yellow", kind = "pay", amount = "8k" }\n'
PILOT = 'cards.pilot = { deck = "career", name = "Test pilot", salary = "70k", taxes = 1 }\n'


@pytest.mark.parametrize(
    "text",
    [
        scenario("seeed = 1"),
        scenario('edition = "vintage"'),
        scenario("opening = [11, 2]"),
        scenario("options.rent = 5"),
        scenario('exact_decks = ["life_tile"]'),
        scenario('decks.share = ["patrol"]'),
        scenario('spaces.tuition.kind = "colect"'),
        scenario(MODERN + "bridge = []"),
        scenario(ann='at = "tenis"'),
        scenario(ann='at = "life-4"'),
        scenario(ann='career = "doctor"'),
        scenario(ann='cash = "plenty"'),
        scenario(ann="notes = -1"),
        scenario(MODERN, ann='at = "tennis"'),
        scenario(MODERN, ann="tiles = [12]"),
        scenario(turn="play = [7]"),
        scenario(MODERN, turn='decks.career = ["pirate"]'),
        scenario(turn="expect.Ann.csh = 1"),
        scenario(turn='expect.game.events = ["rent"]'),
        scenario(turn='expect.game.no_events = [{ who = "Ann" }]'),
        '[[players]]\nat = "lion"\n[[players]]\nname = "Bob"',
    ],
)
def test_a_mistake_is_marked_and_the_reader_agrees(text, validators, cli, write):
    assert faults(validators[""], text)
    assert cli("run", write("wrong.toml", text)).exit_code == 2


def test_each_mistake_is_marked_once(validators):
    text = scenario("seeed = 1", 'at = "tenis"\nnotes = -1\ncareer = "doctor"', "play = [7]")
    assert len(faults(validators[""], text)) == 5


@pytest.mark.parametrize(
    "text",
    [
        scenario(ann='cash = "$5,000"\nassets = ["stock"]\ncards = ""'),
        scenario(ROOF, ann='at = "roof"', turn='expect.game.no_events = [{ space = "roof" }, "turn-limit"]'),
        scenario('variant = "short"'),
        scenario(MODERN + "cards.doctor.salary = 90_000\noptions.rent = 0", ann='career = "doctor"'),
        scenario(
            MODERN
            + PILOT
            + "cards.salary.values = [1_234]\ncards.life_tile.values = [{ value = 5, count = 9 }]\n"
            'decks.career = ["pilot"]\nspaces.life-4.kind = "blank"',
            ann="salary_card = 1_234\ntiles = [5]",
            turn='expect.Ann.career = "pilot"\nexpect.game.no_events = ["pay-all"]',
        ),
    ],
)
def test_what_the_reader_accepts_is_not_marked(text, validators, cli, write):
    assert faults(validators[""], text) == []
    assert cli("run", write("right.toml", text)).exit_code != 2


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (ROOF + "spaces.goat.remove = true", 0),
        ('[[spaces]]\nid = "goat"\nremove = true', 0),
        ("[[spaces]]\nremove = true", 1),
        ("spaces.goat.amont = 1", 1),
        ('spaces.goat.color = "orange"', 1),
        ("options.rent = 1", 1),
        ("cards.doctor.salary = 90_000", 1),
        (MODERN + "cards.doctor.salary = 90_000", 0),
        (MODERN + "cards.doctor.resale = 1", 1),
        (MODERN + PILOT + "cards.condo.remove = true\ncards.salary.values = [1, '2k']", 0),
        (MODERN + PILOT.replace("career", "carer"), 1),
        (MODERN + "cards.life_tile.values = [{ value = 5 }]", 1),
        (MODERN + "cards.life_tile.remove = true", 1),
        ('spaces.goat = { kind = "forward", amount = 3 }\noptions.tycoon = false', 0),
        ("players = []", 1),
    ],
)
def test_the_schema_of_variants_and_their_reader_agree(text, count, validators, cli, write):
    assert len(faults(validators["--variant"], text)) == count
    assert cli("board", "--list", "--variant", write("our.variant.toml", text)).exit_code == 2 * count


def test_output_goes_to_a_file_but_never_over_a_scenario(cli, write):
    assert cli("schema", "-o", "s.json").stdout == ""
    assert Path("s.json").read_bytes().decode() == printed("") == printed("-o -")
    scenario = write("mine.toml", "# mine")
    assert cli("schema", "-o", scenario).exit_code == 2
    assert scenario.read_text() == "# mine"
