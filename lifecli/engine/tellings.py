"""The kinds of event that every edition tells, each with its words."""

from lifecli.engine.events import Headline, Telling

PURPOSES = {"move": "", "opening": "to go first", "contest": "for the claim", "gifts": "for wedding gifts"}

CARDS = {
    "collect": "take half of what an opponent collects",
    "pay": "make an opponent cover half of your bill",
    "exemption": "block a card that is played on you",
}


class Told:
    """Each attribute declares a kind of event, so a misspelled one is a type error. Editions extend it."""

    # Turns. The screen draws its own headings and count.
    SPIN = Telling("{player} spins {number} ({what})", "{player} spins {number}{purpose}.")
    TIE = Telling("tie on {number}", "A tie on {number}: the leaders spin again.")
    FIRST = Telling("{player} goes first", "{player} goes first.")
    TURN = Telling("Turn {number}: {player}", "")
    MISS_NEXT = Telling(
        "{player} will miss a turn", "{player} will miss the next turn.", setback="miss a turn"
    )
    TURN_MISSED = Telling("{player} misses this turn", "{player} misses this turn.")
    COUNT = Telling("{player} counts {amount}: {what}", "")
    WORTH = Telling("{player} is worth {amount}", "")
    WINNER = Telling("Winner: {player}", "")
    JOINT_WINNER = Telling("Joint winner: {player}", "")
    # The road
    ROAD = Telling("{player} takes the {what} road", "{player} takes the {what} road.")
    PASS = Telling("{player} passes {space}", "{player} passes {space}.")
    LAND = Telling("{player} lands on {space}", "{player} lands on {space}.")
    STOP = Telling("{player} stops at {space}", "{player} stops at {space}.", ahead="stop")
    PUSHED = Telling(
        "{player} finds {other} on {space}",
        "{other}'s car is on {space}, so {player} rolls on.",
        "Occupied spaces",
        "{other} is in the way",
    )
    JUMP = Telling("{player} is sent to {space}", "{player} is sent to {space}.")
    SPIN_AGAIN = Telling("{player} spins again", "{player} spins again.", ahead="spin again")
    # Money
    SALARY = Telling("salary", "{player} is paid {amount}", "Paydays", routine=True, sign=1)
    COLLECT = Telling("windfall", "{player} collects {amount}", sign=1)
    PAY = Telling("bill", "{player} pays {amount}", sign=-1)
    TAXES = Telling("taxes", "{player} pays {amount} in taxes", sign=-1)
    BORROW = Telling(
        "borrows {notes}", "{player} borrows {amount} ({notes})", "{Note}s", routine=True, sign=1
    )
    REPAY = Telling("repays {notes}", "{player} repays {notes} for {amount}", routine=True, sign=-1)
    SETTLE = Telling("settles {notes}", "{player} pays off {notes} for {amount}", routine=True, sign=-1)
    # Family
    MARRIED = Telling(
        "{player} marries", "{player} is married!", "Wedding", headline=Headline("Just married", "joy")
    )
    WEDDING_GIFT = Telling("wedding gift", "{player} gives {other} {amount}", sign=-1)
    NO_GIFTS = Telling("{player} gets no gifts", "Warm wishes, but no gifts.")
    CHILDREN = Telling(
        "{player} adds {children}",
        "{player} welcomes {children}.",
        "Children",
        headline=Headline("A new arrival", "joy"),
    )
    BABY_GIFT = Telling("baby gift", "{player} gives {other} {amount}", sign=-1)
    CHILDREN_BONUS = Telling("bonus for {children}", "{player} collects {amount} for {children}", sign=1)
    # Share the Wealth
    DRAW = Telling("", "{player} draws a Share the Wealth card.", "Cards", "draw a card")
    CARD = Telling("{player} draws {what}", "The card is {what}.")
    NO_CARD = Telling("{player} finds the deck empty", "The deck is empty, so {player} draws no card.")
    COLLECT_CARD = Telling("{player} plays collect on {other}", "{player} plays a Collect card on {other}!")
    CONTEST_WON = Telling(
        "{player} wins the contest, and the others keep their cards",
        "{player} spun highest, and the others keep their cards.",
    )
    COLLECT_HALF = Telling("collect card", "{player} hands {other} half, {amount}", sign=-1)
    PAY_CARD = Telling("{player} plays pay on {other}", "{player} plays a Pay card on {other}!")
    PAY_HALF = Telling("pay card", "{player} hands {other} half of the bill, {amount}", sign=-1)
    EXEMPTION = Telling("{player} plays exemption on {other}", "{player} blocks {other} with an Exemption!")


class LimitReached:
    """The events that stop a game under a variant."""

    TURN_LIMIT = Telling(
        "the game stops at the limit of {number} turns",
        "The game has reached its limit of {number} turns, so it stops here and the richest wins.",
    )
    MONEY_LIMIT = Telling(
        "the game stops: {player} has or owes {amount} or more",
        "{player} has or owes {amount} or more, so the game stops here and the richest wins.",
    )


class VariantTold(LimitReached):
    """The events that only a game under a variant can tell."""

    COLLECT_FROM_ALL = Telling("from each opponent", "{player} gives {other} {amount}", sign=-1)
    PAY_ALL = Telling("to each opponent", "{player} gives {other} {amount}", sign=-1)
    FORWARD = Telling("{player} goes forward {number}", "{player} goes forward {spaces}.")


class Fixed:
    """The events of a fix."""

    FIX = Telling("{player} has a fix: {what}", "Fixed for {player}: now {what}.")
    FIX_AT = Telling("{player} has a fix: at {space}", "Fixed: {player} is on {space}.")
    FIX_GAIN = Telling("fix", "Fixed: {player} gets {amount}", routine=True, sign=1)
    FIX_LOSS = Telling("fix", "Fixed: {player} loses {amount}", routine=True, sign=-1)
    FIX_GIFT = Telling("fix", "Fixed: {player} gives {other} {amount}", routine=True, sign=-1)
    FIX_RETURN = Telling("{player} returns the newest card", "{player}'s newest card goes under the deck.")


FIXES = {told.kind: told for told in vars(Fixed).values() if isinstance(told, Telling)}


class Tellings(dict[str, Telling]):
    """The rules' outcomes by kind. A fix can be looked up too, but is no outcome to list, find or cover."""

    def __missing__(self, kind: str) -> Telling:
        return FIXES[kind]


def tellings_of(*declarations: type) -> dict[str, Telling]:
    """The tellings that some classes declare or inherit, by kind, the inherited ones first."""
    classes = [each for declaration in declarations for each in reversed(declaration.__mro__)]
    declared = (told for each in classes for told in vars(each).values() if isinstance(told, Telling))
    return Tellings({told.kind: told for told in declared})
