"""Taking answers back, and what cannot be unseen."""

import pytest

from lifecli.session import undo
from lifecli.session.prompt import Stop
from saved_games import Evening

SEEN = "this spin has been seen before, so it takes no new wager"
QUIET = (
    'players = [{ name = "Ann", at = "revenge-1" }, { name = "Bob", at = "furniture", cards = ["collect"] }]'
)


def classic(at, *spins, more="", **others):
    ann = f'{{ name = "Ann", at = "{at}", cash = 100_000{more} }}'
    return Evening.after(f'players = [{ann}, {{ name = "Bob", at = "furniture" }}]', spins, **others)


def modern(at, *spins, more=""):
    players = f'{{ name = "Ann", at = "{at}"{more} }}, {{ name = "Bob", at = "life-5" }}'
    return Evening.after(f'edition = "modern"\nplayers = [{players}]', spins)


def undo_by_vote(evening, typed="undo"):
    assert evening.type(typed).prompt.stop is Stop.CONSENT
    return evening.type("yes")


def test_a_new_game_has_nothing_to_take_back():
    assert "nothing to take back" in Evening.new().refusal("undo")


def test_the_turns_of_a_scenario_are_not_taken_back():
    evening = Evening.after(QUIET + '\n[[turns]]\nplay = ["spin 2"]')
    assert "nothing to take back" in evening.refusal("undo")


def test_ones_own_answers_go_back_one_by_one_without_a_vote_and_in_the_open():
    evening = Evening.new()
    start, name = evening.standing(), evening.prompt.name
    evening.type("road university", "buy auto").news()
    assert evening.player(name).cash == 9_000
    assert f'Taken back: {name}\'s "buy auto".' in evening.type("undo").news()
    assert (evening.player(name).cash, evening.player(name).assets) == (10_000, ())
    assert evening.type("undo").standing() == start


def test_a_spin_needs_the_tables_yes_and_comes_out_the_same():
    evening = classic("revenge-1", 2)
    start = evening.standing()
    after = evening.type("").standing()
    assert "Ann would like to take back the last spin" in evening.type("undo").news()
    assert "already deciding" in evening.refusal("undo")
    assert "Nothing is changed." in evening.type("no").news()
    assert evening.standing() == after
    assert undo_by_vote(evening).standing() == start
    assert evening.type("").standing() == after


def test_a_pass_needs_a_yes():
    evening = Evening.new().type("road business", "no")
    assert "auto insurance" in undo_by_vote(evening).prompt.question.text


def test_another_players_answer_needs_a_yes_unless_that_player_asks():
    evening = Evening.after('players = [{ name = "Ann" }, { name = "Bob" }]').type("1", "yes")
    start = evening.standing()
    assert undo_by_vote(evening.type("Bob: bet 5k on 7")).standing() == start
    assert evening.type("Bob: bet 5k on 7", "Bob: undo").standing() == start
    assert evening.player("Bob").cash == 10_000


def test_a_revenge_needs_a_yes():
    evening = classic("payday-5", 1).type("", "revenge Bob back")
    assert evening.player("Bob").at != "furniture"
    assert undo_by_vote(evening).player("Bob").at == "furniture"


def test_a_card_seen_needs_a_yes_and_the_deck_gives_it_again():
    evening = Evening.new("modern")
    name = evening.prompt.name
    career = evening.type("road career").player(name).career
    assert undo_by_vote(evening).player(name).career == ""
    assert evening.type("road career").player(name).career == career != ""


def test_having_seen_the_tiles_at_the_estates_needs_a_yes():
    evening = modern("pension", 1).type("", "retire estates")
    assert evening.prompt.question.text == "Which LIFE tile do you keep?"
    assert undo_by_vote(evening).player("Ann").retired == ""


def test_a_secret_answer_is_taken_back_without_being_told():
    evening = modern("pension", 1).type("", "retire estates")
    tile = evening.prompt.question.legal()[0]
    evening.type(str(tile)).news()
    told = evening.type("undo").news() + evening.type("yes").news()
    assert "Taken back: Ann's last answer." in told
    assert str(tile.amounts[0]) not in told.replace(",", "")


@pytest.mark.parametrize("answer", ["pass", "play collect"])
def test_undo_does_not_tell_a_card_in_an_open_window_from_a_pass(answer):
    players = '{ name = "Ann", at = "daughter-1" }, { name = "Bob", cards = ["collect"] }, { name = "Cy" }'
    evening = Evening.after(f"players = [{players}]", [1]).type("", f"Bob: {answer}")
    assert "take back Bob's last answer. Does the whole table agree?" in evening.type("Bob: undo").news()


def test_having_seen_a_computer_pass_on_a_card_needs_a_yes():
    players = '{ name = "Ann", at = "raise-2" }, { name = "Bob", at = "life-5", cards = [] }'
    evening = Evening.after(f'edition = "modern"\nplayers = [{players}]', [5], "cpu:Bob").type("", "sue Bob")
    assert evening.player("Ann").cash == 110_000
    assert undo_by_vote(evening).player("Ann").cash == 10_000


def test_a_seen_spin_takes_no_new_bet_and_the_next_one_does():
    evening = undo_by_vote(classic("revenge-1", 2).type("Bob: bet 5k on 7", ""))
    undo_by_vote(evening)
    assert SEEN in evening.refusal("Bob: bet 5k on 2")
    assert SEEN in evening.refusal("Bob: bet 6k on 7")
    evening.type("Bob: bet 5k on 7", "", "", "Ann: bet 5k on 2")


def test_a_bet_that_was_withdrawn_before_the_spin_is_new_after_it():
    evening = classic("revenge-1", 2).type("Bob: bet 5k on 2", "Bob: undo", "")
    assert SEEN in undo_by_vote(evening).refusal("Bob: bet 5k on 2")


def test_a_bet_stands_through_an_undo_of_what_came_after_it():
    players = 'players = [{ name = "Ann", at = "revenge-1" }, { name = "Bob" }, { name = "Cy" }]'
    evening = Evening.after(players, [2]).type("Bob: bet 5k on 2", "Cy: bet 1k on 3", "Cy: undo", "")
    undo_by_vote(undo_by_vote(evening))
    assert evening.type("Bob: bet 5k on 2", "").player("Bob").cash == 55_000


def test_a_seen_spin_takes_no_new_gamble():
    evening = undo_by_vote(classic("payday-4", 1, 5).type("", "gamble 3 7"))
    assert SEEN in evening.refusal("gamble 5 7")
    assert evening.type("gamble 3 7").player("Ann").cash == 100_000
    assert undo_by_vote(evening).type("no").player("Ann").cash == 120_000


def test_the_next_players_spin_once_seen_cannot_be_gambled_on():
    evening = classic("payday-4", 1, 2).type("", "no", "", "")
    assert SEEN in undo_by_vote(undo_by_vote(evening)).refusal("gamble 2 7")


def test_the_next_players_spin_once_seen_cannot_be_played_on_the_market():
    evening = classic("payday-9", 1, 4, more=', assets = ["stock"]').type("", "no", "", "")
    assert SEEN in undo_by_vote(undo_by_vote(evening)).refusal("market")


def test_a_seen_spin_takes_no_new_tycoon_number():
    evening = classic("cruise-2", 1, 4, 1).type("", "tycoon 7", "")
    assert evening.player("Ann").at == "bankrupt"
    undo_by_vote(evening).type("undo")
    assert SEEN in evening.refusal("tycoon 4")
    assert evening.type("millionaire").player("Ann").at == "reckoning"


def test_a_seen_spin_takes_no_new_investment():
    evening = modern("lawsuit-1", 1, 6).type("", "invest 5k on 3", "")
    undo_by_vote(evening).type("Ann: undo")
    assert SEEN in evening.refusal("invest 5k on 6")
    assert SEEN in evening.refusal("Bob: invest 5k on 6")


def test_an_early_bet_goes_back_before_the_computer_spins_and_after():
    evening = classic("revenge-1", 2, 4, computers="cpu:Bob").type("", "bet 5k on 9", "undo")
    assert (evening.prompt.stop, evening.session.pace.wagers) == (Stop.CONTINUE, {})
    evening.type("bet 5k on 7", "")
    spun = evening.match.state.spins
    undo_by_vote(evening)
    assert (evening.prompt.stop, evening.match.now.player) == (Stop.SPIN, "Bob")
    assert evening.match.state.spins == spun - 1
    assert SEEN in evening.refusal("bet 5k on 4")
    assert SEEN in evening.refusal("bet 5k on 9")


def test_a_seen_spin_of_a_computer_takes_no_early_bet():
    evening = undo_by_vote(classic("revenge-1", 2, 4, computers="cpu:Bob").type("", "")).type("")
    assert evening.prompt.stop is Stop.CONTINUE
    assert SEEN in evening.refusal("bet 5k on 4")


def test_the_last_move_of_a_game_can_be_taken_back_until_the_count():
    evening = classic("cruise-2", 1, 7).type("", "tycoon 7", "")
    assert evening.match.state.winners == ("Ann",)
    state = undo_by_vote(evening).match.state
    assert (state.over, state.winners) == (False, ())
    assert "the game is over" in evening.type("", "").refusal("undo")


def test_a_resumed_game_can_go_back_and_remembers_what_was_seen(tmp_path):
    evening = classic("revenge-1", 2, path=tmp_path / "game.toml")
    start = evening.standing()
    evening = undo_by_vote(evening.type("").reopened()).reopened()
    assert evening.standing() == start
    assert SEEN in evening.refusal("Bob: bet 5k on 2")
    evening.autosave.close()


@pytest.mark.parametrize(("answer", "road"), [(True, "business"), (False, "university")])
def test_online_everybody_else_has_a_say(answer, road):
    evening = Evening.after('players = [{ name = "Ann" }, { name = "Bob" }, { name = "Cy" }]')
    session = evening.type("road university").session
    session.online = True
    undo.ask_to_undo(session, "Ann")
    undo.vote(session, "Cy", True)
    assert session.vote.undecided == ["Bob"]
    undo.vote(session, "Bob", answer)
    assert (session.vote, evening.player("Ann").road) == (None, road)
