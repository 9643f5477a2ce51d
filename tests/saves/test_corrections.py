"""A save outlives corrections to the rules, the board and the computer players."""

import pytest

from lifecli import ai
from lifecli.editions import NAMES, edition_named
from lifecli.engine.events import Event
from lifecli.saves.format import RESTARTED, load
from lifecli.session.prompt import Stop
from saved_games import Evening, finished, lifecli, midway

BOARD = edition_named("classic").board
CAREERS = edition_named("modern").careers
TABLE = 'players = [{ name = "Ann", at = "lucky-day-1", cash = 100_000 }, { name = "Bob", at = "furniture" }]'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def double_every_amount(monkeypatch, edition):
    for space in edition_named(edition).board:
        if space.kind in ("collect", "pay"):
            monkeypatch.setattr(space, "amount", 2 * space.amount)


@pytest.mark.mostly_slow
@pytest.mark.no_cover
@pytest.mark.parametrize("edition", NAMES)
def test_finished_turns_stand_whatever_has_changed(path, monkeypatch, edition):
    evening = midway(edition)
    while evening.prompt.stop is not Stop.CONTINUE:
        next(evening.at_random(len(evening.match.now.taken)))
    told = lifecli("replay", evening.saved_in(path)).output
    double_every_amount(monkeypatch, edition)
    monkeypatch.setattr(
        ai, "decide", lambda level, question, state, luck, events=(): question.sample(luck // 3)
    )
    assert lifecli("replay", path).output == told
    again = Evening.resume(path)
    assert (again.moment(), again.history()) == (evening.moment(), evening.history())
    assert RESTARTED not in again.news()
    again.autosave.close()
    again.autosave.path = None
    assert len(list(again.at_random(0))) > 50


def test_a_computers_answers_in_the_unfinished_turn_stand(path, monkeypatch):
    evening = midway("classic")
    assert any(taken.step[0] == "Cy" for taken in evening.match.now.taken if not isinstance(taken.step, int))
    monkeypatch.setattr(ai, "decide", None)
    assert load(evening.saved_in(path)).session.match.now.taken == evening.match.now.taken


@pytest.mark.parametrize(("key", "value"), [("kind", "miss_turn"), ("amount", 5)])
def test_an_unfinished_turn_that_plays_differently_starts_again_with_the_same_spin(
    path, monkeypatch, key, value
):
    evening = Evening.after(TABLE, [4]).type("Bob: bet 1k on 4", "")
    assert evening.player("Ann").cash == 400_000
    evening.saved_in(path)
    monkeypatch.setattr(BOARD["horse-race"], key, value)
    assert RESTARTED in lifecli("replay", path).output
    again = Evening.resume(path)
    assert RESTARTED in again.news()
    assert (again.prompt.stop, again.player("Ann").at, again.player("Bob").cash) == (
        Stop.SPIN,
        "lucky-day-1",
        10_000,
    )
    assert "no new wager" in again.refusal("Bob: bet 9k on 4")
    assert "Ann spins 4" in again.type("Bob: bet 1k on 4", "").news()
    assert again.player("Bob").cash == 19_000
    again = again.reopened()
    assert RESTARTED not in again.news()
    again.autosave.close()


def test_a_computers_restarted_spin_waits_for_the_bets_that_were_on_it(path, monkeypatch):
    Evening.after(TABLE, [4], "cpu:Ann").type("bet 1k on 4", "").saved_in(path)
    monkeypatch.setattr(BOARD["horse-race"], "amount", 5)
    again = Evening.resume(path)
    assert again.prompt.stop is Stop.SPIN
    assert again.type("bet 1k on 4").player("Bob").cash == 19_000
    again.autosave.close()


def test_a_spin_that_is_no_longer_due_restarts_the_turn(path, monkeypatch):
    scenario = 'players = [{ name = "Ann", at = "help-uncle" }, { name = "Bob", cash = 0 }]'
    Evening.after(scenario, [1, 9]).type("", "").saved_in(path)
    assert not load(path).restarted
    monkeypatch.setattr(BOARD["wedding"], "kind", "revenge")
    assert load(path).restarted


def test_an_answer_that_is_no_longer_asked_for_restarts_the_turn(path, monkeypatch):
    Evening.after(TABLE).type("Bob: bet 1k on 4").saved_in(path)
    monkeypatch.setitem(vars(edition_named("classic").rules), "stake_step", 50_000)
    assert load(path).restarted


def test_a_correction_that_the_turn_has_not_met_changes_nothing(path, monkeypatch):
    Evening.after(TABLE.replace("lucky-day-1", "payday-4"), [1, 3]).type("").saved_in(path)
    monkeypatch.setitem(vars(edition_named("classic").rules), "jackpot", 50_000)
    again = Evening.resume(path)
    assert again.type("gamble 3 7").player("Ann").cash == 150_000
    assert RESTARTED not in again.news()
    again.autosave.close()


def test_undo_into_a_turn_that_plays_differently_restarts_it(path, monkeypatch):
    Evening.after(TABLE, [4]).type("", "pass").saved_in(path)
    monkeypatch.setattr(BOARD["horse-race"], "amount", 5)
    again = Evening.resume(path)
    assert again.player("Ann").cash == 400_000
    assert "so it starts again" in again.type("undo", "yes").news()
    assert again.type("").player("Ann").cash == 100_005
    again.autosave.close()


@pytest.mark.no_cover
def test_an_event_that_is_no_longer_told_is_still_retold(path):
    match = load(finished("classic").saved_in(path)).session.match
    match.past[3].events.append(Event("old-{tax}", "Ann", amount=9_000_000, gain=-9_000_000, cash=5))
    match.past[3].sealed = b""
    evening = Evening.new("classic", "Ann Bob Cy")
    evening.session.match = match
    told = lifecli("replay", evening.saved_in(path)).output
    assert "Ann: old-tax $9,000,000" in told
    assert "Ann: -$9,000,000" in lifecli("resume", path).output


def remove_space(monkeypatch, gone):
    # A copy: putting a deleted key back would change the board's order for later tests.
    monkeypatch.setattr(BOARD, "spaces", {key: space for key, space in BOARD.spaces.items() if key != gone})


def test_a_space_that_has_gone_only_closes_the_turns_that_began_on_it(path, monkeypatch):
    Evening.after(TABLE, [1, 2]).type("", "", "").saved_in(path)
    remove_space(monkeypatch, "lucky-day-1")
    monkeypatch.setattr(BOARD["payday-4"], "next", "son-1")
    monkeypatch.setattr(BOARD, "_onward", {})
    assert "Ann spins 1" in lifecli("replay", path).output
    refused = lifecli("export", path)
    assert refused.exit_code == 2
    assert 'cannot set up turn 1: unknown space "lucky-day-1"' in refused.stderr
    again = Evening.resume(path)
    assert "cannot go back to turn 1" in again.type("undo", "yes").refusal("undo")
    again.autosave.close()


def test_a_car_on_a_space_that_has_gone_is_named_and_the_file_left(path, monkeypatch):
    saved = Evening.after(TABLE).saved_in(path).read_bytes()
    remove_space(monkeypatch, "furniture")
    result = lifecli("resume", path)
    assert result.exit_code == 2
    assert 'cannot continue it: unknown space "furniture"' in result.stderr
    assert path.read_bytes() == saved


def test_a_road_that_has_gone_stays_in_the_history(path, monkeypatch):
    Evening.new().type("road university").saved_in(path)
    monkeypatch.setitem(edition_named("classic").vocabulary, "road", ["business"])
    assert load(path).restarted


def test_an_export_that_would_fail_says_so(path, monkeypatch):
    finished("classic").saved_in(path)
    double_every_amount(monkeypatch, "classic")
    assert "played under other rules" in lifecli("export", path).stderr
    modern = finished("modern").saved_in(path)
    monkeypatch.setattr(
        edition_named("modern"), "box", {**edition_named("modern").box, "life_tile": [5] * 25}
    )
    assert "played under other rules" in lifecli("export", modern).stderr


def test_an_export_that_cannot_be_set_up_says_why(path, monkeypatch):
    finished("modern").saved_in(path)
    for name, career in CAREERS.items():
        monkeypatch.setitem(CAREERS, name, career._replace(max_salary=1))
    result = lifecli("export", path, "--turns", "30")
    assert result.exit_code == 2
    assert "cannot set up turn 30" in result.stderr
