"""What a prompt takes, what it refuses, and the commands that work at all of them."""

import random
import re
from functools import partial

import pytest

from at_table import LOTTERY, Seated, two_players
from lifecli.ai import odds
from lifecli.errors import Malformed
from lifecli.session.prompt import Stop
from lifecli.session.seats import Seat, read_seats
from lifecli.ui.console.commands import COMMANDS
from lifecli.ui.text.styled import text_of
from lifecli.words import dollars


def before(space, ann="", bob='at = "europe"', edition="classic"):
    return two_players(f'at = "{space}" {ann}', bob, edition)


def asked(space, *spins, **setup):
    game = Seated.at(before(space, **setup), 1, *spins)
    game.type("")
    return game


@pytest.mark.parametrize("text", ["yes", "y", "Yes, please!", "1", "buy life", "BUY  Life Insurance", "life"])
def test_ways_to_say_yes(text):
    game = asked("inheritance")
    game.type(text)
    assert game.player("Ann").assets == ("life",)


@pytest.mark.parametrize("text", ["no", "n", "2", "pass"])
def test_ways_to_say_no(text):
    game = asked("inheritance")
    assert "does without life insurance" in game.type(text)


@pytest.mark.parametrize("space", ["inheritance", "payday-4"])
def test_a_purchase_and_lucky_day_have_no_default(space):
    game = asked(space)
    assert "Enter does not make it; answer yes or no" in game.refuse("")
    assert "answer yes or no" in game.refuse("3")
    assert "not the moment" in game.refuse("spin")


def test_a_required_choice_takes_neither_no_nor_yes():
    game = asked("payday-5")
    assert "1 (Collect from Bob), 2 (Send Bob back) or 3 (No revenge)" in game.refuse("no")
    assert "3 (No revenge)" in game.refuse("yes")
    assert "Ann lets it go" in game.type("3")


def test_an_answer_to_another_question_is_told_what_fits():
    assert asked("inheritance").refuse("repay 1").endswith('for $10,000?"; answer yes or no.')


@pytest.mark.parametrize("plain", [False, True])
def test_a_number_never_answers_from_a_menu_that_was_not_shown(plain):
    game = Seated.at(before("lawsuit-1", bob='at = "life-5"', edition="modern"), 1, plain=plain)
    assert "Enter spins" in game.refuse("1")
    game.type("")
    assert "Enter spins" in game.refuse("1")


def test_a_card_is_played_by_number_only_behind_the_handoff():
    game = asked("accident-1", ann=', cards = ["pay"]')
    assert "Space shows the hand" in game.refuse("1")
    assert "Space shows the hand" in game.refuse("yes")
    assert not game.in_private("Ann", "1").refused


def test_repay_all_and_the_start_of_a_name():
    game = Seated.at(
        'players = [{ name = "Ann", at = "cats", notes = 3, cash = 45_000 }, { name = "Zoë Li" }]'
    )
    game.type("repay all", "zoe: bet 1k on 1")
    assert (game.player("Ann").notes, game.player("Zoë Li").cash) == (1, 9_000)


def test_enter_gives_the_only_answer():
    game = asked("life-12", bob='at = "life-5"', edition="modern")
    assert "Ann sues Bob" in game.type("")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("spin 7", "the wheel picks the number"),
        ("7", "Enter spins"),
        ("pass", "Enter spins"),
        ("stauts", 'did you mean "status"'),
        ("spni", 'did you mean "spin"'),
        ("xyzzy", "`help` lists"),
        ("loans", 'did you mean "status"'),
        ("history", 'did you mean "log"'),
        ("watch", "`help` lists"),
        ("repay all", "if you owe"),
        ("Bbo: hand", 'did you mean "Bob"'),
        ("Bob:", "waiting for Ann"),
        ("Bob: yes", "does not answer for Bob"),
        ("Bob: bet lots on 3", "not an amount"),
        ("repay 1", "if you owe"),
        ("borrow 2", 'the classic edition has no "borrow"'),
        ("Bob bets 2000 on 7", "follow the name with a command"),
        ("bett 2000 on 3", 'did you mean "bet 2000 on 3"'),
        ("status please", "takes nothing after it"),
        ("say hello: all", "only for a game played online"),
        ("log many", "not a number of turns"),
        ("board games", '"board list"'),
        ("space atlantic ocean", "unknown space"),
        ("ledger Zed", "unknown player"),
        ("rules zzz", "unknown topic"),
        ("always", "always pass below 20k"),
        ("always pass below -5", "negative"),
        ("away genius", "unknown level"),
        ("save", "name a file"),
        ("save a\x07b", "control character"),
        ("undo", "nothing to take back"),
        ("x" * 501, "at most 500"),
        ("\x1b[31m", r"\x1b"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(text, why):
    assert why in Seated.at(before("furniture")).refuse(text)


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_the_looking_commands_work_at_every_prompt(edition):
    game = Seated.new("Ann", "Bob", "cpu:Cy", edition=edition, seed=2, tips=True)
    seen = set()
    while not game.console.over:
        prompt = game.context.viewpoint.awaited
        if (kind := (prompt.stop, type(prompt.question))) not in seen:
            seen.add(kind)
            moment = game.console.moment
            for command in ("help", "status", "hand", "Bob: hand", "board", "log", "ledger", "rules", "hint"):
                assert game.type(command).strip(), (command, kind)
            assert game.console.handle("quit").exit
            assert game.console.moment == moment
        if game.console.handle(game.usual_answer()).refused:
            game.in_private(prompt.name, "1")
        game.news()
    assert len(seen) > 9


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_no_jumble_of_words_breaks_the_table(edition):
    dice = random.Random(7)
    words = [
        *set(COMMANDS) - {"odds", "save", "fast"},
        "Ann:",
        "Bob:",
        "Cy:",
        "Bob",
        "1",
        "2",
        "7",
        "5k",
        "on",
    ]
    words = [
        *sorted(words),
        "yes",
        "no",
        "bet",
        "invest",
        "play",
        "collect",
        "pay",
        "repay",
        "borrow",
        "²",
        "{}",
    ]
    game = Seated.new("Ann", "Bob", "cpu:Cy:random", edition=edition, seed=3, tips=True)
    for _ in range(700):
        jumble = " ".join(dice.choices(words, k=dice.randint(1, 3)))
        text = dice.choice(
            [jumble, jumble, game.usual_answer(), dice.choice([*game.console.completions(""), ""])]
        )
        if text.partition(" ")[0] not in ("odds", "save", "fast"):
            game.console.handle(text)
        game.news()
        game.console.prompt()
    assert game.session.match.state.turn > 10


def test_help_explains_a_command_or_a_rule():
    game = Seated.at(before("furniture"))
    assert game.type("help undo").strip() == "undo [turn]  take back the last answer, or its whole turn"
    assert game.type("? revenge").startswith("Revenge\n")
    assert "Answers now: spin, Bob: bet 5000 on 7" in game.type("help")


def test_completion_offers_what_fits():
    game = asked("inheritance")
    complete = game.console.completions
    assert complete("bu") == ["buy life"]
    assert complete("")[:3] == ["buy life", "yes", "no"]
    assert complete("rules lu") == ["rules lucky day"]
    assert "Bob: hand" in complete("bob")
    assert complete("bet") == []


def test_space_explains_by_id_name_or_part():
    game = Seated.at(before("furniture"))
    assert "Here: Ann." in game.type("space")
    assert "Pay $12,000, unless you have auto insurance." in game.type("space accident 1")
    assert "The board has 6 of these." in game.type("space Lucky Day")
    first, second = game.type("space accident").splitlines()
    assert "Pay $12,000" in first and first != second
    assert re.search(r"Next: [A-Z][^-]* \(mountain\) or [A-Z][^-]* \(valley\)", game.type("space son-2"))
    assert "Landmark: Toll bridge." in game.type("space nobel")
    assert "any number of cars" in game.type("space wedding")
    assert len(game.type("board list").splitlines()) == 162


@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_the_story_and_the_ledger_account_for_every_dollar(edition):
    game = Seated.new("cpu:Ann:random", "cpu:Bob:random", "cpu:Cy", edition=edition, plain=True)
    story = game.shown
    for event in game.session.match.events:
        assert not event.gain or (dollars(event.amount) in story and dollars(event.cash) in story)
    for player in game.session.match.state.players:
        ledger = "\n".join(map(text_of, game.console.handle(f"ledger {player.name}").lines))
        changes = re.findall(r", ([+-])\$([\d,]+), leaving", ledger)
        assert 10_000 + sum(int(sign + digits.replace(",", "")) for sign, digits in changes) == player.cash
        assert ledger.endswith(f"leaving {dollars(player.cash)}.")


def test_log_repeats_recent_turns():
    game = asked("furniture", ann=', assets = ["auto"]')
    game.type("")
    assert "Ann spins 1" in game.type("log")
    assert "Ann spins 1" not in game.type("log 1")


@pytest.mark.no_cover
def test_a_tip_comes_once_and_can_be_turned_off():
    told = Seated.new("Ann", "Bob", tips=True)
    everything = told.shown + "".join(told.type(told.usual_answer()) + "\n" for _ in range(40))
    tips = re.findall("Tip: .*", everything)
    assert len(tips) == len(set(tips)) > 6
    quiet = Seated.new("Ann", "Bob")
    assert "Tip:" not in quiet.shown + "".join(quiet.type(quiet.usual_answer()) for _ in range(40))


@pytest.mark.no_cover
def test_hint_and_odds(monkeypatch):
    monkeypatch.setattr(odds, "odds", partial(odds.odds, effort=20_000))
    game = asked("taxes-1", ann=", cash = 3_000_000")
    assert game.type("hint").startswith("Hint: Buy stock.")
    assert "nothing to decide" in game.type("Bob: hint")
    assert re.search(r"Ann ■{20} +(99|100)%\nBob ·{20} +[01]%\nGive or take \d%", game.type("odds"))


@pytest.mark.slow
def test_odds_in_the_middle_of_a_turn_count_the_rest_of_it():
    scenario = two_players('at = "invention", cash = 400_000', 'at = "tennis", cash = 400_000')
    game = Seated.at(scenario, 2)
    game.type("")
    working = []
    game.context.show_now = lambda reply, command: working.append(reply)

    def chance():
        return int(re.search(r"Ann\D+(\d+)%", game.type("odds"))[1])

    before = chance()
    game.type("revenge Bob collect")
    assert abs(chance() - before) < 6 and before > 55 and len(working) == 2


def test_a_hint_that_cannot_be_hidden_is_the_same_whatever_is_held():
    hints = []
    for hand in ('["exemption", "collect"]', '["pay", "pay"]'):
        game = Seated.at(LOTTERY.replace('["exemption", "collect"]', hand), 1, plain=True)
        game.type("")
        hints.append(game.type("hint"))
    assert hints[0] == hints[1] and "if you hold the card" in hints[0]


def test_a_missed_turn_gets_no_tip_about_spinning():
    game = Seated.at(before("lottery"), 1, tips=True)
    assert "will miss the next turn" in game.type("") and "Tip" not in game.shown


def test_the_start_of_a_name_will_do_without_its_accent():
    game = Seated.new("Zoë", "Zak", "Ann")
    assert "Zoë's hand" in game.type("Zoe: hand") and "Zoë's hand" in game.type("Zo: hand")
    assert game.refuse("Z: hand")


def test_each_bare_cpu_is_a_computer_with_a_name_of_its_own():
    assert read_seats(["Cy", "cpu", "CPU"]) == [Seat("Cy"), Seat("Dot", "steady"), Seat("Chip", "steady")]


def test_a_late_answer_is_never_given_to_the_next_question():
    game = Seated.at(before("furniture", ann=', assets = ["auto"]'), 1)
    moment = game.console.moment
    game.type("")
    assert game.console.handle("", moment).refused
    assert game.prompt == ("Ann", Stop.CONTINUE)


def test_seats_are_read_from_the_command_line():
    assert read_seats([" Mary  Ann", "CPU:Cy", "cpu:Dee:Expert"]) == [
        Seat("Mary Ann"),
        Seat("Cy", "steady"),
        Seat("Dee", "expert"),
    ]


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (["Ann", "cpu:ANN"], "already a player named Ann"),
        (["Zoe\u0308", "Zoë"], "already a player"),
        (["A\x1b[2J"], "control character"),
        (["A\u202eB"], "control character"),
        (["Ann: hi"], "colon"),
        (["none"], "ambiguous"),
        (["Bob", "Bob back"], "ambiguous"),
        (["7"], "menu"),
        (["cpu:"], "empty"),
        (["cpu:Cy:genius"], "unknown level"),
    ],
)
def test_names_that_would_confuse_are_refused(names, why):
    with pytest.raises(Malformed, match=why):
        read_seats(names)


def test_a_name_may_be_a_command_word_or_hold_spaces():
    game = Seated.at(
        'players = [{ name = "Say", at = "payday-5" },{ name = "Sue Ellen", at = "europe", cash = 200_000 }]',
        1,
    )
    game.type("sue ellen: bet 1k on 1", "Say: spin", "Say: revenge SUE ELLEN collect")
    assert game.player("Sue Ellen").cash == 9_000


def test_a_level_after_away_is_never_taken_for_a_name():
    game = Seated.at('players = [{ name = "Ann", at = "cats" }, { name = "Steady Eddie", at = "twins" }]')
    game.type("away steady")
    assert game.session.people == ["Steady Eddie"]
