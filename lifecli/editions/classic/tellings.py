"""The kinds of event that the classic edition tells, each with its words."""

from lifecli.engine import tellings
from lifecli.engine.events import Headline, Telling

PURPOSES = {
    **tellings.PURPOSES,
    "prize": "for the prize",
    "market": "on the market",
    "lucky-day": "for the jackpot",
    "tycoon": "for everything",
    "lucky-number": "for a lucky number",
}


class Told(tellings.Told):
    """The events of every edition, and those of this one."""

    # The road
    BACK = Telling(
        "{player} goes back to {space}",
        "{player} goes back to {space}.",
        "Going back",
        setback="back to {space}",
    )
    PUSHED_BACK = Telling(
        "{player} finds {other} on {space}, going back",
        "{other}'s car is on {space}, so {player} goes back further.",
    )
    NEEDS_ASSET = Telling(
        "no effect: needs {asset}", "{player} has no {what}, so nothing happens.", ahead="only with {what}"
    )
    INSURED = Telling(
        "no effect: covered by {asset}", "{player}'s {what} covers it.", ahead="you are insured"
    )
    NEEDS_SPIN = Telling(
        "no effect: needs a spin of {number}",
        "It takes a spin of {number}, so nothing happens.",
        ahead="needs a spin of {number}",
    )
    # Work
    BASE_SALARY = Telling("{player} now earns {amount}", "{player} now earns {amount} a payday.", "Salary")
    PROFESSION = Telling(
        "{player} becomes {what} and earns {amount}",
        "{player}'s profession: {what}, earning {amount} a payday.",
        "Salary",
    )
    ADVANCE = Telling("{player} advances {number}", "{player} advances {spaces}.")
    INTEREST = Telling("interest on {notes}", "{player} pays {amount} interest on {notes}", sign=-1)
    # Assets
    BUY = Telling("buys {asset}", "{player} buys {what} for {amount}", sign=-1)
    OFFER_DECLINED = Telling("{player} declines {asset}", "{player} does without {what}.")
    ASSET_LOST = Telling(
        "{player} loses {asset}", "{player}'s {what} is cancelled.", "Insurance", setback="lose {what}"
    )
    NOTHING_TO_LOSE = Telling(
        "no effect: {asset} is not held", "{player} has no {what} to lose.", ahead="nothing to lose"
    )
    STOCK_SOLD = Telling("sells stock", "{player} sells the stock for {amount}", routine=True, sign=1)
    MARKET_DECLINED = Telling("{player} declines the market", "{player} stays out of the market.")
    MARKET_DOWN = Telling(
        "market down", "The market falls: {player} loses {amount}", sign=-1, cash_apart=True
    )
    MARKET_FLAT = Telling("market flat", "The market holds steady.")
    MARKET_UP = Telling("market up", "The market climbs: {player} gains {amount}", sign=1, cash_apart=True)
    # Wagers
    PRIZE = Telling("prize", "{player} wins {amount}", sign=1)
    BET = Telling("bet on {number}", "{player} bets {amount} on {number}", "Bets", sign=-1)
    BET_WON = Telling(
        "bet won on {number}", "{player}'s bet wins, and pays {amount}", sign=1, cash_apart=True
    )
    BET_LOST = Telling("{player} loses the bet", "{player}'s bet is lost.")
    LUCKY_DAY = Telling("lucky day", "{player} is handed {amount}", sign=1)
    GAMBLE = Telling("gamble on {what}", "{player} stakes {amount} on {what}", sign=-1)
    GAMBLE_DECLINED = Telling("{player} declines the gamble", "{player} keeps the money.")
    GAMBLE_WON = Telling(
        "gamble won",
        "Jackpot! {player} collects {amount}",
        headline=Headline("Jackpot", "fortune"),
        sign=1,
        cash_apart=True,
    )
    GAMBLE_LOST = Telling("{player} loses the gamble", "No match, so the money is gone.")
    # Revenge
    REVENGE = Telling(
        "revenge",
        "Revenge! {player} takes {amount} from {other}",
        headline=Headline("Revenge", "attack"),
        sign=1,
    )
    REVENGE_BACK = Telling(
        "{player} sends {other} back",
        "Revenge! {player} sends {other} back.",
        headline=Headline("Revenge", "attack"),
    )
    REVENGE_SHORT = Telling(
        "{player} demands revenge money, and {other} is short",
        "Revenge! {other} cannot pay {player}.",
        headline=Headline("Revenge", "attack"),
    )
    REVENGE_WAIVED = Telling("{player} waives revenge", "{player} lets it go.")
    REVENGE_NOBODY = Telling("{player} has nobody to take revenge on", "Nobody is left to take Revenge on.")
    # The bridge
    BRIDGE_OWNED = Telling(
        "{player} owns the bridge",
        "{player} is first across, and owns the toll bridge!",
        "Bridge",
        "win the bridge",
        headline=Headline("Toll bridge", "fortune"),
    )
    TOLL = Telling("toll", "{player} pays {other} a toll of {amount}", "Bridge", "toll", sign=-1)
    BRIDGE_LOST = Telling("{player} loses the bridge", "{player} loses the toll bridge.")
    BRIDGE_INHERITED = Telling(
        "{player} inherits the bridge",
        "The toll bridge passes to {player}.",
        headline=Headline("Toll bridge", "fortune"),
    )
    # The end of the road
    MILLIONAIRE_ROAD = Telling("{player} heads for millionaire", "{player} heads for Millionaire.")
    TYCOON = Telling(
        "{player} tries tycoon on {number}",
        "{player} stakes it all on {number}.",
        "Tycoon",
        headline=Headline("All or nothing", "suspense"),
    )
    TYCOON_WON = Telling(
        "{player} is a tycoon",
        "{player} is a Tycoon, and wins outright!",
        headline=Headline("Tycoon", "fortune"),
    )
    BANKRUPT = Telling(
        "{player} is bankrupt, and gives up all notes, assets and cards",
        "{player} is bankrupt, and out of the game.",
        headline=Headline("Bankrupt", "ruin"),
        unsaid=("space",),
    )
    FORFEIT = Telling("forfeit", "The bank takes {amount} from {player}", sign=-1, cash_apart=True)
    WRITTEN_OFF = Telling(
        "debt written off", "The bank writes off {player}'s debt of {amount}", sign=1, cash_apart=True
    )
    FIRST_MILLIONAIRE = Telling(
        "first millionaire",
        "First to arrive, {player} collects {amount}",
        headline=Headline("Millionaire", "fortune"),
        sign=1,
        cash_apart=True,
    )
    LATER_MILLIONAIRE = Telling(
        "{player} is a millionaire",
        "{player} joins the millionaires.",
        headline=Headline("Millionaire", "fortune"),
    )
    LUCKY_NUMBER = Telling(
        "{player} has lucky number {number}", "{player}'s lucky number is {number}.", "Millionaire"
    )
    LUCKY_FEE = Telling(
        "lucky number {number}", "That is the lucky number: {player} pays {other} {amount}", sign=-1
    )
    NO_WINNER = Telling("No winner", "")
