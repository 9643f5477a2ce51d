"""The frozen copies that programs are given, and how each is made from the engine's own objects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lifecli.engine import events, questions
from lifecli.engine.edition import Edition
from lifecli.engine.questions import PASS
from lifecli.engine.state import Standing, View
from lifecli.language import transcript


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
    kind: str = field(default="", compare=False, repr=False)
    """A name such as "road", which never changes. Release 1.0 had none, so `==` and `repr` leave it out."""
    amount: int = field(default=0, compare=False, repr=False)
    other: str = field(default="", compare=False, repr=False)
    space: str = field(default="", compare=False, repr=False)
    """The sum and the opponent that it concerns, and where the turn's car stands. Left out, like `kind`."""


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
    worth: int = field(default=0, compare=False, repr=False)
    """What the count would give now, without face-down tiles. Left out, like `Question.kind`."""


@dataclass(frozen=True, kw_only=True)
class Space:
    """One space of the board."""

    id: str
    name: str
    color: str
    kind: str
    amount: int
    """Its dollars, children or spaces; 0 where its kind has no amount."""
    effect: str
    """What it does, in a sentence for people."""
    next: tuple[str, ...]
    """The ids of the spaces that follow it: one for each road at a fork, and none at an end."""
    roads: tuple[str, ...]
    """At a fork, the name of each road, in the order of `next`."""


def terms_of(asked: questions.Question, standing: Standing[Any]) -> dict[str, Any]:
    """The `amount`, `other` and `space` of a question, which everybody may know."""
    return {"amount": asked.amount, "other": asked.opponent, "space": standing.players[standing.mover].at}


def question_of(asked: questions.Question, standing: Standing[Any]) -> Question:
    answers = asked.legal() if asked.required else [PASS, *asked.legal()]
    return Question(
        player=asked.player.name,
        text=asked.text,
        required=asked.required,
        answers=tuple(map(str, answers)),
        kind=asked.kind,
        **terms_of(asked, standing),
    )


@lru_cache(maxsize=4096)
def event_of(edition: Edition[Any], told: events.Event) -> Event:
    """An event's copy. It is cached, because a program may read every event before each answer."""
    # Its own line comes last: the record may put a heading before it.
    text = ["", *transcript.record(edition, [told])][-1].lstrip()
    return Event(
        kind=told.kind,
        text=text,
        player=told.player,
        other=told.other,
        space=told.space,
        what=told.what,
        number=told.number,
        amount=told.amount,
        gain=told.gain,
    )


def positions_of(view: View[Any], counted: Mapping[str, int] | None = None) -> dict[str, Position]:
    """Everyone's position. `counted` is each player's worth, once the final count has shown it."""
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
            extras={key: getattr(player, key) for key in view.edition.player_keys},
            worth=counted[player.name] if counted else view.edition.public_worth(player),
        )
        for player in view.players
    }


def board_of(edition: Edition[Any]) -> dict[str, Space]:
    return dict(_board_of(edition))


@lru_cache(maxsize=8)
def _board_of(edition: Edition[Any]) -> dict[str, Space]:
    return {
        space.id: Space(
            id=space.id,
            name=space.name,
            color=space.color,
            kind=space.kind,
            amount=space.amount,
            effect=edition.effect(space),
            next=tuple(space.successors),
            roads=tuple(space.roads),
        )
        for space in edition.board
    }
