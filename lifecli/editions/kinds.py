"""The kinds of space that every edition has. A subclass of `SharedKind` with a `name` is one of them."""

from typing import Any, ClassVar

from lifecli.ai.forecast import WINDFALL_KEPT, Estimate, Forecast, Prospect
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Telling
from lifecli.engine.kinds import MAX_SPACES, SPIN_AGAIN, Category, Kind, Onward, kinds_in
from lifecli.engine.money import collect_gifts, pay, transfer
from lifecli.engine.questions import Steps
from lifecli.engine.share import collect_shared, pay_shared
from lifecli.engine.state import Player, State
from lifecli.engine.tellings import Told, VariantTold

_OPPONENTS = 3
"""A forecast serves tables of every size, so it assumes this one."""
_FURTHEST = 30
"""A forecast follows a move for this many spaces at most."""


class SharedKind(Kind[State[Any], Player], Estimate[Forecast[Any], Any]):
    """A kind that does the same in every edition. Its colours and conditions are the edition's."""

    moves: ClassVar[bool] = False
    """Whether it moves the car, and so can act only on one that lands."""
    conditional: ClassVar[bool] = True
    """Whether an edition's conditions can be put on it."""


def kinds_of(base: type[Kind[Any, Any]], on_landing: tuple[str, ...]) -> dict[str, Kind[Any, Any]]:
    """The shared kinds, and an edition's own, which are the subclasses of `base`."""
    shared, own = kinds_in(SharedKind), kinds_in(base)
    assert shared.keys().isdisjoint(own), f"every edition has {shared.keys() & own} already"
    for kind in shared.values():
        kind.colors = on_landing if kind.moves else base.colors
        kind.takes = base.takes if kind.conditional else ()
    return {**shared, **own}


def windfall(state: State[Any], player: Player, space: Space, amount: int, told: Telling) -> Steps[None]:
    """The bank pays. No card shares in a space that acts on passing cars."""
    if space.id in state.edition.road.active:
        transfer(state, player, amount, told)
    else:
        yield from collect_shared(state, player, amount, told)


def bill(state: State[Any], player: Player, space: Space, amount: int) -> Steps[None]:
    """The player pays the bank. No card shares in a space that acts on passing cars."""
    if space.id in state.edition.road.active:
        pay(state, player, amount, Told.PAY)
    else:
        yield from pay_shared(state, player, amount)


def _expected(space: Space, times: float) -> Prospect:
    """So many times a space's amount, or a tenth of that if it asks for one number of the wheel."""
    return Prospect(times * space.amount / (len(WHEEL) if space.spun else 1))


class Blank(SharedKind):
    """A place to rest."""

    name = "blank"
    words = "Nothing happens here"
    gist = "nothing"
    category = Category.BLANK
    topic = "Blank spaces"
    conditional = False


class Collect(SharedKind):
    """A windfall from the bank."""

    name = "collect"
    words = "Collect {amount}"
    gist = "collect {amount}"
    category = Category.GAIN
    topic = "Spaces"
    needs = ("amount",)
    sign = 1

    def play(self, state: State[Any], player: Player, space: Space) -> Steps[None]:
        return windfall(state, player, space, space.amount, Told.COLLECT)

    def gain(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return _expected(space, 1 if space.id in forecast.active else WINDFALL_KEPT)


class Pay(SharedKind):
    """A bill from the bank."""

    name = "pay"
    words = "Pay {amount}"
    gist = "pay {amount}"
    category = Category.LOSS
    topic = "Spaces"
    needs = ("amount",)
    sign = -1

    def play(self, state: State[Any], player: Player, space: Space) -> Steps[None]:
        return bill(state, player, space, space.amount)

    def gain(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return _expected(space, -1)


class CollectFromAll(SharedKind):
    """A gift from every opponent."""

    name = "collect_from_all"
    words = "Collect {amount} from each opponent"
    gist = "{amount} from each"
    category = Category.GAIN
    topic = "Collect from all"
    needs = ("amount",)

    def apply(self, state: State[Any], player: Player, space: Space) -> None:
        collect_gifts(state, player, space.amount, VariantTold.COLLECT_FROM_ALL)

    def gain(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return _expected(space, _OPPONENTS)


class PayAll(SharedKind):
    """A gift to every opponent."""

    name = "pay_all"
    words = "Pay {amount} to each opponent"
    gist = "{amount} to each"
    category = Category.LOSS
    topic = "Pay all"
    needs = ("amount",)

    def apply(self, state: State[Any], player: Player, space: Space) -> None:
        for other in state.opponents(player):
            pay(state, player, space.amount, VariantTold.PAY_ALL, other)

    def gain(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return _expected(space, -_OPPONENTS)


class MissTurn(SharedKind):
    """Makes the next turn an empty one."""

    name = "miss_turn"
    words = "Miss your next turn"
    gist = "miss a turn"
    category = Category.WAIT
    topic = "Turns"

    def apply(self, state: State[Any], player: Player, space: Space) -> None:
        player.misses_turn = True
        state.tell(Told.MISS_NEXT, player)

    def gain(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return Prospect(turns=1)


class SpinAgain(SharedKind):
    """Another move in the same turn."""

    name = "spin_again"
    words = "Spin again"
    gist = "spin again"
    category = Category.MOVE
    topic = "Moving"
    moves = True

    def apply(self, state: State[Any], player: Player, space: Space) -> Onward:
        return SPIN_AGAIN

    def onward(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return forecast.spinning(space.id, finances)


class Forward(SharedKind):
    """Drives the car on, as a spin would. The amount counts spaces."""

    name = "forward"
    words = "Go forward {spaces}"
    gist = "forward {spaces}"
    category = Category.MOVE
    topic = "Going forward"
    needs = ("amount",)
    amounts = range(1, MAX_SPACES + 1)
    moves = True

    def apply(self, state: State[Any], player: Player, space: Space) -> Onward:
        state.tell(VariantTold.FORWARD, player, number=space.amount)
        return Onward(space.amount)

    def onward(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        # This works out the road ahead from its far end, so that a run of such spaces cannot fill the stack.
        forecast.spinning(space.id, finances)
        return forecast.leaving(space.id, finances, min(space.amount, _FURTHEST))[-1]


class Jump(SharedKind):
    """Puts the car on a later space, or on another road."""

    name = "jump"
    words = "Go to {to}"
    gist = "to {to}"
    category = Category.MOVE
    topic = "Moving"
    needs = ("to",)
    count = range(21)
    moves = True

    def apply(self, state: State[Any], player: Player, space: Space) -> Onward:
        state.tell(Told.JUMP, player, space=space.to)
        return Onward(1, space.to)

    def onward(self, forecast: Forecast[Any], space: Space, finances: Any) -> Prospect:
        return forecast.landing(forecast.board[space.to], finances)
