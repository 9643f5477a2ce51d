"""The review of a game, in lines and for programs: was it luck?"""

from math import inf
from statistics import mean
from typing import Any, SupportsFloat

from lifecli.ai.chances import ERROR
from lifecli.engine.events import Event
from lifecli.engine.questions import MOVE
from lifecli.engine.road import LANDINGS
from lifecli.engine.tellings import Told
from lifecli.session.ending import Ending
from lifecli.session.review import Report, Review, TurningPoint
from lifecli.ui.text.chart import FLAG, LEAST_HEIGHT, chart
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line, Span, bold, dim, flowed, line, pad, text_of, width_of, wrap
from lifecli.words import listed

_METHOD = (
    "Luck is how far the spins moved your chance of winning, out of 100.",
    "Given away is how far your choices lowered it, going by what you could know.",
    "A face-down card or tile counts as an average one, so only spins make luck.",
)
_LUCK = {0.35: "very ", 0.15: "", ERROR: "a bit "}
"""How lucky or unlucky a player is called, above each size of luck."""
_PLAY = {0.05: "played very well", 0.2: "played well", 0.4: "played fairly well"}
"""By the most that may have been given away."""
_BY_SKILL = " mostly by skill"
_FAIR_CHART, _TALLEST_CHART = 11, 23
_SETBACK, _TRIFLE = 100_000, 20_000
"""In telling a turn: what a harm other than money counts as, and a sum that explains nothing."""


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

        The verdict and the players are sure to be seen: first on a page, and last on a screen that scrolls.
        """
        verdict = line(("winner", "Was it luck?"), " ", bold(self.verdict()))
        players, moments, method = self._players(), self._moments(), [line(dim(each)) for each in _METHOD]
        if self.narrator.plain:
            turned = self.narrator.heading("The biggest moments") if moments else []
            return [verdict, [], *players, *self._chances_in_words(), *turned, *moments, [], *method]
        # The method, and on a page the moments too, must be scrolled to unless the chart can spare the rows.
        first_page = height - self._rows([verdict, *players]) - 1
        spare = first_page - self._rows(moments)
        if paged and spare < LEAST_HEIGHT:
            spare = first_page if first_page >= LEAST_HEIGHT else _FAIR_CHART
        spare = max(spare - self._rows(method) - 1, min(spare, _FAIR_CHART), LEAST_HEIGHT)
        course = [*self._chart(min(spare, _TALLEST_CHART)), *moments]
        if paged:
            return [verdict, *players, [], *course, [], *method]
        return [*method, [], *course, *players, [], verdict]

    def _rows(self, lines: list[Line]) -> int:
        return sum(len(wrap(each, self.width)) for each in lines)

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
        winners = self.ending.winners
        how = self._how(bool({*lucky} & {*winners}), bool({*careful} & {*winners}))
        luck = (listed(lucky), "had the luckiest spins") if lucky else ("the luck", "was even")
        everybody = len(careful) == len(deciders)
        play = ("everybody", "played equally well") if everybody else (listed(careful), "played best")
        (who, first), (who_else, second) = (play, luck) if how == _BY_SKILL else (luck, play)
        link = ", although" if winners and lucky and not how else ":"
        reasons = f"{who} {first}, and {'also' if who_else == who else who_else} {second}"
        return f"{listed(winners or ['Nobody'])} won{how}{link} {reasons}."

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
        return " mostly by luck" if luck > skill else _BY_SKILL

    # The chances

    def _chart(self, height: int) -> list[Line]:
        if len(chances := self.review.chances) < 2:
            return []
        figures = {self._name(name): [each[name] for each in chances] for name in chances[0]}
        turns = [point.turn for point in self.review.turning_points]
        # An odd height gives 50% a row of its own.
        size = self.width, height if height % 2 else height - 1
        return chart("Chance of winning", figures, (0, 1), _percent, size, turns)

    def _chances_in_words(self) -> list[Line]:
        chances, rows = self.review.chances, self.narrator.heading("Chance of winning")
        for turn in dict.fromkeys((len(chances) - 1) * quarter // 4 for quarter in range(4)):
            figures = ", ".join(f"{name} {_percent(chance)}" for name, chance in chances[turn].items())
            rows.append(line(f"After turn {turn}" if turn else "At the start", f": {figures}."))
        return rows

    # The moments

    def _moments(self) -> list[Line]:
        rows = []
        for point in self.review.turning_points:
            moves, tone = ("rises", "gain") if point.change > 0 else ("falls", "loss")
            change = tone, f"{moves} from {_percent(point.before)} to {_percent(point.after)}"
            cause = line(f"Turn {point.turn}: ", self._what_happened(point))
            effect = line(self._name(point.player), "'s chance ", change, ".")
            if self.narrator.plain:
                rows.append(line(cause, " ", effect))
            else:
                first, *rest = flowed([*wrap(cause, self.width - 2), effect], self.width - 2, " ")
                rows += [line(FLAG, " ", first), *(line("  ", row) for row in rest)]
        return rows

    def _what_happened(self, point: TurningPoint) -> Line:
        """What best explains the change in the player's chance, after the spin that led to it."""
        # A space's own symbol would be taken for a flag of the chart.
        narrator, events = Narrator(self.narrator.edition, self.width, plain=True), point.events
        turned = [item.label for place in self.ending.places for item in place.items if item.face_down]
        if turned and point.turn == len(self.review.chances) - 1:
            return line(f"The {turned[0]}s are turned over.")
        if point.mistake:
            return line(f"{point.player} chooses to {point.mistake.given}.")
        weight, index = max((self._weight(point, index), index) for index in range(len(events)))
        if weight <= _TRIFLE:
            went_well = (point.change > 0) == (point.player == events[0].player)
            return line(_spin(narrator, events), f"It could have gone {'worse' if went_well else 'better'}.")
        before, cause, told = events[:index], events[index], narrator.telling(events[index])
        if told.headline and told.headline.mood == "attack":
            # An attack's own words name its space.
            before = [event for event in before if event.what == MOVE]
        return line(_spin(narrator, before), narrator.fill(told.story, cause), "." if cause.gain else "")

    def _weight(self, point: TurningPoint, index: int) -> float:
        """How well an event explains the change, as a sum of money. An opponent's gain counts as a loss."""
        event, told = point.events[index], self.narrator.telling(point.events[index])
        mood = told.headline.mood if told.headline else ""
        if not told.story or told.routine:
            return 0
        sign = 1 if (event.player == point.player) == (point.change > 0) else -1
        if mood == "ruin" or (mood == "fortune" and not event.gain):
            return sign * (-inf if mood == "ruin" else inf)
        if event.gain:
            return sign * event.gain
        if told.setback or mood == "attack":
            return _SETBACK
        # What is left with an amount is mostly a new salary, but one that comes in passing was expected.
        in_passing = any(each.kind == Told.PASS.kind for each in point.events[index - 1 : index])
        return max(event.amount, _TRIFLE + 1) if event.amount and not in_passing else 0

    # The players

    def _players(self) -> list[Line]:
        """A sentence on each player, with the two figures beside it and any advice under it."""
        reports, plain = self.review.players, self.narrator.plain
        sentences = [line(self._name(report.name), _how_it_went(report)) for report in reports]
        left, heading = max(map(width_of, sentences)), "  luck  given away"
        beside = not plain and left + len(heading) <= self.width
        rows = [line(" " * left, dim(heading))] if beside else []
        for report, sentence in zip(reports, sentences, strict=True):
            luck, given_away = round(100 * report.luck), round(100 * report.given_away)
            signed = f"{luck:+}" if luck else "0"
            if beside:
                rows.append(line(pad(sentence, left), dim(f"{signed:>6}{given_away:>12}")))
            else:
                rows += [sentence, line(dim(f"  Luck {signed}, given away {given_away}."))]
            if worst := report.costliest:
                when = f"  On turn {worst.turn} it was better to "
                rows.append(line(when, bold(worst.better), f" than to {worst.given}."))
        return rows


def _spin(narrator: Narrator, events: list[Event]) -> Line:
    """The last spin among some events, or the last move with the space that it had reached."""
    told: Line = []
    move = None
    for event in events:
        if event.kind == Told.SPIN.kind:
            told = narrator.fill("{player} spins {number}{purpose}. ", event)
            move = event if event.what == MOVE else move
        elif event.kind in (*LANDINGS, Told.PASS.kind) and move and move.player == event.player:
            arrives = "lands on" if event.kind in LANDINGS else "passes"
            template = f"{{player}} spins {{number}} and {arrives} {{space}}. "
            told = narrator.fill(template, move._replace(space=event.space))
    return told


def _how_it_went(report: Report) -> Line:
    how = next((word for size, word in _LUCK.items() if abs(report.luck) > size), None)
    unlucky = how is not None and report.luck < 0
    if how is None:
        luck = line(" had average luck")
    else:
        luck = line(" was ", ("loss", f"{how}unlucky") if unlucky else ("gain", f"{how}lucky"))
    if not report.decisions:
        return line(luck, ", and had no choices to make.")
    # Differences within the estimate's error add up over a long game, but are no reason for a poor mark.
    given_away = report.given_away if report.mistakes else min(report.given_away, 0.2)
    play = next((words for most, words in _PLAY.items() if given_away <= most), "")
    return line(luck, ", but " if unlucky and play else ", and ", bold(play or "made some slips"), ".")


def _percent(chance: SupportsFloat) -> str:
    return f"{float(chance):.0%}"
