"""Amounts, names and lists, as people write and read them."""

import re
import unicodedata
from collections.abc import Iterable

from lifecli.errors import Malformed

MAX_AMOUNT = 1_000_000_000_000

_AMOUNT = re.compile(
    r"(?:\+(?!\$?-)|(-?))\$?(-?)([0-9]{1,3}(?:,[0-9]{3}){1,9}|[0-9]{1,3}(?:_[0-9]{3}){1,9}|[0-9]{1,30})"
    r"(?:(\.[0-9]{1,6})? ?([km]))?"
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | {0x3001: ord(",")}
_LONGEST_PHRASE = 500
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SCALES = {None: 1, "k": 1_000, "m": 1_000_000}
# Joiners and flag tags are part of emoji and of some scripts; other format characters only deceive.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def dollar_range(amounts: Iterable[int]) -> str:
    """One sum, or the least and the most of several; empty for none."""
    ordered = sorted(amounts)
    return " to ".join(map(dollars, dict.fromkeys(ordered[:1] + ordered[-1:])))


def in_words(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def counted(count: int, one: str, many: str = "") -> str:
    """A count in words, such as "three children" or "no cards"."""
    return f"{in_words(count) if count else 'no'} {one if count == 1 else many or one + 's'}"


def signed_dollars(amount: int) -> str:
    return dollars(amount) if amount < 0 else f"+{dollars(amount)}"


def rounded(amount: int) -> str:
    """A sum in at most four characters, with no sign: 500, 2.5k, 480k, 1.2M."""
    for size, unit in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (1000, "k")):
        if amount >= size:
            tenths = amount * 10 // size
            return f"{tenths / 10:g}{unit}" if tenths < 100 else f"{tenths // 10}{unit}"
    return str(amount)


def in_short(amount: int) -> str:
    """A rounded sum in dollars: $480k, -$1.2M."""
    return f"{'-' if amount < 0 else ''}${rounded(abs(amount))}"


def dollars_within(amount: int, width: int) -> str:
    """A sum in full if that fits, and otherwise rounded."""
    return dollars(amount) if len(dollars(amount)) <= width else in_short(amount)


def narrow_digits(text: str) -> str:
    """Text that should be numbers, with the full-width forms of an East Asian keyboard made plain."""
    return text if text.isascii() else text.translate(_FULL_WIDTH)


def is_amount(text: str) -> bool:
    return bool(_AMOUNT.fullmatch(fold(narrow_digits(text))))


def read_amount(text: str) -> int:
    """Read 5000, 5,000, $5,000, 5k or 2.5k."""
    match = _AMOUNT.fullmatch(fold(narrow_digits(text)))
    if not match or (match[1] and match[2]):
        raise Malformed(f"{quoted(text)} is not an amount; write it like 5000, $5,000 or 5k")
    decimals = (match[4] or ".")[1:]
    digits = int(re.sub("[,_]", "", match[3]) + decimals)
    amount, cents = divmod(digits * _SCALES[match[5]], 10 ** len(decimals))
    if cents:
        raise Malformed(f"{quoted(text)} is not a whole number of dollars")
    if amount > MAX_AMOUNT:
        raise Malformed(f"{quoted(text)} is past the limit of {dollars(MAX_AMOUNT)}")
    return int(-amount if match[1] or match[2] else amount)


def composed(text: str) -> str:
    """One Unicode form. That can take quadratic time, so text too long for a name or command is left."""
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_PHRASE else text


def tidy(text: str) -> str:
    """One Unicode form and single spaces."""
    return composed(" ".join(text.split()))


def fold(text: str) -> str:
    """The form in which two keys, ids or names are compared."""
    return tidy(tidy(text).casefold())


def as_id(text: str) -> str:
    """The id that some words stand for: "Log cabin" and "log_cabin" are "log-cabin"."""
    return fold(text).replace(" ", "-").replace("_", "-")


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and not _JOINERS.match(character)


def printable(text: str) -> str:
    """Users' text with anything that a terminal would obey spelled out instead."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if is_control(c) or c in "\ufffe\uffff" else c for c in text)


def quoted(text: str) -> str:
    return f'"{printable(text[:60])}{"..." if len(text) > 60 else ""}"'


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def span(numbers: range) -> str:
    """A range as text, such as "1-3"."""
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0]) if numbers else "no number"


def read_span(text: str) -> tuple[int, int] | None:
    """The two ends of "3-7", or of "3" alone. None for any other text."""
    found = re.fullmatch(r"\s*([0-9]{1,18})\s*(?:[-–]\s*([0-9]{1,18})\s*)?", text)
    return (int(found[1]), int(found[2] or found[1])) if found else None


def listed(items: Iterable[object], last: str = "and") -> str:
    *most, final = [str(item) for item in items] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.5) -> str | None:
    import difflib

    by_fold = {fold(choice): choice for choice in choices}
    plain = unicodedata.normalize("NFKC", word[:80])
    close = difflib.get_close_matches(fold(plain), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def unknown(what: str, word: str, choices: Iterable[str]) -> str:
    """The message for a word that is not one of the choices."""
    choices = list(choices)
    if not choices:
        return f"unknown {what} {quoted(word)}; there are none to choose from"
    few = len(choices) <= 24
    if guess := nearest(word, choices):
        advice = f"did you mean {quoted(guess)}?"
    else:
        advice = f"choose from {listed(choices, 'or')}" if few else f"choose one such as {quoted(choices[0])}"
    return f"unknown {what} {quoted(word)}; {advice}"


def pick(what: str, word: str, choices: Iterable[str]) -> str:
    """The choice that a word names, in any letter case."""
    choices = list(choices)
    if word in choices:
        return word
    wanted = fold(word)
    for choice in choices:
        if fold(choice) == wanted:
            return choice
    raise Malformed(unknown(what, word, choices))


def title_of(name: str) -> str:
    """An id as a menu shows it: "computer-designer" becomes "Computer designer"."""
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def marks_for(names: list[str]) -> list[str]:
    """Initials, small if the capital is taken. A digit looks like a rank, so it is the last resort."""
    marks: list[str] = []
    for seat, name in enumerate(names, 1):
        initial = unicodedata.normalize("NFD", name)[0]
        letters = [initial.upper(), initial.lower()] if initial.isascii() and initial.isalpha() else []
        marks.append(next(mark for mark in (*letters, str(seat)) if mark not in marks))
    return marks
