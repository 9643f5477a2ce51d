"""The commands of the classic edition."""

from collections.abc import Sequence

from lifecli.engine import verbs
from lifecli.engine.questions import Answer
from lifecli.engine.verbs import Misshapen, Phrase, TargetFirst, Verb, bare, clash_before, with_numbers

WAYS = ("collect", "back")
NO_REVENGE = Answer("revenge", "none")
_AT_RECKONING = "on the Day of Reckoning, if the game has Tycoons"


def revenge_on(target: str, way: str) -> Answer:
    return TargetFirst("revenge", way, target)


def _bet(phrase: Phrase) -> Answer:
    stakes = phrase.stakes()
    if any(len(numbers) > 1 for _, numbers in stakes):
        raise Misshapen('each number needs a stake of its own; write it like "bet 5k on 7 and 2k on 3"')
    return Answer("bet", amounts=tuple(a for a, _ in stakes), numbers=tuple(n[0] for _, n in stakes))


def _revenge(phrase: Phrase) -> Answer:
    if phrase.rest == NO_REVENGE.word:
        return NO_REVENGE
    target, _, way = phrase.rest.rpartition(" ")
    if way not in WAYS:
        raise phrase.expected(*WAYS)
    return revenge_on(phrase.player(target), way)


def _revenge_clash(name: str, others: Sequence[str]) -> str:
    return str(NO_REVENGE) if name == NO_REVENGE.word else clash_before("revenge", *WAYS)(name, others)


VERBS = {
    "road": verbs.ROAD,
    "buy": verbs.BUY,
    "repay": verbs.REPAY,
    "bet": Verb(
        _bet, "bet 5k on 7", "before an opponent's spin, with the cash for a stake, if the game has side bets"
    ),
    "play": verbs.PLAY,
    "market": Verb(bare, "market", "on a market space, with stock"),
    "gamble": Verb(with_numbers, "gamble 3 7", "on a Lucky Day"),
    "revenge": Verb(
        _revenge, "revenge Bob collect", "on a Revenge space, if the game has Revenge", _revenge_clash
    ),
    "millionaire": Verb(bare, "millionaire", _AT_RECKONING),
    "tycoon": Verb(with_numbers, "tycoon 7", _AT_RECKONING),
}
