"""What holds in a whole game under any variant. LIFECLI_VARIANT_SEEDS=START:STOP tries others."""

import os
from collections import Counter
from functools import cache
from itertools import cycle
from pathlib import Path

import pytest

from invented_variants import invented, invented_text
from lifecli.ai import computers
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.files.reader import parse_toml
from lifecli.language import transcript
from lifecli.language.rules_text import topics
from lifecli.scenario.export import export
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from random_games import PLAYERS, Record
from saved_games import Evening

if chosen := os.environ.get("LIFECLI_VARIANT_SEEDS"):
    SEEDS = list(range(*map(int, chosen.split(":"))))
else:
    SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 40))]

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@cache
def played(seed):
    """A game among all the levels of computer player, each of whose answers is checked."""
    edition = invented(seed)
    names = PLAYERS[: edition.seats[seed // 2 % len(edition.seats)]]
    state = lay_out(edition, Setup([{"name": name} for name in names], seed))
    sources = computers(edition, dict(zip(names, cycle(["expert", "random", "steady"]))), seed)
    for source in sources.values():
        source.checked = True
    game, record = Game(state, seed), Record([], [], [])
    game.begin_opening()
    game.run(sources)
    while not state.over:
        assert state.turn < edition.rules.turn_limit
        turn = game.record()
        record.positions.append(turn.before)
        game.begin_turn()
        game.run(sources)
        record.steps.append(turn.steps)
        record.events.append(state.events)
    record.positions.append(state.copy())
    return record


@pytest.mark.slow
def test_the_game_ends_for_a_reason_that_it_tells(seed):
    record = played(seed)
    end, told = record.positions[-1], {event.kind for event in record.events[-1]}
    assert all(player.finished for player in end.players) or told & {
        "tycoon-won",
        "turn-limit",
        "money-limit",
    }
    assert told & {"winner", "joint-winner", "no-winner"}


@pytest.mark.no_cover
@pytest.mark.mostly_slow
def test_cash_changes_only_by_the_transfers_told(seed):
    record = played(seed)
    cash = Counter(
        dict.fromkeys((p.name for p in record.positions[0].players), invented(seed).rules.starting_cash)
    )
    for events, after in zip(record.events, record.positions[1:], strict=True):
        for event in events:
            cash[event.player] += event.gain
            cash[event.other] -= event.gain
        assert all(player.cash == cash[player.name] and player.notes >= 0 for player in after.players)


@pytest.mark.no_cover
def test_every_card_is_somewhere_exactly_once(seed):
    edition = invented(seed)
    box = Counter((deck, card) for deck, cards in edition.box.items() for card in cards)
    for state in played(seed).positions:
        found = [(edition.source_of(deck), card) for deck, cards in state.decks.items() for card in cards]
        for key, deck in edition.face_down.items():
            found += [(deck, card) for pile in state.held[key].values() for card in pile]
        assert Counter(found + [card for player in state.players for card in edition.face_up(player)]) == box


@pytest.mark.no_cover
@pytest.mark.parametrize("part", ["whole", "end"])
def test_the_export_needs_no_other_file_and_passes(seed, part):
    edition, record = invented(seed), played(seed)
    start = 0 if part == "whole" else len(record.steps) // 2
    text = export("A game", record.turns[start:])
    run = Run(read_scenario(parse_toml(text, "export"))).finish()
    assert run.failure is None
    assert run.state.over
    assert [space.given for space in run.scenario.edition.board] == [space.given for space in edition.board]
    if part == "whole":
        events = [event for turn in record.events for event in turn]
        lines = [*transcript.heading(record.positions[0]), *transcript.record(edition, events)]
        assert run.transcript().splitlines() == lines


@pytest.mark.slow
def test_a_table_shows_everything_and_resumes_where_it_was(seed, write):
    variant = write("a.variant.toml", invented_text(seed))
    evening = Evening.new(None, "Ann Bob cpu:Cy:expert", seed, Path("game.toml"), variant=variant)
    variant.unlink()
    for count, _ in enumerate(evening.at_random(seed)):
        evening.news()
        if count % 25 == 3:
            for query in (
                "status",
                "board",
                "ahead",
                "hint",
                "rules roads",
                "space wedding",
                "help",
                "ledger",
            ):
                evening.console.handle(query)
        if count == 40:
            break
    resumed = evening.reopened()
    assert resumed.standing() == evening.standing()
    assert resumed.match.edition.variant == invented(seed).variant
    assert resumed.match.edition.rules == invented(seed).rules
    for _ in resumed.at_random(seed):
        resumed.news()
    assert resumed.reopened().history() == resumed.history()


@pytest.mark.mostly_slow
def test_the_board_and_the_rules_can_be_shown(seed, write, cli):
    write("a.variant.toml", invented_text(seed))
    for flags in ([], ["--list"], ["--plain"]):
        result = cli("board", "--variant", "a.variant.toml", *flags)
        assert (result.exit_code, "\x1b" in result.output) == (0, False)
    assert all(lines for lines in topics(invented(seed)).values())
