"""Which names players may have."""

from collections.abc import Sequence

from lifecli.errors import Malformed
from lifecli.words import fold, is_control, quoted, tidy

MAX_LENGTH = 40
_RESERVED = {"game": "expect.game in a scenario", "none": "revenge none"}


def read_name(text: str, others: Sequence[str] = ()) -> str:
    """The clean form of a name that can sit beside `others`."""
    name = tidy(text)
    if fault := _fault(text.strip(), name, others):
        raise Malformed(f"{quoted(text)} cannot be a player's name: {fault}")
    return name


def _fault(text: str, name: str, others: Sequence[str]) -> str:
    folded = fold(name)
    if any(map(is_control, text)):
        return "it holds a control character"
    if not name.strip("\u200c\u200d"):
        return "it is empty"
    if len(name) > MAX_LENGTH:
        return f"it is longer than {MAX_LENGTH} characters"
    if ":" in name:
        return 'a colon ends the name in a command such as "Bob: hand"'
    if name.startswith("!"):
        return 'in a scenario, "!" marks a command that must be refused'
    if name.isdigit():
        return "a number picks from a menu"
    if folded in _RESERVED:
        return f'it would make "{_RESERVED[folded]}" ambiguous'
    for other in others:
        if fold(other) == folded:
            return f"there is already a player named {other}"
        shorter, longer = sorted([fold(other), folded], key=len)
        if longer in (f"{shorter} collect", f"{shorter} back"):
            return f'beside {other} it would make "revenge {longer}" ambiguous'
    return ""
