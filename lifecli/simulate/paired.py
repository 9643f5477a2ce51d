"""The difference between two players who each played the same games."""

from dataclasses import dataclass
from math import sqrt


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
