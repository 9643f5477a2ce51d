"""The random changes that the search makes to an example."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lifecli.engine.chance import WHEEL
from lifecli.engine.edition import Edition
from lifecli.engine.setup import place
from lifecli.engine.turns import MONEY_LIMIT
from lifecli.scenario.finding.example import NAMES, Example, Keys
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.roads import Approaches
from lifecli.scenario.finding.trial import Chooser, Trial

_MOST_CARDS = 3


class Mutator:
    """Changes examples at random. The values that it puts in are those that play has shown it."""

    def __init__(self, edition: Edition[Any], goal: Goal, chooser: Chooser) -> None:
        self.edition = edition
        self.goal = goal
        self.chooser = chooser
        self.approaches = Approaches(edition)
        self.spaces = list(edition.board.spaces)
        self.ends = [space.id for space in edition.board if not space.successors]
        self.players: list[Keys] = []
        self.finished: list[Keys] = []
        self._starting_cash = place(edition, {"name": ""}).cash
        self._changes: list[Callable[[Example, Trial], Example]] = [
            *[self._aim] * 3,
            *[self._respin] * 2,
            *[self._deal] * 2,
            *[self._change_key] * 2,
            self._deal_everything,
            self._block,
            *[self._even_up] * 2,
            self._strip,
            self._strip_all,
            self._replace_player,
            self._finish_others,
            self._move_near,
            self._add_player,
            self._drop_player,
            self._change_cash,
            self._empty_deck,
            self._reorder,
        ]

    def mutate(self, parent: Trial, other: Trial | None = None) -> Example:
        """A changed example. With an `other` turn, the first change is to mix the two."""
        if other:
            example = self._mix(parent.example.renamed(), other.example)
        else:
            example = self.chooser.pick(self._changes)(parent.example, parent)
        while self.chooser.percent(45):
            example = self.chooser.pick(self._changes)(example, parent)
        if self.chooser.percent(2):
            example = replace(example, opening=tuple(self.chooser.pick(WHEEL[:3]) for _ in example.players))
        return example

    def _mix(self, example: Example, other: Example) -> Example:
        """Keep one turn's mover in place, and bring in some of what made another turn go as it did."""
        percent, mover = self.chooser.percent, example.players[0]
        if percent(20) and len(other.players) + 1 in self.edition.seats:
            # The other turn's mover becomes an opponent.
            other = replace(other, players=({"name": ""}, *other.players))
        other = other.renamed()
        if percent(60):
            example = replace(example, players=(mover, *other.players[1:]), orders=other.orders)
        if percent(50):
            example = example.with_keys(0, **{k: v for k, v in other.players[0].items() if k != "at"})
        if percent(30):
            example = replace(example, decks=other.decks, exact_decks=other.exact_decks)
        own, others = example.turns[-1], other.turns[-1]
        answers = [step for step in others if not isinstance(step, int)]
        spins = [step for step in own if isinstance(step, int)]
        return example.with_script(self.chooser.pick([own, spins, [*answers, *own], [*own, *others]]))

    def _seat(self, example: Example) -> int:
        return self.chooser.below(len(example.players))

    def _opponent(self, example: Example) -> int:
        return 1 + self.chooser.below(len(example.players) - 1)

    def _aim(self, example: Example, parent: Trial) -> Example:
        """Put the first player one spin from a space: one that is wanted, was reached, or any."""
        pick = self.chooser.pick
        reached = [event.space for event in parent.events if event.space]
        target = pick(
            pick([self.goal.spaces, self.goal.spaces, reached, self.spaces, self.ends]) or self.spaces
        )
        return self._aimed_at(example, target)

    def _aimed_at(self, example: Example, target: str) -> Example:
        if not (approaches := self.approaches.to(target)):
            return example
        at, number = self.chooser.pick(approaches)
        steps = list(example.turns[-1])
        first = next((index for index, step in enumerate(steps) if isinstance(step, int)), len(steps))
        steps[first : first + 1] = [number]
        return example.with_keys(0, at=at).with_script(steps)

    def _respin(self, example: Example, parent: Trial) -> Example:
        """Change or drop one step, or leave all from there on to chance."""
        steps = list(example.turns[-1])
        index = self.chooser.below(len(steps) + 1)
        if index == len(steps) or self.chooser.percent(40):
            del steps[index:]
        else:
            steps[index : index + 1] = [self.chooser.pick(WHEEL)] if isinstance(steps[index], int) else []
        return example.with_script(steps)

    def _deal(self, example: Example, parent: Trial) -> Example:
        """Give a new hand, or the like, to one player or to all."""
        key, deck = self.chooser.pick(list(self.edition.face_down.items()))
        kinds = list(dict.fromkeys(self.edition.box[deck]))
        for seat in range(len(example.players)) if self.chooser.percent(50) else [self._seat(example)]:
            cards = [self.chooser.pick(kinds) for _ in kinds[: self.chooser.below(_MOST_CARDS + 1)]]
            example = example.with_keys(seat, **{key: list(dict.fromkeys(cards))})
        return example

    def _deal_everything(self, example: Example, parent: Trial) -> Example:
        """Give everyone one of each card, as far as the box goes."""
        left, first = Counter(self.edition.box["share"]), self._seat(example)
        for seat in range(first, first + len(example.players)):
            example = example.with_keys(seat % len(example.players), cards=list(+left))
            left.subtract(left.keys())
        return example

    def _block(self, example: Example, parent: Trial) -> Example:
        """Put a bystander where a car came to rest, or just before, so that the car is pushed there."""
        moves = [event for event in parent.events if event.space]
        if not moves:
            return example
        move = max(self.chooser.pick(moves), self.chooser.pick(moves), key=moves.index)
        if example.names[-1] == move.player:
            example = self._add_player(example, parent)
        at = move.space
        if self.chooser.percent(50) and (approaches := self.approaches.to(at)):
            at, _ = approaches[0]
            example = self._aimed_at(example, at)
        return replace(example, orders={}).with_keys(len(example.players) - 1, at=at)

    def _even_up(self, example: Example, parent: Trial) -> Example:
        """Change a player's cash by what they ended behind the richest."""
        after, seat = parent.after, self._seat(example)
        worths = {player.name: self.edition.worth(after, player) for player in after.players}
        gap = max(worths.values()) - worths.get(example.names[seat], 0)
        return example.with_keys(seat, cash=self._cash(example, seat) + gap)

    def _cash(self, example: Example, seat: int) -> int:
        cash: int = example.players[seat].get("cash", self._starting_cash)
        return cash

    def _change_key(self, example: Example, parent: Trial) -> Example:
        key, value = self.chooser.pick(list(self.chooser.pick(self.players).items())[1:])
        if isinstance(value, bool):
            value = self.chooser.percent(50)
        return example.with_keys(0 if self.chooser.percent(50) else self._seat(example), **{key: value})

    def _strip(self, example: Example, parent: Trial) -> Example:
        seat = self._seat(example)
        return example.without_keys(seat, [key for key in example.players[seat] if self.chooser.percent(30)])

    def _strip_all(self, example: Example, parent: Trial) -> Example:
        """Leave every amount, count and list at its default, which makes ties likely."""
        for seat, player in enumerate(example.players):
            example = example.without_keys(seat, [k for k, v in player.items() if not isinstance(v, str)])
        return example

    def _seated(self, example: Example, seat: int, keys: Keys) -> Example:
        return replace(example, orders={}).with_player(seat, {**keys, "name": example.names[seat]})

    def _replace_player(self, example: Example, parent: Trial) -> Example:
        return self._seated(example, self._seat(example), self.chooser.pick(self.players))

    def _finish_others(self, example: Example, parent: Trial) -> Example:
        for seat in range(1, len(example.players)):
            example = self._seated(example, seat, self.chooser.pick(self.finished or self.players))
        return example

    def _move_near(self, example: Example, parent: Trial) -> Example:
        """Put an opponent near a space that the turn has to do with, or anywhere."""
        reached = [event.space for event in parent.events if event.space]
        at = self.chooser.pick(reached if reached and self.chooser.percent(50) else self.spaces)
        at, _ = self.chooser.pick(self.approaches.to(at) or [(at, 0)])
        return replace(example, orders={}).with_keys(self._opponent(example), at=at)

    def _add_player(self, example: Example, parent: Trial) -> Example:
        if len(example.players) + 1 not in self.edition.seats:
            return example
        # A copy of an opponent makes a tie likely.
        like = self.chooser.pick([{}, self.chooser.pick(self.players), example.players[-1]])
        name = next(name for name in NAMES if name not in example.names)
        return replace(example, players=(*example.players, {**like, "name": name}))

    def _drop_player(self, example: Example, parent: Trial) -> Example:
        if len(example.players) - 1 not in self.edition.seats:
            return example
        return example.without_player(self._opponent(example))

    def _change_cash(self, example: Example, parent: Trial) -> Example:
        cash = self.chooser.pick([-1, 0, 1, 1]) * 10 ** (3 + self.chooser.below(4))
        if self.edition.varied and self.chooser.percent(10):
            cash = MONEY_LIMIT
        return example.with_keys(0 if self.chooser.percent(50) else self._seat(example), cash=cash)

    def _empty_deck(self, example: Example, parent: Trial) -> Example:
        deck = self.chooser.pick([*self.edition.box, *self.edition.side_decks])
        if deck in self.edition.side_decks:
            return example.with_deck(deck, None if deck in example.decks else [], exact=False)
        return example.with_deck(deck, None, exact=deck not in example.exact_decks)

    def _reorder(self, example: Example, parent: Trial) -> Example:
        return replace(example, orders={key: order[::-1] for key, order in example.orders.items()})
