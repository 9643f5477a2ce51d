"""Who goes first, whose turn comes, and how a game ends."""

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.questions import Steps
from lifecli.engine.share import highest_spinner
from lifecli.engine.state import P, State


def opening(edition: Edition[P], state: State[P]) -> Steps[None]:
    leader = yield from highest_spinner(state, state.players, "opening")
    hand_turn_to(edition, state, state.players.index(leader))
    state.tell("first", state.players[state.mover])


def turn(edition: Edition[P], state: State[P]) -> Steps[None]:
    player = state.players[state.mover]
    state.turn += 1
    state.tell("turn", player, number=state.turn)
    if player.misses_turn:
        player.misses_turn = False
        state.tell("turn-missed", player)
    else:
        yield from edition.take_turn(state, player)
    hand_turn_to(edition, state, state.mover + 1)


def hand_turn_to(edition: Edition[P], state: State[P], seat: int) -> None:
    """The turn goes to the first player still on the road, from `seat` on. With none, the game ends."""
    players = state.players
    if not state.winners:
        for step in range(len(players)):
            if not players[(seat + step) % len(players)].finished:
                state.mover = (seat + step) % len(players)
                return
    _final_count(edition, state)


def _final_count(edition: Edition[P], state: State[P]) -> None:
    state.over = True
    worths = {}
    for player in state.players:
        for item, amount in edition.count(state, player):
            state.tell("count", player, what=item, amount=amount)
        state.tell("worth", player, amount=edition.worth(state, player))
        if not player.bankrupt:
            worths[player.name] = edition.worth(state, player)
    if not state.winners:
        state.winners = tuple(name for name, worth in worths.items() if worth == max(worths.values()))
    for name in state.winners:
        state.tell("winner" if len(state.winners) == 1 else "joint-winner", state.player(name))
    if not state.winners and state.events is not None:
        state.events.append(Event("no-winner"))
