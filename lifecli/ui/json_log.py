"""A played scenario, and a board, as data against which another implementation can be tested."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from lifecli.api.values import event_of
from lifecli.engine.board_reader import space_keys
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, TurnRecord
from lifecli.engine.setup import player_keys
from lifecli.engine.state import State
from lifecli.scenario.expectations import actual
from lifecli.scenario.runner import Run

FORMAT = 1

Message = dict[str, Any]


def game_log(run: Run) -> str:
    """All that a run has played, secrets included, as JSON lines."""
    return "".join(json.dumps(message) + "\n" for message in _messages(run))


def _messages(run: Run) -> Iterator[Message]:
    scenario, state = run.scenario, run.state
    edition, variant = scenario.edition, scenario.edition.variant
    yield {
        "type": "setup",
        "format": FORMAT,
        "file": scenario.section.file,
        "title": scenario.title,
        "edition": edition.name,
        "options": asdict(edition.rules),
        "edits": {
            "spaces": [{"id": name, **keys} for name, keys in variant.spaces],
            "cards": dict(variant.cards),
        },
        **_position(scenario.start),
    }
    for number, turn in enumerate(run.played):
        if number and (shuffled := scenario.turns[number - 1].decks):
            decks = {deck: turn.before.decks[deck] for deck in shuffled}
            yield {"type": "decks", "turn": number, "decks": decks}
        told = 0
        for place, command in _commands(number, turn):
            yield from (_event(edition, number, event) for event in turn.events[told:place])
            yield command
            told = place
        yield from (_event(edition, number, event) for event in turn.events[told:])
    yield {"type": "end", "over": state.over, "winners": state.winners, **_position(state)}


def _position(state: State[Any]) -> Message:
    keys = [*player_keys(state.edition), "begun", "finished", "worth"]
    players = [
        {"name": player.name, **{key: actual(state, player.name, key) for key in keys}}
        for player in state.players
    ]
    return {"players": players, **state.edition.orders(state), "decks": state.decks}


def _commands(number: int, turn: TurnRecord) -> Iterator[tuple[int, Message]]:
    """Each answer and fix, after so many of the turn's events. No record holds a question, so it replays."""
    game = Game(turn.before.copy())
    events = game.record().events
    if turn.steps and number:
        game.begin_turn()
    elif turn.steps and isinstance(turn.steps[0], int):
        game.begin_opening()
    for step in turn.steps:
        place = len(events)
        if isinstance(step, tuple):
            name, answer = step
            kind = game.asked(name).kind
            yield (
                place,
                {"type": "answer", "turn": number, "player": name, "kind": kind, "command": str(answer)},
            )
        game.take(step)
        if isinstance(step, Fix):
            values = {change.key: actual(game.state, step.player, change.key) for change in step.changes}
            said = {"player": step.player, "command": f"fix {step}", "values": values}
            yield place, {"type": "fix", "turn": number, **said}


def _event(edition: Edition[Any], turn: int, event: Event) -> Message:
    sides = {event.player: event.cash, event.other: event.other_cash} if event.gain else {}
    cash = {name: amount for name, amount in sides.items() if name}
    return {"type": "event", "turn": turn, **vars(event_of(edition, event)), "cash": cash}


def board_data(edition: Edition[Any]) -> Message:
    """What `board --json` prints."""
    keys = ["id", *space_keys(type(edition))]
    return {
        "format": FORMAT,
        "edition": edition.name,
        "title": edition.variant.title,
        "spaces": [
            {
                **{key: getattr(space, key) for key in keys},
                "successors": space.successors,
                "effect": edition.effect(space),
            }
            for space in edition.board
        ],
        "cards": {
            **{card: {"effect": effect} for card, effect in edition.cards.items()},
            **dict(_card_tables(edition)),
        },
        "decks": dict(edition.box),
        "options": asdict(edition.rules),
    }


def _card_tables(edition: Edition[Any]) -> Iterator[tuple[str, Message]]:
    """The tables that a variant can have under `cards`, as they stand after its edits."""
    printed, edits = edition.printed_cards, dict(edition.variant.cards)
    for card in {**printed, **edits}:
        keys = {**printed.get(card, {}), **edits.get(card, {})}
        # A new card leaves out the keys that it does not need, so another of its deck shows them.
        alike = next((each for each in printed.values() if each.get("deck") == keys.get("deck")), {})
        keys = {**{key: type(value)() for key, value in alike.items()}, **keys}
        if not keys.pop("remove", False):
            yield card, keys
