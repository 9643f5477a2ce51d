"""The command language: what players type and scenarios list, read into answers."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lifecli.editions import NAMES, edition_named
from lifecli.engine.edition import Edition
from lifecli.engine.questions import Answer
from lifecli.errors import Malformed
from lifecli.words import fold, pick, quoted, read_amount, unknown

MAX_LENGTH = 500


class Misshapen(Malformed):
    """Every word is spelled right, but together they are no command. Any game refuses it."""


class _Phrase(NamedTuple):
    verb: str
    rest: str
    edition: Edition[Any]
    names: Sequence[str]

    def expected(self, spelled_right: bool = False) -> Malformed:
        said = f"{self.verb} {self.rest}".strip()
        error = Misshapen if spelled_right or not self.rest else Malformed
        return error(f'cannot read {quoted(said)}; write it like "{VERBS[self.verb].example}"')

    def word(self, text: str) -> str:
        """An id. One from another edition is understood too, so that the game can refuse it."""
        if not text:
            raise self.expected()
        word = text.replace(" ", "-").replace("_", "-").removesuffix("-insurance")
        own = self.edition.vocabulary.get(self.verb, ())
        if word in own:
            return word
        anywhere = [each for name in NAMES for each in edition_named(name).vocabulary.get(self.verb, ())]
        if word in anywhere:
            return word
        raise Malformed(unknown(f'word after "{self.verb}":', text, own or anywhere))

    def player(self, text: str) -> str:
        if not text:
            raise self.expected()
        return pick("player", text, self.names)

    def numbers(self, text: str) -> tuple[int, ...]:
        parts = re.split(r" ?, ?(?:and )?| and | ", text)
        if not all(re.fullmatch(r"-?[0-9]{1,13}", part) for part in parts):
            raise self.expected()
        return tuple(map(int, parts))

    def stakes(self) -> list[tuple[int, tuple[int, ...]]]:
        """Each "AMOUNT on NUMBERS". An "and" begins another only if an "on" follows it."""
        stakes = []
        for part in re.split(r" and (?=\S+(?: [km])? on )", self.rest):
            amount, on, numbers = part.partition(" on ")
            if not on:
                raise self.expected()
            stakes.append((read_amount(amount), self.numbers(numbers)))
        return stakes


def _bare(phrase: _Phrase) -> Answer:
    if phrase.rest:
        raise phrase.expected()
    return Answer(phrase.verb)


def _word(phrase: _Phrase) -> Answer:
    return Answer(phrase.verb, phrase.word(phrase.rest))


def _player(phrase: _Phrase) -> Answer:
    return Answer(phrase.verb, target=phrase.player(phrase.rest))


def _amount(phrase: _Phrase) -> Answer:
    if not phrase.rest:
        raise phrase.expected()
    return Answer(phrase.verb, amounts=(read_amount(phrase.rest),))


def _numbers(phrase: _Phrase) -> Answer:
    return Answer(phrase.verb, numbers=phrase.numbers(phrase.rest.removeprefix("on ")))


def _count(phrase: _Phrase) -> Answer:
    answer = _numbers(phrase)
    if len(answer.numbers) > 1:
        raise phrase.expected(spelled_right=True)
    return answer


def _bet(phrase: _Phrase) -> Answer:
    stakes = phrase.stakes()
    if any(len(numbers) > 1 for _, numbers in stakes):
        raise Misshapen('each number needs a stake of its own; write it like "bet 5k on 7 and 2k on 3"')
    return Answer("bet", amounts=tuple(a for a, _ in stakes), numbers=tuple(n[0] for _, n in stakes))


def _invest(phrase: _Phrase) -> Answer:
    (amount, numbers), *more = phrase.stakes()
    if more:
        raise phrase.expected(spelled_right=True)
    return Answer("invest", amounts=(amount,), numbers=numbers)


def _play(phrase: _Phrase) -> Answer:
    card, _, target = phrase.rest.partition(" ")
    if card.startswith("spin"):
        error = Misshapen if phrase.rest in ("spin-2", "spin-4") else Malformed
        raise error('a Spin to Win card is played by naming more numbers: "invest 5k on 3 7"')
    return Answer("play", phrase.word(card), phrase.player(target) if target else "")


def _revenge(phrase: _Phrase) -> Answer:
    target, _, way = phrase.rest.rpartition(" ")
    if phrase.rest == "none":
        return Answer("revenge", "none")
    if way not in ("collect", "back"):
        raise phrase.expected(spelled_right=phrase.rest in map(fold, phrase.names))
    return Answer("revenge", way, phrase.player(target))


class Verb(NamedTuple):
    read: Callable[[_Phrase], Answer]
    example: str
    when: str
    """When the game takes it, to explain a refusal."""


VERBS = {
    "road": Verb(_word, "road valley", "at a fork"),
    "buy": Verb(_word, "buy stock", "when that thing is offered"),
    "repay": Verb(_count, "repay 2", "before your turn's first spin, if you owe and have the cash"),
    "borrow": Verb(_count, "borrow 2", "before your turn's first spin"),
    "bet": Verb(_bet, "bet 5k on 7", "before an opponent's spin, with at least $1,000 in hand"),
    "play": Verb(_play, "play collect", "when the game asks for that card"),
    "market": Verb(_bare, "market", "on a market space, with stock"),
    "gamble": Verb(_numbers, "gamble 3 7", "on a Lucky Day"),
    "revenge": Verb(_revenge, "revenge Bob collect", "on a Revenge space"),
    "millionaire": Verb(_bare, "millionaire", "on the Day of Reckoning"),
    "tycoon": Verb(_numbers, "tycoon 7", "on the Day of Reckoning"),
    "career": Verb(_word, "career doctor", "in a job search"),
    "salary": Verb(_amount, "salary 90000", "in a job search"),
    "retrain": Verb(_bare, "retrain", "at the end of the school road"),
    "raise": Verb(_bare, "raise", "at the end of the school road"),
    "invest": Verb(_invest, "invest 20k on 3", "once at Spin to Win, with $1,000 in hand"),
    "sue": Verb(_player, "sue Bob", "on a lawsuit space"),
    "steal": Verb(_player, "steal Bob", "when a tile is due and the pile is empty"),
    "retire": Verb(_word, "retire acres", "at the end of the road"),
    "tile": Verb(_amount, "tile 50000", "at Millionaire Estates"),
}


def check_length(line: str) -> None:
    if len(line) > MAX_LENGTH:
        raise Malformed(f"a command is at most {MAX_LENGTH} characters long")


def split_speaker(line: str, names: Sequence[str]) -> tuple[str, str]:
    """Split "Bob: hand" into the player and the rest. The player is "" if none is named."""
    check_length(line)
    speaker, colon, rest = line.partition(":")
    return (pick("player", speaker.strip(), names), rest.strip()) if colon else ("", line.strip())


def read_answer(text: str, edition: Edition[Any], names: Sequence[str]) -> Answer:
    """Understand a command. Whether it is legal is for a question to say."""
    verb, _, rest = fold(text).partition(" ")
    if verb not in VERBS:
        raise Malformed(unknown("command", verb, [*edition.verbs, "spin"]))
    return VERBS[verb].read(_Phrase(verb, rest, edition, names))
