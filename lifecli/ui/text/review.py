"""The review of a game, in lines and for programs: was it luck?"""

from statistics import mean
from typing import Any

from lifecli.ai.chances import ERROR
from lifecli.engine.events import Event
from lifecli.engine.road import LANDINGS
from lifecli.engine.tellings import Told
from lifecli.session.ending import Ending
from lifecli.session.review import Decision, Report, Review, TurningPoint
from lifecli.ui.text.chart import LEAST_HEIGHT, chart
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, Span, bold, clip, dim, grid, joined, line, text_of, width_of, wrap
from lifecli.words import listed, plural

QUESTION = "Was it luck?"
_METHOD = (
    "A point is 1% of a chance of winning. Luck is what every spin did for you, beyond an average number. "
    "Given away is what your choices cost, on what you knew then. A face-down card or tile counts as an "
    "average one, and drawing a good one is not counted as luck."
)
_TALLEST_CHART = 19
_LEAST_ROOM_BESIDE = 40
_NAME_WIDTH = 16
_FLAGS = "abc"
_CHECKPOINTS = {"A quarter of the way": 0.25, "Halfway": 0.5, "Three quarters of the way": 0.75}


class ReviewText:
    """Puts one review into words, for a screen of one width."""

    def __init__(self, review: Review, ending: Ending, narrator: Narrator) -> None:
        self.review = review
        self.ending = ending
        self.narrator = narrator
        self.width = narrator.width - 1
        self.names = [report.name for report in review.players]

    def lines(self, height: int, paged: bool) -> list[Line]:
        """The chart takes what the rest leaves of `height`.

        The verdict stands where it is sure to be seen: first on a page, and last on a screen that scrolls.
        """
        verdict = line(("winner", QUESTION), " ", bold(self.verdict()))
        if self.narrator.plain:
            return [verdict, *self._chances_in_words(), *self._turning_points(), *self._players_in_words()]
        words = [*self._turning_points(), [], *self._table()]
        method = [] if paged else [line(dim(_METHOD))]
        spare = height - 2 - sum(len(wrap(each, self.width)) for each in [verdict, *words, *method])
        body = [*self._chart(min(max(spare, LEAST_HEIGHT), _TALLEST_CHART)), *words]
        return [verdict, [], *body, [], line(dim(_METHOD))] if paged else [*body, *method, [], verdict]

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
        return f"seat-{self.names.index(name)}", name

    # The verdict

    def verdict(self) -> str:
        players = self.review.players
        most = max(report.luck for report in players)
        lucky = [report.name for report in players if report.luck == most and most > ERROR]
        deciders = [report for report in players if report.decisions]
        least = min((report.given_away for report in deciders), default=0)
        careful = [report.name for report in deciders if report.given_away <= least + ERROR]
        luck = f"{listed(lucky)} had the best of the wheel" if lucky else "the wheel favoured nobody"
        if len(careful) == len(deciders):
            return f"{self._in_short()}: {luck}, and nobody played better than the rest."
        play = "played best too" if careful == lucky else f"{listed(careful)} played best"
        return f"{self._in_short()}: {luck}, and {play}."

    def _in_short(self) -> str:
        """Weighs the winner's luck against how much less the winner gave away than the others did."""
        winners = [report for report in self.review.players if report.name in self.ending.winners]
        others = [report for report in self.review.players if report not in winners]
        if not (winners and others):
            return "Nobody lost" if winners else "Nobody won"
        luck = mean(report.luck for report in winners)
        skill = mean(report.given_away for report in others) - mean(report.given_away for report in winners)
        if max(luck, skill) <= ERROR:
            return "Neither the wheel nor good play won it"
        return "Mostly luck" if luck > 2 * skill else "Mostly skill" if skill > 2 * luck else "Luck and skill"

    # The chances

    def _chart(self, height: int) -> list[Line]:
        if len(self.review.chances) < 2:
            return []
        figures = {name: [each[name] for each in self.review.chances] for name in self.names}
        flags = {point.turn: flag for flag, point in zip(_FLAGS, self.review.turning_points, strict=False)}
        return [*chart("Chance of winning", figures, (0, 1), _percent, (self.width, height), flags), []]

    def _chances_in_words(self) -> list[Line]:
        chances = self.review.chances
        turns = {round(part * (len(chances) - 1)): when for when, part in _CHECKPOINTS.items()}
        moments = {f"{when}, after turn {turn}": turn for turn, when in turns.items() if turn}
        return (
            self.narrator.heading("Chance of winning")
            + [
                line(
                    f"{when}: ",
                    ", ".join(f"{name} {_percent(each)}" for name, each in chances[turn].items()),
                    ".",
                )
                for when, turn in {"At the start": 0, **moments}.items()
            ]
            + [line(self.ending.verdict)]
        )

    def _turning_points(self) -> list[Line]:
        points = self.review.turning_points
        if self.narrator.plain:
            return [
                *(self.narrator.heading("Where it turned") if points else []),
                *(
                    line(f"Turn {point.turn}: ", self._what_happened(point), f" {point.player} went from ")
                    + line(f"{_percent(point.before)} to {_percent(point.after)}.")
                    for point in points
                ),
            ]
        heads = [
            [
                line(("lit", flag), f" Turn {point.turn}"),
                clip(line(self._name(point.player)), _NAME_WIDTH),
                line(
                    _percent(point.before), " → ", _toned(point.after - point.before, _percent(point.after))
                ),
            ]
            for flag, point in zip(_FLAGS, points, strict=False)
        ]
        return self._beside(grid(heads, right=[2]), list(map(self._what_happened, points)))

    def _what_happened(self, point: TurningPoint) -> Line:
        """The spin, where the car came to rest, and the weightiest thing that followed."""
        narrator, events = self.narrator, point.events
        turned = [item.label for place in self.ending.places for item in place.items if item.face_down]
        if turned and point.turn == len(self.review.chances) - 1:
            return line(f"The {turned[0]}s are turned over.")

        def weight(event: Event) -> tuple[bool, bool, int]:
            told = narrator.telling(event)
            notable = bool(told.headline or told.setback or (event.gain and not told.routine))
            return notable, bool(told.setback) or point.player in (event.player, event.other), abs(event.gain)

        spins = [event for event in events if event.kind == Told.SPIN.kind]
        landings = [event for event in events if event.kind in LANDINGS]
        sentences = [narrator.sentence(event) for event in spins]
        if spins and landings:
            sentences = [line(narrator.fill("{player} spins {number}{purpose}", spins[0]), ": ")]
            sentences[0] += narrator.fill("{space}.", landings[-1])
        if weight(weightiest := max(events, key=weight))[0]:
            sentences.append(line(narrator.fill(narrator.telling(weightiest).story, weightiest)))
            sentences[-1] += line("." if weightiest.gain else "")
        return joined(sentences, " ")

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
        heads = grid([[line(dim("Points")), line(dim("luck")), line(dim("given away"))], *rows], right=[1, 2])
        return self._beside(heads, [line(dim("costliest choice")), *map(_costliest, self.review.players)])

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
            rows.append(line(f"{report.name} had {luck}, and {choices}. ", _costliest(report)))
        return [*rows, line(_METHOD)]


def _costliest(report: Report) -> Line:
    return _advice(report.costliest) if report.costliest else line(dim("No clear mistake."))


def _advice(decision: Decision) -> Line:
    better = line(
        '"', bold(decision.better), f'" was {_points(decision.cost)} better than "{decision.given}".'
    )
    return line(f"Turn {decision.turn}, {decision.topic}: ", better)


def _toned(change: float, text: str) -> Span:
    return "gain" if change > 0 else "loss" if change < 0 else "", text


def _percent(chance: float) -> str:
    return f"{chance:.0%}"


def _points(difference: float) -> str:
    return plural(abs(round(100 * difference)), "point")
