"""A simulation's summary, in words and tables. It is plain ASCII, apart from players' names."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from textwrap import wrap
from typing import Any

from lifecli.simulate.tally import BAND
from lifecli.ui.text.styled import grid, line, text_of
from lifecli.words import dollars, plural, signed_dollars

_MOST_BANDS = 14
_BAR = 12
_FIGURES = ["Won", "95% interval", "Mean worth"]

Summary = dict[str, Any]


def report(summary: Summary) -> str:
    games = summary["games"]
    rules = _rules(summary)
    heading = f"{plural(games, 'game')} of the {summary['edition']} edition{rules}, seed {summary['seed']}"
    lines = [f"Interrupted after {heading}" if summary["interrupted"] else heading]
    if games:
        lines += ["", *_wins(summary), "", *_worth(summary), ""]
        lines.append(
            f"A game took {summary['turns'] / games:.1f} turns (from {summary['shortest']} to"
            f" {summary['longest']}) and {summary['decisions'] / games:.1f} decisions."
        )
        lines += _choices(summary)
        if "length" in summary.get("against", {}):
            lines += ["", *_rules_comparison(summary, summary["against"])]
        elif "against" in summary:
            lines += ["", *_comparison(summary["seats"][0], summary["against"])]
    return "\n".join(lines)


def _rules(summary: Summary) -> str:
    """The variant and the house rules, to follow "the classic edition"."""
    options = "".join(f", {name}={str(setting).lower()}" for name, setting in summary["options"].items())
    return f" ({summary['variant'].get('title', 'a variant')}){options}" if "variant" in summary else options


def _figures(record: Summary) -> list[str]:
    low, high = record["interval"]
    return [f"{record['win_rate']:.1%}", f"{100 * low:.1f}-{high:.1%}", dollars(record["mean_worth"])]


def _wins(summary: Summary) -> Iterator[str]:
    rows = [["Seat", "Level", "Wins", *_FIGURES]]
    for seat in summary["seats"]:
        rows.append([seat["name"], seat["player"], f"{round(seat['wins'], 1):,}", *_figures(seat)])
    if nobody := summary["no_winner"]:
        rows.append(["No winner", "", f"{nobody:,}", f"{nobody / summary['games']:.1%}", "", ""])
    return _table(rows, words=2)


def _worth(summary: Summary) -> Iterator[str]:
    """A histogram for each level, side by side and to one scale."""
    floors = [band["from"] for seat in summary["seats"] for band in seat["worth"]]
    widths = (BAND * step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if max(floors) // width - min(floors) // width < _MOST_BANDS)
    shares: dict[str, Counter[int]] = {}
    for seat in summary["seats"]:
        for band in seat["worth"]:
            shares.setdefault(seat["player"], Counter())[band["from"] // width] += band["games"]
    tallest = max(max(bands.values()) / bands.total() for bands in shares.values())
    rows = [["Worth from", *(f"{level:<{_BAR + 7}}" for level in shares)]]
    for band in range(min(floors) // width, max(floors) // width + 1):
        heights = [bands[band] / bands.total() for bands in shares.values()]
        bars = [f"{height:6.1%} {'#' * round(_BAR * height / tallest):<{_BAR}}" for height in heights]
        rows.append([dollars(band * width), *bars])
    return _table(rows, words=0)


def _choices(summary: Summary) -> Iterator[str]:
    for level in dict.fromkeys(choice["player"] for choice in summary["choices"]):
        rows = [[f"Choices of {level}", "", "Times", *_FIGURES]]
        last = ""
        for choice in summary["choices"]:
            if choice["player"] == level:
                question = "" if choice["question"] == last else choice["question"]
                rows.append([question, choice["answer"], f"{choice['times']:,}", *_figures(choice)])
                last = choice["question"]
        yield from ("", *_table(rows, words=2))


def _comparison(seat: Summary, other: Summary) -> Iterator[str]:
    """Two players over the same games. It comes last, so that it is what stays on the screen."""
    wins, worth = other["win_interval"], other["worth_interval"]
    rows = [
        ["The same games", "Won", "Mean worth"],
        [seat["player"], f"{seat['win_rate']:.2%}", dollars(seat["mean_worth"])],
        [other["player"], f"{other['win_rate']:.2%}", dollars(other["mean_worth"])],
        ["Difference", f"{other['win_difference']:+.2%}", signed_dollars(other["worth_difference"])],
    ]
    if wins:
        rows.append(
            ["95% interval", f"{wins[0]:+.2%} to {wins[1]:+.2%}", " to ".join(map(signed_dollars, worth))]
        )
    yield from _table(rows, words=1)
    if wins:
        won = _verdict(wins, "wins more often", "wins less often", "shows no clear difference in wins")
        ended = _verdict(worth, "ends richer", "ends poorer", "shows no clear difference in worth")
        yield from (
            "",
            *wrap(
                f"Beside {other['player']}, {seat['player']} {won}, and {ended}.",
                79,
                break_on_hyphens=False,
                break_long_words=False,
            ),
        )


def _rules_comparison(summary: Summary, other: Summary) -> Iterator[str]:
    """Two sets of rules over the same games."""
    seat = summary["seats"][0]
    measures: list[tuple[str, str, float, Callable[[float], str]]] = [
        ("Turns a game", "length", other["length"], "{:+.1f}".format),
        ("Bankruptcies a game", "bankruptcies", other["bankruptcies"], "{:+.3f}".format),
        ("First to move won", "first_mover_wins", other["first_mover_wins"], "{:+.1%}".format),
        ("Seat 1 won", "win", other["win_rate"], "{:+.1%}".format),
        ("Seat 1's worth", "worth", other["mean_worth"], lambda amount: signed_dollars(round(amount))),
    ]
    rows = [["The same games", "As given", "Other", "Difference", "95% interval"]]
    for label, key, theirs, signed in measures:
        difference, ends = other[f"{key}_difference"], other[f"{key}_interval"]
        ours = seat["mean_worth"] if key == "worth" else abs(theirs + difference)
        sides = [signed(each).removeprefix("+") for each in (ours, theirs)]
        rows.append([label, *sides, signed(difference), " to ".join(map(signed, ends or ()))])
    player = "" if other["player"] == seat["player"] else f", with {other['player']} in seat 1"
    yield f"Other: the {summary['edition']} edition{_rules(other)}{player}"
    yield ""
    yield from _table(rows, words=1)


def _verdict(interval: Sequence[float], above: str, below: str, unclear: str) -> str:
    return above if interval[0] > 0 else below if interval[1] < 0 else unclear


def _table(rows: Sequence[Sequence[str]], words: int) -> Iterator[str]:
    """A table whose first `words` columns go to the left, and the rest to the right."""
    return map(
        text_of, grid([[line(cell) for cell in row] for row in rows], right=range(words, len(rows[0])))
    )
