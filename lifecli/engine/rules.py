"""The figures and switches that no space holds. Each is an option that a variant can set."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, NamedTuple

from lifecli.errors import Impossible
from lifecli.files import fields as readers
from lifecli.words import dollars

MAX_FIGURE = 10_000_000
"""The largest amount that an option, a space or a card may hold."""


class Option(NamedTuple):
    """What is known of one field of the rules."""

    default: int
    about: str
    read: readers.Field[Any]
    show: Callable[[Any], str]
    always_stated: bool = False
    """Whether saves and reports state it even at its default, as release 1.0 did."""


def _field(default: int, about: str, read: readers.Field[Any], *more: Any) -> Any:
    option = Option(default, about, readers.described(about, read), *more)
    return field(default=default, metadata={"option": option})


def amount(default: int, about: str, least: int = 0) -> int:
    """Declares an option in dollars."""
    declared: int = _field(default, about, readers.amount(least, MAX_FIGURE), dollars)
    return declared


def number(default: int, about: str, least: int, most: int) -> int:
    """Declares an option that counts something."""
    declared: int = _field(default, about, readers.whole(least, most), str)
    return declared


def switch(default: bool, about: str, always_stated: bool = False) -> bool:
    """Declares an option that is on or off."""
    declared: bool = _field(default, about, readers.flag, lambda on: str(on).lower(), always_stated)
    return declared


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options that every edition has. An edition's own rules extend them."""

    starting_cash: int = amount(10_000, "The cash that each player sets out with.")
    starting_cards: int = number(1, "The Share the Wealth cards that each player is dealt.", 0, 3)
    collect_cards: int = number(8, "The Collect cards in the box.", 0, 20)
    pay_cards: int = number(8, "The Pay cards in the box.", 0, 20)
    exemption_cards: int = number(8, "The Exemption cards in the box.", 0, 20)
    loan_amount: int = amount(20_000, "What the bank lends at a time.", least=1_000)
    loan_settlement: int = amount(25_000, "What a loan costs at the end of the road.", least=1_000)
    stake_step: int = amount(1_000, "The smallest stake, and the step between stakes.", least=1)
    payout: int = number(10, "How many times its stake a winning wager pays.", 1, 20)
    baby_gift: int = amount(1_000, "Each opponent's gift for a new child.")
    large_gift: int = amount(2_000, "Each opponent's wedding gift after the best spins.")
    large_gift_spins: int = number(3, "How many of the wheel's numbers bring the large gift.", 0, 10)
    small_gift: int = amount(1_000, "Each opponent's wedding gift after the next best spins.")
    small_gift_spins: int = number(3, "How many of the wheel's numbers bring the small gift.", 0, 10)
    turn_limit: int = number(
        2_000, "The turns, all players' together, after which a variant stops.", 1, 5_000
    )

    def __post_init__(self) -> None:
        if not self.loan_amount <= self.loan_settlement <= 5 * self.loan_amount:
            fault = f"is {dollars(self.loan_settlement)}, and should be from one to five times loan_amount"
            raise Impossible(f"loan_settlement {fault}", "options", "loan_settlement", "loan_amount")
        if self.large_gift_spins + self.small_gift_spins > 10:
            fault = "large_gift_spins and small_gift_spins add up to more than the wheel's ten numbers"
            raise Impossible(fault, "options", "large_gift_spins", "small_gift_spins")

    @property
    def share_cards(self) -> dict[str, int]:
        """How many of each Share the Wealth card the box holds."""
        return {"collect": self.collect_cards, "pay": self.pay_cards, "exemption": self.exemption_cards}

    def wedding_gift(self, rank: int) -> int:
        """Each opponent's gift for the spin of this rank, where 1 is the best."""
        if rank <= self.large_gift_spins:
            return self.large_gift
        return self.small_gift if rank <= self.large_gift_spins + self.small_gift_spins else 0


@cache
def options_of(rules: type) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in fields(rules)}


def redeclared(name: str, default: int) -> int:
    """Declares one of the common options again, with an edition's own default."""
    option = options_of(Rules)[name]._replace(default=default)
    return field(default=default, metadata={"option": option})
