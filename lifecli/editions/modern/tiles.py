"""LIFE tiles. Nobody knows their values until the count."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.engine.events import NOBODY
from lifecli.engine.questions import Answer, Question, Steps, ask
from lifecli.words import plural


class Steal(Question):
    """Whose tile to take, once the pile is empty."""

    __slots__ = ("holders",)
    kind = "steal"
    verbs = ("steal",)
    topic = "Tiles"
    required = True
    text = "The pile is empty. Whose LIFE tile do you take?"

    def __init__(self, player: ModernPlayer, holders: dict[str, int]) -> None:
        """`holders` gives the number of tiles of each opponent who can lose one."""
        super().__init__(player)
        self.holders = holders

    def options(self) -> list[Answer]:
        return [Answer("steal", target=name) for name in self.holders]

    def facts(self, option: Answer) -> list[str]:
        return [f"has {plural(self.holders[option.target], 'tile')}"]

    def wording(self, option: Answer) -> str:
        return option.target


def tiles_of(state: ModernState, player: ModernPlayer) -> list[int]:
    return state.held["tiles"][player.name]


def keep_tile(state: ModernState, player: ModernPlayer, tile: int) -> None:
    tiles_of(state, player).append(tile)
    state.tell(Told.TILE_VALUE, player, amount=tile, reader=NOBODY)


def take_tile(state: ModernState, player: ModernPlayer) -> Steps[None]:
    if pile := state.decks["life_tile"]:
        state.tell(Told.TILE, player)
        keep_tile(state, player, pile.pop(0))
        return
    holders = {
        other.name: len(tiles_of(state, other))
        for other in state.opponents(player)
        if tiles_of(state, other) and other.retired != "acres"
    }
    if not holders:
        state.tell(Told.NO_TILE, player)
        return
    victim = state.player((yield from ask(Steal(player, holders))).target)
    state.tell(Told.TILE_STOLEN, player, victim)
    keep_tile(state, player, tiles_of(state, victim).pop(0))
