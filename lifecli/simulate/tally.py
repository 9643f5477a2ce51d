"""What games add up to. It is all whole numbers, and takes no more room as games are added."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import sqrt
from typing import Any

from lifecli.ai.odds import interval
from lifecli.simulate.games import GameResult
from lifecli.simulate.plan import Plan
from lifecli.variants.writing import edits_data

BAND = 100_000
"""Final worth is counted in bands of this many dollars."""
_PARTS = 840
"""A win splits evenly among up to eight."""


@dataclass(slots=True)
class Record:
    """How a seat did, or all the seats that made one choice."""

    games: int = 0
    parts: int = 0
    total_worth: int = 0

    def add(self, parts: int, worth: int) -> None:
        self.games += 1
        self.parts += parts
        self.total_worth += worth

    def figures(self) -> dict[str, Any]:
        wins, games = self.parts / _PARTS, max(self.games, 1)
        return {
            "wins": int(wins) if wins.is_integer() else wins,
            "win_rate": wins / games,
            "interval": [round(end, 6) for end in interval(wins, self.games)],
            "mean_worth": round(self.total_worth / games),
        }


@dataclass(slots=True)
class Differences:
    """The sums that give a mean difference and its interval. They are whole, so no order changes them."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, difference: int) -> None:
        self.count += 1
        self.total += difference
        self.squares += difference**2

    @property
    def mean(self) -> float:
        return self.total / max(self.count, 1)

    def interval(self) -> tuple[float, float] | None:
        """Student's 95% interval for the mean. It takes two games."""
        count = self.count
        if count < 2:
            return None
        error = sqrt((count * self.squares - self.total**2) / (count - 1)) / count
        reach = _student(count - 1) * error
        return self.mean - reach, self.mean + reach


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by the Cornish-Fisher series, which is too low for 1 and 2."""
    terms = (1.959964, 2.372271, 2.822499, 2.555850, 1.589534)
    series = sum(term / freedom**power for power, term in enumerate(terms))
    return {1: 12.706, 2: 4.303}.get(freedom, series)


def _first_seat(result: GameResult) -> tuple[int, int]:
    """The first seat's parts of the win, and its worth."""
    first = result.seats[0]
    return _PARTS // sum(seat.won for seat in result.seats) if first.won else 0, first.worth


class Comparison:
    """The first seat beside another player who played the same games in its place."""

    def __init__(self) -> None:
        self.other = Record()
        self.parts, self.worth = Differences(), Differences()

    def add(self, result: GameResult, again: GameResult) -> None:
        (parts, worth), (other_parts, other_worth) = _first_seat(result), _first_seat(again)
        self.other.add(other_parts, other_worth)
        self.parts.add(parts - other_parts)
        self.worth.add(worth - other_worth)

    def figures(self) -> dict[str, Any]:
        parts, worth = self.parts.interval(), self.worth.interval()
        return {
            **self.other.figures(),
            "win_difference": self.parts.mean / _PARTS,
            "win_interval": parts and [round(max(-1.0, min(1.0, end / _PARTS)), 6) for end in parts],
            "worth_difference": round(self.worth.mean),
            "worth_interval": worth and [round(end) for end in worth],
        }


class Tally:
    """The running totals of a simulation."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = self.decisions = self.no_winner = 0
        self.comparison = Comparison()
        self.lengths: Counter[int] = Counter()
        self.seats = [Record() for _ in plan.levels]
        self.bands: list[Counter[int]] = [Counter() for _ in plan.levels]
        self.choices: dict[str, dict[tuple[str, str], Record]] = {
            level: defaultdict(Record) for level in plan.levels
        }

    def add(self, result: GameResult) -> None:
        self.games += 1
        if result.again:
            self.comparison.add(result, result.again)
        self.decisions += result.decisions
        self.lengths[result.turns] += 1
        winners = sum(seat.won for seat in result.seats)
        self.no_winner += not winners
        for index, seat in enumerate(result.seats):
            parts = _PARTS // winners if seat.won else 0
            self.seats[index].add(parts, seat.worth)
            self.bands[index][seat.worth // BAND] += 1
            choices = self.choices[self.plan.levels[index]]
            for choice in seat.choices.items():
                choices[choice].add(parts, seat.worth)

    def summary(self, interrupted: bool = False) -> dict[str, Any]:
        """What `--json` prints, and the report is written from."""
        plan = self.plan
        return {
            "edition": plan.edition.name,
            "options": plan.edition.options,
            **({"variant": variant} if (variant := edits_data(plan.edition)) else {}),
            "seed": plan.seed,
            "games": self.games,
            "interrupted": interrupted,
            "turns": sum(length * count for length, count in self.lengths.items()),
            "shortest": min(self.lengths, default=0),
            "longest": max(self.lengths, default=0),
            "decisions": self.decisions,
            "no_winner": self.no_winner,
            "seats": [
                {
                    "player": level,
                    "name": name,
                    **record.figures(),
                    "worth": [{"from": band * BAND, "games": bands[band]} for band in sorted(bands)],
                }
                for level, name, record, bands in zip(
                    plan.levels, plan.names, self.seats, self.bands, strict=True
                )
            ],
            **({"against": {"player": plan.against, **self.comparison.figures()}} if plan.against else {}),
            "choices": [
                {
                    "player": level,
                    "question": question,
                    "answer": answer,
                    "times": record.games,
                    **record.figures(),
                }
                for level, choices in self.choices.items()
                for (question, answer), record in sorted(choices.items(), key=lambda choice: choice[0])
            ],
        }
