"""The modern edition's figures and switches."""

from dataclasses import dataclass

from lifecli.engine.rules import Rules, amount, number, redeclared, switch
from lifecli.errors import Impossible


@dataclass(frozen=True, kw_only=True)
class ModernRules(Rules):
    """Each field is an option. Declaring one here is all that variants, saves and the manual need."""

    starting_cards: int = redeclared("starting_cards", 3)
    collect_cards: int = redeclared("collect_cards", 4)
    pay_cards: int = redeclared("pay_cards", 4)
    exemption_cards: int = redeclared("exemption_cards", 5)
    baby_gift: int = redeclared("baby_gift", 5_000)
    large_gift: int = redeclared("large_gift", 10_000)
    small_gift: int = redeclared("small_gift", 5_000)

    spin_2_cards: int = number(4, "The cards in the box that cover two numbers at Spin to Win.", 0, 20)
    spin_4_cards: int = number(4, "The cards in the box that cover four numbers at Spin to Win.", 0, 20)
    salary_cards: bool = switch(True, "Whether a salary card sets a graduate's pay.", always_stated=True)
    cards_drawn: int = number(3, "How many careers, and salary cards, a job search draws.", 1, 6)
    raise_past_maximum: bool = switch(False, "Whether the raise at school ignores the career's maximum.")
    max_loans: int = number(100, "How many loans a player may owe and still borrow at will.", 0, 1_000)
    rent: int = amount(5_000, "What a player without a house pays on a rent spin.")
    rent_from: int = number(2, "The lowest spin that brings rent.", 1, 10)
    rent_to: int = number(3, "The highest spin that brings rent.", 1, 10)
    rent_on_any_spin: bool = switch(False, "Whether rent is due on other spins than those that move.")
    patrol_fine: int = amount(5_000, "What the Patrol card takes.")
    patrol_spin: int = number(10, "The spin that the Patrol card fines.", 1, 10)
    patrol_on_any_spin: bool = switch(False, "Whether the Patrol fines other spins than those that move.")
    invest_limit: int = amount(50_000, "The most that one player may invest at Spin to Win.")
    child_bonus: int = amount(10_000, "What each child brings at retirement.")
    estates_tiles: int = number(3, "The LIFE tiles that wait at Millionaire Estates.", 0, 10)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rent_from > self.rent_to:
            raise Impossible("rent_from is above rent_to", "options", "rent_from", "rent_to")

    @property
    def share_cards(self) -> dict[str, int]:
        # The Patrol card is our own: the rules need it, and the box has none.
        return {**super().share_cards, "spin-2": self.spin_2_cards, "spin-4": self.spin_4_cards, "patrol": 1}
