"""Households, watchers, talk, and going on without somebody who is away."""

import asyncssh
import pytest

from hosted import WINDFALL, hosted, in_loop, new_game, session_at, until
from lifecli.online import limits
from lifecli.saves.format import encode
from lifecli.ui.console.commands import COMMANDS

OTHER_HANDS = WINDFALL.replace('["collect"]', '["pay"]').replace('["exemption"]', '["collect"]')


def codes(game, *names, between=" "):
    return between.join(game.invites[name].code for name in names)


# Households


@pytest.mark.parametrize("between", [" ", ",", "+", ""])
@in_loop
async def test_two_codes_open_two_seats(between):
    async with hosted(session_at(WINDFALL, 1)) as game:
        await game.enter("cy", codes(game, "Bob", "Cy", between=between))
        assert game.session.absent == {"Ann"}


@in_loop
async def test_one_wrong_code_opens_nothing():
    async with hosted(session_at(WINDFALL, 1)) as game:
        bob, watch = codes(game, "Bob"), game.roster.watch.code
        logins = [("bob", f"{bob} {'a' * 16}"), ("bob", f"{bob} a"), ("ann", codes(game, "Bob", "Cy"))]
        for user, password in [
            *logins,
            ("bob", watch),
            ("watch", bob),
            ("watch", f"{watch} {bob}"),
            ("bob", ""),
        ]:
            with pytest.raises(asyncssh.PermissionDenied):
                await game.enter(user, password)


@in_loop
async def test_a_households_hands_stay_behind_the_handoff():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        ann, both = await game.join("Ann"), await game.enter("bob", codes(game, "Bob", "Cy"), "xterm")
        await ann.types("", "Waiting for Bob and Cy")
        await both.shows("Claim $120,000")
        assert "Your cards" not in both.text
        both.press(" ")
        await both.shows("look away")
        both.press(" ")
        await both.shows("Play Collect")
        both.press("1\r")
        await ann.sees("Waiting for Cy")
        await until(lambda: "Play Collect" not in "".join(both.screen))
        await game.join("Cy")
        assert await both.exits() == 0 and "taken over" in both.text
        await until(lambda: game.session.absent == {"Bob"})


# Watchers


@in_loop
async def test_there_is_room_for_four_watchers_and_a_place_comes_free():
    async with hosted(session_at(WINDFALL, 1)) as game:
        watchers = [await game.watch() for _ in range(limits.WATCHERS)]
        fifth = await game.watch()
        assert await fifth.exits() == 1 and "4 people are watching already" in fifth.text
        await watchers[1].types("quit")
        await watchers[0].sees("Watcher 2 has left")
        await (await game.watch()).types("say hello", "Watcher 2 says: hello")


@pytest.mark.slow
@in_loop
async def test_no_line_of_a_watchers_changes_the_game():
    def saved():
        return encode(game.session, "").partition(b"\nturn = ")[2]

    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        watcher, before = await game.watch(), saved()
        quota = game.roster.quotas["Watcher 1"]
        quota.work.burst = quota.talk.burst = 10_000
        commands = [name for name in COMMANDS if name not in ("quit", "leave", "odds")]
        lines = [
            "",
            "spin",
            "yes",
            "1",
            "bet 1k on 5",
            "always pass",
            "settings tips on",
            "fix Ann cash 5",
            *commands,
        ]
        for text in [form.format(each) for each in lines for form in ("{}", "Ann: {}", "{} Ann")]:
            watcher.press(f"{text}\ncancel\ncancel\n")
        await watcher.types("say that is all", "says: that is all")
        assert saved() == before and not game.session.vote and "Your cards" not in watcher.text


@in_loop
async def test_computers_do_not_wait_for_a_watchers_screen():
    async with hosted(new_game("Ann", "cpu:Cy"), pace="flow", live=True) as game:
        await game.watch("xterm")
        game.session.seats["Ann"].away = "steady"
        game.session.advance()
        assert game.session.finished


@pytest.mark.no_cover
@pytest.mark.parametrize("computers", [(), ("cpu:Ann", "cpu:Cy")])
@pytest.mark.parametrize("term", [None, "xterm"])
@in_loop
async def test_what_a_watcher_sees_depends_on_no_hand(term, computers):
    seen = []
    for scenario in (WINDFALL, WINDFALL.replace('["collect"]', '["exemption"]')):
        async with hosted(session_at(scenario, 1, computers=computers), pace="flow", live=True) as game:
            watcher = await game.watch(term, size=(120, 40))
            if not computers:
                game.session.close_window("Ann")
            await watcher.shows("Waiting for Bob")
            await game.settle()
            seen.append(watcher.screen)
    assert seen[0] == seen[1]


@in_loop
async def test_a_screen_without_settings_is_told_so_and_not_given_an_empty_menu():
    async with hosted(session_at(WINDFALL, 1)) as game:
        await (await game.watch()).types("settings", "only the host has settings")


# Talk


@pytest.mark.slow
@in_loop
async def test_talk_stays_on_the_table_scrolls_and_comes_back_but_is_not_saved():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        game.roster.quotas["ann"].talk.burst = 100
        ann, bob = await game.join("Ann"), await game.join("Bob", "xterm")
        for number in range(30):
            await ann.types(f"say remark {number}.", f"remark {number}.")
        await ann.types("", "Ann spins 1")
        await bob.shows("Claim $120,000")
        await bob.shows("Ann says: remark 29.")
        assert "remark 20." not in "".join(bob.screen)
        bob = await (await game.join("Bob", "xterm")).shows("Ann says: remark 29.")
        bob.press("talk\r")
        await bob.shows("remark 28.\nAnn says: remark 29.")
        bob.press("\x1b[H")
        await bob.shows("remark 0.")
        assert "remark 29." in (await game.join("Cy")).text
        saved = encode(game.session, "").partition(b"\nturn = ")[2]
        game.session.talk.clear()
        assert encode(game.session, "").partition(b"\nturn = ")[2] == saved


@pytest.mark.no_cover
@pytest.mark.parametrize("text", ["good luck", "no way!", "Ann, hurry: it is late", "Ann you rascal"])
@in_loop
async def test_text_that_is_no_command_is_said_only_when_asked(text):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob")
        await bob.types(text, "To say it to the table, press Enter")
        assert not game.session.talk
        await bob.types("", f"Bob says: {text}")
        await ann.types("all right then", "type `say`")
        await ann.types("say", "Ann says: all right then")
        await ann.types("oh dear", "type `say`")
        await ann.types("", "Ann spins 1")
        assert len(game.session.talk) == 2


@in_loop
async def test_a_refused_card_is_never_offered_as_talk():
    async with hosted(session_at(WINDFALL, 1)) as game:
        bob = await game.join("Bob")
        for text in ("play collect", "Bob: play collect", "7"):
            assert "To say it" not in await bob.types(text, "Sorry", ") > ")


@in_loop
async def test_talk_does_not_start_the_computers_pause_again():
    async with hosted(session_at(WINDFALL, 1, computers=["cpu:Bob"]), pace="flow", live=True) as game:
        game.session.seats["Cy"].passes_below = game.session.seats["Ann"].passes_below = 10**9
        ann = await game.join("Ann", "xterm")
        ann.press("\r")
        await ann.shows("Bob is next")
        first = game.prompt("Ann").delay
        game.session.announce("said", name="Watcher 1", text="slowly now")
        game.session.wake()
        assert game.prompt("Ann").delay < first


@in_loop
async def test_a_guest_turns_ascii_on_and_off_and_the_seat_remembers():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        bob = await game.join("Bob", "xterm")
        bob.press("ascii on\r")
        await bob.shows("Bob  >")
        bob = await game.enter("bob", codes(game, "Bob"), "xterm")
        assert bob.raw.isascii()
        bob.press("ascii off\r")
        await bob.shows("Bob  ›")


# Somebody who is away


def shorten_wait(game, seconds=0.02):
    game.session.patience = seconds
    game.session.wake()


def time_up(game, name):
    game.roster.patience._time_is_up(name)


@in_loop
async def test_the_others_agree_to_a_computer_and_any_key_takes_the_seat_back():
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        ann, bob, cy = await game.join("Ann", "xterm"), await game.join("Bob"), await game.join("Cy")
        watcher = await game.watch()
        await bob.types("yes", "Sorry")
        time_up(game, "Ann")
        await bob.sees("Let a computer play for Ann")
        await bob.types("yes", "Bob agrees")
        await cy.types("no", "Cy would rather wait")
        await bob.types("yes", "Sorry")
        time_up(game, "Ann")
        await bob.types("away Ann", "Bob agrees")
        assert not game.session.seats["Ann"].away
        await cy.types("1", "A computer plays for Ann", "Ann spins 1")
        await ann.sees("any key takes your")
        await ann.types("", "Ann is back")
        await game.settle()
        assert "Sorry" not in ann.text and "Let a computer" not in ann.text + watcher.text


@in_loop
async def test_a_key_ends_the_vote():
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob")
        time_up(game, "Ann")
        await bob.sees("Let a computer play for Ann")
        ann.press("h")
        await until(lambda: game.prompt("Bob").kind == "waiting")


@in_loop
async def test_a_voter_who_is_away_too_holds_nobody_up():
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        bob, _ = await game.join("Bob"), await game.join("Cy")
        shorten_wait(game)
        await bob.sees("Let a computer play for Ann")
        await bob.types("yes", "A computer plays for Ann")


@in_loop
async def test_nobody_waits_for_the_continue_of_somebody_absent_or_idle():
    async with hosted(session_at(WINDFALL, 2), pace="book") as game:
        for seat in game.session.seats.values():
            seat.passes_below = 10**9
        ann, bob = await game.join("Ann"), await game.join("Bob")
        await ann.types("", "Enter: continue")
        await bob.sees("Waiting for Ann to continue")
        ann.connection.abort()
        await bob.sees("Enter: continue")
        await game.join("Ann")
        await bob.sees("Waiting for Ann to continue")
        shorten_wait(game)
        await bob.sees("Turn 2")


@in_loop
async def test_with_no_patience_set_nothing_is_timed():
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        await game.join("Bob")
        assert game.roster.patience._waits
        shorten_wait(game, 0)
        assert not game.roster.patience._waits


# Empty questions


@in_loop
async def test_an_empty_question_is_one_line_and_its_button_tells_nothing():
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        ann, bob, cy = await game.join_all()
        await ann.types("", "Ann spins 1")
        told = await cy.sees("$240,000", "no such card", "> ")
        await bob.sees("Claim $120,000")
        assert told.partition("$250,000.")[2].strip() == (
            "Cy (Enter: pass; Claim $120,000 from Ann with a Collect card? you hold no such card; "
            "always pass below 150k) >"
        )
        buttons = [
            [each for each in game.prompt(name).buttons if each.id == "always"] for name in ("Bob", "Cy")
        ]
        assert buttons[0] == buttons[1] and buttons[0][0].command == "always pass below 150k"
        await cy.types(buttons[0][0].command, "Waiting for Bob")
