"""Reads a scenario file. Whatever is not understood is an error, with its line."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from lifecli import editions, variants
from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.questions import Spin
from lifecli.engine.setup import Setup, check_seats
from lifecli.engine.state import State
from lifecli.engine.turns import hand_turn_to
from lifecli.errors import FileError, Impossible, Where
from lifecli.files import fields
from lifecli.files.mistakes import Mistakes, each_error
from lifecli.files.reader import read_toml
from lifecli.files.section import Section
from lifecli.language.names import read_name
from lifecli.scenario import keys, layout
from lifecli.scenario.turns import ScenarioTurn, TurnReader
from lifecli.scenario.unmatchable import unmatchable
from lifecli.variants.reading import CHANGE_KEYS, edited
from lifecli.words import nearest, printable, quoted, tidy


class Ruleset(NamedTuple):
    """An edition or a variant of one, and that variant as `--variant` takes it."""

    edition: Edition[Any]
    variant: str | None = None


@dataclass
class Scenario:
    """A scenario file, read and checked: a starting position, and the turns to play from it."""

    section: Section
    title: str
    edition: Edition[Any]
    seed: int
    start: State[Any]
    first: str
    opening: list[int] | None
    turns: list[ScenarioTurn]
    oddities: list[tuple[Where, str]]
    """What the file says that is accepted but meaningless."""
    named: Ruleset
    """The game that it names, without its own options and edits."""

    def open(self, game: Game) -> None:
        """Choose who goes first. Raises FileError for opening spins that are too few or too many."""
        state = game.state
        if self.opening is None:
            seat = state.players.index(state.player(self.first)) if self.first else 0
            hand_turn_to(state, seat)
            return
        game.begin_opening()
        for index, number in enumerate(self.opening):
            if game.pending is None:
                raise self.section.error(f"opening: it is settled after {index} spins", "opening", index)
            game.spin(number)
        if isinstance(game.pending, Spin):
            raise self.section.error(f"opening: {game.pending.player.name} has yet to spin", "opening")


def load_scenario(path: Path) -> Scenario:
    return read_scenario(read_toml(path))


def read_scenario(top: Section) -> Scenario:
    """The scenario in a file's top table. Raises one FileError that holds every mistake in it."""
    if not top.data:
        raise top.error("holds nothing to run: a scenario needs players and turns")
    if "save" in top and "seats" in top:
        raise top.error("this is a saved game, not a scenario; `lifecli export` writes it as one")
    # Nothing else can be judged without these two.
    top.check_format("scenario", keys.FORMAT)
    return _ScenarioReader(top, _ruleset_of(top)).read()


def _ruleset_of(top: Section) -> Ruleset:
    """The edition that a scenario names, or the variant, whose file is found from the scenario's."""
    name = top.get("edition", keys.EDITION_KEY, None)
    if not (variant := top.get("variant", keys.VARIANT_KEY, "")):
        return Ruleset(editions.edition_named(name or editions.DEFAULT))
    if variants.built_in_owner(variant, name):
        return Ruleset(variants.load_variant(variant, name), variant)
    # Either kind of slash, so that a folder of scenarios can be shared.
    path = Path(top.file).parent / variant.replace("\\", "/")
    if not os.path.isfile(path):
        raise top.error(f"variant: {quoted(variant)}: {variants.no_such_variant(name)}", "variant")
    return Ruleset(variants.load_variant(path, name), os.path.realpath(path))


class _ScenarioReader:
    """Reads one file. A value that is wrong is left out, so that the rest can still be checked."""

    def __init__(self, top: Section, named: Ruleset) -> None:
        self.top = top
        self.named = named
        self.edition = edition = named.edition
        self.mistakes = Mistakes()
        try:
            self.edition = edition.with_options(self._table("options", edition.option_keys))
        except Impossible as error:
            self._impossible(error)
        if "spaces" in top or "cards" in top:
            try:
                self.edition = edited(self.edition, top, Mistakes())
            except FileError as error:
                # Without the board, every space that the file names would seem a mistake.
                self.mistakes.errors += each_error(error)
                self.mistakes.raise_any()
        self.known = keys.known_keys(top, edition, keys.top_keys(edition, None), self.mistakes)
        self.unread: set[tuple[int, str]] = set()

    def read(self) -> Scenario:
        top, edition = self.top, self.edition
        players = self._players()
        names = [player["name"] for player in players]
        named = bool(players) and not any(key == "name" for _, key in self.unread)
        given = {
            key: value
            for key, field in keys.top_keys(edition, names if named else None).items()
            if key in self.known and key not in ("players", "turns", "decks", *CHANGE_KEYS)
            if (value := self.mistakes.get(top, key, field, None)) is not None
        }
        setup = Setup(
            players,
            seed=given.get("seed", 0),
            decks=self._table("decks", keys.deck_keys(edition)),
            orders={key: given[key] for key in edition.order_keys if key in given and named},
        )
        if given.get("first") and "opening" in given:
            self.mistakes.add(top.error("give `first` or `opening`, not both", "opening"))
            del given["opening"]
        # Without the players' names, every turn would seem full of mistakes.
        reader = TurnReader(edition, names, self.mistakes)
        turns = [reader.read(section) for section in self._sections("turns") if named]
        start = self._lay_out(setup, given.get("exact_decks", []))
        title = printable(tidy(given.get("title", "")))
        first, opening = given.get("first", "") if named else "", given.get("opening")
        scenario = Scenario(top, title, edition, setup.seed, start, first, opening, turns, [], self.named)
        self._check_who_starts(scenario)
        self.mistakes.raise_any()
        scenario.oddities += layout.oddities(edition, setup, start)
        scenario.oddities += unmatchable(edition, turns)
        return scenario

    def _sections(self, key: str) -> list[Section]:
        with self.mistakes.collecting():
            return self.top.sections(key) if key in self.known else []
        return []

    def _table(self, key: str, table: fields.Keys) -> dict[str, Any]:
        return keys.read_keys(self.mistakes.section(self.top, key), self.edition, table, self.mistakes)

    def _players(self) -> list[dict[str, Any]]:
        if "players" not in self.top and not self.mistakes.errors:
            raise self.top.error("holds nothing to run: there are no players")
        names: list[str] = []
        table = {**keys.seat_keys(self.edition), "name": lambda value: read_name(fields.text(value), names)}
        players = []
        before = len(self.mistakes.errors)
        sections = self._sections("players")
        if "players" in self.known and len(self.mistakes.errors) == before:
            try:
                check_seats(self.edition, len(sections))
            except Impossible as error:
                self._impossible(error)
        for seat, section in enumerate(sections):
            given = keys.read_keys(section, self.edition, table, self.mistakes)
            self.unread.update((seat, nearest(key, table) or key) for key in section.data if key not in given)
            if "name" in given:
                names.append(given["name"])
            elif (seat, "name") not in self.unread:
                self.unread.add((seat, "name"))
                self.mistakes.add(section.error('"name" is missing'))
            players.append({"name": f"player {seat + 1}", **given})
        return players

    def _impossible(self, error: Impossible) -> None:
        self.mistakes.add(self.top.error(f"impossible set-up: {error}", *error.where))

    def _lay_out(self, setup: Setup, exact_decks: list[str]) -> State[Any]:
        """The starting position, or a bare one if it is impossible."""
        if len(setup.players) not in self.edition.seats:
            self.mistakes.raise_any()
        try:
            return layout.starting_position(self.edition, setup, exact_decks)
        except Impossible:
            for error in layout.impossibilities(self.edition, setup, self.unread):
                self._impossible(error)
        return layout.bare_position(self.edition, setup)

    def _check_who_starts(self, scenario: Scenario) -> None:
        if scenario.first and scenario.start.player(scenario.first).finished:
            self._impossible(Impossible(f"{scenario.first} has finished, so cannot go first", "first"))
        if scenario.opening is not None:
            with self.mistakes.collecting():
                scenario.open(Game(scenario.start.copy()))
