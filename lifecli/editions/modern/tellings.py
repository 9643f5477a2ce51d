"""The kinds of event that the modern edition tells, each with its words."""

from lifecli.engine import tellings
from lifecli.engine.events import Headline, Telling

PURPOSES = {**tellings.PURPOSES, "spin-to-win": "for Spin to Win", "pension": "for the pension"}


class Told(tellings.Told):
    """The events of every edition, and those of this one."""

    # Work
    SET_OUT = Telling("{player} starts on {space}", "")
    TUITION = Telling("tuition", "{player} pays {amount} for tuition", sign=-1)
    CAREER = Telling(
        "{player} becomes {what} and earns {amount}",
        "{player}'s new career: {what}, earning {amount} a payday.",
        "Careers",
    )
    CAREER_KEPT = Telling(
        "{player} keeps the career and earns {amount}",
        "There is no other job, so {player} keeps this one and earns {amount}.",
    )
    CAREERS_DRAWN = Telling("{player} draws the careers {what}", "")
    SALARIES_DRAWN = Telling("{player} draws the salary cards {what}", "")
    SALARY_CARD = Telling("{player} keeps the {amount} salary card", "{player} keeps the {amount} card.")
    RETRAIN = Telling("{player} retrains", "{player} trains for a new career.")
    RAISE = Telling("{player} is raised to {amount}", "{player}'s salary rises to {amount}.")
    AT_MAXIMUM = Telling("{player} stays at the maximum of {amount}", "{player} earns the maximum already.")
    TAXES = Telling("taxes", "{player} pays {amount} in taxes", "Taxes", sign=-1)
    TAX_REFUND = Telling("tax refund", "{player} gets {amount} back in taxes", "Taxes", sign=1)
    PENSION = Telling("pension", "{player} collects a pension of {amount}", sign=1)
    NO_CHILDREN = Telling("{player} has no children to pay for", "{player} has no children to pay for.")
    # Houses
    HOUSE_BOUGHT = Telling("buys {what}", "{player} buys the {what} for {amount}", routine=True, sign=-1)
    HOUSE_SOLD = Telling("sells {what}", "{player} sells the {what} for {amount}", routine=True, sign=1)
    HOUSE_DECLINED = Telling("{player} buys no house", "{player} buys no house.")
    RENT = Telling("rent", "{player} pays {amount} in rent", "Rent", "rent", sign=-1)
    # Tiles
    TILE = Telling("{player} takes a tile", "{player} takes a LIFE tile.", "Tiles", "take a tile")
    TILE_STOLEN = Telling(
        "{player} takes a tile from {other}", "{player} takes a LIFE tile from {other}!", unsaid=("what",)
    )
    ESTATES_TILE = Telling("{player} picks a tile at the estates", "{player} picks a LIFE tile.")
    TILE_VALUE = Telling("the tile is worth {amount}", "The tile is worth {amount}.")
    NO_TILE = Telling("{player} finds no tile to take", "There is no LIFE tile to take.")
    # The law
    SUE = Telling(
        "{player} sues {other}", "{player} sues {other}!", "Lawsuits", headline=Headline("Lawsuit", "attack")
    )
    DAMAGES = Telling("lawsuit", "{player} pays {other} {amount} for the lawsuit", sign=-1)
    PATROL = Telling("patrol", "{other} plays the Patrol card: {player} is fined {amount}", sign=-1)
    # Spin to Win
    NO_INVESTORS = Telling("nobody invests", "Nobody invests, so the wheel stays still.")
    SPIN_CARD = Telling("{player} plays {what}", "{player} plays a {what} card!")
    INVEST = Telling("invests on {what}", "{player} invests {amount} on {what}", sign=-1)
    INVEST_WON = Telling(
        "investment won",
        "{player}'s number comes up and pays {amount}",
        headline=Headline("Jackpot", "fortune"),
        sign=1,
        cash_apart=True,
    )
    INVEST_LOST = Telling("{player} loses the investment", "{player}'s investment is lost.")
    RETIRE = Telling(
        "{player} retires to {what}", "{player} retires to {what}.", headline=Headline("Retired", "joy")
    )
