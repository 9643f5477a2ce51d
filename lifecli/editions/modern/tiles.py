"""LIFE tiles. Nobody knows their values until the count."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.verbs import steal_newest
from lifecli.engine.events import NOBODY
from lifecli.engine.questions import Answer, Question, Steps, ask
from lifecli.words import plural


class Steal(Question):
    """Whose tile to take, once the pile is empty."""

    __slots__ = ("at_estates", "holders")
    kind = "steal"
    doing = "take a tile from {target}"
    verbs = ("steal",)
    topic = "Tiles"
    required = True
    text = "The pile is empty. Whose LIFE tile do you take?"

    def __init__(self, player: ModernPlayer, holders: dict[str, int], at_estates: list[str]) -> None:
        """`holders` gives the number of tiles of each opponent who can lose one.

        Those `at_estates` may have picked their newest, so it is the one tile that is unlike the others.
        """
        super().__init__(player)
        self.holders = holders
        self.at_estates = [name for name in at_estates if holders.get(name, 0) > 1]

    def options(self) -> list[Answer]:
        return [*(Answer("steal", target=name) for name in self.holders), *map(steal_newest, self.at_estates)]

    def implied(self) -> Answer | None:
        """The oldest tile, if only one opponent has any."""
        return self.options()[0] if len(self.holders) == 1 else None

    def facts(self, option: Answer) -> list[str]:
        if option.word:
            return ["a tile picked at the Estates is the newest"]
        return [f"has {plural(self.holders[option.target], 'tile')}"]

    def wording(self, option: Answer) -> str:
        if option.target in self.at_estates:
            return f"{option.target}'s {option.word or 'oldest'}"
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
    at_estates = [other.name for other in state.opponents(player) if other.retired == "estates"]
    answer = yield from ask(Steal(player, holders, at_estates))
    victim = state.player(answer.target)
    state.tell(Told.TILE_STOLEN, player, victim, what=answer.word)
    keep_tile(state, player, tiles_of(state, victim).pop(-1 if answer.word else 0))
