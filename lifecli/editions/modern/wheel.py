"""Spinning, and the rent and the fine that a spin can bring."""

from lifecli.editions.modern import houses, law
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.engine.questions import MOVE, Spin, Steps


def spin_wheel(state: ModernState, player: ModernPlayer, purpose: str, by_hand: bool = True) -> Steps[int]:
    number = yield Spin(player, purpose, by_hand)
    assert isinstance(number, int)
    rules = state.edition.rules
    if rules.rent_from <= number <= rules.rent_to and (purpose == MOVE or rules.rent_on_any_spin):
        houses.pay_rent(state, player)
    if number == rules.patrol_spin and (purpose == MOVE or rules.patrol_on_any_spin):
        yield from law.patrol(state, player)
    return number
