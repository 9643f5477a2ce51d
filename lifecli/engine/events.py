"""What the rules tell: one event for each thing that happens."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal, NamedTuple

from lifecli.words import listed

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


class Headline(NamedTuple):
    """Marks an event that a screen should make much of."""

    text: str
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
    headline: Headline | None = None
    setback: str = ""
    """For the road ahead: a harm that is not money, which it shows in place of the change in cash."""
    sign: int = 0
    """For a transfer, 1 if `player` gains and -1 if `player` pays."""
    cash_apart: bool = False
    """True if `story` cannot go on with "and has $5,000", so that the cash needs a sentence of its own."""
    unsaid: tuple[str, ...] = ()
    """The fields that its events have, though neither template names them."""
    kind: str = field(default="", init=False)
    """From the attribute that declares it: REVENGE_SHORT tells "revenge-short"."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.kind = name.lower().replace("_", "-")


@dataclass
class Lists:
    """Every `what` that lists some different items, such as "3 and 7". They are too many to write out."""

    items: Sequence[object]
    sizes: Sequence[int]

    def __iter__(self) -> Iterator[str]:
        return (listed(each) for size in self.sizes for each in permutations(self.items, size))

    def __contains__(self, what: object) -> bool:
        parts = str(what).replace(" and ", ", ").split(", ")
        known = not Counter(parts) - Counter(map(str, self.items))
        return known and len(parts) in self.sizes and listed(parts) == what


def public(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.reader is None]
