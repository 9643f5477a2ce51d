"""Lists all that is public, a line each. To promise what has been added: python tests/scripts/surface.py

That rewrites tests/promises/unreleased.txt. A release renames the file after its version, and from then on
it never changes. To cover a new output format, add a sample of it to `outputs`.
"""

import contextlib
import csv
import inspect
import json
import os
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import click
from click.testing import CliRunner

import lifecli
import lifecli.testing
from lifecli.ai import LEVELS
from lifecli.cli import main
from lifecli.editions import NAMES, edition_named
from lifecli.engine.questions import Question
from lifecli.online.invites import Invite, write_invites
from lifecli.scenario import keys
from lifecli.ui.console.commands import COMMANDS
from lifecli.variants import built_in
from lifecli.variants.reading import edit_keys

ROOT = Path(__file__).resolve().parents[2]
UNRELEASED = ROOT / "tests" / "promises" / "unreleased.txt"
SCENARIO = ROOT / "scenarios" / "classic" / "bridge-out.toml"


def promised(path):
    return {line for line in path.read_text("utf-8").splitlines() if line}


def released():
    return set().union(*(promised(path) for path in UNRELEASED.parent.glob("[0-9]*.txt")))


def surface():
    """It writes scratch files in the current folder."""
    return {*command_line(), *python_api(), *vocabulary(), *scenario_keys(), *outputs()}


def command_line():
    context = click.Context(main)
    commands = {f"lifecli {name}": main.get_command(context, name) for name in main.list_commands(context)}
    for name, command in {"lifecli": main, **commands}.items():
        needed = [each.name for each in command.params if each.required]
        yield f"{name}: needs {needed}"
        if not needed and name == "lifecli replay":
            # Release 1.0 needed the file. Needing less breaks no promise.
            yield f"{name}: needs ['file']"
        for place, each in enumerate(each for each in command.params if isinstance(each, click.Argument)):
            yield f"{name}: argument {place + 1}{'...' * (each.nargs < 0)}"
        for option in command.params:
            for flag in [*option.opts, *option.secondary_opts] if isinstance(option, click.Option) else ():
                once = f"{name}: flag {flag}" if option.is_flag else f"{name}: flag {flag} VALUE"
                # A flag that can be repeated can still be given once.
                yield from [once, f"{once}..."] if option.multiple else [once]


def python_api():
    for module in (lifecli, lifecli.testing):
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))


def _described(name, thing):
    yield f"python {name}"
    if inspect.isfunction(thing):
        yield from _parameters(name, thing)
    elif inspect.isclass(thing) and issubclass(thing, Exception):
        yield from (f"python {name} is a {base.__name__}" for base in thing.__mro__[1:-2])
    elif inspect.isclass(thing):
        fields = getattr(thing, "__dataclass_fields__", ())
        if not fields and thing is not lifecli.Seat:
            yield from _parameters(name, thing)
        for member in {*dir(thing), *fields}:
            if not member.startswith("_"):
                yield from _described(f"{name}.{member}", getattr(thing, member, None))


def _parameters(name, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    yield f"python {name} needs {[each.name for each in parameters if each.default is each.empty]}"
    for place, each in enumerate(parameters):
        yield f"python {name} takes {each.name}" + f" = {each.default!r}" * (each.default is not each.empty)
        if each.kind is not each.KEYWORD_ONLY:
            yield f"python {name} takes {each.name} in place {place + 1}"


def vocabulary():
    yield from (f"level {level}" for level in LEVELS)
    yield from (f"prompt command {name}" for name in COMMANDS)
    for name in NAMES:
        edition = edition_named(name)
        yield from (f"{name} answer {verb}" for verb in edition.verbs)
        yield from (f"{name} kind of space {kind}" for kind in edition.kinds)
        yield from (f"{name} variant {variant}" for variant in built_in(name))
        yield from (f"{name} event {kind}" for kind in edition.tellings)
        yield from (f"{name} card {deck} {card}" for deck, cards in edition.box.items() for card in cards)
        yield from (f"{name} id {verb} {word}" for verb, ids in edition.vocabulary.items() for word in ids)
        for row in _printed(f"board --list --edition {name}").splitlines():
            yield f"{name} space {row.split()[0]} {row.split()[1]}"
        yield from (f"{name} question {kind}" for kind in question_kinds(name))
        position = lifecli.Game(["Ann", "Bob"], edition=name).positions["Ann"]
        yield from (f"{name} Position.extras {key}" for key in position.extras)
        yield from (f"{name} Position.counts {key}" for key in position.counts)


def question_kinds(edition):
    """Those of the edition's own questions, and of the engine's."""
    edition_named(edition)
    classes = [Question]
    for each in classes:
        classes += each.__subclasses__()
    homes = ("lifecli.engine.", f"lifecli.editions.{edition}.")
    return {each.kind for each in classes if "kind" in vars(each) and each.__module__.startswith(homes)}


def scenario_keys():
    for name in NAMES:
        edition = edition_named(name)
        tables = {
            "": keys.top_keys(edition, None),
            "options.": edition.option_keys,
            "spaces.ID.": edit_keys(edition),
            "cards.ID.": dict.fromkeys(edition.card_keys, 0),
            "decks.": keys.deck_keys(edition),
            "players.": keys.seat_keys(edition),
            "turns.": keys.turn_keys(None, str),
            "turns.expect.NAME.": keys.expect_player_keys(edition, None),
            "turns.expect.game.": keys.expect_game_keys(edition, None),
        }
        yield from (f"{name} scenario {place}{key}" for place, table in tables.items() for key in table)


def outputs():
    """The shape of each format for machines, from samples that between them fill every key."""
    text = SCENARIO.read_text("utf-8")
    Path("rules").mkdir()
    Path("rules/passes.toml").write_text(text, "utf-8")
    Path("rules/fails.toml").write_text(text.replace("10_000", "9_000"), "utf-8")
    Path("rules/differs.toml").write_text(text, "utf-8")
    Path("rules/broken.toml").write_text("players = 1")
    for name in ("differs", "orphan"):
        Path(f"rules/{name}.golden.txt").write_text("old\n")
    report = json.loads(_printed("run rules --json --coverage --junit a.xml", code=2))
    yield from json_shape("run --json: ", report)
    yield from (f"run --json: outcome {result['outcome']}" for result in report["results"])
    yield from (f"run --json: golden {result['golden']}" for result in report["results"])
    yield from _xml_shape("run --junit: ", ElementTree.parse("a.xml").getroot())
    odd = ROOT / "scenarios" / "classic" / "side-bet-limits.toml"
    Path("odd.toml").write_bytes(odd.read_bytes())
    yield from json_shape("run --json: ", json.loads(_printed("run odd.toml --json --transcript")))

    for name in NAMES:
        command = f"simulate steady random --edition {name} --games 2 --seed 1 --jobs 1 --json --csv a.csv"
        command += " --against random"
        yield from json_shape("simulate --json: ", json.loads(_printed(command)))
    Path("v.toml").write_text('title = "Ours"')
    varied = "simulate steady steady --variant v.toml --games 1 --jobs 1 --seed 1 --json"
    yield from json_shape("simulate --json: .variant", json.loads(_printed(varied))["variant"])
    header = next(csv.reader(Path("a.csv").read_text("utf-8").splitlines()))
    yield from (f"simulate --csv: column {place + 1} {column}" for place, column in enumerate(header))

    for name in NAMES:
        game = f"play --json --no-save --seed 1 --edition {name} Ann cpu:Cy"
        for row in _printed(game, typed="status\nhand\nrules\nnonsense\naway\nfast\n").splitlines():
            message = json.loads(row)
            yield from json_shape(f"play --json: {message['type']} ", message)

    Path("ended.toml").write_bytes((ROOT / "tests" / "games" / "modern-game-2.toml").read_bytes())
    review = json.loads(_printed("review ended.toml --json"))
    review["chances"] = [{"NAME": chance} for chance in review["chances"][0].values()]
    yield from json_shape("review --json: ", review)

    yield from _references()
    write_invites(Path("invites.json"), 1960, [Invite("Bob", "bob", "code")], Invite("", "watch", "code"))
    yield from json_shape("host --invites: ", json.loads(Path("invites.json").read_bytes()))


def _references():
    """What another implementation reads, and what a change of rules adds to the reports."""
    for name in NAMES:
        rules = f"--edition {name} --option turn_limit=60"
        _printed(f"simulate random random {rules} --seed 1 --export 1 -o {name}")
        yield from (f"simulate -o: file {path.name}" for path in Path(name).iterdir())
        board = json.loads(_printed(f"board --json {rules}"))
        for space in board["spaces"]:
            space["roads"] = {"ROAD": space["successors"][0]} if space["roads"] else {}
        board["cards"] = {"ID": {key: each for card in board["cards"].values() for key, each in card.items()}}
        yield from json_shape("board --json: ", {**board, "options": {"NAME": 0}})
    Path("fix.toml").write_text(
        'players = [{ name = "Ann", at = "invention" }, { name = "Bob" }]\n'
        "spaces.goat.amount = 1\n"
        '[[turns]]\nfix = ["Ann cash +1"]\ndecks.share = ["pay"]\nplay = ["spin 2", "revenge none"]'
    )
    for row in _printed(f"run fix.toml {' '.join(NAMES)} --events").splitlines():
        message = json.loads(row)
        # Their keys are players' and options' names.
        message |= {key: {"NAME": 0} for key in ("cash", "options") if key in message}
        yield from json_shape(f"run --events: {message['type']} ", message)
    against = _printed("simulate steady steady --games 2 --seed 1 --json --against-option turn_limit=4")
    yield from json_shape("simulate --json: .against", json.loads(against)["against"])
    Path("stale.toml").write_text(
        "options.payout = 3\n" + Path("rules/fails.toml").read_text("utf-8"), "utf-8"
    )
    Path("stale.golden.txt").write_text(_printed("run rules/passes.toml --transcript"), "utf-8")
    for words in ("stale.toml --update-expect --update", "modern --option toll=1"):
        report = json.loads(_printed(f"run {words} --json"))
        yield from json_shape("run --json: ", report)
        yield from (f"run --json: outcome {result['outcome']}" for result in report["results"])


def json_shape(place, value):
    """Each key's place in a JSON value, with the type of what it holds."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from json_shape(f"{place}.{key}", each)
    elif isinstance(value, list):
        for each in value:
            yield from json_shape(f"{place}[]", each)
    elif value is not None:
        yield f"{place} is a {({bool: 'flag', str: 'string'}).get(type(value), 'number')}"


def _xml_shape(place, element):
    place = f"{place}/{element.tag}"
    yield place
    yield from (f"{place}@{attribute}" for attribute in element.attrib)
    for child in element:
        yield from _xml_shape(place, child)


def _printed(command, code=0, typed=None):
    result = CliRunner().invoke(main, command.split(), typed, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["LIFECLI_HOME"] = scratch
        added = surface() - released()
    UNRELEASED.write_text("".join(f"{line}\n" for line in sorted(added)), "utf-8")
