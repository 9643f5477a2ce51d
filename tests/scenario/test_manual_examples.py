"""The pages on scenarios are run from top to bottom, each in a folder of its own.

A block marked file=NAME is written there, and one marked tail=NAME replaces that file's turns.
One marked shows=NAME must be what that file holds. In output, "..." stands for anything.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import lifecli
from lifecli import editions
from lifecli.cli.step import COMMANDS
from lifecli.language.commands import VERBS, read_answer
from lifecli.scenario import keys

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r"^```(\w+)(?: (file|tail|shows)=(\S+))?\n(.*?)^```$", re.M | re.S)


def page(name):
    return (DOCS / name).read_text("utf-8")


@pytest.fixture
def shell(cli, capsys):
    def shell(command):
        program, *words = shlex.split(command)
        if program == "pytest":
            assert pytest.main([*words, "--import-mode=importlib", "-p", "no:cacheprovider"]) == 0
            return capsys.readouterr().out
        assert program == "lifecli"
        return cli(*words).output

    return shell


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "tutorial.md",
        "scenarios.md",
        "transcripts.md",
        "python.md",
        "variants.md",
        "implementations.md",
    ],
)
def test_the_examples_do_what_the_page_shows(name, shell, write):
    if "`bet.toml` of" in page(name):
        write("bet.toml", BLOCK.search(page("scenarios.md"))[4])
    variables = {}
    blocks = BLOCK.findall(page(name))
    assert len(blocks) == page(name).count("```") / 2
    for language, how, file, text in blocks:
        if how == "shows":
            assert Path(file).read_text() == text
        elif how:
            write(file, (Path(file).read_text().partition("[[turns]]")[0] if how == "tail" else "") + text)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                output = shell(command)
                assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), output, re.S), output
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(text, variables, name, name, 0)
            assert not doctest.DocTestRunner(verbose=False).run(example, clear_globs=False).failed
            variables = example.globs
        else:
            assert language == "text"


def test_the_tutorial_ends_by_playing_a_scenario(cli, write):
    *_, table, turn = (block[3] for block in BLOCK.findall(page("tutorial.md")) if block[1])
    write("argument.toml", table.partition("[[turns]]")[0] + turn)
    command = re.search("^lifecli (play .*)", page("tutorial.md"), re.M)[1]
    assert cli(*command.split(), input="3\n\nquit\n").exit_code == 0
    recorded = Path("next.toml").read_text()
    assert recorded.count("[[turns]]") == 2
    assert 'expect.Bob = { at = "uranium", cash = 451_000 }' in recorded
    assert cli("run", "next.toml").exit_code == 0


@pytest.mark.parametrize("name", editions.NAMES)
def test_the_reference_holds_every_key_and_the_transcripts_exact_words(name):
    edition = editions.edition_named(name)
    reference = page("scenarios.md")
    tables = [keys.top_keys, keys.expect_player_keys, keys.expect_game_keys]
    every_key = {key for table in tables for key in table(edition, None)} - {"players", "turns"}
    assert [key for key in every_key if not re.search(rf"`{key}[`.]", reference)] == []
    for kind, telling in edition.tellings.items():
        words = re.escape(f"`{telling.record}`") if telling.record else "none"
        assert re.search(rf"^\| `{kind}` [| ]+{words}", page("transcripts.md"), re.M), (
            f"the table of outcomes in docs/transcripts.md needs a row for `{kind}`, with {telling.record!r}"
        )


def test_the_reference_holds_every_command():
    reference = page("scenarios.md") + page("running.md")
    assert [command for command in COMMANDS if f"`{command}`" not in reference] == []
    table = reference.partition("| Question |")[2].partition("\n\n")[0]
    answers = [
        read_answer(each, editions.edition_named("classic"), ["Bob"]) for each in table.split("`")[1::2]
    ]
    assert {answer.verb for answer in answers} == set(VERBS), "see Commands in docs/scenarios.md"


def test_the_python_page_names_all_of_the_api():
    classes = [lifecli.Question, lifecli.Event, lifecli.Position, lifecli.Space, lifecli.Result]
    members = [name for name in [*vars(lifecli.Game), *vars(lifecli.Seat)] if not name.startswith("_")]
    names = [*lifecli.__all__, *members, *(field for each in classes for field in each.__annotations__)]
    assert [name for name in names if not re.search(f"`{name}[`(]", page("python.md"))] == []
