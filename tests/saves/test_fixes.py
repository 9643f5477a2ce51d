"""`fix` and `undo turn`: what they change, who must agree, and what becomes of them in files."""

import json
import random
from collections import Counter

import pytest

from at_live import Live
from lifecli import ai
from lifecli.ai.hands import Act, Clue, Hands, shared_clues
from lifecli.api.knowledge import imagine, knowledge_of
from lifecli.editions.modern.law import PlayPatrol
from lifecli.engine.events import Event, public
from lifecli.engine.fixes import fix_keys
from lifecli.engine.game import check
from lifecli.engine.setup import face_down_cards
from lifecli.errors import FileError, Refused
from lifecli.files.fields import schema_of
from lifecli.files.reader import parse_toml
from lifecli.language import transcript
from lifecli.saves.exporting import read_turns, scenario_text
from lifecli.saves.format import load
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.prompt import Stop
from lifecli.ui.table.draw.choices import cards_of, menu
from lifecli.ui.text.styled import text_of
from saved_games import Evening, lifecli

CLASSIC = """
players = [
  { name = "Ann", at = "wedding", cash = 50_000, cards = ["pay", "collect"] },
  { name = "Bob", at = "slow-start", cash = 20_000, cards = [] },
]
"""
MODERN = """
edition = "modern"
players = [
  { name = "Ann", at = "wedding", career = "salesperson", tiles = [] },
  { name = "Bob", at = "wedding", career = "teacher", house = "log-cabin" },
]
"""


def banked(scenario=CLASSIC, **more):
    evening = Evening.after(scenario, **more)
    evening.match.real_wheel = True
    return evening


def run_of(text):
    return Run(read_scenario(parse_toml(text, "scenario"))).finish()


def exported(match):
    return scenario_text(match, read_turns(None, match))


def facts(evening):
    state = evening.match.state
    keys = fix_keys(state.edition)
    return {(p.name, key): repr(state.value_of(p, key)) for p in state.players for key in keys}


@pytest.mark.parametrize(
    ("scenario", "words", "key", "value"),
    [
        (CLASSIC, "Ann cash 52000", "cash", 52_000),
        (CLASSIC, "ann CASH +5k", "cash", 55_000),
        (CLASSIC, "Ann cash -$5,000", "cash", 45_000),
        (CLASSIC, "Ann cash =-5k", "cash", -5_000),
        (CLASSIC, "Bob at wedding", "at", "wedding"),
        (CLASSIC, "Bob at Escaped lion", "at", "lion"),
        (CLASSIC, "Bob at +1", "at", "lion"),
        (CLASSIC, "Ann notes 2", "notes", 2),
        (CLASSIC, "Ann married no", "married", False),
        (CLASSIC, "Bob misses turn yes", "misses_turn", True),
        (CLASSIC, "Ann assets auto insurance and stock", "assets", ("auto", "stock")),
        (CLASSIC, "Ann cards 1", "cards", ["pay"]),
        (MODERN, "Ann career doctor", "career", "doctor"),
        (MODERN, "Ann loans +1", "notes", 1),
        (MODERN, "Bob house none", "house", ""),
        (MODERN, "Ann salary card 50k", "salary_card", 50_000),
    ],
)
def test_a_fix_sets_one_fact_and_undo_takes_it_back(scenario, words, key, value):
    evening = banked(scenario)
    before, standing = facts(evening), evening.standing()
    evening.type(f"fix {words}")
    assert facts(evening) == before | {(words.split()[0].title(), key): repr(value)}
    assert "Fixed" in evening.news()
    assert evening.type("undo").standing() == standing


@pytest.mark.parametrize(
    ("scenario", "words", "cause"),
    [
        (CLASSIC, "Ann at slow-start", "both at slow-start, which holds one car"),
        (CLASSIC, "Ann at weding", 'did you mean "wedding"'),
        (CLASSIC, "Ann at pay day", "several spaces have that name"),
        (CLASSIC, "Ann at +400", "the road forks at"),
        (CLASSIC, "Bob at -400", "the road ends at start"),
        (CLASSIC, "Zed cash 5", 'unknown player "zed"'),
        (CLASSIC, "Ann career doctor", 'unknown key "career"'),
        (CLASSIC, "Ann notes -1", "should be from 0"),
        (CLASSIC, "Ann notes +many", "not a whole number"),
        (CLASSIC, "Ann cash =", "the value is missing"),
        (CLASSIC, "Ann cash 1 cash 2", "only once"),
        (CLASSIC, "Ann cash 50k", "so already"),
        (CLASSIC, "Ann cards collect", "only how many"),
        (CLASSIC, "Ann cards 25", "only 22 cards left"),
        (CLASSIC, "Ann lucky number 3", "only one player has a lucky number"),
        (CLASSIC, "Ann gives Ann 5k", "another player"),
        (CLASSIC, "Ann gives 5k", '"Ann gives Bob 5k"'),
        (MODERN, "Ann at -400", "the road forks at"),
        (MODERN, "Ann career teacher", 'only 1 of "teacher"'),
        (MODERN, "Ann house log cabin", "only one log-cabin"),
        (MODERN, "Ann cash 1 salary 9m", "pays at most"),
        (MODERN, "Ann retired acres", "go together"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(scenario, words, cause):
    evening = banked(scenario)
    before = evening.moment()
    assert cause in evening.refusal(f"fix {words}")
    assert evening.moment() == before


def test_a_gift_is_one_step_and_both_ledgers_show_it(tmp_path):
    evening = banked(path=tmp_path / "game.toml").type("fix Ann gives Bob 5k", "fix Bob notes 2").reopened()
    assert [evening.player(name).cash for name in ("Ann", "Bob")] == [45_000, 25_000]
    ledger = "\n".join(map(text_of, evening.console.handle("ledger Bob").lines))
    assert "Fix, from Ann, +$5,000, leaving $25,000" in ledger
    assert "Fix: 2 notes" in ledger


def test_tiles_come_from_the_top_and_the_newest_goes_under():
    evening = banked(MODERN)
    first, second, *rest = evening.match.state.decks["life_tile"]
    state = evening.type("fix Ann tiles 2", "fix Ann tiles -1").match.state
    assert (state.held["tiles"]["Ann"], state.decks["life_tile"]) == ([first], [*rest, second])
    assert not any(event.amount for event in evening.match.events)


def test_the_expert_follows_a_card_that_is_returned():
    evening = banked(MODERN).type("fix Bob cards 2")
    view, names = evening.match.state.view("Ann"), ["Ann", "Bob"]
    view.hand = ()
    clues = [Clue("Bob", Act.SHOWED, "patrol"), *shared_clues(evening.match.events, names, view.edition)]
    assert Hands(view, clues).holds("Bob", "patrol") < 0.05
    assert Hands(view, clues[:1]).holds("Bob", "patrol") > 0.95


def test_names_may_hold_keys():
    evening = banked('players = [{ name = "Ann" }, { name = "Ann Cash" }]')
    evening.type("fix Ann cash 1", "fix Ann Cash cash 2")
    assert [player.cash for player in evening.match.state.players] == [1, 2]


def test_it_says_when_it_will_work():
    evening = banked('players = [{ name = "Ann" }, { name = "Bob" }]').type("road business")
    assert "once Ann has answered" in evening.refusal("fix Ann assets auto")
    evening.type("fix Ann cash 5k", "yes")
    assert evening.player("Ann").cash == 4_000
    assert "only after it" in evening.refusal("fix Ann at millionaire")
    evening.type("undo turn", "fix Ann at wedding", "fix Ann at -1", "1")
    assert "once Ann's turn ends" in evening.refusal("fix Ann cash 1")


@pytest.mark.parametrize("scenario", [CLASSIC, MODERN], ids=["classic", "modern"])
@pytest.mark.slow
def test_a_car_can_be_put_anywhere_and_moved_a_space_from_there(scenario):
    evening = banked(scenario)
    board = evening.match.edition.board
    for space in board:
        if not evening.console.handle(f"fix Ann at {space.id}").refused:
            evening.console.prompt()
            if not evening.console.handle("fix Ann at -1").refused:
                assert space.id in board[evening.player("Ann").at].successors
                assert evening.type("undo").player("Ann").at == space.id
            evening.type("undo")


def test_the_last_car_stays_on_the_road():
    evening = banked().type("fix Ann at millionaire")
    assert evening.prompt.name == "Bob"
    assert "somebody must be left" in evening.refusal("fix Bob at bankrupt")
    assert "not on the road" in banked().type("fix Bob at bankrupt").refusal("fix Bob at -1")


def test_the_bridge_goes_by_where_a_car_is_put():
    evening = banked()
    far, orders = evening.match.edition.board.roles["bridge_end"], evening.match.edition.orders
    evening.type(f"fix Bob at {far.id}", f"fix Ann at {far.next}", "fix Bob at +2")
    assert orders(evening.match.state) == {"bridge": ["Bob", "Ann"]}
    assert orders(evening.type("fix Bob at wedding").match.state) == {"bridge": ["Ann"]}


def test_the_open_questions_follow_the_fix():
    evening = banked(
        'players = [{ name = "Ann", at = "wedding", cash = 50_000 }, { name = "Bob" }, { name = "Cy" }]'
    )
    assert "cannot do that now" in evening.refusal("repay 1")
    evening.type("Bob: bet 10k on 3", "fix Ann notes 1", "repay 1", "fix Bob cash 5k")
    assert "no longer stands" in evening.news()
    assert (evening.player("Ann").cash, evening.player("Bob").cash) == (30_000, 5_000)


def test_the_career_just_drawn_can_be_changed_and_the_deck_stays_secret():
    evening = banked('edition = "modern"\nplayers = [{ name = "Ann" }, { name = "Bob" }]').type("road career")
    drawn, other = evening.player("Ann").career, evening.match.state.decks["career"][-2]
    reply = evening.console.handle(f"fix Ann career {other} salary 1k")
    assert (reply.lines, evening.player("Ann").career) == ([], other)
    known = knowledge_of(evening.match.game.pending, evening.match)
    assert [card for card in known.before.decks["career"] if card] == [drawn]


def test_a_typed_career_says_how_to_set_its_salary():
    evening = banked(MODERN)
    pay = evening.match.edition.careers["doctor"].salary
    assert f"`fix Ann salary {pay}`" in text_of(evening.console.handle("fix Ann career doctor").lines[0])


@pytest.mark.parametrize(("answer", "cash"), [("yes", 1), ("no", 50_000)])
def test_with_the_games_own_wheel_the_table_must_agree(answer, cash):
    evening = Evening.after(CLASSIC).type("fix Ann cash 1")
    prompt = evening.console.prompt()
    assert (prompt.kind, prompt.text) == (
        "fix",
        "Ann would like to fix this: Ann, cash $1. Does the whole table agree?",
    )
    assert "deciding on a fix" in evening.refusal("undo")
    assert evening.type(answer).player("Ann").cash == cash


def test_undo_turn_goes_back_in_one_step():
    evening = banked().type("fix Ann notes 1", "fix Ann at -1", "fix Ann married no")
    start = evening.standing()
    evening.type("repay 1", "1", "2")
    assert evening.type("undo turn").standing() == start
    assert "undo turn" in evening.refusal("undo everything")


def test_undo_turn_needs_the_table_when_the_wheel_is_the_games():
    evening = Evening.after(CLASSIC)
    start = evening.standing()
    assert evening.type("spin", "undo turn").prompt.stop is Stop.CONSENT
    assert evening.type("yes").standing() == start


def test_a_scenario_has_a_key_and_a_transcript_a_line():
    turn = 'fix = ["Bob at wedding", "Ann cash +5k"]\nplay = ["spin 1"]\nexpect.Bob = { married = false }'
    run = run_of(f"{CLASSIC}[[turns]]\n{turn}")
    assert run.failure is None
    assert (
        "  Bob has a fix: at wedding\n  Ann gets $5,000: fix (Ann $55,000)\nTurn 1: Ann" in run.transcript()
    )


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ('fix = ["Ann at slow-start"]', "holds one car"),
        ('play = ["fix Ann at slow-start", "spin 1"]', "holds one car"),
        (
            'fix = ["Ann at -1", "Ann married no"]\nplay = ["spin 1", "fix Ann cash 1"]',
            "before the turn's first",
        ),
        ('fix = ["Ann misses_turn true"]\nplay = ["fix Ann cash 1"]', "is unused"),
    ],
)
def test_a_scenario_fails_at_a_fix_that_is_refused(turn, message):
    assert message in run_of(f"{CLASSIC}[[turns]]\n{turn}").failure.problems[0].message


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ('fix = ["Ann cash"]', "does not say what to set"),
        ("fix.Ann.cash = 5", "should be a list"),
        ('play = ["! fix Ann cash 5"]', 'takes no "!"'),
    ],
)
def test_a_fix_that_cannot_be_read_is_an_error_of_the_file(turn, message):
    with pytest.raises(FileError, match=message):
        run_of(f"{CLASSIC}[[turns]]\n{turn}")


def test_the_table_shows_a_fix_at_once_however_large():
    with Live.at(CLASSIC) as table:
        table.type("fix Bob children 1000000000000 cash 7k at wedding", "yes")
        bob = table.display.scene.player("Bob")
        assert (bob.children, bob.cash, bob.at) == (10**12, 7_000, "wedding")
        assert "Fixed: Bob is on" in table.text


def test_json_lines_tell_a_fix():
    typed = ["fix Ann cash +5k", "yes"]
    result = lifecli("play", "Ann", "Bob", "--seed", 1, "--no-save", "--json", typing=typed)
    messages = list(map(json.loads, result.stdout.splitlines()))
    assert [m["gain"] for m in messages if m.get("kind") == "fix-gain"] == [5_000]
    assert [m["answers"] for m in messages if m.get("kind") == "fix"] == [["yes", "no"]]


def labels(evening):
    return [action.label for action in evening.console.prompt().actions if action.id != "cancel"]


def test_the_players_menu_leads_to_a_fix():
    evening = banked(MODERN).type("fix Ann salary 30k", "players", "fix a mistake", "Ann", "career")
    assert "Doctor" in labels(evening) and "Teacher" not in labels(evening)
    drawn = "".join(map(text_of, menu(cards_of(evening.console.prompt().choices), None, "", 80, 12)))
    assert all(label in drawn for label in labels(evening))
    ann = evening.type("Doctor").player("Ann")
    assert (ann.career, ann.salary) == ("doctor", evening.match.edition.careers["doctor"].salary)
    evening.type("fix Bob", "loans", "2", "fix Bob", "a gift", "Ann", "3k", "fix Bob at", "one space back")
    bob, board = evening.player("Bob"), evening.match.edition.board
    assert (bob.notes, bob.cash, board[bob.at].successors) == (2, 7_000, ["wedding"])


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [CLASSIC, MODERN], ids=["classic", "modern"])
def test_every_value_that_the_picker_offers_can_be_set(scenario):
    evening = banked(scenario)
    for key in fix_keys(evening.match.edition):
        offered = evening.type(f"fix Ann {key}").console.viewpoint.menu.actions
        assert offered or key == "lucky_number"
        for action in offered:
            evening.type(action.command, "undo")


def test_a_fix_at_continue_stays_there_and_goes_with_the_next_turn(tmp_path):
    evening = banked(path=tmp_path / "game.toml").type("2")
    at_continue = evening.standing()
    assert evening.type("fix Bob cash 7k").prompt.stop is Stop.CONTINUE
    evening = evening.reopened()
    assert evening.type("undo").standing() == at_continue
    text = exported(evening.type("fix Bob cash 7k", "", "1", "").match)
    assert 'player = "Bob"\nfix = ["Bob cash 7000"]' in text
    assert Evening.after(text).match.events[: len(evening.match.events)] == evening.match.events


def test_a_patrol_card_that_a_fix_takes_back_may_be_in_any_hand():
    evening = banked(MODERN)
    state, patrol = evening.match.state, Event("patrol", "Ann", "Bob")
    question = PlayPatrol(state.players[0], [], 1, state.players[1])
    assert not question.possible(state.view(), [patrol])
    assert question.possible(state.view(), [patrol, Event("fix-return", "Bob")])


def test_a_fixed_game_is_marked_replayed_and_reviewed(home):
    players = '[{ name = "Ann", at = "wedding" }, { name = "Bob", at = "millionaire" }]'
    home.mkdir(exist_ok=True)
    evening = banked(f"players = {players}", path=home / "game.toml")
    last = evening.match.edition.board.behind("millionaire")
    evening.type(f"fix Ann at {last} cards 3", "fix Ann cards 1", "1", "").autosave.close()
    assert evening.session.finished
    with pytest.raises(Refused, match="last move"):
        evening.match.fix(evening.match.past[0].fixes[0])
    assert "(fixed by hand)" in lifecli("games").output
    assert "Ann: 1 game (1 fixed)" in lifecli("records", "--plain").output
    assert "Fixed for Ann: now 3 cards." in lifecli("replay").output
    assert lifecli("review", home / "game.toml").exit_code == 0


def random_fix(luck, evening):
    edition, names = evening.match.edition, list(evening.session.seats)
    name, (key, field) = luck.choice(names), luck.choice(list(fix_keys(edition).items()))
    schema = schema_of(field)
    values = schema.get("items", schema.get("anyOf", [schema])[0]).get("enum", ["0", "1", "3", "+1", "-1"])
    values = ["+5k", "-7k", "0", "90k"] if key in ("cash", "salary") else values
    if luck.random() < 0.15:
        return f"fix {name} " + luck.choice([f"gives {luck.choice(names)} 3k", "at +2", "at -1"])
    return f"fix {name} {key} {luck.choice(values) or 'none'}"


def check_accounts(match):
    state, cash = match.state, Counter({p.name: p.cash for p in match.turns[0].before.players})
    for event in match.events:
        cash[event.player] += event.gain
        cash[event.other] -= event.gain
    assert [cash[p.name] for p in state.players] == [p.cash for p in state.players]
    if not any(question.reveals for question in match.game.questions):
        found = {deck: Counter() for deck in state.edition.box}
        for deck, cards in state.decks.items():
            found[state.edition.source_of(deck)].update(cards)
        for key, deck in state.edition.face_down.items():
            found[deck].update(card for pile in state.held[key].values() for card in pile)
        assert found == face_down_cards(state)


OTHER_CHANGES = {
    "classic": "options = { revenge = false, tycoon = false }",
    "modern": """
cards.pilot = { deck = "college_career", name = "RAF pilot", salary = 85_000, taxes = 1_000 }
cards.condo.remove = true
cards.salary.values = [60_000, 60_000, 90_000]
cards.life_tile.values = [{ value = 50_000, count = 6 }]
""",
}


def play_with_fixes(edition, seed, folder):
    """A short game on a board with every newer kind of space, with fixes and undos at random."""
    luck = random.Random(seed)
    plain = [space for space in Evening.new(edition).match.edition.board if space.kind in ("collect", "pay")]
    plain = [space for space in plain if not space.role and space.color in ("yellow", "gold")]
    kinds = {"collect_from_all": 5_000, "pay_all": 5_000, "forward": 2, "blank": None}
    lines = [f'edition = "{edition}"', OTHER_CHANGES[edition] if seed % 2 else ""]
    for space, (kind, amount) in zip(luck.sample(plain, 16), [*kinds.items()] * 4, strict=True):
        lines += [f"[spaces.{space.id}]", f'kind = "{kind}"', f"amount = {amount}" if amount else ""]
    (variant := folder / "kinds.variant.toml").write_text("\n".join(lines))
    evening = Evening.new(edition, "Ann Bob cpu:Cy:random", seed, variant=str(variant))
    match = evening.match
    match.real_wheel = seed % 2 == 0
    evening.session.pace.choose(["script", "book", "flow"][seed % 3])
    for count, _ in enumerate(evening.at_random(seed, undoing=True)):
        if count < 300 and luck.random() < 0.4:
            evening.console.handle("undo turn" if luck.random() < 0.05 else random_fix(luck, evening))
            evening.console.prompt()
        yield evening


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_random_fixes_keep_the_accounts_resume_and_export(edition, seed, tmp_path):
    for count, evening in enumerate(play_with_fixes(edition, seed, tmp_path)):
        match = evening.match
        check_accounts(match)
        if match.now.fixes and match.game.questions:
            question = match.game.questions[0]
            guessed = imagine(knowledge_of(question, match), seed)
            assert repr(guessed.state.players) == repr(match.state.players)
            check(question, ai.suggest("expert", question, match))
        if count % 100 == 20 or (match.now.fixes and count % 10 == 0):
            loaded = load(evening.saved_in(tmp_path / "game.toml"))
            assert not loaded.restarted
            assert repr(loaded.session.match.turns) == repr(match.turns)
    assert match.fixed
    run = run_of(exported(match))
    assert run.failure is None
    played, again = (
        [line for line in transcript.record(match.edition, public(events)) if "fix" in line]
        for events in (match.events, run.events)
    )
    assert again == played
    assert repr(run.state.players) == repr(match.state.players)
