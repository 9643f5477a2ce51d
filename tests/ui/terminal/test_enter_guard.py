"""One key press answers one question."""

import pytest

from at_terminal import Terminal
from lifecli.ui.terminal.enter_guard import EnterGuard, ShownPrompt

SUE = ShownPrompt("whom to sue", "Ann")
OWN_CONTINUE = ShownPrompt("continue", "Ann")
OWN_WINDOW = ShownPrompt("block the claim", "Ann", risky=True)
BOBS_SPIN = ShownPrompt("spin", "Bob")
BOBS_WINDOW = ShownPrompt("block the lawsuit", "Bob", risky=True)


def used(prompt, enters):
    """Ann answers at time 0, and `prompt` follows at once. Returns which of the later Enters are used."""
    guard = EnterGuard()
    guard.show(SUE, -10)
    assert guard.accepts([0], 0)
    guard.show(prompt, 0.01)
    return [at for index, at in enumerate(enters) if guard.accepts(enters[index:], at + 1)]


def held(delay, interval):
    return [delay + interval * repeat for repeat in range(40)]


@pytest.mark.parametrize("prompt", [OWN_WINDOW, BOBS_SPIN, BOBS_WINDOW, SUE])
@pytest.mark.parametrize(
    "enters",
    [[0], [0.04], [0.1], [0.3], held(0.03, 0.03), held(0.25, 0.03), held(0.5, 0.09), held(0.66, 0.04)],
)
def test_a_doubled_or_held_enter_answers_for_nobody_else_and_passes_no_window(prompt, enters):
    assert used(prompt, enters) == []


@pytest.mark.parametrize("prompt", [OWN_CONTINUE, OWN_WINDOW, BOBS_SPIN, BOBS_WINDOW])
@pytest.mark.parametrize("enters", [[0.4], [0.5, 0.54], [3], [3, 3.1], held(3, 0.03)])
def test_someone_who_reads_is_heard_once(prompt, enters):
    assert used(prompt, enters) == enters[:1]


def test_ones_own_harmless_prompt_only_ignores_a_bounce():
    assert used(OWN_CONTINUE, [0.1]) == []
    assert used(OWN_CONTINUE, [0.25]) == [0.25]


def test_a_key_that_is_let_go_works_again():
    assert used(BOBS_WINDOW, [*held(0.5, 0.03), 2.1]) == [2.1]


def test_only_an_enter_that_could_be_a_first_repeat_is_kept_waiting():
    for at, verdict in ((0.5, None), (0.9, True)):
        guard = EnterGuard()
        guard.record(0)
        guard.show(BOBS_WINDOW, 0.01)
        assert guard.accepts([at], at) is verdict


def test_a_prompt_that_somebody_else_brought_up_needs_time_to_be_read():
    guard = EnterGuard()
    guard.show(ShownPrompt("waiting", "Bob"), 0)
    guard.show(BOBS_SPIN, 10)
    assert guard.accepts([10.1], 10.1) is False and guard.ignored
    assert not guard.show(BOBS_SPIN, 10.9)
    assert guard.accepts([11], 11) and not guard.ignored


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("term", ["xterm-256color", "dumb"])
def test_the_real_program_keeps_bobs_window_open(from_scenario, term):
    with Terminal(*from_scenario(1), "--no-animation", TERM=term) as terminal:
        terminal.until(lambda: "Enter: spin" in terminal.prompt).send("spin\r\r\r")
        terminal.until(lambda: "Enter: pass" in terminal.prompt).send("quit\r")
        assert terminal.end() == 0
    with Terminal("resume", "--no-animation", TERM=term) as terminal:
        terminal.until(lambda: "Enter: pass" in terminal.prompt)
        assert "Bob" in terminal.prompt
