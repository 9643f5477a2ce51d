"""Writes played turns as a scenario, laid out as a person would write it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, Step, TurnRecord
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin
from lifecli.engine.setup import Setup, lay_out, place, player_keys
from lifecli.engine.state import Card, State
from lifecli.errors import Refused
from lifecli.files.values import as_toml, toml_key
from lifecli.scenario.expectations import actual
from lifecli.scenario.keys import FORMAT
from lifecli.variants.writing import toml_lines
from lifecli.words import printable

_WIDTH = 100

Decks = Mapping[str, list[Card]]


def export(
    title: str, turns: Sequence[TurnRecord], expect: bool = True, opening: TurnRecord | None = None
) -> str:
    """The scenario that plays from the first turn's start to the last one's, and may `expect` it.

    Given the `opening` that led to the first turn, it writes that one's fixes out instead of setting them up.
    """
    positions = [turn.before for turn in turns]
    start, fixes = positions[0], opening.fixes if opening else []
    if opening and fixes:
        start = replace(opening.before, mover=start.mover)
    edition, skipped = positions[0].edition, positions[0].turn
    if edition.varied and positions[-1].turn >= edition.rules.turn_limit > skipped:
        # The scenario counts its turns from its own start.
        edition = edition.with_options({"turn_limit": edition.rules.turn_limit - skipped})
    lines = list(_setup(edition, title, start))
    keys = list(player_keys(edition))
    lying: Decks = positions[0].decks
    for turn, after in zip(turns, positions[1:], strict=False):
        play, decks = _replayed(turn)
        lines += ("", "[[turns]]", pair("player", turn.player))
        lines += [pair("fix", list(map(str, fixes)))] if fixes else []
        lines += (pair(f"decks.{deck}", cards) for deck, cards in _shuffled(lying, turn.before.decks))
        lines.append(pair("play", play))
        # The fixes that follow a turn go with the next one.
        ended = [taken.before for taken in turn.taken if taken.before]
        if expect:
            lines += _expectations(turn, [*ended, after][0], keys, last=after is positions[-1])
        lying, fixes = decks, turn.fixes[len(turn.fixes) - len(ended) :]
    return "\n".join(lines) + "\n"


def _setup(edition: Edition[Any], title: str, state: State[Any]) -> Iterator[str]:
    yield pair("format", FORMAT)
    yield pair("title", printable(title))
    yield pair("edition", edition.name)
    yield pair("first", state.players[state.mover].name)
    players = [_player(state, player.name) for player in state.players]
    usual = edition.orders(lay_out(edition, Setup(players)))
    yield from (pair(key, names) for key, names in edition.orders(state).items() if names != usual[key])
    yield from toml_lines(edition)
    if exact := incomplete_decks(state):
        yield pair("exact_decks", exact)
    yield from ("", "[decks]")
    yield from (pair(deck, cards) for deck, cards in state.decks.items())
    for player in players:
        yield from ("", "[[players]]")
        yield from (pair(key, value) for key, value in player.items())


def incomplete_decks(state: State[Any]) -> list[str]:
    """The decks of which some cards are nowhere in the game, as `exact_decks` leaves them."""
    edition = state.edition
    counts = Counter(deck for player in state.players for deck, _ in edition.face_up(player))
    for key, deck in edition.face_down.items():
        counts[deck] += sum(map(len, state.held[key].values()))
    for deck, cards in state.decks.items():
        counts[edition.source_of(deck)] += len(cards)
    return [deck for deck, cards in edition.box.items() if counts[deck] < len(cards)]


def _player(state: State[Any], name: str) -> dict[str, Any]:
    """Every key that differs from its default. Some defaults follow from other keys, so those come first."""
    edition, player = state.edition, state.player(name)
    given: dict[str, Any] = {"name": name, "at": player.at} if player.begun else {"name": name}
    for key in [*edition.player_keys, *player_keys(edition)]:
        if key in state.held:
            if state.held[key][name] or key == "cards":
                given[key] = state.held[key][name]
        elif getattr(player, key) != getattr(place(edition, given), key):
            given[key] = getattr(player, key)
    return {key: given[key] for key in ["name", *player_keys(edition)] if key in given}


def _shuffled(lying: Decks, found: Decks) -> Iterator[tuple[str, list[Card]]]:
    """The decks that a turn finds in another order than the turn before left them."""
    for deck, cards in found.items():
        if cards != lying[deck] and sorted(cards) == sorted(lying[deck]):
            yield deck, cards


def _expectations(turn: TurnRecord, after: State[Any], own_keys: list[str], last: bool) -> Iterator[str]:
    edition, before, mover = after.edition, turn.before, turn.player
    for who in [*(player.name for player in after.players), "game"]:
        if who == "game":
            keys, always = [*edition.game_facts(after), "winners", "over"], ["over"] if last else []
        else:
            keys = [*own_keys, *(["worth"] if after.over else [])]
            always = ["at", "cash", "worth"] if who == mover else ["worth"]
        expected = [
            f"{key} = {as_toml(actual(after, who, key))}"
            for key in keys
            if key in always or actual(after, who, key) != actual(before, who, key)
        ]
        if expected:
            yield f"expect.{toml_key(who)} = {{ {', '.join(expected)} }}"


def play_entries(turn: TurnRecord) -> list[str]:
    """A turn's `play`. A pass is left out, unless its question would then take a later one's answer."""
    return _replayed(turn)[0]


def _replayed(turn: TurnRecord) -> tuple[list[str], Decks]:
    """A turn's `play`, and the decks as a scenario leaves them after it: unshuffled."""
    game, written = Game(turn.before.copy()), turn.steps
    declined: dict[int, Question] = {}
    answered: dict[int, Question] = {}
    game.begin_turn()
    # An old save's turn may play differently by now.
    with suppress(Refused):
        for index, step in enumerate(turn.steps):
            if isinstance(step, int) and isinstance(game.pending, Spin):
                declined = {}
                game.spin(step)
            elif isinstance(step, Fix):
                if game.pending:
                    _write_before_fix(written, answered, game)
                game.fix(step)
            elif not isinstance(step, int) and (question := game.question_for(step[0])):
                name, answer = step
                # Only a variant's road can put one question twice between spins, as two markets do.
                for earlier, asked in declined.items():
                    if asked.player.name == name and asked.fits(answer):
                        written[earlier] = name, Answer(PASS.verb, str(answer))
                declined |= {index: question} if answer == PASS else {}
                answered[index] = question
                game.answer(question, answer)
    steps = (step for step, taken in zip(written, turn.taken, strict=True) if not taken.before)
    play = [entry(step, turn.player) for step in steps if not isinstance(step, tuple) or step[1] != PASS]
    return play, game.state.decks


def _write_before_fix(written: list[Step | Fix], answered: Mapping[int, Question], game: Game) -> None:
    """Leaves out the open bets that a fix drops, and writes out a declined offer, which it must follow."""
    for index, asked in answered.items():
        if asked in game.state.window:
            written[index] = asked.player.name, PASS
        elif asked.given is PASS and asked.manner is Manner.CHOICE:
            written[index] = asked.player.name, Answer(PASS.verb, str(asked.options()[0]))


def entry(step: Step | Fix, mover: str) -> str:
    if isinstance(step, Fix):
        return f"fix {step}"
    if isinstance(step, int):
        return f"spin {step}"
    name, answer = step
    return str(answer) if name == mover else f"{name}: {answer}"


def pair(key: str, value: Any) -> str:
    line = f"{key} = {as_toml(value)}"
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    rows = [" "]
    for item in map(as_toml, value):
        if len(rows[-1]) + len(item) + 2 > _WIDTH:
            rows.append(" ")
        rows[-1] += f" {item},"
    return "\n".join([f"{key} = [", *rows, "]"])
