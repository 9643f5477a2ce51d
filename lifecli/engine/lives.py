"""What happened to one player in a whole game, for an edition to sum up in a few phrases."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.state import P
from lifecli.words import counted, dollars, listed

DECISIVE = 10**15
"""The weight of what won or lost the game by itself."""

_ARTICLES = ("A ", "An ", "The ")


class Highlight(NamedTuple):
    """Something worth telling of a player's life."""

    topic: str
    """Several players' highlights on one topic compete, so that their lives read differently."""
    weight: int
    """How much it mattered, as a rough number of dollars. Without weight it is not told."""
    text: str


class Life(ABC, Generic[P]):
    """A player at the end of a game, with its events. Each edition's lives.py has a subclass, as LIFE."""

    face_down: ClassVar[Mapping[str, str]] = {}
    """The items of the count that are turned over, each with its name."""

    def __init__(self, edition: Edition[Any], player: P, events: Sequence[Event]) -> None:
        self.edition = edition
        self.player = player
        self.events = events

    @abstractmethod
    def work(self) -> str:
        """How the player earned a living."""

    @abstractmethod
    def highlights(self) -> Iterator[Highlight]:
        """Those that only this edition has."""

    def did(self, *kinds: str) -> list[Event]:
        """The events of these kinds whose `player` this is."""
        return [event for event in self.events if event.kind in kinds and event.player == self.player.name]

    def met(self, *kinds: str) -> list[Event]:
        """The events of these kinds whose `other` this is."""
        return [event for event in self.events if event.kind in kinds and event.other == self.player.name]

    def gained(self, *kinds: str) -> int:
        """What events of these kinds brought in all, on either side of them; negative for a loss."""
        return sum(event.gain for event in self.did(*kinds)) - sum(event.gain for event in self.met(*kinds))

    def balance(self, kinds: Sequence[str], won: str, lost: str) -> Highlight:
        """The net gain or loss from some kinds of event. Each text has {} for the dollars."""
        net = self.gained(*kinds)
        return Highlight(
            won if net > 0 else lost, abs(net), (won if net > 0 else lost).format(dollars(abs(net)))
        )

    def family(self) -> list[str]:
        children = self.player.children
        if children:
            return [counted(children, "child", "children")]
        return ["married"] if self.player.married else []

    def common_highlights(self) -> Iterator[Highlight]:
        """Those that every edition can have."""
        yield from self._windfalls_and_bills()
        shared = self.balance(
            ("collect-half", "pay-half"), "made {} on Share the Wealth", "lost {} to Share the Wealth"
        )
        # Nearly everybody has some of this, and one player's gain is another's loss.
        yield shared._replace(topic="share", weight=shared.weight // 2)
        borrowed = self.gained("borrow")
        yield Highlight("borrow", borrowed // 3, f"borrowed {dollars(borrowed)}")
        missed = len(self.did("turn-missed"))
        yield Highlight("missed", 15_000 * missed if missed > 1 else 0, f"missed {counted(missed, 'turn')}")

    def _windfalls_and_bills(self) -> Iterator[Highlight]:
        spaces, name = self.edition.board.spaces, ""
        for event in self.events:
            if event.space:
                name = spaces[event.space].name if event.space in spaces else ""
            # Only a name such as "A gold mine" can be the subject of a sentence.
            if (
                event.kind in ("collect", "pay")
                and event.player == self.player.name
                and name.startswith(_ARTICLES)
            ):
                verb = "brought" if event.gain > 0 else "cost"
                yield Highlight(
                    verb, event.amount // 2, f"{name[0].lower()}{name[1:]} {verb} {dollars(event.amount)}"
                )


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")


def whom(names: Sequence[str]) -> str:
    """Who was on the other side of some events: "Bob", "Bob twice", "Bob and Cy" or "three players"."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) == 1 and len(names) > 1:
        return f"{distinct[0]} {times(len(names))}"
    return listed(distinct) if len(distinct) < 3 else counted(len(distinct), "player")
