"""Events, gains, "!!" and exact decks: each holds when it should, and can fail."""

import pytest

from lifecli import FileError, run_scenario
from lifecli.files.reader import parse_toml
from lifecli.scenario.export import export
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from scenario_samples import turn

# Bob stakes $5,000 and wins $50,000. Then Ann takes $200,000 from him.
PLAY = '"Bob: bet 5k on 2", "spin 2", "revenge Bob collect"'


def problems(write, text):
    return "\n".join(run_scenario(write("a.toml", text)).problems)


@pytest.mark.parametrize(
    "expectation",
    [
        'game.events = ["bet", "revenge"]',
        'game.events = ["BET-WON", { Kind = "revenge", player = "ann", other = "Bob", amount = "200k" }]',
        'game.events = [{ gain = -5_000 }, { what = "Move", number = 2 }, { space = "revenge-2" }]',
        "game.events = []",
        'game.no_events = ["borrow", { kind = "bet", player = "Ann" }]',
        "Bob.gain = -155_000",
        'Ann.gain = "200k"',
    ],
)
def test_an_expectation_that_holds(write, expectation):
    assert problems(write, turn(PLAY, f"expect.{expectation}")) == ""


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        ('game.events = ["toll"]', '"toll" did not happen; the turn\'s outcomes were ["turn", "bet", "spin"'),
        ('game.events = ["revenge", "bet"]', '"bet" happened, but not after "revenge"'),
        ('game.events = ["bet", "bet"]', '"bet" happened, but not again'),
        ('game.events = [{ kind = "bet", player = "Ann" }]', 'found { kind = "bet", player = "Bob" }'),
        ('game.events = [{ kind = "revenge", other = "Ann" }]', 'found { kind = "revenge", other = "Bob" }'),
        ('game.events = [{ kind = "bet", amount = 1 }]', "amount = 5_000 }"),
        ('game.events = [{ kind = "bet", gain = 5_000 }]', "gain = -5_000 }"),
        ('game.events = [{ kind = "spin", number = 3 }]', "number = 2 }"),
        ('game.events = [{ kind = "spin", what = "prize" }]', 'what = "move" }'),
        ('game.events = [{ space = "tennis" }]', '{ space = "tennis" } did not happen'),
        ('game.no_events = ["toll", "bet-won"]', 'no_events: "bet-won" happened to Bob'),
        ('game.no_events = [{ player = "Bob" }]', '{ player = "Bob" } happened'),
        ("Bob.gain = 155_000", "expect.Bob.gain: expected 155_000, found -155_000"),
        ("Ann.gain = 0", "expected 0, found 200_000"),
    ],
)
def test_an_expectation_that_fails(write, expectation, message):
    found = problems(write, turn(PLAY, f"expect.{expectation}"))
    assert found.startswith("a.toml:9: turn 1: expect.")
    assert message in found


@pytest.mark.parametrize(
    ("slip", "meant"), [("stok", "stock"), ("auto insurance", "auto"), ("lucky day", "lucky-day")]
)
def test_a_slip_in_what_cannot_make_no_events_pass(write, slip, meant):
    with pytest.raises(FileError, match=f'did you mean "{meant}"'):
        problems(write, turn(PLAY, f'expect.game.no_events = [{{ what = "{slip}" }}]'))


def test_events_and_gains_are_of_their_own_turn(write):
    # Bob lands on twins, and Ann gives him $2,000.
    second = '[[turns]]\nplay = ["spin 1"]\nexpect.Ann.gain = -2_000\nexpect.game.no_events = ["revenge"]\n'
    assert problems(write, turn(PLAY, second)) == ""
    assert "turn 2" in problems(write, turn(PLAY, second.replace("no_events", "events")))


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        ('game.no_events = ["borow"]', 'unknown outcome "borow"; did you mean "borrow"?'),
        ('game.no_events = ["rent"]', "an outcome of the modern edition"),
        ('game.events = ["tennis"]', 'write { space = "tennis" }'),
        ('game.no_events = [{ kind = "bet", player = "Rob" }]', 'player: unknown player "Rob"'),
        ('game.events = [{ knd = "bet" }]', 'did you mean "kind"?'),
        ('game.events = [{ kind = "bet", KIND = "toll" }]', "given twice"),
        ("game.events = [{}]", "an event is written like"),
        ('game.events = "bet"', "should be a list"),
        ('events = ["bet"]', "write expect.game.events"),
        ('Ann.events = ["bet"]', "write expect.game.events"),
    ],
)
def test_an_event_that_cannot_be_read_is_an_error(write, expectation, message):
    with pytest.raises(FileError) as caught:
        problems(write, turn(PLAY, f"expect.{expectation}"))
    assert message in str(caught.value)
    assert caught.value.line == 9


@pytest.mark.parametrize(
    ("play", "message"),
    [
        ('"!! Bob: bet 25k on 7", "spin 2", "!!revenge Ann back", "revenge none"', None),
        ('"!! Bob: bet 5k on 7", "spin 2", "revenge none"', "should be refused, but was accepted"),
        ('"spin 2", "revenge none", "!! market"', '"!! market" was never tried: the turn ended first'),
        ('"!! bet 25k on 7", "spin 2", "revenge none"', 'write "!! Bob: bet 25k on 7"'),
        ('"spin 2", "revenge none", "!! Bob: bet 25k on 7"', 'move it before "spin 2"'),
        ('"spin 2", "revenge none", "!! revenge Ann back"', "before the command that is accepted"),
        ('"spin 2", "revenge none", "!! tycoon"', "was never tried"),
    ],
)
def test_two_marks_need_the_question_to_come_up(write, play, message):
    found = problems(write, turn(play))
    assert message in found if message else not found


@pytest.mark.parametrize("mark", ["!", "!!"])
@pytest.mark.parametrize(
    "command",
    ["bet 1000", "bet", "bet on 7", "bet 1000 on", "bet 1000 7", "bet $1,000 on 1 2", "bet all on Ann"],
)
def test_a_misshapen_command_counts_as_refused(write, mark, command):
    play = f'"{mark} Bob: {command}", "spin 2", "{mark} revenge collect", "revenge none", "! market 3"'
    assert problems(write, turn(play, "expect.Bob.gain = 0")) == ""


@pytest.mark.parametrize(
    "entry", ["Bob: bet 1000", "! Bob: bet 1000 onn 7", "!! revenge Rob back", "! buy lif"]
)
def test_a_misspelt_or_unmarked_command_is_still_an_error(write, entry):
    with pytest.raises(FileError):
        problems(write, turn(f'"{entry}"'))


TILES = """\
edition = "modern"
players = [
  { name = "Ann", at = "lawsuit-1", career = "mechanic" },
  { name = "Bob", at = "baby-2", career = "athlete", tiles = [50_000] },
]
"""


def start(text):
    return read_scenario(parse_toml(text, "a.toml")).start


def test_an_exact_deck_holds_only_what_is_named():
    decks = start(f'{TILES}exact_decks = ["life_tile", "career"]\ndecks.life_tile = [10_000, 20_000]').decks
    assert (decks["life_tile"], decks["career"], len(decks["estates"])) == ([10_000, 20_000], [], 3)
    assert len(start(f"{TILES}decks.life_tile = [10_000, 20_000]").decks["life_tile"]) == 25 - 1 - 3
    assert start(f'{TILES}exact_decks = ["estates"]').decks["estates"] == []


def test_the_estates_get_only_what_an_exact_pile_leaves_over():
    named = [10_000] * 7 + [20_000] * 6 + [30_000] * 5 + [40_000] * 4 + [50_000]
    decks = start(f'{TILES}exact_decks = ["life_tile"]\ndecks.life_tile = {named}').decks
    assert (decks["life_tile"], decks["estates"]) == (named, [50_000])


def test_hands_are_dealt_from_an_exact_deck():
    state = start(f'{TILES}exact_decks = ["share"]\ndecks.share = ["pay", "pay", "collect", "patrol"]')
    assert state.held["cards"] == {"Ann": ["pay", "pay", "collect"], "Bob": ["patrol"]}
    assert state.decks["share"] == []


EMPTY_DECK = """\
exact_decks = ["share"]
players = [{ name = "Ann", at = "business" }, { name = "Bob", at = "tennis" }]
[[turns]]
play = ["spin 3"]
expect.game.events = ["no-card"]
"""


def test_an_empty_deck_gives_no_card_and_exports_as_empty(write):
    scenario = read_scenario(parse_toml(EMPTY_DECK, "a.toml"))
    run = Run(scenario).finish()
    assert run.failure is None
    assert "did not happen" in problems(write, EMPTY_DECK.replace('["share"]', "[]"))
    exported = export("", [run.played[1], run.game.record()])
    assert run_scenario(write("b.toml", exported)).transcript == run.transcript()


def test_a_game_with_an_exact_deck_is_saved_resumed_and_simulated(cli, write):
    write("a.toml", EMPTY_DECK)
    assert cli("play", "--from", "a.toml", "--save", "s.toml", input="").exit_code == 0
    assert cli("resume", "s.toml", input="").exit_code == 0
    assert cli("simulate", "steady", "expert", "--from", "a.toml", "--games", 1, "--jobs", 1).exit_code == 0


def test_the_events_of_the_opening_count_as_the_first_turns(cli, write):
    turns = '{ play = ["spin 1"], expect.game.events = ["tie", "first"] }'
    table = 'players = [{ name = "Ann", at = "lion" }, { name = "Bob", at = "yacht" }]\n'
    assert cli("run", write("tie.toml", f"{table}opening = [4, 4, 2, 1]\nturns = [{turns}]")).exit_code == 0
    assert cli("run", write("none.toml", f"{table}opening = [2, 1]\nturns = [{turns}]")).exit_code == 1
