"""Which names players may have."""

from collections.abc import Sequence

from lifecli.editions import NAMES, verbs_of
from lifecli.errors import Malformed
from lifecli.words import fold, is_control, pick, quoted, tidy

MAX_LENGTH = 40


def read_name(text: str, others: Sequence[str] = (), what: str = "a player's name") -> str:
    """The clean form of a name that can sit beside `others`."""
    name = tidy(text)
    if fault := _fault(text.strip(), name, others):
        raise Malformed(f"{quoted(text)} cannot be {what}: {fault}")
    return name


def named(text: str, names: Sequence[str]) -> str:
    """The player whom a text names. The start of a name will do, if it fits only one."""
    wanted = fold(text)
    begun = [name for name in names if fold(name).startswith(wanted)] if wanted else []
    return begun[0] if len(begun) == 1 else pick("player", text, names)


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
    if folded == "game":
        return 'it would make "expect.game in a scenario" ambiguous'
    for other in others:
        if fold(other) == folded:
            return f"there is already a player named {other}"
    for verb in (verb for edition in NAMES for verb in verbs_of(edition).values()):
        if verb.clash and (command := verb.clash(folded, [fold(other) for other in others])):
            return f'it would make "{command}" ambiguous'
    return ""
