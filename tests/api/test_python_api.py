import subprocess
import sys
from pathlib import Path

import pytest

import lifecli
from lifecli import FileError, Game, Impossible, Malformed, Question, Refused, run_scenario
from scenario_samples import FAILING, PASSING, TRANSCRIPT


def played_out(game, spin=None):
    while not game.over:
        if game.question:
            game.answer(game.question.answers[0])
        else:
            game.spin(spin)
    return game


def at_first_spin():
    """Ann goes first, and Bob and Cy may bet."""
    game = Game(["Ann", "Bob", "Cy"], seed=1)
    assert [game.spin(number) for number in (9, 2, 3)] == [9, 2, 3]
    game.answer("road business")
    game.answer("buy auto")
    return game


@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_a_game_is_fixed_by_its_seed_and_its_events_explain_all_cash(edition):
    game, same, other = (played_out(Game(["Ann", "Bob"], edition=edition, seed=seed)) for seed in (1, 1, 2))
    assert game.events() == same.events() != other.events()
    assert [event.text for event in game.events() if event.kind == "winner"] == [f"Winner: {game.winners[0]}"]
    for name, position in game.positions.items():
        gains = [event.gain * ((event.player == name) - (event.other == name)) for event in game.events()]
        assert (position.cash, position.finished) == (10_000 + sum(gains), True)
    assert game.question is None
    with pytest.raises(Refused, match="the game is over"):
        game.spin()


def test_games_without_a_seed_differ():
    one, other = (played_out(Game(["Ann", "Bob"], edition="modern")).events() for _ in range(2))
    assert one != other


def test_a_viewer_sees_their_own_cards_and_nobody_sees_a_tile():
    game = Game(["Ann", "Bob"], edition="modern", seed=3)
    game.spin(2)
    played_out(game, spin=1)
    drawn = [event.player for event in game.events() if event.kind == "draw"]
    assert set(drawn) == {"Ann", "Bob"}
    assert all(position.counts["tiles"] for position in game.positions.values())
    for viewer in (None, "Ann", "Bob"):
        secrets = [
            (event.kind, event.player)
            for event in game.events(viewer)
            if event.kind in ("card", "tile-value")
        ]
        assert secrets == [("card", viewer)] * drawn.count(viewer)
    assert len(game.hand("ann")) == game.positions["Ann"].counts["cards"] == 3 + drawn.count("Ann")


def test_questions_that_are_open_together_take_answers_in_any_order():
    game = at_first_spin()
    before = game.positions
    assert game.question == Question(
        player="Bob", text="A side bet on this spin?", required=False, answers=("pass", "bet 5000 on 7")
    )
    game.answer("cy: bet 2k on 4")
    game.answer("Pass")
    game.spin(4)
    assert (before["Cy"].cash, game.positions["Cy"].cash) == (10_000, 28_000)
    assert (game.positions["Ann"].at, game.positions["Ann"].extras["assets"]) == ("business", ("auto",))


@pytest.mark.parametrize(
    ("act", "error", "message"),
    [
        (lambda game: game.answer("bet 11k on 3"), Refused, "cannot be borrowed"),
        (lambda game: game.answer("Ann: market"), Refused, "Ann is not asked anything"),
        (lambda game: game.spin(), Refused, "no spin is due: Bob is asked"),
        (lambda game: game.answer("bet"), Malformed, "cannot read"),
        (lambda game: game.answer("spin 3"), Malformed, "call spin"),
        (lambda game: game.answer(None), Malformed, "should be text"),
        (lambda game: game.spin(11), Malformed, "from 1 to 10"),
        (lambda game: game.hand("Rob"), Malformed, "did you mean"),
        (lambda game: game.events("Rob"), Malformed, "did you mean"),
    ],
)
def test_a_refusal_changes_nothing(act, error, message):
    game, untouched = at_first_spin(), at_first_spin()
    with pytest.raises(error, match=message):
        act(game)
    assert (game.question, game.positions, game.events()) == (
        untouched.question,
        untouched.positions,
        untouched.events(),
    )


def test_no_answer_is_taken_while_a_spin_is_due():
    with pytest.raises(Refused, match="nobody is asked anything: Ann is to spin"):
        Game(["Ann", "Bob"]).answer("pass")


@pytest.mark.parametrize(
    ("players", "how", "error", "message"),
    [
        ("AB", {}, Malformed, "a list of names"),
        (["A"], {}, Impossible, "2 to 8 players"),
        (["A", "a"], {}, Malformed, "already a player"),
        (["A", "B"], {"edition": "modrn"}, Malformed, 'did you mean "modern"'),
        (["A", "B"], {"seed": 2**70}, Malformed, "seed: should be from"),
        (["A", "B"], {"options": {"salary_cards": False}}, Malformed, "of the modern edition"),
    ],
)
def test_a_game_that_cannot_start_says_why(players, how, error, message):
    with pytest.raises(error, match=message):
        Game(players, **how)


@pytest.mark.parametrize("salary_cards", [True, False])
def test_a_house_rule_is_applied(salary_cards):
    game = Game(["A", "B"], edition="modern", seed=1, options={"salary_cards": salary_cards})
    game.spin(2), game.spin(1), game.answer("road college"), game.answer("pass"), game.spin(10)
    game.answer(game.question.answers[0])
    assert (game.question is not None and game.question.text == "Which salary card?") == salary_cards


def test_a_result_is_true_only_if_it_passed(write):
    write("a.toml", PASSING), write("b.toml", FAILING)
    passed, failed = run_scenario("a.toml"), run_scenario(Path("b.toml"))
    assert passed and not failed
    assert (passed.title, passed.transcript, passed.problems, passed.report) == (
        "Revenge pays",
        TRANSCRIPT,
        (),
        "",
    )
    assert failed.problems == ("b.toml:10: turn 1: expect.Bob.cash: expected 60_000, found 50_000",)
    assert "Ann lands on revenge-2" in failed.report
    assert not run_scenario("a.toml", strict=True)
    assert run_scenario("a.toml", update=True) and run_scenario("a.toml", strict=True)
    with pytest.raises(FileError, match="cannot be read"):
        run_scenario("c.toml")


def test_the_package_offers_its_api_and_no_more():
    assert all(getattr(lifecli, name).__name__ == name for name in lifecli.__all__)
    assert "Game" in dir(lifecli)
    assert not hasattr(lifecli, "Setup")


def test_importing_the_package_loads_no_rules():
    code = "import sys, lifecli; print(*sorted(name for name in sys.modules if name.startswith('lifecli')))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "lifecli lifecli.errors\n"


def test_one_line_puts_a_folder_under_pytest(write, capsys):
    (
        write("mine/rules/a.toml", PASSING),
        write("mine/rules/deep/b.toml", FAILING),
        write("mine/rules/c.toml", "?"),
    )
    write("mine/rules/d.golden.txt", ""), write("mine/none/notes.txt", "")
    write(
        "mine/test_my_own_rules.py",
        "from lifecli.testing import scenario_tests\n"
        "test_rules = scenario_tests('rules')\n"
        "test_strict = scenario_tests('rules', strict=True)\n"
        "test_none = scenario_tests('none')\n"
        "test_typo = scenario_tests('rulez')\n",
    )
    assert (
        pytest.main(["mine", "-v", "--import-mode=importlib", "-p", "no:cacheprovider", "-p", "no:xdist"])
        == 1
    )
    output = capsys.readouterr().out
    assert "::test_rules[a.toml] PASSED" in output
    for failed in (
        "rules[deep/b.toml]",
        "rules[c.toml]",
        "strict[a.toml]",
        "strict[d.golden.txt]",
        "none[.]",
    ):
        assert f"::test_{failed} FAILED" in output
    assert "8 failed, 1 passed" in output
    assert "b.toml:10: turn 1: expect.Bob.cash" in output
