"""What games add up to. It is all whole numbers, and takes no more room as games are added."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any

from lifecli.ai.odds import interval
from lifecli.engine.edition import Edition
from lifecli.simulate.games import GameResult, SeatResult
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


def _parts(result: GameResult, seat: SeatResult) -> int:
    """A seat's parts of the win."""
    return _PARTS // sum(each.won for each in result.seats) if seat.won else 0


def _measures(result: GameResult) -> dict[str, int]:
    """What a change of rules may do to a whole game, each in parts."""
    return {
        "length": _PARTS * result.turns,
        "bankruptcies": _PARTS * sum(seat.bankrupt for seat in result.seats),
        "first_mover_wins": sum(_parts(result, seat) for seat in result.seats if seat.first),
    }


def _rules_data(edition: Edition[Any]) -> dict[str, Any]:
    return {"options": edition.options, **({"variant": variant} if (variant := edits_data(edition)) else {})}


class Comparison:
    """The games as given, beside the same games with another first player or under other rules."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.other = Record()
        self.measures: dict[str, Differences] = defaultdict(Differences)
        self.other_totals: Counter[str] = Counter()
        self.parts, self.worth = Differences(), Differences()

    def add(self, result: GameResult, again: GameResult) -> None:
        seat, other = result.seats[0], again.seats[0]
        self.other.add(_parts(again, other), other.worth)
        self.parts.add(_parts(result, seat) - _parts(again, other))
        self.worth.add(seat.worth - other.worth)
        others = _measures(again)
        self.other_totals.update(others)
        for name, value in _measures(result).items():
            self.measures[name].add(value - others[name])

    def figures(self) -> dict[str, Any]:
        parts, worth = self.parts.interval(), self.worth.interval()
        rules = self.plan.against_rules
        return {
            "player": self.plan.against or self.plan.levels[0],
            **self.other.figures(),
            "win_difference": self.parts.mean / _PARTS,
            "win_interval": parts and [round(max(-1.0, min(1.0, end / _PARTS)), 6) for end in parts],
            "worth_difference": round(self.worth.mean),
            "worth_interval": worth and [round(end) for end in worth],
            **({**_rules_data(rules), **dict(self._whole_games())} if rules else {}),
        }

    def _whole_games(self) -> Iterator[tuple[str, object]]:
        for name, differences in self.measures.items():
            ends = differences.interval()
            yield name, self.other_totals[name] / _PARTS / differences.count
            yield f"{name}_difference", differences.mean / _PARTS
            yield f"{name}_interval", ends and [round(end / _PARTS, 6) for end in ends]


class Tally:
    """The running totals of a simulation."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = self.decisions = self.no_winner = 0
        self.comparison = Comparison(plan)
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
        self.no_winner += not any(seat.won for seat in result.seats)
        for index, seat in enumerate(result.seats):
            parts = _parts(result, seat)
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
            **_rules_data(plan.edition),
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
            **({"against": self.comparison.figures()} if plan.again else {}),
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
