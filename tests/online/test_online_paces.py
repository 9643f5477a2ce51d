"""The paces `book` and `flow` over SSH, and the bell that calls a guest back."""

from dataclasses import replace

import pytest

from hosted import LAST_TURN, WINDFALL, hosted, in_loop, new_game, session_at, until
from lifecli.session import prompting
from lifecli.session.awaited import awaited
from lifecli.session.prompt import Stop

pytestmark = pytest.mark.no_cover

PACES = pytest.mark.parametrize("pace", ["book", "flow"])
# A spin of 1 ends Ann's turn quietly, and then a computer plays.
BEFORE_COMPUTER = """players = [
  { name = "Ann", at = "furniture", assets = ["auto"], cards = [] },
  { name = "Cy", at = "twins", cards = [] },
  { name = "Bob", at = "cats", cards = [] },
]"""
# A spin of 1 lands Ann on Spin to Win.
SPIN_TO_WIN = """edition = "modern"
players = [
  { name = "Ann", at = "lawsuit-1", career = "athlete", house = "condo", cards = ["spin-2"] },
  { name = "Bob", at = "life-5", career = "mechanic", cards = ["exemption"] },
  { name = "Cy", at = "life-6", career = "teacher", cards = ["pay"] },
]"""
RETIRED = """edition = "modern"
players = [
  { name = "Cy", at = "life-6", career = "teacher" },
  { name = "Ann", at = "retirement", retired = "acres", cards = [] },
  { name = "Bob", at = "retirement", retired = "acres", cards = [] },
]"""


@pytest.fixture
def delay(monkeypatch):
    """Sets the seconds that a computer waits before its turn."""
    playing = prompting._BY_STOP[Stop.PLAYING]

    def set_to(seconds):
        monkeypatch.setitem(prompting._BY_STOP, Stop.PLAYING, lambda *a: replace(playing(*a), delay=seconds))

    return set_to


def usual_answer(prompt):
    if prompt.kind == "numbers":
        return prompt.answers[0]
    return "" if prompt.default else "1"


async def play_in_step(game, clients, turns):
    """Whoever is awaited first gives the usual answer, and every screen is drawn before the next."""
    session = game.session
    while not session.finished and session.match.state.turn < turns:
        name = awaited(session)[0].name
        prompt = game.prompt(name)
        clients[name].press(usual_answer(prompt) + ("\r" if clients[name].term else "\n"))
        await until(lambda: session.finished or game.prompt(name) is not prompt, lambda: clients[name].text)  # noqa: B023
        await game.settle()


@pytest.mark.slow
@PACES
@pytest.mark.parametrize("edition", ["classic", "modern"])
@in_loop
async def test_a_whole_game_ends_with_the_count_for_everybody(edition, pace):
    session = new_game("Ann", "Bob", "cpu:Cy", edition=edition, variant="short")
    async with hosted(session, pace=pace) as game:
        clients = dict(zip(game.invites, await game.join_all(), strict=True))
        await play_in_step(game, clients, turns=1_000)
        for client in clients.values():
            assert await client.exits() == 0
            assert f"Winner: {session.match.state.winners[0]}" in client.text
            assert "Sorry" not in client.text and b"\a" not in client.raw
        assert ("Enter: continue" in clients["Ann"].text) == (pace == "book")


def swapped(scenario, one, other):
    return scenario.replace(one, "\0").replace(other, one).replace("\0", other)


@pytest.mark.mostly_slow
@pytest.mark.parametrize("pace", ["script", "book", "flow"])
@pytest.mark.parametrize("screen", ["plain", "live"])
@pytest.mark.parametrize(
    ("scenario", "hands"),
    [(WINDFALL, ('"collect"', '"exemption"')), (SPIN_TO_WIN, ('"spin-2"', '"exemption"'))],
    ids=["classic", "modern"],
)
@in_loop
async def test_games_that_differ_only_in_the_others_hands_send_a_guest_the_same_bytes(
    scenario, hands, screen, pace
):
    sent = []
    for each in (scenario, swapped(scenario, *hands)):
        async with hosted(session_at(each, 1), pace=pace, live=True) as game:
            terms = {"Ann": None, "Bob": None, "Cy": "xterm" if screen == "live" else "dumb"}
            clients = {name: await game.join(name, term) for name, term in terms.items()}
            await play_in_step(game, clients, turns=4)
            sent.append({name: client.raw for name, client in clients.items()})
    assert sent[0]["Cy"] == sent[1]["Cy"] and b"\a" in sent[0]["Cy"]
    assert sent[0]["Bob"] != sent[1]["Bob"]


@PACES
@in_loop
async def test_a_bet_is_made_in_a_form_changed_and_withdrawn_while_another_is_to_spin(pace):
    async with hosted(session_at(WINDFALL, 1), pace=pace) as game:
        ann, bob, cy = await game.join_all()
        await bob.types("bet", "How much will Bob bet?", "> ")
        await cy.types("bet 1k on 3", "Noted for Cy")
        await bob.types("2k", "on which number", "> ")
        await bob.types("4", "Noted for Bob: $2,000 on 4")
        await bob.types("bet", "Enter: $2,000 again", "> ")
        await bob.types("", "on which number", "> ")
        await bob.types("1", "Noted for Bob: $2,000 on 1")
        await cy.types("withdraw", "Cy's wager is withdrawn")
        assert "How much" not in await ann.sees("Cy's wager is withdrawn", "> ")
        await cy.types("bet", "How much will Cy bet?", "> ")
        await ann.types("", "Ann spins 1")
        await cy.sees("Ann spins 1", "Claim")
        assert [game.player(name).cash for name in ("Bob", "Cy")] == [10_000 - 2_000 + 20_000, 10_000]


@PACES
@in_loop
async def test_spin_to_win_asks_each_guest_in_a_form_and_goes_on_when_all_have_answered(pace):
    async with hosted(session_at(SPIN_TO_WIN, 1, 7), pace=pace) as game:
        ann, bob, cy = await game.join_all()
        await ann.types("", "Ann spins 1", "invest", "> ")
        await bob.sees("invest", "> ")
        await bob.types("invest", "How much will Bob invest?", "> ")
        await bob.types("5k", "on which", "> ")
        await bob.types("7", "Waiting for Ann and Cy")
        await cy.sees("Noted for Bob: a wager.", "> ")
        await cy.types("", "Waiting for Ann")
        await ann.sees("Noted for Bob", "> ")
        await ann.types("", "> ")
        if game.prompt("Ann").default == "spin":
            ann.press("\n")
        await bob.sees("spins 7", "$50,000")


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("term", "live"), [("dumb", False), ("xterm", False), ("xterm", True)])
@in_loop
async def test_any_guest_pauses_the_computers_and_any_other_goes_on(delay, term, live):
    delay(1_000)
    async with hosted(session_at(BEFORE_COMPUTER, 1, computers=["cpu:Cy"]), pace="flow", live=live) as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob", term)
        ann.press("\r")
        await bob.shows("any key pauses")
        bob.press("b")
        await ann.shows("Bob has paused the game.")
        await game.settle()
        bob.press("et 1k on 5\r")
        await ann.shows("Noted for Bob")
        await ann.shows("Enter: continue")
        assert game.session.match.state.spins == 1 and b"\a" not in ann.raw
        ann.press("\r")
        await until(lambda: any(event.kind == "bet" for event in game.session.match.events))


@pytest.mark.mostly_slow
@pytest.mark.parametrize("live", [False, True])
@in_loop
async def test_a_doubled_enter_does_not_pause_the_computers(enter_guard, delay, live):
    delay(1_000)
    async with hosted(session_at(BEFORE_COMPUTER, 1, computers=["cpu:Cy"]), pace="flow", live=live) as game:
        ann = await game.join("Ann", "xterm")
        ann.press("spin\r\r")
        await ann.shows("came too soon")
        assert game.prompt("Ann").stop is Stop.PLAYING


@pytest.mark.mostly_slow
@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("drops", [False, True])
@in_loop
async def test_computers_play_on_when_the_only_guest_who_keeps_time_leaves(delay, live, drops):
    delay(1_000)
    async with hosted(session_at(BEFORE_COMPUTER, 1, computers=["cpu:Cy"]), pace="flow", live=live) as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob")
        ann.press("\r")
        await bob.sees("Cy is next")
        ann.connection.abort() if drops else ann.press("\x03")
        await bob.sees("Cy spins")


@PACES
@in_loop
async def test_any_guest_can_take_the_offer_to_run_to_the_count(pace):
    async with hosted(session_at(RETIRED, computers=["cpu:Cy"]), pace=pace) as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob")
        if game.session.pace.paused:
            await bob.types("", "> ")
        await ann.sees("Run to the count?")
        await bob.types("", "Winner")
        assert (await ann.exits(), await bob.exits()) == (0, 0)


@PACES
@in_loop
async def test_a_real_wheel_is_read_by_whoever_spins_and_a_person_reads_the_computers(pace):
    session = session_at(BEFORE_COMPUTER, computers=["cpu:Cy"])
    session.match.real_wheel = True
    async with hosted(session, pace=pace) as game:
        ann, bob = await game.join_all()
        await bob.types("1", "Sorry: the game is waiting for Ann")
        await ann.types("11", "numbers are 1 to 10", "> ")
        await ann.types("1", "Ann spins 1", "> ")
        if pace == "book":
            await ann.types("", "Turn 2")
        await bob.sees("Waiting for Ann to spin")
        await ann.types("spin 3", "Cy spins 3")
        assert "Spin the wheel for Cy" in ann.text


@pytest.mark.mostly_slow
@pytest.mark.parametrize("term", [None, "xterm"])
@pytest.mark.parametrize("live", [False, True])
@in_loop
async def test_a_guest_who_quits_at_the_last_continue_learns_nothing_of_the_count(term, live):
    sent = []
    for tiles in (("10_000", "50_000"), ("50_000", "10_000")):
        scenario = LAST_TURN.replace('"athlete"', f'"athlete", tiles = [{tiles[0]}]')
        scenario = scenario.replace('"acres"', f'"acres", tiles = [{tiles[1]}]').replace("decks", "# decks")
        async with hosted(session_at(scenario, 1), pace="book", live=live) as game:
            ann, bob = await game.join("Ann"), await game.join("Bob", term)
            await ann.types("", "Where do you retire?", "> ")
            await game.settle()
            await ann.types("retire acres", "Enter: continue")
            await game.settle()
            for typed in ("odds", "status", "log", "ledger Ann", "quit"):
                bob.press(typed + ("\r" if term else "\n"))
                await game.settle()
            assert await bob.exits() == 0
            assert "You have left the table" in bob.text and "Winner" not in bob.text
            assert game.session.match.state.over and not game.session.finished
            sent.append(bob.screen if term and not live else bob.raw)
    assert sent[0] == sent[1]


# The bell and the title


def titles(client):
    return [part.partition(b"\x1b\\")[0].decode() for part in client.raw.split(b"\x1b]2;")[1:]]


@pytest.mark.mostly_slow
@pytest.mark.parametrize("live", [False, True])
@in_loop
async def test_the_bell_rings_once_when_a_waiting_guest_is_needed(live):
    async with hosted(session_at(WINDFALL, 1), pace="book", live=live) as game:
        ann, bob, cy = await game.join_all("xterm")
        cy.press("bell off\r")
        await cy.shows("will not ring")
        bob.press("bet\r")
        await bob.shows("How much")
        assert titles(ann) == ["Your turn, Ann! The Game of Life"] and titles(bob) == ["The Game of Life"]
        assert b"\a" not in ann.raw + bob.raw
        ann.press("\r")
        await cy.shows("no such card")
        cy.press("say well?\r")
        await bob.shows("Cy says: well?")
        assert [client.raw.count(b"\a") for client in (ann, bob, cy)] == [0, 1, 0]
        assert [titles(client)[-1] for client in (ann, bob, cy)] == [
            "The Game of Life",
            "Your turn, Bob! The Game of Life",
            "",
        ]
        bob.press("quit\r")
        await bob.exits()
        assert bob.raw.count(b"\x1b[22;2t") == bob.raw.count(b"\x1b[23;2t") == 1
        assert not titles(await game.join("Cy", "xterm"))


@pytest.mark.parametrize(
    ("term", "env", "rings"),
    [("dumb", {}, 1), ("vt100", {}, 1), (None, {}, 0), ("xterm", {"LIFECLI_BELL": "off"}, 0)],
)
@in_loop
async def test_other_terminals_get_no_title(term, env, rings):
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        ann, bob = await game.join("Ann"), await game.join("Bob", term, env=env)
        ann.press("\n")
        await bob.sees("Claim $120,000", "Enter: pass")
        assert (bob.raw.count(b"\a"), titles(bob)) == (rings, [])
