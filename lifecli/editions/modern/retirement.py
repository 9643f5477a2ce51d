"""Retiring, and the count."""

from typing import TYPE_CHECKING

from lifecli.editions.modern.houses import sell_house
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.tiles import keep_tile
from lifecli.engine.money import settle_notes, transfer
from lifecli.engine.questions import Answer, Manner, Question, Steps, ask
from lifecli.errors import Refused
from lifecli.words import dollars

if TYPE_CHECKING:
    from lifecli.editions.modern.edition import Modern

HOMES = {"estates": "Millionaire Estates", "acres": "Countryside Acres"}


class Retire(Question):
    """Where to retire."""

    __slots__ = ("tiles_left",)
    kind = "retire"
    doing = "retire to {label}"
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
        few = {0: "no tile is left", 1: "take the last tile"}
        pick = few.get(self.tiles_left, f"keep one of {self.tiles_left} tiles")
        return [pick, "your tiles can be taken"]

    def wording(self, option: Answer) -> str:
        return HOMES[option.word]


class PickTile(Question):
    """Which of the tiles at Millionaire Estates to keep."""

    __slots__ = ("tiles",)
    kind = "tile"
    doing = "keep the {label} tile"
    verbs = ("tile",)
    topic = "Retirement"
    manner = Manner.SECRET
    required = True
    reveals = True
    deck = "estates"
    text = "Which LIFE tile do you keep?"
    usage = "tile VALUE"

    def __init__(self, player: ModernPlayer, tiles: list[int]) -> None:
        super().__init__(player)
        self.tiles = tiles

    @property
    def shown(self) -> list[int]:
        return self.tiles

    def options(self) -> list[Answer]:
        return []

    def check(self, answer: Answer) -> None:
        if answer not in self.legal():
            raise Refused("that is not one of the tiles")

    def legal(self) -> list[Answer]:
        return [Answer("tile", amounts=(tile,)) for tile in sorted(set(self.tiles), reverse=True)]

    def best(self) -> Answer:
        return Answer("tile", amounts=(max(self.tiles),))

    def wording(self, option: Answer) -> str:
        return dollars(option.amounts[0])


def retire(state: ModernState, player: ModernPlayer) -> Steps[None]:
    sell_house(state, player)
    transfer(
        state, player, state.rules.child_bonus * player.children, Told.CHILDREN_BONUS, number=player.children
    )
    settle_notes(state, player)
    yield from choose_home(state, player)


def choose_home(state: ModernState, player: ModernPlayer) -> Steps[None]:
    estates = state.decks["estates"]
    player.retired = (yield from ask(Retire(player, len(estates)))).word
    state.tell(Told.RETIRE, player, what=player.retired)
    if player.retired == "estates" and estates:
        tile = (yield from ask(PickTile(player, estates))).amounts[0]
        estates.remove(tile)
        state.tell(Told.ESTATES_TILE, player)
        keep_tile(state, player, tile)


def count(edition: "Modern", player: ModernPlayer) -> list[tuple[str, int]]:
    """All but the tiles."""
    items = [("cash", player.cash)]
    if player.house:
        items.append(("house", edition.resale(player)))
    if player.notes:
        items.append(("loans", -edition.rules.loan_settlement * player.notes))
    return items
