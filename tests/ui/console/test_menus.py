"""Menus that lead to menus, and what a menu says of a choice."""

import re

from at_table import Seated


def titles(table, *lines):
    """The start of the prompt's text after each line."""
    found = []
    for text in lines:
        table.type(text)
        found.append(table.console.prompt().text[:8])
    return found


def test_escape_goes_back_one_menu_at_a_time():
    table = Seated.new("Ann", "Bob", pace="book")
    game = table.console.prompt().text[:8]
    down = titles(table, "menu", "Players", "Bob", "Fix a mistake", "Cash")
    assert len(set(down)) == 5
    assert titles(table, *["cancel"] * 5) == [*reversed(down[:-1]), game]


def test_changing_a_setting_adds_no_step_to_go_back():
    table = Seated.new("Ann", "Bob", pace="book")
    table.type("menu", "Settings", "Speed: normal", "Mouse: on", "Keep it on")
    assert titles(table, "cancel") == ["Menu"]


def test_revenge_says_who_cannot_pay_and_what_happens_then():
    players = """players = [
      { name = "Ann", at = "payday-5" },
      { name = "Bob", at = "cats", cash = 199_000 },
      { name = "Cy", at = "birthday", cash = 200_000 },
    ]"""
    table = Seated.at(players, 1, pace="book")
    table.type("spin")
    bob, cy, _ = table.console.prompt().choices
    assert (bob.facts, cy.facts) == (("has $199,000, too little to pay",), ("has $200,000",))
    assert bob.opens.actions[0].facts == ("has only $199,000, so pays nothing and goes back 10 spaces",)


def test_a_hint_is_for_the_player_who_is_choosing_a_stake():
    players = 'players = [{ name = "Ann", at = "oil-2" }, { name = "Bob", at = "cats", cash = 50_000 }]'
    table = Seated.at(players, 1, pace="flow")
    table.type("Bob: bet")
    assert re.search(r"Hint: No bet\. You are heading for about \S+ and Ann for", table.type("hint"))
