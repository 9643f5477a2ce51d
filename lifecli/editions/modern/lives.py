"""How the end of a modern game sums up each player's life."""

from collections.abc import Iterator

from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.engine.lives import Highlight, Life, whom
from lifecli.words import counted, dollars


class ModernLife(Life[ModernPlayer]):
    """A life of careers, houses, lawsuits and LIFE tiles."""

    face_down = {"tile": "LIFE tile"}

    def work(self) -> str:
        """The first career and the last."""
        first = next((event.what for event in self.did("career")), self.player.career)
        careers = [
            self.edition.label(career) for career in dict.fromkeys([first, self.player.career]) if career
        ]
        text = ", then ".join(careers)
        return text[:1].upper() + text[1:]

    def highlights(self) -> Iterator[Highlight]:
        label = self.edition.label
        for house in self.did("house-bought")[-1:]:
            name = label(house.what)
            yield Highlight(
                "house", house.amount // 2, f"lived in the {name.title() if name.islower() else name}"
            )
        if rent := -self.gained("rent"):
            yield Highlight("rent", 2 * rent, f"paid {dollars(rent)} in rent")
        if sued := [event.other for event in self.did("sue")]:
            yield Highlight("sue", 90_000 * len(sued), f"sued {whom(sued)}")
        if damages := sum(event.amount for event in self.did("damages")):
            yield Highlight("damages", damages * 2 // 3, f"paid {dollars(damages)} in damages")
        if stolen := self.did("tile-stolen"):
            yield Highlight("steal", 50_000 * len(stolen), f"stole {counted(len(stolen), 'LIFE tile')}")
        if lost := self.met("tile-stolen"):
            yield Highlight("stolen", 40_000 * len(lost), f"had {counted(len(lost), 'LIFE tile')} stolen")
        if self.did("patrol"):
            yield Highlight("patrol", 40_000, "was caught speeding")
        if self.player.retired:
            yield Highlight("retire", 20_000, f"retired to {label(self.player.retired)}")
        yield self.balance(("invest", "invest-won"), "made {} at Spin to Win", "lost {} at Spin to Win")


LIFE = ModernLife
