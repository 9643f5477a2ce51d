"""Reads a scenario's `[[turns]]`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.fixes import Fix
from lifecli.engine.state import Card
from lifecli.errors import Malformed
from lifecli.files import fields
from lifecli.files.mistakes import Mistakes
from lifecli.files.section import Section
from lifecli.language.fixes import read_fix
from lifecli.scenario import keys
from lifecli.scenario.entries import PlayEntry, read_entry
from lifecli.words import pick, tidy


class ScenarioTurn(NamedTuple):
    """One turn as a file gives it: what is played, and what is expected."""

    section: Section
    player: str
    entries: list[PlayEntry]
    expect: dict[str, dict[str, Any]]
    """By player's name, or "game"."""
    decks: dict[str, list[Card]]
    """The cards that come next from the start of this turn."""
    fixes: Sequence[Fix] = ()


class TurnReader:
    """Reads the turns of one scenario, and adds what is wrong in them to `mistakes`."""

    def __init__(self, edition: Edition[Any], names: Sequence[str], mistakes: Mistakes) -> None:
        self.edition = edition
        self.names = names
        self.mistakes = mistakes
        self.turn_keys = keys.turn_keys(names, self._entry) | {"fix": fields.list_of(self._fix)}
        self.deck_keys = keys.deck_keys(edition)
        self.player_keys = keys.expect_player_keys(edition, names)
        self.game_keys = keys.expect_game_keys(edition, names)
        self.entries: dict[str, PlayEntry] = {}

    def read(self, section: Section) -> ScenarioTurn:
        given = keys.read_keys(section, self.edition, self.turn_keys, self.mistakes)
        expect = self._expect(self.mistakes.section(section, "expect")) if "expect" in given else {}
        decks = self._table(section, "decks", self.deck_keys) if "decks" in given else {}
        return ScenarioTurn(
            section, given.get("player", ""), given.get("play", []), expect, decks, given.get("fix", ())
        )

    def _table(self, section: Section, key: str, table: fields.Keys) -> dict[str, Any]:
        return keys.read_keys(self.mistakes.section(section, key), self.edition, table, self.mistakes)

    def _expect(self, section: Section) -> dict[str, dict[str, Any]]:
        expect = {}
        for key in section.data:
            try:
                who = pick("player", key, [*self.names, "game"])
            except Malformed as error:
                advice = f"write expect.game.{key}" if key in self.game_keys else error
                self.mistakes.add(section.error(f"expect: {advice}", key))
                continue
            expect[who] = self._table(section, key, self.game_keys if who == "game" else self.player_keys)
        return expect

    def _fix(self, value: Any) -> Fix:
        return read_fix(fields.text(value), self.edition, self.names)

    def _entry(self, value: Any) -> PlayEntry:
        """Reads one item of `play`. A long scenario repeats a few of them, so each is read once."""
        if (text := fields.text(value)) not in self.entries:
            self.entries[text] = read_entry(tidy(text), self.edition, self.names)
        return self.entries[text]
