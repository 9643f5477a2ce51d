"""The words for the events that every edition tells."""

from lifecli.engine.events import Moment, Telling

PURPOSES = {"move": "", "opening": "to go first", "contest": "for the claim", "gifts": "for wedding gifts"}

CARDS = {
    "collect": "take half of what an opponent collects",
    "pay": "make an opponent cover half of your bill",
    "exemption": "block a card that is played on you",
}

TELLINGS = {
    # Turns. The screen draws its own headings and count.
    "spin": Telling("{player} spins {number} ({what})", "{player} spins {number}{purpose}."),
    "tie": Telling("tie on {number}", "A tie on {number}: the leaders spin again."),
    "first": Telling("{player} goes first", "{player} goes first."),
    "turn": Telling("Turn {number}: {player}", ""),
    "miss-next": Telling(
        "{player} will miss a turn", "{player} will miss the next turn.", ahead="miss a turn"
    ),
    "turn-missed": Telling("{player} misses this turn", "{player} sits this turn out."),
    "count": Telling("{player} counts {amount}: {what}", ""),
    "worth": Telling("{player} is worth {amount}", ""),
    "winner": Telling("Winner: {player}", ""),
    "joint-winner": Telling("Joint winner: {player}", ""),
    # The road
    "road": Telling("{player} takes the {what} road", "{player} takes the {what} road."),
    "pass": Telling("{player} passes {space}", "{player} passes {space}."),
    "land": Telling("{player} lands on {space}", "{player} lands on {space}."),
    "stop": Telling("{player} stops at {space}", "{player} stops at {space}.", ahead="stop"),
    "pushed": Telling(
        "{player} finds {other} on {space}",
        "{other}'s car is on {space}, so {player} rolls on.",
        "Occupied spaces",
        "past {other}",
    ),
    "jump": Telling("{player} is sent to {space}", "{player} is sent to {space}."),
    "spin-again": Telling("{player} spins again", "{player} spins again.", ahead="spin again"),
    # Money
    "salary": Telling("salary", "{player} is paid {amount}", "Paydays", routine=True),
    "collect": Telling("windfall", "{player} collects {amount}"),
    "pay": Telling("bill", "{player} pays {amount}"),
    "taxes": Telling("taxes", "{player} pays {amount} in taxes"),
    "borrow": Telling("borrows {notes}", "{player} borrows {amount} ({notes})", "{Note}s", routine=True),
    "repay": Telling("repays {notes}", "{player} repays {notes} for {amount}", routine=True),
    "settle": Telling("settles {notes}", "{player} settles {notes} for {amount}", routine=True),
    # Family
    "married": Telling(
        "{player} marries", "{player} is married!", "Wedding", moment=Moment("Just married", "joy")
    ),
    "wedding-gift": Telling("wedding gift", "{player} gives {other} {amount}"),
    "no-gifts": Telling("{player} gets no gifts", "Warm wishes, but no gifts."),
    "children": Telling(
        "{player} adds {children}",
        "{player} welcomes {children}.",
        "Children",
        moment=Moment("A new arrival", "joy"),
    ),
    "baby-gift": Telling("baby gift", "{player} gives {other} {amount}"),
    "children-bonus": Telling("bonus for {children}", "{player} collects {amount} for {children}"),
    # Share the Wealth
    "draw": Telling("", "{player} draws a Share the Wealth card.", "Cards", "a card"),
    "card": Telling("{player} draws {what}", "The card is {what}."),
    "no-card": Telling("{player} finds the deck empty", "The deck is empty, so {player} draws no card."),
    "collect-card": Telling("{player} plays collect on {other}", "{player} plays a Collect card on {other}!"),
    "contest-won": Telling(
        "{player} wins the contest, and the others keep their cards",
        "{player} wins the claim; the other cards are kept.",
    ),
    "collect-half": Telling("collect card", "{player} hands {other} half, {amount}"),
    "pay-card": Telling("{player} plays pay on {other}", "{player} plays a Pay card on {other}!"),
    "pay-half": Telling("pay card", "{player} hands {other} half of the bill, {amount}"),
    "exemption": Telling("{player} plays exemption on {other}", "{player} blocks {other} with an Exemption!"),
}
