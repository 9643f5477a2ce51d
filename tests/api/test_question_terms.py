"""A question's `amount`, `other` and `space`, which spare a program from reading its text."""

import json
import re
from dataclasses import replace

import pytest

from lifecli import Game
from lifecli.editions import NAMES

WINDFALL = """
players = [
  { name = "Ann", at = "start-business", cards = [] },
  { name = "Bob", at = "tennis", cards = %s },
]
"""


def terms(question):
    return question.kind, question.amount, question.other, question.space


@pytest.mark.parametrize("hand", ['["collect"]', "[]"])
def test_they_are_the_same_whatever_the_hand_holds(hand, write):
    game = Game.from_scenario(write("a.toml", WINDFALL % hand))
    assert terms(game.question) == ("bet", 24_000, "Ann", "start-business")
    game.answer("pass")
    game.spin(1)
    # Half of the $300,000 inheritance.
    assert terms(game.question) == ("collect", 150_000, "Ann", "inheritance")


def test_equality_and_repr_leave_them_out(write):
    question = Game.from_scenario(write("a.toml", WINDFALL % "[]")).question
    bare = replace(question, amount=0, other="", space="")
    assert (question, repr(question)) == (bare, repr(bare))


@pytest.mark.parametrize("edition", NAMES)
def test_the_first_sum_in_a_text_is_the_amount(edition):
    game, kinds = Game(["Ann", "Bob", "Cy"], edition=edition, seed=3), set()
    while not game.over:
        if not (question := game.question):
            game.spin()
            continue
        if found := re.search(r"\$([\d,]*\d)", question.text):
            assert question.amount == int(found[1].replace(",", "")), question
            kinds.add(question.kind)
        game.answer(game.suggest("random"))
    assert len(kinds) >= 4


def test_a_json_prompt_has_them(cli, write):
    path = write("a.toml", WINDFALL % '["collect"]')
    printed = cli(
        "play", "--from", path, "--json", "--no-save", "--real-wheel", input="pass\nspin 1\n"
    ).stdout
    prompts = [each for each in map(json.loads, printed.splitlines()) if each["type"] == "prompt"]
    seen = {each["kind"]: (each["amount"], each["other"], each["space"]) for each in prompts}
    assert seen["spin"] == (0, "", "")
    assert seen["collect"] == (150_000, "Ann", "inheritance")
