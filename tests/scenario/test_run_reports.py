import json
from xml.etree import ElementTree

import pytest

from lifecli.editions import edition_named
from lifecli.scenario import suite
from lifecli.scenario.coverage import Reach
from scenario_samples import FAILING, PASSING, TRANSCRIPT


def test_json_holds_every_verdict(cli, write):
    write("a.toml", PASSING), write("a.golden.txt", TRANSCRIPT), write("b.toml", FAILING)
    write("c.toml", "tittle = 1"), write("d.golden.txt", "")
    result = cli("run", ".", "--json")
    plain = {
        "title": "Revenge pays",
        "problems": [],
        "warnings": [],
        "turn": None,
        "turn_transcript": [],
        "diff": [],
    }
    unmet = "turn 1: expect.Bob.cash: expected 60_000, found 50_000"
    unknown = 'unknown key "tittle"; did you mean "title"?'
    assert result.exit_code == 2
    assert json.loads(result.output) == {
        "format": 1,
        "exit_code": 2,
        "counts": {"passed": 1, "failed": 1, "error": 1, "deselected": 0},
        "results": [
            {**plain, "file": "a.toml", "outcome": "passed", "golden": "matches"},
            {
                **plain,
                "file": "b.toml",
                "outcome": "failed",
                "golden": "unchecked",
                "problems": [{"file": "b.toml", "line": 10, "message": unmet}],
                "turn": 1,
                "turn_transcript": TRANSCRIPT.splitlines()[3:],
            },
            {
                **plain,
                "file": "c.toml",
                "title": "",
                "outcome": "error",
                "golden": "unchecked",
                "problems": [{"file": "c.toml", "line": 1, "message": unknown}],
            },
        ],
        "orphans": ["d.golden.txt"],
        "coverage": None,
    }


def test_junit_counts_and_explains(cli, write):
    write("a.toml", PASSING), write("b.toml", FAILING), write("c.toml", "?")
    assert cli("run", ".", "--junit", "out/new/report.xml").exit_code == 2
    tests = ElementTree.parse("out/new/report.xml").find("testsuite")
    assert [tests.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [(case.get("file"), case.get("name"), [part.tag for part in case]) for case in tests] == [
        ("a.toml", "Revenge pays", []),
        ("b.toml", "Revenge pays", ["failure"]),
        ("c.toml", "c.toml", ["error"]),
    ]
    assert tests[1][0].get("message").startswith("b.toml:10: turn 1: expect.Bob.cash")
    assert "Ann lands on revenge-2" in tests[1][0].text


def test_a_junit_file_that_cannot_be_written_is_an_error(cli, write):
    result = cli("run", write("a.toml", PASSING), "--junit", "a.toml/report.xml")
    assert result.exit_code == 2
    assert "a.toml: cannot be made a folder" in result.output


@pytest.mark.posix
def test_names_and_titles_stay_text(cli, write):
    hostile = FAILING.replace("Revenge pays", r"]]><x a=\"&\u0000\uffff é").replace(
        "expect.Ann", 'expect."Ann"'
    )
    write("a\x07.toml", hostile.replace("Ann", "<b>Tom & Jo"))
    result = cli("run", ".", "--json", "--junit", "r.xml")
    title = ']]><x a="&\\x00\\uffff é'
    assert result.output.isascii()
    assert json.loads(result.output)["results"][0]["title"] == title
    case = ElementTree.parse("r.xml").find("*/testcase")
    assert (case.get("name"), case.get("file")) == (title, "a\\x07.toml")
    assert "<b>Tom & Jo spins 2" in case[0].text


def test_coverage_lists_what_was_never_reached(cli, write):
    classic = edition_named("classic")
    result = cli("run", write("a.toml", PASSING), "--coverage", "--json")
    assert result.exit_code == 0
    assert json.loads(result.output)["coverage"] == {
        "classic": {
            "spaces": {"total": 162, "unreached": [id for id in classic.board.spaces if id != "revenge-2"]},
            "outcomes": {
                "total": len(classic.tellings),
                "unreached": [
                    kind for kind in classic.tellings if kind not in ("turn", "spin", "land", "revenge")
                ],
            },
        }
    }
    output = cli("run", "a.toml", "--coverage").output
    assert "classic: 1 of 162 spaces reached; never reached:\n  start slow-start lion" in output


def test_strict_coverage_fails_on_gaps_alone(cli, write, monkeypatch):
    write("a.toml", PASSING), write("a.golden.txt", TRANSCRIPT)
    result = cli("run", "a.toml", "--coverage", "--strict", "--junit", "r.xml")
    assert result.exit_code == 1
    assert result.output.endswith(" gaps in coverage\n")
    assert "slow-start" in ElementTree.parse("r.xml").find("*/testcase[@name='coverage']/failure").text
    monkeypatch.setattr(suite, "measure", lambda runs: {"classic": {"spaces": Reach(162, [])}})
    result = cli("run", "a.toml", "--coverage", "--strict")
    assert result.exit_code == 0
    assert "classic: 162 of 162 spaces reached\n" in result.output
