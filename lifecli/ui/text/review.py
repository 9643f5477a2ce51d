"""The review of a game, in lines and for programs: was it luck?"""

from statistics import mean
from typing import Any, SupportsFloat

from lifecli.ai.chances import ERROR
from lifecli.engine.events import Event
from lifecli.engine.road import LANDINGS
from lifecli.engine.tellings import Told
from lifecli.session.ending import Ending
from lifecli.session.review import Decision, Review, TurningPoint
from lifecli.ui.text.chart import FLAG, LEAST_HEIGHT, chart
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, Span, bold, clip, dim, grid, joined, line, text_of, width_of, wrap
from lifecli.words import listed, plural

_METHOD = (
    "A point is one chance in a hundred of winning. Luck is what all the spins did for you, beyond average "
    "numbers. Given away is what your choices cost, on what you could know then. A face-down card or tile "
    "counts as an average one, so only spins make luck."
)
_FAIR_CHART, _TALLEST_CHART = 11, 23
_LEAST_ROOM_BESIDE = 26
_NAME_WIDTH = 16
_SETBACK = 100_000
"""The sum that a harm other than money is taken for, in choosing what to tell of a turn."""


class ReviewText:
    """Puts one review into words, for a screen of one width."""

    def __init__(self, review: Review, ending: Ending, narrator: Narrator) -> None:
        self.review = review
        self.ending = ending
        self.narrator = narrator
        self.width = narrator.width - 1
        self.colors = {place.name: place.color for place in ending.places}

    def lines(self, height: int, paged: bool) -> list[Line]:
        """The chart takes what the rest leaves of `height`.

        The verdict stands where it is sure to be seen: first on a page, and last on a screen that scrolls.
        """
        verdict = line(("winner", "Was it luck?"), " ", bold(self.verdict()))
        if self.narrator.plain:
            return [
                verdict,
                *self._chances_in_words(),
                *self._turning_points_in_words(),
                *self._players_in_words(),
            ]
        words, method = [*self._turning_points(), [], *self._table()], line(dim(_METHOD))
        spare = height - 1 - sum(len(wrap(each, self.width)) for each in [verdict, *words])
        # The method has to be scrolled to, unless the chart can spare the rows.
        spare = max(spare - len(wrap(method, self.width)) - 1, min(spare, _FAIR_CHART), LEAST_HEIGHT)
        first, last = (verdict, method) if paged else (method, verdict)
        return [first, [], *self._chart(min(spare, _TALLEST_CHART)), *words, [], last]

    def as_data(self) -> dict[str, Any]:
        players = [
            {
                "name": report.name,
                "luck": report.luck,
                "given_away": report.given_away,
                "decisions": len(report.decisions),
                "costliest": (worst := report.costliest)
                and {key: getattr(worst, key) for key in ("turn", "topic", "given", "better", "cost")},
            }
            for report in self.review.players
        ]
        moments = [
            {key: getattr(point, key) for key in ("turn", "player", "before", "after")}
            | {"text": text_of(self._what_happened(point))}
            for point in self.review.turning_points
        ]
        return {
            "players": players,
            "chances": self.review.chances,
            "moments": moments,
            "verdict": self.verdict(),
        }

    def _name(self, name: str) -> Span:
        return f"seat-{self.colors[name]}", name

    # The verdict

    def verdict(self) -> str:
        players = self.review.players
        most = max(report.luck for report in players)
        lucky = [report.name for report in players if report.luck == most and most > ERROR]
        deciders = [report for report in players if report.decisions]
        least = min((report.given_away for report in deciders), default=0)
        careful = [report.name for report in deciders if report.given_away <= least + ERROR]
        luck = f"the wheel was kindest to {listed(lucky)}" if lucky else "the wheel favoured nobody"
        if len(careful) == len(deciders):
            play = "and nobody played better than the rest"
        else:
            play = "who also played best" if careful == lucky else f"and {listed(careful)} played best"
        winners = self.ending.winners
        how = self._how(bool({*lucky} & {*winners}), bool({*careful} & {*winners}))
        link = ", although" if winners and lucky and not how else ":"
        return f"{listed(winners or ['Nobody'])} won{how}{link} {luck}, {play}."

    def _how(self, luckiest: bool, most_careful: bool) -> str:
        """Weighs the winner's luck against how much less the winner gave away than the others did.

        Each counts only if nobody had more of it, so that the rest of the sentence bears it out.
        """
        winners = [report for report in self.review.players if report.name in self.ending.winners]
        others = [report for report in self.review.players if report not in winners]
        if not (winners and others):
            return ""
        edge = mean(report.given_away for report in others) - mean(report.given_away for report in winners)
        luck, skill = max(report.luck for report in winners) if luckiest else 0, edge if most_careful else 0
        if max(luck, skill) <= ERROR:
            return ""
        if min(luck, skill) > max(luck, skill) / 2:
            return " by both luck and skill"
        return " mostly by luck" if luck > skill else " mostly by skill"

    # The chances

    def _chart(self, height: int) -> list[Line]:
        if len(chances := self.review.chances) < 2:
            return []
        figures = {self._name(name): [each[name] for each in chances] for name in chances[0]}
        turns = [point.turn for point in self.review.turning_points]
        return chart("Chance of winning", figures, (0, 1), _percent, (self.width, height), turns)

    def _chances_in_words(self) -> list[Line]:
        chances, rows = self.review.chances, self.narrator.heading("Chance of winning")
        for turn in dict.fromkeys((len(chances) - 1) * quarter // 4 for quarter in range(4)):
            figures = ", ".join(f"{name} {_percent(chance)}" for name, chance in chances[turn].items())
            rows.append(line(f"After turn {turn}" if turn else "At the start", f": {figures}."))
        return rows

    def _turning_points_in_words(self) -> list[Line]:
        rows = [
            line(
                f"Turn {point.turn}: ",
                self._what_happened(point),
                f" {point.player}'s chance goes from {_percent(point.before)} to {_percent(point.after)}.",
            )
            for point in self.review.turning_points
        ]
        return [*self.narrator.heading("Where it turned"), *rows] if rows else []

    def _turning_points(self) -> list[Line]:
        points = self.review.turning_points
        heads = [
            [
                line(FLAG, f" Turn {point.turn}"),
                clip(line(self._name(point.player)), _NAME_WIDTH),
                line(_percent(point.before), " → ", _toned(point.change, _percent(point.after))),
            ]
            for point in points
        ]
        return self._beside(grid(heads, right=[2], gap=1), list(map(self._what_happened, points)))

    def _what_happened(self, point: TurningPoint) -> Line:
        """The weightiest thing in the turn, after the spin that led to it and where the car came to rest."""
        # A space's own symbol would be taken for a flag of the chart.
        narrator, events = Narrator(self.narrator.edition, self.width, plain=True), point.events
        turned = [item.label for place in self.ending.places for item in place.items if item.face_down]
        if turned and point.turn == len(self.review.chances) - 1:
            return line(f"The {turned[0]}s are turned over.")
        end = max(range(len(events)), key=lambda index: (self._weight(events[index]), index))
        spin: Line = []
        place: Line = []
        for event in events[: end + 1]:
            if event.kind == Told.SPIN.kind:
                spin, place = narrator.fill("{player} spins {number}{purpose}", event), []
            elif event.kind in LANDINGS:
                place = narrator.fill(": {space}", event)
        weightiest = events[end]
        sentences = [line(spin, place, ".")] if spin else []
        if not (spin and weightiest.kind in LANDINGS):
            outcome = narrator.fill(narrator.telling(weightiest).story, weightiest)
            sentences.append(line(outcome, "." if weightiest.gain else ""))
        return joined(sentences, " ")

    def _weight(self, event: Event) -> tuple[bool, bool, int]:
        """Ruin comes first, then a stroke of fortune that is not money, and then the largest sum."""
        told = self.narrator.telling(event)
        if not told.story or told.routine:
            return False, False, -1
        mood = told.headline.mood if told.headline else ""
        least = _SETBACK if told.setback or mood == "attack" else int(event.kind in LANDINGS)
        return mood == "ruin", mood == "fortune" and not event.gain, max(event.amount, least)

    # The players

    def _table(self) -> list[Line]:
        rows = [
            [
                clip(line(self._name(report.name)), _NAME_WIDTH),
                line(_toned(round(100 * report.luck), f"{round(100 * report.luck):+}")),
                line(f"{100 * report.given_away:.0f}"),
            ]
            for report in self.review.players
        ]
        heads = grid([[[], line(dim("luck")), line(dim("given away"))], *rows], right=[1, 2])
        advice = [_advice(report.costliest) for report in self.review.players]
        return self._beside(heads, [line(dim("what would have been better")), *advice])

    def _beside(self, heads: list[Line], texts: list[Line]) -> list[Line]:
        """Each text wrapped beside its head, or under it in a narrow window."""
        left = max(map(width_of, heads), default=0) + 2
        if self.width - left < _LEAST_ROOM_BESIDE:
            return [row for head, text in zip(heads, texts, strict=True) for row in (head, line("  ", text))]
        return [
            line(head if not index else " " * (left - 2), "  ", row)
            for head, text in zip(heads, texts, strict=True)
            for index, row in enumerate(wrap(text, self.width - left))
        ]

    def _players_in_words(self) -> list[Line]:
        rows = self.narrator.heading("Luck and choices")
        for report in self.review.players:
            luck = f"{_points(report.luck)} of {'bad' if report.luck < 0 else 'good'} luck"
            choices = f"gave away {_points(report.given_away)} in {plural(len(report.decisions), 'choice')}"
            advice = "None was a clear mistake." if report.decisions else ""
            if worst := report.costliest:
                advice = (
                    f'In turn {worst.turn} ({worst.topic}), "{worst.better}" would have been '
                    f'{_points(worst.cost)} better than "{worst.given}".'
                )
            rows.append(line(f"{report.name} had {luck}, and {choices}. {advice}".rstrip()))
        return [*rows, line(_METHOD)]


def _advice(decision: Decision | None) -> Line:
    if decision is None:
        return line(dim("No clear mistake"))
    choices = line(bold(decision.better), dim(", not "), decision.given)
    return line(f"Turn {decision.turn}, {decision.topic}: ", choices, dim(f" (+{100 * decision.cost:.0f})"))


def _toned(change: float, text: str) -> Span:
    return "gain" if change > 0 else "loss" if change < 0 else "", text


def _percent(chance: SupportsFloat) -> str:
    return f"{float(chance):.0%}"


def _points(difference: float) -> str:
    return plural(abs(round(100 * difference)), "point")
