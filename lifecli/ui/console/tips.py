"""Tips: a line on each rule, the first time that it comes up on a screen."""

from collections.abc import Iterable

from lifecli.ui.console.context import Context
from lifecli.ui.text import help_pages
from lifecli.ui.text.styled import Line, line

TABLE_TIPS = {
    "wait": "Bet on a computer's move here, before it spins; `wait` also stops at its later spins.",
    "bet": "A computer spins next. To bet on its number, type `bet` before you press Enter.",
    "handoff": "Everyone who holds cards is asked, whatever they are, so being asked gives nothing away.",
    "always": "Asked too often? `always pass below 20k` passes the small ones unasked.",
    "hold": "A spin does not wait for side bets, unless you type `wait` before it.",
}


class Tips:
    """Remembers which topics one screen has had explained."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.taught = {"Goal"}

    def first_new(self, topics: Iterable[str]) -> list[Line]:
        """One line at a time, on the first topic that is new."""
        session = self.context.session
        tips = {**help_pages.gists(self.context.edition), **TABLE_TIPS}
        topic = next((topic for topic in topics if topic in tips and topic not in self.taught), "")
        if not (topic and session.tips and session.people):
            return []
        self.taught.add(topic)
        return [line(("tip", f"Tip: {tips[topic]}"))]
