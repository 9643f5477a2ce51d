"""What the rules tell: one event for each thing that happens."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

NOBODY = ""
"""The reader of a secret that not even its owner may know."""


class Event(NamedTuple):
    """One thing that happened. A field that does not apply is empty or 0."""

    kind: str
    """The rule outcome, such as "salary" or "revenge-short"."""
    player: str = ""
    other: str = ""
    space: str = ""
    what: str = ""
    """A card, asset, road, career or house."""
    number: int = 0
    amount: int = 0
    gain: int = 0
    """Dollars that move to `player` from `other`, or from the bank; negative when they move away."""
    cash: int = 0
    other_cash: int = 0
    """After a transfer, the cash of `player` and of `other`."""
    reader: str | None = None
    """Who alone may know this; None for everybody."""


class Moment(NamedTuple):
    """Marks an event that a screen should make much of."""

    headline: str
    """At most 14 letters."""
    mood: Literal["joy", "fortune", "attack", "ruin", "suspense"]
    """After "suspense", everything hangs on the next spin."""


@dataclass(slots=True)
class Telling:
    """One kind of event, and how it is put into words. The templates name the event's fields."""

    record: str
    """For transcripts, a public format: never reword one. For a transfer, just the reason."""
    story: str
    """For the screen. Either template may be empty, and then nothing is said there."""
    topic: str = ""
    """The section of the rules that explains it."""
    ahead: str = ""
    """A word or two for the road ahead."""
    routine: bool = False
    """True for wages, and for money that only changes its form: neither is a swing of fortune."""
    moment: Moment | None = None
    setback: str = ""
    """For the road ahead: a harm that is not money, which it shows in place of the change in cash."""
    kind: str = field(default="", init=False)
    """From the attribute that declares it: REVENGE_SHORT tells "revenge-short"."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.kind = name.lower().replace("_", "-")


def public(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.reader is None]
