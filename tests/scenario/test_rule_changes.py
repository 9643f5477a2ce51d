"""What `run` does when the rules change: previews, headings that differ, and --update-expect."""

import json
import os
import re
import sys
from pathlib import Path

import pexpect
import pytest

# Ann crosses Bob's bridge, and pays the toll of $24,000.
TOLL = """\
title = "Zoë's toll"  # à payer
players = [
  { name = "Zoë", at = "oil-1", cash = 100_000, salary = 0, cards = [] },
  { name = "Bob", at = "millionaire", cards = [] },
]

[[turns]]
play = ["spin 1"]   # onto the bridge
expect."Zoë".cash = 76_000  # after the toll
expect.Bob = { gain   = "$24,000", notes = 0 }
expect.game.events = ["toll"]
"""
DEARER = "options.toll = 30_000\n"
QUIET = """\
players = [{ name = "Ann", at = "invention" }, { name = "Bob" }]
[[turns]]
play = ["spin 2", "revenge none"]
"""
MODERN = """\
edition = "modern"
players = [{ name = "Ann", at = "student-wages" }, { name = "Bob" }]
[[turns]]
play = ["spin 1"]
"""
# A second turn, with another table between it and the first.
APART = (
    'expect.Ann.at = "%s"\n[decks]\n[[turns]]\nplay = ["road university", "spin 2"]\nexpect.Ann.notes = %d'
)


def mended(text):
    return text.replace("76_000", "70_000").replace("$24,000", "$30,000")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*.*")}


def test_a_preview_names_what_would_differ_and_writes_nothing(cli, write):
    write("toll.toml", TOLL), write("quiet.toml", QUIET), write("modern.toml", MODERN)
    before = contents()
    done = cli("run", ".", "--option", "toll=30000")
    assert done.stdout.splitlines()[2:] == [
        "-  Zoë pays Bob $24,000: toll (Zoë $76,000, Bob $34,000)",
        "+  Zoë pays Bob $30,000: toll (Zoë $70,000, Bob $40,000)",
        "toll.toml:7: would differ from turn 1",
        "",
        "1 would differ, 1 the same, 1 skipped for being of another edition",
    ]
    assert (done.exit_code, contents()) == (1, before)
    assert cli("run", "quiet.toml", "modern.toml", "--option", "toll=30000").exit_code == 0


@pytest.mark.parametrize(
    ("own", "variant", "flags", "differs"),
    [
        (DEARER, "", "--option toll=24000", True),
        (DEARER, "", "--option toll=30000", False),
        (DEARER, "options.toll = 24_000", "--variant v.variant.toml", True),
        (DEARER, "options.payout = 5", "--variant v.variant.toml", False),
        (DEARER, "options.toll = 1", "--variant v.variant.toml --option toll=30000", False),
        ('variant = "dear.variant.toml"\n', "options.payout = 5", "--variant v.variant.toml", True),
    ],
)
def test_the_flag_wins_over_a_scenarios_own_value_and_leaves_the_rest(
    cli, write, own, variant, flags, differs
):
    write("a.toml", own + mended(TOLL)), write("v.variant.toml", variant), write("dear.variant.toml", DEARER)
    assert cli("run", "a.toml").exit_code == 0
    done = cli("run", "a.toml", *flags.split())
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (
        differs,
        "1 would differ" if differs else "1 the same",
    )


@pytest.mark.parametrize(
    ("edit", "differs"),
    [("amount = 300_000", True), ('name = "A legacy"', False), ("remove = true", True)],
)
def test_a_variant_wins_over_a_scenarios_own_edit_key_by_key(cli, write, edit, differs):
    legacy = QUIET.replace("invention", "start-business").replace('"spin 2", "revenge none"', '"spin 1"')
    write("a.toml", "spaces.inheritance.amount = 2_000\n" + legacy)
    done = cli("run", "a.toml", "--variant", write("v.toml", f"spaces.inheritance.{edit}"))
    assert (done.exit_code, "could not be set up" in done.stdout) == (differs, False)


@pytest.mark.parametrize(
    ("scenario", "flags", "message"),
    [
        (QUIET, "--option starting_cash=5", "+Ann: at invention, cash $5,"),
        (QUIET.replace('["', '["Bob: bet 5k on 1", "'), "--option bet_limit=1000", "was refused"),
        (QUIET.replace('["', '["! Bob: bet 5500 on 1", "'), "--option stake_step=500", "should be refused"),
        (QUIET, "--variant v.variant.toml", "could not be set up: at: unknown space"),
    ],
)
def test_other_ways_to_turn_out_differently(cli, write, scenario, flags, message):
    write("v.variant.toml", "spaces.invention.remove = true")
    done = cli("run", write("a.toml", scenario), *flags.split())
    assert (done.exit_code, message in done.stdout) == (1, True), done.output


def test_a_scenario_that_fails_already_is_compared_so_far(cli, write):
    write("a.toml", mended(TOLL))
    same = cli("run", "a.toml", "--option", "payout=5")
    assert (same.exit_code, "turn 1 fails under the scenario's own rules" in same.stdout) == (0, True)


def test_a_preview_for_machines(cli, write):
    write("toll.toml", TOLL), write("modern.toml", MODERN)
    report = json.loads(cli("run", ".", "--option", "toll=1", "--json", "--junit", "a.xml").stdout)
    assert [result["outcome"] for result in report["results"]] == ["skipped", "failed"]
    assert (report["counts"]["skipped"], "<skipped" in Path("a.xml").read_text("utf-8")) == (1, True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--option tol=1", 'did you mean "toll"'),
        ("--option patrol_fine=lots", "is not an amount"),
        ("--variant none.toml", "no such file"),
        ("--option toll=1 --update", "only preview"),
        ("--option toll=1 --update-expect", "only preview"),
        ("--update-expect --watch", "no --watch"),
        ("--update-expect --examples", "does not change the examples"),
        ("--events --json", "takes no --json"),
    ],
)
def test_a_wrong_command_line(cli, write, flags, message):
    done = cli("run", write("a.toml", TOLL), *flags.split())
    assert (done.exit_code, done.stdout, message in done.stderr) == (2, "", True), done.output


def test_an_edited_variant_tells_headings_from_games(cli, write):
    named = 'variant = "ours.variant.toml"\n'
    write("ours.variant.toml", "options.payout = 5\n")
    write("toll.toml", named + TOLL.partition("expect")[0])
    for name in "abc":
        write(f"{name}.toml", named + QUIET.replace("Ann", "Space Cadet"))
    cli("run", ".", "--update")
    write("ours.variant.toml", "options.payout = 5\n" + DEARER)
    report = cli("run", ".", "-q").stdout
    assert report.endswith("4 failed (3 only in the heading, 1 in the game)\n")
    assert "a.golden.txt:3: only the heading differs" in report
    assert "toll.golden.txt:9: the transcript differs" in report
    assert report.count("+Option toll: $30,000") == 2
    results = json.loads(cli("run", ".", "--json").stdout)["results"]
    assert [result.get("heading_only") for result in results] == [True, True, True, None]
    updated = "4 passed, 4 golden files updated (3 only in the heading, 1 in the game)\n"
    assert cli("run", ".", "--update", "-q").stdout == updated


def test_update_expect_shows_each_change_and_then_has_nothing_to_do(cli, write):
    write("a.toml", DEARER + TOLL)
    assert cli("run", "a.toml", "--update-expect", "--update", "-q").stdout.splitlines() == [
        "a.toml:10: expect.Zoë.cash: 76_000 -> 70_000",
        "a.toml:11: expect.Bob.gain: 24_000 -> 30_000",
        "wrote a.golden.txt",
        "1 passed, 2 expected values rewritten in 1 file, 1 golden file written",
    ]
    assert cli("run", "a.toml", "--update-expect", "-q").stdout == "1 passed, no expected value changed\n"


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.rstrip().encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r\n", 10).encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.replace("[[turns]]", "[[Turns]]").replace("Bob = { gain", "BOB = { Gain").encode(),
        lambda text: text.replace(" = ", "\u00a0=\u00a0").encode(),
    ],
)
def test_only_the_values_change_however_the_file_was_saved(cli, write, saved):
    path = write("a.toml", saved(DEARER + TOLL))
    assert cli("run", path, "--update-expect").exit_code == 0
    assert path.read_bytes() == saved(mended(DEARER + TOLL))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("expect.Ann.cash = 5000", "expect.Ann.cash = 10000"),
        ('expect.Ann.cash = "5k"', 'expect.Ann.cash = "10k"'),
        (
            "expect = { Ann.married = false, game.next = 'Ann' }",
            'expect = { Ann.married = true, game.next = "Bob" }',
        ),
        (
            '[turns.expect.Ann]\n  cards = [\n  "pay", # one\n]',
            '[turns.expect.Ann]\n  cards = [\n  "collect", # one\n  "exemption",\n]',
        ),
        ('expect.Ann.cards = ["exemption", "pay", "collect"]', 'expect.Ann.cards = ["collect", "exemption"]'),
        (APART % ("goat", 3), APART % ("revenge-2", 0)),
    ],
)
def test_a_value_keeps_its_style(cli, write, old, new):
    start = QUIET.replace('"invention"', '"invention", cards = ["collect", "exemption"]')
    path = write("a.toml", start + old)
    assert cli("run", path, "--update-expect").exit_code == 0
    assert path.read_text() == start + new


def test_a_list_that_grows_keeps_the_files_line_ends(cli, write):
    text = QUIET.replace('"invention"', '"invention", cards = ["pay", "pay"]') + "expect.Ann.cards = [\n%s]\n"
    path = write("a.toml", (text % '  "pay",\n').replace("\n", "\r\n"))
    cli("run", path, "--update-expect")
    assert path.read_bytes() == (text % '  "pay",\n  "pay",\n').replace("\n", "\r\n").encode()


def test_turns_in_a_list_are_updated_too(cli, write):
    text = QUIET.partition("[[")[0] + 'turns = [{ play = ["spin 2", "revenge none"], expect.Ann.gain = %d }]'
    cli("run", write("a.toml", text % 1), "--update-expect")
    assert Path("a.toml").read_text() == text % 0


@pytest.mark.parametrize(
    ("data", "code", "message"),
    [
        ((DEARER + TOLL).replace('["toll"]', '["borrow"]').encode(), 1, '"borrow" did not happen'),
        ((DEARER + TOLL).replace("events = ", "no_events = ").encode(), 1, '"toll" happened'),
        ((DEARER + TOLL + "[[turns]]\nplay = []").encode(), 1, "is missing"),
        ((DEARER + TOLL).encode() + "# café\n".encode("cp1252"), 2, "mixes UTF-8 with another encoding"),
    ],
)
def test_a_file_with_another_fault_is_left_alone(cli, write, data, code, message):
    done = cli("run", write("a.toml", data), "--update-expect")
    assert (done.exit_code, message in done.stdout) == (code, True), done.output
    assert Path("a.toml").read_bytes() == data


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["--coverage", "--json", "--events", "-x", "-k toll", "--option toll=1"])
def test_any_number_of_jobs_gives_the_same_report(cli, write, flags):
    for number in range(30):
        write(f"{number}.toml", [TOLL, QUIET, MODERN, mended(TOLL), "players = ["][number % 5])
    alone, shared = (cli("run", ".", *flags.split(), "--jobs", jobs) for jobs in (1, 3))
    assert (shared.exit_code, shared.output) == (alone.exit_code, alone.output)
    assert alone.exit_code == 2 or flags == "-x"


@pytest.mark.slow
@pytest.mark.posix
def test_a_terminal_is_shown_a_count_that_is_wiped_before_the_summary(write):
    for number in range(12):
        write(f"{number}.toml", QUIET)
    command = ["-m", "lifecli", "run", ".", "-q"]
    shown = pexpect.spawn(
        sys.executable, command, env={**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    ).read()
    assert re.fullmatch(rb"\rChecked 1 of 12.*\r +\r12 passed\r\n", shown)
