"""Verbs: how a command's words are read into an answer. Each edition lists the verbs that it has."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from lifecli.engine.questions import Answer
from lifecli.errors import Malformed
from lifecli.words import as_id, fold, is_amount, narrow_digits, pick, quoted, read_amount, unknown


class Misshapen(Malformed):
    """Every word is spelled right, but together they are no command. Any game refuses it."""


class Phrase(NamedTuple):
    """A command that is being read, with what its words may name."""

    verb: str
    rest: str
    """The words after the verb, folded."""
    example: str
    names: Sequence[str]
    ids: Sequence[str]
    """Those that may follow the verb in this game."""
    other_ids: Callable[[], Iterable[str]]
    """Those of every edition. They are understood too, so that the game can refuse them."""

    def expected(self, *known: str) -> Malformed:
        """The error for words that do not fit the verb. `known` are the verb's own words."""
        words = {"on", "and", *known, *(word for name in self.names for word in fold(name).split())}
        said = [word.strip(",") for word in self.rest.split()]
        spelled_right = all(not word or word in words or is_amount(word) for word in said)
        command = quoted(f"{self.verb} {self.rest}".strip())
        error = Misshapen if spelled_right else Malformed
        return error(f'cannot read {command}; write it like "{self.example}"')

    def word(self, text: str) -> str:
        """An id."""
        if not text:
            raise self.expected()
        word = as_id(text)
        for each in (word, word.removesuffix("-insurance")):
            if each in self.ids or each in self.other_ids():
                return each
        raise Malformed(unknown(f'word after "{self.verb}":', text, self.ids or self.other_ids()))

    def player(self, text: str) -> str:
        if not text:
            raise self.expected()
        return pick("player", text, self.names)

    def numbers(self, text: str) -> tuple[int, ...]:
        parts = re.split(r" ?, ?(?:and )?| and | ", narrow_digits(text))
        if not all(re.fullmatch(r"-?[0-9]{1,13}", part) for part in parts):
            raise self.expected()
        return tuple(map(int, parts))

    def stakes(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each "AMOUNT on NUMBERS". An "and" or a comma begins another only if an "on" follows it."""
        first, *others = narrow_digits(self.rest).split(" on ")
        if not others:
            raise self.expected()
        amounts, numbers = [first], []
        for middle in others[:-1]:
            found = re.fullmatch(r"(.*)(?: and |, )(\S+(?: [km])?)|(\d+) ?,(\S+(?: [km])?)", middle)
            if not found:
                raise self.expected()
            numbers.append((found[1] or found[3] or "").rstrip(" ,"))
            amounts.append(found[2] or found[4])
        numbers.append(others[-1])
        return [(read_amount(a), self.numbers(n)) for a, n in zip(amounts, numbers, strict=True)]


class Verb(NamedTuple):
    """One command of the game."""

    read: Callable[[Phrase], Answer]
    """A verb whose words come in another order returns a subclass of Answer, such as `TargetFirst`."""
    example: str
    when: str
    """When the game takes it, to explain a refusal."""
    clash: Callable[[str, Sequence[str]], str] | None = None
    """Given a new player's name and the others, all folded: a command that it would make ambiguous, or ""."""


class TargetFirst(Answer):
    """An answer that names its player before its word, as in "revenge Bob back"."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(filter(None, [self.verb, self.target, self.word]))


def clash_before(verb: str, *words: str) -> Callable[[str, Sequence[str]], str]:
    """The `clash` of a verb whose player may be followed by one of some words."""

    def clash(name: str, others: Sequence[str]) -> str:
        for other in others:
            shorter, longer = sorted([other, name], key=len)
            if longer in [f"{shorter} {word}" for word in words]:
                return f"{verb} {longer}"
        return ""

    return clash


def bare(phrase: Phrase) -> Answer:
    if phrase.rest:
        raise phrase.expected()
    return Answer(phrase.verb)


def with_id(phrase: Phrase) -> Answer:
    return Answer(phrase.verb, phrase.word(phrase.rest))


def with_player(phrase: Phrase) -> Answer:
    return Answer(phrase.verb, target=phrase.player(phrase.rest))


def with_amount(phrase: Phrase) -> Answer:
    if not phrase.rest:
        raise phrase.expected()
    return Answer(phrase.verb, amounts=(read_amount(phrase.rest),))


def with_numbers(phrase: Phrase) -> Answer:
    return Answer(phrase.verb, numbers=phrase.numbers(phrase.rest.removeprefix("on ")))


def with_count(phrase: Phrase) -> Answer:
    answer = with_numbers(phrase._replace(rest=re.sub(" (note|loan)s?$", "", phrase.rest)))
    if len(answer.numbers) > 1:
        raise phrase.expected()
    return answer


def with_card(phrase: Phrase) -> Answer:
    card, _, target = phrase.rest.partition(" ")
    return Answer(phrase.verb, phrase.word(card), phrase.player(target) if target else "")


ROAD = Verb(with_id, "road valley", "at a fork")
BUY = Verb(with_id, "buy stock", "when that thing is offered")
REPAY = Verb(with_count, "repay 2", "before your turn's first spin, if you owe and have the cash")
PLAY = Verb(with_card, "play collect", "when the game asks for that card")
