"""Writes an example as a short scenario, laid out as a person would write it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.setup import player_keys
from lifecli.files.values import as_toml, toml_key
from lifecli.scenario.event_patterns import EventPattern, shortest
from lifecli.scenario.expectations import actual
from lifecli.scenario.export import entry, pair
from lifecli.scenario.finding.example import Keys
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.trial import Trial
from lifecli.words import dollars, listed, plural, title_of

_INCIDENTAL = ("borrow", "spin")
_LONGEST_TITLE = 70


def scenario_text(goal: Goal, trial: Trial, rules: Sequence[str] = ()) -> str:
    """A trial as a scenario. `rules` are the lines that name its variant and options, each a dotted key."""
    example, edition = trial.example, trial.start.edition
    places = [place for place in goal.places(trial.events) if place is not None]
    lines = [pair("title", _title(edition, goal, trial.events, places))]
    lines += [pair("edition", edition.name), *rules]
    lines += [pair("opening", example.opening)] if example.opening else []
    lines += [pair(key, names) for key, names in example.orders.items()]
    lines += [pair(f"decks.{deck}", cards) for deck, cards in example.decks.items()]
    lines += [pair("exact_decks", sorted(example.exact_decks))] if example.exact_decks else []
    lines += [
        "players = [",
        *(f"  {as_toml(_player(edition, each))}," for each in example.players),
        "]",
    ]
    for mover, steps in zip(trial.movers, example.turns, strict=True):
        lines += ["", "[[turns]]", pair("play", [entry(step, mover) for step in steps])]
    lines.append(pair("expect.game.events", _events(goal, trial.events, places)))
    return "\n".join([*lines, *_changes(edition, trial, [trial.events[place] for place in places])]) + "\n"


def _player(edition: Edition[Any], keys: Keys) -> Keys:
    """No hand is left to the deal, since a transcript's heading shows every one."""
    keys = {"cards": [], **keys} if edition.rules.starting_cards else keys
    return {key: keys[key] for key in ["name", *player_keys(edition)] if key in keys}


def _events(goal: Goal, events: Sequence[Event], places: Sequence[int]) -> list[object]:
    """What was asked for, in the order in which it happens."""
    patterns: dict[int, EventPattern] = {place: {"kind": events[place].kind} for place in sorted(places)}
    for place, wanted in zip(places, goal.wanted, strict=True):
        patterns[place].update(wanted)
    return list(map(shortest, patterns.values()))


def _changes(edition: Edition[Any], trial: Trial, wanted: Sequence[Event]) -> Iterator[str]:
    """All that the turn changes. Whether the money of those concerned moves is always expected."""
    before, after = trial.before, trial.after
    concerned = {trial.movers[-1], *(name for event in wanted for name in (event.player, event.other))}

    def changed(who: str, keys: Sequence[str]) -> dict[str, Any]:
        values = {key: actual(after, who, key) for key in keys}
        return {key: value for key, value in values.items() if value != actual(before, who, key)}

    for key, value in changed("game", [*edition.game_facts(after), "over", "winners"]).items():
        yield pair(f"expect.game.{key}", value)
    for name in trial.example.names:
        gain = after.player(name).cash - before.player(name).cash
        found = changed(name, list(player_keys(edition)))
        if name in concerned:
            moves = "at" in found or name == trial.movers[-1]
            found = {**({"at": after.player(name).at} if moves else {}), "cash": gain, **found}
        expected = dict(("gain", gain) if key == "cash" else (key, value) for key, value in found.items())
        if after.over:
            expected["worth"] = actual(after, name, "worth")
        if expected:
            yield pair(f"expect.{toml_key(name)}", expected)


def _title(edition: Edition[Any], goal: Goal, events: Sequence[Event], places: Sequence[int]) -> str:
    told = set(places)
    if len(places) == 1 and "space" in goal.wanted[0]:
        # A space's id says little, so the title goes on to what the space does.
        later = range(places[0] + 1, len(events))
        told.update([place for place in later if events[place].kind not in _INCIDENTAL][:1])
    title = "; ".join(_sentence(edition, events[place]) for place in sorted(told))
    # "Bob gives Ann $2,000" does not say that it is a baby gift.
    kinds = dict.fromkeys(str(wanted["kind"]) for wanted in goal.wanted if "kind" in wanted)
    unsaid = [kind for kind in kinds if not any(word[:4] in title.lower() for word in kind.split("-"))]
    title = title[:1].upper() + title[1:] + (f" ({', '.join(unsaid)})" if unsaid else "")
    if len(title) <= _LONGEST_TITLE:
        return title
    names = dict.fromkeys(
        str(each.get("kind") or edition.board[str(each["space"])].name) for each in goal.wanted
    )
    return title_of(listed(names))


def _sentence(edition: Edition[Any], event: Event) -> str:
    words = {
        **event._asdict(),
        **dict.fromkeys(("what", "asset"), edition.label(event.what)),
        "amount": dollars(event.amount),
        "children": plural(event.number, "child", "children"),
        "notes": plural(event.number, edition.note_word),
    }
    template = _template(edition, event.kind)
    return (template[:1].lower() + template[1:]).format_map(words)


def outline(edition: Edition[Any], kind: str) -> str:
    """An outcome in words, with capitals for what varies: "PLAYER inherits the bridge"."""
    return re.sub(r"\{(\w+)\}", lambda field: field[1].upper(), _template(edition, kind))


def _template(edition: Edition[Any], kind: str) -> str:
    """The transcript's words where they are a sentence about a player, and the screen's otherwise."""
    telling = edition.tellings[kind]
    is_sentence = telling.record.startswith("{player} ") or not telling.story
    return (telling.record if is_sentence else telling.story).rstrip(".!")
