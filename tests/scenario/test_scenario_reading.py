import re
import unicodedata
from pathlib import Path

import pytest

from lifecli import FileError, run_scenario
from lifecli.files.reader import parse_toml, read_text
from lifecli.scenario.loading import load_scenario
from scenario_samples import ACCENTED, ACCENTED_TRANSCRIPT, PASSING, TABLE, turn

VARIANTS = {
    **{
        encoding: ACCENTED.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": ACCENTED.replace("\n", "\r\n"),
    "cr": ACCENTED.replace("\n", "\r"),
    "nfd": unicodedata.normalize("NFD", ACCENTED),
    "both-forms": ACCENTED.replace("Zoë", "Zoe\u0308", 1),
    "stray-spaces": re.sub('"([^"]*)"', r'" \1 "', ACCENTED).replace("spin 2", "spin   2"),
    "pasted-spaces": "\u200b" + ACCENTED.replace(" ", "\u00a0"),
    "capitals": ACCENTED.upper().replace("ZOË", "Zoë", 1).replace("BOB", "Bob", 1),
    "mixed-tables": ACCENTED.replace(
        "expect.Bob.cash", "EXPECT.bob.at = 'tennis'\nExpect.Bob.notes = 0\nEXPECT.Bob.cash"
    ),
    "amounts": ACCENTED.replace("250_000", '"$250,000"')
    .replace("205_000", '"205k"')
    .replace("5_000", '"5000"'),
    "nones": ACCENTED.replace("cards = []", 'cards = "", assets = 0, profession = " ", notes = ""'),
    "quoted-values": ACCENTED
    + 'expect.game.over = "False"\nexpect.Bob.children = "0"\nexpect.Bob.name = "bob"',
}


@pytest.mark.parametrize("content", VARIANTS.values(), ids=VARIANTS)
def test_a_file_as_people_save_it_plays_as_a_clean_one(write, content):
    result = run_scenario(write("a.toml", content))
    assert (result.problems, result.transcript) == ((), ACCENTED_TRANSCRIPT)


@pytest.mark.parametrize(("encoding", "notes"), [("cp1250", 1), ("cp1252", 1), ("utf-8", 0), ("utf-16", 0)])
def test_a_file_that_is_not_unicode_gets_one_note(tmp_path, caplog, encoding, notes):
    path = tmp_path / "a.toml"
    path.write_bytes(ACCENTED.encode(encoding))
    assert run_scenario(path).problems == run_scenario(path).problems == ()
    assert len(caplog.messages) == notes
    assert all(f"{path} is not Unicode, and was read as cp1252" in note for note in caplog.messages)


def test_headers_in_mixed_case_keep_their_order_and_text_is_left_alone():
    text = 'a = """\n[[Turns]]\u00a0""" # it\'s\n[[Turns]]\nn = 1\n[[turns]]\nn = 2\n[[TURNS]]\nn = 3'
    assert parse_toml(text, "f").data == {"a": "[[Turns]]\u00a0", "turns": [{"n": 1}, {"n": 2}, {"n": 3}]}


def refusal(write, content):
    with pytest.raises(FileError) as caught:
        run_scenario(write("a.toml", content))
    return caught.value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("title = “Revenge”", "curly quotes"),
        ("cash = 5,000", "write an amount as 5_000"),
        ("cash = $5000", "write an amount as 5_000"),
        ("cash = 5k", "write an amount as 5_000"),
        ("cash = 5\u202f000", "write an amount as 5_000"),
        ("tiles = [10,000]", "write an amount as 5_000"),
        ('x = { name = "Ann’s", cash = 12,500 } # “rich”', "write an amount as 5_000"),
        ("cash = –5", "plain hyphen"),
        ("married = True", "small letters"),
        ("at = lion", "text needs quotes"),
        ("play = [spin 2]", "text needs quotes"),
        ('at = "lion', "closing quote is missing"),
        ('play = ["spin 2" "market"]', "a comma is missing"),
        ("play = [1 2]", "a comma or a closing ] is missing"),
        ("expect.Zoë.cash = 1", "a key with accents needs quotes"),
        ("expect.Mary Ann.cash = 1", "a key with spaces or marks needs quotes"),
        ("expect.O'Neil.cash = 1", "a key with spaces or marks needs quotes"),
        ("cash: 5", "with no colon"),
        ("// note", "a comment begins with #"),
        ("```toml", "Markdown fence"),
        ("<<<<<<< HEAD", "merge conflict"),
        ("seed = 2", "this key is given twice"),
        (f"x = [{'1, ' * 200}oops]", 'Invalid value, in "...1, 1, '),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_toml_is_refused_with_its_line_and_cause(write, line, cause):
    error = refusal(write, f"seed = 1\n\n{line}\nformat = 1\n")
    assert error.line == 3
    assert cause in error.reason


def changed(old, new):
    assert old in PASSING
    return PASSING.replace(old, new, 1)


MODERN = 'edition = "modern"\n[[players]]\nname = "A"\n[[players]]\nname = "B"\n'
FAULTS = [
    ("", None, "holds nothing to run"),
    ('save = "8e1dc010a985a224"\n[[seats]]\nname = "Ann"', None, "this is a saved game"),
    ('title = "x"', None, "there are no players"),
    ("format = 2\n" + PASSING, 1, "format 2 is newer"),
    ('edition = "clasic"\n' + PASSING, 1, 'did you mean "classic"?'),
    ('edition = "ｍｏｄｅｒｎ"\n' + PASSING, 1, 'did you mean "modern"?'),
    (changed("cash", "csh"), 3, 'unknown key "csh"; did you mean "cash"?'),
    (changed("tennis", "tenis"), 4, 'unknown space "tenis"; did you mean "tennis"?'),
    (changed("[] }", '["colect"] }'), 3, 'did you mean "collect"?'),
    (changed("expect.Bob", "expect.Rob"), 10, 'unknown player "rob"; did you mean "Bob"?'),
    (changed("expect.Bob.cash", "expect.game.winner"), 10, 'did you mean "winners"?'),
    (changed("play =", "plays ="), 8, 'did you mean "play"?'),
    (turn('"! Rob: market"'), 8, 'did you mean "Bob"?'),
    (turn('"! markt"'), 8, 'did you mean "market"?'),
    (turn('"spin 11"'), 8, "a spin is a number from 1 to 10"),
    (turn('"Bob: spin 1"'), 8, "a spin takes no"),
    (turn('"pass"'), 8, "to decline a question, leave it out"),
    (turn("3"), 8, "should be text in quotes, not a number"),
    (changed("5_000", "5.000"), 3, "no decimal point"),
    (changed("5_000", "nan"), 3, "should be a whole number"),
    (changed("5_000", "true"), 3, "should be a whole number, not true"),
    (changed("5_000", '"5.000"'), 3, "is not an amount"),
    (changed("cash = 5_000", "cash = 1, Cash = 2"), 3, "is given twice, spelled in two ways"),
    (PASSING + "EXPECT.Bob.cash = 1", 10, '"EXPECT.Bob.cash" is given twice'),
    (changed("cash = 5_000", 'married = "maybe"'), 3, 'should be true or false, not "maybe"'),
    (changed("cards = []", 'cards = "pay"'), 3, "should be a list"),
    (changed('name = "Ann", ', ""), 3, '"name" is missing'),
    (changed('"Bob"', '"ann"'), 4, "there is already a player named Ann"),
    (changed("[[turns]]", "[turns]"), 7, "in double brackets"),
    (changed("[[turns]]\n", ""), 7, "put [[turns]] above it"),
    (PASSING + "seed = 3", 11, "belongs at the top of the file"),
    ("decks = 3\n" + PASSING, 1, "should be a table"),
    ("options.tol = 5\n" + PASSING, 1, 'did you mean "toll"?'),
    (changed("tennis", "invention"), 4, "both at invention"),
    (changed("[] }", f"{['collect'] * 9} }}"), 3, 'only 8 of "collect"'),
    ('players = [{ name = "A" }]', 1, "2 to 8 players, not 1"),
    (MODERN + 'assets = ["auto"]', 6, '"assets" is a key of the classic edition'),
    (MODERN + "tiles = [12_345]", 6, "there is no life_tile card of 12345"),
    ("options.salary_cards = false\n" + PASSING, 1, "is a key of the modern edition"),
    ('first = "Ann"\nopening = [1, 2]\n' + PASSING, 2, "not both"),
    ('first = "Bob"\n' + changed("tennis", "millionaire"), 1, "has finished, so cannot go first"),
    ("opening = [3, 3]\n" + PASSING, 1, "Ann has yet to spin"),
    ("opening = [3, 2, 1]\n" + PASSING, 1, "settled after 2 spins"),
    # Limits
    (changed("5_000", "1_000_000_000_001"), 3, "to 1,000,000,000,000"),
    (turn('"! market",' * 1_001), 8, "limit of 1,000 items"),
    (TABLE + "[[turns]]\n" * 20_001, 6, "limit of 20,000 turns"),
    (turn(f'"{"x" * 501}"'), 8, "at most 500 characters"),
    ("#" * 5_000_001, None, "limit of 5 MB"),
    ("a = " + "[" * 33 + "]" * 33, None, "32 levels"),
    ("a = " + "[" * 5_000, None, "32 levels"),
    ("\n" + "key." * 100_000 + "b = 1", 2, "32 levels"),
    ("seed = " + "9" * 5_000, None, "thousands of digits"),
    (changed('"Revenge pays"', "0x" + "f" * 5_000), 1, "not a number"),
    (b"PK\3\4\0\0", None, "not a text file"),
    ("title = = 1".encode("utf-16"), 1, "was read as utf-16; save it as UTF-8"),
]


@pytest.mark.parametrize(("content", "line", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_fault_is_named_with_its_line(write, content, line, cause):
    error = refusal(write, content)
    assert cause in error.reason
    assert error.line == line


def test_lines_are_found_through_every_way_of_writing_toml():
    top = parse_toml(
        "a = '''\n[[t]]\n''' # [[t]]\nwhen = 1979-05-27 07:32:00\n[[t]]\n[[ t ]]\n[t . 'x y']\n"
        'k = [\n  [1, 2], # ]\n  { "z" = 1 },\n]\n[[t.u]]\n[v.w]\n',
        "f",
    )
    places = [("when",), ("t", 1), ("t", 1, "x y", "k", 1, "z"), ("t", 1, "u", 0), ("v", "w", "no"), ("no",)]
    assert [top.line(*place) for place in places] == [4, 6, 10, 12, 13, None]


def test_a_table_without_turns_loads_for_play(write):
    assert load_scenario(write("a.toml", TABLE)).turns == []


@pytest.mark.parametrize(("name", "cause"), [(".", "a folder"), ("a\0b", "no file can have this name")])
def test_a_path_that_is_no_file_is_refused(name, cause):
    with pytest.raises(FileError, match=cause):
        read_text(Path(name))
