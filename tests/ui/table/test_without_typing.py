"""Whole games with nothing typed: by the mouse alone, and by the arrows, Enter, Space and Escape alone."""

import re

import pytest

from at_live import ESCAPE, RIGHT, Live
from lifecli.cli.starting import new_session
from lifecli.session.prompt import Stop
from lifecli.session.seats import read_seats
from lifecli.ui.console.context import Exit
from lifecli.variants import load_variant


class Mouse:
    def __init__(self, game):
        self.game = game

    def choose(self, label):
        """A label is looked for on the screen, with a space or a frame's edge at each side."""
        pattern = re.compile(rf"(?<![\w$,]){re.escape(label)}(?![\w,]| \w)")
        rows = self.game.rows[:-1]
        y, found = max((y, found) for y, row in enumerate(rows) if (found := pattern.search(row)))
        self.game.click((found.start(), y))

    def menu(self):
        self.choose("Menu")

    def reveal(self):
        self.game.click("turn them over")


class Keys(Mouse):
    def choose(self, label):
        for _ in range(30):
            if self.game.press(RIGHT).rows[-1].endswith(f"Enter: {label}"):
                return self.game.press("\r")
        raise AssertionError(f"the arrow keys do not reach {label}:\n{self.game.text}")

    def menu(self):
        self.game.press(ESCAPE)

    def reveal(self):
        self.game.press(" ")


def wanted(prompt, done):
    """What a player who tries everything once would choose."""
    labels = [action.label for action in (*prompt.choices, *prompt.picks, *prompt.buttons)]
    wager = next((label for label in labels if re.fullmatch(r"Bet|Invest|\w+ invests", label)), "")
    if wager and not done & {"bet", "invest"}:
        return wager
    private = prompt.private and prompt.stop in (Stop.QUESTION, Stop.WINDOW) and "Cards" in labels
    if private and not (prompt.default and "play" in done):
        return next((label for label in labels if label.endswith("looks")), "Cards")
    if prompt.stop in (Stop.ROUND, Stop.WINDOW):
        return next(action.label for action in reversed(prompt.actions) if action.command == prompt.default)
    return labels[1] if "one more number" in prompt.text else labels[0]


def answers_given(game):
    steps = (taken.step for turn in game.session.match.turns for taken in turn.taken if taken.by)
    return {step[1].verb for step in steps if not isinstance(step, int)}


@pytest.mark.slow
@pytest.mark.parametrize("way", [Mouse, Keys])
@pytest.mark.parametrize(("edition", "seed"), [("classic", 2), ("modern", 1)])
def test_a_whole_game(edition, seed, way):
    session = new_session(load_variant("short", edition), read_seats(["Ann", "Bob"]), seed)
    session.offers_rematch = True
    with Live(session, pace="flow", animate=False, guarded=True) as game:
        hand = way(game)
        for _ in range(1000):
            prompt = game.wait(1).console.prompt()
            if game.console.over:
                break
            if "look away" in game.text:
                hand.reveal()
            elif session.match.state.turn == 3 and not session.rewinds and prompt.stop is Stop.SPIN:
                hand.menu()
                game.wait(1)
                hand.choose("Undo")
            elif game.console.viewpoint.looking and not prompt.choices:
                hand.choose("Pass" if prompt.default and prompt.stop is Stop.QUESTION else "Hide")
            else:
                done = answers_given(game) | {wager.verb for wager in session.pace.wagers.values()}
                hand.choose(wanted(prompt, done))
        assert session.rewinds == 1
        assert answers_given(game) >= {"play", "bet" if edition == "classic" else "invest"}
        assert "Winner" in game.text
        hand.choose("Play again")
        assert game.wait(1).task.result() is Exit.REMATCH
