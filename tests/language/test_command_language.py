import pytest

from lifecli import Malformed
from lifecli.editions import edition_named
from lifecli.language.commands import VERBS, read_answer, split_speaker
from lifecli.language.names import read_name
from lifecli.words import read_amount, signed_dollars, unknown

NAMES = ["Bob", "Mary Ann", "Zoë"]


def read(text):
    return str(read_answer(text, edition_named("classic"), NAMES))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  BET  $5,000 on 7 and 2K on 3", "bet 5000 on 7 and 2000 on 3"),
        ("invest 20k on 1, 2, 3 and 4", "invest 20000 on 1 2 3 4"),
        ("bet 1k on 3, 1k on 4", "bet 1000 on 3 and 1000 on 4"),
        ("bet １，０００ on ３、２ｋ on １０", "bet 1000 on 3 and 2000 on 10"),
        ("steal mary ann NEWEST", "steal Mary Ann newest"),
        ("gamble 3,7", "gamble 3 7"),
        ("buy Life Insurance", "buy life"),
        ("career police officer", "career police-officer"),
        ("revenge mary  ann BACK", "revenge Mary Ann back"),
        ("play pay zoe\u0308", "play pay Zoë"),
        ("salary $90,000", "salary 90000"),
    ],
)
def test_a_command_is_read_as_people_type_it(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize("verb", VERBS)
def test_each_verbs_example_reads_back_as_itself(verb):
    once = read(VERBS[verb].example)
    assert once.split()[0] == verb
    assert read(once) == once


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("road", 'like "road valley"'),
        ("road vally", 'did you mean "valley"?'),
        ("sue", 'like "sue Bob"'),
        ("salary", 'like "salary 90000"'),
        ("market now", 'like "market"'),
        ("repay 1 2", 'like "repay 2"'),
        ("gamble three", 'like "gamble 3 7"'),
        ("bet 5k", 'like "bet 5k on 7"'),
        ("bet 5k on 3 7", 'like "bet 5k on 7 and 2k on 3"'),
        ("bet 5k on 3 on 4", 'like "bet 5k on 7"'),
        ("revenge Bob", 'like "revenge Bob collect"'),
        ("play spin-2", "by naming more numbers"),
        ("xyzzy", 'unknown command "xyzzy"'),
    ],
)
def test_a_command_that_cannot_be_read_says_how_to_write_it(typed, message):
    with pytest.raises(Malformed) as caught:
        read(typed)
    assert message in str(caught.value)


def test_a_speaker_is_split_off():
    assert split_speaker(" mary ann : market", NAMES) == ("Mary Ann", "market")
    assert split_speaker(" market ", NAMES) == ("", "market")


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("5000", 5_000),
        ("$5,000", 5_000),
        ("5_000", 5_000),
        ("2.5K", 2_500),
        ("1 m", 10**6),
        ("-$5", -5),
        ("$-5", -5),
    ],
)
def test_amounts(text, amount):
    assert read_amount(text) == amount
    assert read_amount(signed_dollars(amount)) == amount


@pytest.mark.parametrize(
    "text", ["", "5.000", "50,00", "5,5k", "-$-5", "+-5", "+$-5", "1.0005k", "1000001m", "٥"]
)
def test_an_amount_is_never_guessed(text):
    with pytest.raises(Malformed):
        read_amount(text)


@pytest.mark.parametrize("word", ["", " ", "???"])
def test_a_word_like_no_choice_gets_no_guess(word):
    spaces = edition_named("classic").board.spaces
    assert unknown("space", word, spaces).endswith('; choose one such as "start"')


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("A\x1b[2J", "control character"),
        ("A\u202eB", "control character"),
        (" ", "empty"),
        ("x" * 41, "longer than 40"),
        ("A: B", "colon"),
        ("!A", "must be refused"),
        ("7", "menu"),
        ("Game", "ambiguous"),
        ("BOB", "already a player"),
        ("Bob back", "ambiguous"),
    ],
)
def test_a_name_that_would_mislead_is_refused(name, fault):
    with pytest.raises(Malformed, match=fault):
        read_name(name, NAMES)


@pytest.mark.parametrize(
    ("entry", "exit_code"),
    [
        ("! Bob: bet 1000 on 1 2", 0),
        ("! invest 1000 on 1 and 1000 on 2", 0),
        ("! play spin-2", 0),
        ("! revenge Bob", 0),
        ("! tycoon", 0),
        ("Bob: bet 1000 on 1 2", 2),
        ("! play spin-3", 2),
        ("! revenge Bbo", 2),
        ("! revenge Bob bakc", 2),
    ],
)
def test_a_misshapen_command_counts_as_refused_but_a_typo_never_does(cli, write, entry, exit_code):
    players = 'players = [{ name = "Ann", at = "furniture" }, { name = "Bob", at = "cats" }]'
    write("shape.toml", f'{players}\n[[turns]]\nplay = ["{entry}", "spin 1"]\n')
    assert cli("run", "shape.toml").exit_code == exit_code


@pytest.mark.parametrize(
    ("typed", "speaker", "rest"),
    [
        ("Bob：bet 5000 on 7", "Bob", "bet 5000 on 7"),
        ("ｂｏｂ：\u3000ｂｅｔ\u3000５０００\u3000ｏｎ\u3000７", "Bob", "bet 5000 on 7"),
        ("ｙｅｓ", "", "yes"),
        ("ＴＡ：ｈａｎｄ", "ＴＡＲＯ", "hand"),
        ("Bob：ｓｕｅ ＴＡＲＯ", "Bob", "sue ＴＡＲＯ"),
        ("李：明: hand", "李：明", "hand"),
        ("李：明：hand", "李：明", "hand"),
        ("sue 李：明", "", "sue 李：明"),
        ("ｓａｙ 你好：１，２", "", "say 你好：１，２"),
    ],
)
def test_full_width_forms_are_plain_except_in_names_and_remarks(typed, speaker, rest):
    assert split_speaker(typed, ["Bob", "ＴＡＲＯ", "李：明"]) == (speaker, rest)
