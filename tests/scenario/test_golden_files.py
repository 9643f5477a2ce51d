import unicodedata
from pathlib import Path

import pytest

from lifecli.scenario import golden
from scenario_samples import ACCENTED, ACCENTED_TRANSCRIPT, FAILING, PASSING, TRANSCRIPT


def test_update_writes_what_transcript_prints_and_says_so(cli, write):
    write("a.b.toml", PASSING)
    assert cli("run", "a.b.toml", "--transcript").stdout_bytes == TRANSCRIPT.encode()
    assert cli("run", "missing.toml", "--transcript").output.startswith("\n=== missing.toml")
    assert (
        cli("run", ".", "-q", "--update").output == "wrote a.b.golden.txt\n1 passed, 1 golden file written\n"
    )
    assert Path("a.b.golden.txt").read_bytes() == TRANSCRIPT.encode()
    assert cli("run", ".", "-q", "--update", "--strict").output == "1 passed, no golden file changed\n"


def test_a_difference_fails_with_a_unified_diff_until_it_is_accepted(cli, write):
    write("a.toml", PASSING), write("a.golden.txt", TRANSCRIPT.replace("spins 2", "spins 3"))
    diff = (
        "--- a.golden.txt\n+++ transcript\n@@ -2,6 +2,6 @@\n"
        + "".join(f" {line}\n" for line in TRANSCRIPT.splitlines()[1:4])
        + "-  Ann spins 3 (move)\n+  Ann spins 2 (move)\n"
    )
    failed = cli("run", "a.toml")
    assert failed.exit_code == 1
    assert diff in failed.output
    assert "a.golden.txt:5: the transcript differs" in failed.output
    accepted = cli("run", "a.toml", "--update")
    assert accepted.exit_code == 0
    assert f"updated a.golden.txt\n{diff}" in accepted.output
    assert Path("a.golden.txt").read_text() == TRANSCRIPT


@pytest.mark.parametrize(
    ("kept", "shown"),
    [
        (TRANSCRIPT[:-1], "\\ No newline at end of file"),
        (TRANSCRIPT + "more\n", "-more"),
        ("", "+lifecli transcript 1"),
        (b"PK\3\4\0\0", "a.golden.txt: not a text file"),
        (TRANSCRIPT + "x" * 300 + "\n" * 300, "(and 106 more lines)"),
    ],
    ids=["last-line-end", "longer", "empty", "binary", "long"],
)
def test_every_kind_of_difference_is_visible(cli, write, kept, shown):
    write("a.toml", PASSING), write("a.golden.txt", kept)
    result = cli("run", "a.toml")
    assert result.exit_code == 1
    assert shown in result.output


def test_a_long_diff_has_true_line_numbers_and_no_false_hunk():
    lines = [f"line {number}\n" for number in range(1, 9_001)]
    first, diff = golden.unified_diff("".join(lines), "".join(lines[:4_999] + lines[5_000:]), "g")
    assert first == 5_000
    assert [line for line in diff[2:] if line[0] != " "] == [
        "@@ -4997,7 +4997,6 @@",
        "-line 5000",
        "(a long transcript: later differences are not shown)",
    ]


@pytest.mark.parametrize(
    "kept",
    [
        ACCENTED_TRANSCRIPT.replace("\n", "\r\n").encode(),
        ACCENTED_TRANSCRIPT.replace("\n", "\r\n").encode("utf-16"),
        ACCENTED_TRANSCRIPT.encode("utf-8-sig"),
        unicodedata.normalize("NFD", ACCENTED_TRANSCRIPT).encode(),
    ],
    ids=["crlf", "powershell", "bom", "nfd"],
)
def test_a_golden_saved_another_way_matches_and_is_not_rewritten(cli, write, kept):
    write("a.toml", ACCENTED), write("a.golden.txt", kept)
    assert cli("run", "a.toml", "--strict").exit_code == 0
    assert cli("run", "a.toml", "--update").exit_code == 0
    assert Path("a.golden.txt").read_bytes() == kept


def test_update_never_writes_for_a_failure_and_never_deletes(cli, write):
    (
        write("a.toml", FAILING),
        write("a.golden.txt", "old"),
        write("b.toml", FAILING),
        write("c.golden.txt", "c"),
    )
    assert cli("run", ".", "--update", "--strict").exit_code == 1
    assert {path.name: path.read_text() for path in Path().glob("*.txt")} == {
        "a.golden.txt": "old",
        "c.golden.txt": "c",
    }


def test_update_never_writes_into_the_package(cli, write, monkeypatch):
    monkeypatch.setattr(golden, "_PACKAGE", Path("package"))
    result = cli("run", write("package/_bundled/a.toml", PASSING), "--update")
    assert result.exit_code == 2
    assert "is part of lifecli itself" in result.output
    assert not list(Path().rglob("*.txt"))


def test_a_golden_that_cannot_be_written_is_an_error_and_the_rest_go_on(cli, write):
    write("a.toml", PASSING), write("a.golden.txt/inside", ""), write("b.toml", PASSING)
    result = cli("run", ".", "--update")
    assert result.exit_code == 2
    assert "a.golden.txt: cannot be written" in result.output
    assert sorted(path.name for path in Path().iterdir()) == [
        "a.golden.txt",
        "a.toml",
        "b.golden.txt",
        "b.toml",
    ]


def test_a_golden_on_the_command_line_stands_for_its_scenario(cli, write):
    write("a.toml", PASSING), write("a.golden.txt", TRANSCRIPT)
    assert cli("run", "a.golden.txt", "a.toml").output == "ok    a.toml\n1 passed\n"


def test_only_strict_fails_on_a_missing_golden(cli, write):
    write("a.toml", PASSING)
    assert cli("run", "a.toml").exit_code == 0
    result = cli("run", "a.toml", "--strict")
    assert result.exit_code == 1
    assert "a.toml: there is no a.golden.txt" in result.output


def test_only_strict_fails_on_an_orphan_and_a_deselected_scenario_has_none(cli, write):
    for name in "ab":
        write(f"{name}.toml", PASSING), write(f"{name}.golden.txt", TRANSCRIPT)
    assert cli("run", ".", "--strict", "-k", "a.toml").exit_code == 0
    Path("b.toml").unlink()
    lenient, strict = cli("run", "."), cli("run", ".", "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert "orphan b.golden.txt" in lenient.output
    assert "b.golden.txt: this golden file has no scenario" in strict.output
