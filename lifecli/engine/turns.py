"""Who goes first, whose turn comes, and how a game ends."""

from functools import partial

from lifecli.engine.events import Event
from lifecli.engine.questions import Steps, spin
from lifecli.engine.share import highest_spinner
from lifecli.engine.state import P, State
from lifecli.engine.tellings import LimitReached, Told

MONEY_LIMIT = 1_000_000_000
"""Under a variant, the game stops when somebody has or owes this much, since debts can compound."""


def opening(state: State[P]) -> Steps[None]:
    leader = yield from highest_spinner(state, state.players, partial(spin, purpose="opening", by_hand=False))
    hand_turn_to(state, state.players.index(leader))
    state.tell(Told.FIRST, state.players[state.mover])


def turn(state: State[P], resumed: bool = False) -> Steps[None]:
    """A turn. After a fix, one that has not come to its first spin is `resumed` from the new position."""
    player = state.players[state.mover]
    if not resumed:
        state.turn += 1
        state.tell(Told.TURN, player, number=state.turn)
    if player.misses_turn and not resumed:
        player.misses_turn = False
        state.tell(Told.TURN_MISSED, player)
    else:
        yield from state.edition.take_turn(state, player)
    hand_turn_to(state, state.mover + 1)
    if state.edition.varied and not state.over:
        _stop_at_limits(state)


def _stop_at_limits(state: State[P]) -> None:
    """A variant's road may keep sending cars back, so its game is ended by force."""
    rules = state.rules
    for player in state.players:
        if max(abs(player.cash), player.notes * rules.loan_settlement) >= MONEY_LIMIT:
            state.tell(LimitReached.MONEY_LIMIT, player, amount=MONEY_LIMIT)
            _final_count(state)
            return
    if state.turn >= rules.turn_limit:
        state.tell(LimitReached.TURN_LIMIT, state.players[state.mover], number=rules.turn_limit)
        _final_count(state)


def hand_turn_to(state: State[P], seat: int) -> None:
    """The turn goes to the first player still on the road, from `seat` on. With none, the game ends."""
    players = state.players
    if not state.winners:
        count = len(players)
        for step in range(seat, seat + count):
            if not players[step % count].finished:
                state.mover = step % count
                return
    _final_count(state)


def _final_count(state: State[P]) -> None:
    state.over = True
    worths = {}
    for player in state.players:
        for item, amount in state.edition.count(state, player):
            state.tell(Told.COUNT, player, what=item, amount=amount)
        state.tell(Told.WORTH, player, amount=state.edition.worth(state, player))
        if not player.bankrupt:
            worths[player.name] = state.edition.worth(state, player)
    if not state.winners:
        state.winners = tuple(name for name, worth in worths.items() if worth == max(worths.values()))
    for name in state.winners:
        state.tell(Told.WINNER if len(state.winners) == 1 else Told.JOINT_WINNER, state.player(name))
    if not state.winners and state.events is not None:
        state.events.append(Event("no-winner"))
