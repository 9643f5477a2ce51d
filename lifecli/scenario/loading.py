"""Reads a scenario file. Whatever is not understood is an error, with its line."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lifecli import editions
from lifecli.engine.chance import MAX_SEED, WHEEL
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer
from lifecli.engine.setup import Setup, check_seats, deck_field, lay_out, player_keys
from lifecli.engine.state import State
from lifecli.errors import Impossible, Malformed
from lifecli.files import fields
from lifecli.files.reader import read_toml
from lifecli.files.section import Section
from lifecli.language.commands import Misshapen, read_answer, split_speaker
from lifecli.language.names import read_name
from lifecli.words import MAX_AMOUNT, fold, pick, printable, quoted, tidy

FORMAT = 1
MAX_TURNS = 20_000
MAX_ITEMS = 1_000
"""In any other list."""

_TOP_KEYS = ("format", "title", "edition", "players", "turns", "first", "opening", "seed", "decks", "options")


class PlayEntry(NamedTuple):
    """One item of a turn's `play`: a spin, or a command."""

    text: str
    spin: int = 0
    player: str = ""
    """Empty for the player whose turn it is."""
    answer: Answer | None = None
    refused: bool = False


class ScenarioTurn(NamedTuple):
    section: Section
    player: str
    entries: list[PlayEntry]
    expect: dict[str, dict[str, Any]]
    """By player's name, or "game"."""


@dataclass
class Scenario:
    section: Section
    title: str
    edition: Edition[Any]
    seed: int
    start: State[Any]
    first: str
    opening: list[int] | None
    turns: list[ScenarioTurn]


def load_scenario(path: Path) -> Scenario:
    return read_scenario(read_toml(path))


def read_scenario(top: Section) -> Scenario:
    if not top.data:
        raise top.error("holds nothing to run: a scenario needs players and turns")
    if (version := top.get("format", fields.whole(1), FORMAT)) > FORMAT:
        raise top.error(f"scenario format {version} is newer than this lifecli reads ({FORMAT})", "format")
    edition = editions.edition_named(
        top.get("edition", fields.one_of("edition", editions.NAMES), editions.DEFAULT)
    )
    _check_keys(top, edition, [*_TOP_KEYS, *edition.order_keys])
    try:
        setup = _read_setup(top, edition)
        start = lay_out(edition, setup)
    except Impossible as error:
        raise top.error(f"impossible set-up: {error}", *error.where) from None
    names = [player.name for player in start.players]
    first = top.get("first", fields.one_of("player", names, or_none=True), "")
    opening = top.get("opening", fields.list_of(fields.whole(WHEEL[0], WHEEL[-1])), None)
    if first and opening is not None:
        raise top.error("give `first` or `opening`, not both", "opening")
    if first and start.player(first).finished:
        raise top.error(f"impossible set-up: {first} has finished, so cannot go first", "first")
    sections = top.sections("turns")
    reader = _TurnReader(edition, start)
    title = printable(tidy(top.get("title", fields.text, "")))
    return Scenario(top, title, edition, setup.seed, start, first, opening, list(map(reader.read, sections)))


def _own_keys(edition: Edition[Any]) -> set[str]:
    blank: State[Any] = State([], {})
    decks = {*edition.box, *edition.side_decks}
    return {*player_keys(edition), *edition.order_keys, *edition.options, *decks, *edition.game_facts(blank)}


def _check_keys(section: Section, edition: Edition[Any], allowed: Collection[str]) -> None:
    for key, value in section.data.items():
        if key not in allowed:
            _refuse_misplaced(section, edition, key)
            section.allow(allowed)
        most, items = (MAX_TURNS, "turns") if key == "turns" else (MAX_ITEMS, "items")
        if isinstance(value, list) and len(value) > most:
            raise section.error(f"{key}: more than the limit of {most:,} {items}", key)


def _refuse_misplaced(section: Section, edition: Edition[Any], key: str) -> None:
    """Say so when a key is right, but for another edition or another place."""
    for other in map(editions.edition_named, editions.NAMES):
        if key in _own_keys(other) - _own_keys(edition):
            raise section.error(
                f"{quoted(key)} is a key of the {other.name} edition, and this is a {edition.name} game", key
            )
    if section.where and key in (*_TOP_KEYS, *edition.order_keys):
        raise section.error(f"{quoted(key)} belongs at the top of the file, above every [header]", key)
    if section.where[:1] != ("turns",) and key in ("play", "expect"):
        raise section.error(f"{quoted(key)} belongs to a turn; put [[turns]] above it", key)


def _read_keys(section: Section, edition: Edition[Any], keys: dict[str, fields.Field[Any]]) -> dict[str, Any]:
    _check_keys(section, edition, keys)
    return section.read(keys)


def _read_setup(top: Section, edition: Edition[Any]) -> Setup:
    if "players" not in top:
        raise top.error("holds nothing to run: there are no players")
    names: list[str] = []
    keys = {"name": lambda value: read_name(fields.text(value), names), **player_keys(edition)}
    players = []
    sections = top.sections("players")
    check_seats(edition, len(sections))
    for section in sections:
        players.append(_read_keys(section, edition, keys))
        names.append(section.need("name", keys["name"]))
    decks = {deck: deck_field(edition, deck) for deck in [*edition.box, *edition.side_decks]}
    order = fields.list_of(fields.one_of("player", names))
    return Setup(
        players,
        seed=top.get("seed", fields.whole(-MAX_SEED, MAX_SEED), 0),
        options=_read_keys(top.section("options"), edition, dict.fromkeys(edition.options, fields.flag)),
        decks=_read_keys(top.section("decks"), edition, decks),
        orders={key: top.need(key, order) for key in edition.order_keys if key in top},
    )


class _TurnReader:
    def __init__(self, edition: Edition[Any], start: State[Any]) -> None:
        self.edition = edition
        self.names = [player.name for player in start.players]
        self.anyone = fields.one_of("player", self.names, or_none=True)
        self.player_keys = {"name": self.anyone, **player_keys(edition), "worth": fields.amount(-MAX_AMOUNT)}
        self.known: dict[str, PlayEntry] = {}
        self.game_keys: dict[str, fields.Field[Any]] = {
            "over": fields.flag,
            "winners": fields.list_of(fields.one_of("player", self.names)),
            "next": self.anyone,
            "deck": deck_field(edition, "share"),
            **dict.fromkeys(edition.game_facts(start), self.anyone),
        }

    def read(self, section: Section) -> ScenarioTurn:
        _check_keys(section, self.edition, ("player", "play", "expect"))
        expected = section.section("expect")
        expect = {}
        for key in expected.data:
            try:
                who = pick("player", key, [*self.names, "game"])
            except Malformed as error:
                raise expected.error(f"expect: {error}", key) from None
            keys = self.game_keys if who == "game" else self.player_keys
            expect[who] = _read_keys(expected.section(key), self.edition, keys)
        entries: list[PlayEntry] = section.get("play", fields.list_of(self.entry), [])
        return ScenarioTurn(section, section.get("player", self.anyone, ""), entries, expect)

    def entry(self, value: Any) -> PlayEntry:
        """A long scenario says the same few things again and again, so each is read once."""
        if (text := fields.text(value)) not in self.known:
            self.known[text] = self._read_entry(tidy(text))
        return self.known[text]

    def _read_entry(self, text: str) -> PlayEntry:
        refused = text.startswith("!")
        player, command = split_speaker(text.removeprefix("!"), self.names)
        verb, _, rest = fold(command).partition(" ")
        if verb == "spin":
            if refused or player:
                raise Malformed(f'{quoted(text)}: a spin takes no "!" and no name; write "spin N"')
            if not re.fullmatch("0?[1-9]|10", rest):
                raise Malformed(f"{quoted(text)}: a spin is a number from 1 to 10")
            return PlayEntry(text, spin=int(rest))
        if verb in ("pass", "no"):
            raise Malformed(f"{quoted(text)}: to decline a question, leave it out")
        try:
            return PlayEntry(text, 0, player, read_answer(command, self.edition, self.names), refused)
        except Misshapen:
            if not refused:
                raise
            # With no verb, it answers no question.
            return PlayEntry(text, 0, player, Answer(""), refused)
