"""Makes an example smaller, one change at a time, for as long as it still meets its goal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import Self

from lifecli.engine.chance import WHEEL
from lifecli.engine.game import Step
from lifecli.engine.questions import Answer
from lifecli.engine.road import LANDINGS
from lifecli.scenario.finding.example import Describer, Example
from lifecli.scenario.finding.judging import Judge
from lifecli.scenario.finding.trial import Trial, replay, set_up

Changes = Iterator[Example]

_MOST_TURNS_PLAYED = 20_000
_MOST_CARDS_TRIED = 6
_SMALLEST_AMOUNT = 1_000


class Shrinker:
    """Each pass offers changes to the best example so far, and the first that is smaller takes its place.

    A pass reads `example` anew for each change, so it goes on from whatever was last accepted.
    """

    def __init__(self, judge: Judge, trial: Trial) -> None:
        self.judge = judge
        self.edition = judge.edition
        # Every card is named first, and the passes find out which of them matter.
        named = replace(trial.example, decks=trial.start.decks, exact_decks=tuple(self.edition.box))
        self.best = trial._replace(example=named)
        self.size = judge.size(self.best)

    @property
    def example(self) -> Example:
        return self.best.example

    @property
    def seats(self) -> range:
        return range(len(self.example.players))

    def shrink(self) -> Self:
        # The mover's keys go late, or a long way round might be kept to do what one of them did.
        passes = [self._turns, self._opening, self._players, self._orders, self._everyone, self._opponents]
        passes += [self._steps, self._approach, self._mover, self._decks]
        self._repeat([*passes, self._values, self._spins, self._answers, self._words])
        return self

    def shrink_anywhere(self) -> Self:
        """Go on, with the turn free to move to another part of the board."""
        while self._repeat([self._opponents_elsewhere, self._elsewhere]):
            self.shrink()
        return self

    def _repeat(self, passes: Sequence[Callable[[], Changes]]) -> bool:
        """Run the passes until none of them helps. Returns whether any did."""
        first, last = self.best, None
        while last is not self.best:
            last = self.best
            for example in (
                each for changes in passes for change in changes() for each in self._tied(change)
            ):
                if self.judge.turns_played > _MOST_TURNS_PLAYED:
                    return False
                if example != self.example and (trial := self.judge.smaller(example, self.size)):
                    self.best, self.size = trial, self.judge.size(trial)
        return self.best is not first

    def _tied(self, example: Example) -> Changes:
        """A change; and, as nearly any change breaks a tie, the same with one player's cash to match."""
        best = self.best
        yield example
        if (
            self.best is not best
            or len(best.after.winners) < 2
            or not (trial := replay(self.edition, example))
        ):
            return
        worths = [self.edition.worth(trial.after, player) for player in trial.after.players]
        for seat, player in enumerate(trial.start.players):
            cash = player.cash + max(worths[:seat] + worths[seat + 1 :]) - worths[seat]
            is_usual = cash == self.edition.rules.starting_cash
            yield example.without_keys(seat, ["cash"]) if is_usual else example.with_keys(seat, cash=cash)

    def _turns(self) -> Changes:
        if len(self.example.turns) > 1:
            yield Describer(self.edition).example(self.best.before, self.example.turns[-1:])
        if len(self.example.turns) > 1:
            spins = (tuple(step for step in turn if isinstance(step, int)) for turn in self.example.turns)
            yield replace(self.example, turns=tuple(spins))

    def _players(self) -> Changes:
        for seat in reversed(self.seats[1:]):
            example = self.example
            yield example.without_player(seat)
            # What they did, or had done to them, may do as well for another.
            for name in example.names:
                if self.example is example:
                    yield example.recast({example.names[seat]: name}).without_player(seat)

    def _opening(self) -> Changes:
        """Seat the winner of the opening first, with no opening or the shortest that will do."""
        example = self.example
        seat = example.names.index(self.best.movers[0])
        settled, tied = (2, *(1 for _ in self.seats[1:])), tuple(1 for _ in self.seats)
        for opening in [(), settled, tied + settled] if example.opening else []:
            yield replace(example, players=example.players[seat:] + example.players[:seat], opening=opening)

    def _orders(self) -> Changes:
        for key in self.example.orders:
            example = replace(self.example, orders={k: v for k, v in self.example.orders.items() if k != key})
            yield example
            # Without the key, the order is that of the seats.
            for one, other in combinations(self.seats[1:], 2):
                yield example.with_player(one, example.players[other]).with_player(
                    other, example.players[one]
                )

    def _everyone(self) -> Changes:
        """Drop all that the set-up can do without, at once: a tie is lost by any one change."""
        example = self.example
        for seat in self.seats:
            keys = example.players[seat]
            example = example.without_keys(
                seat, [k for k, v in keys.items() if not v or not isinstance(v, str)]
            )
            for key in [key for key in example.players[seat] if key not in ("name", "at")]:
                if self.judge.is_sound(smaller := example.without_keys(seat, [key])):
                    example = smaller
        yield example

    def _steps(self) -> Changes:
        for index in reversed(range(len(self.example.turns[-1]))):
            steps = self.example.turns[-1]
            yield self.example.with_script((*steps[:index], *steps[index + 1 :]))
            # A round that ended in a tie goes as a whole.
            yield self.example.with_script((*steps[:index], *steps[index + 2 :]))

    def _opponents(self) -> Changes:
        for seat in self.seats[1:]:
            name, orders = self.example.names[seat], self.example.orders
            without = {key: [each for each in order if each != name] for key, order in orders.items()}
            yield replace(self.example, orders=without).without_keys(seat, self.example.players[seat])
            # They may be there only to put the mover in debt, which the set-up can say outright.
            yield self.example.without_keys(seat, self.example.players[seat]).with_keys(0, notes=1)
            yield from self._keys(seat)

    def _mover(self) -> Changes:
        yield from self._keys(0)
        yield self.example.without_keys(0, self.example.players[0])

    def _keys(self, seat: int) -> Changes:
        keys = self.example.players[seat]
        yield self.example.without_keys(seat, [key for key, value in keys.items() if not value])
        yield self.example.without_keys(seat, [k for k, v in keys.items() if not isinstance(v, str)])
        yield self.example.without_keys(seat, [k for k, v in keys.items() if isinstance(v, str)])
        for key in keys:
            yield self.example.without_keys(seat, [key])
            yield from self._items(seat, key)

    def _items(self, seat: int, key: str) -> Changes:
        if isinstance(items := self.example.players[seat].get(key), list | tuple):
            for index in reversed(range(len(items))):
                items = self.example.players[seat][key]
                yield self.example.with_keys(seat, **{key: items[:index] + items[index + 1 :]})

    def _decks(self) -> Changes:
        for deck in [*self.edition.side_decks, *self.edition.box]:
            example, is_side = self.example, deck in self.edition.side_decks
            cards = example.decks.get(deck, [])
            options = [(cards, False)] if deck in example.decks else []
            if deck in example.exact_decks:
                refilled = set_up(self.edition, example.with_deck(deck, cards, exact=False))
                options = [(refilled.decks[deck] if refilled else cards, False), (cards, True)]
            for cards, exact in options:
                for count in range(-is_side, min(len(cards), _MOST_CARDS_TRIED) + 1):
                    # A side deck that is named with no cards is empty; any other is left to the shuffle.
                    named = cards[:count] if count > -is_side else None
                    if self.example is example:
                        yield example.with_deck(deck, named, exact)

    def _approach(self) -> Changes:
        """Start nearer to a space where the car rests, so that less happens on the way."""
        for event in self.best.events[::-1]:
            if event.kind in (*LANDINGS, "pass", "pushed") and event.player == self.example.names[0]:
                for at, number in self.judge.approaches.to(event.space)[:3]:
                    yield from self._started(at, number)

    def _started(self, at: str, number: int) -> Changes:
        """From `at`, with `number` in place of one of the spins, and without the spins before that one."""
        example, steps = self.example.with_keys(0, at=at), self.example.turns[-1]
        spins = [index for index, step in enumerate(steps) if isinstance(step, int)]
        for before, index in zip([-1, *spins[:2]], spins, strict=False):
            lead = [_renumbered(step, steps[index], number) for step in steps[before + 1 : index]]
            yield example.with_script([*lead, number, *steps[index + 1 :]])

    def _elsewhere(self) -> Changes:
        for space in self.edition.board:
            for number in WHEEL[:2] if space.successors else ():
                yield from islice(self._started(space.id, number), 1)

    def _opponents_elsewhere(self) -> Changes:
        for seat in self.seats[1:]:
            for space in self.edition.board.spaces:
                yield self.example.with_keys(seat, at=space)

    def _values(self) -> Changes:
        for seat in self.seats:
            for key, value in self.example.players[seat].items():
                if type(value) is int:
                    yield from (self.example.with_keys(seat, **{key: each}) for each in _rounder(value))

    def _spins(self) -> Changes:
        for index in range(len(self.example.turns[-1])):
            for number in WHEEL:
                steps = self.example.turns[-1]
                if index < len(steps) and isinstance(old := steps[index], int) and number < old:
                    yield self.example.with_script((*steps[:index], number, *steps[index + 1 :]))
                    yield self.example.with_script(_renumbered(step, old, number) for step in steps)

    def _answers(self) -> Changes:
        for index, step in enumerate(self.example.turns[-1]):
            for answer in () if isinstance(step, int) else _plainer(step[1]):
                steps = self.example.turns[-1]
                if not isinstance(step, int):
                    yield self.example.with_script((*steps[:index], (step[0], answer), *steps[index + 1 :]))

    def _words(self) -> Changes:
        """Another road, house or the like may need fewer cards, or lead to less."""
        for index, step in enumerate(self.example.turns[-1]):
            for word in () if isinstance(step, int) else self.edition.vocabulary.get(step[1].verb, ()):
                steps = self.example.turns[-1]
                if not isinstance(step, int):
                    other = step[0], step[1]._replace(word=word)
                    example = self.example.with_script((*steps[:index], other, *steps[index + 1 :]))
                    yield from (replace(example, decks={}), example)


def _renumbered(step: Step, old: Step, new: int) -> Step:
    """A spin of `old`, or a wager on it, becomes one of `new`."""
    if isinstance(step, int):
        return new if step == old else step
    return step[0], step[1]._replace(numbers=tuple(new if n == old else n for n in step[1].numbers))


def _plainer(answer: Answer) -> Iterator[Answer]:
    amounts, numbers = answer.amounts, answer.numbers
    for index in range(len(numbers)) if len(numbers) > 1 else ():
        stake = amounts[index : index + 1] if len(amounts) > 1 else amounts
        yield answer._replace(amounts=stake, numbers=numbers[index : index + 1])
    for index, amount in enumerate(amounts):
        for rounder in _rounder(amount):
            yield answer._replace(amounts=(*amounts[:index], rounder, *amounts[index + 1 :]))
    for least in WHEEL[:2] if numbers else ():
        yield answer._replace(numbers=tuple(range(least, least + len(numbers))))


def _rounder(value: int) -> list[int]:
    """Numbers that may do in place of `value`: smaller counts, and amounts with fewer digits that matter."""
    if 0 <= value < _SMALLEST_AMOUNT:
        return [each for each in (0, 1, 2, 3, value // 2, value - 1) if each < value]
    digits = len(str(abs(value)))
    ladder = [first * 10**power for power in range(3, digits + 1) for first in (1, 2, 5)]
    cut = [value // 10**power * 10**power + up * 10**power for power in range(digits) for up in (0, 1)]
    return list(dict.fromkeys([0, *(each if value > 0 else -each for each in ladder), *cut[::-1]]))
