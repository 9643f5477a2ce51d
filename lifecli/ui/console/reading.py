"""Reads a typed line: who speaks, which command is meant, and what to suggest for one that is unknown."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from lifecli.errors import LifeError
from lifecli.language.commands import VERBS, check_length, narrowed, split_speaker
from lifecli.ui.console.commands import ALIASES, COMMANDS
from lifecli.words import fold, nearest, quoted

SEE_HELP = "`help` lists what you can type"
_LONGEST_REMARK = 496
"""With "say " before it, it is still a line that is taken."""
_MEANINGS = {
    "status": "loan loans note notes debt debts cash balance worth score scores standings salary",
    "ledger": "account accounts statement bank",
    "log": "history story recap",
    "rules": "rule manual instructions",
    "hint": "advice advise tip suggest",
    "odds": "chance chances",
    "undo": "oops",
    "quit": "stop bye q",
    "fix": "set correct mend edit give",
    "pace": "speed",
    "board": "road roads track",
    "hand": "card",
}
_SYNONYMS = {word: command for command, words in _MEANINGS.items() for word in words.split()}
"""Ordinary words for what a command does. They are only suggested, since the guess may be wrong."""


def split(text: str, names: Sequence[str]) -> tuple[str, str]:
    """Who is named, if anyone, and the rest of the line. The colon after a name may be left out."""
    check_length(text)
    speaker, colon, rest = text.partition(":")
    if colon and (name := player_meant(speaker, names, shortest=1)):
        return name, narrowed(rest, names).strip()
    words = narrowed(text, names).split()
    if words and not is_command(words[0]):
        for count in range(min(len(words) - 1, 8), 0, -1):
            if is_command(words[count]) and (name := player_meant(" ".join(words[:count]), names)):
                return name, " ".join(words[count:])
    if fold(speaker).partition(" ")[0] in ("say", "save"):
        # The colon is part of a remark, or of a Windows path.
        return "", text.strip()
    return split_speaker(text, names)


def is_command(word: str) -> bool:
    return fold(word) in (*VERBS, *COMMANDS, *ALIASES, "withdraw", "cancel", "pass", "no", "yes", "spin")


def is_remark(text: str, names: Sequence[str]) -> bool:
    """Whether a line that was refused reads like talk. An attempt at a move could tell on a hand."""
    with suppress(LifeError):
        text = split(text, names)[1]
    first, _, rest = fold(text).partition(" ")
    answers = first in VERBS or (is_command(first) and not rest) or first == "say"
    return any(map(str.isalpha, text)) and not answers and len(text) < _LONGEST_REMARK


def player_meant(text: str, names: Sequence[str], shortest: int = 2) -> str:
    """The player meant: by the whole name, or else by a start that fits only one, accents aside."""
    start = _unaccented(text)
    meant = [name for name in names if fold(name) == fold(text)]
    meant = meant or [name for name in names if _unaccented(name) == start]
    meant = meant or [
        name for name in names if len(start) >= shortest and _unaccented(name).startswith(start)
    ]
    return meant[0] if len(meant) == 1 else ""


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(c))


def advice(text: str, choices: Sequence[str], names: Sequence[str]) -> str:
    """What to say of an unknown command. It guesses only at a slip or a known synonym, and is else empty."""
    first, _, rest = text.partition(" ")
    if name := player_meant(first, names):
        return f'to speak for {name}, follow the name with a command, as in "{name}: hand"'
    verbs = sorted({choice.rpartition(": ")[2].partition(" ")[0] for choice in choices})
    if (guess := _SYNONYMS.get(fold(first))) not in verbs:
        verb = _slip_for(first, verbs)
        # The player's own figures are kept, if any were typed.
        guess = verb and (f"{verb} {rest}".strip() if rest or verb in choices else nearest(verb, choices))
    return f"did you mean {quoted(guess)}?" if guess else ""


def _slip_for(word: str, verbs: Sequence[str]) -> str | None:
    """The verb that a word nearly spells: the same first letter, and little else amiss."""
    alike = [verb for verb in verbs if verb[0] == fold(word)[:1] and abs(len(verb) - len(word)) < 3]
    return nearest(word, alike, cutoff=0.75)
