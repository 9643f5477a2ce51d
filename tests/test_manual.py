"""The manual against the program: its links lead somewhere, and its commands run."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from lifecli.cli import main

pytestmark = pytest.mark.no_cover

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def commands(page):
    text = page.read_text("utf-8")
    found = re.findall(r"`(lifecli [^`]+)`", text)
    for block in re.findall(r"^```.*?^```", text, re.M | re.S):
        found += re.findall(r"^(?:\$ )?(lifecli (?!transcript )[^#\n|>]*)", block, re.M)
    return [shlex.split(command)[1:] for command in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_page_and_a_heading(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)", page.read_text("utf-8")):
        linked = (page.parent / target if target else page).read_text("utf-8")
        headings = [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall("^#+ (.*)", linked, re.M)
        ]
        assert not anchor or anchor in headings, (target, anchor)


def test_every_command_and_flag_in_the_manual_exists():
    everything = [words for page in PAGES for words in commands(page) if words[0][0] != "-"]
    assert len(everything) > 40
    for name, *words in everything:
        command = main.get_command(click.Context(main), name)
        assert command, name
        flags = {
            "--help",
            *(flag for option in command.params for flag in option.opts + option.secondary_opts),
        }
        assert {word for word in words if re.fullmatch("--?[a-z-]+", word)} <= flags, (name, words)


@pytest.mark.mostly_slow
@pytest.mark.parametrize("page", ["docs/playing.md", "README.md"])
def test_the_commands_on_the_first_pages_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Hosting waits for guests; it has tests of its own.
    runnable = [words for words in commands(ROOT / page) if words[0] != "host"]
    assert len(runnable) > 4
    for words in runnable:
        few = ["--games", "4", "--jobs", "1"] if words[0] == "simulate" else []
        result = CliRunner().invoke(main, [*words, *few], input="")
        assert result.exit_code == 0, (words, result.output)


def test_shell_completion_completes_a_command():
    env = {"_LIFECLI_COMPLETE": "bash_complete", "COMP_WORDS": "lifecli res", "COMP_CWORD": "1"}
    assert CliRunner().invoke(main, env=env, prog_name="lifecli").output == "plain,resume\n"
