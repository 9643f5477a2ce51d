"""The words of every notice. A session gives only an id and fields."""

from lifecli.session.prompt import Notice
from lifecli.ui.text.styled import Line, line
from lifecli.words import printable

WORDS = {
    # Wagers
    "wager-noted": "Noted for {name}: {wager}.",
    "wager-withdrawn": "{name}'s wager is withdrawn.",
    "wager-lapsed": '{name}\'s "{wager}" no longer stands: {reason}.',
    "wager-unplaced": '{name}\'s "{wager}" was not placed: that spin took no bet from {name}.',
    "computers-wait": "The computer's spins will wait for any bet of {name}'s.",
    "this-turn-waits": "The spins of this turn will wait for any bet of {name}'s.",
    "next-turn-waits": "The spins of the next turn will wait for any bet of {name}'s.",
    "still-waiting": "{name} has asked the wheel to wait.",
    # Undo
    "undone": "Taken back: {act}.",
    "spin-undone": "Taken back: {act}. The wheel will show the same number.",
    "back-in-turn": "The game is back in turn {turn}, which is {name}'s.",
    "turn-restarted": "That turn plays differently under this version's rules, so it starts again.",
    "undo-refused": "Nothing is changed.",
    "undo-vetoed": "{name} says no, so nothing is changed.",
    "undo-withdrawn": "{name} no longer asks to {kind}.",
    "undo-dropped": "Nothing is changed after all.",
    # The pace
    "pace": "The pace is {pace}: {summary}.",
    "fast": "Turns follow without a pause.",
    "paused": "{name} has paused the game.",
    "only-choice": "{question} {name} has only one choice: {choice}.",
    "always-asked": "{name} will be asked whenever a card could be played.",
    "always-passes": "{name} will not be asked to play cards, until `always ask`.",
    "passes-below": "{name} will not be asked to play a card for less than {amount}, until `always ask`.",
    "passes-small": "To save time, you always pass on cards for {amount} or less, until `always ask`.",
    # Seats
    "away": "A computer ({level}) plays for {name}, until {name} is back (`{command}`).",
    "all-away": "Nobody is left playing; `fast` runs the game to its end.",
    "back": "{name} is back at the wheel.",
    "taken-over": "A person now plays {name}'s seat.",
    "spouse-named": "{name} is married to {called}.",
    "child-named": "{name}'s {member} is called {called}.",
    "program-failed": "{name}'s program has failed, so the {level} computer takes over.",
    # Online
    "joined": "{name} has joined.",
    "logged-in-again": "{name} has logged in again.",
    "left": "{name} has left.",
    "dropped": "{name} has lost the connection.",
    "named": "{seat} is {name}.",
    "colored": "{name} drives the {color} car.",
    "patience": "After {seconds} seconds, the others may let a computer play for somebody who is away.",
    "endless-patience": "The table waits for everybody, however long that takes.",
    "minding-agreed": "{name} agrees to let a computer play.",
    "minding-refused": "{name} would rather wait.",
    "minded": "A computer plays for {name}, until {name} presses a key.",
    "rematch": "A rematch! {series}",
    "said": "{name} says: {text}",
    "host-warning": "{text}",
}
_STYLES = {"said": "chat", "host-warning": "warning"}


def notice_text(notice: Notice) -> str:
    return printable(WORDS[notice.id].format_map(notice.fields))


def notice_line(notice: Notice) -> Line:
    return line((_STYLES.get(notice.id, "notice"), notice_text(notice)))
