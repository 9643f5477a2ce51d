import pytest

from lifecli.cli import step
from scenario_samples import FAILING, PASSING, TRANSCRIPT, turn

TWO_TURNS = PASSING + '[[turns]]\nplay = ["spin 1"]\nexpect.Bob = { at = "adoption", children = 2 }\n'


@pytest.fixture
def walk(cli, write):
    return lambda content, typed: cli("run", write("a.toml", content), "--step", input=typed)


def test_enter_plays_one_turn_and_status_and_board_show_where_it_stands(walk):
    result = walk(TWO_TURNS, "status\n\nS\nboard\nhelp\nstatsu\nquit\n")
    opening, before, _, after, board, helped, unknown, left = result.output.split(" of 2 > ")
    assert opening.startswith(TRANSCRIPT.partition("Turn 1")[0])
    assert "$250,000" in before and "$205,000" not in before
    assert "$205,000" in after
    assert "Start" in board
    assert "take over from here" in helped
    assert 'did you mean "status"?' in unknown
    assert (result.exit_code, left) == (0, "quit\nLeft with 1 turn unchecked.\n")
    assert "Turn 2: Bob" not in result.output


def test_continue_plays_to_the_verdict_and_checks_the_golden(walk, write):
    result = walk(TWO_TURNS, "continue\n\n")
    assert result.exit_code == 0
    assert "Bob lands on adoption" in result.output
    assert result.output.endswith("1 passed\nEnd (Enter: quit) > \n")
    write("a.golden.txt", "other")
    assert walk(TWO_TURNS, "continue\n\n").exit_code == 1


def test_a_failure_is_shown_once_and_leaves_the_table_open_to_view(walk):
    result = walk(FAILING, "\nstatus\n")
    assert result.exit_code == 1
    assert (
        result.output.count("a.toml:10: turn 1: expect.Bob.cash") == result.output.count("Ann spins 2") == 1
    )
    assert "$205,000" in result.output.partition("End (")[2]


def test_input_that_runs_out_checks_the_rest(walk):
    assert walk(TWO_TURNS.replace("children = 2", "children = 3"), "").exit_code == 1


def test_ctrl_c_leaves_cleanly(walk, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(step, "read_line", interrupt)
    assert walk(TWO_TURNS, "").output.endswith("Left with 2 turns unchecked.\n")


def test_play_takes_over_between_turns(walk):
    result = walk(TWO_TURNS, "\nplay\nspin\nquit\n")
    assert result.exit_code == 0
    assert "Bob spins" in result.output.partition("> play")[2]


def test_play_takes_over_at_the_question_that_had_no_answer(walk):
    result = walk(turn('"spin 2"'), "\nplay\nrevenge Bob back\nquit\n")
    assert result.exit_code == 1
    assert "Ann sends Bob back" in result.output


def test_a_finished_game_cannot_be_taken_over(walk):
    finished = 'players = [{name="A", at="bankrupt"}, {name="B", at="millionaire"}]\n[[turns]]\n'
    assert "nothing to take over" in walk(finished, "play\nquit\n").output


@pytest.mark.parametrize("words", [[], ["a.toml", "a.toml"], ["a.toml", "--update"]])
def test_step_takes_one_file_alone(cli, words):
    result = cli("run", "--step", *words)
    assert result.exit_code == 2
    assert "--step takes one scenario file" in result.output
