"""Events as a story, with every dollar explained."""

from collections.abc import Iterable, Iterator, Mapping
from string import Formatter
from typing import Any

from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event, Telling
from lifecli.engine.kinds import Category
from lifecli.engine.road import LANDINGS
from lifecli.engine.tellings import FIXES, Fixed, Told
from lifecli.session.family import SPOUSE, children_in_words
from lifecli.session.seats import Seat
from lifecli.ui.text.spaces import named
from lifecli.ui.text.styled import DOT, Line, bold, dim, fits, line, rule, text_of
from lifecli.words import dollars, plural

_ARRIVALS = (*LANDINGS, "pass")
_WITH_A_SPOUSE = {
    Told.MARRIED.kind: "{player} is married to {spouse}!",
    Told.CHILDREN.kind: "{player} and {spouse} welcome {children}.",
}
_HEAD_START = Telling("head start", "{player} gets a head start of {amount}", routine=True, sign=1)


class Narrator:
    """Puts the events of one edition into sentences, for a screen of one width."""

    def __init__(
        self, edition: Edition[Any], width: int, plain: bool, seats: Mapping[str, Seat] = {}
    ) -> None:
        """`seats` have the names of spouses and children."""
        self.seats = seats
        self.edition = edition
        self.width = width
        self.plain = plain

    def heading(self, *parts: str) -> list[Line]:
        return [[], line(": ".join(parts)) if self.plain else rule(DOT.join(parts), self.width)]

    def story(self, events: Iterable[Event]) -> list[Line]:
        return [each for _, lines in self.passages(events) for each in lines]

    def passages(self, events: Iterable[Event]) -> Iterator[tuple[Event, list[Line]]]:
        """Every event with its lines, of which there may be none."""
        events = list(events)
        lead: Line = []
        for event, following in zip(events, [*events[1:], None], strict=False):
            if event.kind == "pass" and following and following.kind == "salary":
                # Paydays are too common for a line of their own.
                lead = line(self.fill("{space}", event), ": ")
                yield event, []
                continue
            if event.kind == "turn":
                yield event, self.heading(f"Turn {event.number}", event.player)
            else:
                sentence = self.sentence(event)
                yield event, self._with_flavor(line(lead, sentence), event) if sentence else []
            lead = []

    def telling(self, event: Event) -> Telling:
        # A head start is kept as a fix of the starting cash.
        opening = (
            event.kind == Fixed.FIX_GAIN.kind and event.cash - event.gain == self.edition.rules.starting_cash
        )
        if opening and event.gain == self._seat(event).head_start:
            return _HEAD_START
        if told := self.edition.tellings.get(event.kind) or FIXES.get(event.kind):
            return told
        # An old save may hold an event that these rules no longer tell.
        kind = event.kind.replace("{", "").replace("}", "")
        amount = " {amount}" if event.amount else ""
        return Telling("", f"{{player}}: {kind}{amount}", cash_apart=True)

    def sentence(self, event: Event) -> Line:
        template = self.telling(event).story
        if SPOUSE in self._seat(event).family:
            template = _WITH_A_SPOUSE.get(event.kind, template)
        sentence = self.fill(template, event)
        if not event.gain:
            return sentence
        if not (event.other or self.telling(event).cash_apart):
            return line(sentence, f" and has {dollars(event.cash)}.")
        others = f", {event.other} {dollars(event.other_cash)}" if event.other else ""
        return line(sentence, ". ", dim(f"{event.player} has {dollars(event.cash)}{others}."))

    def _seat(self, event: Event) -> Seat:
        return self.seats.get(event.player) or Seat(event.player)

    def _with_flavor(self, sentence: Line, event: Event) -> list[Line]:
        if event.kind not in _ARRIVALS or event.space not in self.edition.board.spaces:
            return [sentence]
        flavor = ("flavor", self.edition.board[event.space].text)
        together = line(sentence, " ", flavor)
        return [together] if self.plain or fits([together], self.width) else [sentence, line("  ", flavor)]

    def fill(self, template: str, event: Event) -> Line:
        spans: Line = []
        for text, field, _, _ in Formatter().parse(template):
            if text.startswith(".") and text_of(spans).endswith("?"):
                text = text[1:]
            spans += line(text, self._field(field, event) if field else [])
        return spans

    def _field(self, field: str, event: Event) -> Line:
        edition = self.edition
        match field:
            case "space" if event.space in edition.board.spaces:
                return named(edition, edition.board[event.space], self.plain)
            case "player" | "other":
                return line(("name", getattr(event, field)))
            case "amount":
                # Between two players, one's gain is the other's loss.
                tone = "bold" if event.other or not event.gain else "gain" if event.gain > 0 else "loss"
                return line(("" if event.kind == "borrow" else tone, dollars(event.amount)))
            case "number" if event.kind == "spin":
                return line(bold(str(event.number)))
            case "purpose":
                return line(f" {purpose}" if (purpose := edition.purposes.get(event.what)) else "")
            case "what":
                return line(edition.label(event.what))
            case "notes":
                return line(plural(event.number, edition.note_word))
            case "spaces":
                return line(plural(event.number, "space"))
            case "spouse":
                return line(self._seat(event).family[SPOUSE])
            case "children" if event.kind == Told.CHILDREN_BONUS.kind and (
                names := children_in_words(self._seat(event), event.number)
            ):
                return line(names)
            case "children":
                return line("a child" if event.number == 1 else f"{event.number} children")
        return line(str(getattr(event, field)))

    def topic(self, event: Event) -> str:
        """The section of the rules that an event brings up."""
        if event.kind in LANDINGS and event.space in self.edition.board.spaces:
            space = self.edition.board[event.space]
            # A missed turn explains itself, and its section opens on another matter.
            return "" if self.edition.category(space) is Category.WAIT else self.edition.topic(space)
        return self.telling(event).topic.format(Note=self.edition.note_word.title())

    def note(self, event: Event) -> str:
        """An event in a word or two, for the road ahead."""
        return self._bare(self.telling(event).ahead, event)

    def setback(self, event: Event) -> str:
        """The harm that an event does, in a word or two, if that is not money."""
        return self._bare(self.telling(event).setback, event)

    def harm(self, landing: Space, event: Event) -> str:
        """What a setback's space does, if this event is part of that; otherwise empty."""
        # A space that spares the player tells nothing, or has a note that says why.
        acts = event.kind not in LANDINGS and not self.note(event)
        return (
            self.edition.gist(landing) if acts and self.edition.category(landing) is Category.SETBACK else ""
        )

    def _bare(self, template: str, event: Event) -> str:
        return template and text_of(Narrator(self.edition, self.width, plain=True).fill(template, event))
