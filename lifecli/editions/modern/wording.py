"""The modern edition's words: for its events, and for what its spaces do."""

from lifecli.editions.modern.family import BABY_GIFT
from lifecli.editions.modern.law import FINE
from lifecli.editions.modern.pieces import BOARD
from lifecli.editions.modern.spin_to_win import LIMIT
from lifecli.engine import tellings
from lifecli.engine.board import Space
from lifecli.engine.events import Moment, Telling
from lifecli.words import dollars, plural

PURPOSES = {**tellings.PURPOSES, "spin-to-win": "for Spin to Win", "pension": "for the pension"}

COLORS = {
    "gold": "acts if you land",
    "blue": "a lawsuit, if you land",
    "green": "pays if you land or pass",
    "orange": "stop, then spin again",
}

CARDS = {
    **tellings.CARDS,
    "exemption": "block a lawsuit, or a claim to half of your gain or of a bill",
    "spin-2": "cover two numbers at Spin to Win",
    "spin-4": "cover four numbers at Spin to Win",
    "patrol": f"take {dollars(FINE)} from an opponent who spins 10, while anyone is a police officer",
}

TELLINGS = {
    **tellings.TELLINGS,
    # Work
    "set-out": Telling("{player} starts on {space}", ""),
    "tuition": Telling("tuition", "{player} pays {amount} for tuition"),
    "career": Telling(
        "{player} becomes {what} and earns {amount}", "{player}'s new career: {what}, on {amount}.", "Careers"
    ),
    "career-kept": Telling(
        "{player} keeps the career and earns {amount}", "No other job is going: {player} stays, on {amount}."
    ),
    "careers-drawn": Telling("{player} draws the careers {what}", ""),
    "salaries-drawn": Telling("{player} draws the salary cards {what}", ""),
    "salary-card": Telling("{player} keeps the {amount} salary card", "{player} keeps the {amount} card."),
    "retrain": Telling("{player} retrains", "{player} retrains."),
    "raise": Telling("{player} is raised to {amount}", "{player}'s salary rises to {amount}."),
    "at-maximum": Telling("{player} stays at the maximum of {amount}", "{player} earns the maximum already."),
    "taxes": Telling("taxes", "{player} pays {amount} in taxes", "Taxes"),
    "tax-refund": Telling("tax refund", "{player} gets {amount} back in taxes", "Taxes"),
    "pension": Telling("pension", "{player} collects a pension of {amount}"),
    "no-children": Telling("{player} has no children to pay for", "{player} has no children to pay for."),
    # Houses
    "house-bought": Telling("buys {what}", "{player} buys the {what} for {amount}", routine=True),
    "house-sold": Telling("sells {what}", "{player} sells the {what} for {amount}", routine=True),
    "house-declined": Telling("{player} buys no house", "{player} buys no house."),
    "rent": Telling("rent", "{player} pays {amount} in rent", "Rent", "rent"),
    # Tiles
    "tile": Telling("{player} takes a tile", "{player} takes a LIFE tile.", "Tiles", "a tile"),
    "tile-stolen": Telling("{player} takes a tile from {other}", "{player} takes a LIFE tile from {other}!"),
    "estates-tile": Telling("{player} picks a tile at the estates", "{player} picks a LIFE tile."),
    "tile-value": Telling("the tile is worth {amount}", "The tile is worth {amount}."),
    "no-tile": Telling("{player} finds no tile to take", "There is no LIFE tile to take."),
    # The law
    "sue": Telling(
        "{player} sues {other}", "{player} sues {other}!", "Lawsuits", moment=Moment("Lawsuit", "attack")
    ),
    "damages": Telling("lawsuit", "{player} pays {other} {amount} in damages"),
    "patrol": Telling("patrol", "{other} plays the Patrol card: {player} is fined {amount}"),
    # Spin to Win
    "no-investors": Telling("nobody invests", "Nobody invests, so the wheel stays still."),
    "spin-card": Telling("{player} plays {what}", "{player} plays a {what} card!"),
    "invest": Telling("invests on {what}", "{player} invests {amount} on {what}"),
    "invest-won": Telling(
        "investment won", "{player}'s number comes up and pays {amount}", moment=Moment("Jackpot", "fortune")
    ),
    "invest-lost": Telling("{player} loses the investment", "{player}'s investment is lost."),
    "retire": Telling(
        "{player} retires to {what}", "{player} retires to {what}.", moment=Moment("Retired", "joy")
    ),
}

GISTS = {
    "start_college": "borrow {amount}",
    "life_tile": "a tile",
    "children": "gifts, a tile",
    "miss_turn": "miss a turn",
    "spin_again": "spin again",
    "payday_raise": "{amount} more",
    "change_career": "or a raise",
    "lawsuit": "sue for {amount}",
}

# For each kind of space: what it does, and the section of the rules that explains it.
KINDS = {
    "start_college": ("Borrow {amount} and spend it on tuition", "Roads"),
    "start_career": ("Draw a career", "Careers"),
    "collect": ("Collect {amount}", "Spaces"),
    "pay": ("Pay {amount}", "Spaces"),
    "pay_per_child": ("Pay {amount} for each child", "Children"),
    "life_tile": ("Take a LIFE tile", "Tiles"),
    "draw_card": ("Draw a Share the Wealth card", "Cards"),
    "miss_turn": ("Miss your next turn", "Turns"),
    "spin_again": ("Spin again", "Moving"),
    "jump": ("Go straight to {to}", "Wedding"),
    "payday": ("Collect your salary", "Paydays"),
    "payday_raise": ("Get a raise of {amount}, then collect your salary", "Paydays"),
    "taxes": ("Pay the taxes on your career card", "Taxes"),
    "tax_refund": ("Collect the taxes on your career card", "Taxes"),
    "lose_job": ("Swap your career for the top non-college one, and lose your raises", "Careers"),
    "job_search": ("Stop, choose a college career and a salary, and spin again", "Careers"),
    "change_career": ("Stop, retrain or take a raise of {amount}, and spin again", "School"),
    "wedding": ("Stop, marry, take a LIFE tile, spin for gifts, and spin again", "Wedding"),
    "children": (
        f"Add {{children}} and a LIFE tile; each opponent gives you {dollars(BABY_GIFT)}",
        "Children",
    ),
    "starter_home": ("Stop, buy a starter home if you like, and spin again", "Houses"),
    "better_house": ("Stop, trade up to a better house if you like, and spin again", "Houses"),
    "fork": ("Stop, choose a road{fee}, and spin again", "Roads"),
    "lawsuit": ("Sue an opponent for {amount}", "Lawsuits"),
    "spin_to_win": (f"Everyone may invest up to {dollars(LIMIT)} on one spin", "Spin to Win"),
    "pension": ("Spin, and collect {amount} times the number", "Retirement"),
    "retirement": ("Stop, sell your house, collect for children, settle loans, and retire", "Retirement"),
}


def effect(space: Space) -> str:
    text = KINDS[space.kind][0].format(
        amount=dollars(space.amount),
        children=plural(space.amount, "child", "children"),
        to=space.to and BOARD[space.to].name,
        fee=f" (school costs {dollars(space.amount)})" if space.amount else "",
    )
    return text + "."
