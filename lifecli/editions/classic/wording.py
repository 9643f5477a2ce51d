"""The classic edition's words: for its events, and for what its spaces do."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.assets import MARKET_GAIN, MARKET_LOSS
from lifecli.editions.classic.family import BABY_GIFT
from lifecli.editions.classic.lucky_day import JACKPOT
from lifecli.editions.classic.pieces import ASSETS, BOARD
from lifecli.editions.classic.revenge import SPACES_BACK
from lifecli.engine import tellings
from lifecli.engine.board import Space
from lifecli.engine.events import Moment, Telling
from lifecli.words import dollars, plural

PURPOSES = {
    **tellings.PURPOSES,
    "prize": "for the prize",
    "market": "on the market",
    "lucky-day": "for the jackpot",
    "tycoon": "for everything",
    "lucky-number": "for a lucky number",
}

COLORS = {
    "yellow": "acts if you land",
    "gold": "Revenge, if you land",
    "red": "acts if you land or pass",
    "white": "a choice, if you land or pass",
}

TELLINGS = {
    **tellings.TELLINGS,
    # The road
    "back": Telling(
        "{player} goes back to {space}", "{player} goes back to {space}.", "Going back", "to {space}"
    ),
    "pushed-back": Telling(
        "{player} finds {other} on {space}, going back", "{other}'s car is on {space}, so {player} backs on."
    ),
    "needs-asset": Telling(
        "no effect: needs {asset}", "{player} has no {what}, so nothing happens.", ahead="needs {id}"
    ),
    "insured": Telling("no effect: covered by {asset}", "{player}'s {what} covers it.", ahead="insured"),
    "needs-spin": Telling(
        "no effect: needs a spin of {number}",
        "It takes a spin of {number}, so nothing happens.",
        ahead="needs a spin of {number}",
    ),
    # Work
    "base-salary": Telling("{player} now earns {amount}", "{player} now earns {amount} a payday.", "Salary"),
    "profession": Telling(
        "{player} becomes {what} and earns {amount}", "{player} is a {what}, on {amount} a payday.", "Salary"
    ),
    "advance": Telling("{player} advances {number}", "{player} advances {number} spaces."),
    "interest": Telling("interest on {notes}", "{player} pays {amount} interest on {notes}"),
    # Assets
    "buy": Telling("buys {asset}", "{player} buys {what} for {amount}"),
    "offer-declined": Telling("{player} declines {asset}", "{player} does without {what}."),
    "asset-lost": Telling(
        "{player} loses {asset}", "{player}'s {what} is cancelled.", "Insurance", "lose {id}"
    ),
    "nothing-to-lose": Telling("no effect: {asset} is not held", "{player} has no {what} to lose."),
    "stock-sold": Telling("sells stock", "{player} sells the stock for {amount}", routine=True),
    "market-declined": Telling("{player} declines the market", "{player} stays out of the market."),
    "market-down": Telling("market down", "The market falls: {player} loses {amount}"),
    "market-flat": Telling("market flat", "The market holds steady."),
    "market-up": Telling("market up", "The market climbs: {player} gains {amount}"),
    # Wagers
    "prize": Telling("prize", "{player} wins {amount}"),
    "bet": Telling("bet on {number}", "{player} bets {amount} on {number}", "Bets"),
    "bet-won": Telling("bet won on {number}", "{player}'s bet comes in and pays {amount}"),
    "bet-lost": Telling("{player} loses the bet", "{player}'s bet is lost."),
    "lucky-day": Telling("lucky day", "{player} is handed {amount}"),
    "gamble": Telling("gamble on {what}", "{player} stakes {amount} on {what}"),
    "gamble-declined": Telling("{player} declines the gamble", "{player} pockets it."),
    "gamble-won": Telling(
        "gamble won", "Jackpot! {player} collects {amount}", moment=Moment("Jackpot", "fortune")
    ),
    "gamble-lost": Telling("{player} loses the gamble", "No match, and the stake is gone."),
    # Revenge
    "revenge": Telling(
        "revenge", "Revenge! {player} takes {amount} from {other}", moment=Moment("Revenge", "attack")
    ),
    "revenge-back": Telling(
        "{player} sends {other} back",
        "Revenge! {player} sends {other} back.",
        moment=Moment("Revenge", "attack"),
    ),
    "revenge-short": Telling(
        "{player} demands revenge money, and {other} is short",
        "Revenge! {other} cannot pay {player}.",
        moment=Moment("Revenge", "attack"),
    ),
    "revenge-waived": Telling("{player} waives revenge", "{player} lets it go."),
    "revenge-nobody": Telling("{player} has nobody to take revenge on", "Nobody is left to take Revenge on."),
    # The bridge
    "bridge-owned": Telling(
        "{player} owns the bridge",
        "{player} is first across, and owns the toll bridge!",
        "Bridge",
        "win the bridge",
        moment=Moment("Toll bridge", "fortune"),
    ),
    "toll": Telling("toll", "{player} pays {other} a toll of {amount}", "Bridge", "toll"),
    "bridge-lost": Telling("{player} loses the bridge", "{player} loses the toll bridge."),
    "bridge-inherited": Telling(
        "{player} inherits the bridge",
        "The toll bridge passes to {player}.",
        moment=Moment("Toll bridge", "fortune"),
    ),
    # The end of the road
    "millionaire-road": Telling("{player} heads for millionaire", "{player} heads for Millionaire."),
    "tycoon": Telling(
        "{player} tries tycoon on {number}",
        "{player} stakes it all on {number}.",
        "Tycoon",
        moment=Moment("All or nothing", "suspense"),
    ),
    "tycoon-won": Telling(
        "{player} is a tycoon", "{player} is a Tycoon, and wins outright!", moment=Moment("Tycoon", "fortune")
    ),
    "bankrupt": Telling(
        "{player} is bankrupt, and gives up all notes, assets and cards",
        "{player} is bankrupt, and out of the game.",
        moment=Moment("Bankrupt", "ruin"),
    ),
    "forfeit": Telling("forfeit", "The bank takes {amount} from {player}"),
    "written-off": Telling("debt written off", "The bank writes off {player}'s debt of {amount}"),
    "first-millionaire": Telling(
        "first millionaire",
        "First to arrive, {player} collects {amount}",
        moment=Moment("Millionaire", "fortune"),
    ),
    "later-millionaire": Telling(
        "{player} is a millionaire",
        "{player} joins the millionaires.",
        moment=Moment("Millionaire", "fortune"),
    ),
    "lucky-number": Telling(
        "{player} has lucky number {number}", "{player}'s lucky number is {number}.", "Millionaire"
    ),
    "lucky-fee": Telling("lucky number {number}", "That is the lucky number: {player} pays {other} {amount}"),
    "no-winner": Telling("No winner", ""),
}

GISTS = {
    "base_salary": "earn {amount}",
    "profession": "earn {amount}",
    "prize_spin": "{amount} x spin",
    "miss_turn": "miss a turn",
    "jump": "change roads",
    "market": "with stock",
}

# For each kind of space: what it does, and the section of the rules that explains it.
KINDS = {
    "start": ("Choose a road; auto insurance is offered for {amount}", "Turns"),
    "spin_again": ("Spin again", "Moving"),
    "collect": ("Collect {amount}", "Spaces"),
    "pay": ("Pay {amount}", "Spaces"),
    "base_salary": ("Your salary becomes {amount}, unless you have a better one", "Salary"),
    "profession": ("Earn {amount} a payday if you have no profession yet, and advance {advance}", "Salary"),
    "payday": ("Collect your salary; draw a card if you land by exact count", "Paydays"),
    "payday_interest": (
        "Collect your salary, then pay {amount} a note; draw a card if you land by exact count",
        "Paydays",
    ),
    "taxes": ("Pay half of your salary", "Salary"),
    "miss_turn": ("Miss your next turn", "Turns"),
    "offer": ("You may buy {asset} for {amount}", "Insurance"),
    "market": (f"You may spin: 1-3 loses {dollars(MARKET_LOSS)}, 7-10 wins {dollars(MARKET_GAIN)}", "Market"),
    "lose_asset": ("Lose your {asset}", "Insurance"),
    "sell_stock": ("Sell your stock for {amount}", "Stock"),
    "wedding": ("Stop, marry, spin for gifts and spin again, unless you are married", "Wedding"),
    "children": (f"Add {{children}}; each opponent gives you {dollars(BABY_GIFT)} a child", "Children"),
    "prize_spin": ("Spin, and collect {amount} times the number", "Spaces"),
    "lucky_day": (f"Collect {{amount}}; you may stake it on two numbers for {dollars(JACKPOT)}", "Lucky Day"),
    "revenge": (f"Take {{amount}} from an opponent, or send one back {SPACES_BACK} spaces", "Revenge"),
    "jump": ("Go to {to}", "Moving"),
    "back": ("Go back {count} spaces", "Going back"),
    "back_to_start": ("Go back to Start", "Going back"),
    "reckoning": (
        "Stop, collect {amount} a child, settle notes, and choose Millionaire or Tycoon",
        "Reckoning",
    ),
    "millionaire": ("Stop; the first here collects {amount} and spins for a lucky number", "Millionaire"),
    "bankrupt": ("Out of the game, after a failed Tycoon attempt", "Tycoon"),
}


def effect(space: Space) -> str:
    text = KINDS[space.kind][0].format(
        amount=dollars(space.amount),
        count=space.amount,
        children=plural(space.amount, "child", "children"),
        advance=space.advance,
        asset=ASSETS.get(space.asset),
        to=space.to and BOARD[space.to].name,
    )
    if space.has:
        text += f", if you have {ASSETS[space.has]}"
    if space.lacks:
        text += f", unless you have {ASSETS[space.lacks]}"
    if space.spun:
        text += f", if your spin was {space.spun}"
    if space.id == bridge.FAR_SIDE:
        text += f". First pay the bridge's owner {dollars(bridge.TOLL)}, or become its owner"
    return text + "."
