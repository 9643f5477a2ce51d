"""A career or salary deck that has taken a card back is shuffled before the next turn."""

import json

import pytest

import lifecli
from lifecli.editions import edition_named
from lifecli.errors import FileError
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from lifecli.simulate.position import position_after
from saved_games import Evening

CAREERS = ["teacher", "doctor", "accountant", "lawyer", "veterinarian", "computer-designer"]
GRADUATES = f"""
edition = "modern"
decks.college_career = {json.dumps(CAREERS)}
decks.salary = [40_000, 50_000, 70_000, 80_000, 90_000, 100_000]
players = [{{ name = "Ann", at = "life-4" }}, {{ name = "Bob", at = "life-3" }}, {{ name = "Cy" }}]
"""
FIRST_TURN = '[[turns]]\nplay = ["spin 1", "career doctor", "salary 50000", "spin 1"]\n'
LEFT = {f"career {career}" for career in CAREERS} - {"career doctor"}


def offer_to_bob(game):
    while not (game.question and game.question.kind == "career"):
        game.answer("pass") if game.question else game.spin(10)
    return game.question.answers


@pytest.mark.parametrize("scripted", [False, True], ids=["in play", "after a scenario's last turn"])
def test_a_second_graduate_may_be_offered_what_the_first_turned_down(write, scripted):
    path, offers = write("a.toml", GRADUATES + FIRST_TURN * scripted), set()
    for seed in range(20):
        game = lifecli.Game.from_scenario(path, seed=seed)
        if not scripted:
            offer_to_bob(game)
            game.answer("career doctor")
            game.answer("salary 50000")
        offers |= set(offer_to_bob(game))
    assert offers == LEFT


def test_an_export_scripts_each_shuffle(write):
    game = lifecli.Game(["Ann", "Bob", "Cy", "Dee"], edition="modern", seed=1)
    while not game.over:
        game.answer(game.suggest("steady")) if game.question else game.spin()
    text = game.to_scenario()
    assert "\ndecks.college_career = [" in text.partition("[[turns]]")[2]
    assert lifecli.run_scenario(write("a.toml", text)).passed
    unscripted = "\n".join(line for line in text.splitlines() if not line.startswith("decks.college"))
    assert not lifecli.run_scenario(write("b.toml", unscripted)).passed


def test_a_table_plays_on_from_a_turns_decks_and_saves_the_next_shuffle(tmp_path):
    second = (
        'decks.college_career = ["teacher"]\nplay = ["spin 3", "career teacher", "salary 80000", "spin 2"]'
    )
    evening = Evening.after(f"{GRADUATES}{FIRST_TURN}[[turns]]\n{second}", path=tmp_path / "a.toml")
    deck = evening.match.state.decks["college_career"]
    assert (evening.player("Bob").career, sorted(deck)) == ("teacher", sorted(CAREERS[2:]))
    assert not evening.match.state.unshuffled
    assert evening.reopened().match.state.decks["college_career"] == deck


def test_a_turn_fails_if_it_names_a_card_that_is_not_in_the_deck(write, cli):
    write("a.toml", f'{GRADUATES}{FIRST_TURN}[[turns]]\ndecks.college_career = ["teacher", "doctor"]')
    result = cli("run", "a.toml")
    assert result.exit_code == 1
    assert 'a.toml:9: turn 2: decks.college_career: no "doctor" is left to put next' in result.output


def test_a_turn_that_names_no_such_card_is_unreadable(write):
    with pytest.raises(FileError, match=':7: college_career: unknown college_career card "athlete"'):
        lifecli.run_scenario(write("a.toml", f'{GRADUATES}[[turns]]\ndecks.college_career = ["athlete"]'))


def test_simulate_keeps_what_a_turn_has_named_and_deals_the_rest(write):
    text = f'{GRADUATES}{FIRST_TURN}[[turns]]\ndecks.college_career = ["teacher"]\nplay = ["spin 1"]'
    position = position_after(Run(load_scenario(write("a.toml", text))).finish())
    decks = [position.deal(seed).decks["college_career"] for seed in range(20)]
    assert {deck[0] for deck in decks} == {"teacher"}
    assert {deck[1] for deck in decks} == set(edition_named("modern").box["college_career"]) - {
        "teacher",
        "doctor",
    }
