"""The classic edition's figures and switches."""

from dataclasses import dataclass
from functools import cached_property

from lifecli.engine.chance import WHEEL
from lifecli.engine.rules import Rules, amount, number, switch
from lifecli.errors import Impossible


@dataclass(frozen=True, kw_only=True)
class ClassicRules(Rules):
    """Each field is an option. Declaring one here is all that variants, saves and the manual need."""

    side_bets: bool = switch(True, "Whether opponents may bet on a spin.")
    bet_limit: int = amount(24_000, "The most that one player may bet on one spin.")
    toll: int = amount(24_000, "What a car pays the owner of the toll bridge.")
    lucky_fee: int = amount(24_000, "What spinning the first millionaire's lucky number costs.")
    fee_on_contests: bool = switch(False, "Whether the lucky-number fee is due on card-contest spins too.")
    revenge: bool = switch(True, "Whether Revenge spaces act. Without it they are blank.")
    revenge_amount: int = amount(200_000, "What Revenge takes, at a space with no amount of its own.")
    revenge_back: int = number(10, "How many spaces Revenge sends a car back.", 0, 400)
    tycoon: bool = switch(True, "Whether a player may stake everything as a Tycoon, and so go bankrupt.")
    jackpot: int = amount(300_000, "What the Lucky Day gamble pays.")
    market_loss: int = amount(60_000, "What a falling market costs.")
    market_loss_spins: int = number(3, "How many of the lowest numbers make the market fall.", 0, 10)
    market_gain: int = amount(120_000, "What a rising market pays.")
    market_gain_spins: int = number(4, "How many of the highest numbers make the market rise.", 0, 10)
    stock_value: int = amount(120_000, "What stock is worth in the final count.")
    life_value: int = amount(8_000, "What life insurance is worth in the final count.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.market_loss_spins + self.market_gain_spins > len(WHEEL):
            fault = "market_loss_spins and market_gain_spins add up to more than the wheel's ten numbers"
            raise Impossible(fault, "options", "market_loss_spins", "market_gain_spins")

    @cached_property
    def final_values(self) -> dict[str, int]:
        """What each asset that counts at the end is worth."""
        return {"stock": self.stock_value, "life": self.life_value}

    @cached_property
    def market_falls(self) -> range:
        return WHEEL[: self.market_loss_spins]

    @cached_property
    def market_rises(self) -> range:
        return WHEEL[len(WHEEL) - self.market_gain_spins :]

    @cached_property
    def market_results(self) -> list[int]:
        """What each number of the wheel gains on the market."""
        return [
            (self.market_gain if spun in self.market_rises else 0)
            - (self.market_loss if spun in self.market_falls else 0)
            for spun in WHEEL
        ]
