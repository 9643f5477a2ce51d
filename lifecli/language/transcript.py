"""The transcript: a whole game in terse lines, secrets included. It is a public format."""

from collections.abc import Iterable, Iterator
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.setup import player_keys
from lifecli.engine.state import State
from lifecli.files.values import as_toml
from lifecli.words import dollars, plural

VERSION = 1
_UNINDENTED = ("turn", "winner", "joint-winner", "no-winner")


def heading(state: State[Any]) -> Iterator[str]:
    """The set-up: the house rules, a variant's edits, and each player's keys that are not empty."""
    edition = state.edition
    yield f"lifecli transcript {VERSION}, {edition.name} edition"
    # Only those changed, so that a new house rule leaves old transcripts as they are.
    for option in edition.changed_options:
        yield f"Option {option}: {edition.figures[option]}"
    for part, edits in (("Space", edition.variant.spaces), ("Card", edition.variant.cards)):
        for name, keys in edits:
            yield f"{part} {name}: {', '.join(f'{key} = {as_toml(value)}' for key, value in keys.items())}"
    blank = edition.player_type("")
    for player in state.players:
        facts = [f"at {player.at}" if player.begun else "not begun", f"cash {dollars(player.cash)}"]
        for key in player_keys(edition):
            value = state.value_of(player, key)
            if key not in ("at", "cash") and value and value != getattr(blank, key, None):
                facts.append(_fact(key, value))
        yield f"{player.name}: {', '.join(facts)}"
    for key, names in edition.orders(state).items():
        if names:
            yield f"{key.capitalize()}: {', '.join(names)}"


def _fact(key: str, value: object) -> str:
    if value is True:
        return key
    if isinstance(value, list | tuple):
        return f"{key} {' '.join(dollars(item) if isinstance(item, int) else item for item in value)}"
    return f"{key} {dollars(value) if isinstance(value, int) and key.startswith('salary') else value}"


def record(edition: Edition[Any], events: Iterable[Event]) -> Iterator[str]:
    titles = set()
    for event in events:
        opening = event.kind == "spin" and event.what == "opening"
        title = "The opening" if opening else "The count" if event.kind in ("count", "worth") else ""
        if title and title not in titles:
            titles.add(title)
            yield title
        if line := _line(edition, event):
            yield line if event.kind in _UNINDENTED else f"  {line}"


def recorded(edition: Edition[Any], template: str, event: Event) -> str:
    """A telling's `record`, filled in."""
    return template.format(
        **{**event._asdict(), "amount": dollars(event.amount)},
        asset=edition.label(event.what),
        children=plural(event.number, "child", "children"),
        notes=plural(event.number, edition.note_word),
    )


def _line(edition: Edition[Any], event: Event) -> str:
    text = recorded(edition, edition.tellings[event.kind].record, event)
    if not event.gain:
        return text
    amount = dollars(event.amount)
    if not event.other:
        verb = "gets" if event.gain > 0 else "pays"
        return f"{event.player} {verb} {amount}: {text} ({event.player} {dollars(event.cash)})"
    sides = [(event.player, event.cash), (event.other, event.other_cash)]
    (payer, left), (payee, has) = sides if event.gain < 0 else sides[::-1]
    return f"{payer} pays {payee} {amount}: {text} ({payer} {dollars(left)}, {payee} {dollars(has)})"
