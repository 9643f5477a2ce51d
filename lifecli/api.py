"""The Python API. It hands out plain copies only, so the engine stays free to change."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lifecli import editions
from lifecli.engine import game as engine
from lifecli.engine.chance import MAX_SEED, WHEEL, fresh_seed
from lifecli.engine.events import Event as Told
from lifecli.engine.questions import PASS, Spin
from lifecli.engine.questions import Question as Asked
from lifecli.engine.setup import Setup, lay_out
from lifecli.errors import Malformed, Refused
from lifecli.files import fields
from lifecli.files.reader import read_toml
from lifecli.language import transcript
from lifecli.language.commands import read_answer, split_speaker
from lifecli.language.names import read_name
from lifecli.scenario import checking, report
from lifecli.words import fold, pick, quoted


@dataclass(frozen=True, kw_only=True)
class Question:
    """What the game asks of one player."""

    player: str
    text: str
    required: bool
    answers: tuple[str, ...]
    """Legal commands, "pass" first if it is one; only examples where any amount will do.

    They can depend on the player's hand, so show them to nobody else.
    """


@dataclass(frozen=True, kw_only=True)
class Event:
    """One thing that happened. A field that does not apply is empty or 0."""

    kind: str
    text: str
    """Its line in a transcript, if it has one."""
    player: str
    other: str
    space: str
    what: str
    number: int
    amount: int
    gain: int
    """Dollars that move to `player` from `other`, or from the bank; negative when they move away."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """What the whole table knows of a player, under the names that scenarios use."""

    name: str
    at: str
    cash: int
    notes: int
    salary: int
    married: bool
    children: int
    misses_turn: bool
    finished: bool
    counts: Mapping[str, int]
    """How many face-down things the player holds: "cards", and "tiles" where there are any."""
    extras: Mapping[str, Any]
    """The player keys that only this edition has, such as "assets" or "career"."""


class Game:
    """One game. Until it is `over`, it waits for an `answer` to its `question`, or else for a `spin`."""

    def __init__(
        self,
        players: Sequence[str],
        *,
        edition: str = editions.DEFAULT,
        seed: int | None = None,
        options: Mapping[str, bool | int | str] | None = None,
    ) -> None:
        if isinstance(players, str):
            raise Malformed(f"players: should be a list of names, not {quoted(players)}")
        rules = editions.edition_named(_checked("edition", fields.one_of("edition", editions.NAMES), edition))
        self._names: list[str] = []
        for name in players:
            self._names.append(read_name(_checked("players", fields.text, name), self._names))
        seed = fresh_seed() if seed is None else _checked("seed", fields.whole(-MAX_SEED, MAX_SEED), seed)
        house_rules = {}
        for key, value in (options or {}).items():
            option = _checked("options", lambda key: editions.option_named(rules, fields.text(key)), key)
            house_rules[option] = _checked(key, rules.option_keys[option], value)
        rules = rules.with_options(house_rules)
        self._state = lay_out(rules, Setup([{"name": name} for name in self._names], seed))
        self._told = self._state.events = []
        self._game = engine.Game(rules, self._state, seed)
        self._game.begin_opening()

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[str, ...]:
        return self._state.winners

    @property
    def question(self) -> Question | None:
        """None while the game waits for a spin, and once it is over."""
        asked = self._game.pending
        if not isinstance(asked, Asked):
            return None
        answers = asked.legal() if asked.required else [PASS, *asked.legal()]
        return Question(
            player=asked.player.name,
            text=asked.text,
            required=asked.required,
            answers=tuple(map(str, answers)),
        )

    def answer(self, command: str) -> None:
        """Answer the question, or with "NAME: command" another that is open beside it.

        Raises Malformed or Refused, and then nothing has changed.
        """
        name, words = split_speaker(_checked("command", fields.text, command), self._names)
        if fold(words).partition(" ")[0] == "spin":
            raise Malformed("a spin is not an answer; call spin()")
        answer = PASS if fold(words) == "pass" else read_answer(words, self._game.edition, self._names)
        asked = self._game.question_for(name) if name else self._game.pending
        if not isinstance(asked, Asked):
            raise Refused(f"{name + ' is not' if name else 'nobody is'} asked anything: {self._waiting()}")
        self._game.answer(asked, answer)
        self._carry_on()

    def spin(self, number: int | None = None) -> int:
        """Spin the wheel, or set it to a number. Raises Refused unless a spin is due."""
        if number is None:
            number = self._game.own_spin()
        result: int = _checked("spin", fields.whole(WHEEL[0], WHEEL[-1]), number)
        if not isinstance(self._game.pending, Spin):
            raise Refused(f"no spin is due: {self._waiting()}")
        self._game.spin(result)
        self._carry_on()
        return result

    def events(self, viewer: str | None = None) -> list[Event]:
        """All so far that a player may know; with no viewer, all that everybody may."""
        readers = (None, self._name(viewer) if viewer else None)
        return [
            Event(
                kind=told.kind,
                text=self._text(told),
                player=told.player,
                other=told.other,
                space=told.space,
                what=told.what,
                number=told.number,
                amount=told.amount,
                gain=told.gain,
            )
            for told in self._told
            if told.reader in readers
        ]

    @property
    def positions(self) -> dict[str, Position]:
        """By name, in seat order."""
        view = self._state.view()
        return {
            player.name: Position(
                name=player.name,
                at=player.at,
                cash=player.cash,
                notes=player.notes,
                salary=player.salary,
                married=player.married,
                children=player.children,
                misses_turn=player.misses_turn,
                finished=player.finished,
                counts={key: counts[player.name] for key, counts in view.counts.items()},
                extras={key: getattr(player, key) for key in self._game.edition.player_keys},
            )
            for player in view.players
        }

    def hand(self, player: str) -> tuple[str, ...]:
        """A player's Share the Wealth cards, oldest first. Show them to nobody else."""
        return self._state.view(self._name(player)).hand

    def _name(self, player: str) -> str:
        return pick("player", _checked("player", fields.text, player), self._names)

    def _text(self, told: Told) -> str:
        """Its own line comes last: the record may put a heading before it."""
        return ["", *transcript.record(self._game.edition, [told])][-1].lstrip()

    def _carry_on(self) -> None:
        while self._game.pending is None and not self.over:
            self._game.begin_turn()

    def _waiting(self) -> str:
        pending = self._game.pending
        if isinstance(pending, Asked):
            return f'{pending.player.name} is asked "{pending.text}"'
        return f"{pending.player.name} is to spin" if pending else "the game is over"


def _checked(what: str, read: fields.Field[fields.T], value: object) -> fields.T:
    try:
        return read(value)
    except Malformed as error:
        raise Malformed(f"{what}: {error}") from None


@dataclass(frozen=True, kw_only=True)
class Result:
    """What came of a scenario. It is true if the scenario passed."""

    passed: bool
    title: str
    problems: tuple[str, ...]
    """Each begins with its file and line."""
    transcript: str = field(repr=False)
    report: str = field(repr=False)
    """The failure as `lifecli run` shows it; empty if there is none."""

    def __bool__(self) -> bool:
        return self.passed


def run_scenario(path: str | os.PathLike[str], *, update: bool = False, strict: bool = False) -> Result:
    """Run one file, as `lifecli run` does. Raises FileError where that would exit 2."""
    file = Path(path)
    run = checking.begin(read_toml(file))
    verdict = checking.judge(file, run, update=update, strict=strict)
    return Result(
        passed=verdict.outcome == "passed",
        title=verdict.title,
        problems=tuple(map(str, verdict.faults)),
        transcript=run.transcript(),
        report=report.as_text(verdict),
    )
