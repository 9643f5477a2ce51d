"""Retiring, and the count."""

from lifecli.editions.modern.houses import resale, sell_house
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tiles import keep_tile
from lifecli.engine.money import SETTLEMENT, settle_notes, transfer
from lifecli.engine.questions import Answer, Manner, Question, Steps
from lifecli.errors import Refused
from lifecli.words import dollars, plural

CHILD_BONUS = 10_000
HOMES = {"estates": "Millionaire Estates", "acres": "Countryside Acres"}


class Retire(Question):
    __slots__ = ("tiles_left",)
    kind = "retire"
    verbs = ("retire",)
    topic = "Retirement"
    required = True
    text = "Where do you retire?"

    def __init__(self, player: ModernPlayer, tiles_left: int) -> None:
        super().__init__(player)
        self.tiles_left = tiles_left

    def options(self) -> list[Answer]:
        return [Answer("retire", home) for home in HOMES]

    def facts(self, option: Answer) -> list[str]:
        if option.word == "acres":
            return ["no extra tile", "your tiles are safe"]
        pick = f"keep one of {plural(self.tiles_left, 'tile')}" if self.tiles_left else "no tile is left"
        return [pick, "your tiles can be taken"]

    def wording(self, option: Answer) -> str:
        return HOMES[option.word]


class PickTile(Question):
    __slots__ = ("tiles",)
    kind = "tile"
    verbs = ("tile",)
    topic = "Retirement"
    manner = Manner.SECRET
    required = True
    reveals = True
    text = "Which LIFE tile do you keep?"
    usage = "tile VALUE"

    def __init__(self, player: ModernPlayer, tiles: list[int]) -> None:
        super().__init__(player)
        self.tiles = tiles

    def options(self) -> list[Answer]:
        return []

    def check(self, answer: Answer) -> None:
        if answer not in self.legal():
            raise Refused("that is not one of the tiles")

    def legal(self) -> list[Answer]:
        return [Answer("tile", amounts=(tile,)) for tile in sorted(set(self.tiles), reverse=True)]

    def wording(self, option: Answer) -> str:
        return dollars(option.amounts[0])


def retire(state: ModernState, player: ModernPlayer) -> Steps[None]:
    sell_house(state, player)
    transfer(state, player, CHILD_BONUS * player.children, "children-bonus", number=player.children)
    settle_notes(state, player)
    yield from choose_home(state, player)


def choose_home(state: ModernState, player: ModernPlayer) -> Steps[None]:
    estates = state.decks["estates"]
    player.retired = (yield Retire(player, len(estates))).word
    state.tell("retire", player, what=player.retired)
    if player.retired == "estates" and estates:
        tile = (yield PickTile(player, estates)).amounts[0]
        estates.remove(tile)
        state.tell("estates-tile", player)
        keep_tile(state, player, tile)


def count(player: ModernPlayer) -> list[tuple[str, int]]:
    """All but the tiles."""
    items = [("cash", player.cash)]
    if player.house:
        items.append(("house", resale(player)))
    if player.notes:
        items.append(("loans", -SETTLEMENT * player.notes))
    return items
